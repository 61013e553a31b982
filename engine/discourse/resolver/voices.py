"""Who is speaking, and to whom: in quotations, transcripts and letters."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from discourse_tui.engine.discourse.resolver.markable import Markable
from discourse_tui.engine.language import lexicon
from discourse_tui.models.syntax import Parse, Token

_LONGEST = 10
"""Sentences after which a quotation that was never closed is taken to have ended."""
_Position = tuple[int, int]
_Lines = Sequence[Sequence[Markable]]


@dataclass(eq=False)
class Voice:
    """A stretch of text in which "I", "we" and "you" keep their meaning."""

    kind: str
    speaker: Markable | None = None
    addressee: Markable | None = None
    group: Markable | None = None
    """The organisation that "we" is."""


def voices(parses: Sequence[Parse], lines: _Lines) -> list[Voice]:
    """The voice of each mention, by its index."""
    by_line = _turns(parses, lines) or _letters(lines)
    found = [voice for voice, line in zip(by_line, lines, strict=True) for _ in line]
    quotations = [(opens, closes, Voice("quotation")) for opens, closes in _extents(parses)]
    for opens, closes, voice in quotations:
        for mention in (one for line in lines[opens[0] : closes[0] + 1] for one in line):
            if opens < (mention.line, mention.head.i) < closes:
                found[mention.index] = voice
    for opens, closes, voice in quotations:
        nearby = (closes[0], opens[0], *range(opens[0] - 1, max(opens[0] - 4, -1), -1))
        outside = (one for line in nearby for one in lines[line] if found[one.index].kind != "quotation")
        voice.speaker = next(filter(_reports, outside), None)
    for mention in (one for line in lines for one in line if one.name):
        if (voice := found[mention.index]).kind != "quotation":
            voice.speaker = voice.speaker or (mention if _is_introduced(mention) else None)
            voice.group = voice.group or (mention if _is_ours(mention) else None)
    return found


def _turns(parses: Sequence[Parse], lines: _Lines) -> list[Voice]:
    """By line; empty unless it is a transcript. "You" may be anyone, except in a question or after a name."""
    labels = [mention for line in lines for mention in line if mention.part == "speaker"]
    if not labels:
        return []
    two = len({label.name for label in labels}) == 2
    found = [Voice("text")] * labels[0].line
    stops = [*(label.line for label in labels[1:]), len(lines)]
    for number, (label, stop) in enumerate(zip(labels, stops, strict=True)):
        voice = Voice("turn", label)
        near = [
            *labels[number + 1 : number + 2],
            *reversed(labels[max(number - 3, 0) : number] if two else []),
        ]
        if any("?" in parse.text or (two and _tells_of_you(parse)) for parse in parses[label.line : stop]):
            voice.addressee = next((other for other in near if other.name != label.name), None)
        called = (one for line in lines[label.line : stop] for one in line if _is_called(one))
        voice.addressee = next(called, voice.addressee)
        found += [voice] * (stop - label.line)
    return found


def _tells_of_you(parse: Parse) -> bool:
    return any(token.lower == "you" and parse.head(token).tag in ("VBD", "VBN") for token in parse.tokens)


def _is_called(name: Markable) -> bool:
    """As Ben is in "Anna: Ben, you are late" and "are you there, Ben?"."""
    before, after = name.around
    set_off = (before[-1:] == ":" and after[:1] == ",") or (
        before[-1:] == "," and after in ("?", ".", "!", "")
    )
    return (
        bool(name.name) and name.semantics == "person" and not name.part and set_off and name.role != "appos"
    )


def _letters(lines: _Lines) -> list[Voice]:
    """By line. A text with no greeting or signature is one voice, and a second greeting starts another."""
    found, voice = [], Voice("text")
    for line in lines:
        for mention in (one for one in line if one.part):
            known = voice.addressee if mention.part == "addressee" else voice.speaker
            if known and not set(known.name) & set(mention.name):
                voice = Voice("text")
            if mention.part == "addressee":
                voice.addressee = voice.addressee or mention
            else:
                voice.speaker = voice.speaker or mention
        found.append(voice)
    return found


def _is_introduced(name: Markable) -> bool:
    before, after = name.around
    return before.endswith("my name is") or (before == "i," and after[:1] == ",")


def _is_ours(name: Markable) -> bool:
    """As in "At Acme, we" and "our work here at Acme"."""
    before, after = name.around
    ours = any(token.lower in ("we", "our") for token in name.parse.tokens)
    placed = before.endswith(("we at", "here at")) or (
        before == "at" and after.lstrip(", ").startswith("we ")
    )
    return ours and placed and name.semantics not in ("location", "time") and not name.in_compound


def _reports(mention: Markable) -> bool:
    parse, verb = mention.parse, mention.parse.head(mention.top)
    if mention.top.dep == "pobj":
        return verb.lower == "to" and parse.head(verb).lower == "according"
    if mention.top.dep == "dobj":  # The parser's usual reading of `"...," said Brenn`.
        return verb.lemma == "say" and not parse.children(verb, "nsubj")
    verbs = (verb, *parse.children(verb, "conj", "advcl", "xcomp"))
    return mention.top.dep == "nsubj" and any(v.lemma in lexicon.REPORTING for v in verbs)


def _extents(parses: Sequence[Parse]) -> Iterator[tuple[_Position, _Position]]:
    opens: _Position | None = None
    double = False
    for line, parse in enumerate(parses):
        if opens and line - opens[0] > _LONGEST:
            yield opens, (opens[0], len(parses[opens[0]].tokens))
            opens = None
        for token in parse.tokens:
            is_double = token.text in ('"', "“", "”", "``", "''")
            if not is_double and (
                token.text not in ("'", "‘", "’") or token.tag == "POS" or (opens and double)
            ):
                continue
            if _opening(parse, token):
                opens, double = opens or (line, token.i), is_double
            elif opens:
                yield opens, (line, token.i)
                opens = None
    if opens:
        yield opens, (len(parses) - 1, len(parses[-1].tokens))


def _opening(parse: Parse, mark: Token) -> bool:
    if mark.text in ("“", "‘", "``", "”", "’"):
        return mark.text not in "”’"
    before, after = parse.text[max(mark.start - 1, 0) : mark.start], parse.text[mark.end : mark.end + 1]
    return before in " ([:—" and after not in " ,."

"""Who is speaking: quotations, which may run over several sentences, and their speakers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from discourse_tui.engine.discourse.resolver.phrase import Phrase
from discourse_tui.engine.language import closed_classes as words
from discourse_tui.models.syntax import Parse, Token

_LONGEST = 10
"""Sentences after which a quotation that was never closed is taken to have ended."""
_Position = tuple[int, int]


class Quote(NamedTuple):
    opens: _Position
    speaker: Phrase | None


def quotations(parses: Sequence[Parse], lines: Sequence[Sequence[Phrase]]) -> dict[int, Quote]:
    """The quotation of each phrase that is in one, by the phrase's index."""
    found: dict[int, Quote] = {}
    extents = list(_extents(parses))
    for opens, closes in extents:
        for line in lines[opens[0] : closes[0] + 1]:
            found |= {p.index: Quote(opens, None) for p in line if opens < (p.line, p.head.i) < closes}
    speakers = {}
    for opens, closes in extents:
        nearby = (closes[0], opens[0], *range(opens[0] - 1, max(opens[0] - 4, -1), -1))
        outside = (p for line in nearby for p in lines[line] if p.index not in found)
        speakers[opens] = next(filter(_reports, outside), None)
    return {index: Quote(quote.opens, speakers[quote.opens]) for index, quote in found.items()}


def _reports(phrase: Phrase) -> bool:
    parse, verb = phrase.parse, phrase.parse.head(phrase.top)
    if phrase.top.dep == "pobj":
        return verb.lower == "to" and parse.head(verb).lower == "according"
    if phrase.top.dep == "dobj":  # The parser's usual reading of `"...," said Brenn`.
        return verb.lemma == "say" and not parse.children(verb, "nsubj")
    verbs = (verb, *parse.children(verb, "conj", "advcl", "xcomp"))
    return phrase.top.dep == "nsubj" and any(v.lemma in words.REPORTING for v in verbs)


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

"""Links that the layout or the wording settles. No corpus teaches them, and they are not ranked."""

import re
from collections.abc import Iterator, Sequence

from discourse_tui.engine.core.references import Link
from discourse_tui.engine.discourse.resolver.markable import Markable
from discourse_tui.engine.discourse.resolver.voices import Voice
from discourse_tui.engine.language import lexicon

_DEFINING = re.compile(
    r"""(?:\((?:the|this|each)?|\(?hereinafter(?: referred to as| called)?(?: the)?) ?"?$"""
)
_PARTIES = ("person", "organisation", "location")


def settled_links(lines: Sequence[Sequence[Markable]], voices: Sequence[Voice]) -> Iterator[Link]:
    labels: dict[tuple[str, ...], Markable] = {}
    for number, line in enumerate(lines):
        for place, mention in enumerate(line):
            voice = voices[mention.index]
            if mention.part == "speaker":
                if (first := labels.setdefault(mention.name, mention)) is not mention:
                    yield Link(mention.index, first.index, "coref", "the same speaker")
            elif mention.form == "pronoun" and mention.word in ("i", "you", "we"):
                other, reason = {
                    "i": (voice.speaker, "the one who is speaking"),
                    "you": (voice.addressee, "the one who is addressed"),
                    "we": (voice.group, "those who are speaking"),
                }[mention.word]
                if other and voice.kind != "quotation":
                    yield Link(mention.index, other.index, "coref", reason)
            elif mention.name and (defined := _defined(mention, line[:place])):
                yield Link(mention.index, defined.index, "coref", "a term defined for it")
            elif voice.kind != "quotation" and mention.word in ("former", "latter", "they", *lexicon.PAIRS):
                before = [other for other in line[:place] if other.last < mention.first]
                yield from _of_two(mention, before, lines[max(number - 2, 0) : number])


def _defined(term: Markable, before: Sequence[Markable]) -> Markable | None:
    """The party in `Acme Ltd, a firm in Leeds (the "Supplier")`."""
    opening = (
        term.parse.text[: term.head.start].removesuffix(" ".join(term.core.split()[1:-1]) + " ").rstrip()
    )
    quoted = term.parse.text[term.head.end : term.head.end + 1] == '"'
    if not (_DEFINING.search(opening.lower()) and (quoted or "hereinafter" in opening[-40:].lower())):
        return None
    # The party is the first name since the last definition, or since "between".
    since = max(opening.rfind(mark) for mark in ('")', "between ", "; "))
    earlier = [one for one in before if one.head.start > since and one.last < term.first and not one.members]
    named = [one for one in earlier if one.form != "verb" and one.name and not one.in_compound]
    parties = [one for one in named if one.semantics not in ("time", "location")]
    adjacent = [one for one in named if term.first - one.core_last <= 4 and one.semantics != "location"]
    return next(iter(adjacent or parties[: since >= 0]), None)


def _of_two(
    mention: Markable, before: Sequence[Markable], earlier: Sequence[Sequence[Markable]]
) -> Iterator[Link]:
    """ "The latter", and "they" or "both" for two that were named apart."""
    if mention.specified or mention.in_compound or mention.members:
        return
    if mention.word in ("former", "latter"):
        found = (_listed(line) or _named_apart(line) for line in (before, *reversed(earlier)))
        if two := next(filter(None, found), None):
            which = "first" if mention.word == "former" else "second"
            yield Link(mention.index, two[which == "second"].index, "coref", f"the {which} of the two")
        return
    previous = earlier[-1] if earlier else ()
    near = [*previous, *before]
    rivals = [one for one in near if one.plural and one.semantics != "time" and not one.in_compound]
    if mention.word != "they" or mention.around[1].startswith("both"):
        rivals = [one for one in rivals if one.members or one.form == "pronoun" or "2" in one.content]
    two = _named_apart(before) or _named_apart(previous)
    plain = mention.form == "pronoun" or (mention.definite and not mention.modifiers)
    # Of two firms or countries, "they" is as often one alone.
    if two and plain and not rivals and (mention.word != "they" or two[0].semantics == "person"):
        yield from (Link(mention.index, one.index, "coref", "one of the two", "split") for one in two)


def _listed(line: Sequence[Markable]) -> list[Markable]:
    """The last two joined by "and" or "or"."""
    heads = {one.top.i: one for one in line if not one.members and one.form != "verb"}
    seconds = (one for one in reversed(heads.values()) if one.role == "conj" and one.top.head in heads)
    return next(([heads[one.top.head], one] for one in seconds if heads[one.top.head].role != "conj"), [])


def _named_apart(line: Sequence[Markable]) -> list[Markable]:
    """A subject and the one other of its kind in its sentence."""
    named = [one for one in line if one.name or one.word in ("he", "she")]
    named = [one for one in named if not one.in_compound and one.role != "poss" and not one.part]
    for subject in (one for one in named if one.role == "subject" and one.semantics in _PARTIES):
        if subject.parse.head(subject.top).lemma in lexicon.REPORTING:
            continue
        others = [one for one in named if one.semantics == subject.semantics and one is not subject]
        if len(others) == 1 and others[0].name not in ((), subject.name):
            return sorted((subject, others[0]), key=lambda one: one.index)
    return []

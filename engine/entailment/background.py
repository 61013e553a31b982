"""The text that a reader has in mind on reaching a sentence. No hypothesis has a say in it."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from discourse_tui.engine.core.references import Mention, References
from discourse_tui.engine.discourse.analysis import Analysis


class Budget(NamedTuple):
    """In words."""

    whole: int
    line: int


BRIEF, FULL = Budget(44, 22), Budget(84, 36)
"""For the quick model, which also has the edits to go by, and for the model that confirms."""

_SHORTEST_EXCERPT, _AROUND_A_NAME = 8, 14
_LONGEST_LIST = 30
_ITEM = re.compile(r"^(?:\W|[a-z]|\d+[.)])|[^.!?\"')]$")
_FIRST_PERSON = frozenset({"i", "me", "my", "we", "us", "our"})


class _Wish(NamedTuple):
    line: int
    start: int = 0
    """The character from which an excerpt is most wanted."""
    words: int | None = None


def background(analysis: Analysis, line: int, references: References, budget: Budget) -> str:
    """Lines stand in reading order, but for any later one, which goes first so as not to seem adjacent."""
    chosen: dict[int, str] = {}
    left = budget.whole
    for wish in _wishes(analysis, line, references):
        if wish.line == line or wish.line in chosen or not 0 <= wish.line < len(analysis.parses):
            continue
        text = analysis.parses[wish.line].text
        room = min(left, wish.words or budget.line)
        if room < min(len(text.split()), _SHORTEST_EXCERPT):
            break
        chosen[wish.line] = _excerpt(text, wish.start, room)
        left -= len(chosen[wish.line].split())
    return " ".join(filter(None, (chosen[one] for one in sorted(chosen, key=lambda one: (one < line, one)))))


def _wishes(analysis: Analysis, line: int, references: References) -> Iterator[_Wish]:
    """The lines worth showing, most needed first."""
    first = analysis.first_sentence
    if line < first:
        return
    if first:
        yield _Wish(0)
    yield from (_Wish(one, len(analysis.parses[one].text)) for one in lead_in(analysis, line))
    yield _Wish(line - 1)
    for mention in _antecedents(line, references):
        is_lead = mention.line == first
        yield _Wish(mention.line) if is_lead else _Wish(mention.line, mention.start, _AROUND_A_NAME)
    yield _Wish(first)
    yield from map(_Wish, range(line - 2, first, -1))
    # A writer is often named only at the foot of the letter, or just after an opening "we".
    if any(token.lower in _FIRST_PERSON for token in analysis.parses[line].tokens):
        if not any(token.pos in ("VERB", "AUX") for token in analysis.parses[-1].tokens):
            yield _Wish(len(analysis.parses) - 1, words=_AROUND_A_NAME)
        if line == 0 and analysis.parses[0].tokens[0].lower in ("we", "our"):
            yield _Wish(1)


def lead_in(analysis: Analysis, line: int) -> Iterator[int]:
    """The line with a colon that opens the list which this one is an item of."""
    for earlier in range(line - 1, max(line - _LONGEST_LIST, -1), -1):
        text = analysis.parses[earlier].text
        if text.endswith(":"):
            yield earlier
            return
        if line - earlier > 3 and not _ITEM.search(text):
            return


def _antecedents(line: int, references: References) -> list[Mention]:
    """Where the first two things that the line only refers to were last named, or else introduced."""
    found = []
    for number, mention in enumerate(references.mentions):
        if mention.line == line and mention.form != "name":
            chain = [references.mentions[member] for member in references.chain_of.get(number, ())]
            names = [other for other in chain if other.form == "name"]
            earlier = [other for other in names if other.line <= line]
            telling = earlier[-1:] or names[:1] or [other for other in chain if other.form != "pronoun"][:1]
            found += [other for other in telling if other.line != line and other not in found]
    return found[:2]


def _excerpt(text: str, start: int, room: int) -> str:
    words = text.split()
    if len(words) <= room + 2:
        return f"{text}." if text[-1:].isalnum() else text
    first = max(min(len(text[:start].split()) - 3, len(words) - room), 0)
    return "… " * (first > 0) + " ".join(words[first : first + room]) + " …" * (first + room < len(words))

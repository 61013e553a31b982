"""Which mention of a chain, and which of its modifiers, bring the words that a sentence lacks."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from discourse_tui.engine.core.references import Mention
from discourse_tui.engine.entailment.edits import operations
from discourse_tui.engine.entailment.edits.draft import Draft
from discourse_tui.engine.language.phrase import Phrase

_IS_THE_THING = 0.5
"""A source that is the thing itself beats one that only has the right modifier."""


class Source(NamedTuple):
    mention: Mention
    phrase: Phrase
    modifiers: list[Phrase]
    complements: list[Phrase]

    @property
    def parts(self) -> list[Phrase]:
        return [self.phrase, *self.modifiers, *self.complements]

    def text(self) -> str:
        return operations.noun_phrase(self.phrase, self.modifiers, self.complements)


def best_source(draft: Draft, chain: Sequence[Mention], *, pooled: bool = False) -> Source | None:
    """What completes most of one group of the hypothesis; if `pooled`, with any mention's modifiers."""
    coverage = draft.coverage
    bringing = (m for m in chain if coverage.said_in(draft.analysis.parses[m.line]) & draft.missing)
    usable = [mention for mention in bringing if mention.form != "verb"]
    best, most = None, (0.0, False)
    for group in coverage.referring(draft.missing) if usable else ():
        for mention in usable:
            phrase = draft.phrase(mention)
            named = coverage.said(phrase.parse, phrase.nucleus)
            if phrase.is_title or (named & draft.missing) - group:
                continue
            # "Hurricane" in "National Hurricane Center" does not help to name Hurricane Humberto.
            if named & draft.missing and not _names_the_same(draft, phrase, group):
                continue
            gain = coverage.weight(draft.gain(_source(draft, mention, [], group).parts) & group)
            worth = (gain + _IS_THE_THING * bool(named & group), mention.form == "name")
            if gain and worth > most:
                best, most = (mention, group), worth
    return best and _source(draft, best[0], usable if pooled else [], best[1])


def _names_the_same(draft: Draft, source: Phrase, group: set[int]) -> bool:
    """Whether the hypothesis has the source's head, or else the whole of some name within it."""
    named = draft.coverage.said(source.parse, source.nucleus)
    return bool(draft.coverage.said(source.parse, [source.head])) or any(
        name <= named and name & group for name in draft.coverage.names
    )


def _source(draft: Draft, mention: Mention, others: Iterable[Mention], group: set[int]) -> Source:
    """A mention with those modifiers, its own or the others', that bring missing words of one group only."""
    source = Source(mention, draft.phrase(mention), [], [])
    brought = draft.coverage.said(source.phrase.parse, source.phrase.nucleus)
    for one in (mention, *others):
        phrase = draft.phrase(one)
        # "Wine" in "the wine waiter" cannot go with the waiter's name.
        if one.form != mention.form or (one.form == "name" and phrase.head.lower != source.phrase.head.lower):
            continue
        for kept, parts in ((source.modifiers, phrase.modifiers), (source.complements, phrase.complements)):
            for part in parts:
                gain = draft.gain([part], whole=True)
                if not (
                    gain - brought and gain <= group and part.tokens[-1].end <= one.end and part.is_movable
                ):
                    continue
                # A number in a complement is nearly always part of what is asserted.
                if kept is source.modifiers or all(
                    draft.coverage.hypothesis.words[w].pos != "NUM" for w in gain
                ):
                    kept.append(part)
                    brought = brought | gain
    return source

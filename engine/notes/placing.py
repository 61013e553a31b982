"""Lays a side file's entries on a topic, and says which no longer fit."""

from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from itertools import chain, count
from typing import NamedTuple, Self

from discourse_tui.engine.core.topic import Hypothesis, SentenceKey, Topic
from discourse_tui.engine.formats import clean
from discourse_tui.engine.formats.text import counted, quoted
from discourse_tui.engine.notes.matching import Finder, wording
from discourse_tui.engine.notes.side_file import HypothesisEntry, PairEntry

PairKey = tuple[str, SentenceKey]
"""A hypothesis's `h_id` and a sentence."""


class Remark(NamedTuple):
    tags: tuple[str, ...] = ()
    note: str = ""

    @classmethod
    def of(cls, tags: Iterable[str], note: str) -> Self:
        """Harmless on a terminal, with each tag once. A note keeps its lines."""
        cleaned = map(clean, [tags] if isinstance(tags, str) else tags)
        return cls(
            tuple(dict.fromkeys(filter(None, cleaned))), "\n".join(map(clean, note.splitlines())).strip()
        )


class Placement:
    def __init__(self, topic: Topic, entries: Iterable[HypothesisEntry]) -> None:
        self.hypotheses = list(topic.hypotheses)
        """With typed ones and corrected labels, in their unedited words."""
        self.edited: dict[str, str] = {}
        """By `h_id`."""
        self.remarks: dict[PairKey, Remark] = {}
        self.problems: list[str] = []
        self._topic, self._finder = topic, Finder(topic)
        for entry in entries:
            self._place(entry)

    def _place(self, entry: HypothesisEntry) -> None:
        row = row_of(entry, self.hypotheses)
        if row is None and entry.typed and clean(entry.text):
            row = len(self.hypotheses)
            h_id = free_id(clean(entry.h_id), {hypothesis.h_id for hypothesis in self.hypotheses})
            self.hypotheses.append(Hypothesis(h_id, clean(entry.text)))
        if row is None:
            self.problems.append(f"the hypothesis {quoted(entry.text)} has notes but is not in the topic")
            return
        hypothesis = self.hypotheses[row]
        found: dict[SentenceKey, list[PairEntry]] = defaultdict(list)
        for pair in entry.pairs:
            if key := self._finder.find(pair.sentence):
                found[key].append(pair)
            else:
                sentence = quoted(pair.sentence.text)
                self.problems.append(
                    f"{sentence} has notes under hypothesis {hypothesis.h_id} but cannot be found for certain"
                )
        entailing, contradicting = set(hypothesis.entailing), set(hypothesis.contradicting)
        for key, pairs in found.items():
            pair = merged(pairs)
            for keys, label in ((entailing, pair.entails), (contradicting, pair.contradicts)):
                if label is not None:
                    (keys.add if label else keys.discard)(key)
            if pair.tags or pair.note:
                self.remarks[hypothesis.h_id, key] = Remark(tuple(pair.tags), pair.note)
        if clean(entry.edited):
            self.edited[hypothesis.h_id] = clean(entry.edited)
        if entry.sentences and (gained := len(self._topic.places) - entry.sentences) > 0:
            self.problems.append(
                f"the topic has gained {counted(gained, 'sentence')} since hypothesis {hypothesis.h_id} "
                "was marked fully judged; check, and mark it again"
            )
        judged = hypothesis.judged if entry.judged is None else entry.judged
        self.hypotheses[row] = replace(
            _relabelled(hypothesis, frozenset(entailing), contradicting), judged=judged
        )


def _relabelled(
    old: Hypothesis, entailing: frozenset[SentenceKey], contradicting: set[SentenceKey]
) -> Hypothesis:
    """No pair both entails and contradicts, and a stated verdict goes once the pairs imply another."""
    new = replace(old, entailing=entailing, contradicting=frozenset(contradicting - entailing))
    before, after = (replace(one, stated_verdict=None, judged=True).verdict for one in (old, new))
    return new if before == after else replace(new, stated_verdict=None)


def row_of(entry: HypothesisEntry, hypotheses: Sequence[Hypothesis]) -> int | None:
    """By its words. Its id only chooses between hypotheses that have the same ones."""
    text = wording(entry.text)
    rows = [row for row, hypothesis in enumerate(hypotheses) if wording(hypothesis.text) == text]
    return min(rows, key=lambda row: hypotheses[row].h_id != entry.h_id, default=None)


def merged(pairs: Sequence[PairEntry]) -> PairEntry:
    """A sentence has two entries if one was made while the other had no place. The later label holds."""
    entails = next((pair.entails for pair in reversed(pairs) if pair.entails is not None), None)
    notes = dict.fromkeys(pair.note for pair in pairs if pair.note)
    contradicts = next((pair.contradicts for pair in reversed(pairs) if pair.contradicts is not None), None)
    tags, note = Remark.of((tag for pair in pairs for tag in pair.tags), "\n".join(notes))
    return PairEntry(pairs[-1].sentence, entails, list(tags), note, contradicts)


def free_id(wanted: str, taken: Container[str]) -> str:
    return next(h_id for h_id in chain([wanted], (f"u{n}" for n in count(1))) if h_id and h_id not in taken)

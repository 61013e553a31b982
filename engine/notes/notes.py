"""A user's work on a topic: typed hypotheses, corrected labels, tags and notes.

Each change is made to what the side file holds at that moment and saved at once, and gives the notes as they
then stand, with whatever another window has added. One that cannot be saved raises `InputError`.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Self

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.topic import Hypothesis, SentenceKey, Topic
from discourse_tui.engine.formats import limits
from discourse_tui.engine.formats.loading import statement
from discourse_tui.engine.formats.text import counted, quoted
from discourse_tui.engine.notes import side_file
from discourse_tui.engine.notes.matching import Finder, wording
from discourse_tui.engine.notes.placing import PairKey, Placement, Remark, free_id, merged, row_of
from discourse_tui.engine.notes.side_file import Contents, HypothesisEntry, PairEntry, Section

__all__ = ["Notes", "PairKey", "Remark", "apply", "flag", "remarks_by_ids"]


@dataclass(frozen=True)
class Notes:
    """`Notes.open(topic)` reads them. `Notes(topic)` has none, for going on when that fails."""

    topic: Topic
    """As its own file has it."""
    hypotheses: tuple[Hypothesis, ...] | None = None
    """With typed ones and corrections; None if nothing was read."""
    remarks: Mapping[PairKey, Remark] = field(default_factory=dict)
    problems: tuple[str, ...] = ()
    """A line for each thing in the file that no longer fits the topic. The file keeps it."""

    @classmethod
    def open(cls, topic: Topic) -> Self:
        """Raises `InputError` for a side file that is damaged or from a later release."""
        path = side_file.location(topic)
        return cls._of(topic, side_file.read(path)) if path else cls(topic)

    @property
    def path(self) -> Path | None:
        return side_file.location(self.topic)

    @cached_property
    def corrected(self) -> Topic:
        """The topic to score and to export. Typed hypotheses come last."""
        return self.topic if self.hypotheses is None else replace(self.topic, hypotheses=self.hypotheses)

    @property
    def typed(self) -> frozenset[str]:
        """The ids of the hypotheses that were typed, and can be removed."""
        return frozenset(h.h_id for h in self.corrected.hypotheses[len(self.topic.hypotheses) :])

    @cached_property
    def labels(self) -> dict[PairKey, bool]:
        """The labels that differ from the topic's own."""
        return {
            (new.h_id, key): key in new.entailing
            for old, new in self._versions()
            for key in sorted(old.entailing ^ new.entailing, key=self.topic.columns.__getitem__)
        }

    @property
    def corrections(self) -> int:
        """The changes that reach F1. Unless this is 0, show `flag` beside it."""
        return sum(self._changes())

    def records(self) -> list[dict[str, object]]:
        """A row for each pair that has a corrected label, a tag or a note."""
        topic = self.corrected
        rows = {hypothesis.h_id: row for row, hypothesis in enumerate(topic.hypotheses)}
        pairs = sorted(
            {*self.labels, *self.remarks}, key=lambda pair: (rows[pair[0]], topic.columns[pair[1]])
        )
        return [
            {
                "topic": topic.t_id,
                "h_id": h_id,
                "doc_id": key[0],
                "s_id": key[1],
                "hypothesis": topic.hypotheses[rows[h_id]].text,
                "sentence": topic.places[topic.columns[key]].sentence.text,
                "corrected_gold": self.labels.get((h_id, key)),
                **self.remarks.get((h_id, key), Remark())._asdict(),
            }
            for h_id, key in pairs
        ]

    def add_hypothesis(self, text: str) -> Self:
        """It comes last, and stays out of F1 until it is marked fully judged."""
        text = statement(text)
        limits.enforce_size(len(self.topic.places), len(self.corrected.hypotheses) + 1, None)
        for known in self.corrected.hypotheses:
            if wording(known.text) == wording(text):
                raise InputError(f"that is already hypothesis {known.h_id}")
        return self._save(Hypothesis("", text), lambda entry: None)

    def remove_hypothesis(self, h_id: str) -> Self:
        """A typed one, with its labels and notes."""
        if h_id not in self.typed:
            raise InputError(f"hypothesis {quoted(h_id)} was not typed here, so it cannot be removed")

        def change(entry: HypothesisEntry) -> None:
            entry.typed, entry.judged, entry.pairs = False, None, []

        return self._save(self._hypothesis(h_id), change)

    def mark_judged(self, h_id: str, judged: bool = True) -> Self:
        """Fully judged: every sentence not labelled as entailing it is known not to."""

        def change(entry: HypothesisEntry) -> None:
            entry.judged = None if judged == self._original(h_id).judged else judged
            entry.sentences = len(self.topic.places) if entry.judged else None

        return self._save(self._hypothesis(h_id), change)

    def set_label(self, h_id: str, key: SentenceKey, entails: bool | None) -> Self:
        """None, like the topic's own label, takes a correction back."""

        def change(pair: PairEntry) -> None:
            pair.entails = None if entails == (key in self._original(h_id).entailing) else entails

        return self._save_pair(h_id, key, change)

    def annotate(
        self, h_id: str, key: SentenceKey, *, tags: Iterable[str] | None = None, note: str | None = None
    ) -> Self:
        """Replaces the tags, the note or both. None leaves that one as it is."""

        def change(pair: PairEntry) -> None:
            remark = Remark.of(pair.tags if tags is None else tags, pair.note if note is None else note)
            pair.tags, pair.note = list(remark.tags), remark.note

        return self._save_pair(h_id, key, change)

    @classmethod
    def _of(cls, topic: Topic, contents: Contents) -> Self:
        placed = Placement(topic, contents)
        return cls(topic, tuple(placed.hypotheses), placed.remarks, tuple(placed.problems))

    def _hypothesis(self, h_id: str) -> Hypothesis:
        for hypothesis in self.corrected.hypotheses:
            if hypothesis.h_id == h_id:
                return hypothesis
        raise InputError(f"there is no hypothesis {quoted(h_id)}", self.topic.source)

    def _original(self, h_id: str) -> Hypothesis:
        return next((h for h in self.topic.hypotheses if h.h_id == h_id), Hypothesis(h_id, ""))

    def _versions(self) -> Iterator[tuple[Hypothesis, Hypothesis]]:
        return ((self._original(new.h_id), new) for new in self.corrected.hypotheses)

    def _changes(self) -> tuple[int, int, int]:
        """Labels corrected, hypotheses brought into F1, and hypotheses taken out of it."""
        versions = list(self._versions())
        return (
            sum(len(old.entailing ^ new.entailing) for old, new in versions if old.judged and new.judged),
            sum(new.judged > old.judged for old, new in versions),
            sum(new.judged < old.judged for old, new in versions),
        )

    def _save_pair(self, h_id: str, key: SentenceKey, change: Callable[[PairEntry], None]) -> Self:
        hypothesis, finder = self._hypothesis(h_id), Finder(self.topic)
        if key not in (self.topic.columns if hypothesis.candidates is None else hypothesis.candidates):
            raise InputError(f"that sentence does not pair with hypothesis {quoted(h_id)}")

        def change_pair(entry: HypothesisEntry) -> None:
            earlier = [pair for pair in entry.pairs if finder.find(pair.sentence) == key]
            entails, remark = merged(earlier)
            pair = PairEntry(finder.anchor(key), entails, list(remark.tags), remark.note)
            change(pair)
            entry.pairs = [other for other in entry.pairs if other not in earlier]
            if pair.entails is not None or pair.tags or pair.note:
                entry.pairs.append(pair)

        return self._save(hypothesis, change_pair)

    def _save(self, hypothesis: Hypothesis, change: Callable[[HypothesisEntry], None]) -> Self:
        if (path := self.path) is None:
            raise InputError("not saved: the topic did not come from a file, so notes have nowhere to go")
        finder = Finder(self.topic)
        with side_file.editing(path) as contents:
            section = finder.section(contents.topics)
            if section is None:
                contents.topics.append(section := Section(self.topic.t_id, finder.sample()))
            entry = self._entry(section, hypothesis)
            change(entry)
            if not (entry.typed or entry.judged is not None or entry.pairs):
                section.hypotheses.remove(entry)
        return self._of(self.topic, contents)

    def _entry(self, section: Section, hypothesis: Hypothesis) -> HypothesisEntry:
        """Made if it is not there, as when another window has removed a hypothesis that is in use here."""
        own = self.topic.hypotheses
        typed = all(hypothesis.h_id != one.h_id for one in own)
        for entry in section.hypotheses:
            row = row_of(entry, own)
            if wording(entry.text) == wording(hypothesis.text) and (
                row is None or own[row].h_id == hypothesis.h_id
            ):
                entry.typed |= typed
                return entry
        taken = {one.h_id for one in own} | {entry.h_id for entry in section.hypotheses}
        h_id = free_id(hypothesis.h_id, taken) if typed else hypothesis.h_id
        section.hypotheses.append(HypothesisEntry(hypothesis.text, h_id, typed))
        return section.hypotheses[-1]


def apply(topic: Topic) -> Topic:
    """The topic as its side file corrects it."""
    return Notes.open(topic).corrected


def remarks_by_ids(notes: Iterable[Notes]) -> dict[tuple[object, ...], Remark]:
    """By `topic`, `h_id`, `doc_id` and `s_id`."""
    return {(one.topic.t_id, h_id, *key): said for one in notes for (h_id, key), said in one.remarks.items()}


def flag(notes: Iterable[Notes]) -> str:
    """What to show beside an F1 on these topics; empty if it rests on their own labels alone."""
    labels, added, dropped = map(sum, zip((0, 0, 0), *(one._changes() for one in notes), strict=True))
    parts = (
        labels and counted(labels, "corrected label"),
        added and f"{counted(added, 'hypothesis')} judged in notes",
        dropped and f"{counted(dropped, 'hypothesis')} left out",
    )
    return ", ".join(part for part in parts if part)

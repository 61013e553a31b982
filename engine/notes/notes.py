"""A user's work on a topic: typed hypotheses, edits, corrected labels and links, tags and notes.

Each change is made to what the side file holds at that moment and saved at once, and gives the notes as they
then stand, with whatever another window has added. One that cannot be saved raises `InputError`.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from copy import deepcopy
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Self

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.topic import Document, Hypothesis, Ref, SentenceKey, Topic
from discourse_tui.engine.formats import clean, limits
from discourse_tui.engine.formats.loading import statement
from discourse_tui.engine.formats.text import counted, quoted
from discourse_tui.engine.notes import side_file
from discourse_tui.engine.notes.matching import Finder, version, wording
from discourse_tui.engine.notes.placing import PairKey, Placement, Remark, free_id, merged, row_of
from discourse_tui.engine.notes.side_file import (
    Contents,
    DocumentEntry,
    EditEntry,
    HypothesisEntry,
    LinksEntry,
    MarkedLine,
    PairEntry,
    Section,
)
from discourse_tui.engine.notes.texts import Texts, as_annotation, document_of

__all__ = ["Conflict", "Notes", "PairKey", "Remark", "apply", "flag", "remarks_by_ids"]

_NOTHING = Section("", [])
_CHANGES = {
    "labels": ("corrected label", ""),
    "judged": ("hypothesis judged in notes", "hypotheses judged in notes"),
    "dropped": ("hypothesis left out", "hypotheses left out"),
    "sentences": ("edited sentence", ""),
    "hypotheses": ("edited hypothesis", ""),
    "documents": ("pasted document", ""),
    "links": ("document with corrected links", "documents with corrected links"),
}


class Conflict(InputError):
    """A change would have replaced something that another window saved and that these notes have not seen."""


@dataclass(frozen=True)
class Notes:
    """`Notes.open(topic)` reads them. `Notes(topic)` has none, for going on when that fails."""

    topic: Topic
    """As its own file has it."""
    section: Section = field(default_factory=lambda: _NOTHING)
    """The topic's part of the side file."""
    strays: tuple[str, ...] = ()
    """The ids of other topics that have notes in the same file."""
    kept: bool = True
    """If not, changes live only in this value, and no file is written."""
    before: Section | None = field(default=None, compare=False)
    """What the change that gave these notes found in the file."""

    @classmethod
    def open(cls, topic: Topic) -> Self:
        """Raises `InputError` for a side file that is damaged or from a later release."""
        path = side_file.location(topic)
        return cls(topic)._as_in(side_file.read(path)) if path else cls(topic)

    @property
    def path(self) -> Path | None:
        return side_file.location(self.topic) if self.kept else None

    @cached_property
    def corrected(self) -> Topic:
        """The topic to score. Pasted documents and typed hypotheses come last."""
        if self.section is _NOTHING:
            return self.topic
        placed = self._placed
        hypotheses = tuple(replace(h, text=placed.edited.get(h.h_id, h.text)) for h in placed.hypotheses)
        return replace(self.topic, documents=self._texts.documents, hypotheses=hypotheses)

    @property
    def exported(self) -> Topic:
        """The corrected topic, in which a document with corrected links has those as its `REF`."""
        documents = (
            as_annotation(document, f"c{number}.") if document.doc_id in self.relinked else document
            for number, document in enumerate(self.corrected.documents, 1)
        )
        return replace(self.corrected, documents=tuple(documents))

    @property
    def remarks(self) -> Mapping[PairKey, Remark]:
        return self._placed.remarks

    @property
    def problems(self) -> tuple[str, ...]:
        """A line for each thing in the file that no longer fits the topic. The file keeps it."""
        strays = (f"the notes on the topic {quoted(t_id)} are not for this one" for t_id in self.strays)
        return (*strays, *self._texts.problems, *self._placed.problems)

    @property
    def typed(self) -> frozenset[str]:
        """The ids of the hypotheses that were typed, and can be removed."""
        return frozenset(h.h_id for h in self.corrected.hypotheses[len(self.topic.hypotheses) :])

    @property
    def pasted(self) -> frozenset[str]:
        """The ids of the documents that were pasted, and can be removed."""
        return frozenset(one.doc_id for one in self.corrected.documents[len(self.topic.documents) :])

    @property
    def relinked(self) -> frozenset[str]:
        """The ids of the documents whose links were corrected."""
        return frozenset(self._texts.relinked)

    @cached_property
    def edited_sentences(self) -> dict[SentenceKey, str]:
        """Each with its original words."""
        unedited = self._texts.unedited
        return {key: unedited.places[unedited.columns[key]].sentence.text for key in self._texts.edited}

    @cached_property
    def edited_hypotheses(self) -> dict[str, str]:
        """By `h_id`, each with its original words."""
        return {one.h_id: one.text for one in self._placed.hypotheses if one.h_id in self._placed.edited}

    @cached_property
    def labels(self) -> dict[PairKey, bool]:
        """Whether it entails, for each pair whose label differs from the topic's own."""
        return {
            (new.h_id, key): key in new.entailing
            for old, new in self._versions()
            for key in sorted(_relabelled(old, new), key=self.corrected.columns.__getitem__)
        }

    @cached_property
    def changes(self) -> Counter[str]:
        """How many of each kind reach F1."""
        versions = list(self._versions())
        return +Counter(
            labels=sum(len(_relabelled(old, new)) for old, new in versions if old.judged and new.judged),
            judged=sum(new.judged > old.judged for old, new in versions),
            dropped=sum(new.judged < old.judged for old, new in versions),
            sentences=len(self.edited_sentences),
            hypotheses=len(self.edited_hypotheses.keys() - self.typed),
            documents=len(self.pasted),
            links=len(self.relinked),
        )

    @property
    def corrections(self) -> int:
        """Unless this is 0, show `flag` beside any figure."""
        return self.changes.total()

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
        text = self._unique(statement(text))
        limits.enforce_size(len(self.corrected.places), len(self.corrected.hypotheses) + 1, None)
        return self._save_hypothesis(Hypothesis("", text), lambda entry: None)

    def edit_hypothesis(self, h_id: str, text: str | None) -> Self:
        """Its labels stay. None restores the original."""
        original = self._hypothesis(h_id)
        wanted = original.text if text is None else self._unique(statement(text), but=h_id)

        def change(entry: HypothesisEntry) -> None:
            _refuse_unseen(entry.edited, self._placed.edited.get(h_id, ""))
            entry.edited = "" if wanted == original.text else wanted

        return self._save_hypothesis(original, change)

    def remove_hypothesis(self, h_id: str) -> Self:
        """A typed one, with its labels and notes."""
        if h_id not in self.typed:
            raise InputError(f"hypothesis {quoted(h_id)} was not typed here, so it cannot be removed")

        def change(entry: HypothesisEntry) -> None:
            entry.typed, entry.judged, entry.pairs, entry.edited = False, None, [], ""

        return self._save_hypothesis(self._hypothesis(h_id), change)

    def mark_judged(self, h_id: str, judged: bool = True) -> Self:
        """Fully judged: every sentence not labelled as entailing it is known not to."""

        def change(entry: HypothesisEntry) -> None:
            entry.judged = None if judged == self._original(h_id).judged else judged
            entry.sentences = len(self.corrected.places) if entry.judged else None

        return self._save_hypothesis(self._hypothesis(h_id), change)

    def set_label(self, h_id: str, key: SentenceKey, entails: bool | None) -> Self:
        """None, like the topic's own label, takes a correction back."""

        def change(pair: PairEntry) -> None:
            pair.entails = None if entails == (key in self._original(h_id).entailing) else entails
            pair.contradicts = None if entails else pair.contradicts

        return self._save_pair(h_id, key, change)

    def set_contradiction(self, h_id: str, key: SentenceKey, contradicts: bool) -> Self:
        """A pair that contradicts does not entail. Taking the label away gives back the topic's own."""
        original = self._original(h_id)

        def change(pair: PairEntry) -> None:
            pair.contradicts = None if contradicts == (key in original.contradicting) else contradicts
            pair.entails = False if contradicts and key in original.entailing else None

        return self._save_pair(h_id, key, change)

    def annotate(
        self, h_id: str, key: SentenceKey, *, tags: Iterable[str] | None = None, note: str | None = None
    ) -> Self:
        """Replaces the tags, the note or both. What another window has added to them meanwhile is kept."""
        seen = self.remarks.get((h_id, key), Remark())
        wanted = Remark.of(seen.tags if tags is None else tags, seen.note if note is None else note)

        def change(pair: PairEntry) -> None:
            if tags is not None:
                pair.tags = list(dict.fromkeys([*(t for t in pair.tags if t not in seen.tags), *wanted.tags]))
            if note is not None:
                unseen = "" if pair.note in (seen.note, wanted.note) else pair.note
                pair.note = f"{unseen}\n{wanted.note}".strip()

        return self._save_pair(h_id, key, change)

    def edit_sentence(self, key: SentenceKey, text: str | None) -> Self:
        """The labels of its pairs stay. None restores the original."""
        finder = Finder(self._texts.unedited)
        anchor = finder.anchor(key)
        wanted = anchor.text if text is None else clean(text)
        if not wanted:
            raise InputError("a sentence cannot be empty")
        limits.SENTENCE_LENGTH.enforce(len(wanted), None)

        def change(section: Section) -> None:
            own = [edit for edit in section.edits if finder.find(edit.sentence) == key]
            _refuse_unseen(clean(own[-1].text) if own else "", self._texts.edited.get(key, ""))
            section.edits = [edit for edit in section.edits if edit not in own]
            if wording(wanted) != anchor.text:
                section.edits.append(EditEntry(anchor, wanted))

        return self._save(change)

    def add_document(self, document: Document) -> Self:
        """It comes last, under an id of its own."""
        texts, topic = [sentence.text for sentence in document.sentences], self.corrected
        limits.enforce_size(len(topic.places) + len(texts), len(topic.hypotheses), None)
        for known in self._texts.unedited.documents:
            if texts == [sentence.text for sentence in known.sentences]:
                raise InputError(f"that is already the document {quoted(known.doc_id)}")

        def change(section: Section) -> None:
            taken = {one.doc_id for one in topic.documents} | {one.doc_id for one in section.documents}
            headline = document.headline.text if document.headline else ""
            section.documents.append(DocumentEntry(free_id("", taken), texts, headline))

        return self._save(change)

    def remove_document(self, doc_id: str) -> Self:
        """A pasted one, with its edits, labels and notes."""
        if doc_id not in self.pasted:
            raise InputError(f"the document {quoted(doc_id)} was not pasted here, so it cannot be removed")
        finder, texts = Finder(self._texts.unedited), [one.text for one in self._document(doc_id).sentences]

        def elsewhere(entry: PairEntry | EditEntry) -> bool:
            return (finder.find(entry.sentence) or ("",))[0] != doc_id

        def change(section: Section) -> None:
            section.documents = [one for one in section.documents if list(map(clean, one.sentences)) != texts]
            section.edits = list(filter(elsewhere, section.edits))
            section.links = [one for one in section.links if one != self._texts.relinked.get(doc_id)]
            for entry in section.hypotheses:
                entry.pairs = list(filter(elsewhere, entry.pairs))

        return self._save(change)

    def set_links(self, doc_id: str, refs: Sequence[Sequence[Ref]] | None) -> Self:
        """By line of the corrected document, all its references. None gives it back to the resolver."""
        document = self._document(doc_id)
        lines = next(one for one in self.corrected.documents if one.doc_id == doc_id).lines

        def change(section: Section) -> None:
            own = [one for one in section.links if document_of(one, self._texts.unedited) is document]
            if own and own[-1] != self._texts.relinked.get(doc_id):
                raise Conflict("another window has corrected links here; look at them, and try again")
            section.links = [one for one in section.links if one not in own]
            if refs is not None:
                marked = [MarkedLine(line.text, list(on)) for line, on in zip(lines, refs, strict=True)]
                section.links.append(LinksEntry(doc_id, version(document), marked))

        return self._save(change)

    def undo(self) -> Self:
        """Takes back the change that gave these notes, unless the file has changed since."""

        def change(section: Section) -> None:
            if self.before is None or section != self.section:
                raise Conflict("another window has changed these notes since, so nothing is undone")
            for name in section.__struct_fields__:
                setattr(section, name, deepcopy(getattr(self.before, name)))

        return self._save(change)

    @cached_property
    def _texts(self) -> Texts:
        return Texts(self.topic, self.section)

    @cached_property
    def _placed(self) -> Placement:
        return Placement(self._texts.unedited, self.section.hypotheses)

    def _as_in(self, contents: Contents, before: Section | None = None) -> Self:
        own = Finder(self.topic).section(contents.topics) if contents.topics else None
        used = (s for s in contents.topics if s is not own and s != Section(s.t_id, s.sample))
        return replace(self, section=own or _NOTHING, strays=tuple(s.t_id for s in used), before=before)

    def _unique(self, text: str, but: str | None = None) -> str:
        for known in (*self.corrected.hypotheses, *self._placed.hypotheses):
            if wording(known.text) == wording(text) and known.h_id != but:
                raise InputError(f"that is already hypothesis {known.h_id}")
        return text

    def _hypothesis(self, h_id: str) -> Hypothesis:
        for hypothesis in self._placed.hypotheses:
            if hypothesis.h_id == h_id:
                return hypothesis
        raise InputError(f"there is no hypothesis {quoted(h_id)}", self.topic.source)

    def _document(self, doc_id: str) -> Document:
        return next(one for one in self._texts.unedited.documents if one.doc_id == doc_id)

    def _original(self, h_id: str) -> Hypothesis:
        return next((h for h in self.topic.hypotheses if h.h_id == h_id), Hypothesis(h_id, ""))

    def _versions(self) -> Iterator[tuple[Hypothesis, Hypothesis]]:
        return ((self._original(new.h_id), new) for new in self.corrected.hypotheses)

    def _save_pair(self, h_id: str, key: SentenceKey, change: Callable[[PairEntry], None]) -> Self:
        hypothesis, finder = self._hypothesis(h_id), Finder(self._texts.unedited)
        if key not in (self.corrected.columns if hypothesis.candidates is None else hypothesis.candidates):
            raise InputError(f"that sentence does not pair with hypothesis {quoted(h_id)}")

        def change_pair(entry: HypothesisEntry) -> None:
            earlier = [pair for pair in entry.pairs if finder.find(pair.sentence) == key]
            pair = merged([*earlier, PairEntry(finder.anchor(key))])
            change(pair)
            entry.pairs = [other for other in entry.pairs if other not in earlier]
            if pair != PairEntry(pair.sentence):
                entry.pairs.append(pair)

        return self._save_hypothesis(hypothesis, change_pair)

    def _save_hypothesis(self, hypothesis: Hypothesis, change: Callable[[HypothesisEntry], None]) -> Self:
        return self._save(lambda section: change(self._entry(section, hypothesis)))

    def _save(self, change: Callable[[Section], None]) -> Self:
        if self.kept and self.path is None:
            raise InputError("not saved: the topic did not come from a file, so notes have nowhere to go")
        finder = Finder(self.topic)
        unsaved = Contents(side_file.FORMAT, [deepcopy(self.section)])
        with side_file.editing(self.path) if self.path else nullcontext(unsaved) as contents:
            section = finder.section(contents.topics)
            if section is None:
                contents.topics.append(section := Section(self.topic.t_id, finder.sample()))
            before = deepcopy(section)
            change(section)
            section.hypotheses = [
                one
                for one in section.hypotheses
                if one.typed or one.judged is not None or one.pairs or one.edited
            ]
        return self._as_in(contents, before)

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
    """What to show beside a figure on these topics; empty if it rests on their own text and labels alone."""
    total = sum((one.changes for one in notes), Counter[str]())
    return ", ".join(counted(total[kind], *nouns) for kind, nouns in _CHANGES.items() if total[kind])


def _relabelled(old: Hypothesis, new: Hypothesis) -> frozenset[SentenceKey]:
    return (old.entailing ^ new.entailing) | (old.contradicting ^ new.contradicting)


def _refuse_unseen(saved: str, seen: str) -> None:
    if saved and saved != seen:
        raise Conflict(f"another window has edited this to {quoted(saved)}; save again to replace that")

"""Lays a side file's pasted documents, edited sentences and corrected links on a topic."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from discourse_tui.engine.core.topic import Document, Ref, Sentence, SentenceKey, Topic
from discourse_tui.engine.formats import clean
from discourse_tui.engine.formats.text import quoted
from discourse_tui.engine.notes.matching import Finder, version
from discourse_tui.engine.notes.side_file import DocumentEntry, LinksEntry, Section

_IDS = ("MENT_ID", "ENT_ID", "ANTE_ID")


class Texts:
    def __init__(self, topic: Topic, section: Section) -> None:
        self.unedited = replace(topic, documents=(*topic.documents, *_pasted(topic, section.documents)))
        """With the pasted documents. Every anchor in the side file is into this."""
        self.edited: dict[SentenceKey, str] = {}
        self.relinked: dict[str, LinksEntry] = {}
        """By `doc_id`."""
        self.problems: list[str] = []
        finder = Finder(self.unedited)
        for edit in section.edits:
            if (key := finder.find(edit.sentence)) and clean(edit.text):
                self.edited[key] = clean(edit.text)
            else:
                self.problems.append(f"the edit {quoted(edit.text)} is of a sentence that cannot be found")
        for links in section.links:
            if document := document_of(links, self.unedited):
                self.relinked[document.doc_id] = links
            else:
                self.problems.append(f"{quoted(links.doc_id)} has changed since its links were corrected")
        self.documents = tuple(map(self._corrected, self.unedited.documents))

    def _corrected(self, document: Document) -> Document:
        old = document.lines
        texts = [self.edited.get((document.doc_id, line.s_id or ""), line.text) for line in old]
        marked = None
        if links := self.relinked.get(document.doc_id):
            marked = [(line.text, line.refs) for line in links.lines]
        elif texts == [line.text for line in old]:
            return document
        elif document.supplied is not None:
            marked = [(line.text, list(refs)) for line, refs in zip(old, document.supplied, strict=True)]
        supplied = marked and tuple(_carried(*line, text) for line, text in zip(marked, texts, strict=True))
        lines = [
            replace(line, text=text, refs=_carried(line.text, line.refs, text))
            for line, text in zip(old, texts, strict=True)
        ]
        return replace(_with_lines(document, lines), supplied=supplied or None)


def document_of(links: LinksEntry, topic: Topic) -> Document | None:
    """By its text. Its id only chooses between copies."""
    same = (d for d in topic.documents if len(d.lines) == len(links.lines) and version(d) == links.version)
    return min(same, key=lambda document: document.doc_id != links.doc_id, default=None)


def as_annotation(document: Document, prefix: str) -> Document:
    """With its supplied links as its `REF`. `prefix` keeps their ids apart from those of other documents."""

    def linked(refs: Iterable[Ref]) -> Iterable[Ref]:
        targets = {ref.get("ANTE_ID") for line in document.supplied or () for ref in line}
        for ref in refs:
            if ref.get("ENT_ID") or ref.get("ANTE_ID") or ref.get("MENT_ID") in targets:
                named = ((name, prefix + value if name in _IDS else value) for name, value in ref.attributes)
                yield replace(ref, attributes=tuple(named))

    pairs = zip(document.lines, document.supplied or (), strict=True)
    lines = [replace(line, refs=tuple(linked(refs))) for line, refs in pairs]
    return replace(_with_lines(document, lines), supplied=None)


def _pasted(topic: Topic, entries: Sequence[DocumentEntry]) -> Iterable[Document]:
    taken = {document.doc_id for document in topic.documents}
    for entry in entries:
        texts = list(filter(None, map(clean, entry.sentences)))
        # A topic that was exported over its own file has the document already.
        if not texts or any(texts == [one.text for one in known.sentences] for known in topic.documents):
            continue
        doc_id = clean(entry.doc_id)
        while not doc_id or doc_id in taken:
            doc_id += "+"
        taken.add(doc_id)
        sentences = tuple(Sentence(text, str(number)) for number, text in enumerate(texts))
        yield Document(doc_id, sentences, Sentence(clean(entry.headline)) if clean(entry.headline) else None)


def _with_lines(document: Document, lines: list[Sentence]) -> Document:
    headline = lines.pop(0) if document.headline else None
    return replace(document, headline=headline, sentences=tuple(lines))


def _carried(old: str, refs: Iterable[Ref], new: str) -> tuple[Ref, ...]:
    """The references whose words an edit has left whole, at their new offsets."""
    if old == new:
        return tuple(ref for ref in refs if 0 <= ref.start <= ref.end <= len(new))
    blocks = SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
    moved = (
        replace(ref, start=ref.start + b - a, end=ref.end + b - a)
        for ref in refs
        for a, b, size in blocks
        if a <= ref.start < ref.end <= a + size
    )
    return tuple(ref for ref in moved if not (_inside_word(new, ref.start) or _inside_word(new, ref.end)))


def _inside_word(text: str, offset: int) -> bool:
    return 0 < offset < len(text) and text[offset - 1 : offset + 1].isalnum()

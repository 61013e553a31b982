"""Documents that belong to no topic: text and Markdown files, JSON Lines, and single `DOC` files."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.topic import Document, Sentence, Topic
from discourse_tui.engine.formats import discovery, files, limits, prose, sentences
from discourse_tui.engine.formats.markdown import read_markdown
from discourse_tui.engine.formats.problems import Problems
from discourse_tui.engine.formats.text import clean, clean_layout, quoted
from discourse_tui.engine.formats.xml_documents import check_size, read_document
from discourse_tui.engine.formats.xml_tree import XmlFile, attributes
from discourse_tui.models.progress import Progress

_LONGEST_HEADLINE_WORDS = 20
_SENTENCE_PUNCTUATION = re.compile(r"""[.!:;,…。]["'”’)]*$""")
_INITIALS = re.compile(r"\b(?:[A-Z]\.){2,}$")


class LooseDocuments:
    """Gathers them into one topic."""

    def __init__(self, problems: Problems, hypotheses: Sequence[str]) -> None:
        self._problems, self._hypotheses = problems, hypotheses
        self._allowance = sentences.Allowance(len(hypotheses))
        self._drafts: dict[str, prose.Draft] = {}
        self._copies: dict[str, int] = {}
        self._given_sentences = 0

    def add_xml(self, file: XmlFile) -> None:
        self._given_sentences = check_size(file, len(self._hypotheses), self._given_sentences)
        doc_id = attributes(file.root).get("DOC_ID") or clean(file.path.stem)
        if draft := read_document(file, file.root, doc_id, self._allowance):
            self._keep(draft, file.root.sourceline)

    def add_text(self, text: str, source: discovery.Source) -> None:
        path = source.path
        self._allowance.spend(text, path)
        if path != source.given and self._is_the_hypotheses(text):
            return
        headline, paragraphs = (read_markdown if path.suffix.lower() in discovery.MARKDOWN else _read_plain)(
            text
        )
        self._keep(prose.Draft(Document(clean(path.stem), (), headline), paragraphs, path), None)

    def add_json_lines(self, text: str, path: Path) -> None:
        limits.SENTENCES.enforce(text.count("\n{"), path)
        records = []
        for line, record in files.json_records(text, path, self._problems):
            records.append((line, record))
            if isinstance(body := record.get("text"), str):
                self._allowance.spend(body, path)
        first_used: dict[str, int] = {}
        for number, (line, record) in enumerate(records, 1):
            with self._problems.contained():
                draft = _record(record, f"d{number}", path, line)
                doc_id = draft.document.doc_id
                if (first := first_used.setdefault(doc_id, line)) != line:
                    raise InputError(f"duplicate id {quoted(doc_id)}, first used on line {first}", path, line)
                self._keep(draft, line)

    def topic(self, given: Sequence[Path], progress: Progress) -> Topic:
        """Named after the one path that gave its documents, or the folder of the first of several."""
        first = given[0].resolve()
        name = first.parent.name if len(set(given)) > 1 else first.name if first.is_dir() else given[0].stem
        documents = sentences.split(list(self._drafts.values()), len(self._hypotheses), progress)
        return Topic(clean(name) or "documents", tuple(documents))

    def _keep(self, draft: prose.Draft, line: int | None) -> None:
        document = draft.document
        if document.headline:
            limits.SENTENCE_LENGTH.enforce(len(document.headline.text), draft.path, line)
        if not (draft.paragraphs or any(sentence.s_id for sentence in document.lines)):
            self._problems.warn("a document with no text is left out", draft.path, line)
            return
        doc_id = stem = document.doc_id or "document"
        while doc_id in self._drafts:
            self._copies[stem] = self._copies.get(stem, 1) + 1
            doc_id = f"{stem}-{self._copies[stem]}"
        self._drafts[doc_id] = draft._replace(document=replace(document, doc_id=doc_id))

    def _is_the_hypotheses(self, text: str) -> bool:
        """A list of claims kept beside the articles would otherwise be found to entail itself."""
        lines = [line for line in text.split("\n") if line.strip()]
        return len(lines) > 1 and all(clean(line) in self._hypotheses for line in lines)


def _read_plain(text: str) -> tuple[Sentence | None, list[prose.Paragraph]]:
    """A short first paragraph that does not end like a sentence is the headline."""
    paragraphs = prose.paragraphs(text, 1)
    if len(paragraphs) > 1:
        first = paragraphs[0].content
        punctuated = _SENTENCE_PUNCTUATION.search(first.text) and not _INITIALS.search(first.text[-20:])
        if first.text.count(" ") < _LONGEST_HEADLINE_WORDS and not punctuated:
            return first, paragraphs[1:]
    return None, paragraphs


def _record(record: dict[str, Any], default_id: str, path: Path, line: int) -> prose.Draft:
    if "text" not in record:
        kind = "scores, not documents" if "h_id" in record else 'no "text" field'
        raise InputError(f'{kind}; a document is {{"title": "…", "text": "…"}}', path, line)
    field = partial(_field, record, path, line)
    title = clean(field("title") or field("headline"))
    document = Document(
        clean(field("doc_id") or field("id")) or default_id,
        (),
        Sentence(title) if title else None,
        clean(field("date")) or None,
        clean(field("url")) or None,
    )
    text = clean_layout(field("text"))
    return prose.Draft(document, [found._replace(line=line) for found in prose.paragraphs(text, line)], path)


def _field(record: dict[str, Any], path: Path, line: int, name: str) -> str:
    value = record.get(name)
    if value is None or isinstance(value, str):
        return value or ""
    if name in ("text", "title"):
        raise InputError(f'"{name}" must be a string', path, line)
    return ""

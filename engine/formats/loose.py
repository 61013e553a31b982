"""Documents that belong to no topic, gathered into one."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from discourse_tui.engine.core.topic import Document, Topic
from discourse_tui.engine.formats import articles, files, limits, prose, record_files, sentences
from discourse_tui.engine.formats.discovery import Source
from discourse_tui.engine.formats.kinds import Kind
from discourse_tui.engine.formats.lines import listed_statement
from discourse_tui.engine.formats.problems import NotADocument, Problems
from discourse_tui.engine.formats.records import Record
from discourse_tui.engine.formats.text import clean
from discourse_tui.engine.formats.xml_documents import check_size, read_document
from discourse_tui.engine.formats.xml_tree import XmlFile, attributes
from discourse_tui.models.progress import Progress


class LooseDocuments:
    def __init__(self, problems: Problems, hypotheses: Sequence[str], progress: Progress) -> None:
        self._problems, self._hypotheses, self._progress = problems, hypotheses, progress
        self._allowance = sentences.Allowance(len(hypotheses))
        self._drafts: dict[str, prose.Draft] = {}
        self._copies: dict[str, int] = {}
        self._given_sentences = 0
        self.given: list[Path] = []
        """The path that led to each file."""

    def add_xml(self, file: XmlFile, source: Source) -> None:
        self._given_sentences = check_size(file, len(self._hypotheses), self._given_sentences)
        doc_id = attributes(file.root).get("DOC_ID") or files.document_name(file.path)
        if draft := read_document(file, file.root, doc_id, self._allowance):
            self._keep(draft._replace(line=file.root.sourceline))
        self.given.append(source.given)

    def add_records(self, records: Sequence[Record], source: Source) -> None:
        for draft in record_files.drafts(records, source.path, self._allowance, self._problems):
            self._keep(draft._replace(paragraphs=articles.asserted(draft.paragraphs)))
        self.given.append(source.given)

    def add_file(self, kind: Kind, data: bytes, source: Source) -> None:
        headline, paragraphs = self._article(kind, data, source)
        document = Document(files.document_name(source.path), (), headline)
        self._keep(prose.Draft(document, articles.asserted(paragraphs), source.path))
        self.given.append(source.given)

    def topic(self) -> Topic:
        """Named after the one path that gave its documents, or the folder of the first of several."""
        first = self.given[0].resolve()
        alone = first.name if first.is_dir() else files.document_name(self.given[0])
        name = first.parent.name if len(set(self.given)) > 1 else alone
        documents = sentences.split(list(self._drafts.values()), len(self._hypotheses), self._progress)
        return Topic(clean(name) or "documents", tuple(documents))

    def _article(self, kind: Kind, data: bytes, source: Source) -> articles.Article:
        """A reader is imported with its library, when its kind of file is first met."""
        path, allowance = source.path, self._allowance
        if kind == "pdf":
            from discourse_tui.engine.formats.pdf import read_pdf

            return read_pdf(data, path, allowance, self._problems, self._progress)
        if kind == "docx":
            from discourse_tui.engine.formats.word import read_docx

            return read_docx(data, path, allowance)
        text = files.decode(data, path, self._problems)
        if kind == "html":
            from discourse_tui.engine.formats.web import read_html

            return read_html(text, path, allowance)
        if path != source.given and self._is_the_hypotheses(text):
            raise NotADocument("its lines are the hypotheses that are searched for", path)
        allowance.spend(text, path)
        if kind == "markdown":
            from discourse_tui.engine.formats.markdown import read_markdown

            return read_markdown(text, path)
        return articles.read_plain(text)

    def _keep(self, draft: prose.Draft) -> None:
        document = draft.document
        if document.headline:
            limits.SENTENCE_LENGTH.enforce(len(document.headline.text), draft.path, draft.line)
        if not (draft.paragraphs or any(sentence.s_id for sentence in document.lines)):
            self._problems.warn("a document with no text is left out", draft.path, draft.line)
            return
        doc_id = stem = document.doc_id or "document"
        while doc_id in self._drafts:
            self._copies[stem] = self._copies.get(stem, 1) + 1
            doc_id = f"{stem}-{self._copies[stem]}"
        self._drafts[doc_id] = draft._replace(document=replace(document, doc_id=doc_id))

    def _is_the_hypotheses(self, text: str) -> bool:
        """A list of claims kept beside the articles would otherwise be found to entail itself."""
        lines = [line for line in text.split("\n") if line.strip()]
        return len(lines) > 1 and all(listed_statement(line) in self._hypotheses for line in lines)

"""JSON and CSV files as records, and records as documents: one each, one conversation, or one table."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from discourse_tui.engine.core.topic import Document, Sentence
from discourse_tui.engine.formats import kinds, limits, prose, tables
from discourse_tui.engine.formats.files import document_name
from discourse_tui.engine.formats.problems import NotADocument, Problems
from discourse_tui.engine.formats.records import TEXT, Record, names_in, read_json
from discourse_tui.engine.formats.rows import table_rows
from discourse_tui.engine.formats.sentences import Allowance
from discourse_tui.engine.formats.text import clean, quoted

_ID, _TITLE = ("doc_id", "id"), ("title", "headline")
_SPEAKER = ("speaker", "role", "sender", "from", "user")
_SAID = ("text", "content", "message", "utterance", "value")
_FENCE = re.compile(r"\A```\w*$|^```\s*\Z", re.MULTILINE)
"""Around data that was copied from a chat."""
_WORDS_OF_PROSE = 8


def read(kind: kinds.Kind, text: str, path: Path, problems: Problems) -> list[Record]:
    text = _FENCE.sub("", text)
    if kind == "json":
        return read_json(text, path, problems)
    if not text.strip():
        return []
    header = kinds.known_header(text) or tables.widest_header(text)
    found = []
    for record in tables.csv_records(text, path, header):
        found.append(record)
        limits.RECORDS.enforce(len(found), path)
    return found


def drafts(
    records: Sequence[Record], path: Path, allowance: Allowance, problems: Problems
) -> Iterator[prose.Draft]:
    names = names_in(records)
    whole = Document(document_name(path), ())
    said, speaker = (next((name for name in ours if name in names), None) for ours in (_SAID, _SPEAKER))
    if said and speaker and _is_conversation(records, names, said, speaker):
        yield prose.Draft(whole, list(_turns(records, said, speaker, allowance)), path)
    elif body := next((name for name in TEXT if name in names and _is_prose(records, name)), None):
        yield from _documents(records, body, allowance, problems)
    elif (any(record.item for record in records) and len(records) == 1) or not _is_flat(records):
        raise NotADocument('no "text" field; a document is {"title": "…", "text": "…"}', path)
    else:
        yield prose.Draft(whole, list(_rows(records, allowance)), path)


def _is_prose(records: Sequence[Record], name: str) -> bool:
    """A column called `article` or `content` may belong to a table of goods."""
    values = [record.fields.get(name) for record in records[:50]]
    words = (
        len(value.split()) if isinstance(value, str) else _WORDS_OF_PROSE * isinstance(value, list)
        for value in values
    )
    return (
        name == "text" or len(records[0].fields) == 1 or max(words) >= _WORDS_OF_PROSE or _has_title(records)
    )


def _has_title(records: Sequence[Record]) -> bool:
    return bool(records[0].first(*_TITLE))


def _is_conversation(records: Sequence[Record], names: list[str], said: str, speaker: str) -> bool:
    named = all(record.first(speaker) for record in records[:50])
    return named and not set(_TITLE) & set(names) and (said != "value" or speaker == "from")


def _is_flat(records: Sequence[Record]) -> bool:
    return not any(isinstance(value, dict) for record in records for value in record.fields.values())


def _turns(
    records: Sequence[Record], said: str, speaker: str, allowance: Allowance
) -> Iterator[prose.Paragraph]:
    for record in records:
        for paragraph in _paragraphs(record, said, allowance):
            yield paragraph._replace(speaker=clean(record.first(speaker)))


def _rows(records: Sequence[Record], allowance: Allowance) -> Iterator[prose.Paragraph]:
    for record in records:
        cells = [
            ", ".join(map(str, value)) if isinstance(value, list) else value
            for value in record.typed.values()
        ]
        row = ["" if cell is None else str(cell) for cell in cells]
        allowance.spend(" ".join((*record.typed, *row)), record.path)
        yield from table_rows([list(record.typed), row], record.line)


def _documents(
    records: Sequence[Record], body: str, allowance: Allowance, problems: Problems
) -> Iterator[prose.Draft]:
    uses: Counter[str] = Counter()
    for number, record in enumerate(records, 1):
        with problems.contained():
            if body not in record.fields:
                raise record.fault(f'no {quoted(body)} field; a document is {{"title": "…", "text": "…"}}')
            title = clean(record.first(*_TITLE))
            alone = record.item and len(records) == 1
            doc_id = clean(record.first(*_ID)) or (document_name(record.path) if alone else f"d{number}")
            uses[doc_id] += 1
            if uses[doc_id] > 1:
                raise record.fault(f"duplicate id {quoted(doc_id)}; give each document its own")
            document = Document(
                doc_id,
                (),
                Sentence(title) if title else None,
                clean(record.first("date")) or None,
                clean(record.first("url")) or None,
            )
            yield prose.Draft(document, _paragraphs(record, body, allowance), record.path, record.line)
    unread = [name for name in names_in(records) if name not in (body, *_ID, *_TITLE, "date", "url", "")]
    if unread and records[0].path.suffix.lower() in (".csv", ".tsv"):
        listed = ", ".join(map(quoted, unread[:8]))
        problems.warn(f"each row's {quoted(body)} is a document; not read: {listed}", records[0].path)


def _paragraphs(record: Record, name: str, allowance: Allowance) -> list[prose.Paragraph]:
    value = record.fields.get(name) or ""
    parts = value if isinstance(value, list) else [value]
    if not all(isinstance(part, str) for part in parts):
        raise record.fault(f"{quoted(name)} must be a string, or a list of strings")
    allowance.spend(text := prose.PARAGRAPH_BREAK.join(parts), record.path)
    return prose.paragraphs_at(text, record.line)

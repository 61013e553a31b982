"""What kind of file something is, by its name and its beginning."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Literal

from discourse_tui.engine.formats import files, tables
from discourse_tui.engine.formats.coreference import is_conll
from discourse_tui.engine.formats.labelled import is_labelled
from discourse_tui.engine.formats.problems import NotADocument
from discourse_tui.engine.formats.records import TEXT

Kind = Literal["xml", "conll", "pdf", "docx", "html", "markdown", "json", "csv", "text"]

_ENDINGS: dict[Kind, str] = {
    "xml": ".xml",
    "html": ".html .htm .xhtml",
    "markdown": ".md .markdown",
    "json": ".json .jsonl .ndjson",
    "csv": ".csv .tsv",
    "text": ".txt .text",
}
_NAMED = {ending: kind for kind, endings in _ENDINGS.items() for ending in endings.split()}
_OPENINGS: dict[Kind, re.Pattern[bytes]] = {
    "html": re.compile(
        rb"(<\?xml[^>]*>\s*)?(<!--.*?-->\s*)?<(!doctype html|html|head|body|article|div|h1|p)\b", re.S
    ),
    "xml": re.compile(rb"<\?xml|<topic|<doc\b"),
    "json": re.compile(rb'\{\s*"|\[\s*[{"]'),
    "markdown": re.compile(rb"(.*\n)?(#{1,6} |\|[ :]*---|```)|.*\*\*\w", re.S),
}
_OTHER_PROGRAMS = {
    ".doc .dot .rtf .odt .pages .epub .ppt .pptx .odp": "save it as .docx or PDF",
    ".xls .xlsx .ods .numbers .parquet": "save it as CSV",
    ".zip .gz .tgz .bz2 .xz .7z .tar .rar": "unpack it",
}
_OWN_REPORT = "· discourse-tui</title>".encode()
_JSON_NAME = re.compile(r'(?<!\\)"([\w -]{1,40})"\s*:')
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


def kind_of(path: Path, data: bytes) -> Kind:
    """`data` need only be the file's beginning. Raises `NotADocument` for what no reader takes."""
    suffix = path.suffix.lower()
    named = _NAMED.get(suffix)
    if data.startswith(b"%PDF-") or suffix == ".pdf":
        return "pdf"
    for endings, remedy in _OTHER_PROGRAMS.items():
        if suffix in endings.split():
            raise NotADocument(f"this kind of file cannot be read; {remedy}", path)
    if data.startswith(_OLD_OFFICE):
        raise NotADocument(
            "locked with a password, or in an old Office format; save it as a plain .docx", path
        )
    if suffix == ".docx" or (data.startswith(b"PK\x03\x04") and not suffix):
        return "docx"
    if is_conll(path):
        return "conll"
    if named not in (None, "text", "html"):
        return named
    opening = files.opening(data)
    if named == "html" and _OWN_REPORT in opening:
        raise NotADocument("a report that this program wrote, not a document", path)
    if named:
        return "xml" if named == "text" and opening.startswith((b"<?xml", b"<topic")) else named
    files.refuse_binary(files.beginning(data), path)
    found = next((kind for kind, pattern in _OPENINGS.items() if pattern.match(opening)), None)
    return found or ("csv" if known_header(files.beginning(data), strictly=True) else "text")


def known_header(text: str, *, strictly: bool = False) -> tables.Header | None:
    """That of scores, of labelled pairs or, unless `strictly`, of documents."""
    for header in tables.headers(text):
        names = header.names
        if {"h_id", "topic"} <= set(names) or is_labelled(names) or (not strictly and set(TEXT) & set(names)):
            return header
    return None


def field_names(kind: Kind, data: bytes) -> Collection[str]:
    """Those in the beginning of a file of records."""
    if kind == "csv":
        return header.names if (header := known_header(files.beginning(data))) else ()
    return set(map(files.field_name, _JSON_NAME.findall(files.beginning(data)))) if kind == "json" else ()


def refuse_results(names: Collection[str], path: Path) -> None:
    if "h_id" in names and ("score" in names or "s_id" in names or not is_labelled(names)):
        raise NotADocument("scores, not documents; give them with --scores", path)

"""From a PDF's bytes to its article."""

import base64
import re
import threading
import zlib
from contextlib import suppress
from pathlib import Path

import pypdfium2 as pdfium  # type: ignore[import-untyped]
from pypdfium2 import raw

from discourse_tui.engine.formats import articles, limits
from discourse_tui.engine.formats.pdf.layout import reading_order
from discourse_tui.engine.formats.pdf.margins import without_margins
from discourse_tui.engine.formats.pdf.pages import Page, read_page
from discourse_tui.engine.formats.pdf.paragraphs import paragraphs_of
from discourse_tui.engine.formats.problems import NotADocument, Problems
from discourse_tui.engine.formats.sentences import Allowance
from discourse_tui.engine.formats.text import counted
from discourse_tui.models.progress import Progress

_STREAM = re.compile(rb">>\s*stream\r?\n")
_PICTURE = re.compile(rb"/Subtype\s*/Image")
_PAGES_NAMED = 8
_STAGE = "reading pages"
_in_use = threading.Lock()  # PDFium is not safe on two threads.


def read_pdf(
    data: bytes, path: Path, allowance: Allowance, problems: Problems, progress: Progress
) -> articles.Article:
    _check_unpacked_size(data, path)
    try:
        with _in_use, pdfium.PdfDocument(data) as document:
            pages = _pages(document, path, allowance, progress)
    except pdfium.PdfiumError as error:
        if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
            raise NotADocument("this PDF is locked with a password; save a copy without one", path) from None
        raise NotADocument("damaged, or not a PDF; download or export it again", path) from None
    scanned = [str(page.number) for page in pages if page.scanned]
    ordered = [line for page in without_margins(pages) for line in reading_order(page.fragments, page.number)]
    if not ordered or len(scanned) == len(pages):
        raise NotADocument("this PDF has no text, so it is probably scanned; run OCR on it first", path)
    if scanned:
        listed = ", ".join(scanned[:_PAGES_NAMED]) + "…" * (len(scanned) > _PAGES_NAMED)
        problems.warn(
            f"no text on {counted(len(scanned), 'page')} ({listed}); if scanned, run OCR first", path
        )
    return articles.headed(paragraphs_of(ordered))


def _pages(document: pdfium.PdfDocument, path: Path, allowance: Allowance, progress: Progress) -> list[Page]:
    limits.PAGES.enforce(len(document), path)
    pages = []
    for index in range(len(document)):
        progress(_STAGE, index, len(document))
        page = document[index]
        text = page.get_textpage()
        limits.PAGE_LENGTH.enforce(text.count_chars(), path)
        allowance.spend(text.get_text_range(), path)
        pages.append(read_page(page, text, index + 1))
        page.close()
    progress(_STAGE, len(pages), len(pages))
    return pages


def _check_unpacked_size(data: bytes, path: Path) -> None:
    """PDFium has no limit of its own. It never unpacks a picture to find text."""
    total = previous = 0
    for stream in _STREAM.finditer(data):
        if stream.start() < previous:
            continue
        dictionary = data[max(previous, data.rfind(b" obj", previous, stream.start())) : stream.start()]
        previous = end if (end := data.find(b"endstream", stream.end())) >= 0 else len(data)
        if _PICTURE.search(dictionary):
            continue
        content = data[stream.end() : previous]
        with suppress(ValueError, zlib.error):  # Damage is for PDFium to judge.
            if b"/ASCII85Decode" in dictionary:
                content = base64.a85decode(content.strip(), adobe=True)
            for _ in range(dictionary.count(b"/FlateDecode")):
                content = zlib.decompressobj().decompress(content, limits.UNPACKED_PART.most + 1)
                limits.UNPACKED_PART.enforce(len(content), path)
        total += len(content)
        limits.UNPACKED.enforce(total, path)

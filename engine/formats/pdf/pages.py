"""The text on a PDF's page, as fragments of lines with their places."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from ctypes import c_double
from typing import NamedTuple

import pypdfium2 as pdfium  # type: ignore[import-untyped]
from pypdfium2 import raw

from discourse_tui.engine.formats import lines
from discourse_tui.engine.formats.text import clean, clean_layout

# PDFium gives a hyphen at the end of a line as \x02, and no line end after it.
_WORD = re.compile(r"[^\s\x02\ufffe]+[\x02\ufffe]?")
_HYPHEN = re.compile(r"[\x02\ufffe\xad]$")
_FOOTNOTE_MARK = re.compile(r"(?<=[.,;”\"])\d{1,3}$")
GUTTER = 0.8
"""A gap of this many line heights parts columns or cells, where a smaller one is a space."""
_LINE_HEIGHT = 1.1
_FEW_WORDS = 12
_THICKEST_RULE = 2.5


class Fragment(NamedTuple):
    """Words side by side. `y` is their baseline, measured down the page as it is read."""

    text: str
    left: float
    right: float
    y: float
    size: float
    """The height of their line."""


class Page(NamedTuple):
    number: int
    fragments: list[Fragment]
    top: float
    bottom: float
    scanned: bool


def read_page(page: pdfium.PdfPage, text: pdfium.PdfTextPage, number: int) -> Page:
    characters = "".join(
        chr(min(raw.FPDFText_GetUnicode(text, at), 0x10FFFF)) for at in range(text.count_chars())
    )
    words = list(_WORD.finditer(characters))
    angles = [round(math.degrees(raw.FPDFText_GetCharAngle(text, word.start()))) % 360 for word in words]
    # Text at another angle than the rest is a watermark, a stamp or a label in a figure.
    angle = max(counts := Counter(angles), key=counts.__getitem__, default=0)
    turn = complex(0, 1) ** round(angle / 90)
    rules = list(_rules(page, turn))
    placed = (
        _word(text, word, turn)
        for word, own in zip(words, angles, strict=True)
        if abs((own - angle + 180) % 360 - 180) < 25
    )
    fragments = _joined(word._replace(text="") if _is_struck(word, rules) else word for word in placed)
    _, top, _, bottom = _box(page.get_bbox(), turn)
    pictured = len(words) < _FEW_WORDS and any(page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))
    return Page(
        number,
        [one for one in fragments if one.text],
        top,
        bottom,
        scanned=pictured and not _has_sentence(fragments),
    )


def _has_sentence(fragments: list[Fragment]) -> bool:
    return any(lines.is_finished(fragment.text) for fragment in fragments)


def _box(bounds: tuple[float, float, float, float], turn: complex) -> tuple[float, float, float, float]:
    """Left, top, right and bottom once the page is turned upright."""
    one, other = complex(*bounds[:2]) * turn, complex(*bounds[2:]) * turn
    return (
        min(one.real, other.real),
        -max(one.imag, other.imag),
        max(one.real, other.real),
        -min(one.imag, other.imag),
    )


def _word(text: pdfium.PdfTextPage, word: re.Match[str], turn: complex) -> Fragment:
    first, last = word.start(), word.end() - 1
    left = _box(text.get_charbox(first, loose=True), turn)[0]
    right = _box(text.get_charbox(last, loose=True), turn)[2]
    x, y = c_double(), c_double()
    raw.FPDFText_GetCharOrigin(text, first, x, y)
    # Characters beyond the first plane may arrive as two halves.
    spelt = word[0].encode("utf-16", "surrogatepass").decode("utf-16", "ignore")
    size = _size(text, first)
    if _FOOTNOTE_MARK.search(spelt) and _size(text, last) < 0.9 * size:
        spelt = _FOOTNOTE_MARK.sub("", spelt)
    spelt = clean(clean_layout(_HYPHEN.sub("-", spelt)))
    return Fragment(spelt, left, max(left, right), -(complex(x.value, y.value) * turn).imag, size)


def _size(text: pdfium.PdfTextPage, at: int) -> float:
    """From the font's size, since the boxes of different fonts differ. Many files give it as a scale."""
    matrix = raw.FS_MATRIX()
    raw.FPDFText_GetMatrix(text, at, matrix)
    return max(_LINE_HEIGHT * float(raw.FPDFText_GetFontSize(text, at)) * math.hypot(matrix.c, matrix.d), 1)


def _rules(page: pdfium.PdfPage, turn: complex) -> Iterator[tuple[float, float, float]]:
    """The left, right and height of each thin level line, which may strike words out."""
    for drawn in page.get_objects([raw.FPDF_PAGEOBJ_PATH], max_depth=1):
        left, top, right, bottom = _box(drawn.get_bounds(), turn)
        if bottom - top <= _THICKEST_RULE < right - left:
            yield left, right, (top + bottom) / 2
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        note, quad = raw.FPDFPage_GetAnnot(page, index), raw.FS_QUADPOINTSF()
        if raw.FPDFAnnot_GetSubtype(note) == raw.FPDF_ANNOT_STRIKEOUT:
            for part in range(raw.FPDFAnnot_CountAttachmentPoints(note)):
                raw.FPDFAnnot_GetAttachmentPoints(note, part, quad)
                xs, ys = (quad.x1, quad.x2, quad.x3, quad.x4), (quad.y1, quad.y2, quad.y3, quad.y4)
                left, top, right, bottom = _box((min(xs), min(ys), max(xs), max(ys)), turn)
                yield left, right, (top + bottom) / 2
        raw.FPDFPage_CloseAnnot(note)


def _is_struck(word: Fragment, rules: list[tuple[float, float, float]]) -> bool:
    middle = (word.left + word.right) / 2
    return any(
        left < middle < right and 0.12 < (word.y - y) / word.size < 0.5 for left, right, y in rules[:2000]
    )


def _joined(words: Iterator[Fragment]) -> list[Fragment]:
    fragments: list[Fragment] = []
    for word in words:
        last = fragments[-1] if fragments else None
        if last and abs(word.y - last.y) < 0.5 * max(word.size, last.size):
            gap = (word.left - last.right) / max(word.size, last.size)
            opens_line = len(fragments) < 2 or abs(fragments[-2].y - last.y) > last.size / 2
            marked = last.text == "o" or lines.is_unticked(last.text) or lines.MARK.fullmatch(f"{last.text} ")
            if -GUTTER < gap < (4 if marked and opens_line else GUTTER):
                # A bullet or a footnote's number has a size and a height of its own.
                ruling = word if len(last.text) <= 2 or word.size > last.size else last
                fragments[-1] = ruling._replace(
                    text=f"{last.text} {word.text}".strip(), left=last.left, right=word.right
                )
                continue
        fragments.append(word)
    return fragments

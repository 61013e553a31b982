"""The text of a Word file, as it stands with every tracked change accepted."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

import docx
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.parser import parse_xml
from lxml import etree

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.topic import Sentence
from discourse_tui.engine.formats import articles, limits, lines, prose
from discourse_tui.engine.formats.problems import NotADocument
from discourse_tui.engine.formats.prose import Paragraph
from discourse_tui.engine.formats.rows import table_rows
from discourse_tui.engine.formats.sentences import Allowance
from discourse_tui.engine.formats.text import clean, clean_layout
from discourse_tui.engine.formats.xml_tree import Element

_NAMESPACE = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
_W = f"{{{_NAMESPACE}}}"
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"
_CHARACTERS = {
    f"{_W}{tag}": text for tag, text in {"tab": " ", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}.items()
}
_SYMBOL_BOXES = {"F0A8": "☐", "F06F": "☐", "F0FE": "☑", "F0FD": "☒"}


def _path(expression: str) -> etree.XPath:
    return etree.XPath(expression, namespaces={"w": _NAMESPACE})


_ON = "[not(@w:val='0' or @w:val='false' or @w:val='off')]"
_UNSAID = _path(f"w:rPr/*[self::w:strike or self::w:dstrike or self::w:vanish]{_ON}")
_RUN_STYLE, _STYLE = _path("string(w:rPr/w:rStyle/@w:val)"), _path("string(w:pPr/w:pStyle/@w:val)")
_NAME = _path("string(w:name/@w:val)")
_NUMBERED = _path("w:pPr/w:numPr/w:numId[@w:val != '0']")
_JOINED_TO_NEXT = _path("w:pPr/w:rPr/w:del and following-sibling::*[1][self::w:p]")
_DELETED_ROW = _path("w:trPr/w:del")
_CONTINUED = _path("w:tcPr/w:vMerge[not(@w:val = 'restart')]")
_WIDTH = _path("number(w:tcPr/w:gridSpan/@w:val)")
_TICKED = _path(f"w:checked{_ON} | w:default{_ON}[not(../w:checked)]")


def read_docx(data: bytes, path: Path, allowance: Allowance) -> articles.Article:
    """The body and then the notes. Headers, footers and comments are not read."""
    try:
        _check_size(data, path)
        document = docx.Document(io.BytesIO(data))
        kinds = (RELATIONSHIP_TYPE.FOOTNOTES, RELATIONSHIP_TYPE.ENDNOTES)
        notes = [
            parse_xml(one.target_part.blob) for one in document.part.rels.values() if one.reltype in kinds
        ]
        parts, reader = [document.element, *notes], _Reader(document.styles.element)
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        RuntimeError,
        KeyError,
        ValueError,
        AttributeError,
        etree.LxmlError,
    ):
        raise NotADocument(
            "damaged, or not a Word file; open it in Word and save it as .docx", path
        ) from None
    for part in parts:
        for element in _path(f"({'/*' * (limits.NESTING.most + 1)})[1]")(part):
            raise InputError(limits.NESTING.message, path, element.sourceline)
        # A text box is stored twice, the second time for older programs.
        etree.strip_elements(part, _FALLBACK, f"{_W}moveFrom")
        allowance.spend("".join(text.text or "" for text in part.iter(f"{_W}t")), path)
    return articles.headed([paragraph for part in parts for paragraph in reader.blocks(part)])


def _check_size(data: bytes, path: Path) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.infolist()
        limits.UNPACKED.enforce(sum(member.file_size for member in members), path)
        tags = 0
        for member in members:
            if member.filename.endswith((".xml", ".rels")):
                limits.UNPACKED_PART.enforce(member.file_size, path)
                tags += archive.read(member).count(b"<")
                limits.TAGS.enforce(tags, path)


class _Reader:
    def __init__(self, styles: Element) -> None:
        found = {style.get(f"{_W}styleId"): style for style in styles.iter(f"{_W}style")}
        self._names = {style_id: _NAME(style).lower() for style_id, style in found.items()}
        self._unsaid = {style_id for style_id, style in found.items() if _UNSAID(style)}

    def blocks(self, parent: Element) -> Iterator[Paragraph]:
        carried = ""
        for child in parent.iterchildren("*"):
            if child.tag == f"{_W}tbl":
                yield from self._table(child)
            elif child.tag != f"{_W}p":
                yield from self.blocks(child)
            elif _JOINED_TO_NEXT(child):
                carried += "".join(self._pieces(child))
            else:
                yield from self._paragraph(child, carried)
                carried = ""

    def _paragraph(self, element: Element, carried: str) -> Iterator[Paragraph]:
        style = _STYLE(element)
        name = self._names.get(style, "")
        if style in self._unsaid or name.startswith("toc "):
            return
        text = clean_layout(carried + "".join(self._pieces(element)))
        if name == "title" or name.startswith("heading"):
            yield from [Paragraph(Sentence(clean(text)), None, "heading")] if clean(text) else []
        else:
            listed = name.startswith("list") or _NUMBERED(element)
            for found in prose.paragraphs(lines.boxes_apart(text), 1):
                yield found._replace(line=None, kind="item" if listed else "prose")
        for box in element.iter(f"{_W}txbxContent"):
            if next(box.iterancestors(f"{_W}p")) is element:
                yield from self.blocks(box)

    def _pieces(self, parent: Element) -> Iterator[str]:
        for child in parent.iterchildren("*"):
            tag = str(child.tag)
            if tag == f"{_W}t":
                yield child.text or ""
            elif tag in _CHARACTERS:
                yield _CHARACTERS[tag]
            elif tag == f"{_W}sym":
                yield _SYMBOL_BOXES.get(child.get(f"{_W}char", "").upper(), "")
            elif tag == f"{_W}checkBox":
                yield "☑" if _TICKED(child) else "☐"
            elif tag not in (f"{_W}pPr", f"{_W}del", f"{_W}txbxContent") and not (
                tag == f"{_W}r" and (_UNSAID(child) or _RUN_STYLE(child) in self._unsaid)
            ):
                yield from self._pieces(child)

    def _table(self, table: Element) -> Iterator[Paragraph]:
        rows = [row for row in table.iter(f"{_W}tr") if next(row.iterancestors(f"{_W}tbl")) is table]
        grid = [
            [cell for cell in row.iter(f"{_W}tc") if next(cell.iterancestors(f"{_W}tr")) is row]
            for row in rows
            if not _DELETED_ROW(row)
        ]
        if len(grid) < 2 or max(map(len, grid)) < 2:  # A frame around running text.
            yield from (paragraph for row in grid for cell in row for paragraph in self.blocks(cell))
            return
        texts: list[list[str]] = []
        for cells in grid:
            row: list[str] = []
            for cell in cells:
                text = " ".join(paragraph.content.text for paragraph in self.blocks(cell))
                if _CONTINUED(cell) and len(texts) > 1 and len(row) < len(texts[-1]):
                    text = texts[-1][len(row)]
                extra = int(width) - 1 if 1 < (width := _WIDTH(cell)) < 100 else 0
                row += [text, *["" if texts else text] * extra]
            texts.append(row)
        yield from table_rows(texts)

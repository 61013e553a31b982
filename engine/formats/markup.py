"""The paragraphs of an HTML tree. Markdown is read through it too, so that both give the same sentences."""

import re
from collections.abc import Iterator
from pathlib import Path

from lxml import etree

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.topic import Sentence
from discourse_tui.engine.formats import limits, lines, prose
from discourse_tui.engine.formats.prose import Paragraph
from discourse_tui.engine.formats.rows import table_rows
from discourse_tui.engine.formats.text import clean, clean_layout
from discourse_tui.engine.formats.xml_tree import LIMIT_CODES, Element

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_BLOCKS = frozenset(
    "address article aside blockquote body caption center dd details div dl dt fieldset figcaption figure "
    "footer form header hr legend li main ol p pre section summary table td th tr ul".split()
).union(_HEADINGS)
_UNSAID = frozenset(
    "title script style noscript template iframe object svg canvas audio video select textarea button "
    "rt s strike del".split()
)
_UNSEEN = re.compile(r"(?i)display\s*:\s*none|visibility\s*:\s*hidden|line-through")
_FOOTNOTE_MARK = re.compile(r"\[[^\]]{1,20}\]")
_CLOSING = re.compile(r"(?i)</(?:body|html)\s*>")
_SPACE = re.compile(r"\s+")
_SPAN = re.compile(r"[1-9][0-9]?")


def parse(text: str, path: Path) -> Element:
    """Nothing that the page names is fetched or run."""
    limits.TAGS.enforce(text.count("<"), path)
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, remove_pis=True, no_network=True)
    # A browser shows what follows the closing tags, and this parser would not.
    root = etree.fromstring(f"{_CLOSING.sub('', text)}<p>".encode(), parser)
    if any(fault.type_name in LIMIT_CODES for fault in parser.error_log):
        deep = max((len(list(element.iterancestors())) for element in root.xpath("(//*)[last()]")), default=0)
        raise InputError(
            (limits.HTML_NESTING if deep >= limits.HTML_NESTING.most else limits.UNSPLIT_LENGTH).message, path
        )
    return root


def remove(element: Element) -> None:
    """The text after it stays."""
    element.clear(keep_tail=True)


def paragraphs_in(root: Element) -> list[Paragraph]:
    for element in list(root.iter("*")):
        if _asserts_nothing(element):
            remove(element)
    return list(_block(root))


def _asserts_nothing(element: Element) -> bool:
    if (
        element.tag in _UNSAID
        or element.get("hidden") is not None
        or _UNSEEN.search(element.get("style", ""))
    ):
        return True
    if element.tag == "sup":
        text = "".join(element.itertext()).strip()
        return bool(_FOOTNOTE_MARK.fullmatch(text) or element.xpath("a[starts-with(@href, '#')]"))
    return element.tag == "pre" and element.find("code") is not None


def _block(element: Element) -> Iterator[Paragraph]:
    if element.tag == "table" and _holds_data(element):
        for caption in element.iterchildren("caption"):
            yield from _block(caption)
        yield from table_rows(_grid(element))
        return
    pieces: list[str] = []
    for part in _parts(element, keep_lines=element.tag == "pre"):
        if isinstance(part, str):
            pieces.append(part)
        else:
            yield from _paragraphs("".join(pieces), element)
            pieces.clear()
            yield from _block(part)
    yield from _paragraphs("".join(pieces), element)


def _parts(element: Element, *, keep_lines: bool) -> Iterator[str | Element]:
    """Its own text in order, and the blocks that interrupt it."""

    def shown(text: str | None) -> str:
        return text or "" if keep_lines else _SPACE.sub(" ", text or "")

    yield shown(element.text)
    for child in element.iterchildren("*"):
        if child.tag in _BLOCKS:
            yield child
        elif child.tag in ("br", "wrap"):
            yield "\n"
        elif child.tag == "input" and child.get("type", "").lower() in ("checkbox", "radio"):
            yield " ☐ " if child.get("checked") is None else " ☑ "
        else:
            yield from _parts(child, keep_lines=keep_lines)
        yield shown(child.tail)


def _paragraphs(text: str, element: Element) -> Iterator[Paragraph]:
    if not (words := clean(text := clean_layout(text))):
        return
    if element.tag in _HEADINGS:
        yield Paragraph(Sentence(words), None, "heading")
        return
    listed = element.tag == "li" or (element.tag == "p" and element.xpath("parent::li"))
    for found in prose.paragraphs(lines.boxes_apart(text), 1, measured=element.find("wrap") is None):
        yield found._replace(line=None, kind="item" if listed else "prose")


def _holds_data(table: Element) -> bool:
    """Old pages and emails use tables to lay out running text."""
    if table.get("role") == "presentation" or table.xpath(".//table | .//td//h1 | .//td//h2 | .//td/p[3]"):
        return False
    return bool(table.xpath(".//tr[count(td | th) > 1]")) and bool(
        table.xpath("(.//tr)[2]") or table.xpath(".//th")
    )


def _grid(table: Element) -> list[list[str]]:
    """The headers and then the rows, with a merged cell's text in each row that it covers."""
    rows = list(table.iter("tr"))
    heads = next((number for number, row in enumerate(rows) if not _is_head(row)), 0)
    grid: list[list[str]] = []
    above: dict[int, tuple[int, str]] = {}
    for number, row in enumerate(rows):
        cells = {column: text for column, (last, text) in above.items() if last >= number}
        column = 0
        for cell in row.iterchildren("td", "th"):
            text = " ".join(paragraph.content.text for paragraph in _block(cell))
            for extra in range(_span(cell, "colspan")):
                while column in cells:
                    column += 1
                limits.COLUMNS.enforce(column + 1, None)
                cells[column] = text if number < heads or not extra else ""
                above[column] = number + _span(cell, "rowspan") - 1, cells[column]
        grid.append([cells.get(column, "") for column in range(max(cells, default=-1) + 1)])
    if heads:
        width = max(map(len, grid[:heads]))
        stacked = ([row[column] for row in grid[:heads] if column < len(row)] for column in range(width))
        return [[" ".join(dict.fromkeys(parts)) for parts in stacked], *grid[heads:]]
    if rows[0].find("th") is not None:  # The headers run down the side.
        return [
            [],
            *(
                [f"{row[0].removesuffix(':')}: {', '.join(filter(None, row[1:]))}"] if any(row[1:]) else row
                for row in grid
            ),
        ]
    return grid


def _is_head(row: Element) -> bool:
    return bool(row.xpath("parent::thead or (th and not(td[normalize-space()]))"))


def _span(cell: Element, name: str) -> int:
    return int(value) if _SPAN.fullmatch(value := cell.get(name, "")) else 1

"""Every sentence of every document at a glance, for the selected hypothesis."""

from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.geometry import Size
from textual.strip import Strip

from discourse_tui.engine.core.topic import Topic
from discourse_tui.tui.app.overview import tiles
from discourse_tui.tui.app.state import navigation
from discourse_tui.tui.app.state.cells import Cells
from discourse_tui.tui.app.state.identity import Same
from discourse_tui.tui.app.state.state import within
from discourse_tui.tui.app.widgets.text import BLANK, Part, labelled, line, strip
from discourse_tui.tui.app.widgets.views import Canvas

_LONGEST_LABEL = 6
_WIDEST_CELL = 4


class Row(NamedTuple):
    label: str
    """Empty where a document goes on from the row above."""
    document: int
    columns: range


@dataclass(frozen=True)
class Grid:
    rows: list[Row]
    indent: int
    cell: int
    """Its width."""


class Heatmap(Canvas):
    _grid, _tall = Grid([], 0, 1), False

    def basis(self) -> object:
        return Cells(self.state), self.state.column, bool(self.state.pinned)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return 2 * len(_grid(Same(self.state.topic), width).rows)

    def draw(self, width: int, height: int) -> list[Strip]:
        state, look, cells = self.state, self.look, Cells(self.state)
        before, self._grid = self._grid, (grid := _grid(Same(state.topic), width))
        if len(before.rows) != len(grid.rows):
            self.refresh(layout=True)
        self._tall = 2 * len(grid.rows) <= height
        here = bisect_right(grid.rows, state.column, key=lambda row: row.columns.start) - 1
        shown = self.window(len(grid.rows), height, range(max(here - 1, 0), here + 2))
        more = " ▴" * (shown.start > 0) + " ▾" * (shown.stop < len(grid.rows))
        name = "Difference" if state.pinned else "Map"
        title = f"{name}: a tile for each sentence{more}"
        key = tiles.key(look, width, pinned=bool(state.pinned))
        self.caption(line((title if len(title) < width - 1 else name + more, look.dim)), key)
        lines = []
        for y in shown:
            row = grid.rows[y]
            label = (row.label, look.key if row.document == state.place.document else look.dim)
            cursor = state.column - row.columns.start if y == here else None
            drawn = tiles.row(cells.of(row.columns), cursor, grid.cell, self._tall, look)
            lines += _labelled(label, Same(drawn), grid.indent)
        return lines

    def on_mouse_scroll_down(self) -> None:
        navigation.document(self.state, 1)

    def on_mouse_scroll_up(self) -> None:
        navigation.document(self.state, -1)

    def on_click(self, event: events.Click) -> None:
        grid, at = self._grid, event.get_content_offset(self)
        if at is not None and (y := self.top + at.y // (1 + self._tall)) < len(grid.rows):
            columns = grid.rows[y].columns
            self.state.select(column=columns[within((at.x - grid.indent) // grid.cell, len(columns))])


@lru_cache(maxsize=128)
def _labelled(label: Part, lines: Same[list[Strip]], indent: int) -> list[Strip]:
    heads = labelled(label, [BLANK] * len(lines.value), indent)
    return [Strip.join([strip(head), row]) for head, row in zip(heads, lines.value, strict=True)]


@lru_cache(maxsize=16)
def _documents(topic: Same[Topic]) -> tuple[Counter[int], list[str], int]:
    """Their lengths, their labels, and the room that those take. Long ids give way to numbers."""
    labels = [document.doc_id for document in topic.value.documents]
    if max(map(cell_len, labels)) > _LONGEST_LABEL:
        labels = [str(number) for number in range(1, len(labels) + 1)]
    return Counter(place.document for place in topic.value.places), labels, max(map(cell_len, labels)) + 1


@lru_cache(maxsize=16)
def _grid(topic: Same[Topic], width: int) -> Grid:
    lengths, labels, indent = _documents(topic)
    room = max(width - indent, 1)
    # One long document takes a second row rather than narrowing every cell.
    usual = sorted(lengths.values())[len(lengths) * 4 // 5]
    cell = min(max(room // max(lengths.values()), min(room // usual, 2), 1), _WIDEST_CELL)
    rows, start = [], 0
    for document, length in lengths.items():
        for offset in range(0, length, room // cell):
            columns = range(start + offset, start + min(offset + room // cell, length))
            rows.append(Row("" if offset else labels[document], document, columns))
        start += length
    return Grid(rows, indent, cell)

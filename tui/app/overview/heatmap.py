"""Every sentence of every document at a glance, for the selected hypothesis."""

from bisect import bisect_right
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.strip import Strip

from discourse_tui.engine.core.topic import Topic
from discourse_tui.tui.app import moves
from discourse_tui.tui.app.look.identity import Same
from discourse_tui.tui.app.look.text import Part, labelled, line
from discourse_tui.tui.app.look.view import Captions, Pane
from discourse_tui.tui.app.overview import tiles
from discourse_tui.tui.app.verdicts import Cells

_LONGEST_LABEL = 6
_WIDEST_CELL = 4
_FRAME = 4
_NARROWEST = 22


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


class Heatmap(Pane):
    def __init__(self, *, id: str) -> None:
        super().__init__(id=id)
        self._grid, self._tall = Grid([], 0, 1), False

    def captions(self) -> Captions:
        ink, pinned = self.ink, bool(self.state.pinned)
        title, across = line(("Difference" if pinned else "Map", ink.dim)), line(("sentences →", ink.dim))
        return Captions(title, across, tiles.key(ink, self.size.width, pinned=pinned))

    def basis(self) -> object:
        return Cells(self.state), self.state.column, bool(self.state.pinned)

    def body(self, width: int, height: int) -> list[Strip]:
        state, ink, cells = self.state, self.ink, Cells(self.state)
        self._grid = grid = _grid(Same(state.topic), width)
        self._tall = 2 * len(grid.rows) <= height
        here = bisect_right(grid.rows, state.column, key=lambda row: row.columns.start) - 1
        lines = []
        for y in self.window(len(grid.rows), height, range(max(here - 1, 0), here + 2)):
            row = grid.rows[y]
            label = (row.label, ink.key if row.document == state.place.document else ink.dim)
            cursor = state.column - row.columns.start if y == here else None
            drawn = tiles.row(cells.of(row.columns), cursor, grid.cell, self._tall, ink)
            lines += _labelled(label, Same(drawn), grid.indent)
        return lines

    def roll(self, lines: int) -> None:
        moves.document(self.state, lines)

    def on_click(self, event: events.Click) -> None:
        grid = self._grid
        y = self.top + (event.y - 1) // (1 + self._tall)
        if 0 < event.y < self.size.height - 1 and y < len(grid.rows):
            columns = grid.rows[y].columns
            self.state.select(
                column=columns[min(max(event.x - 2 - grid.indent, 0) // grid.cell, len(columns) - 1)]
            )


def width_wanted(topic: Topic, cell: int = 2) -> int:
    lengths, _, indent = _documents(Same(topic))
    return max(_FRAME + indent + cell * max(lengths.values()), _NARROWEST)


def lines_wanted(topic: Topic, width: int) -> int:
    return 2 * len(_grid(Same(topic), width - _FRAME).rows)


@lru_cache(maxsize=128)
def _labelled(label: Part, lines: Same[list[Strip]], indent: int) -> list[Strip]:
    return labelled(label, lines.value, indent)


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

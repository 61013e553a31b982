"""Every hypothesis against every sentence."""

from functools import lru_cache
from typing import ClassVar, NamedTuple

from rich.cells import cell_len
from textual import events
from textual.app import ComposeResult
from textual.geometry import Size
from textual.strip import Strip

from discourse_tui.engine.core.topic import Topic
from discourse_tui.tui.app.overview import tiles
from discourse_tui.tui.app.state import navigation
from discourse_tui.tui.app.state.cells import Cells
from discourse_tui.tui.app.state.identity import Same
from discourse_tui.tui.app.state.state import State
from discourse_tui.tui.app.widgets.keys import both_ways
from discourse_tui.tui.app.widgets.text import fit, line, name_of, strip
from discourse_tui.tui.app.widgets.views import Canvas
from discourse_tui.tui.app.workbench.page import Page, Rows, record

_GAP = strip(line(" "))
_WIDEST_CELL = 4


class Run(NamedTuple):
    """A document, or as much of it as a line holds."""

    document: int
    columns: range


class Grid(NamedTuple):
    bands: list[list[Run]]
    """The matrix is wider than any screen, so it is cut between documents and stacked."""
    indent: int
    cell: int


@lru_cache(maxsize=16)
def _grid(same: Same[Topic], width: int) -> Grid:
    topic = same.value
    indent = max((cell_len(name_of(hypothesis)) for hypothesis in topic.hypotheses), default=0) + 1
    room = max(width - indent, 1)
    cell = min(max((room - len(topic.documents)) // len(topic.places), 1), _WIDEST_CELL)
    bands: list[list[Run]] = []
    left = 0
    for document in range(len(topic.documents)):
        columns = navigation.columns_of(topic, document)
        for start in range(0, len(columns), room):
            run = Run(document, columns[start : start + room])
            if len(run.columns) * cell > left:
                bands.append([])
                left = room
            bands[-1].append(run)
            left -= len(run.columns) * cell + 1
    return Grid(bands, indent, cell)


class Matrix(Canvas):
    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        topic = self.state.topic
        return len(_grid(Same(topic), width).bands) * (len(topic.hypotheses) + 1)

    def draw(self, width: int, height: int) -> list[Strip]:
        state, look, hypotheses = self.state, self.look, self.state.topic.hypotheses
        if not hypotheses:
            return [strip(line(("No hypotheses yet. Press h to type one.", look.text)))]
        grid, stride = _grid(Same(state.topic), width), len(hypotheses) + 1
        band = next(n for n, runs in enumerate(grid.bands) if state.column < runs[-1].columns.stop)
        here = band * stride + 1 + state.row
        keep = range(band * stride, (band + 1) * stride) if stride <= height else range(here - 1, here + 1)
        lines = []
        for y in self.window(len(grid.bands) * stride, height, keep):
            runs, row = grid.bands[y // stride], y % stride - 1
            name = line((name_of(hypotheses[row]) * (row >= 0), look.key if row == state.row else look.dim))
            parts = (
                self._heading(run, grid.cell) if row < 0 else self._cells(row, run, grid.cell) for run in runs
            )
            lines.append(
                Strip.join([strip(fit(name, grid.indent)), *(one for part in parts for one in (part, _GAP))])
            )
        return lines

    def on_click(self, event: events.Click) -> None:
        state, grid = self.state, _grid(Same(self.state.topic), self.size.width)
        band, row = divmod(self.top + event.y, len(state.topic.hypotheses) + 1)
        x = event.x - grid.indent
        for run in grid.bands[band] if band < len(grid.bands) else ():
            if 0 <= x < len(run.columns) * grid.cell:
                state.select(row=row - 1 if row else None, column=run.columns[x // grid.cell])
            x -= len(run.columns) * grid.cell + 1

    def _heading(self, run: Run, cell: int) -> Strip:
        state, look, room = self.state, self.look, len(run.columns) * cell
        doc_id = state.topic.documents[run.document].doc_id
        name = doc_id if cell_len(doc_id) <= room else str(run.document + 1)
        return strip(fit(line((name, look.key if run.document == state.place.document else look.dim)), room))

    def _cells(self, row: int, run: Run, cell: int) -> Strip:
        state = self.state
        cursor = (
            state.column - run.columns.start if row == state.row and state.column in run.columns else None
        )
        return tiles.row(Cells(state, row).of(run.columns), cursor, cell, False, self.look)[0]


class MatrixPage(Page):
    NAME = "matrix"
    BINDINGS: ClassVar = [
        *both_ways("up,k|down,j", "hypothesis", "Previous or next hypothesis", "hypothesis"),
        *both_ways("left|right", "sentence", "Previous or next sentence", "sentence"),
    ]

    @classmethod
    def rows(cls, state: State) -> Rows:
        if not (result := state.result_of(state.topic)):
            return Rows("matrix", [])
        pairs = zip(*(axis.tolist() for axis in result.paired.nonzero()), strict=True)
        return Rows("matrix", [record(result, row, column) for row, column in pairs])

    def compose(self) -> ComposeResult:
        yield Matrix()

    def action_hypothesis(self, step: int) -> None:
        navigation.hypothesis(self.state, step)

    def action_sentence(self, step: int) -> None:
        navigation.sentence(self.state, step)

    def basis(self) -> object:
        return Same(self.state.topic), bool(self.state.pinned)

    def sync(self) -> None:
        pinned = bool(self.state.pinned)
        title = line(("Hypotheses by sentences" + ": the difference" * pinned, self.look.strong))
        self.caption(title, tiles.key(self.look, self.size.width, pinned=pinned))
        self.query_one(Matrix).refresh(layout=True)

"""Where each sentence stands in the matrix of hypotheses by sentences."""

from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len

from discourse_tui.engine.core.topic import Topic
from discourse_tui.tui.app import moves
from discourse_tui.tui.app.look.identity import Same
from discourse_tui.tui.app.overview.hypotheses import name_of
from discourse_tui.tui.app.state import State
from discourse_tui.tui.app.workbench.pages.page import Page, Rows, record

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
def grid(same: Same[Topic], width: int) -> Grid:
    topic = same.value
    indent = max((cell_len(name_of(hypothesis)) for hypothesis in topic.hypotheses), default=0) + 1
    room = max(width - indent, 1)
    cell = min(max((room - len(topic.documents)) // len(topic.places), 1), _WIDEST_CELL)
    bands: list[list[Run]] = []
    left = 0
    for document in range(len(topic.documents)):
        columns = moves.columns_of(topic, document)
        for start in range(0, len(columns), room):
            run = Run(document, columns[start : start + room])
            if len(run.columns) * cell > left:
                bands.append([])
                left = room
            bands[-1].append(run)
            left -= len(run.columns) * cell + 1
    return Grid(bands, indent, cell)


def lines_wanted(topic: Topic, width: int) -> int:
    return len(grid(Same(topic), width).bands) * (len(topic.hypotheses) + 1)


def _rows(state: State) -> Rows:
    if not (result := state.result_of(state.topic)):
        return Rows("matrix", [])
    pairs = zip(*(axis.tolist() for axis in result.paired.nonzero()), strict=True)
    return Rows("matrix", [record(result, row, column) for row, column in pairs])


MATRIX = Page("matrix", "Matrix", rows=_rows)

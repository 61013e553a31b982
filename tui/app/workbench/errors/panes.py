"""The table of causes, and the matrix of hypotheses by sentences."""

from math import ceil

from rich.cells import cell_len
from textual import events
from textual.strip import Strip

from discourse_tui.engine.evaluation.exhibits import Column
from discourse_tui.tui.app import moves
from discourse_tui.tui.app.look.identity import Same
from discourse_tui.tui.app.look.text import BLANK, at_most, fit, joined, line, wrap
from discourse_tui.tui.app.look.view import Captions
from discourse_tui.tui.app.overview import tiles
from discourse_tui.tui.app.overview.hypotheses import name_of
from discourse_tui.tui.app.verdicts import Cells
from discourse_tui.tui.app.workbench.errors import causes, matrix
from discourse_tui.tui.app.workbench.pages.panes import PagePane

_LONGEST_BAR, _GAP = 30, "  "
_EXAMPLES_SHOWN = 12


class CausesPane(PagePane):
    def captions(self) -> Captions:
        return Captions(line(("Errors by likely cause", self.ink.strong)), BLANK, self.flagged())

    def body(self, width: int, height: int) -> list[Strip]:
        state, ink = self.state, self.ink
        if not (group := causes.chosen(state)):
            return wrap([(causes.why_no_groups(state), ink.text)], width)
        from discourse_tui.engine.evaluation.causes import CAUSES

        lines = [
            *self._table(width),
            BLANK,
            *wrap([(f"{group.cause}. ".capitalize(), ink.strong), (CAUSES[group.cause], ink.text)], width),
            *wrap([(causes.advice(state, group), ink.accent)], width),
        ]
        for example in group.examples[:_EXAMPLES_SHOWN]:
            case = example.case
            shown = [
                BLANK,
                line(ink.mark(case.outcome), (f" {case.hypothesis}", ink.dim)),
                *(
                    line("  ", strip)
                    for part in ((case.pair.sentence, ink.text), (example.reason, ink.added))
                    for strip in at_most(wrap([part], width - 2), 2)
                ),
            ]
            lines += shown if len(lines) + len(shown) <= height else []
        return lines

    def roll(self, lines: int) -> None:
        causes.move(self.state, 1 if lines > 0 else -1)

    def on_click(self, event: events.Click) -> None:
        groups = causes.groups(self.state)
        if 0 <= (number := event.y - 2) < len(groups):
            if groups[number] is causes.chosen(self.state):
                causes.open_examples(self.state)
            self.state.bench.cause = groups[number].cause
            self.state.changed()

    def _table(self, width: int) -> list[Strip]:
        state, ink, groups = self.state, self.ink, causes.groups(self.state)
        columns, rows = causes.table(state).shown()
        stacks = {column.key: _aligned(column, texts) for column, *texts in zip(columns, *rows, strict=True)}

        def spare() -> int:
            return width - sum(len(stack[0]) + len(_GAP) for stack in stacks.values())

        if spare() < 0:  # The cause's summary says which of the two its errors are.
            del stacks["false"], stacks["missed"]
        room = min(spare() - len(_GAP), _LONGEST_BAR)
        lines = []
        for group, *row in zip((None, *groups), *stacks.values(), strict=True):
            cells = [line((text, ink.text if group else ink.dim)) for text in row]
            if room > 4:
                bar = ceil(room * len(group.examples) / len(groups[0].examples)) if group else 0
                cells.insert(2, line((("━" * bar).ljust(room), ink.accent)))
            lines.append(self.option(joined(cells, _GAP), width, chosen=group is causes.chosen(state)))
        return lines


def _aligned(column: Column, texts: list[str]) -> list[str]:
    """Under its label, all of one width."""
    longest = max(map(len, (column.label, *texts)))
    align = str.rjust if column.form else str.ljust
    return [align(text, longest) for text in (column.label, *texts)]


class MatrixPane(PagePane):
    def captions(self) -> Captions:
        ink, pinned = self.ink, bool(self.state.pinned)
        title = "Hypotheses by sentences" + (": the difference" if pinned else "")
        return Captions(line((title, ink.strong)), BLANK, tiles.key(ink, self.size.width, pinned=pinned))

    def body(self, width: int, height: int) -> list[Strip]:
        state, ink, hypotheses = self.state, self.ink, self.state.topic.hypotheses
        if not hypotheses:
            return [line(("No hypotheses yet. Press h to type one.", ink.text))]
        self._grid = grid = matrix.grid(Same(state.topic), width)
        stride = len(hypotheses) + 1
        band = next(n for n, runs in enumerate(grid.bands) if state.column < runs[-1].columns.stop)
        here = band * stride + 1 + state.row
        keep = range(band * stride, (band + 1) * stride) if stride <= height else range(here - 1, here + 1)
        lines = []
        for y in self.window(len(grid.bands) * stride, height, keep):
            runs, row = grid.bands[y // stride], y % stride - 1
            if row < 0:
                name, strips = BLANK, [self._heading(run, grid.cell) for run in runs]
            else:
                name = line((name_of(hypotheses[row]), ink.key if row == state.row else ink.dim))
                strips = [self._cells(row, run, grid.cell) for run in runs]
            lines.append(line(fit(name, grid.indent), joined(strips, " ")))
        return lines

    def roll(self, lines: int) -> None:
        moves.document(self.state, 1 if lines > 0 else -1)

    def on_click(self, event: events.Click) -> None:
        if not (self.state.hypothesis and 0 < event.y < self.size.height - 1):
            return
        grid = self._grid
        band, row = divmod(self.top + event.y - 1, len(self.state.topic.hypotheses) + 1)
        x = event.x - 2 - grid.indent
        for run in grid.bands[band] if band < len(grid.bands) else ():
            if 0 <= x < len(run.columns) * grid.cell:
                self.state.select(row=row - 1 if row else None, column=run.columns[x // grid.cell])
            x -= len(run.columns) * grid.cell + 1

    def _heading(self, run: matrix.Run, cell: int) -> Strip:
        state, room = self.state, len(run.columns) * cell
        doc_id = state.topic.documents[run.document].doc_id
        name = doc_id if cell_len(doc_id) <= room else str(run.document + 1)
        return fit(line((name, self.ink.key if run.document == state.place.document else self.ink.dim)), room)

    def _cells(self, row: int, run: matrix.Run, cell: int) -> Strip:
        state, cells = self.state, Cells(self.state, row)
        cursor = (
            state.column - run.columns.start if row == state.row and state.column in run.columns else None
        )
        return tiles.row(cells.of(run.columns), cursor, cell, False, self.ink)[0]

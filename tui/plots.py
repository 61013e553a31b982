"""Tables and figures for a terminal, as Rich values that the app and the commands both show."""

from collections.abc import Iterable
from itertools import cycle, pairwise

import rich.table
from plotille import Canvas
from rich import box
from rich.console import Group
from rich.text import Text

from discourse_tui.engine.evaluation.exhibits import Exhibit, Figure, Series, Table
from discourse_tui.tui.axes import Scale, scales

# The glyph tells the series apart where there is no colour.
_PENS = (("●", "cyan"), ("◆", "magenta"), ("▲", "green"), ("■", "yellow"), ("✚", "red"))
_BLANK = " \u2800"
_SMALLEST = (10, 3)

Line = tuple[tuple[float, float], tuple[float, float]]
Grid = dict[tuple[int, int], tuple[str, str]]
"""A character and its style, by row and column."""


def show(exhibit: Exhibit, width: int = 80, height: int = 18) -> Group:
    """With its title, caption and notes. `width` and `height` are those of a figure's plot."""
    parts: list[Text | rich.table.Table] = [Text(exhibit.title, "bold"), Text(exhibit.caption, "dim")]
    if isinstance(exhibit, Table | Figure):
        parts += [Text(), table(exhibit) if isinstance(exhibit, Table) else plot(exhibit, width, height)]
        parts += [Text()] * bool(exhibit.notes) + [Text(note, "italic") for note in exhibit.notes]
    return Group(*parts)


def table(exhibit: Table) -> rich.table.Table:
    columns, rows = exhibit.shown()
    drawn = rich.table.Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for column in columns:
        # Figures are never wrapped or cut short; the text gives way.
        numeric = bool(column.form)
        drawn.add_column(
            Text(column.label), justify="right" if numeric else "left", no_wrap=numeric, overflow="fold"
        )
    for row in rows:
        drawn.add_row(*map(Text, row))
    return drawn


def plot(figure: Figure, width: int, height: int) -> Text:
    """Axes, ticks and legend, in `height` lines of at most `width` cells, or in the least that holds them."""
    pens = list(zip(figure.series, cycle(_PENS)))
    legend = _legend(pens, width)
    rows = max(height - len(legend) - 4, _SMALLEST[1])
    x, y = scales(figure, width // 12, max((rows - 1) // 2, 2))
    margin = max(map(len, y.ticks.values()), default=0) + 1
    columns = max(width - margin - 1, _SMALLEST[0])

    grid: Grid = {}
    for series, _ in pens:
        spreads = zip(series.x, series.y, series.spread, strict=False)
        grid |= _strokes(
            (((at, up - by), (at, up + by)) for at, up, by in spreads), x, y, columns, rows, "dim"
        )
    for series, (_, style) in reversed(pens):
        grid |= _strokes(pairwise(zip(series.x, series.y, strict=True)), x, y, columns, rows, style)
    # A lone point marks a place on a curve, so it is drawn last.
    for series, (glyph, style) in sorted(pens, key=lambda pen: len(pen[0].x) > 1)[::-1]:
        for i in _marked(series, x, columns):
            grid[_cell(1 - y.share(series.y[i]), rows), _cell(x.share(series.x[i]), columns)] = glyph, style

    labels = {_cell(1 - y.share(tick), rows): label for tick, label in y.ticks.items()}
    lines = [Text(figure.y.label)]
    for row in range(rows):
        axis = f"{labels[row]} ┤" if row in labels else "│"
        cells = (grid.get((row, column), " ") for column in range(columns))
        lines.append(Text.assemble((axis.rjust(margin + 1), "dim"), *cells))
    lines += _x_axis(figure.x.label, x, margin, columns)
    for line in lines:
        line.rstrip()
    return Text("\n", no_wrap=True, overflow="crop").join([*lines, *legend])


def _cell(share: float, cells: int) -> int:
    return round(share * (cells - 1))


def _strokes(lines: Iterable[Line], x: Scale, y: Scale, columns: int, rows: int, style: str) -> Grid:
    # In cells, with the ends of each axis in the middle of the first and the last.
    canvas = Canvas(columns, rows, xmin=-0.25, ymin=-0.4, xmax=columns - 0.25, ymax=rows - 0.4)
    for line in lines:
        start, end = ((x.share(across) * (columns - 1), y.share(up) * (rows - 1)) for across, up in line)
        canvas.line(*start, *end)
    return {
        (row, column): (character, style)
        for row, text in enumerate(canvas.plot("\n").split("\n"))
        for column, character in enumerate(text)
        if character not in _BLANK
    }


def _marked(series: Series, x: Scale, columns: int) -> list[int]:
    """The points that get a glyph: as many as leave the line between them visible."""
    gap = 2 if len(series.x) < columns / 2 else 10
    marked: list[int] = []
    for i, value in enumerate(series.x):
        if not marked or abs(x.share(value) - x.share(series.x[marked[-1]])) * columns >= gap:
            marked.append(i)
    return marked


def _x_axis(name: str, x: Scale, margin: int, columns: int) -> list[Text]:
    ticks = {_cell(x.share(tick), columns): label for tick, label in x.ticks.items()}
    rule = "".join("┬" if column in ticks else "─" for column in range(columns))
    rule = f"{' ' * margin}└{rule}"
    labels = ""
    for column, label in ticks.items():
        start = min(margin + 1 + column - len(label) // 2, len(rule) - len(label))
        if start > len(labels):
            labels = labels.ljust(start) + label
    return [Text(rule, "dim"), Text(labels, "dim"), Text(name.rjust(len(rule)))]


def _legend(pens: list[tuple[Series, tuple[str, str]]], width: int) -> list[Text]:
    lines: list[Text] = []
    for series, pen in pens:
        entry = Text.assemble(pen, f" {series.name}", " ± sd" * bool(series.spread))
        entry.truncate(width, overflow="ellipsis")
        if lines and lines[-1].cell_len + 3 + entry.cell_len <= width:
            lines[-1].append("   ").append(entry)
        else:
            lines.append(entry)
    return lines

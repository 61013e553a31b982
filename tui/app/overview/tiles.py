"""One row of the heatmap: shaded tiles where there are colours enough, and otherwise bars."""

from functools import lru_cache

from rich.style import Style
from textual.strip import Strip

from discourse_tui.tui.app.look.ink import Ink
from discourse_tui.tui.app.look.text import Part, line
from discourse_tui.tui.app.verdicts import Cell
from discourse_tui.tui.heat import BARS, score_at

_ERRORS = ("false", "missed", "broke")


@lru_cache(maxsize=512)
def row(cells: tuple[Cell, ...], cursor: int | None, width: int, tall: bool, ink: Ink) -> list[Strip]:
    """A tall row has a second line, for the cursor and for what a bar has no room to say."""
    ways = (_tile, _under) if tall else (_marked_tile,)
    return [
        line(
            *(part for x, cell in enumerate(cells) for part in draw(cell, x == cursor, width, ink))
        ).simplify()
        for draw in ways
    ]


def scale(ink: Ink) -> Strip:
    scores = (score_at((step + 0.5) / len(BARS)) for step in range(len(BARS)))
    bars = (ink.bar(Cell(score)) for score in scores)
    return line(("0 ", ink.dim), *(("━" if ink.shaded else bar, heat) for bar, heat in bars), (" 1", ink.dim))


def _tile(cell: Cell, chosen: bool, width: int, ink: Ink) -> list[Part]:
    if not ink.shaded or cell.mark == "unpaired":
        return _spaced(*ink.bar(cell), width)
    # The last character is not quite full, which leaves a joint between tiles.
    face = (_centred(ink.mark(cell.mark)[0], max(width - 1, 1)), ink.stamp(cell))
    joint = ("▊", ink.shade(cell))
    if not cell.mark:
        return [("█" * (width - 1), ink.shade(cell)), joint]
    return [face, joint][:width]


def _under(cell: Cell, chosen: bool, width: int, ink: Ink) -> list[Part]:
    mark, colour = ink.mark(cell.mark)
    if chosen and (ink.shaded or mark == " "):
        return [(_centred("▲", width), ink.accent)]
    if ink.shaded:
        return [(("▔" if cell.mark in _ERRORS else " ") * width, colour)]
    return [(_centred(mark, width), colour + ink.chosen if chosen else colour)]


def _marked_tile(cell: Cell, chosen: bool, width: int, ink: Ink) -> list[Part]:
    mark, colour = ink.mark(cell.mark)
    if chosen:
        return _spaced(mark, ink.accent + ink.chosen, width)
    if mark != " ":
        return _spaced(mark, ink.stamp(cell) if ink.shaded else colour + ink.strong, width)
    return _spaced(
        *(("▇", ink.shade(cell)) if ink.shaded and cell.mark != "unpaired" else ink.bar(cell)), width
    )


def _spaced(glyph: str, style: Style, width: int) -> list[Part]:
    filled = width - (width > 2)
    return [
        (glyph * filled if glyph in BARS else _centred(glyph, filled), style),
        (" " * (width - filled), Style.null()),
    ]


def _centred(glyph: str, width: int) -> str:
    return (" " * ((width - 1) // 2) + glyph).ljust(width)

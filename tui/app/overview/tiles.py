"""One row of the heatmap: shaded tiles where there are colours enough, and otherwise bars."""

from collections.abc import Callable
from functools import lru_cache

from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual.strip import Strip

from discourse_tui.tui.app.state.cells import Cell
from discourse_tui.tui.app.widgets.look import Look
from discourse_tui.tui.app.widgets.text import Part, line
from discourse_tui.tui.heat import BARS, score_at

_ERRORS, _FOUND = ("false", "missed", "broke"), ("right", "false", "found", "contradicts")
_CHANGES = (-1, -0.5, 0, 0.5, 1)
_AROUND_A_CAPTION = 4
_UNDERLINED = Style(underline=True)


@lru_cache(maxsize=512)
def row(cells: tuple[Cell, ...], cursor: int | None, width: int, tall: bool, look: Look) -> list[Strip]:
    """A tall row has a second line, for the cursor and for what a bar has no room to say."""
    ways: tuple[Callable[[Cell, bool, int, Look], list[Part]], ...] = (
        (_tile, _under) if tall else (_marked_tile,)
    )
    return [
        Strip(
            Segment(*part)
            for x, cell in enumerate(cells)
            for part in draw(cell, x == cursor, width, look)
            if part[0]
        ).simplify()
        for draw in ways
    ]


def key(look: Look, width: int, *, pinned: bool) -> Text:
    """What the colours mean, for the frame of a pane so wide, in the fullest words that fit."""
    if not pinned:
        ramp, ends = scale(look), (("score 0", "1"), ("0", "1"))
    else:
        changes = (Cell(0, change=change) for change in _CHANGES)
        ramp = line(*(("━", look.shade(cell)) if look.shaded else look.bar(cell) for cell in changes))
        ends = (("lower", "higher"), ("−", "+"))
    keys = [line((f"{low} ", look.dim), ramp, (f" {high}", look.dim)) for low, high in ends]
    return keys[keys[0].cell_len > width - _AROUND_A_CAPTION]


def scale(look: Look) -> Text:
    bars = (look.bar(Cell(score_at((step + 0.5) / len(BARS)))) for step in range(len(BARS)))
    return line(*(("━" if look.shaded else bar, heat) for bar, heat in bars))


def cursor_on(cell: Cell, look: Look) -> Part:
    """In a row with no line under it. It must pass neither for a hot bar nor for a fall, which is blue."""
    colour = look.text if look.shaded and cell.change is not None else look.accent
    return look.mark(cell.mark)[0] if look.shaded else "◆", colour + look.chosen


def _tile(cell: Cell, chosen: bool, width: int, look: Look) -> list[Part]:
    if not look.shaded or cell.mark == "unpaired":
        return _spaced(*look.bar(cell), width)
    # The last character is not quite full, which leaves a joint between tiles.
    face = (_centred(look.mark(cell.mark)[0], max(width - 1, 1)), look.stamp(cell))
    joint = ("▊", look.shade(cell))
    if not cell.mark:
        return [("█" * (width - 1), look.shade(cell)), joint]
    return [face, joint][:width]


def _under(cell: Cell, chosen: bool, width: int, look: Look) -> list[Part]:
    mark, colour = look.mark(cell.mark)
    if chosen and (look.shaded or mark == " " or width == 1):
        return [(_centred("▲", width), look.accent)]
    if look.shaded:
        return [(("▔" if cell.mark in _ERRORS else " ") * width, colour)]
    if chosen:
        return [(_centred(mark, width).rstrip(), colour), ("▲".ljust(width // 2), look.accent)]
    return [(_centred(mark, width), colour)]


def _marked_tile(cell: Cell, chosen: bool, width: int, look: Look) -> list[Part]:
    mark, colour = look.mark(cell.mark)
    if chosen:
        return _spaced(*cursor_on(cell, look), width)
    if mark == " ":
        face = ("▇", look.shade(cell)) if look.shaded and cell.mark != "unpaired" else look.bar(cell)
        return _spaced(*face, width)
    if look.shaded:
        return _spaced(mark, look.stamp(cell) + (_UNDERLINED if cell.mark in _ERRORS else None), width)
    # What is found is solid, or it would look colder than the bars of what is not.
    colour = look.shade(cell) if cell.mark == "found" else colour
    return _spaced(mark, colour + (look.chosen if cell.mark in _FOUND else look.strong), width)


def _spaced(glyph: str, style: Style, width: int) -> list[Part]:
    filled = width - (width > 2)
    return [
        (glyph * filled if glyph in BARS else _centred(glyph, filled), style),
        (" " * (width - filled), Style.null()),
    ]


def _centred(glyph: str, width: int) -> str:
    return (" " * ((width - 1) // 2) + glyph).ljust(width)

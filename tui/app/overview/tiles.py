"""One row of the heatmap: shaded tiles where there are colours enough, and otherwise bars."""

from functools import lru_cache

from rich.style import Style
from textual.strip import Strip

from discourse_tui.tui.app.look.ink import Ink
from discourse_tui.tui.app.look.text import Part, line
from discourse_tui.tui.app.verdicts import Cell
from discourse_tui.tui.heat import BARS, score_at

_ERRORS, _FOUND = ("false", "missed", "broke"), ("right", "false", "found")
_CHANGES = (-1, -0.5, 0, 0.5, 1)
_AROUND_A_CAPTION = 9
_UNDERLINED = Style(underline=True)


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


def key(ink: Ink, width: int, *, pinned: bool) -> Strip:
    """What the colours mean, for the frame of a pane so wide, in the fullest words that fit."""
    if not pinned:
        ramp, ends = scale(ink), (("score 0", "1"), ("0", "1"))
    else:
        changes = (Cell(0, change=change) for change in _CHANGES)
        ramp = line(*(("━", ink.shade(cell)) if ink.shaded else ink.bar(cell) for cell in changes))
        ends = (("lower", "higher"), ("−", "+"))
    keys = [line((f"{low} ", ink.dim), ramp, (f" {high}", ink.dim)) for low, high in ends]
    return keys[keys[0].cell_length > width - _AROUND_A_CAPTION]


def scale(ink: Ink) -> Strip:
    bars = (ink.bar(Cell(score_at((step + 0.5) / len(BARS)))) for step in range(len(BARS)))
    return line(*(("━" if ink.shaded else bar, heat) for bar, heat in bars))


def cursor_on(cell: Cell, ink: Ink) -> Part:
    """In a row with no line under it. It must pass neither for a hot bar nor for a fall, which is blue."""
    colour = ink.text if ink.shaded and cell.change is not None else ink.accent
    return ink.mark(cell.mark)[0] if ink.shaded else "◆", colour + ink.chosen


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
    if chosen and (ink.shaded or mark == " " or width == 1):
        return [(_centred("▲", width), ink.accent)]
    if ink.shaded:
        return [(("▔" if cell.mark in _ERRORS else " ") * width, colour)]
    if chosen:
        return [(_centred(mark, width).rstrip(), colour), ("▲".ljust(width // 2), ink.accent)]
    return [(_centred(mark, width), colour)]


def _marked_tile(cell: Cell, chosen: bool, width: int, ink: Ink) -> list[Part]:
    mark, colour = ink.mark(cell.mark)
    if chosen:
        return _spaced(*cursor_on(cell, ink), width)
    if mark == " ":
        face = ("▇", ink.shade(cell)) if ink.shaded and cell.mark != "unpaired" else ink.bar(cell)
        return _spaced(*face, width)
    if ink.shaded:
        return _spaced(mark, ink.stamp(cell) + (_UNDERLINED if cell.mark in _ERRORS else None), width)
    # What is found is solid, or it would look colder than the bars of what is not.
    colour = ink.shade(cell) if cell.mark == "found" else colour
    return _spaced(mark, colour + (ink.chosen if cell.mark in _FOUND else ink.strong), width)


def _spaced(glyph: str, style: Style, width: int) -> list[Part]:
    filled = width - (width > 2)
    return [
        (glyph * filled if glyph in BARS else _centred(glyph, filled), style),
        (" " * (width - filled), Style.null()),
    ]


def _centred(glyph: str, width: int) -> str:
    return (" " * ((width - 1) // 2) + glyph).ljust(width)

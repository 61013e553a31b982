"""The colours. Glyphs and digits carry every meaning too, so that the screen reads without them."""

from dataclasses import dataclass
from functools import cached_property
from math import sqrt

from rich.style import Style
from textual.color import Gradient
from textual.theme import Theme

from discourse_tui.tui.app.verdicts import Cell, Mark

BARS = "▁▂▃▄▅▆▇█"
MARKS: dict[Mark, tuple[str, str]] = {
    "right": ("✓", "found, and gold agrees"),
    "false": ("✗", "found, but gold says no"),
    "missed": ("○", "gold says yes, but not found"),
    "found": ("●", "found; no gold to judge it by"),
    "gold": ("◦", "gold says yes; not scored yet"),
    "unpaired": ("·", "not one of the hypothesis's candidates"),
    "fixed": ("✓", "wrong when pinned, right now"),
    "broke": ("✗", "right when pinned, wrong now"),
    "gained": ("+", "found now, but not when pinned"),
    "lost": ("−", "found when pinned, but not now"),
}
_SHADES = 24


@dataclass(frozen=True, eq=False)
class Ink:
    text: Style
    dim: Style
    faint: Style
    accent: Style
    good: Style
    bad: Style
    warn: Style
    added: Style
    """Words that the author did not write."""
    lit: Style
    cursor: Style
    chains: tuple[Style, ...]
    ramp: tuple[Style, ...]
    """From cold to hot."""
    tiles: tuple[Style, ...]
    """The same, as the ground under a map's bars."""
    strong = Style(bold=True)
    chosen = Style(reverse=True)

    @cached_property
    def key(self) -> Style:
        return self.accent + self.strong

    @cached_property
    def row(self) -> Style:
        """For a selected row that has no bar beside it."""
        return self.cursor if self.cursor.bgcolor else self.chosen

    def chain(self, number: int | None) -> Style:
        return self.chains[(number - 1) % len(self.chains)] if number else self.text

    def heat(self, score: float) -> Style:
        return self.ramp[level(score, len(self.ramp))]

    def tile(self, score: float) -> Style:
        return self.tiles[level(score, len(self.tiles))]

    def sign(self, change: float) -> Style:
        return self.dim if abs(change) < 0.05 else self.good if change > 0 else self.bad

    def bar(self, cell: Cell) -> tuple[str, Style]:
        """The score as a bar, or its change from the pinned score as an arrow."""
        if cell.score is None:
            return "·" if cell.mark == "unpaired" else BARS[0], self.faint
        if cell.change is None:
            return BARS[level(cell.score, len(BARS))], self.heat(cell.score)
        if abs(cell.change) < 0.03:
            return "·", self.faint
        arrows = "▴▲" if cell.change > 0 else "▾▼"
        return arrows[abs(cell.change) >= 0.2], self.warn if cell.change > 0 else self.accent

    def mark(self, mark: Mark | None) -> tuple[str, Style]:
        if mark is None or mark == "unpaired":
            return " ", self.text
        styles = {"right": self.good, "fixed": self.good, "false": self.bad, "broke": self.bad}
        return MARKS[mark][0], (styles | {"missed": self.warn, "gold": self.dim}).get(mark, self.accent)


def level(score: float, levels: int) -> int:
    """On a square-root scale, since nearly all scores are small."""
    return min(int(sqrt(max(score, 0)) * levels), levels - 1)


def _styles(*definitions: str) -> tuple[Style, ...]:
    return tuple(map(Style.parse, definitions))


def _ramps(ground: str, *stops: str) -> tuple[tuple[Style, ...], tuple[Style, ...]]:
    gradient = Gradient.from_colors(*stops)
    colours = [gradient.get_color(step / (_SHADES - 1)) for step in range(_SHADES)]
    tints = (Gradient.from_colors(ground, colour).get_color(0.16) for colour in colours)
    return _styles(*(colour.hex6 for colour in colours)), _styles(*(f"on {tint.hex6}" for tint in tints))


# fmt: off
DARK = Ink(
    *_styles("#d5d9e2", "#8a92a6", "#414859", "#82b4ff", "#7fd6a0", "#ff7b86", "#f2c46d", "italic #6fd3cf",
             "bold italic #f2c46d", "on #252b3a"),
    _styles("#9db8f5", "#d7a6e8", "#a9cf8e", "#e8ae8a", "#86c6e0", "#e9a0b8"),
    *_ramps("#171a22", "#39415a", "#5a53a0", "#a4569f", "#e8696f", "#fb9d59", "#ffd873"),
)
LIGHT = Ink(
    *_styles("#262a33", "#666d7c", "#c2c4c9", "#1f5fc4", "#17794a", "#c62f3e", "#9a6200", "italic #08797b",
             "bold italic #b3500a", "on #e6ebf5"),
    _styles("#3559b8", "#8c3fa8", "#4a7420", "#a5501c", "#136f96", "#b0386a"),
    *_ramps("#fbfaf7", "#cfd0d6", "#e9c67e", "#f2a04c", "#e5683f", "#c2334d", "#7f1d5a"),
)
SIXTEEN = Ink(
    *_styles("none", "dim", "dim", "cyan", "green", "red", "yellow", "italic cyan", "bold italic yellow",
             "bold"),
    _styles("bright_blue", "magenta", "green", "yellow"),
    _styles("dim", "bright_blue", "magenta", "red", "yellow"),
    _styles("none"),
)
PLAIN = Ink(
    *_styles("none", "dim", "dim", "bold", "none", "bold", "bold", "italic", "bold italic underline", "bold"),
    _styles("none"),
    _styles("dim", "none", "none"),
    _styles("none"),
)
# fmt: on


def _theme(name: str, ink: Ink, ground: str, surface: str, panel: str) -> Theme:
    text, accent, good, bad, warn = (
        style.color.name if style.color else ""
        for style in (ink.text, ink.accent, ink.good, ink.bad, ink.warn)
    )
    return Theme(name, accent, accent, warn, bad, good, warn, text, ground, surface, panel, dark=ink is DARK)


THEMES = (
    _theme("dark", DARK, "#171a22", "#1d212c", "#252b3a"),
    _theme("light", LIGHT, "#fbfaf7", "#f2f1ed", "#e6ebf5"),
)

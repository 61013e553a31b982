"""The colours. Glyphs and digits carry every meaning too, so that the screen reads without them."""

from dataclasses import dataclass, replace
from functools import cache, cached_property

from rich.style import Style
from textual.color import Color, Gradient
from textual.theme import BUILTIN_THEMES, Theme

from discourse_tui.engine.core.topic import Verdict
from discourse_tui.tui.app.state.cells import Cell, Mark
from discourse_tui.tui.heat import BARS, bar, level

MARKS: dict[Mark, str] = {"right": "✓", "false": "✗", "missed": "○", "found": "●", "gold": "◦"}
MARKS |= {
    "fixed": "✓",
    "broke": "✗",
    "gained": "+",
    "lost": "−",
    "contradicts": "≠",
    "overlooked": "◇",
    "cited": "◐",
}
_SHADES = 24
_style = Style.parse


@dataclass(frozen=True, eq=False)
class Look:
    text: Style
    dim: Style
    faint: Style
    accent: Style
    good: Style
    bad: Style
    warn: Style
    contra: Style
    """For contradictions, and nothing else."""
    added: Style
    """Words that the author did not write."""
    lit: Style
    cursor: Style
    chains: tuple[Style, ...]
    ramp: tuple[Style, ...]
    """From cold to hot."""
    rises: tuple[Style, ...] = ()
    falls: tuple[Style, ...] = ()
    """From no change to the largest. Empty where there are too few colours to shade with."""
    strong = Style(bold=True)
    chosen = Style(reverse=True)

    @cached_property
    def key(self) -> Style:
        return self.accent + self.strong

    def chain(self, number: int | None) -> Style:
        return self.chains[(number - 1) % len(self.chains)] if number else self.text

    def heat(self, score: float) -> Style:
        return self.ramp[level(score, len(self.ramp))]

    @property
    def shaded(self) -> bool:
        return bool(self.rises)

    def shade(self, cell: Cell) -> Style:
        if cell.contradiction is not None:
            return self.contra
        if cell.mark == "cited":
            return self.good
        if cell.change is None:
            return self.heat(cell.score or 0)
        return (self.rises if cell.change > 0 else self.falls)[round(abs(cell.change) * (_SHADES - 1))]

    def stamp(self, cell: Cell) -> Style:
        """For a mark that is written on the cell's shade."""
        return _stamp(self.shade(cell))

    def sign(self, change: float) -> Style:
        return self.dim if abs(change) < 0.05 else self.good if change > 0 else self.bad

    def bar(self, cell: Cell) -> tuple[str, Style]:
        """The score as a bar, or its change from the pinned score as an arrow."""
        if cell.score is None:
            return "·" if cell.mark == "unpaired" else BARS[0], self.faint
        if cell.contradiction is not None:
            return BARS[-1], self.contra
        if cell.change is None:
            return bar(cell.score), self.heat(cell.score)
        if abs(cell.change) < 0.03:
            return "·", self.faint
        arrows = "▴▲" if cell.change > 0 else "▾▼"
        return arrows[abs(cell.change) >= 0.2], self.warn if cell.change > 0 else self.accent

    def verdict(self, verdict: Verdict) -> tuple[str, Style]:
        signs = {
            "supported": ("●", self.good),
            "contradicted": ("≠", self.contra),
            "disputed": ("±", self.contra),
        }
        glyph, style = signs.get(verdict, ("?", self.warn))
        return f"{glyph} {verdict}", style

    def mark(self, mark: Mark | None) -> tuple[str, Style]:
        if mark is None or mark == "unpaired":
            return " ", self.text
        styles = {"right": self.good, "fixed": self.good, "false": self.bad, "broke": self.bad}
        styles |= {"contradicts": self.contra, "overlooked": self.contra, "cited": self.good}
        return MARKS[mark], (styles | {"missed": self.warn, "gold": self.dim}).get(mark, self.accent)


def _styles(*definitions: str) -> tuple[Style, ...]:
    return tuple(map(_style, definitions))


def _ramp(*stops: str) -> tuple[Style, ...]:
    shades = Gradient.from_colors(*stops, quality=_SHADES).colors
    return tuple(Style.from_color(shade.rich_color) for shade in shades)


@cache
def _stamp(shade: Style) -> Style:
    bright = Color.from_rich_color(shade.color).brightness > 0.5
    return Style(color="#14161c" if bright else "#ffffff", bgcolor=shade.color, bold=True)


DARK = Look(
    text=_style("#d5d9e2"),
    dim=_style("#8a92a6"),
    faint=_style("#464e61"),
    accent=_style("#82b4ff"),
    good=_style("#7fd6a0"),
    bad=_style("#ff7b86"),
    warn=_style("#f2c46d"),
    contra=_style("#ff79e1"),
    added=_style("italic #6fd3cf"),
    lit=_style("bold italic #f2c46d"),
    cursor=_style("on #252b3a"),
    chains=_styles("#9db8f5", "#d7a6e8", "#a9cf8e", "#e8ae8a", "#86c6e0", "#e9a0b8"),
    ramp=_ramp("#2c3347", "#474784", "#8a4c9a", "#dc6472", "#fb9d59", "#ffdc7a"),
    rises=_ramp("#2c3347", "#c4964e", "#ffc95c"),
    falls=_ramp("#2c3347", "#4f7ecb", "#82b4ff"),
)
LIGHT = Look(
    text=_style("#262a33"),
    dim=_style("#666d7c"),
    faint=_style("#b9bcc3"),
    accent=_style("#1f5fc4"),
    good=_style("#17794a"),
    bad=_style("#c62f3e"),
    warn=_style("#9a6200"),
    contra=_style("#7a2ee6"),
    added=_style("italic #08797b"),
    lit=_style("bold italic #b3500a"),
    cursor=_style("on #e6ebf5"),
    chains=_styles("#3559b8", "#8c3fa8", "#4a7420", "#a5501c", "#136f96", "#b0386a"),
    ramp=_ramp("#e3e2de", "#f3d9a0", "#f5ad5a", "#e8703f", "#c2334d", "#7f1d5a"),
    rises=_ramp("#e3e2de", "#e9a63c", "#a86400"),
    falls=_ramp("#e3e2de", "#6f9fe6", "#1f5fc4"),
)
PLAIN = Look(
    text=_style("none"),
    dim=_style("dim"),
    faint=_style("dim"),
    accent=_style("bold"),
    good=_style("none"),
    bad=_style("bold"),
    warn=_style("bold"),
    contra=_style("bold"),
    added=_style("italic"),
    lit=_style("bold italic underline"),
    cursor=_style("bold"),
    chains=_styles("none"),
    ramp=_styles("dim", "none", "none"),
)
SIXTEEN = replace(
    PLAIN,
    accent=_style("cyan"),
    good=_style("green"),
    bad=_style("red"),
    warn=_style("yellow"),
    contra=_style("bold bright_magenta"),
    added=_style("italic cyan"),
    lit=_style("bold italic yellow"),
    chains=_styles("bright_blue", "magenta", "green", "yellow"),
    ramp=_styles("dim", "bright_blue", "magenta", "red", "yellow"),
)


def _theme(name: str, look: Look, ground: str, surface: str, panel: str) -> Theme:
    text, accent, good, bad, warn, dim, faint = (
        style.color.name if style.color else ""
        for style in (look.text, look.accent, look.good, look.bad, look.warn, look.dim, look.faint)
    )
    variables = dict.fromkeys(("footer-key-foreground", "scrollbar-active"), accent)
    variables |= dict.fromkeys(("footer-description-foreground", "scrollbar-hover"), dim)
    variables |= dict.fromkeys(("footer-background", "scrollbar-background"), ground)
    variables |= {"border-blurred": faint, "scrollbar": faint}
    colours = accent, accent, warn, bad, good, warn, text, ground, surface, panel
    return Theme(name, *colours, dark=look is DARK, variables=variables)


_ANSI = BUILTIN_THEMES["ansi-dark"]
THEMES = (
    replace(_ANSI, name="plain", variables=_ANSI.variables | {"border-blurred": "ansi_bright_black"}),
    _theme("dark", DARK, "#171a22", "#1d212c", "#252b3a"),
    _theme("light", LIGHT, "#fbfaf7", "#f2f1ed", "#e6ebf5"),
)

"""Widgets that draw the state as lines, and repaint only the lines that differ."""

from __future__ import annotations

from functools import lru_cache
from itertools import zip_longest
from typing import TYPE_CHECKING, ClassVar, NamedTuple, cast

from rich.style import Style
from textual import events
from textual.geometry import Region, Size
from textual.strip import Strip
from textual.widget import Widget

from discourse_tui.tui.app.look.identity import Same
from discourse_tui.tui.app.look.ink import Ink
from discourse_tui.tui.app.look.text import BLANK, Part, fit, line, link
from discourse_tui.tui.app.state import State

if TYPE_CHECKING:
    from discourse_tui.tui.app.app import DiscourseApp

_WHEEL_LINES = 2


class View(Widget):
    """Once mounted, on any screen, it is drawn again after every change of state."""

    ALLOW_SELECT = False

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.lines: list[Strip] = []
        self._drawn_from: tuple[Size, Ink, object] | None = None
        self._ground = Style.null()

    @property
    def host(self) -> DiscourseApp:
        return cast("DiscourseApp", self.app)

    @property
    def state(self) -> State:
        return self.host.state

    @property
    def ink(self) -> Ink:
        return self.host.ink

    def draw(self, width: int, height: int) -> list[Strip]:
        raise NotImplementedError

    def basis(self) -> object:
        """All that the view is drawn from, where it pays to say so. With None, it is always drawn."""
        return None

    def stepper(self, action: str, number: int, total: int) -> Strip:
        """The place in a series, between arrows that run `action` down and up."""
        back, on = (self.ink.key + link("action", f"{action} {way}") for way in ("down", "up"))
        return line(("‹ ", back), (f"{number + 1} of {total}", self.ink.dim), (" ›", on))

    def sync(self) -> None:
        if not self.display:
            if self.lines:  # Or it would come back with what it showed last.
                self.lines, self._drawn_from = [], None
                self.refresh()
            return
        before = self.lines
        self._lay_out()
        pairs = enumerate(zip_longest(before, self.lines))
        if differing := [y for y, (old, new) in pairs if old is not new and old != new]:
            self.refresh(*(Region(0, y, self.size.width, 1) for y in differing))

    def render_lines(self, crop: Region) -> list[Strip]:
        # Waiting for the message about a new size would paint one frame with the old lines.
        if self._drawn_from is None or self._drawn_from[0] != self.size:
            self._lay_out()
        self._ground = self.rich_style
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        strip = self.lines[y] if y < len(self.lines) else fit(BLANK, self.size.width)
        return strip.apply_style(self._ground)

    def _lay_out(self) -> None:
        width, height = size = self.size
        if width and height:
            basis = self.basis()
            if basis is None or (size, self.ink, basis) != self._drawn_from:
                self._drawn_from = size, self.ink, basis
                self.lines = [fit(strip, width) for strip in self.draw(width, height)[:height]]

    def on_mount(self) -> None:
        self.host.views.append(self)

    def on_unmount(self) -> None:
        self.host.views.remove(self)

    def on_click(self, event: events.Click) -> None:
        self.state.notice = None
        for kind, value in event.style.meta.items():
            self.host.follow_link(kind, value)


class Captions(NamedTuple):
    """What is written into a frame's edges."""

    title: Strip
    top_right: Strip = BLANK
    bottom_right: Strip = BLANK


class Pane(View):
    """A view in a frame, whose body scrolls when it is too long."""

    MODE: ClassVar[str | None] = None
    """The mode in which it has the keys."""

    def __init__(self, *, id: str | None = None) -> None:
        super().__init__(id=id)
        self.top = 0
        self._subject: object = None
        self.overflow = (False, False)
        """Whether there is more above, and below."""

    @property
    def has_keys(self) -> bool:
        return self.state.mode == self.MODE

    def body(self, width: int, height: int) -> list[Strip]:
        raise NotImplementedError

    def captions(self) -> Captions:
        raise NotImplementedError

    def subject(self) -> object:
        """What it is about. When that changes, it goes back to its top."""
        return None

    def option(self, strip: Strip, width: int, *, chosen: bool) -> Strip:
        """A row of a list, with a bar beside it when it is the selected one."""
        row = fit(line(("▌" if chosen else " ", self.ink.accent), strip), width)
        return row.apply_style(self.ink.cursor) if chosen else row

    def window(self, length: int, height: int, keep: range | None = None) -> range:
        """The lines on show out of `length`, scrolled as little as it takes to include `keep`."""
        if keep:
            self.top = min(max(self.top, keep.stop - height), keep.start)
        self.top = max(min(self.top, length - height), 0)
        self.overflow = (self.top > 0, self.top + height < length)
        return range(self.top, min(self.top + height, length))

    def scrolled(self, lines: list[Strip], height: int, keep: range | None = None) -> list[Strip]:
        return [lines[y] for y in self.window(len(lines), height, keep)]

    def roll(self, lines: int) -> None:
        self.top += lines
        self.sync()

    def draw(self, width: int, height: int) -> list[Strip]:
        inner, rows = max(width - 4, 1), max(height - 2, 0)
        self.overflow = (False, False)
        if self.subject() != self._subject:
            self._subject, self.top = self.subject(), 0
        body = self.body(inner, rows)[:rows]
        captions = self.captions()
        edge = self.ink.accent if self.has_keys else self.ink.faint

        def rule(corners: str, left: Strip, right: Strip) -> Strip:
            if right.cell_length + min(left.cell_length, 16) + 5 > inner:
                right = BLANK
            left = fit(left, min(left.cell_length, inner - right.cell_length - (5 if right else 2)))
            left, right = (line(" ", strip, " ") if strip.cell_length else BLANK for strip in (left, right))
            between = "─" * (inner - left.cell_length - right.cell_length)
            return line((f"{corners[0]}─", edge), left, (between, edge), right, (f"─{corners[1]}", edge))

        sides = [("│", edge)] * rows
        for y, arrow, more in zip((0, -1), "▴▾", self.overflow, strict=True):
            if more and sides:
                sides[y] = (arrow, self.ink.dim)
        return [
            rule("╭╮", captions.title, captions.top_right),
            *(
                _framed(Same(strip), inner, edge, side)
                for strip, side in zip_longest(body, sides, fillvalue=BLANK)
            ),
            rule("╰╯", BLANK, captions.bottom_right),
        ]

    def on_mouse_scroll_down(self) -> None:
        self.roll(_WHEEL_LINES)

    def on_mouse_scroll_up(self) -> None:
        self.roll(-_WHEEL_LINES)


@lru_cache(maxsize=512)
def _framed(strip: Same[Strip], width: int, edge: Style, right: Part) -> Strip:
    body = strip.value if strip.value.cell_length <= width else fit(strip.value, width)
    return line(("│ ", edge), body, " " * (width + 1 - body.cell_length), right)

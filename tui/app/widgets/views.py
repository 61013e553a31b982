"""The kinds of view: text that can be selected, lines drawn one by one, and tables."""

from collections.abc import Callable, Iterable, Sequence
from itertools import zip_longest
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.binding import Binding
from textual.containers import VerticalScroll
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widgets import DataTable

from discourse_tui.tui.app.widgets.host import View
from discourse_tui.tui.app.widgets.keys import both_ways


class Readout(View):
    """Text that is laid out for the widget's width."""

    lines: Sequence[Text] = ()
    _rendered: Sequence[Text] | None = None
    _width = 0

    def draw(self, width: int) -> list[Text]:
        raise NotImplementedError

    def sync(self) -> None:
        (width, height), self._width = self.size, 0
        changed = not width or self._at(width) != self._rendered
        resized = self.styles.is_auto_height and (not width or len(self.lines) != height)
        if resized and width:  # A change of style, since a second request for a layout may be lost.
            self.styles.min_height = len(self.lines)
        if changed or resized:
            self.refresh(layout=resized)

    def render(self) -> Text:
        self._rendered = self._at(self.size.width)
        return Text("\n").join(self._rendered)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._at(width))

    def _at(self, width: int) -> Sequence[Text]:
        if width != self._width:
            self._width, self.lines = width, self.draw(width)
        return self.lines


class Drawn(Readout):
    """A readout that a function draws."""

    def __init__(self, draw: Callable[[int], list[Text]], classes: str = "") -> None:
        super().__init__(classes=classes)
        self._draw = draw

    def draw(self, width: int) -> list[Text]:
        return self._draw(width)


class Canvas(View):
    """Drawn with Textual's line API. Only the lines that differ are painted again."""

    ALLOW_SELECT = False
    lines: Sequence[Strip] = ()
    top = 0
    _drawn_at: Size | None = None

    def draw(self, width: int, height: int) -> list[Strip]:
        raise NotImplementedError

    def window(self, length: int, height: int, keep: range) -> range:
        """The lines on show out of `length`, scrolled as little as it takes to include `keep`."""
        self.top = max(min(max(self.top, keep.stop - height), keep.start, length - height), 0)
        return range(self.top, min(self.top + height, length))

    def sync(self) -> None:
        before = self.lines
        self._lay_out()
        pairs = enumerate(zip_longest(before, self.lines))
        if differing := [y for y, (old, new) in pairs if old is not new and old != new]:
            self.refresh(*(Region(0, y, self.size.width, 1) for y in differing))

    def render_lines(self, crop: Region) -> list[Strip]:
        # Waiting for the message about a new size would paint one frame with the old lines.
        if self._drawn_at != self.size:
            self._lay_out()
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        style = self.rich_style
        strip = self.lines[y].apply_style(style) if y < len(self.lines) else Strip([], 0)
        return strip.adjust_cell_length(self.size.width, style)

    def _lay_out(self) -> None:
        width, height = self._drawn_at = self.size
        self.lines = self.draw(width, height) if width and height else []


class Table(DataTable[Text], can_focus=False):
    """Its cursor only shows the selection, which its page moves."""

    class Clicked(Message):
        def __init__(self, row: int) -> None:
            super().__init__()
            self.row = row

    def __init__(self, *, show_header: bool = True, classes: str = "") -> None:
        super().__init__(
            show_header=show_header,
            cursor_type="row",
            cursor_foreground_priority="renderable",
            classes=classes,
        )
        self._shown: object = None

    def fill(self, columns: Sequence[tuple[Text, int]], rows: Iterable[Sequence[Text]], key: object) -> None:
        """Each column is a heading and a width. `rows` is read only if `key` or the columns have changed."""
        if (columns, key) != self._shown:
            self._shown = columns, key
            self.clear(columns=True)
            for heading, width in columns:
                self.add_column(heading, width=width)
            for row in rows:
                self.add_row(*row, height=1 + max(cell.plain.count("\n") for cell in row))

    def point(self, row: int | None) -> None:
        self.show_cursor = row is not None
        if row is not None and row != self.cursor_row:
            self.move_cursor(row=row)

    def on_click(self, event: events.Click) -> None:
        event.prevent_default()
        if (row := event.style.meta.get("row", -1)) >= 0:
            self.post_message(self.Clicked(row))


class Scroller(VerticalScroll):
    """The footer offers more only while there is more."""

    BINDINGS: ClassVar = [
        Binding("pagedown", "more", "more"),
        *both_ways("pageup|pagedown", "turn", "Scroll by a page"),
        *both_ways("up|down", "roll", "Scroll"),
    ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "more" or self.scroll_y < self.max_scroll_y

    def action_more(self) -> None:
        self.action_turn(1)

    def action_turn(self, step: int) -> None:
        self.action_roll(step * max(self.size.height - 1, 1))

    def action_roll(self, lines: int) -> None:
        self.scroll_relative(y=lines, animate=False, immediate=True)

    def on_mount(self) -> None:
        for name in ("virtual_size", "scroll_y"):
            self.watch(self, name, self.refresh_bindings, init=False)

    def on_resize(self) -> None:
        self.refresh_bindings()

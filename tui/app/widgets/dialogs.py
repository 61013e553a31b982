"""Dialogs at the foot of the screen: for text, for a yes or no, and for one of a list."""

from collections.abc import Callable, Iterable, Sequence
from inspect import isawaitable
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.screen import ModalScreen
from textual.widget import Widget
from textual.widgets import Input, OptionList, Static, TextArea

from discourse_tui.engine.core.exceptions import DiscourseError
from discourse_tui.tui.app.widgets.host import View
from discourse_tui.tui.app.widgets.keys import both_ways
from discourse_tui.tui.app.widgets.text import joined, line


class Dialog(ModalScreen[None], View):
    BINDINGS: ClassVar = [Binding("escape", "close", priority=True)]

    def __init__(self, title: str, hint: str, keys: dict[str, str], field: Widget | None = None) -> None:
        super().__init__()
        self._title, self._keys, self._field = title, keys | {"esc": "cancel"}, field
        self.remark = Static(Content(hint), id="remark")

    def compose(self) -> ComposeResult:
        hints = (line((key, self.look.key), (f" {word}", self.look.dim)) for key, word in self._keys.items())
        with Vertical(id="dialog") as frame:
            frame.border_title = Content(self._title)
            frame.border_subtitle = Content.from_rich_text(joined(hints, "  "))
            yield from filter(None, (self._field, self.remark))

    def on_mount(self) -> None:
        self.set_focus(self._field)

    def on_paste(self, event: events.Paste) -> None:
        event.stop()  # The app would take it for a new document.

    def action_close(self) -> None:
        self.dismiss()

    async def attempt(self, act: Callable[[], object]) -> None:
        """Closes, and opens any dialog that `act` returns. It stays to show a `DiscourseError`."""
        try:
            outcome = act()
        except DiscourseError as error:
            self.remark.update(Content.from_rich_text(line((f"! {error}", self.look.warn))))
            return self.state.changed()
        self.dismiss()
        outcome = self.app.push_screen(outcome) if isinstance(outcome, Dialog) else outcome
        if isawaitable(outcome):
            await outcome
        return self.state.changed()


class Prompt(Dialog):
    """Asks for one line."""

    BINDINGS: ClassVar = [
        Binding("enter", "accept", priority=True),
        *both_ways("shift+tab|tab", "suggest", ""),
    ]

    def __init__(
        self,
        title: str,
        accept: Callable[[str], object],
        hint: Callable[[str], str],
        text: str = "",
        *,
        verb: str = "save",
        suggestions: Sequence[str] = (),
    ) -> None:
        """`hint` is called whenever the text changes."""
        self.input = Input(text, select_on_focus=False, compact=True)
        keys = {"tab": "next choice"} if suggestions else {}
        super().__init__(title, hint(text), keys | {"enter": verb}, self.input)
        self._accept, self._hint, self._suggestions, self._hinted = accept, hint, suggestions, text

    def on_input_changed(self) -> None:
        if self.input.value != self._hinted:
            self._hinted = self.input.value
            self.remark.update(Content(self._hint(self._hinted)))

    def action_suggest(self, step: int) -> None:
        if offered := self._suggestions:
            here = offered.index(self.input.value) if self.input.value in offered else -(step > 0)
            self.input.value = offered[(here + step) % len(offered)]
            self.input.action_end()

    async def action_accept(self) -> None:
        self._hinted = self.input.value
        await self.attempt(lambda: self._accept(self.input.value))


class Editor(Dialog):
    """Asks for prose, which wraps and may be pasted with its line breaks."""

    BINDINGS: ClassVar = [Binding("enter", "accept", priority=True)]

    def __init__(
        self, title: str, accept: Callable[[str], object], hint: str, text: str = "", *, verb: str = "save"
    ) -> None:
        self.area = TextArea(text, compact=True, highlight_cursor_line=False)
        super().__init__(title, hint, {"enter": verb}, self.area)
        self._accept = accept
        self.add_class("-typing")

    def on_mount(self) -> None:
        self.area.move_cursor(self.area.document.end)

    async def action_accept(self) -> None:
        await self.attempt(lambda: self._accept(self.area.text))


class Confirm(Dialog):
    BINDINGS: ClassVar = [Binding("y", "accept"), Binding("n,enter", "close")]

    def __init__(self, title: str, risk: str, verb: str, act: Callable[[], object]) -> None:
        super().__init__(title, risk, {"y": verb})
        self._act = act

    async def action_accept(self) -> None:
        await self.attempt(self._act)


class Choice(Dialog):
    BINDINGS: ClassVar = [Binding("enter", "accept", priority=True), *both_ways("k|j", "move", "")]

    def __init__(
        self,
        title: str,
        options: Iterable[Text],
        choose: Callable[[int], object],
        hint: str = "",
        start: int = 0,
    ) -> None:
        self.options = OptionList(*options, compact=True)
        super().__init__(title, hint, {"↑↓": "move", "enter": "choose"}, self.options)
        self._choose, self._start, self.remark.display = choose, start, bool(hint)

    def on_mount(self) -> None:
        self.options.highlighted = self._start
        self.call_after_refresh(self.options.scroll_to_highlight)

    def action_move(self, step: int) -> None:
        self.options.highlighted = (self.options.highlighted or 0) + step

    async def action_accept(self) -> None:
        self.remark.display = True
        await self.attempt(lambda: self._choose(self.options.highlighted or 0))

    def on_option_list_option_selected(self) -> None:
        self.app.call_later(self.action_accept)

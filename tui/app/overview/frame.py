"""What every full screen has: the header above, and the footer or a notice below."""

from collections.abc import Iterable
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer

from discourse_tui.tui.app.overview.header import Header
from discourse_tui.tui.app.widgets.host import View
from discourse_tui.tui.app.widgets.text import wrap
from discourse_tui.tui.app.widgets.views import Readout


class Notice(Readout):
    """Lies over the footer until the next key."""

    def draw(self, width: int) -> list[Text]:
        notice = self.state.notice
        return (
            wrap([(notice.text, self.look.warn if notice.warning else self.look.accent)], width)
            if notice
            else []
        )


class FramedScreen(Screen[None], View):
    AUTO_FOCUS: ClassVar = ""
    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (104, "-medium"), (150, "-wide")]  # noqa: RUF012
    VERTICAL_BREAKPOINTS = [(0, "-short"), (32, "-tall"), (40, "-towering")]  # noqa: RUF012
    shows_pair = True
    """Whether the selected pair is in sight, so that keys may change it."""

    def body(self) -> Iterable[Widget]:
        raise NotImplementedError

    def adapt(self) -> None:
        """Shows and focuses what the state calls for. It runs at once, so that the next key finds it done."""

    def compose(self) -> ComposeResult:
        yield Header()
        yield from self.body()
        yield Footer(compact=True, show_command_palette=False)
        yield Notice()

    def on_mount(self) -> None:
        self.state.watchers.append(self.adapt)
        self.adapt()

    def on_unmount(self) -> None:
        self.state.watchers.remove(self.adapt)

    def on_screen_resume(self) -> None:
        self.state.changed()

    def keep_focus_on(self, widget: Widget) -> None:
        if self.focused is not widget:
            self.set_focus(widget, scroll_visible=False)

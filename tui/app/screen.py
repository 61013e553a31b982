"""The main screen: its views, where they go, and its keys."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from textual import events
from textual.app import ComposeResult
from textual.geometry import Region
from textual.screen import Screen

from discourse_tui.tui.app.layout import regions
from discourse_tui.tui.app.look.view import Pane, View
from discourse_tui.tui.app.overview.header import Header
from discourse_tui.tui.app.overview.hypotheses import HypothesisLine
from discourse_tui.tui.app.reader.pane import Reader
from discourse_tui.tui.app.workbench.prompt import pane as prompt

if TYPE_CHECKING:
    from discourse_tui.tui.app.app import DiscourseApp


class MainScreen(Screen[None]):
    DEFAULT_CSS = """
    MainScreen { overflow: hidden; }
    MainScreen > View { position: absolute; }
    """

    def __init__(self) -> None:
        super().__init__(id="main")
        self._placed: dict[str, Region] = {}

    @property
    def host(self) -> DiscourseApp:
        return cast("DiscourseApp", self.app)

    def compose(self) -> ComposeResult:
        """The first frame is the text. The rest has little to show before there are scores."""
        yield Header(id="header")
        yield HypothesisLine(id="hypothesis")
        yield Reader(id="reader")

    async def furnish(self, views: list[View]) -> None:
        for view in views:
            view.display = False
        await self.mount_all(views)
        self._placed = {}
        self.place_views()

    def on_mount(self) -> None:
        self.place_views()

    def on_resize(self) -> None:
        self.place_views()

    def roll(self, id: str, lines: int) -> None:
        for pane in self.query_children(f"#{id}").results(Pane):
            pane.roll(lines)

    def place_views(self) -> None:
        """A view that the layout gives no region is hidden."""
        state, size = self.host.state, self.app.size
        wanted = regions(state, size)
        if wanted == self._placed:
            return
        self._placed = wanted
        for view in self.query_children("View"):
            view.display = view.id in wanted
            if region := wanted.get(view.id or ""):
                view.styles.offset = region.offset
                view.styles.width, view.styles.height = region.size

    def on_paste(self, event: events.Paste) -> None:
        if asked := self.host.state.bench.prompt:
            prompt.take(self.host.state, asked, event)

    def on_key(self, event: events.Key) -> None:
        state = self.host.state
        if not self.is_active:  # Typed for the palette before it had the focus, and not meant as commands.
            return
        if state.bench.prompt:
            prompt.take(state, state.bench.prompt, event)
            return
        key = event.character if event.is_printable and event.key != "space" else event.key
        if action := self.host.actions.for_key(key or "", state.mode):
            event.stop()
            event.prevent_default()
            state.notice = None
            action.run(self.host)
            state.changed()

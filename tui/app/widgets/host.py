"""What every feature may ask of the app, and how the state reaches the widgets."""

import asyncio
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, cast

from rich.text import Text
from textual import events
from textual.app import App
from textual.content import Content
from textual.message import Message
from textual.screen import Screen
from textual.widget import Widget

from discourse_tui.tui.app.state.planner import Planner
from discourse_tui.tui.app.state.state import State
from discourse_tui.tui.app.widgets import look
from discourse_tui.tui.app.widgets.text import BLANK
from discourse_tui.tui.app.worker.jobs import Job

_LONGEST_WAIT_SECONDS = 1


class Changed(Message):
    """The state has changed, or the worker has news. Any number of these are drawn once."""


class Host(App[None]):
    def __init__(self, planner: Planner) -> None:
        # Left to the theme, this comes too late, and a screen saved without colour is black on black.
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)
        self.planner, self.state = planner, planner.state
        self.stale = False
        """Whether a change is waiting to be drawn."""
        self.animation_level = "none"
        for theme in look.THEMES:
            self.register_theme(theme)
        if self.no_color or self.console.color_system in ("standard", "windows"):
            self.theme = "plain"
        else:  # Assigning it would parse every style sheet a second time.
            self.set_reactive(App.theme, "dark")
            self.stylesheet.set_variables(self.get_css_variables())

    @property
    def look(self) -> look.Look:
        if self.theme == "plain":
            return look.PLAIN if self.no_color else look.SIXTEEN
        return look.DARK if self.current_theme.dark else look.LIGHT

    @property
    def base_screen(self) -> Screen[Any]:
        """The one under any dialog."""
        return [screen for screen in self.screen_stack if not screen.is_modal][-1]

    def go_home(self) -> None:
        while len(self.screen_stack) > 1:
            self.pop_screen()

    def wake(self) -> None:
        """From any thread."""
        if not self.stale:
            self.stale = True
            self.post_message(Changed())

    def on_changed(self) -> None:
        self.stale = False
        if self.screen_stack:
            wanted = (job for view in _views(self.base_screen) for job in view.jobs())
            self.planner.advance(wanted, typing=self.screen.has_class("-typing"))
            for view in _views(self.base_screen):
                view.follow()

    async def on_event(self, event: events.Event) -> None:
        """Runs a key's binding before the next key is read.

        Textual would queue it, so text typed ahead would run as commands or reach a dialog out of order.
        """
        if isinstance(event, events.Key) and not event.is_forwarded:
            self.state.notice = None
            self.wake()
            if bound := self.screen.active_bindings.get(event.key):
                await self._let_the_field_catch_up()
                if await self.run_action(bound.binding.action, bound.node):
                    return
        await super().on_event(event)

    async def _let_the_field_catch_up(self) -> None:
        done = asyncio.Event()
        if self.screen.is_modal and self.focused and self.focused.call_later(done.set):
            with suppress(TimeoutError):
                await asyncio.wait_for(done.wait(), _LONGEST_WAIT_SECONDS)


class View(Widget):
    """A widget that shows the state. While it is displayed, `sync` is called after every change."""

    _basis: object = None
    _captions = BLANK, BLANK

    @property
    def host(self) -> Host:
        return cast(Host, self.app)

    @property
    def state(self) -> State:
        return self.host.state

    @property
    def look(self) -> look.Look:
        return self.host.look

    def sync(self) -> None:
        pass

    def jobs(self) -> Iterable[Job]:
        """What it waits for, beyond the scores of the selected topic."""
        return ()

    def basis(self) -> object:
        """All that it is drawn from, where it pays to say so. With None, it is always drawn."""
        return None

    def follow(self) -> None:
        basis = self.basis()
        if basis is None or (basis, self.look, self.size) != self._basis:
            self._basis = basis, self.look, self.size
            self.sync()

    def caption(self, title: Text, subtitle: Text = BLANK) -> None:
        """Writes in its border."""
        if (title, subtitle) != self._captions:
            self._captions = title, subtitle
            self.border_title, self.border_subtitle = map(Content.from_rich_text, self._captions)

    def on_mount(self) -> None:
        self.auto_links = False

    def on_resize(self) -> None:
        self.follow()


def _views(node: Widget) -> Iterator[View]:
    if isinstance(node, View):
        yield node
    for child in node.children:
        if child.display and child.is_mounted:
            yield from _views(child)

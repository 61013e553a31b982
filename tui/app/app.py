"""Wires the state, the worker, the actions and the views together."""

from __future__ import annotations

import gc
import os
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from textual.app import App
from textual.binding import Binding
from textual.message import Message
from textual.screen import Screen

from discourse_tui.tui.app.look import ink
from discourse_tui.tui.app.look.view import View
from discourse_tui.tui.app.screen import MainScreen
from discourse_tui.tui.app.work.planner import Planner
from discourse_tui.tui.app.workbench.comparing import pins
from discourse_tui.tui.app.workbench.notes import keeping

if TYPE_CHECKING:
    from discourse_tui.tui.app.actions import Actions


class Changed(Message):
    """The state has changed, or the worker has news. Any number of these are drawn once."""


class DiscourseApp(App[None]):
    TITLE = "discourse-tui"
    ENABLE_COMMAND_PALETTE = False  # `Palette` takes its place.
    BINDINGS: ClassVar = [Binding("ctrl+c", "quit", priority=True)]

    def __init__(self, planner: Planner, *, scores: Path | None = None, tour: bool = False) -> None:
        """Raises `InputError` for scores that do not fit the topics."""
        # Left to the theme, this comes too late, and a screen saved without colour is black on black.
        super().__init__(ansi_color=True if "NO_COLOR" in os.environ else None)
        # A full collection takes several frames, and by default drawing sets one off every few keys.
        gc.set_threshold(4_000, 0, 15_000)
        self.planner, self.state = planner, planner.state
        keeping.load(self.state)
        if scores:
            pins.open_scores(self.state, scores)
        if tour:
            self.actions["tour"].run(self)
        self.views: list[View] = []
        self.main = MainScreen()
        self.stale = False
        """Whether a change is waiting to be drawn."""
        self._few_colours = self.no_color or self.console.color_system in ("standard", "windows")
        for theme in ink.THEMES:
            self.register_theme(theme)
        if self._few_colours:
            self.theme = "ansi-dark"
        else:  # Assigning it would parse every style sheet a second time.
            self.set_reactive(App.theme, "dark")
            self.stylesheet.set_variables(self.get_css_variables())

    @cached_property
    def actions(self) -> Actions:
        from discourse_tui.tui.app.actions import Actions
        from discourse_tui.tui.app.keymap import main_actions
        from discourse_tui.tui.app.workbench.keymap import workbench_actions

        return Actions(main_actions(workbench_actions()))

    @property
    def ink(self) -> ink.Ink:
        if self._few_colours:
            return ink.PLAIN if self.no_color else ink.SIXTEEN
        return ink.DARK if self.theme == "dark" else ink.LIGHT

    def get_default_screen(self) -> Screen[None]:
        return self.main

    async def on_ready(self) -> None:
        """The first frame is on screen. The other panes make the second."""
        from discourse_tui.tui.app import furniture

        await self.main.furnish(furniture.main_views())
        self.call_after_refresh(self._finish_starting)

    async def _finish_starting(self) -> None:
        """Whatever the first two frames did not need is loaded now, NumPy included."""
        self.planner.advance()
        from discourse_tui.tui.app import furniture
        from discourse_tui.tui.app.workbench import wiring

        await self.main.furnish([*furniture.views_behind_keys(), *wiring.views()])
        self.planner.wishers.append(wiring.wishes)
        if not gc.isenabled():  # The command line holds it off until now.
            gc.freeze()
            gc.enable()
        self.state.watchers.append(self._wake)
        self.planner.worker.listen(self._wake)

    def on_changed(self) -> None:
        from discourse_tui.tui.app.workbench import wiring

        self.stale = False
        self.planner.advance()
        wiring.follow(self.state)
        self.main.place_views()
        for view in self.views:
            view.sync()

    def follow_link(self, kind: str, value: Any) -> None:
        """Does what clicked text stands for."""
        from discourse_tui.tui.app.panel import changes
        from discourse_tui.tui.app.references import following

        if kind == "action":
            self.actions[value].run(self)
        elif kind == "mention":
            following.start_at(self.state, *value)
        elif kind == "pair":
            self.state.select(index=value[0], row=value[1], column=value[2])
        elif kind == "oracle":
            changes.set_oracle(self.state, value / 100)
        else:
            self.state.select(**{kind: value})
        self.state.changed()

    def switch_theme(self) -> None:
        if self._few_colours:
            self.state.say("With so few colours, the terminal's own are used.")
        else:
            self.theme = "light" if self.theme == "dark" else "dark"
            self.state.changed()

    def _wake(self) -> None:
        if not self.stale:
            self.stale = True
            self.post_message(Changed())

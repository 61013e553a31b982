"""Wires the state, the worker, the commands and the screens together."""

import gc
from collections.abc import Iterator
from functools import partial
from inspect import isawaitable
from pathlib import Path
from typing import Any, ClassVar

from textual import events
from textual.app import SystemCommand
from textual.binding import Binding
from textual.screen import Screen

from discourse_tui.tui.app.editing import documents
from discourse_tui.tui.app.help import HelpScreen
from discourse_tui.tui.app.keymap import COMMANDS
from discourse_tui.tui.app.main_screen import MainScreen
from discourse_tui.tui.app.references import following
from discourse_tui.tui.app.state import persistence, pins, switching
from discourse_tui.tui.app.state.planner import Planner
from discourse_tui.tui.app.widgets.host import Host
from discourse_tui.tui.app.widgets.keys import key_name


class DiscourseApp(Host):
    TITLE = "discourse-tui"
    CSS_PATH = Path(__file__).with_name("app.tcss")
    BINDINGS: ClassVar = [
        *(command.binding() for command in COMMANDS.values() if command.keys),
        Binding("?", "help", "help", tooltip="Help"),
        Binding("ctrl+z", "suspend_process", show=False, tooltip="Suspend; fg comes back"),
        Binding("ctrl+c", "copy_or_quit", show=False, priority=True, tooltip="Copy selected text, or quit"),
        Binding("q", "quit", "quit", tooltip="Quit"),
    ]

    def __init__(self, planner: Planner, *, tour: bool = False) -> None:
        """Raises `InputError` for scores that do not fit the topics."""
        super().__init__(planner)
        # A full collection takes several frames, and by default drawing sets one off every few keys.
        gc.set_threshold(4_000, 0, 15_000)
        for index, topic in enumerate(list(self.state.topics)):
            persistence.load(self.state, index, topic)
        if self.state.options.scores:
            pins.open_scores(self.state, self.state.options.scores)
        if tour:
            COMMANDS["tour"].run(self)
        self.state.watchers.append(self.wake)

    def get_default_screen(self) -> Screen[None]:
        return MainScreen()

    async def on_mount(self) -> None:
        if self.state.options.text:
            await self.action_perform("page verdicts")

    def on_ready(self) -> None:
        """The first frame is on screen, so NumPy may be imported to read the worker's answers."""
        if not gc.isenabled():  # The command line holds it off until now.
            gc.freeze()
            gc.enable()
        self.planner.worker.listen(self.wake)

    async def on_paste(self, event: events.Paste) -> None:
        if not self.screen.is_modal:
            await self.push_screen(documents.paste(self, event.text))

    def get_key_display(self, binding: Binding) -> str:
        return key_name(binding.key)

    def get_system_commands(self, screen: Screen[Any]) -> Iterator[SystemCommand]:
        for command in COMMANDS.values():
            keys = " ".join(key_name(key) for key in command.keys.split(",") if key)
            title = f"{command.title}  ({keys})" if keys else command.title
            yield SystemCommand(title.replace("[", r"\["), "", partial(self.action_perform, command.id))
        yield SystemCommand("Help  (?)", "", self.action_help)
        yield SystemCommand("Quit  (q)", "", self.action_quit)

    async def action_perform(self, name: str) -> None:
        outcome = COMMANDS[name].run(self)
        outcome = self.push_screen(outcome) if isinstance(outcome, Screen) else outcome
        if isawaitable(outcome):
            await outcome
        self.state.changed()

    async def action_help(self) -> None:
        await self.push_screen(HelpScreen())

    def action_copy_or_quit(self) -> None:
        if selected := self.screen.get_selected_text() or getattr(self.focused, "selected_text", ""):
            self.copy_to_clipboard(selected)
            self.screen.clear_selection()
            self.state.say("Copied, if the terminal allows it.")
        else:
            self.exit()

    def action_select(self, column: int) -> None:
        self.state.select(column=column)

    def action_follow(self, document: int, mention: int) -> None:
        following.start_at(self.state, document, mention)

    def action_oracle(self, hundredths: int) -> None:
        switching.set_oracle(self.state, hundredths / 100)

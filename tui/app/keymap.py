"""The main screen's actions."""

from collections.abc import Callable, Iterator

from discourse_tui.engine.components import COMPONENTS
from discourse_tui.engine.settings import PRESETS
from discourse_tui.tui.app import moves
from discourse_tui.tui.app.actions import Action
from discourse_tui.tui.app.panel import changes
from discourse_tui.tui.app.state import State


def main_actions() -> Iterator[Action]:
    yield from _moving()
    yield from _setting()
    yield Action("theme", ("D",), "Dark or light", lambda app: app.switch_theme(), "App")
    yield Action(
        "palette", ("ctrl+p", ":"), "Command palette", lambda app: app.action_command_palette(), "App"
    )
    yield Action("quit", ("q", "ctrl+c"), "Quit", lambda app: app.exit(), "App")


def _moving() -> Iterator[Action]:
    yield from _pair("sentence", "up k", "down j", moves.sentence, footer="sentence")
    yield from _pair("hypothesis", "left", "right", moves.hypothesis, footer="hypothesis")


def _pair(
    what: str, back: str, on: str, move: Callable[[State, int], object], *, footer: str | None = None
) -> Iterator[Action]:
    def action(word: str, keys: str, step: int) -> Action:
        title = f"{word} {what}"
        return Action(
            title.lower(),
            tuple(keys.split()),
            title,
            lambda app: move(app.state, step),
            "Move",
            footer=footer,
        )

    yield action("Previous", back, -1)
    yield action("Next", on, 1)


def _setting() -> Iterator[Action]:
    for name, component in COMPONENTS.items():
        keys = (component.key,) if component.key else ()
        yield Action(
            f"toggle {name}",
            keys,
            f"Toggle {name}",
            lambda app, name=name: changes.toggle(app.state, name),
            "Components",
        )
    for number, name in enumerate(PRESETS, 1):
        yield Action(
            f"preset {name}",
            (str(number),),
            f"Preset {name}",
            lambda app, name=name: changes.preset(app.state, name),
            "Setting",
        )

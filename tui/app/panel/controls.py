"""The panel's rows, and what the keys do on each."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from discourse_tui.engine.core.components import COMPONENTS
from discourse_tui.tui.app.panel import changes
from discourse_tui.tui.app.state import State


class Control(NamedTuple):
    name: str
    help: str
    press: Callable[[State], None]
    adjust: Callable[[State, int], None]


def _component(name: str) -> Control:
    def switch(state: State, step: int) -> None:
        if (name in state.settings) != (step > 0):
            changes.toggle(state, name)

    component = COMPONENTS[name]
    return Control(
        name,
        f"{component.summary} ({component.source})" if component.source else component.summary,
        partial(changes.toggle, name=name),
        {"global": changes.step_n, "retrieval": changes.step_k}.get(name, switch),
    )


CONTROLS = (
    Control(
        "preset",
        "The papers' systems, and the best one here.",
        partial(changes.step_preset, step=1),
        changes.step_preset,
    ),
    *map(_component, COMPONENTS),
    Control(
        "threshold",
        "The lowest score that counts as found. Space goes back to the trained one.",
        changes.reset_threshold,
        changes.step_threshold,
    ),
    Control(
        "oracle",
        "Tells the classifier whether a sentence's neighbours entail, each right with probability p.",
        changes.toggle_oracle,
        changes.step_oracle,
    ),
)


def move(state: State, step: int) -> None:
    state.control = (state.control + step) % len(CONTROLS)


def press(state: State) -> None:
    CONTROLS[state.control].press(state)


def adjust(state: State, step: int) -> None:
    CONTROLS[state.control].adjust(state, step)

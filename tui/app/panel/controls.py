"""Every component with what it is worth, the preset, the threshold and the oracle."""

from collections.abc import Callable
from functools import partial
from typing import ClassVar, NamedTuple

from rich.text import Text
from textual.binding import Binding
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from discourse_tui.engine.core.components import COMPONENTS
from discourse_tui.tui.app.state import cells, priorities, switching
from discourse_tui.tui.app.state.state import State
from discourse_tui.tui.app.widgets.host import View
from discourse_tui.tui.app.widgets.keys import both_ways
from discourse_tui.tui.app.widgets.text import BLANK, command, joined, line, link, signed, spread, wrap
from discourse_tui.tui.app.widgets.views import Readout


class Control(NamedTuple):
    name: str
    help: str
    press: Callable[[State], None]
    adjust: Callable[[State, int], None]


def _component(name: str) -> Control:
    def switch(state: State, step: int) -> None:
        if (name in state.settings) != (step > 0):
            switching.toggle(state, name)

    one, adjust = (
        COMPONENTS[name],
        {"global": switching.step_n, "retrieval": switching.step_k}.get(name, switch),
    )
    source = f" ({one.source})" if one.source else ""
    return Control(name, one.summary + source, partial(switching.toggle, name=name), adjust)


CONTROLS = (
    Control(
        "preset",
        "The papers' systems, and the best one here.",
        partial(switching.step_preset, step=1),
        switching.step_preset,
    ),
    *map(_component, COMPONENTS),
    Control(
        "threshold",
        "The lowest score that counts as found. Space goes back to the system's own.",
        switching.reset_threshold,
        switching.step_threshold,
    ),
    Control(
        "oracle",
        "Tells the classifier whether a sentence's neighbours entail, each right with probability p.",
        switching.toggle_oracle,
        switching.step_oracle,
    ),
)


class Controls(OptionList, View, inherit_bindings=False):
    FOCUS_ON_CLICK = False
    BINDING_GROUP_TITLE = "In the panel"
    BINDINGS: ClassVar = [
        *both_ways("up,k|down,j", "move", "Previous or next row", "row"),
        Binding("space,enter", "press", "toggle", tooltip="Toggle the row"),
        *both_ways("left|right", "adjust", "Change the row's value: preset, n, k, threshold or p", "adjust"),
        Binding("escape,tab", "screen.panel", "back", tooltip="Back to reading"),
    ]

    def __init__(self) -> None:
        super().__init__(*(Option("") for _ in CONTROLS))

    @property
    def control(self) -> Control:
        return CONTROLS[self.highlighted or 0]

    def action_move(self, step: int) -> None:
        self.highlighted = ((self.highlighted or 0) + step) % len(CONTROLS)

    def action_press(self) -> None:
        self.control.press(self.state)

    def action_adjust(self, step: int) -> None:
        self.control.adjust(self.state, step)

    def basis(self) -> object:
        state = self.state
        known = (
            state.result,
            state.settled,
            state.answers.results_seen,
            bool(state.activity),
            state.inapplicable,
        )
        return state.settings, state.oracle_p, state.hide_gold, state.outside, tuple(state.unavailable), known

    def sync(self) -> None:
        width = self.size.width - 1
        for number, control in enumerate(CONTROLS):
            row = spread(*self._row(control.name), width, gap=1)
            row = line((row.plain, self.look.faint)) if self.state.outside else row
            if row != self.options[number].prompt:
                self.replace_option_prompt_at_index(number, row)

    def _row(self, name: str) -> tuple[Text, Text]:
        state, look, settings = self.state, self.look, self.state.settings
        if name == "preset":
            return line((name, look.text)), self._stepper(settings.preset or "custom", name)
        if name == "threshold":
            own = state.result.threshold if state.result and state.hypothesis and not state.outside else None
            value = own if settings.threshold is None else settings.threshold
            origin = (" fixed" if state.options.nli_alone else " trained", look.dim)
            origin = origin if settings.threshold is None else (" moved", look.warn)
            left = line((name, look.text), origin if settings.decider == "classifier" else "")
            return left, self._stepper("–" if value is None else f"{value:.2f}", name)
        if (on := _is_on(state, name)) is None:
            return line((f"–   {name}", look.dim)), line(("not applied", look.dim))
        dot = line(
            ("●", look.accent) if on else ("○", look.dim),
            (f" {_key(name) or ' '} ", look.key if on else look.dim),
        )
        left = line(line(dot, (name, look.text if on else look.dim), style=command(f"toggle {name}")))
        if name == "oracle":
            return left, self._stepper(f"p {state.oracle_p:.2f}", "p", on)
        if name in state.unavailable:
            return left, line(("no model", look.warn))
        if name == "global":
            left.append(line(" ", self._stepper(f"n {settings.n}", "n", on)))
        elif name == "retrieval":
            left.append(line(" ", self._stepper(f"k {settings.k}", "k", on or settings.decider == "bm25")))
        elif name == "gold-refs":
            left.append(" bound", look.warn if on else look.dim)
        if both := _with_and_without(state, name):
            worth = both[0] - both[1]
            return left, line((signed(worth) if abs(worth) >= 0.05 else "0", look.sign(worth)))
        return left, line(("·", look.faint)) if _comparable(state) and state.activity else BLANK

    def _stepper(self, value: str, what: str, on: bool = True) -> Text:
        look = self.look
        down, up = (look.dim + command(f"{what} {way}") for way in ("down", "up"))
        return line(("‹", down), (value, look.text if on else look.dim), ("›", up))


class ControlHelp(Readout):
    """What the row under the panel's cursor does."""

    def draw(self, width: int) -> list[Text]:
        state, look, control = self.state, self.look, self.screen.query_one(Controls).control
        self.caption(line((control.name, look.strong)))
        said = [(control.help, look.text)]
        if why := state.unavailable.get(control.name):
            said.insert(0, (f"Unavailable: {why}", look.warn))
        elif _is_on(state, control.name) is None:
            said.append((f"It does not apply: {state.options.why_inapplicable}.", look.warn))
        elif control.name in COMPONENTS and (both := _with_and_without(state, control.name)):
            said.append(("F1 is {:.2f} with it and {:.2f} without.".format(*both), look.dim))
        return [text for part in said for text in wrap([part], width)]


class Switches(Readout):
    """The components that have keys, on one line, where there is no room for the panel."""

    def draw(self, width: int) -> list[Text]:
        state, look = self.state, self.look
        if state.outside:
            return [line((f"{state.outside.label} has no components. O switches to this system.", look.dim))]
        keyed = {name: _is_on(state, name) for name in (*COMPONENTS, "oracle") if _key(name)}
        dots = {True: ("●", look.key), False: ("○", look.dim), None: ("–", look.dim)}
        switches = (
            line(
                (
                    dots[on][0] + (f" {name}" if name == "oracle" else _key(name) or ""),
                    dots[on][1] + command(f"toggle {name}"),
                )
            )
            for name, on in keyed.items()
        )
        hint = line(("tab", look.key), (" names them", look.dim), style=link("screen.panel"))
        return [spread(line(("Components  ", look.dim), joined(switches, " ")), hint, width)]


def _key(name: str) -> str | None:
    return "o" if name == "oracle" else COMPONENTS[name].key


def _is_on(state: State, name: str) -> bool | None:
    """None if it does not apply."""
    if ("locality" if name == "oracle" else name) in state.inapplicable:
        return None
    return state.settings.oracle is not None if name == "oracle" else name in state.settings


def _comparable(state: State) -> bool:
    return state.topic.judged and state.settled and not (state.hide_gold or state.outside)


def _with_and_without(state: State, name: str) -> tuple[float, float] | None:
    """This topic's F1, once both settings are scored."""
    other = state.answers.result(state.topic, priorities.neighbours(state.settings)[name])
    if not (_comparable(state) and state.result and other):
        return None
    now, then = (cells.micro(result)[0].f1 for result in (state.result, other))
    return (now, then) if name in state.settings else (then, now)

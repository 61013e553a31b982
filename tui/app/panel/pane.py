"""Every component with what it is worth, the preset, the threshold and the oracle."""

from textual.strip import Strip

from discourse_tui.engine.core.components import COMPONENTS
from discourse_tui.tui.app import verdicts
from discourse_tui.tui.app.look.identity import Same
from discourse_tui.tui.app.look.text import BLANK, Part, colourless, joined, line, link, signed, spread, wrap
from discourse_tui.tui.app.look.view import Captions, Pane, View
from discourse_tui.tui.app.panel import controls, oracle
from discourse_tui.tui.app.panel.controls import CONTROLS
from discourse_tui.tui.app.state import State
from discourse_tui.tui.app.work import wishes

_SPACED_FROM, _TALLEST_CURVE = 26, 4
_OPENS_A_GROUP = (next(iter(COMPONENTS)), "threshold", "oracle")


class Panel(Pane):
    MODE = "panel"

    def captions(self) -> Captions:
        ink, state = self.ink, self.state
        worth = state.topic.judged and not state.hide_gold and wishes.can_prepare(state.topic)
        return Captions(line(("Components", ink.dim)), line(("adds F1", ink.dim)) if worth else BLANK)

    def basis(self) -> object:
        state = self.state
        chosen = (
            state.settings,
            state.oracle_p,
            state.mode,
            state.control,
            state.hide_gold,
            state.outside,
            self.top,
        )
        known = (
            state.result,
            state.settled,
            state.answers.results_seen,
            bool(state.activity),
            tuple(state.unavailable),
            state.inapplicable,
        )
        return Same(state.topic), chosen, known

    def body(self, width: int, height: int) -> list[Strip]:
        state, ink = self.state, self.ink
        lines: list[Strip] = []
        keep = None
        for number, control in enumerate(CONTROLS):
            if height >= _SPACED_FROM and control.name in _OPENS_A_GROUP:
                lines.append(BLANK)
            strip = spread(*self._row(control.name), width, gap=1)
            if state.mode == "panel" and number == state.control:
                keep = range(len(lines), len(lines) + (5 if control.name == "oracle" else 1))
                strip = (strip if ink.shaded else colourless(strip)).apply_style(ink.row)
            lines.append(strip)
            if control.name == "gold-refs":
                lines.append(
                    line(("    an upper bound", ink.warn if control.name in state.settings else ink.dim))
                )
        spare = height - len(lines) - 3
        lines += [*oracle.curve(state, ink, min(max(spare, 1), _TALLEST_CURVE)), oracle.slider(state, ink)]
        if len(lines) < height:
            lines.append(spread(line(("0.50", ink.dim)), line(("1.00", ink.dim)), width))
        if keep is None and state.settings.oracle:
            keep = range(len(lines) - 1, len(lines))
        return self.scrolled(lines, height, keep)

    def roll(self, lines: int) -> None:
        if self.state.mode == self.MODE:
            controls.move(self.state, 1 if lines > 0 else -1)
            self.state.changed()
        else:
            super().roll(lines)

    def _row(self, name: str) -> tuple[Strip, Strip]:
        state, ink, settings = self.state, self.ink, self.state.settings
        if name == "preset":
            return line(("preset", ink.text)), self._stepper(settings.preset or "custom", "preset")
        if name == "threshold":
            decided = state.hypothesis and not state.outside
            value = state.result.threshold if state.result and decided else settings.threshold
            origin = (" fixed" if state.inapplicable else " trained", ink.dim)
            origin = origin if settings.threshold is None else (" moved", ink.warn)
            shown = "–" if value is None else f"{value:.2f}"
            left = line((name, ink.text), origin if settings.decider == "classifier" else "")
            return left, self._stepper(shown, name)
        if name in state.inapplicable or (name == "oracle" and state.inapplicable):
            return line((f"– {name}", ink.faint)), line(("not applied", ink.dim))
        if name == "oracle":
            on = settings.oracle is not None
            return self._switch(name, "o", on), self._stepper(f"p {state.oracle_p:.2f}", "p", on)
        on = name in settings
        left = self._switch(name, COMPONENTS[name].key, on)
        if name in state.unavailable:
            return left, line(("no model", ink.warn))
        if name == "global":
            left = line(left, " ", self._stepper(f"n {settings.n}", "n", on))
        elif name == "retrieval":
            left = line(left, " ", self._stepper(f"k {settings.k}", "k", on or settings.decider == "bm25"))
        return left, self._worth(name)

    def _switch(self, name: str, key: str | None, on: bool) -> Strip:
        ink = self.ink
        dot = ("●", ink.accent) if on else ("○", ink.dim)
        strip = line(
            dot, (f" {key or ' '} ", ink.key if on else ink.dim), (name, ink.text if on else ink.dim)
        )
        return strip.apply_style(link("action", f"toggle {name}"))

    def _stepper(self, value: str, what: str, on: bool = True) -> Strip:
        ink = self.ink
        arrows: list[Part] = [
            (a, ink.dim + link("action", f"{what} {way}")) for a, way in (("‹", "down"), ("›", "up"))
        ]
        return line(arrows[0], (value, ink.text if on else ink.dim), arrows[1])

    def _worth(self, name: str) -> Strip:
        """F1 with the component, less F1 without it."""
        if not _comparable(self.state):
            return BLANK
        if not (both := _with_and_without(self.state, name)):
            return line(("·", self.ink.faint)) if self.state.activity else BLANK
        worth = both[0] - both[1]
        return line((signed(worth) if abs(worth) >= 0.05 else "0", self.ink.sign(worth)))


class Switches(View):
    """The components that have keys, on one line, where there is no room for the panel."""

    def draw(self, width: int, height: int) -> list[Strip]:
        state, ink = self.state, self.ink
        keyed = {name: (one.key, name in state.settings) for name, one in COMPONENTS.items() if one.key}
        switches = []
        for name, (key, on) in (keyed | {"oracle": ("o", state.settings.oracle is not None)}).items():
            dot = "–" if name in state.inapplicable else "●" if on else "○"
            style = (ink.key if dot == "●" else ink.dim) + link("action", f"toggle {name}")
            switches.append(line((f"{dot}{key}", style)))
        hint = line(("tab", ink.key), (" names them", ink.dim))
        return [line((" Components  ", ink.dim), spread(joined(switches, "  "), hint, width - 14))]


class ControlHelp(Pane):
    """What the row under the panel's cursor does."""

    def captions(self) -> Captions:
        return Captions(line((CONTROLS[self.state.control].name, self.ink.strong)))

    def body(self, width: int, height: int) -> list[Strip]:
        state, control = self.state, CONTROLS[self.state.control]
        lines = wrap([(control.help, self.ink.text)], width)
        if why := state.unavailable.get(control.name):
            lines[:0] = wrap([(f"Unavailable: {why}", self.ink.warn)], width)
        elif control.name in COMPONENTS and (both := _with_and_without(state, control.name)):
            lines += wrap([("F1 is {:.2f} with it and {:.2f} without.".format(*both), self.ink.dim)], width)
        return self.scrolled(lines, height)


def _comparable(state: State) -> bool:
    return state.topic.judged and state.settled and not (state.hide_gold or state.outside)


def _with_and_without(state: State, name: str) -> tuple[float, float] | None:
    """This topic's F1, once both settings are scored."""
    if not _comparable(state):
        return None
    now = verdicts.f1([state.result])
    other = verdicts.f1([state.answers.result(state.topic, wishes.neighbours(state.settings)[name])])
    if now is None or other is None:
        return None
    return (now, other) if name in state.settings else (other, now)

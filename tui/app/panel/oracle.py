"""F1 against the oracle's p, over the slider that sets it."""

from rich.text import Text

from discourse_tui.tui.app.state import cells, priorities
from discourse_tui.tui.app.widgets.text import BLANK, line, link, spread
from discourse_tui.tui.app.widgets.views import Readout
from discourse_tui.tui.heat import BARS

_STEPS = priorities.ORACLE_STEPS[::2]
"""One for each column."""
_LEAST_RANGE = 8.0
"""In points of F1, so that noise is not drawn as a cliff."""


class OracleCurve(Readout):
    def basis(self) -> object:
        state = self.state
        return state.settings, state.result, state.answers.results_seen, state.hide_gold

    def draw(self, width: int) -> list[Text]:
        state, look = self.state, self.look
        if state.outside or state.options.nli_alone:
            return []
        if state.hide_gold or not state.topic.judged:
            return [
                line((f"    {'gold is hidden' if state.topic.judged else 'it needs gold labels'}", look.dim))
            ]
        here, live = (
            (round(100 * state.oracle_p) - _STEPS.start) // _STEPS.step,
            look.accent if state.settings.oracle else look.dim,
        )
        slider = (
            (
                "●" if x == here else "━" if x < here else "─",
                (live if x <= here else look.faint) + link(f"app.oracle({step})"),
            )
            for x, step in enumerate(_STEPS)
        )
        self.caption(line((f"Oracle p {state.oracle_p:.2f}", look.dim)), line(("- +", look.key)))
        return [
            *self._curve(max(self.size.height - 2, 1), here if state.settings.oracle else None),
            line(*slider),
        ]

    def _curve(self, height: int, here: int | None) -> list[Text]:
        """Its scale, then `height` lines of bars. A point still to come has the height of the one before."""
        state, look, settings = self.state, self.look, priorities.curve(self.state.settings)
        values = [cells.f1([state.answers.result(state.topic, settings[step])]) for step in _STEPS]
        for x in range(1, len(values)):
            values[x] = values[x - 1] if values[x] is None else values[x]
        known = [value for value in values if value is not None] or [0]
        low, high, eighths = min(known), max(known), len(BARS) * height
        scale = " to ".join(dict.fromkeys(f"{end:.1f}" for end in (low, high)))
        lines = [
            spread(
                line(("F1 as p rises", look.dim)), line((scale, look.dim)) if high else BLANK, len(_STEPS), 1
            )
        ]

        def bar(value: float | None, floor: int) -> str:
            if value is None:
                return " " if floor else "·"
            top = 1 + round(
                (0.5 + (value - (low + high) / 2) / max(high - low, _LEAST_RANGE)) * (eighths - 1)
            )
            return BARS[min(top - floor, len(BARS)) - 1] if top > floor else " "

        for floor in reversed(range(0, eighths, len(BARS))):
            lines.append(
                line(
                    *((bar(v, floor), look.accent if x == here else look.faint) for x, v in enumerate(values))
                )
            )
        return lines

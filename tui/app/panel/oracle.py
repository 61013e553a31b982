"""F1 against the oracle's p, over the slider that sets it."""

from textual.strip import Strip

from discourse_tui.tui.app import verdicts
from discourse_tui.tui.app.look.ink import Ink
from discourse_tui.tui.app.look.text import BLANK, line, link, spread
from discourse_tui.tui.app.look.view import Captions, Pane
from discourse_tui.tui.app.state import State
from discourse_tui.tui.app.work import wishes
from discourse_tui.tui.heat import BARS

_STEPS = wishes.ORACLE_STEPS[::2]
"""One for each column."""
_LEAST_RANGE = 8.0
"""In points of F1, so that noise is not drawn as a cliff."""


def slider(state: State, ink: Ink) -> Strip:
    here, live = _column(state), ink.accent if state.settings.oracle else ink.dim
    parts = (
        ("●", live) if x == here else ("━", live) if x < here else ("─", ink.faint)
        for x in range(len(_STEPS))
    )
    return line(
        *((glyph, style + link("oracle", step)) for (glyph, style), step in zip(parts, _STEPS, strict=True))
    )


def curve(state: State, ink: Ink, height: int) -> list[Strip]:
    """Its scale, then `height` lines of bars. A point still to come has the height of the one before."""
    if state.hide_gold or not state.topic.judged:
        return [line(("gold is hidden" if state.topic.judged else "needs gold labels", ink.dim))]
    settings = wishes.curve(state.settings)
    values = [verdicts.f1([state.answers.result(state.topic, settings[step])]) for step in _STEPS]
    for x in range(1, len(values)):
        values[x] = values[x - 1] if values[x] is None else values[x]
    known = [value for value in values if value is not None] or [0]
    low, high = min(known), max(known)
    ends = dict.fromkeys(f"{end:.1f}" for end in (low, high))
    scale = line((" to ".join(ends), ink.dim)) if high else BLANK
    lines = [spread(line(("F1 by p", ink.dim)), scale, len(_STEPS))]
    here, eighths = _column(state) if state.settings.oracle else None, len(BARS) * height
    for floor in range(eighths - len(BARS), -1, -len(BARS)):
        parts = []
        for x, value in enumerate(values):
            if value is None:
                glyph = " " if floor else "·"
            else:
                top = 1 + round(
                    (0.5 + (value - (low + high) / 2) / max(high - low, _LEAST_RANGE)) * (eighths - 1)
                )
                glyph = BARS[min(top - floor, len(BARS)) - 1] if top > floor else " "
            parts.append((glyph, ink.accent if x == here else ink.faint))
        lines.append(line(*parts).simplify())
    return lines


class OraclePane(Pane):
    """Stands in for the panel where that has no room."""

    def captions(self) -> Captions:
        return Captions(
            line((f"Oracle p {self.state.oracle_p:.2f}", self.ink.dim)), line(("- +", self.ink.key))
        )

    def body(self, width: int, height: int) -> list[Strip]:
        return [*curve(self.state, self.ink, max(height - 2, 1)), slider(self.state, self.ink)]


def _column(state: State) -> int:
    return (round(100 * state.oracle_p) - _STEPS.start) // _STEPS.step

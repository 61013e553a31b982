"""Hiding gold for a vote, and starting afresh."""

from discourse_tui.engine.core.settings import Settings
from discourse_tui.tui.app.state import State, reads_gold
from discourse_tui.tui.app.workbench.comparing import pins
from discourse_tui.tui.app.workbench.teaching import tour


def toggle_gold(state: State) -> None:
    """The oracle and `gold-refs` put labels into the scores, so they go too."""
    state.hide_gold = not state.hide_gold
    if not state.hide_gold:
        return state.say("Gold is shown.")
    if isinstance(state.bench.reference, Settings) and reads_gold(state.bench.reference):
        pins.pin(state, None)
    also = " So are the oracle and gold-refs, which read it." if reads_gold(state.settings) else ""
    if reads_gold(state.settings):
        state.result = state.context = None
        state.choose(state.settings.off("gold-refs").with_oracle(None))
    return state.say(f"Gold is hidden.{also or ' Let the class vote, then press v to show it.'}")


def reset(state: State) -> None:
    """To the screen as it opened or, on the tour, as the step did. Notes are never touched."""
    bench = state.bench
    state.hide_gold, state.show_edits = False, True
    bench.everywhere, bench.query, bench.cause, bench.page = True, "", "", "errors"
    bench.choices.clear()
    pins.pin(state, None)
    if bench.lesson is not None:
        tour.go(state, bench.lesson)
        return state.say("Back at the start of this step.")
    state.choose(bench.start.off(*state.unavailable))
    state.come_from(state.settings)
    state.select(row=0, column=0)
    state.stay_in("read")
    return state.say("Back to the opening setting. Your labels and notes are kept.")

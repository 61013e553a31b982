"""Hiding gold for a vote, and starting afresh."""

from discourse_tui.engine.core.settings import Settings
from discourse_tui.tui.app.state import pins
from discourse_tui.tui.app.state.state import Pages, State, reads_gold
from discourse_tui.tui.app.teaching import tour
from discourse_tui.tui.app.widgets.host import Host


def toggle_gold(state: State) -> None:
    """The oracle and `gold-refs` put labels into the scores, so they go too."""
    state.hide_gold = not state.hide_gold
    if not state.hide_gold:
        return state.say("Gold is shown.")
    if isinstance(state.pin, Settings) and reads_gold(state.pin):
        pins.pin(state, None)
    if not reads_gold(state.settings):
        return state.say("Gold is hidden. Let the class vote, then press v to show it.")
    state.result = state.context = state.trail = None
    state.settings = state.settings.off("gold-refs").with_oracle(None)
    return state.say("Gold is hidden. So are the oracle and gold-refs, which read it.")


def reset(app: Host) -> None:
    """To the screen as it opened or, on the tour, as the step did. Notes are never touched."""
    state = app.state
    app.go_home()
    state.hide_gold, state.show_edits, state.pages = False, True, Pages()
    pins.pin(state, None)
    if state.lesson is not None:
        tour.go(state, state.lesson)
        return state.say("Back at the start of this step.")
    state.settings = state.options.settings.off(*state.unavailable)
    state.come_from(state.settings)
    state.select(row=0, column=0)
    return state.say("Back to the opening setting. Your labels and notes are kept.")

"""The list of open topics, to choose from."""

from rich.text import Text

from discourse_tui.engine.formats.text import counted
from discourse_tui.tui.app.state import cells
from discourse_tui.tui.app.state.state import State
from discourse_tui.tui.app.widgets.dialogs import Choice
from discourse_tui.tui.app.widgets.host import Host
from discourse_tui.tui.app.widgets.text import line, spread
from discourse_tui.tui.app.worker import jobs

_FRAME, _SIZES_FROM = 5, 66


def choice(app: Host) -> Choice:
    state, look, width = app.state, app.look, app.size.width - _FRAME

    def row(index: int) -> Text:
        topic = state.topics[index]
        sizes = (
            f"{counted(len(topic.places), 'sentence'):>16}{counted(len(topic.hypotheses), 'hypothesis'):>16}"
        )
        facts = line((sizes * (width > _SIZES_FROM), look.dim), f"{_f1(state, index):>19}")
        return spread(Text(topic.title or topic.t_id), facts, width)

    rows = map(row, range(len(state.topics)))
    return Choice(
        "Topics", rows, lambda index: state.select(index=index), "ctrl+o opens another file.", state.index
    )


def _f1(state: State, index: int) -> str:
    topic = state.topics[index]
    if state.answers.failure(jobs.score(topic, state.settings)):
        return "no scores"
    if state.hide_gold or not topic.judged:
        return "" if topic.judged else "no gold"
    f1 = cells.f1([state.result_of(topic)])
    return (
        "not scored yet"
        if f1 is None
        else f"{'corrected ' * bool(state.notes[index].corrections)}F1 {f1:.1f}"
    )

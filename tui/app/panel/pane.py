"""The frame around the controls and the oracle's curve."""

from textual.app import ComposeResult
from textual.containers import Vertical

from discourse_tui.tui.app.panel.controls import Controls
from discourse_tui.tui.app.panel.oracle import OracleCurve
from discourse_tui.tui.app.state import priorities
from discourse_tui.tui.app.widgets.host import View
from discourse_tui.tui.app.widgets.text import line


class Panel(Vertical, View):
    def compose(self) -> ComposeResult:
        yield Controls()
        yield OracleCurve()

    def sync(self) -> None:
        state, look = self.state, self.look
        if state.outside:
            return self.caption(
                line(("Components: not in use", look.warn)), line(("O for this system", look.dim))
            )
        worth = state.topic.judged and not state.hide_gold and priorities.can_prepare(state.topic)
        return self.caption(line(("Components" + ", and F1 gain" * worth, look.dim)), line(("tab", look.key)))

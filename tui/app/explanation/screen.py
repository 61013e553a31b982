"""The screen that explains the selected pair in full."""

from collections.abc import Iterator
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding

from discourse_tui.tui.app.explanation import wording
from discourse_tui.tui.app.explanation.account import Account
from discourse_tui.tui.app.overview.frame import FramedScreen
from discourse_tui.tui.app.overview.hypotheses import HypothesisLine
from discourse_tui.tui.app.state import navigation
from discourse_tui.tui.app.widgets.host import Host, View
from discourse_tui.tui.app.widgets.keys import both_ways
from discourse_tui.tui.app.widgets.text import line, where
from discourse_tui.tui.app.widgets.views import Drawn, Scroller
from discourse_tui.tui.app.worker import jobs

_COPIED_WIDTH = 100


class Explained(Scroller, View):
    _pair: object = None

    def compose(self) -> ComposeResult:
        yield Drawn(lambda width: Account(self.state, self.look, width).story(), "story")
        yield Drawn(lambda width: Account(self.state, self.look, width).sums(), "sums")

    def jobs(self) -> Iterator[jobs.Job]:
        state = self.state
        if state.settled and state.hypothesis and not state.outside:
            yield jobs.flips(state.topic, state.settings, state.row, state.column)

    def sync(self) -> None:
        state, place = self.state, self.state.place
        name = f"{place.key[0]} {where(state.topic.documents[place.document], place.line)}"
        self.caption(wording.title(state, self.look), line((name, self.look.dim)))
        if self._pair != (pair := (state.index, state.row, state.column)):
            self._pair = pair
            self.scroll_home(animate=False)


class ExplanationScreen(FramedScreen):
    BINDINGS: ClassVar = [
        *both_ways("k|j", "sentence", "Previous or next sentence", "sentence"),
        Binding("ctrl+y", "app.perform('copy')", "copy"),
        Binding("escape,enter", "app.pop_screen", "back"),
    ]

    def body(self) -> ComposeResult:
        yield HypothesisLine()
        yield Explained(classes="pane")

    def adapt(self) -> None:
        self.keep_focus_on(self.query_one(Explained))

    def action_sentence(self, step: int) -> None:
        navigation.sentence(self.state, step)


def copy(app: Host) -> None:
    state, account = app.state, Account(app.state, app.look, _COPIED_WIDTH)
    lines = [f"Hypothesis: {state.hypothesis.text}"] if state.hypothesis else []
    lines += [
        wording.title(state, app.look).plain,
        *(text.plain.rstrip() for text in (*account.story(), line(), *account.sums())),
    ]
    app.copy_to_clipboard("\n".join(lines).strip())
    state.say("The explanation is on the clipboard, if the terminal allows it.")

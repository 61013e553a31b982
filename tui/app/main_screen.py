"""The main screen. Where its panes go is in `app.tcss`."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Grid, Horizontal

from discourse_tui.tui.app.explanation.summary import Summary
from discourse_tui.tui.app.keymap import COMMANDS
from discourse_tui.tui.app.overview.frame import FramedScreen
from discourse_tui.tui.app.overview.heatmap import Heatmap
from discourse_tui.tui.app.overview.hypotheses import HypothesisLine, HypothesisList
from discourse_tui.tui.app.overview.legend import Legend
from discourse_tui.tui.app.panel.controls import ControlHelp, Controls, Switches
from discourse_tui.tui.app.panel.oracle import OracleCurve
from discourse_tui.tui.app.panel.pane import Panel
from discourse_tui.tui.app.reader.pane import Reader
from discourse_tui.tui.app.references.pane import ReferencePane
from discourse_tui.tui.app.teaching.tour import TourCard


class MainReader(Reader, can_focus=True):
    """It has the focus while the user reads, so its bindings are what the footer offers then."""

    BINDINGS: ClassVar = [
        *(
            COMMANDS[f"{what} {way}"].binding(what, grouped=True)
            for what in ("sentence", "hypothesis")
            for way in ("down", "up")
        ),
        COMMANDS["why"].binding("why"),
        COMMANDS["edit"].binding("edit"),
        COMMANDS["workbench"].binding("errors"),
    ]


class MainScreen(FramedScreen):
    BINDINGS: ClassVar = [Binding("tab", "panel", show=False, tooltip="Go to the panel of components")]
    _in_panel = False

    def body(self) -> ComposeResult:
        yield HypothesisLine()
        with Horizontal(id="body"):
            with Grid(id="work"):
                with Container(id="overview"):
                    yield Heatmap(classes="pane")
                    yield HypothesisList(classes="pane")
                yield MainReader()
                with Container(id="details"):
                    yield Summary(classes="pane")
                    yield OracleCurve(classes="pane")
                    yield ControlHelp(classes="pane")
                    yield ReferencePane(classes="pane")
            with Container(id="side"):
                yield Panel(classes="pane")
                yield Legend(classes="pane")
        yield Switches()
        yield TourCard(classes="pane")

    def adapt(self) -> None:
        state = self.state
        following, touring = state.trail is not None, state.lesson is not None
        self._in_panel &= not following
        self.update_classes({"-following": following, "-touring": touring, "-adjusting": self._in_panel})
        self.query_one("#details").set_class(state.settings.oracle is not None, "-oracle")
        pane = (
            ReferencePane
            if following
            else Controls
            if self._in_panel
            else TourCard
            if touring
            else MainReader
        )
        self.keep_focus_on(self.query_one(pane))

    def action_panel(self) -> None:
        self._in_panel = not self._in_panel
        self.state.select()

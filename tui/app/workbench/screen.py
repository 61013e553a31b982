"""The workbench's screen: its tabs, and under them the selected pair in its document."""

from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Horizontal
from textual.widgets import TabbedContent, Tabs

from discourse_tui.tui.app.explanation.summary import Summary
from discourse_tui.tui.app.overview.frame import FramedScreen
from discourse_tui.tui.app.overview.hypotheses import HypothesisLine
from discourse_tui.tui.app.reader.pane import Reader
from discourse_tui.tui.app.references.pane import ReferencePane
from discourse_tui.tui.app.widgets.host import Host
from discourse_tui.tui.app.widgets.views import Scroller
from discourse_tui.tui.app.workbench.causes import CausesPage
from discourse_tui.tui.app.workbench.compare import ComparePage
from discourse_tui.tui.app.workbench.errors import ErrorsPage
from discourse_tui.tui.app.workbench.experiments import ExperimentsPage
from discourse_tui.tui.app.workbench.matrix import MatrixPage
from discourse_tui.tui.app.workbench.notes import NotesPage
from discourse_tui.tui.app.workbench.page import Page
from discourse_tui.tui.app.workbench.search import SearchPage
from discourse_tui.tui.app.workbench.verdicts import VerdictsPage

_TABS = (
    ErrorsPage,
    CausesPage,
    MatrixPage,
    ComparePage,
    ExperimentsPage,
    VerdictsPage,
    NotesPage,
    SearchPage,
)
PAGES: dict[str, type[Page]] = {page.NAME: page for page in _TABS}


class Workbench(FramedScreen):
    BINDINGS: ClassVar = [
        Binding("tab", "turn(1)", "page"),
        Binding("shift+tab", "turn(-1)", show=False),
        Binding("s", "app.perform('save')", "save"),
        Binding("escape", "app.pop_screen", "back"),
    ]

    @property
    def page(self) -> Page:
        return self.query_one(f"#{self.state.pages.name}", Page)

    def body(self) -> ComposeResult:
        with TabbedContent(initial=self.state.pages.name):
            yield from (page() for page in PAGES.values())
        with Container(id="context"):
            yield HypothesisLine()
            with Horizontal():
                yield Reader()
                with Container(id="details"):
                    yield Summary(classes="pane")
                    yield ReferencePane(classes="pane")

    def on_mount(self) -> None:
        self.query_one(Tabs).can_focus = False

    def adapt(self) -> None:
        tabs, page, following = self.query_one(TabbedContent), self.page, self.state.trail is not None
        if tabs.active != page.NAME:
            page.landing = True
            with tabs.prevent(TabbedContent.TabActivated):
                tabs.active = page.NAME
        self.shows_pair = page.shows_pair()
        self.update_classes({"-whole": not self.shows_pair, "-following": following})
        inner = next(iter(page.query_children(Scroller)), page)
        self.keep_focus_on(self.query_one(ReferencePane) if following and self.shows_pair else inner)

    def action_turn(self, step: int) -> None:
        names = list(PAGES)
        self.state.pages.name = names[(names.index(self.state.pages.name) + step) % len(names)]
        self.state.select()

    def on_tabbed_content_tab_activated(self) -> None:
        self.state.pages.name = self.query_one(TabbedContent).active
        self.state.changed()


async def show(app: Host, name: str, choice: int | None = None) -> None:
    pages = app.state.pages
    pages.name, pages.examples = name, False
    if choice is not None:
        pages.choices[name] = choice
    if not isinstance(app.base_screen, Workbench):
        app.go_home()
        if not app.is_screen_installed("workbench"):
            app.install_screen(Workbench(), "workbench")
        await app.push_screen("workbench")
    app.get_screen("workbench", Workbench).page.landing = True
    app.state.select()


async def toggle(app: Host, name: str | None = None) -> None:
    """With no name, at the page that was open last."""
    if isinstance(app.base_screen, Workbench) and name in (None, app.state.pages.name):
        app.go_home()
    else:
        await show(app, name or app.state.pages.name)

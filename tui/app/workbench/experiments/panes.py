"""The list of experiments, and the chosen one's table or plot."""

from functools import lru_cache

from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from textual import events
from textual.strip import Strip

from discourse_tui.engine.evaluation.exhibits import Exhibit
from discourse_tui.tui.app.look.ink import Ink
from discourse_tui.tui.app.look.text import line, wrap
from discourse_tui.tui.app.look.view import Captions, Pane
from discourse_tui.tui.app.workbench.experiments import page
from discourse_tui.tui.app.workbench.pages.panes import PagePane

_LOWEST_PLOT, _TALLEST_PLOT, _WIDEST_PLOT = 13, 30, 120


class ExperimentList(Pane):
    def captions(self) -> Captions:
        return Captions(line(("Experiments", self.ink.dim)))

    def body(self, width: int, height: int) -> list[Strip]:
        ink, here = self.ink, self.state.bench.choices["experiments"]
        lines = [
            self.option(line((one.title, ink.text)), width, chosen=number == here)
            for number, one in enumerate(page.declared())
        ]
        return self.scrolled(lines, height, range(here, here + 1))

    def roll(self, lines: int) -> None:
        page.move(self.state, 1 if lines > 0 else -1)

    def on_click(self, event: events.Click) -> None:
        if 0 <= (number := self.top + event.y - 1) < len(page.declared()):
            page.move(self.state, number - self.state.bench.choices["experiments"])


class ExperimentPane(PagePane):
    def subject(self) -> object:
        return self.state.bench.choices["experiments"]

    def captions(self) -> Captions:
        ink, number = self.ink, self.state.bench.choices["experiments"]
        title = line((page.exhibit(self.state).title, ink.strong))
        return Captions(title, self.stepper("experiment", number, len(page.declared())), self.flagged())

    def body(self, width: int, height: int) -> list[Strip]:
        return self.scrolled(_drawn(page.exhibit(self.state), width, height, self.ink), height)


@lru_cache(maxsize=16)
def _drawn(exhibit: Exhibit, width: int, height: int, ink: Ink) -> list[Strip]:
    """Without its title, which the frame has. A plot leaves room for the words around it if it can."""
    from discourse_tui.tui import plots

    texts = (exhibit.caption, *getattr(exhibit, "notes", ()))
    room = height - 2 - sum(len(wrap([(text, ink.text)], width)) for text in texts)
    shown = plots.show(exhibit, min(width, _WIDEST_PLOT), min(max(room, _LOWEST_PLOT), _TALLEST_PLOT))
    del shown.renderables[0]
    lines = Console(width=width, height=height, color_system=None).render_lines(shown, pad=False)
    return [Strip(Segment(s.text, _inked(s.style or Style.null(), ink)) for s in row) for row in lines]


def _inked(style: Style, ink: Ink) -> Style:
    """The terminal's colours, in which plots are drawn, as the theme's."""
    pens = {
        "cyan": ink.accent,
        "magenta": ink.chain(2),
        "green": ink.good,
        "yellow": ink.warn,
        "red": ink.bad,
    }
    if style.color:
        return pens.get(style.color.name, ink.text)
    return ink.dim if style.dim or style.italic else ink.text + style

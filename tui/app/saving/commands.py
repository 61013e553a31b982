"""The command lines that give the numbers on the screen."""

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import ClassVar

from rich.cells import cell_len
from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.evaluation.command import command_line
from discourse_tui.tui.app.overview.frame import FramedScreen
from discourse_tui.tui.app.state import scope
from discourse_tui.tui.app.state.state import State
from discourse_tui.tui.app.widgets.host import Host
from discourse_tui.tui.app.widgets.text import BLANK, line, wrap
from discourse_tui.tui.app.widgets.views import Drawn, Scroller
from discourse_tui.tui.app.workbench import experiments
from discourse_tui.tui.app.workbench.screen import Workbench

_REPORT = ("report", "--no-experiments", "-o", "report.html")


class CommandsScreen(FramedScreen):
    """With no frame, and continued as a shell would have it, so that it can be copied from the screen."""

    BINDINGS: ClassVar = [Binding("escape,enter,C", "app.pop_screen", "back")]
    shows_pair = False

    def __init__(self, app: Host) -> None:
        super().__init__()
        self._page = app.state.pages.name if isinstance(app.base_screen, Workbench) else None

    def body(self) -> ComposeResult:
        with Scroller():
            yield Drawn(self._draw)

    def on_mount(self) -> None:
        self.keep_focus_on(self.query_one(Scroller))
        self.app.copy_to_clipboard(next(iter(commands(self.state, self._page).values())))

    def _draw(self, width: int) -> list[Text]:
        look, lines = self.look, [BLANK]
        for meaning, command in commands(self.state, self._page).items():
            lines.append(line((f" # {meaning}", look.dim)))
            lines += [*(line((text, look.text)) for text in continued(command, max(width - 1, 20))), BLANK]
        return [
            *lines,
            *wrap([(" # The first is on the clipboard, if the terminal allows it.", look.dim)], width),
        ]


def commands(state: State, page: str | None) -> dict[str, str]:
    """The open page's comes first."""
    here, covered = range(state.index, state.index + 1), scope.indices(state)
    shown = state.options.scores if state.outside else state.settings
    found = {}
    if page == "experiments":
        experiment = experiments.chosen(state)
        command = ("experiments", "--only", experiment.name)
        found[experiment.title] = reproducing(state, covered, state.settings, command)
    elif page == "causes":
        found["The errors by cause"] = reproducing(state, covered, state.settings, _REPORT)
    elif page == "verdicts":
        found["The verdicts"] = reproducing(state, here, state.settings, ("verify",))
    if state.topic.judged:
        found["This topic's P, R and F1"] = reproducing(state, here, shown)
    if len(state.topics) > 1 and any(topic.judged for topic in state.topics):
        found["The same over all topics"] = reproducing(state, range(len(state.topics)), shown)
    if state.pinned:
        found[f"The pinned figures, {state.pinned.label}"] = reproducing(state, covered, state.pin)
    search = (
        "search",
        "--all",
        *(("--hypothesis", state.hypothesis.text) if state.hypothesis and not state.options.text else ()),
    )
    found["The scores on the map"] = reproducing(state, here, shown, search)
    return found


def reproducing(
    state: State, indices: range, system: Settings | Path | None, command: Sequence[str] = ("evaluate",)
) -> str:
    notes = [state.notes[index] for index in indices]
    sources = [one.topic.source for one in notes if one.topic.source]
    whole = len(indices) == len(state.topics) and all(one.kept for one in notes)
    # Notes can judge a hypothesis that came from the command line, which must then be given again.
    given = (
        old.text
        for one in notes
        for old, new in zip(one.topic.hypotheses, one.corrected.hypotheses, strict=False)
        if new.judged > old.judged and command[0] != "search"
    )
    ours = isinstance(system, Settings)
    return command_line(
        (state.paths if whole else ()) or sources,
        system if isinstance(system, Settings) else None,
        command=command,
        model=state.options.model if ours else None,
        nli=state.options.nli if ours else None,
        references=state.options.references if ours else None,
        scores=system if isinstance(system, Path) else None,
        text=state.options.text,
        hypotheses=dict.fromkeys(given),
        notes=any(one.corrected != one.topic or one.remarks for one in notes),
    )


def continued(command: str, width: int) -> list[str]:
    lines = [""]
    for word in shlex.split(command):
        first, *rest = _pieces(word, width - 6)
        if lines[-1] and cell_len(lines[-1] + first) + 3 > width:
            lines[-1] += " \\"
            lines.append("  ")
        lines[-1] += f" {first}"
        for piece in rest:
            lines[-1] += "\\"
            lines.append(piece)
    return lines


def _pieces(word: str, width: int) -> list[str]:
    """Each quoted on its own, so that a shell joins them into the word again."""
    pieces = [""]
    for character in word:
        if cell_len(shlex.quote(pieces[-1] + character)) > width:
            pieces.append("")
        pieces[-1] += character
    return [shlex.quote(piece) for piece in pieces]

"""The command lines that give the numbers on the screen."""

from __future__ import annotations

import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from rich.cells import cell_len
from textual.strip import Strip

from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.evaluation.command import command_line
from discourse_tui.tui.app.look.text import BLANK, line, wrap
from discourse_tui.tui.app.look.view import View
from discourse_tui.tui.app.state import State
from discourse_tui.tui.app.workbench import scope
from discourse_tui.tui.app.workbench.experiments import page as experiments

if TYPE_CHECKING:
    from discourse_tui.tui.app.app import DiscourseApp

_REPORT = ("report", "--no-experiments", "-o", "report.html")


class Commands(View):
    """With no frame, and continued as a shell would have it, so that it can be copied from the screen."""

    def draw(self, width: int, height: int) -> list[Strip]:
        ink, lines = self.ink, [BLANK]
        for meaning, command in self.state.bench.commands.items():
            lines.append(line((f" # {meaning}", ink.dim)))
            lines += [*(line((text, ink.text)) for text in continued(command, width - 1)), BLANK]
        copied = " # The first is on the clipboard, if the terminal allows it."
        return [*lines, *wrap([(copied, ink.dim)], width)]


def show(app: DiscourseApp) -> None:
    state = app.state
    if state.mode == "command":
        return state.enter("read")
    state.bench.commands = commands(state)
    app.copy_to_clipboard(next(iter(state.bench.commands.values())))
    return state.enter("command")


def commands(state: State) -> dict[str, str]:
    """The open page's comes first."""
    here, covered = range(state.index, state.index + 1), scope.indices(state)
    shown = state.bench.scores if state.outside else state.settings
    found = {}
    if state.mode == "experiments":
        experiment = experiments.chosen(state)
        command = ("experiments", "--only", experiment.name)
        found[experiment.title] = reproducing(state, covered, state.settings, command)
    elif state.mode in ("causes", "examples"):
        found["The errors by cause"] = reproducing(state, covered, state.settings, _REPORT)
    if state.topic.judged:
        found["This topic's P, R and F1"] = reproducing(state, here, shown)
    if len(state.topics) > 1 and any(topic.judged for topic in state.topics):
        found["The same over all topics"] = reproducing(state, range(len(state.topics)), shown)
    if state.pinned:
        found[f"The pinned figures, {state.pinned.label}"] = reproducing(
            state, covered, state.bench.reference
        )
    search = ("search", "--all", *(("--hypothesis", state.hypothesis.text) if state.hypothesis else ()))
    found["The scores on the map"] = reproducing(state, here, shown, search)
    return found


def reproducing(
    state: State, indices: range, system: Settings | Path | None, command: Sequence[str] = ("evaluate",)
) -> str:
    notes = [state.bench.notes[index] for index in indices]
    sources = [one.topic.source for one in notes if one.topic.source]
    whole = len(indices) == len(state.topics)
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
        model=state.model if ours else None,
        nli=state.nli if ours else None,
        references=state.references if ours else None,
        scores=system if isinstance(system, Path) else None,
        hypotheses=dict.fromkeys(given),
        notes=any(one.corrected.hypotheses != one.topic.hypotheses or one.remarks for one in notes),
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

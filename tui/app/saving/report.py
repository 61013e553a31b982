"""Has the worker make the HTML report."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from discourse_tui.engine.evaluation.command import main_command
from discourse_tui.tui.app.saving.commands import reproducing
from discourse_tui.tui.app.state import scope
from discourse_tui.tui.app.widgets.host import Host
from discourse_tui.tui.app.worker.wire import Failure

if TYPE_CHECKING:
    from discourse_tui.engine import Progress, System


def report(app: Host, path: Path, write: Callable[[str | Failure], None]) -> None:
    """It can take minutes on topics never seen before, so the header says that it is under way."""
    state, scores = app.state, app.state.options.scores
    topics, cause = scope.topics(state), f"report {path}"

    def done(page: str | Failure) -> None:
        state.troubles.pop(cause, None)
        write(page)

    options = {
        "topics": topics,
        "settings": state.settings,
        "notes": [state.notes[index] for index in scope.indices(state)],
        "others": {scores.name: [state.scores[one.t_id] for one in topics]} if scores else {},
        "command": reproducing(state, scope.indices(state), state.settings, main_command(topics)),
    }
    state.troubles[cause] = f"Making {path.name}: you can work on, but quitting abandons it."
    app.planner.submit(partial(_render, options), done)


def _render(options: dict[str, Any], system: System, progress: Progress) -> str:
    from discourse_tui.tui.report import render

    return render(system, progress=progress, **options)

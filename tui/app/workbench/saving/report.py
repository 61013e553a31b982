"""Has the worker make the HTML report."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from discourse_tui.engine.evaluation.command import main_command
from discourse_tui.tui.app.work.wire import Failure
from discourse_tui.tui.app.workbench import scope
from discourse_tui.tui.app.workbench.saving.command import reproducing

if TYPE_CHECKING:
    from discourse_tui.engine import Progress, System
    from discourse_tui.tui.app.app import DiscourseApp


def report(app: DiscourseApp, path: Path, write: Callable[[str], None], fail: Callable[[str], None]) -> None:
    """It can take minutes on topics never seen before, so the header says that it is under way."""
    state, bench = app.state, app.state.bench
    topics, cause = scope.topics(state), f"report {path}"

    def done(page: str | Failure) -> None:
        bench.troubles.pop(cause, None)
        if isinstance(page, Failure):
            fail(f"{path}: {page.message}")
        else:
            write(page)

    options = {
        "topics": topics,
        "settings": state.settings,
        "notes": [bench.notes[index] for index in scope.indices(state)],
        "others": {"the other system": [bench.outside[one.t_id] for one in topics]} if bench.outside else {},
        "command": reproducing(state, scope.indices(state), state.settings, main_command(topics)),
    }
    bench.troubles[cause] = f"Making {path.name}: you can work on, but quitting abandons it."
    app.planner.submit(partial(_render, options), done)


def _render(options: dict[str, Any], system: System, progress: Progress) -> str:
    from discourse_tui.tui.report import render

    return render(system, progress=progress, **options)

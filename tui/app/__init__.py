"""The Textual app. Importing this loads nothing, since the worker process is in this package too."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from discourse_tui.engine.core.settings import Settings
    from discourse_tui.engine.core.topic import Topic
    from discourse_tui.tui.app.work.worker import Worker


def run(
    worker: Worker,
    topics: list[Topic],
    *,
    settings: Settings,
    model: Path | None,
    nli: str | None = None,
    references: Path | None = None,
    scores: Path | None = None,
    tour: bool = False,
    paths: Sequence[Path] = (),
) -> int:
    """Shows the topics until the user quits, and returns the exit status."""
    from discourse_tui.tui.app.app import DiscourseApp
    from discourse_tui.tui.app.state import State
    from discourse_tui.tui.app.work.planner import Planner

    state = State(topics, settings, model=model, nli=nli, references=references, paths=paths)
    app = DiscourseApp(Planner(state, worker), scores=scores, tour=tour)
    app.run()
    return app.return_code or 0

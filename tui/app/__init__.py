"""The Textual app. Importing this loads nothing, since the worker process is in this package too."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from discourse_tui.engine.core.topic import Topic
    from discourse_tui.tui.app.worker.process import Worker


def run(worker: Worker, topics: list[Topic], *, tour: bool = False, **options: Any) -> int:
    """Shows the topics until the user quits, and returns the exit status. `options` make an `Options`."""
    from discourse_tui.tui.app.app import DiscourseApp
    from discourse_tui.tui.app.state.planner import Planner
    from discourse_tui.tui.app.state.state import Options, State

    app = DiscourseApp(Planner(State(topics, Options(**options)), worker), tour=tour)
    app.run()
    return app.return_code or 0

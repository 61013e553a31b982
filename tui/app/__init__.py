"""The Textual app. Importing this loads neither Textual nor NumPy."""

from collections.abc import Sequence
from pathlib import Path

from discourse_tui.engine.settings import Settings
from discourse_tui.engine.topic import Topic
from discourse_tui.tui.app.state import State
from discourse_tui.tui.app.work.planner import Planner
from discourse_tui.tui.app.work.worker import Worker


def run(
    topics: list[Topic],
    *,
    settings: Settings,
    model: Path | None,
    scores: Path | None = None,
    tour: bool = False,
    paths: Sequence[Path] = (),
) -> int:
    """Shows the topics until the user quits, and returns the exit status."""
    with Worker(model) as worker:
        planner = Planner(State(topics, settings, model=model, paths=paths), worker)
        # The first topic is being scored while Textual is imported.
        planner.advance()
        from discourse_tui.tui.app.app import DiscourseApp

        app = DiscourseApp(planner, scores=scores, tour=tour)
        app.run()
    return app.return_code or 0

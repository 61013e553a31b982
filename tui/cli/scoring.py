"""Runs the system that a request names."""

from collections.abc import Sequence

import joblib

from discourse_tui.engine import resources
from discourse_tui.engine.errors import InputError
from discourse_tui.engine.result import Result
from discourse_tui.engine.settings import Settings
from discourse_tui.engine.system import System
from discourse_tui.engine.topic import Topic
from discourse_tui.tui.cli import process, terminal
from discourse_tui.tui.cli.progress import shown_progress
from discourse_tui.tui.cli.request import Request


def system_of(request: Request) -> System:
    return System(request.model) if request.model else System()


def score(system: System, topics: Sequence[Topic], request: Request) -> list[Result]:
    with shown_progress() as progress:
        jobs = workers(request, topics, progress)
        return system.score_all(topics, request.settings, jobs=jobs, progress=progress)


def workers(request: Request, topics: Sequence[Topic], progress: resources.Progress) -> int:
    """How many processes share the topics. Any that are needed are started."""
    jobs = min(joblib.effective_n_jobs(request.jobs or 1), len(topics))
    if jobs <= 1:
        return 1
    # A worker would download in silence.
    for name in _resources_of(request.settings):
        if not resources.is_ready(name):
            resources.fetch(name, progress)
    process.start_workers(jobs)
    return jobs


def judged(request: Request) -> list[Topic]:
    """The topics that can have an F1."""
    topics = [topic for topic in request.topics if topic.judged]
    if not topics:
        place = request.paths[0] if len(request.paths) == 1 else None
        raise InputError("no judgements, so there is no F1; `discourse-tui search` gives the scores", place)
    return topics


def warn_of_idle_flags(request: Request) -> None:
    settings = request.settings
    if request.n is not None and "global" not in settings:
        terminal.tell("warning", "--n changes nothing while global is off")
    if request.k is not None and "retrieval" not in settings and settings.decider != "bm25":
        terminal.tell("warning", "--k changes nothing while retrieval is off; add --with retrieval")


def _resources_of(settings: Settings) -> list[str]:
    needs_parser = settings.decider != "all-yes"
    return [name for name in resources.RESOURCES if name in settings or (name == "parser" and needs_parser)]

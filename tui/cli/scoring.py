"""Runs the system that a request names."""

from collections.abc import Sequence
from typing import Any

import joblib

from discourse_tui.engine import System, resources
from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.result import Result
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Topic
from discourse_tui.tui.cli import process, terminal
from discourse_tui.tui.cli.progress import shown_progress
from discourse_tui.tui.cli.request import Request


def system_of(request: Request) -> System:
    given: dict[str, Any] = {"model": request.model, "nli": request.nli}
    return System(**{name: value for name, value in given.items() if value})


def score(system: System, topics: Sequence[Topic], request: Request) -> list[Result]:
    jobs = workers(request, topics)
    with shown_progress() as progress:
        return system.score_all(topics, request.settings, jobs=jobs, progress=progress)


def workers(request: Request, topics: Sequence[Topic]) -> int:
    """Prepares for the processes that will share the topics, and says how many they are."""
    jobs = min(joblib.effective_n_jobs(request.jobs or 1), len(topics))
    if jobs <= 1:
        return 1
    fetch_missing(request.settings)  # A worker would download in silence.
    process.silence_workers()
    return jobs


def fetch_missing(settings: Settings) -> None:
    for name in resources.RESOURCES:
        needed = settings.decider != "all-yes" if name == "parser" else name in settings
        if needed and not resources.is_ready(name):
            with shown_progress() as progress:
                resources.fetch(name, progress)


def judged(request: Request) -> list[Topic]:
    """The topics that can have an F1."""
    topics = [topic for topic in request.topics if topic.judged]
    if not topics:
        raise InputError(
            "no judgements, so there is no F1; `discourse-tui search` gives the scores", request.place
        )
    return topics


def warn_of_idle_flags(request: Request) -> None:
    settings = request.settings
    if request.n is not None and "global" not in settings:
        terminal.tell("warning", "--n changes nothing while global is off")
    if request.k is not None and "retrieval" not in settings and settings.decider != "bm25":
        terminal.tell("warning", "--k changes nothing while retrieval is off; add --with retrieval")

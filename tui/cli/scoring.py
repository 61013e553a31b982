"""Runs the system that a request names."""

from collections.abc import Sequence

import joblib

from discourse_tui.engine import System, resources
from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.result import Result
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.core.verification import Verification
from discourse_tui.engine.evaluation import caveats
from discourse_tui.engine.evaluation.assessment import Assessment
from discourse_tui.engine.evaluation.external import read_results
from discourse_tui.engine.evaluation.trials import NOT_APPLYING
from discourse_tui.engine.evaluation.verdicts import has_gold
from discourse_tui.engine.formats import clean
from discourse_tui.tui.cli import process, terminal
from discourse_tui.tui.cli.progress import shown_progress
from discourse_tui.tui.cli.request import Request


def system_of(request: Request) -> System:
    return System(request.model, nli=request.nli)


def score(system: System, topics: Sequence[Topic], request: Request) -> list[Result]:
    jobs = workers(request, topics)
    with shown_progress() as progress:
        return system.score_all(topics, request.settings, jobs=jobs, progress=progress)


def assess(system: System, topics: Sequence[Topic], request: Request) -> Assessment:
    results = score(system, topics, request)
    return Assessment(results, [[one.verdict for one in found] for found in verify(system, topics, request)])


def verify(system: System, topics: Sequence[Topic], request: Request) -> list[list[Verification]]:
    verified = []
    with shown_progress() as progress:
        for done, topic in enumerate(topics):
            progress("verifying", done, len(topics))
            verified.append(system.verify(topic, request.settings, progress))
    return verified


def workers(request: Request, topics: Sequence[Topic]) -> int:
    """Prepares for the processes that will share the topics, and says how many they are."""
    jobs = min(joblib.effective_n_jobs(request.jobs or 1), len(topics))
    if jobs <= 1:
        return 1
    fetch_missing(request)  # A worker would download in silence.
    process.silence_workers()
    return jobs


def fetch_missing(request: Request) -> None:
    settings = request.settings
    if request.nli:
        settings = settings.off("nli", *system_of(request).inapplicable)
    for name in resources.RESOURCES:
        needed = settings.decider != "all-yes" if name == "parser" else name in settings
        if needed and not resources.is_ready(name):
            with shown_progress() as progress:
                resources.fetch(name, progress)


def with_hypotheses(request: Request, advice: str = "--hypothesis TEXT or --hypotheses FILE") -> list[Topic]:
    if not (topics := [topic for topic in request.topics if topic.hypotheses]):
        raise InputError(f"no hypotheses to search for; add {advice}", request.place)
    return topics


def judged(request: Request) -> list[Topic]:
    """The topics that have gold, on pairs or on whole hypotheses."""
    topics = [topic for topic in request.topics if has_gold(topic)]
    if not topics:
        raise InputError(
            "no judgements, so there is no F1; `discourse-tui search` gives the scores", request.place
        )
    return topics


def outside(request: Request, topics: Sequence[Topic]) -> dict[str, list[Result]]:
    """The results in each file of `--scores`, by a name that tells it from the other."""
    paths = request.score_files
    names = [clean(path.name) for path in paths]
    if len(set(names)) < len(names):
        names = [f"{name} ({order})" for name, order in zip(names, ("first", "second"), strict=True)]
    return {name: read_results(path, topics) for name, path in zip(names, paths, strict=True)}


def described(system: System) -> dict[str, object]:
    """What JSON says of a system, beside its settings."""
    return {"nli": system.nli_name, "inapplicable": caveats.inapplicable(system)}


def warn_of_idle_flags(request: Request, system: System) -> None:
    settings = request.settings
    for name in dict.fromkeys([*request.on, *request.off]):
        if name in system.inapplicable:
            terminal.tell("warning", f"{name} {NOT_APPLYING}, so switching it changes nothing")
    if request.n is not None and "global" not in settings:
        terminal.tell("warning", "--n changes nothing while global is off")
    if request.k is not None and not settings.retrieves:
        terminal.tell("warning", "--k changes nothing while retrieval is off; add --with retrieval")

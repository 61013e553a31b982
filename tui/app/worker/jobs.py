"""What the app asks of the worker."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import lru_cache
from random import randrange
from typing import TYPE_CHECKING, Any

from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Hypothesis, Topic

if TYPE_CHECKING:
    from discourse_tui.engine import Context, Progress, System, Verification
    from discourse_tui.engine.core.explanation import Explanation
    from discourse_tui.engine.core.result import Result

Work = Callable[["System", "Progress"], Any]
"""Anything picklable that the worker can call."""

_SHAPE_CONTEXT = frozenset({"coref", "augmented-coref", "bridging", "global", "gold-refs"})


class Job:
    """A call to be made in the worker, and the name of its answer. Topics are compared by identity."""

    def __init__(self, function: Callable[..., Any], topic: Topic, *arguments: Hashable) -> None:
        self.function, self.topic, self.arguments = function, topic, arguments
        self._key = (function, id(topic), arguments)

    def __call__(self, system: System, progress: Progress) -> Any:
        return self.function(system, progress, self.topic, *self.arguments)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Job) and self._key == other._key

    def __hash__(self) -> int:
        return hash(self._key)


def score(topic: Topic, settings: Settings) -> Job:
    return Job(_score, topic, _scored(settings))


def score_at_once(topic: Topic, settings: Settings) -> Job:
    """Answers None as soon as it turns out that a model has text to read."""
    return Job(_score_at_once, topic, _scored(settings))


def context(topic: Topic, settings: Settings) -> Job:
    return Job(_context, topic, settings.components & _SHAPE_CONTEXT, settings.n)


def explain(topic: Topic, settings: Settings, row: int, *columns: int) -> Job:
    return Job(_explain, topic, _scored(settings), row, columns)


def flips(topic: Topic, settings: Settings, row: int, column: int) -> Job:
    return Job(_flips, topic, settings, row, column)


def verify(topic: Topic, settings: Settings) -> Job:
    return Job(_verify, topic, settings)


def tuned_on(topic: Topic) -> Job:
    return Job(_tuned_on, topic)


def rehearsal(topic: Topic, settings: Settings) -> Job:
    """After a start from the cache, only text that the cache has never seen loads all that scoring needs."""
    return Job(_rehearse, topic, settings.off("nli").with_oracle(None))


def inapplicable(system: System, progress: Progress) -> frozenset[str]:
    return system.inapplicable


@lru_cache(maxsize=1024)
def _scored(settings: Settings) -> Settings:
    """The part of a setting that scores depend on."""
    return replace(settings, threshold=None).essential()


class _Slow(BaseException):
    pass


def _score(system: System, progress: Progress, topic: Topic, settings: Settings) -> Result:
    return system.score(topic, settings, progress)


def _score_at_once(system: System, progress: Progress, topic: Topic, settings: Settings) -> Result | None:
    def impatient(stage: str, done: int, total: int) -> None:
        progress(stage, done, total)
        if stage != "scoring":
            raise _Slow

    try:
        return system.score(topic, settings, impatient)
    except _Slow:
        return None


def _context(system: System, progress: Progress, topic: Topic, on: frozenset[str], n: int) -> Context:
    return system.context(topic, Settings(components=on, n=n), progress)


def _explain(
    system: System, progress: Progress, topic: Topic, settings: Settings, row: int, columns: tuple[int, ...]
) -> dict[int, Explanation]:
    found = {}
    for done, column in enumerate(columns):
        if done:
            progress("explaining", done, len(columns))
        found[column] = system.explain(topic, row, column, settings, progress)
    return found


def _flips(
    system: System, progress: Progress, topic: Topic, settings: Settings, row: int, column: int
) -> dict[str, float]:
    return system.flips(topic, row, column, settings, progress)


def _rehearse(system: System, progress: Progress, topic: Topic, settings: Settings) -> None:
    unseen = Hypothesis("", f"The mayor opened {randrange(10**9)} roads.")
    system.score(replace(topic, hypotheses=(unseen,)), settings, progress)


def _verify(system: System, progress: Progress, topic: Topic, settings: Settings) -> list[Verification]:
    return system.verify(topic, settings, progress)


def _tuned_on(system: System, progress: Progress, topic: Topic) -> bool:
    from discourse_tui.engine.evaluation import caveats

    return caveats.tuned_on(topic)

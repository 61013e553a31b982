"""What the worker has answered so far."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from discourse_tui.engine.core.memo import Memo
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Topic
from discourse_tui.tui.app.worker import jobs
from discourse_tui.tui.app.worker.jobs import Work
from discourse_tui.tui.app.worker.wire import Failure

if TYPE_CHECKING:
    from discourse_tui.engine.core.result import Result

_KEPT_SCORES = 20_000_000
_SCORES_LIKE_A_MENTION = 20
_KEPT_THRESHOLDS = 4
_copies: WeakKeyDictionary[Result, Memo] = WeakKeyDictionary()


class Answers:
    def __init__(self) -> None:
        self._values: dict[Work, Any] = {}
        self._failures: dict[Work, Failure] = {}
        self.results_seen = 0

    def __contains__(self, job: Work) -> bool:
        return job in self._values or job in self._failures

    def put(self, job: Work, value: Any) -> None:
        (self._failures if isinstance(value, Failure) else self._values)[job] = value
        self.results_seen += hasattr(value, "runs")

    def get(self, job: Work) -> Any:
        """None until it is answered, and if it failed."""
        return self._values.get(job)

    def failure(self, job: Work) -> Failure | None:
        return self._failures.get(job)

    def result(self, topic: Topic, settings: Settings) -> Result | None:
        """At the setting's threshold, which is applied here and needs no worker."""
        found = self.get(jobs.score(topic, settings)) or self.get(jobs.score_at_once(topic, settings))
        return found and (found if found.settings == settings else _under(found, settings))

    def tidy(self) -> None:
        """Lets failed jobs be tried again, and forgets the oldest answers once they take too much room."""
        self._failures.clear()
        kept = 0
        for job, value in reversed(list(self._values.items())):
            kept += _room(value)
            if kept > _KEPT_SCORES:
                del self._values[job]


def _under(result: Result, settings: Settings) -> Result:
    """The same object each time, since what is drawn is cached by it. Only the latest few are kept."""
    copies = _copies.setdefault(result, Memo(_KEPT_THRESHOLDS))
    return copies.get(settings, lambda: replace(result, settings=settings))


def _room(value: Any) -> int:
    if hasattr(value, "runs"):
        return int(value.runs.size)
    return _SCORES_LIKE_A_MENTION * (sum(len(one.mentions) for one in getattr(value, "references", ())) + 50)

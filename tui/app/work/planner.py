"""Keeps the worker on the most urgent job, and puts its answers into the state."""

from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from discourse_tui.engine.core.components import COMPONENTS
from discourse_tui.tui.app.state import State
from discourse_tui.tui.app.work import wishes
from discourse_tui.tui.app.work.jobs import Job, Work
from discourse_tui.tui.app.work.wire import Died, Done, Failure, Step
from discourse_tui.tui.app.work.worker import Worker

_DEATHS_TO_GIVE_UP = 2


class Planner:
    def __init__(self, state: State, worker: Worker) -> None:
        self.state, self.worker = state, worker
        self.wishers: list[Callable[[State], Iterator[Job]]] = [wishes.on_screen]
        """Each gives the jobs that a part of the screen waits for. The earlier come first."""
        self._submitted: dict[Work, Callable[[Any], object]] = {}
        self._deaths: Counter[Work] = Counter()

    def submit(self, work: Work, done: Callable[[Any], object]) -> Callable[[], object]:
        """Runs `work(system, progress)` once the screen has what it needs. Returns a way to cancel it.

        `done` gets the value, or a `Failure`. The work starts again if something more urgent interrupts it.
        """
        self._submitted[work] = done
        self.state.changed()

        def cancel() -> None:
            self._submitted.pop(work, None)
            self.state.changed()

        return cancel

    def advance(self) -> None:
        """Takes in what the worker has sent, and gives it what is now most urgent."""
        state = self.state
        for job, event in self.worker.events():
            state.step = event if isinstance(event, Step) else None
            if isinstance(event, Died):
                self._mourn(job)
            elif isinstance(event, Done) and job:
                self._answer(job, event.value)
        state.catch_up()
        wanted = (job for wisher in self.wishers for job in wisher(state))
        urgent = next(self._unanswered(wanted), None) or next(iter(self._submitted), None)
        job = urgent or next(self._unanswered(wishes.in_advance(state)), None)
        state.activity = "urgent" if urgent else "advance" if job else None
        self.worker.run(job)

    def _unanswered(self, jobs: Iterator[Job]) -> Iterator[Work]:
        return (job for job in jobs if job not in self.state.answers)

    def _answer(self, job: Work, value: Any) -> None:
        if done := self._submitted.pop(job, None):
            done(value)
        elif isinstance(job, Job):
            self.state.answers.put(job, value)
        if isinstance(value, Failure) and value.resource in COMPONENTS and not self.state.nli:
            self.state.do_without(value.resource, value.message)

    def _mourn(self, job: Work | None) -> None:
        self.state.say("The worker process stopped, and was started again.", warning=True)
        if job:
            self._deaths[job] += 1
            if self._deaths[job] >= _DEATHS_TO_GIVE_UP:
                self._answer(job, Failure("the worker process stopped twice on this; memory may be short"))

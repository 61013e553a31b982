"""Keeps the worker on the most urgent job, and puts its answers into the state."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import chain
from typing import Any

from discourse_tui.engine.core.components import COMPONENTS
from discourse_tui.tui.app.state import pins, priorities
from discourse_tui.tui.app.state.state import State
from discourse_tui.tui.app.worker.jobs import Job, Work
from discourse_tui.tui.app.worker.process import Worker
from discourse_tui.tui.app.worker.wire import Died, Done, Failure, Step

_DEATHS_TO_GIVE_UP = 2


class Planner:
    def __init__(self, state: State, worker: Worker) -> None:
        self.state, self.worker = state, worker
        self._submitted: dict[Work, Callable[[Any], object]] = {}
        self._first: set[Work] = set()
        self._deaths: Counter[Work] = Counter()

    def submit(self, work: Work, done: Callable[[Any], object], *, first: bool = False) -> None:
        """Runs `work(system, progress)` before anything else, or else once the screen has what it needs.

        `done` gets the value, or a `Failure`. The work starts again if something more urgent interrupts it.
        """
        self._submitted[work] = done
        if first:
            self._first.add(work)
        self.state.changed()

    def advance(self, wanted: Iterable[Job] = (), *, typing: bool = False) -> None:
        """Takes in what the worker has sent, and gives it what is now most urgent.

        `wanted` is what the views wait for. While the user is `typing`, the worker is kept free for the text.
        """
        state = self.state
        for job, event in self.worker.events():
            state.step = event if isinstance(event, Step) else None
            if isinstance(event, Died):
                self._mourn(job)
            elif isinstance(event, Done) and job:
                self._answer(job, event.value)
        state.catch_up()
        pins.follow(state)
        first = (work for work in self._submitted if work in self._first)
        urgent = self._next(chain(first, priorities.on_screen(state), wanted, self._submitted))
        job = urgent or self._next(priorities.while_typing(state) if typing else priorities.in_advance(state))
        state.activity = "urgent" if urgent else "advance" if job else None
        self.worker.run(job)

    def _next(self, jobs: Iterable[Work]) -> Work | None:
        return next((job for job in jobs if job in self._submitted or job not in self.state.answers), None)

    def _answer(self, job: Work, value: Any) -> None:
        state = self.state
        self._first.discard(job)
        if done := self._submitted.pop(job, None):
            done(value)
        else:
            state.answers.put(job, value)
        if isinstance(value, Failure) and value.resource in COMPONENTS and not state.options.nli:
            state.unavailable[value.resource] = value.message
            state.settings = state.settings.off(value.resource)

    def _mourn(self, job: Work | None) -> None:
        self.state.say("The worker process stopped, and was started again.", warning=True)
        if job:
            self._deaths[job] += 1
            if self._deaths[job] >= _DEATHS_TO_GIVE_UP:
                self._answer(job, Failure("the worker process stopped twice on this; memory may be short"))

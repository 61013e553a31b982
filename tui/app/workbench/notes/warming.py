"""Gets the worker ready while a hypothesis is being typed."""

from __future__ import annotations

import secrets
from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Hypothesis, Topic
from discourse_tui.tui.app.state import State
from discourse_tui.tui.app.work.jobs import Job

if TYPE_CHECKING:
    from discourse_tui.engine import Progress, System

TITLE = "New hypothesis"


def wishes(state: State) -> Iterator[Job]:
    if state.bench.prompt and state.bench.prompt.title == TITLE and not state.inapplicable:
        yield Job(
            _rehearse, state.bench.notes[state.index].topic, state.settings.off("nli").with_oracle(None)
        )


def _rehearse(system: System, progress: Progress, topic: Topic, settings: Settings) -> None:
    """After a start from the cache, only text that the cache has never seen loads all that scoring needs."""
    unseen = Hypothesis("", f"The mayor opened {secrets.randbelow(10**9)} roads.")
    system.score(replace(topic, hypotheses=(unseen,)), settings, progress)

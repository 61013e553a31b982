"""Scores topics under the many settings that an experiment needs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from discourse_tui.engine.errors import SettingsError, Unavailable
from discourse_tui.engine.metrics import Evaluation, evaluate
from discourse_tui.engine.result import Result
from discourse_tui.engine.settings import Settings
from discourse_tui.engine.system import System
from discourse_tui.engine.topic import Topic
from discourse_tui.engine.workbench.exhibits import counted
from discourse_tui.models.progress import Progress

_TUNED = "Training topics were left out of their own fits, but the design was tuned on them."


@dataclass(frozen=True)
class Trial:
    settings: Settings
    results: tuple[Result, ...] = ()
    evaluation: Evaluation | None = None
    failure: str | None = None
    """Why it could not run. There are then no results."""


class Trials:
    """Each setting is a system trained under it. Progress is counted in topics scored, over all settings."""

    def __init__(self, system: System, topics: Sequence[Topic], progress: Progress, stage: str) -> None:
        self.topics = [topic for topic in topics if topic.judged]
        if not self.topics:
            raise SettingsError("no hypothesis is judged, so there is no F1; open a topic with gold labels")
        self._system, self._progress, self._stage = system, progress, stage
        self._unjudged = len(topics) - len(self.topics)
        self._tuned = False
        self._unavailable: dict[str, Unavailable] = {}

    def require(self, settings: Settings) -> Trial:
        """For the setting that an experiment cannot do without: its failure is raised."""
        return self._run(settings, 0, 1)

    def run(self, many: Iterable[Settings]) -> list[Trial]:
        many = list(many)
        trials = []
        for done, settings in enumerate(many):
            # One attempt to fetch a model is enough.
            failure: Exception | None = next((e for n, e in self._unavailable.items() if n in settings), None)
            try:
                trials.append(
                    Trial(settings, failure=str(failure)) if failure else self._run(settings, done, len(many))
                )
            except (SettingsError, Unavailable) as error:
                if isinstance(error, Unavailable):
                    if error.resource not in settings:  # Nothing runs without the parser.
                        raise
                    self._unavailable[error.resource] = error
                trials.append(Trial(settings, failure=str(error)))
        self._progress(self._stage, 1, 1)
        return trials

    def notes(self, settings: Settings | None = None) -> tuple[str, ...]:
        """What a reader must know of the trials so far, and of `settings` if it was among them."""
        unjudged = [f"Left out for want of gold labels: {counted(self._unjudged, 'topic')}."]
        return (
            *[_TUNED] * self._tuned,
            *unjudged * bool(self._unjudged),
            *(_caveats(settings) if settings else ()),
        )

    def _run(self, settings: Settings, done: int, total: int) -> Trial:
        results = []
        for number, topic in enumerate(self.topics):
            self._progress(self._stage, done * len(self.topics) + number, total * len(self.topics))
            results.append(self._system.score(topic, settings, self._progress))
        self._tuned |= any(result.left_out for result in results)
        return Trial(settings, tuple(results), evaluate(results))


def caveats(results: Sequence[Result]) -> tuple[str, ...]:
    """What a reader must know before quoting the F1 of these results."""
    settings = results[0].settings if results else None
    return (*[_TUNED] * any(result.left_out for result in results), *(_caveats(settings) if settings else ()))


def threshold_text(results: Sequence[Result]) -> str:
    settings = results[0].settings
    if settings is None or (settings.decider != "classifier" and settings.threshold is None):
        return "its own decisions"
    # Topics that were left out of their own fits each have their own.
    values = dict.fromkeys(f"{pick(result.threshold for result in results):.2f}" for pick in (min, max))
    return f"{'trained' if settings.threshold is None else 'moved'} threshold {' to '.join(values)}"


def _caveats(settings: Settings) -> list[str]:
    said = {
        "gold-refs uses the file's own annotation: an upper bound.": "gold-refs" in settings,
        f"The oracle tells neighbours' labels at p = {settings.oracle}; figures are the mean of its runs.": (
            settings.oracle is not None
        ),
        f"The threshold was moved to {settings.threshold}, and does not come from the training data.": (
            settings.threshold is not None
        ),
    }
    return [line for line, holds in said.items() if holds]

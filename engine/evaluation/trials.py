"""Scores topics under the many settings that an experiment needs."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from discourse_tui.engine.core.exceptions import SettingsError, Unavailable
from discourse_tui.engine.core.result import Result
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.evaluation import caveats
from discourse_tui.engine.evaluation.metrics import Evaluation, evaluate
from discourse_tui.engine.evaluation.verdicts import names_no_evidence
from discourse_tui.engine.pipeline.system import System
from discourse_tui.models.progress import Progress

NOT_APPLYING = "does not apply with this NLI model"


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
        if names_no_evidence(self.topics):
            raise SettingsError(
                "the gold names no entailing sentence, so there is no F1; `evaluate` scores verdicts"
            )
        self._system, self._progress, self._stage = system, progress, stage
        self._unjudged = len(topics) - len(self.topics)
        self._trained_on: dict[str, Result] = {}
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

    def toggled(self, settings: Settings, names: Iterable[str]) -> dict[str, Trial]:
        """By component. One that does not apply is not run, since no change would read as no use."""
        trials = {name: Trial(settings, failure=NOT_APPLYING) for name in names}
        applying = [name for name in trials if name not in self._system.inapplicable]
        return trials | dict(zip(applying, self.run(map(settings.toggle, applying)), strict=True))

    def notes(self, settings: Settings | None = None) -> tuple[str, ...]:
        """What a reader must know of the trials so far, and of `settings` if it was among them."""
        return (
            *caveats.of_system(self._system, settings or Settings()),
            *caveats.of_references(self.topics),
            *caveats.of_fits(self._trained_on.values()),
            *caveats.unjudged(self._unjudged, "topic"),
            *(caveats.of_settings(settings) if settings else ()),
        )

    def _run(self, settings: Settings, done: int, total: int) -> Trial:
        results = []
        for number, topic in enumerate(self.topics):
            self._progress(self._stage, done * len(self.topics) + number, total * len(self.topics))
            results.append(self._system.score(topic, settings, self._progress))
        self._trained_on |= {result.topic.t_id: result for result in results if result.left_out}
        return Trial(settings, tuple(results), evaluate(results))

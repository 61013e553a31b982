"""The one way from a topic and a setting to a result, for the app, the commands and the API."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import joblib
import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.classify import deciding
from discourse_tui.engine.classify.features import FeatureMatrix, describe
from discourse_tui.engine.classify.fits import Fits
from discourse_tui.engine.classify.training_table import SHIPPED, TrainingTable
from discourse_tui.engine.core.components import COMPONENTS
from discourse_tui.engine.core.exceptions import SettingsError, Unavailable
from discourse_tui.engine.core.explanation import Explanation
from discourse_tui.engine.core.memo import Memo
from discourse_tui.engine.core.result import Flags, Result, mask
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Hypothesis, Topic
from discourse_tui.engine.pipeline import explaining, pairs, training
from discourse_tui.engine.pipeline.context import Context
from discourse_tui.engine.pipeline.topic_cache import TopicCache
from discourse_tui.models import cache
from discourse_tui.models.progress import Progress, silent
from discourse_tui.models.runtime import one_blas_thread

_DEFAULT = Settings()
_ROWS_AT_ONCE = 50_000
_worker = threading.local()


class System:
    """For one thread at a time. A `progress` callback that raises cancels the call, and loses nothing."""

    def __init__(self, model: TrainingTable | Path | str = SHIPPED) -> None:
        self.model = model if isinstance(model, TrainingTable) else TrainingTable.open(Path(model))
        self._fitted: Fits | None = None
        self._studies, self._described = Memo(64), Memo(16)

    def score(self, topic: Topic, settings: Settings = _DEFAULT, progress: Progress = silent) -> Result:
        require(topic, settings)
        study, without = self._study(topic, progress)
        fits = self._fits(progress)
        told = settings.oracle is not None
        key = (
            fits.model.name,
            study.key(settings),
            replace(settings, threshold=None).essential().as_dict(),
            [place.key for place in topic.places],
            [(h.text, h.candidates is None or sorted(h.candidates)) for h in topic.hypotheses],
            told and [h.judged and sorted(h.entailing) for h in topic.hypotheses],
            [document.headline and document.headline.s_id for document in topic.documents],
        )
        runs, allowed, threshold = cache.remember(
            "result", key, lambda: self._score(topic, settings, progress)
        )
        left_out = tuple(self.model.topics[number]["id"] for number in without)
        return Result(
            topic, settings, runs, allowed, threshold, left_out if settings.decider == "classifier" else ()
        )

    def score_all(
        self,
        topics: Sequence[Topic],
        settings: Settings = _DEFAULT,
        *,
        jobs: int | None = None,
        progress: Progress = silent,
    ) -> list[Result]:
        """Topics go to `jobs` processes, or to wherever `joblib.parallel_config` sends them."""
        self._fits(progress)
        alone = joblib.effective_n_jobs(jobs) == 1
        calls = (
            joblib.delayed(self.score)(topic, settings, progress)
            if alone
            else joblib.delayed(_score_in_worker)(self.model.content, self.model.path, topic, settings)
            for topic in topics
        )
        results: list[Result] = []
        progress("scoring topics", 0, len(topics))
        for result in joblib.Parallel(jobs, return_as="generator")(calls):
            results.append(result)
            progress("scoring topics", len(results), len(topics))
        return results

    def context(self, topic: Topic, settings: Settings = _DEFAULT, progress: Progress = silent) -> Context:
        """The references and global terms that a setting finds. Needs no model but the parser."""
        return Context.of(self._study(topic, progress)[0], topic, settings)

    def explain(
        self, topic: Topic, row: int, column: int, settings: Settings = _DEFAULT, progress: Progress = silent
    ) -> Explanation:
        """Why the pair at `result.scores[row, column]` has its score."""
        result = self.score(topic, settings, progress)
        study, without = self._study(topic, progress)
        if settings.decider != "classifier":
            return explaining.explain(study, result, row, column, None)
        described = self._describe(topic, topic.hypotheses[row : row + 1], settings, study)
        return explaining.explain(
            study, result, row, column, (described, self._fits(progress).get(settings, without))
        )

    def flips(
        self, topic: Topic, row: int, column: int, settings: Settings = _DEFAULT, progress: Progress = silent
    ) -> dict[str, float]:
        """The single toggles that change the decision on a pair, each with the score that it would give."""
        # A pair's score does not depend on the other hypotheses, so only its own is scored again.
        alone = replace(topic, hypotheses=topic.hypotheses[row : row + 1])

        def decide(settings: Settings) -> tuple[bool, float]:
            require(topic, settings)
            runs, allowed, threshold = self._score(alone, settings, progress)
            result = Result(alone, settings, runs, allowed, threshold)
            return bool(result.entails[0, column]), float(result.scores[0, column])

        entails, _ = decide(settings)
        flips = {}
        for done, name in enumerate(COMPONENTS):
            progress("trying toggles", done, len(COMPONENTS))
            try:
                decision, score = decide(settings.toggle(name))
            except (SettingsError, Unavailable):
                continue
            if decision != entails:
                flips[name] = score
        return flips

    def _score(
        self, topic: Topic, settings: Settings, progress: Progress
    ) -> tuple[NDArray[np.float32], Flags, float]:
        study, without = self._study(topic, progress)
        allowed = mask(topic, [hypothesis.candidates for hypothesis in topic.hypotheses])
        runs, threshold = np.ones((deciding.run_count(settings), *allowed.shape), np.float32), 0.5
        if settings.decider == "all-yes" or not runs.size:
            return runs, allowed, threshold

        def decide(hypotheses: Sequence[Hypothesis]) -> deciding.Decision:
            if settings.decider == "bm25":
                return deciding.by_bm25(pairs.table(study, topic, hypotheses, settings), settings)
            described = self._describe(topic, hypotheses, settings, study)
            return deciding.by_classifier(described, self._fits(progress).get(settings, without), settings)

        study.start_loading(settings)
        lines, counted = len(study.lines), pairs.counted_lines(topic)
        step = max(_ROWS_AT_ONCE // lines, 1)
        for start in range(0, len(topic.hypotheses), step):
            progress("scoring", start, len(topic.hypotheses))
            rows = slice(start, start + step)
            with one_blas_thread():
                scores, kept, threshold = decide(topic.hypotheses[rows])
            runs[:, rows] = scores.reshape(len(runs), -1, lines)[..., counted]
            allowed[rows] = kept.reshape(-1, lines)[:, counted]
        return runs, allowed, threshold

    def _describe(
        self, topic: Topic, hypotheses: Sequence[Hypothesis], settings: Settings, study: TopicCache
    ) -> FeatureMatrix:
        key = (study, hypotheses, replace(settings, threshold=None, oracle=None))
        return self._described.get(
            key, lambda: describe(pairs.table(study, topic, hypotheses, settings), settings)
        )

    def _study(self, topic: Topic, progress: Progress) -> tuple[TopicCache, tuple[int, ...]]:
        """With the training topics that a fit for this topic must leave out."""
        study, without = self._studies.get(
            topic.documents, lambda: (TopicCache(topic.documents), self.model.overlapping(topic))
        )
        study.progress = progress
        return study, without

    def _fits(self, progress: Progress) -> Fits:
        self._fitted = self._fitted or Fits(training.current(self.model, progress))
        return self._fitted


def _score_in_worker(content: bytes, path: Path | None, topic: Topic, settings: Settings) -> Result:
    """Each thread of a worker keeps a system of its own from one topic to the next."""
    if getattr(_worker, "model", None) != (content, path):
        _worker.system, _worker.model = System(TrainingTable(content, path)), (content, path)
    system: System = _worker.system
    return system.score(topic, settings)


def require(topic: Topic, settings: Settings) -> None:
    """Raises `SettingsError` if the topic lacks what the setting reads."""
    if settings.oracle is not None and not topic.judged:
        raise SettingsError(f"the oracle needs judgements, and the topic {topic.t_id} has none")
    if "gold-refs" in settings and not topic.annotated:
        raise SettingsError(f"gold-refs needs REF annotation, and the topic {topic.t_id} has none")

"""The one way from a topic and a setting to a result, for the app, the commands and the API."""

import threading
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import joblib
import numpy as np

from discourse_tui.engine.classify import deciding
from discourse_tui.engine.classify.fits import Fits
from discourse_tui.engine.classify.fitting import Fit
from discourse_tui.engine.classify.training_table import SHIPPED, TrainingTable
from discourse_tui.engine.core.components import COMPONENTS
from discourse_tui.engine.core.exceptions import SettingsError, Unavailable
from discourse_tui.engine.core.explanation import Explanation
from discourse_tui.engine.core.interfaces import NliModel, NliSource, Resolver
from discourse_tui.engine.core.memo import Memo
from discourse_tui.engine.core.result import Result, mask
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Hypothesis, Topic
from discourse_tui.engine.core.verification import Verification
from discourse_tui.engine.formats.coreference import with_references
from discourse_tui.engine.pipeline import explaining, training, verifying
from discourse_tui.engine.pipeline.context import Context
from discourse_tui.engine.pipeline.scoring import Scored, score_pairs
from discourse_tui.engine.pipeline.topic_cache import TopicCache
from discourse_tui.models import cache
from discourse_tui.models.nli.naming import open_model
from discourse_tui.models.nli.shipped import CONFIRM, QUICK
from discourse_tui.models.progress import Progress, silent
from discourse_tui.models.runtime import one_blas_thread

_DEFAULT = Settings()
_ROWS_AT_ONCE = 50_000
_worker = threading.local()


class System:
    """Scores and explains topics. It is for one thread at a time.

    Args:
        model: What `train` returned, or the file that it was saved in. By default, the shipped one.
        nli: An NLI model in place of the built-in ones: a Hugging Face name, a folder, `file.py:function` or
            a function. With no `model`, its own probability is the score.
        resolver: A function from a document's lines to its chains, in place of the built-in resolver.

    Its methods share these parameters:
        topic: One of those that `load` returned.
        settings: The components and numbers to use. By default, the preset `best`.
        row, column: A pair, as `result.scores[row, column]` has it.
        progress: Called with a stage's name, the steps done and the steps in all. If it raises, the call is
            cancelled, and what was finished stays cached.
    """

    def __init__(
        self,
        model: TrainingTable | Path | str | None = None,
        *,
        nli: NliSource | None = None,
        resolver: Resolver | None = None,
    ) -> None:
        self.model = model if isinstance(model, TrainingTable) else TrainingTable.open(Path(model or SHIPPED))
        self._own = None if nli is None else open_model(nli)
        self._nli_alone = nli is not None and model is None
        self._resolver = resolver
        if not self._nli_alone:
            training.require_nli(self.model, self._own)
        self.nli_name = self._own and self._own.name
        """None for the built-in models."""
        self.inapplicable = frozenset(
            name
            for name, component in COMPONENTS.items()
            if (component.needs_classifier if self._nli_alone else self._own and name == "confirm")
        )
        """The components that change nothing, given the NLI model."""
        self._fitted: Fits | None = None
        self._topics, self._scored = Memo(64), Memo(16)

    def score(self, topic: Topic, settings: Settings = _DEFAULT, progress: Progress = silent) -> Result:
        """Every pair's scores and decisions."""
        applied = self._applied(topic, settings)
        key = self._key(topic, applied, progress)
        decision = cache.remember("result", key, lambda: self._decide(topic, applied, progress))
        without = self._cached(topic, progress)[1] if self._is_trained(settings) else ()
        return _result(topic, settings, decision, tuple(self.model.topics[one]["id"] for one in without))

    def score_all(
        self,
        topics: Sequence[Topic],
        settings: Settings = _DEFAULT,
        *,
        jobs: int | None = None,
        progress: Progress = silent,
    ) -> list[Result]:
        """`topics` go to `jobs` processes, or to wherever `joblib.parallel_config` sends them."""
        alone = joblib.effective_n_jobs(jobs) == 1
        model = None if self._nli_alone else (self._fits(progress).model.content, self.model.path)
        calls = (
            joblib.delayed(self.score)(topic, settings, progress)
            if alone
            else joblib.delayed(_score_in_worker)(model, self._own, self._resolved(topic), settings)
            for topic in topics
        )
        results: list[Result] = []
        progress("scoring topics", 0, len(topics))
        for result in joblib.Parallel(jobs, return_as="generator")(calls):
            results.append(result)
            progress("scoring topics", len(results), len(topics))
        return results

    def verify(
        self, topic: Topic, settings: Settings = _DEFAULT, progress: Progress = silent
    ) -> list[Verification]:
        """A verdict on each hypothesis, with its evidence."""
        result, applied = self.score(topic, settings, progress), self._applied(topic, settings)
        strongest = CONFIRM if "confirm" in applied else (self._own or QUICK) if "nli" in applied else None

        def compute() -> list[Verification]:
            found = []
            for row in range(len(topic.hypotheses)):
                progress("verifying", row, len(topic.hypotheses))
                found.append(verifying.verify(result, row, self._cached(topic, progress)[0], strongest))
            return found

        key = self._key(topic, applied, progress), result.threshold, [one.stated for one in topic.hypotheses]
        return cache.remember("verdicts", key, compute)

    def context(self, topic: Topic, settings: Settings = _DEFAULT, progress: Progress = silent) -> Context:
        """The references and global terms that a setting finds. Needs no model but the parser."""
        return Context.of(self._cached(topic, progress)[0], topic, settings)

    def explain(
        self, topic: Topic, row: int, column: int, settings: Settings = _DEFAULT, progress: Progress = silent
    ) -> Explanation:
        """Why a pair has its scores."""
        result, applied = self.score(topic, settings, progress), self._applied(topic, settings)
        features = None
        if fit := self._fit(topic, applied, progress):
            features = self._score(topic, topic.hypotheses[row : row + 1], applied, progress).features
        pair = explaining.Pair(
            result, row, column, applied, self._cached(topic, progress)[0], self._own or QUICK
        )
        return explaining.explain(pair, features, fit)

    def flips(
        self, topic: Topic, row: int, column: int, settings: Settings = _DEFAULT, progress: Progress = silent
    ) -> dict[str, float]:
        """The single toggles that change the decision on a pair, each with the score that it would give."""
        # A pair's score does not depend on the other hypotheses, so only its own is scored again.
        alone = replace(topic, hypotheses=topic.hypotheses[row : row + 1])

        def decide(settings: Settings) -> tuple[bool, float]:
            result = _result(alone, settings, self._decide(alone, self._applied(topic, settings), progress))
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

    def _applied(self, topic: Topic, settings: Settings) -> Settings:
        """The part of a setting that scores depend on, if this system can score the topic under it."""
        require(topic, settings)
        if self._nli_alone and settings.decider == "classifier":
            lacking = (
                "the oracle" if settings.oracle else None if "nli" in settings else "a setting without nli"
            )
            if lacking:
                raise SettingsError(
                    f"{self.nli_name} decides alone, and {lacking} needs a classifier; `train --nli` fits one"
                )
        return replace(settings.off(*self.inapplicable), threshold=None).essential()

    def _is_trained(self, settings: Settings) -> bool:
        return settings.decider == "classifier" and not self._nli_alone

    def _key(self, topic: Topic, settings: Settings, progress: Progress) -> object:
        """All that a topic's scores depend on."""
        return (
            self._is_trained(settings) and self._fits(progress).model.name,
            self._own and self._own.identity,
            self._cached(topic, progress)[0].key(settings),
            settings.as_dict(),
            [place.key for place in topic.places],
            [(h.text, h.candidates is None or sorted(h.candidates)) for h in topic.hypotheses],
            settings.oracle and [_labels(hypothesis) for hypothesis in topic.hypotheses],
            [document.headline and document.headline.s_id for document in topic.documents],
        )

    def _decide(self, topic: Topic, settings: Settings, progress: Progress) -> deciding.Decision:
        """With arrays by hypothesis and column."""
        cached, _ = self._cached(topic, progress)
        if settings.decider == "all-yes" or not (topic.hypotheses and topic.places):
            allowed = mask(topic, [hypothesis.candidates for hypothesis in topic.hypotheses])
            return deciding.Decision(np.ones((deciding.run_count(settings), *allowed.shape)), allowed, 0.5)
        cached.start_loading(settings.components - {"nli"} if self._own else settings.components)
        step = max(_ROWS_AT_ONCE // len(cached.lines), 1)
        parts = []
        for start in range(0, len(topic.hypotheses), step):
            progress("scoring", start, len(topic.hypotheses))
            parts.append(
                self._score(topic, topic.hypotheses[start : start + step], settings, progress).decision
            )
        return deciding.joined(parts, len(cached.lines), cached.counted)

    def _score(
        self, topic: Topic, hypotheses: tuple[Hypothesis, ...], settings: Settings, progress: Progress
    ) -> Scored:
        cached, _ = self._cached(topic, progress)

        def compute() -> Scored:
            with one_blas_thread():
                fit = self._fit(topic, settings, progress)
                return score_pairs(topic, hypotheses, settings, cached, self._own or QUICK, fit)

        return self._scored.get((cached, hypotheses, settings), compute)

    def _cached(self, topic: Topic, progress: Progress) -> tuple[TopicCache, tuple[int, ...]]:
        """With the training topics that a fit for this topic must leave out."""
        cached, without = self._topics.get(
            topic.documents,
            lambda: (TopicCache(self._resolved(topic).documents), self.model.overlapping(topic)),
        )
        cached.progress = progress
        return cached, without

    def _resolved(self, topic: Topic) -> Topic:
        return with_references([topic], self._resolver)[0] if self._resolver else topic

    def _fit(self, topic: Topic, settings: Settings, progress: Progress) -> Fit | None:
        if not self._is_trained(settings):
            return None
        return self._fits(progress).get(settings, self._cached(topic, progress)[1])

    def _fits(self, progress: Progress) -> Fits:
        self._fitted = self._fitted or Fits(training.current(self.model, self._own, progress))
        return self._fitted


def require(topic: Topic, settings: Settings) -> None:
    """Raises `SettingsError` if the topic lacks what the setting reads."""
    if settings.oracle is not None and not topic.judged:
        raise SettingsError(f"the oracle needs judgements, and the topic {topic.t_id} has none")
    if "gold-refs" in settings and not topic.annotated:
        raise SettingsError(f"gold-refs needs REF annotation, and the topic {topic.t_id} has none")


def _labels(hypothesis: Hypothesis) -> object:
    """What the oracle knows of it."""
    unknown = hypothesis.left_out_of_f1
    return unknown is not None and (sorted(hypothesis.entailing), sorted(unknown))


def _result(
    topic: Topic, settings: Settings, decision: deciding.Decision, left_out: tuple[str, ...] = ()
) -> Result:
    runs, allowed, threshold, against, against_threshold = decision
    contradiction = None if against is None else against.astype(np.float32)
    return Result(
        topic,
        settings,
        runs.astype(np.float32),
        allowed,
        threshold,
        left_out,
        contradiction,
        against_threshold,
    )


def _score_in_worker(
    model: tuple[bytes, Path | None] | None, nli: NliModel | None, topic: Topic, settings: Settings
) -> Result:
    """Each thread of a worker keeps a system of its own from one topic to the next."""
    key = model, nli and nli.identity
    if getattr(_worker, "key", None) != key:
        _worker.system, _worker.key = System(model and TrainingTable(*model), nli=nli), key
    system: System = _worker.system
    return system.score(topic, settings)

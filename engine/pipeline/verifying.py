"""A verdict on a whole hypothesis: from single sentences, or else from several together."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.core.interfaces import NliModel
from discourse_tui.engine.core.reading import Reading
from discourse_tui.engine.core.result import Result
from discourse_tui.engine.core.topic import verdict_of
from discourse_tui.engine.core.verification import Verification
from discourse_tui.engine.entailment.asking import ask
from discourse_tui.engine.entailment.passage import Line, passage, premise
from discourse_tui.engine.entailment.remainder import doubtful_parts
from discourse_tui.engine.pipeline.topic_cache import TopicCache
from discourse_tui.models.nli.labels import probabilities

_LIKELY = 0.5
_PARTS_TRIED = 2


def verify(result: Result, row: int, cached: TopicCache, nli: NliModel | None) -> Verification:
    """With no `nli`, only single sentences count."""
    hypothesis, scores = result.topic.hypotheses[row], result.scores[row]
    contradiction = np.zeros_like(scores) if result.contradiction is None else result.contradiction[row]
    evidence = _best_first(result.entails[row], scores)
    against = _best_first(result.contradicts[row], contradiction)
    score = float(scores.max(initial=0, where=result.allowed[row]))
    supported, together = bool(evidence), False
    unsupported: tuple[str, ...] = ()
    if supported:
        # It takes more to dispute a claim that has support than to draw the eye to a sentence.
        against = tuple(column for column in against if contradiction[column] >= _LIKELY)
    elif nli and result.allowed[row].any():
        ranked = _best_first(result.allowed[row], np.maximum(scores, contradiction))
        proof = _Proof(cached, nli, hypothesis.text, ranked)
        entailment, _, refutation = proof.answer(proof.lines, proof.hypothesis)
        supported = entailment >= max(_LIKELY, result.threshold)
        score = entailment if supported else max(score, min(entailment, result.threshold))
        if supported:
            evidence, against = proof.fewest(proof.hypothesis), ()
        elif refutation >= _LIKELY and not against:
            against = (max(proof.columns(proof.lines), key=lambda column: contradiction[column]),)
        elif not against and (half := proof.true_half()):
            unsupported, evidence = half[:1], proof.fewest(half[1])
        together = len(evidence) > 1
    verdict = verdict_of(supported=supported, contradicted=bool(against))
    stated = hypothesis.stated or hypothesis.text
    return Verification(
        verdict, round(score, 6), evidence, against, unsupported, stated, hypothesis.text, together
    )


def _best_first(chosen: NDArray[np.bool_], scores: NDArray[np.float32]) -> tuple[int, ...]:
    return tuple(column for column in np.argsort(-scores, kind="stable").tolist() if chosen[column])


class _Proof:
    """The passage that comes nearest to supporting a hypothesis."""

    def __init__(self, cached: TopicCache, nli: NliModel, hypothesis: str, ranked: Sequence[int]) -> None:
        self._cached, self._nli, self._coverage = cached, nli, cached.coverage(hypothesis)
        self._column = {Line(*cached.lines[cached.counted[column]]): column for column in ranked}
        self.hypothesis = self._coverage.hypothesis.parse.text
        self.lines = passage(cached.analyses, list(self._column), self._coverage)

    def answer(self, lines: Sequence[Line], hypothesis: str) -> list[float]:
        reading = Reading(premise(self._cached.analyses, lines), hypothesis)
        return list(probabilities(ask(self._nli, [reading], self._cached.progress))[0].tolist())

    def columns(self, lines: Sequence[Line]) -> tuple[int, ...]:
        return tuple(self._column[line] for line in sorted(lines) if line in self._column)

    def fewest(self, hypothesis: str) -> tuple[int, ...]:
        """Takes lines, most needed first, until they entail, and then drops each that can be spared."""
        kept = [line for line in self.lines if line not in self._column]
        sentences = [line for line in self.lines if line in self._column]

        def entail(lines: Sequence[Line]) -> bool:
            return self.answer([*kept, *lines], hypothesis)[0] >= _LIKELY

        enough = next((n for n in range(2, len(sentences)) if entail(sentences[:n])), len(sentences))
        needed = sentences[:enough]
        for line in reversed(needed[: -1 if enough > 2 else None]):
            if (rest := [one for one in needed if one != line]) and entail(rest):
                needed = rest
        return self.columns(needed)

    def true_half(self) -> tuple[str, str] | None:
        """A phrase without which the hypothesis is supported, and what is then left."""
        parses = (self._cached.analyses[document].parses[number] for document, number in self.lines)
        parts = doubtful_parts(self._coverage, set().union(*map(self._coverage.said_in, parses)))
        return next(
            (one for one in parts[:_PARTS_TRIED] if self.answer(self.lines, one[1])[0] >= _LIKELY), None
        )

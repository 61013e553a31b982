"""Two systems on the same pairs: what changed, and whether that is more than noise."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.core.exceptions import SettingsError
from discourse_tui.engine.core.result import Result
from discourse_tui.engine.evaluation.cases import Case, cases_at, wrong
from discourse_tui.engine.evaluation.metrics import evaluate, tally
from discourse_tui.engine.formats.text import counted

LEVEL = 0.05
RESAMPLES = 2000
FEWEST_HYPOTHESES = 5
"""Resampling fewer gives an interval that is far too narrow."""


class Changes(NamedTuple):
    """As they come out under the second system, in reading order. With the oracle, in its first run."""

    fixed: tuple[Case, ...]
    broken: tuple[Case, ...]


@dataclass(frozen=True)
class Comparison:
    before: float
    after: float
    """Micro F1."""
    fixed: tuple[Case, ...]
    broken: tuple[Case, ...]
    p_value: float
    """Of McNemar's exact test, two-sided."""
    interval: tuple[float, float] | None
    """For the difference, at 95%; None with too few hypotheses to resample."""
    hypotheses: int

    @property
    def difference(self) -> float:
        return self.after - self.before

    @property
    def significant(self) -> bool:
        """Whether both tests find a difference, in the same direction."""
        return self._by_interval != 0 and self._by_interval == self._by_pairs

    @property
    def verdict(self) -> str:
        if not self.fixed and not self.broken and not self.difference:
            return "No difference: every judged pair is decided the same way."
        change = f"{'Up' if self.difference >= 0 else 'Down'} {abs(self.difference):.1f} F1"
        test = f"McNemar {p_text(self.p_value)}"
        if self.interval is None:
            return f"{change}, but too little to go on: {counted(self.hypotheses, 'hypothesis')} ({test})."
        figures = f"95% interval {self.interval[0]:+.1f} to {self.interval[1]:+.1f}, {test}"
        if self.significant:
            return f"{change}, and unlikely to be noise ({figures})."
        if self._by_interval or self._by_pairs:
            return f"{change}, but not settled: the two tests disagree ({figures})."
        return f"{change}, which could be noise ({figures})."

    def as_dict(self) -> dict[str, object]:
        derived = {name: getattr(self, name) for name in ("difference", "significant", "verdict")}
        return vars(self) | {"fixed": len(self.fixed), "broken": len(self.broken)} | derived

    @property
    def _by_interval(self) -> int:
        return 0 if self.interval is None else (self.interval[0] > 0) - (self.interval[1] < 0)

    @property
    def _by_pairs(self) -> int:
        return int(np.sign(len(self.fixed) - len(self.broken))) if self.p_value < LEVEL else 0


def p_text(p: float) -> str:
    return "p < 0.001" if p < 0.001 else f"p = {p:.3f}" if p < 0.1 else f"p = {p:.2f}"


def changes(before: Sequence[Result], after: Sequence[Result]) -> Changes:
    """Cheap enough for every repaint. Both lists hold the same topics, with the same labels."""
    if [result.topic for result in before] != [result.topic for result in after]:
        raise SettingsError("two systems can be compared only on the same topics, hypotheses and labels")
    fixed: list[Case] = []
    broken: list[Case] = []
    for number, (old, new) in enumerate(zip(before, after, strict=True)):
        fixed += cases_at(number, new, wrong(old) & ~wrong(new))
        broken += cases_at(number, new, ~wrong(old) & wrong(new))
    return Changes(tuple(fixed), tuple(broken))


def compare(before: Sequence[Result], after: Sequence[Result]) -> Comparison | None:
    """None when no pair is judged. The first call imports SciPy, which takes about a second."""
    fixed, broken = changes(before, after)
    old, new = evaluate(before), evaluate(after)
    if old is None or new is None:
        return None
    from scipy import stats

    changed = len(fixed) + len(broken)
    p_value = float(stats.binomtest(len(fixed), changed).pvalue) if changed else 1.0
    tallies = _tallies(before), _tallies(after)
    hypotheses = tallies[0].shape[1]
    interval = None
    if hypotheses >= FEWEST_HYPOTHESES:
        # Hypotheses are resampled whole, because the pairs of one hypothesis fail together.
        low, high = stats.bootstrap(
            (np.arange(hypotheses),),
            lambda rows, axis: _f1(tallies[1], rows) - _f1(tallies[0], rows),
            n_resamples=RESAMPLES,
            batch=100,
            confidence_level=1 - LEVEL,
            method="percentile",
            rng=np.random.default_rng(0),
        ).confidence_interval
        interval = float(low), float(high)
    return Comparison(old.micro.f1, new.micro.f1, fixed, broken, p_value, interval, hypotheses)


def _tallies(results: Sequence[Result]) -> NDArray[np.int64]:
    """By run and judged hypothesis: right, predicted and gold."""
    runs = range(min(len(result.runs) for result in results))
    return np.array(
        [np.concatenate([tally(one, run)[one.judged.any(axis=1)] for one in results]) for run in runs]
    )


def _f1(tallies: NDArray[np.int64], rows: NDArray[np.intp]) -> NDArray[np.float64]:
    """Of each resample, as the mean over the runs."""
    right, predicted, gold = np.moveaxis(tallies[:, rows].sum(axis=-2), -1, 0)
    return np.asarray((200 * right / np.maximum(predicted + gold, 1)).mean(axis=0))

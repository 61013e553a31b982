"""Every figure that the gold allows on one system's results, for `evaluate`, `train` and the report."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from discourse_tui.engine.core.result import Result
from discourse_tui.engine.core.topic import Verdict
from discourse_tui.engine.evaluation.exhibits import Table
from discourse_tui.engine.evaluation.metrics import Evaluation, evaluate
from discourse_tui.engine.evaluation.verdicts import (
    Believed,
    VerdictScore,
    believed,
    implied,
    names_no_evidence,
    score_verdicts,
)

NO_PAIR_LABELS = "The gold names no entailing sentence for its supported hypotheses, so there is no pair F1."


@dataclass(frozen=True)
class Assessment:
    results: Sequence[Result]
    given_verdicts: Sequence[Sequence[Verdict]] | None = None
    """By topic and hypothesis. None takes those that follow from the pairs."""

    @cached_property
    def pairs(self) -> Evaluation | None:
        return None if names_no_evidence(one.topic for one in self.results) else evaluate(self.results)

    @cached_property
    def believed(self) -> Believed:
        return believed(self.results)

    @cached_property
    def verdicts(self) -> VerdictScore:
        given = self.given_verdicts or map(implied, self.results)
        return score_verdicts((result.topic for result in self.results), given)

    def hypothesis_tables(self) -> dict[str, Table]:
        return (
            {"believed": self.believed.table(), "verdicts": self.verdicts.table()}
            if self.verdicts.counts
            else {}
        )

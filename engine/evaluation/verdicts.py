"""Figures on whole hypotheses: how many are believed, and how many get the right verdict."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, get_args

from discourse_tui.engine.core.result import Result
from discourse_tui.engine.core.topic import Topic, Verdict, verdict_of
from discourse_tui.engine.evaluation.exhibits import Column, Table

VERDICTS: tuple[Verdict, ...] = get_args(Verdict)
_TRUE = ("supported", "disputed")


class Share(NamedTuple):
    hypotheses: int
    percent: float | None
    """None of no hypotheses."""

    @classmethod
    def of(cls, flags: Sequence[bool]) -> "Share":
        return cls(len(flags), 100 * sum(flags) / len(flags) if flags else None)


class Believed(NamedTuple):
    """A hypothesis is believed if some sentence is found to entail it."""

    true: Share
    """Of those that the documents support, disputed or not."""
    other: Share

    def as_dict(self) -> dict[str, object]:
        return {"true": self.true._asdict(), "other": self.other._asdict()}

    def table(self) -> Table:
        return Table(
            "Hypotheses believed",
            "The share for which some sentence is found to entail, in percent.",
            (
                Column("gold", "Gold"),
                Column("hypotheses", "Number", ","),
                Column("believed", "Believed", ".1f"),
            ),
            (("true", *self.true), ("false or unsupported", *self.other)),
        )


@dataclass(frozen=True)
class VerdictScore:
    counts: Counter[tuple[Verdict, Verdict]]
    """By the gold verdict and the system's."""

    @property
    def balanced_accuracy(self) -> float | None:
        """The mean of the recall of `supported` and that of the rest. None unless the gold has both."""
        pairs = [(gold == "supported", given == "supported") for gold, given in self.counts.elements()]
        supported, rest = (
            Share.of([given == gold for gold, given in pairs if gold == side]).percent
            for side in (True, False)
        )
        return None if supported is None or rest is None else (supported + rest) / 2

    def as_dict(self) -> dict[str, object]:
        counts = {gold: {given: self.counts[gold, given] for given in VERDICTS} for gold in VERDICTS}
        return {
            "hypotheses": self.counts.total(),
            "balanced_accuracy": self.balanced_accuracy,
            "counts": counts,
        }

    def table(self) -> Table:
        accuracy = self.balanced_accuracy
        rows = [(gold, *(self.counts[gold, given] for given in VERDICTS)) for gold in VERDICTS]
        return Table(
            "Verdicts against gold",
            "Balanced accuracy needs both supported hypotheses and others."
            if accuracy is None
            else f"Balanced accuracy {accuracy:.1f}, supported against the rest.",
            (Column("gold", "Gold"), *(Column(given, given.title(), ",") for given in VERDICTS)),
            tuple(row for row in rows if any(row[1:])),
        )


def has_gold(topic: Topic) -> bool:
    return any(hypothesis.verdict for hypothesis in topic.hypotheses)


def names_no_evidence(topics: Iterable[Topic]) -> bool:
    """Whether only false hypotheses have pair labels, which would make F1 0 for any system."""
    hypotheses = [hypothesis for topic in topics for hypothesis in topic.hypotheses]
    return any(one.verdict in _TRUE for one in hypotheses) and not any(one.entailing for one in hypotheses)


def tally(verdicts: Iterable[Verdict]) -> str:
    """Such as `3 supported, 1 contradicted`."""
    counts = Counter(verdicts)
    return ", ".join(f"{counts[verdict]:,} {verdict}" for verdict in VERDICTS if counts[verdict])


def believed(results: Sequence[Result]) -> Believed:
    found = [
        (hypothesis.verdict in _TRUE, bool(entails.any()))
        for result in results
        for hypothesis, entails in zip(result.topic.hypotheses, result.entails, strict=True)
        if hypothesis.verdict
    ]
    return Believed(*(Share.of([flag for true, flag in found if true == side]) for side in (True, False)))


def implied(result: Result) -> list[Verdict]:
    """The verdicts of a system that only decides pairs."""
    return [
        verdict_of(supported=bool(entails.any()), contradicted=bool(contradicts.any()))
        for entails, contradicts in zip(result.entails, result.contradicts, strict=True)
    ]


def score_verdicts(topics: Iterable[Topic], verdicts: Iterable[Iterable[Verdict]]) -> VerdictScore:
    """`verdicts` has one for each hypothesis of each topic. Those without gold are left out."""
    return VerdictScore(
        Counter(
            (hypothesis.verdict, verdict)
            for topic, given in zip(topics, verdicts, strict=True)
            for hypothesis, verdict in zip(topic.hypotheses, given, strict=True)
            if hypothesis.verdict
        )
    )

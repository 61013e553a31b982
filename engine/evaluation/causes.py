"""Errors grouped by likely cause, and the single toggles that fix each."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from discourse_tui.engine.core.components import COMPONENTS
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.evaluation.cases import ERRORS, Case, errors
from discourse_tui.engine.evaluation.command import label
from discourse_tui.engine.evaluation.diagnosis import CAUSES, diagnose, diagnose_by_labels
from discourse_tui.engine.evaluation.exhibits import Cell, Column, Table
from discourse_tui.engine.evaluation.trials import Trials
from discourse_tui.engine.pipeline.system import System
from discourse_tui.models.progress import Progress, silent

__all__ = ["CAUSES", "Diagnosed", "Group", "Remedy", "best_remedy", "causes", "listing", "remedies", "table"]


class Diagnosed(NamedTuple):
    case: Case
    cause: str
    reason: str
    """What in this pair points to the cause."""

    def as_dict(self) -> dict[str, object]:
        return self.case.as_dict() | {"cause": self.cause, "reason": self.reason}


@dataclass(frozen=True)
class Group:
    cause: str
    """A key of `CAUSES`."""
    examples: tuple[Diagnosed, ...]
    """All its errors, the most confident first."""

    @property
    def false(self) -> int:
        return sum(example.case.outcome == "false" for example in self.examples)

    @property
    def missed(self) -> int:
        return len(self.examples) - self.false


@dataclass(frozen=True)
class Remedy:
    """What toggling one component does to the errors."""

    component: str
    on: bool
    """Whether the toggle turns it on."""
    fixed: Mapping[str, int]
    broken: Mapping[str, int]
    """By cause, with only those that occur. A new error has the cause that it has after the toggle."""
    f1_change: float | None = None
    failure: str | None = None
    """Why it could not run."""

    @property
    def action(self) -> str:
        return f"{'with' if self.on else 'without'} {self.component}"


def causes(
    system: System, topics: Sequence[Topic], settings: Settings, progress: Progress = silent
) -> list[Group]:
    """Every error is in exactly one group. The largest comes first, and empty ones are left out."""
    results = [system.score(topic, settings, progress) for topic in topics]
    found = _diagnosed(system, topics, settings, errors(results), progress)
    groups = (Group(cause, tuple(one for one in found if one.cause == cause)) for cause in CAUSES)
    return sorted((group for group in groups if group.examples), key=lambda group: -len(group.examples))


def remedies(
    system: System, topics: Sequence[Topic], settings: Settings, progress: Progress = silent
) -> list[Remedy]:
    """One for each component, from whole topics scored by the system trained with it toggled."""
    trials = Trials(system, topics, progress, "trying toggles")
    start = trials.require(settings)
    groups = causes(system, trials.topics, settings, progress)
    cause_of = {_place(example.case): group.cause for group in groups for example in group.examples}
    found = []
    for name, trial in trials.toggled(settings, COMPONENTS).items():
        if trial.evaluation is None or start.evaluation is None:
            found.append(Remedy(name, name not in settings, {}, {}, failure=trial.failure))
            continue
        after = {_place(case): case for case in errors(trial.results)}
        broken = [case for place, case in after.items() if place not in cause_of]
        new = _diagnosed(system, trials.topics, trial.settings, broken, progress)
        fixed = (cause for place, cause in cause_of.items() if place not in after)
        counts = Counter(fixed), Counter(one.cause for one in new)
        change = trial.evaluation.micro.f1 - start.evaluation.micro.f1
        found.append(Remedy(name, name not in settings, dict(counts[0]), dict(counts[1]), change))
    return found


def best_remedy(cause: str, found: Iterable[Remedy]) -> Remedy | None:
    """The toggle that most reduces a cause's errors without lowering F1, or else the one that costs least.

    `gold-refs` is a bound and no remedy.
    """

    def net(remedy: Remedy) -> int:
        return remedy.fixed.get(cause, 0) - remedy.broken.get(cause, 0)

    useful = [remedy for remedy in found if remedy.component != "gold-refs" and net(remedy) > 0]
    return max(useful, key=lambda one: (min(one.f1_change or 0, 0), net(one), one.f1_change), default=None)


def table(groups: Sequence[Group], settings: Settings, found: Sequence[Remedy] = ()) -> Table:
    """A row for each group, with its best remedy if `found` is given."""
    columns = [Column("cause", "Likely cause"), *(Column(n, n.title(), ",") for n in ("errors", *ERRORS))]
    rows: list[tuple[Cell, ...]] = [(g.cause, len(g.examples), g.false, g.missed) for g in groups]
    caption = f"Under {label(settings)}. Causes are read from each pair's explanation by rule."
    if found:
        columns += [
            Column("remedy", "Best toggle"),
            Column("fixed", "Fixes", ","),
            Column("broken", "Adds", ","),
        ]
        columns.append(Column("f1_change", "F1", "+z.1f"))
        rows = [(*row, *_remedy_cells(group.cause, found)) for row, group in zip(rows, groups, strict=True)]
        caption += " A toggle fixes and adds errors of that cause; its change in F1 is over all pairs."
    return Table("Errors by cause", caption, tuple(columns), tuple(rows))


def listing(groups: Sequence[Group]) -> Table:
    """A row for each error."""
    labels = {"cause": "Likely cause", "outcome": "Error", "hypothesis": "Hypothesis", "sentence": "Sentence"}
    rows = tuple(
        (cause, case.outcome, case.hypothesis, case.pair.sentence, ":".join(case.pair[:4]), reason)
        for group in groups
        for case, cause, reason in group.examples
    )
    columns = (Column(*names) for names in (labels | {"pair": "Pair", "reason": "Reason"}).items())
    return Table("Errors", "By cause, the most confident first.", tuple(columns), rows)


def _place(case: Case) -> tuple[int, int, int, str]:
    return case.topic, case.row, case.column, case.relation


def _remedy_cells(cause: str, found: Sequence[Remedy]) -> tuple[Cell, ...]:
    best = best_remedy(cause, found)
    if best is None:
        return "none helps", None, None, None
    return best.action, best.fixed[cause], best.broken.get(cause, 0), best.f1_change


def _diagnosed(
    system: System, topics: Sequence[Topic], settings: Settings, wrong: Sequence[Case], progress: Progress
) -> list[Diagnosed]:
    found = {}
    # In reading order, because the system keeps only the last few hypotheses' features.
    for done, case in enumerate(sorted(wrong, key=_place)):
        progress("explaining errors", done, len(wrong))
        topic = topics[case.topic]
        cause = diagnose_by_labels(case.pair, topic.hypotheses[case.row]) or diagnose(
            system.explain(topic, case.row, case.column, settings, progress)
        )
        found[case] = Diagnosed(case, *cause)
    return [found[case] for case in wrong]

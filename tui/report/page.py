"""Gathers what the report shows and fills its templates."""

from collections.abc import Iterable, Mapping, Sequence
from importlib.metadata import version
from itertools import combinations
from types import MappingProxyType

from discourse_tui.engine import Progress, System, resources
from discourse_tui.engine.core.components import COMPONENTS
from discourse_tui.engine.core.result import Result
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.evaluation import causes, caveats
from discourse_tui.engine.evaluation.assessment import NO_PAIR_LABELS, Assessment
from discourse_tui.engine.evaluation.cases import contradictions
from discourse_tui.engine.evaluation.command import label, shareable, shareable_command
from discourse_tui.engine.evaluation.compare import compare
from discourse_tui.engine.evaluation.exhibits import Column, Table
from discourse_tui.engine.evaluation.experiments import EXPERIMENTS
from discourse_tui.engine.evaluation.metrics import evaluate
from discourse_tui.engine.formats.text import counted
from discourse_tui.engine.notes.notes import Notes, flag, remarks_by_ids
from discourse_tui.tui.report import topics as views
from discourse_tui.tui.report.templates import fill

_MOST_EXAMPLES = 100


def render(
    system: System,
    topics: Sequence[Topic],
    settings: Settings,
    progress: Progress = resources.silent,
    *,
    notes: Sequence[Notes] = (),
    others: Mapping[str, Sequence[Result]] = MappingProxyType({}),
    experiments: Iterable[str] = tuple(EXPERIMENTS),
    command: str = "",
) -> str:
    """`topics` are scored as they are given; `notes` are those that were applied to them, to be shown.

    `others` are other systems' results on the same topics, by name, and `command` reproduces the numbers.
    """
    results = system.score_all(topics, settings, progress=progress)
    verified = [system.verify(topic, settings, progress) for topic in topics]
    assessment = Assessment(results, [[one.verdict for one in found] for found in verified])
    groups = causes.causes(system, topics, settings, progress) if assessment.pairs else []
    toggled = groups and settings.decider == "classifier"
    remedies = causes.remedies(system, topics, settings, progress) if toggled else []
    systems = [*others.items(), ("this setting", results)] if assessment.pairs else []
    return fill(
        "page.html.j2",
        title=topics[0].title or topics[0].t_id if len(topics) == 1 else counted(len(topics), "topic"),
        version=version("discourse-tui"),
        settings=settings,
        label=label(settings),
        model=system.model.path.name if system.model.path and not caveats.decides_alone(system) else "",
        nli=system.nli_name and shareable(str(system.nli_name)),
        inapplicable=system.inapplicable,
        threshold=caveats.threshold_text(results, system),
        components=COMPONENTS.values(),
        command=shareable_command(command),
        evaluation=assessment.pairs,
        no_pair_labels=NO_PAIR_LABELS,
        hypothesis_tables=assessment.hypothesis_tables().values(),
        caveats=caveats.of_results(results, system),
        warnings=dict.fromkeys(warning for topic in topics for warning in topic.warnings),
        flag=flag(notes),
        metrics=_metrics(results, judged=bool(assessment.pairs)),
        comparisons=[(a, b, compare(old, new)) for (a, old), (b, new) in combinations(systems, 2)],
        views=[
            views.view(result, system.context(result.topic, settings, progress), len(topics))
            for result in results
        ],
        verified=verified,
        contradictions=contradictions(results),
        groups=groups,
        summaries=causes.CAUSES,
        causes=causes.table(groups, settings, remedies),
        most_examples=_MOST_EXAMPLES,
        exhibits=[EXPERIMENTS[name].attempt(system, topics, settings, progress) for name in experiments],
        notes=[one for one in notes if one.records() or one.typed or one.problems],
        remarks=remarks_by_ids(notes),
    )


def _metrics(results: Sequence[Result], *, judged: bool) -> Table:
    def row(name: str, some: Sequence[Result]) -> tuple[str | float | None, ...]:
        found = sum(int(result.entails.sum()) for result in some)
        if not judged or (figures := evaluate(some)) is None:
            return name, found, *[None] * 6
        return name, found, figures.pairs, figures.positives, *figures.micro, figures.average_precision

    rows = [row(result.topic.title or result.topic.t_id, [result]) for result in results]
    counts = (Column(name, name, ",") for name in ("Found", "Judged pairs", "Entailing"))
    figures = (Column(name, name, ".1f") for name in ("P", "R", "F1", "AP"))
    return Table(
        "By topic",
        "Micro averages and average precision, in percent.",
        (Column("topic", "Topic"), *counts, *figures),
        (*rows, *([row("All", results)] if len(results) > 1 else [])),
    )

"""Gathers what the report shows and fills its templates."""

from collections.abc import Iterable, Sequence
from importlib.metadata import version
from pathlib import Path

import jinja2

from discourse_tui.engine import Progress, System, resources
from discourse_tui.engine.core.components import COMPONENTS
from discourse_tui.engine.core.result import Result
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.evaluation import causes, caveats
from discourse_tui.engine.evaluation.command import label
from discourse_tui.engine.evaluation.compare import compare
from discourse_tui.engine.evaluation.exhibits import Column, Figure, Table
from discourse_tui.engine.evaluation.experiments import EXPERIMENTS
from discourse_tui.engine.evaluation.metrics import evaluate
from discourse_tui.engine.formats.text import counted, hypothesis_name
from discourse_tui.engine.notes.notes import Notes, flag, remarks_by_ids
from discourse_tui.tui.report import charts
from discourse_tui.tui.report import topics as views

_MOST_EXAMPLES = 100


def render(
    system: System,
    topics: Sequence[Topic],
    settings: Settings,
    progress: Progress = resources.silent,
    *,
    notes: Sequence[Notes] = (),
    other: Sequence[Result] = (),
    experiments: Iterable[str] = tuple(EXPERIMENTS),
    command: str = "",
) -> str:
    """`topics` are scored as they are given; `notes` are those that were applied to them, to be shown.

    `other` is another system's results on the same topics, and `command` what reproduces the numbers.
    """
    results = system.score_all(topics, settings, progress=progress)
    evaluation = evaluate(results)
    groups = causes.causes(system, topics, settings, progress)
    toggled = groups and settings.decider == "classifier"
    remedies = causes.remedies(system, topics, settings, progress) if toggled else []
    return (
        _environment()
        .get_template("page.html.j2")
        .render(
            title=topics[0].title or topics[0].t_id if len(topics) == 1 else counted(len(topics), "topic"),
            version=version("discourse-tui"),
            settings=settings,
            label=label(settings),
            model=system.model.path.name if system.model.path else "",
            threshold=caveats.threshold_text(results),
            components=COMPONENTS.values(),
            command=command,
            evaluation=evaluation,
            caveats=caveats.of_results(results),
            flag=flag(notes),
            metrics=_metrics(results),
            comparison=compare(other, results) if other else None,
            views=[
                views.view(result, system.context(result.topic, settings, progress), len(topics))
                for result in results
            ],
            groups=groups,
            summaries=causes.CAUSES,
            causes=causes.table(groups, settings, remedies),
            most_examples=_MOST_EXAMPLES,
            exhibits=[EXPERIMENTS[name].attempt(system, topics, settings, progress) for name in experiments],
            notes=[one for one in notes if one.records() or one.typed or one.problems],
            remarks=remarks_by_ids(notes),
        )
    )


def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(
        chart=charts.chart, counted=counted, shades=views.SHADES, named=hypothesis_name
    )
    environment.tests.update(
        table=lambda exhibit: isinstance(exhibit, Table), figure=lambda exhibit: isinstance(exhibit, Figure)
    )
    return environment


def _metrics(results: Sequence[Result]) -> Table:
    def row(name: str, some: Sequence[Result]) -> tuple[str | float | None, ...]:
        found = sum(int(result.entails.sum()) for result in some)
        if (judged := evaluate(some)) is None:
            return name, found, *[None] * 6
        return name, found, judged.pairs, judged.positives, *judged.micro, judged.average_precision

    rows = [row(result.topic.title or result.topic.t_id, [result]) for result in results]
    counts = (Column(name, name, ",") for name in ("Found", "Judged pairs", "Entailing"))
    figures = (Column(name, name, ".1f") for name in ("P", "R", "F1", "AP"))
    return Table(
        "By topic",
        "Micro averages and average precision, in percent.",
        (Column("topic", "Topic"), *counts, *figures),
        (*rows, *([row("All", results)] if len(results) > 1 else [])),
    )

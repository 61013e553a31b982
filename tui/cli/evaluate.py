"""`evaluate`: the figures of a setting or of another system's scores, or two systems compared."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import click
from rich.console import Group, RenderableType
from rich.text import Text

from discourse_tui.engine import System, Topic
from discourse_tui.engine.evaluation import causes, caveats
from discourse_tui.engine.evaluation.assessment import Assessment
from discourse_tui.engine.evaluation.command import label
from discourse_tui.engine.evaluation.compare import compare
from discourse_tui.engine.evaluation.exhibits import Column, Table
from discourse_tui.tui.cli import listing, scoring
from discourse_tui.tui.cli.figures import PERCENTS, Figures
from discourse_tui.tui.cli.output import Output, drawn
from discourse_tui.tui.cli.progress import shown_progress
from discourse_tui.tui.cli.request import Request


@dataclass
class _Findings:
    """The same things three ways: as JSON, as tables to export, and for the screen."""

    record: dict[str, object]
    tables: dict[str, Table]
    shown: list[RenderableType] = field(default_factory=list)


def run(output: Output, *, errors: bool) -> None:
    request = output.request
    output.check_figures({"the evaluation": False})
    ours = request.names_a_system or not request.scores
    if request.second_scores and ours:
        raise click.UsageError(
            "--scores twice compares those two files, so no setting or model can go with it"
        )
    if errors and not ours:
        raise click.UsageError(
            "--errors reads causes from explanations, which a file of scores does not have"
        )
    topics, remarks = scoring.judged(request), _remarks(request)
    systems = [
        Figures(name, Assessment(results), remarks=remarks)
        for name, results in scoring.outside(request, topics).items()
    ]
    if system := scoring.system_of(request) if ours else None:
        scoring.warn_of_idle_flags(request, system)
        systems.append(
            Figures(label(request.settings), scoring.assess(system, topics, request), system, remarks)
        )
    first, *others = systems
    findings = _Findings(first.as_dict(), first.tables(), [first.summary()])
    for second in others:
        _add_comparison(findings, first, second)
    if system and errors:
        _add_errors(findings, system, topics, request)
    output.write(findings.tables, findings.record, Group(*findings.shown))


def _add_comparison(findings: _Findings, first: Figures, second: Figures) -> None:
    findings.tables |= {f"second-{name}": table for name, table in second.tables().items()}
    findings.shown += ["", second.summary()]
    record: dict[str, object] = {"system": second.as_dict()}
    before, after = first.assessment.pairs, second.assessment.pairs
    if before and after and (comparison := compare(first.results, second.results)):
        record = comparison.as_dict() | record
        changes = f"fixed {len(comparison.fixed)} and broke {len(comparison.broken)}"
        outcome = f"Against {first.name}, {second.name} {changes}."
        findings.shown += ["", Text(outcome, "bold"), Text(comparison.verdict)]
        rows = (first.name, *before.micro), (second.name, *after.micro)
        columns = (Column("system", "System"), *PERCENTS)
        findings.tables["comparison"] = Table("Comparison", outcome, columns, rows, (comparison.verdict,))
    findings.record["comparison"] = record


def _add_errors(findings: _Findings, system: System, topics: Sequence[Topic], request: Request) -> None:
    with shown_progress() as progress:
        groups = causes.causes(system, topics, request.settings, progress)
    table = causes.table(groups, request.settings)
    findings.record["errors"] = [example.as_dict() for group in groups for example in group.examples]
    findings.tables |= {"causes": table, "errors": causes.listing(groups)}
    findings.shown += ["", drawn(table) if groups else "No errors.", *listing.errors(groups)]


def _remarks(request: Request) -> list[str]:
    unjudged = sum(not one.verdict for topic in request.topics for one in topic.hypotheses)
    return [*caveats.unjudged(unjudged, "hypothesis"), *request.notes_flag]

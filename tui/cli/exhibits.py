"""`ablate`, `sweep` and `experiments`: the papers' tables and figures on the given topics."""

from collections.abc import Sequence
from dataclasses import replace

import click

from discourse_tui.engine import System
from discourse_tui.engine.evaluation.exhibits import Column, Exhibit, Missing, Table
from discourse_tui.engine.evaluation.experiments import EXPERIMENTS
from discourse_tui.tui import plots
from discourse_tui.tui.cli import scoring, terminal
from discourse_tui.tui.cli.output import Output, drawn
from discourse_tui.tui.cli.progress import shown_progress
from discourse_tui.tui.cli.request import Request


def run_one(name: str, output: Output) -> None:
    """An experiment on F1, which stops the command if it cannot be computed."""
    output.check_figures({name: EXPERIMENTS[name].is_figure})
    request = output.request
    scoring.judged(request)
    system = prepared(request)
    exhibit = _run(name, system, request, required=True)
    output.write({name: exhibit}, _record(exhibit, system, request))


def run_many(only: Sequence[str], output: Output) -> None:
    """Of those that were not asked for by name, one that the topics cannot give says why."""
    names = [name for name in chosen(only) if only or output.form != "svg" or EXPERIMENTS[name].is_figure]
    output.check_figures({name: EXPERIMENTS[name].is_figure for name in names})
    request = output.request
    system, exhibits = prepared(request), {}
    for name in names:
        exhibits[name] = _run(name, system, request, required=bool(only))
        if output.is_screen:  # They are slow, so each is shown as it comes.
            terminal.show(*[""] * (name != names[0]), drawn(exhibits[name]))
    if not output.is_screen:
        output.write(exhibits, {name: _record(one, system, request) for name, one in exhibits.items()})


def list_names() -> None:
    columns = tuple(Column(name, name) for name in ("Name", "Gives", "Source"))
    rows = tuple((one.name, one.title, one.source) for one in EXPERIMENTS.values())
    terminal.show(plots.table(Table("", "", columns, rows)))


def chosen(only: Sequence[str]) -> list[str]:
    for name in only:
        if name not in EXPERIMENTS:
            raise click.UsageError(f"there is no experiment {name!r}; choose from {', '.join(EXPERIMENTS)}")
    return list(dict.fromkeys(only or EXPERIMENTS))


def prepared(request: Request) -> System:
    """An experiment goes on without a model, and works in one process, so both are seen to first."""
    system, judged = scoring.system_of(request), [topic for topic in request.topics if topic.judged]
    scoring.fetch_missing(request)
    if request.jobs:
        scoring.score(system, judged, request)
    return system


def _run(name: str, system: System, request: Request, *, required: bool) -> Exhibit:
    run = EXPERIMENTS[name].run if required else EXPERIMENTS[name].attempt
    with shown_progress() as progress:
        return flagged(run(system, request.topics, request.settings, progress), request)


def _record(exhibit: Exhibit, system: System, request: Request) -> dict[str, object]:
    return exhibit.as_dict() | {"settings": request.settings.as_dict()} | scoring.described(system)


def flagged(exhibit: Exhibit, request: Request) -> Exhibit:
    if isinstance(exhibit, Missing):
        return exhibit
    return replace(exhibit, notes=(*exhibit.notes, *request.notes_flag))

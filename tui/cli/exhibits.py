"""`ablate`, `sweep` and `experiments`: the papers' tables and figures on the given topics."""

from collections.abc import Sequence
from dataclasses import replace

import click

from discourse_tui.engine import System
from discourse_tui.engine.evaluation.exhibits import Column, Exhibit, Missing, Table
from discourse_tui.engine.evaluation.experiments import EXPERIMENTS
from discourse_tui.tui import plots
from discourse_tui.tui.cli import scoring, terminal
from discourse_tui.tui.cli.progress import shown_progress
from discourse_tui.tui.cli.request import Request

_WIDEST_PLOT = 100


def run_one(name: str, request: Request, *, as_json: bool) -> None:
    """An experiment on F1, which stops the command if it cannot be computed."""
    scoring.judged(request)
    system = prepared(request)
    with shown_progress() as progress:
        exhibit = EXPERIMENTS[name].run(system, request.topics, request.settings, progress)
    present(exhibit, request, as_json=as_json)


def run_many(only: Sequence[str], request: Request, *, as_json: bool) -> None:
    """Of those that were not asked for by name, one that the topics cannot give says why."""
    names, system = chosen(only), prepared(request)
    records = {}
    for name in names:
        run = EXPERIMENTS[name].run if only else EXPERIMENTS[name].attempt
        with shown_progress() as progress:
            exhibit = run(system, request.topics, request.settings, progress)
        if as_json:
            records[name] = _record(exhibit, request)
        else:
            terminal.show(*[""] * (name != names[0]))
            present(exhibit, request, as_json=False)
    if as_json:
        terminal.write_json(records)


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
    scoring.fetch_missing(request.settings)
    if request.jobs:
        scoring.score(system, judged, request)
    return system


def present(exhibit: Exhibit, request: Request, *, as_json: bool) -> None:
    if as_json:
        terminal.write_json(_record(exhibit, request))
    else:
        terminal.show(plots.show(_flagged(exhibit, request), min(terminal.console().width, _WIDEST_PLOT)))


def _record(exhibit: Exhibit, request: Request) -> dict[str, object]:
    return _flagged(exhibit, request).as_dict() | {"settings": request.settings.as_dict()}


def _flagged(exhibit: Exhibit, request: Request) -> Exhibit:
    if isinstance(exhibit, Missing):
        return exhibit
    return replace(exhibit, notes=(*exhibit.notes, *request.notes_flag))

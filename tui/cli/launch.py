"""Opens the app, once whatever can be refused in one line has been."""

import sys

import click

from discourse_tui.tui import app
from discourse_tui.tui.cli.request import Request


def run(request: Request, *, tour: bool) -> int:
    topics = request.topics
    if request.model:
        from discourse_tui.engine.model import Model

        Model.open(request.model)
    if request.scores:
        from discourse_tui.engine.workbench.external import read_results

        read_results(request.scores, topics)
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()):
        raise click.UsageError(
            "the app needs a terminal; in a script, use `discourse-tui search PATH` or `evaluate PATH`"
        )
    return app.run(
        topics,
        settings=request.settings,
        model=request.model,
        scores=request.scores,
        tour=tour,
        paths=request.paths,
    )

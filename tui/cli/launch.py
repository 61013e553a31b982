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
    if not has_terminal():
        if (
            request.scores
        ):  # The app would have refused a faulty file, read as it does with the notes applied.
            from discourse_tui.engine.workbench import external, notes

            external.read_results(request.scores, [notes.apply(topic) for topic in topics])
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


def has_terminal() -> bool:
    """Textual reads keys from standard input and draws on standard error."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))

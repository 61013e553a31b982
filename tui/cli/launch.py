"""Opens the app, once whatever can be refused in one line has been."""

from __future__ import annotations

import gc
import sys
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from discourse_tui.tui import app
from discourse_tui.tui.app.worker.process import Worker

if TYPE_CHECKING:
    from discourse_tui.engine.core.topic import Topic
    from discourse_tui.tui.cli.request import Request


def run(paths: tuple[Path, ...], given: dict[str, Any], *, tour: bool) -> int:
    gc.disable()  # Until the first frame: starting makes many objects and no garbage.
    try:
        # Started first, so that it loads its libraries while this process reads the topics and loads Textual.
        with Worker(given["model"], given["nli"]) as worker:
            from discourse_tui.tui.app.teaching.lessons import TOPIC as TOUR
            from discourse_tui.tui.cli import samples
            from discourse_tui.tui.cli.request import Request

            named = paths or ([TOUR] if tour else samples.paths())
            request = Request(named, for_app=True, **given)
            _refuse_faults(request)
            return app.run(
                worker,
                request.topics,
                settings=request.settings,
                model=request.model,
                nli=request.nli,
                references=request.references,
                scores=request.scores,
                text=request.text,
                tour=tour,
                paths=request.paths,
                load=partial(_load_again, given),
            )
    finally:
        gc.enable()


def _load_again(given: dict[str, Any], *paths: Path) -> list[Topic]:
    from discourse_tui.tui.cli.request import Request

    return Request(paths, for_app=True, **given).topics


def _refuse_faults(request: Request) -> None:
    """A fault in a file is told before the lack of a terminal, which says less."""
    topics = request.topics
    # A user's NLI model is loaded only by the worker, which reports its faults on the screen.
    if request.model and not request.nli:
        from discourse_tui.engine import System

        System(request.model)
    if has_terminal():
        return
    if request.scores:
        from discourse_tui.engine.evaluation import external
        from discourse_tui.engine.notes import notes

        external.read_results(request.scores, [notes.apply(topic) for topic in topics])
    raise click.UsageError(
        "the app needs a terminal; in a script, use `discourse-tui search PATH` or `evaluate PATH`"
    )


def has_terminal() -> bool:
    """Textual reads keys from standard input and draws on standard error."""
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout, sys.stderr))

"""`resolve`: the resolver's annotation, the augmented data set, or the link score."""

import click

from discourse_tui.engine import resolved
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.evaluation.experiments import EXPERIMENTS
from discourse_tui.tui.cli import exhibits, export, scoring, terminal
from discourse_tui.tui.cli.progress import shown_progress
from discourse_tui.tui.cli.request import Request


def write(request: Request, output: str | None, *, augmented: bool) -> None:
    def change(topic: Topic) -> Topic:
        with shown_progress() as progress:
            return (resolved.augmentation if augmented else resolved.annotation)(
                topic, request.settings, progress
            )

    export.write(request, output, change)


def score(request: Request, *, as_json: bool) -> None:
    if "gold-refs" in request.settings:
        raise click.UsageError("--score judges the resolver by the file's REF, so gold-refs cannot be on")
    if request.names_a_system:
        terminal.tell(
            "warning", "--score is always of coref with and without augmented-coref, in any setting"
        )
    topics = request.topics
    with shown_progress() as progress:
        table = EXPERIMENTS["links"].run(scoring.system_of(request), topics, request.settings, progress)
    if as_json:
        terminal.write_json(table.as_dict())
    else:
        exhibits.present(table, request, as_json=False)

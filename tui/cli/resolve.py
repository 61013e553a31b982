"""`resolve`: the resolver's annotation, the augmented data set, or the link score."""

import click

from discourse_tui.engine import resolved
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.evaluation.exhibits import Column, Table
from discourse_tui.engine.evaluation.experiments import EXPERIMENTS
from discourse_tui.tui.cli import exhibits, export, scoring, terminal
from discourse_tui.tui.cli.output import Output
from discourse_tui.tui.cli.progress import shown_progress
from discourse_tui.tui.cli.request import Request


def write(request: Request, output: str | None, *, augmented: bool, form: str = "xml") -> None:
    def corefud(topic: Topic) -> str:
        with shown_progress() as progress:
            return resolved.corefud(topic, request.settings, progress)

    def change(topic: Topic) -> Topic:
        with shown_progress() as progress:
            return (resolved.augmentation if augmented else resolved.annotation)(
                topic, request.settings, progress
            )

    if form == "xml":
        export.write(request, output, change)
    elif augmented:
        raise click.UsageError("--augmented leaves no references to write, so it cannot go with conllu")
    else:
        export.write(request, output, writer=corefud, suffix=".conllu")


def score(output: Output) -> None:
    request = output.request
    if "gold-refs" in request.settings:
        raise click.UsageError("--score judges the resolver by the file's REF, so gold-refs cannot be on")
    if request.references:
        _compare(output)
        return
    if request.names_a_system:
        terminal.tell(
            "warning", "--score is always of coref with and without augmented-coref, in any setting"
        )
    topics = request.topics
    with shown_progress() as progress:
        table = EXPERIMENTS["links"].run(scoring.system_of(request), topics, request.settings, progress)
    output.write({"links": exhibits.flagged(table, request)}, table.as_dict())


def _compare(output: Output) -> None:
    request = output.request
    found, differences = resolved.agreement(request.topics)
    name = str(request.references)
    rates = {"precision": "P", "recall": "R", "f1": "F1"}
    counts = ("right", "predicted", "gold")
    summary = Table(
        "Link score",
        "The links of --references against the file's own chains.",
        (
            Column("system", "References"),
            *(Column(key, label, ".1f") for key, label in rates.items()),
            *(Column(key, key.title(), ",") for key in counts),
        ),
        ((name, *(getattr(found, key) for key in (*rates, *counts))),),
    )
    labels = {"topic": "Topic", "doc_id": "Document", "s_id": "Sentence", "mention": "Mention",
              "antecedent_s_id": "Sentence", "antecedent": "Linked to", "only_in": "Only in"}  # fmt: skip
    listed = Table(
        "Where they differ",
        "Each link that one has and the other does not.",
        tuple(Column(*column) for column in labels.items()),
        tuple((topic.t_id, *one[:-1], "file" if one.in_gold else "references") for topic, one in differences),
    )
    tables = {"links": exhibits.flagged(summary, request)} | ({"differences": listed} if differences else {})
    output.write(tables, summary.as_dict() | {"differences": listed.records()})

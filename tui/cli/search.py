"""`search`: the sentences that entail each hypothesis, or every pair's score."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import click

from discourse_tui.engine import formats
from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.result import Result
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.evaluation import caveats
from discourse_tui.engine.evaluation.external import read_results
from discourse_tui.tui.cli import listing, scoring, terminal
from discourse_tui.tui.cli.request import Request

_BY_SUFFIX = {".csv": "csv", ".jsonl": "jsonl", ".xml": "tac"}


def run(request: Request, *, everything: bool, form: str | None, output: Path | None) -> None:
    if request.scores and request.names_a_system:
        raise click.UsageError("--scores gives that file's decisions, so no setting or model can go with it")
    topics = [topic for topic in request.topics if topic.hypotheses]
    if not topics:
        raise InputError(
            "no hypotheses to search for; add --hypothesis TEXT or --hypotheses FILE", request.place
        )
    if output:
        formats.check_writable(output, inputs=request.files_read)
    results = _results(request, topics)
    form = form or _BY_SUFFIX.get(output.suffix.lower() if output else "", "table")
    if output:
        formats.write_file(output, _text(results, form, everything=everything), inputs=request.files_read)
    elif form == "table":
        listing.show(results, everything=everything)
    else:
        terminal.write(_text(results, form, everything=everything))
    for note in (*caveats.of_results(results), *request.notes_flag):
        terminal.tell("note", note)


def _results(request: Request, topics: Sequence[Topic]) -> list[Result]:
    """Of the hypotheses that were asked for. A pair's score does not depend on the others."""
    rows = [request.asked(topic) for topic in topics]
    narrowed = [
        replace(topic, hypotheses=tuple(topic.hypotheses[row] for row in asked))
        for topic, asked in zip(topics, rows, strict=True)
    ]
    if request.scores:
        wholes = read_results(request.scores, topics)
        return [whole.of_hypotheses(asked) for whole, asked in zip(wholes, rows, strict=True)]
    scoring.warn_of_idle_flags(request)
    return scoring.score(scoring.system_of(request), narrowed, request)


def _text(results: Sequence[Result], form: str, *, everything: bool) -> str:
    if form == "table":
        return "".join(f"{line.plain}\n" for line in listing.lines(results, everything=everything))
    pairs = (pair for result in results for pair in result.pairs(everything=everything))
    if form == "tac":
        return formats.tac_submission(pairs, [result.topic for result in results])
    rows = (pair._asdict() for pair in pairs)
    if form == "jsonl":
        return formats.jsonl(rows)
    return formats.csv(rows) or ",".join(formats.ScoredPair._fields) + "\n"

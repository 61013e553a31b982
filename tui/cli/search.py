"""`search`: the sentences that entail or contradict each hypothesis, or every pair's score."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import click

from discourse_tui.engine import System, formats
from discourse_tui.engine.core.result import Result
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.evaluation import caveats
from discourse_tui.tui.cli import explanations, listing, scoring, terminal
from discourse_tui.tui.cli.listing import Found
from discourse_tui.tui.cli.progress import shown_progress
from discourse_tui.tui.cli.request import Request

_BY_SUFFIX = {".csv": "csv", ".jsonl": "jsonl", ".xml": "tac"}


def run(
    request: Request,
    *,
    everything: bool,
    contradictions: bool,
    explain: bool,
    form: str | None,
    output: Path | None,
) -> None:
    form = form or _BY_SUFFIX.get(output.suffix.lower() if output else "", "table")
    if request.scores and (request.names_a_system or explain):
        raise click.UsageError(
            "--scores gives that file's decisions, so no setting, model or --explain can go with it"
        )
    if form == "tac" and (contradictions or explain):
        raise click.UsageError("a TAC submission only lists the pairs that entail; choose another --format")
    topics = scoring.with_hypotheses(request)
    if output:
        formats.check_writable(output, inputs=request.files_read)
    system = None if request.scores else scoring.system_of(request)
    results = _results(request, system, topics)
    contradictions = contradictions or form == "table"
    found = [
        Found(one, one.paired if everything else one.entails | (one.contradicts & contradictions), {})
        for one in results
    ]
    if system and explain:
        found = [_explained(one, system, request) for one in found]
    if form == "table":
        terminal.put_lines(partial(listing.lines, found, marked=everything), output, request.files_read)
    else:
        terminal.put(_data(found, form, explain=explain), output, request.files_read)
    for note in (*caveats.of_results(results, system), *request.notes_flag):
        terminal.tell("note", note)


def _results(request: Request, system: System | None, topics: Sequence[Topic]) -> list[Result]:
    """Of the hypotheses that were asked for. A pair's score does not depend on the others."""
    if system:
        scoring.warn_of_idle_flags(request, system)
        return scoring.score(system, list(map(request.narrowed, topics)), request)
    (wholes,) = scoring.outside(request, topics).values()
    return [whole.of_hypotheses(request.asked(whole.topic)) for whole in wholes]


def _explained(found: Found, system: System, request: Request) -> Found:
    places, explained = found.places(), {}
    with shown_progress() as progress:
        for done, (row, column) in enumerate(places):
            progress("explaining", done, len(places))
            explained[row, column] = system.explain(
                found.result.topic, row, column, request.settings, progress
            )
    return found._replace(explanations=explained)


def _data(found: Sequence[Found], form: str, *, explain: bool) -> str:
    if form == "tac":
        pairs = (pair for one in found for pair in one.result.pairs())
        return formats.tac_submission(pairs, [one.result.topic for one in found])
    if form == "jsonl":
        return formats.jsonl(_rows(found, form))
    header = formats.ScoredPair._fields + explanations.PHRASES * explain
    return formats.csv(_rows(found, form)) or ",".join(header) + "\n"


def _rows(found: Sequence[Found], form: str) -> Iterator[dict[str, object]]:
    for one in found:
        for place in one.places():
            row = one.result.pair(*place)._asdict()
            if why := one.explanations.get(place):
                row |= (
                    explanations.phrases(why) if form == "csv" else {"explanation": explanations.record(why)}
                )
            yield row

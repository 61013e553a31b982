"""`evaluate`: precision, recall and F1 of a setting, of another system's scores, or of both."""

from rich.console import Group
from rich.text import Text

from discourse_tui.engine.evaluation import caveats
from discourse_tui.engine.evaluation.command import label
from discourse_tui.engine.evaluation.compare import compare
from discourse_tui.engine.evaluation.external import read_results
from discourse_tui.engine.formats import clean
from discourse_tui.tui.cli import figures, scoring, terminal
from discourse_tui.tui.cli.request import Request


def run(request: Request, *, as_json: bool) -> None:
    topics, remarks = scoring.judged(request), _remarks(request)
    systems = []
    if request.scores:
        systems.append((clean(request.scores.name), read_results(request.scores, topics)))
    if request.names_a_system or not request.scores:
        scoring.warn_of_idle_flags(request)
        systems.append((label(request.settings), scoring.score(scoring.system_of(request), topics, request)))
    (name, results), *others = systems
    record, parts = figures.as_dict(results, remarks), [figures.summary(name, results, remarks)]
    for our_name, ours in others:
        comparison = compare(results, ours)
        assert comparison
        record["comparison"] = comparison.as_dict() | {"system": figures.as_dict(ours, remarks)}
        changes = f"fixed {len(comparison.fixed)} and broke {len(comparison.broken)}"
        verdict = Text.assemble((f"Against {name}, {our_name} {changes}.", "bold"), "\n", comparison.verdict)
        parts.append(Group("", figures.summary(our_name, ours), "", verdict))
    if as_json:
        terminal.write_json(record)
    else:
        terminal.show(*parts)


def _remarks(request: Request) -> list[str]:
    unjudged = sum(not one.judged for topic in request.topics for one in topic.hypotheses)
    return [*caveats.unjudged(unjudged, "hypothesis"), *request.notes_flag]

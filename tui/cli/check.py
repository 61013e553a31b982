"""`check`: every problem in some inputs, and what they hold."""

from rich.text import Text

from discourse_tui.engine import formats
from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.evaluation.exhibits import Cell, Column, Table
from discourse_tui.engine.formats.text import counted
from discourse_tui.tui import plots
from discourse_tui.tui.cli import terminal
from discourse_tui.tui.cli.options import EXPORT_SUFFIXES
from discourse_tui.tui.cli.output import Output
from discourse_tui.tui.cli.progress import shown_progress

_SHOWN = {
    "documents": "Docs",
    "sentences": "Sentences",
    "hypotheses": "Hypotheses",
    "pairs": "Pairs",
    "judged_pairs": "Judged",
    "positives": "Entail",
    "markables": "REF",
}


def run(output: Output) -> None:
    request = output.request
    with shown_progress() as progress:
        findings = formats.check(*request.paths, hypotheses=request.hypotheses, progress=progress)
    if output.is_screen:
        _show(findings)
    else:
        output.write(_tables(findings), _record(findings))
    for problem in findings.problems if output.form in EXPORT_SUFFIXES else ():
        terminal.tell(problem.severity, str(InputError(problem.message, problem.path, problem.line)))
    if errors := sum(problem.severity == "error" for problem in findings.problems):
        raise InputError(f"{counted(errors, 'error')} to mend before this can be opened")


def _record(findings: formats.Findings) -> dict[str, object]:
    return {
        "ok": findings.ok,
        "problems": [one._asdict() | {"path": one.path and str(one.path)} for one in findings.problems],
        "topics": {t_id: statistics._asdict() for t_id, statistics in findings.topics.items()},
        "total": findings.total._asdict(),
    }


def _tables(findings: formats.Findings) -> dict[str, Table]:
    named = [*findings.topics.items(), *[("all", findings.total)] * (len(findings.topics) > 1)]
    rows: list[tuple[Cell, ...]] = [(name, *(getattr(one, key) for key in _SHOWN)) for name, one in named]
    columns = (Column("topic", "Topic"), *(Column(key, label, ",") for key, label in _SHOWN.items()))
    return {"counts": Table("Counts", "What each topic holds.", columns, tuple(rows))} if rows else {}


def _show(findings: formats.Findings) -> None:
    styles = {"error": "red", "warning": "yellow"}
    lines = [Text(formats.clean(str(one)), styles[one.severity]) for one in findings.problems]
    terminal.show(*lines or [Text("No problems.", "green")], wrap=False)
    for table in _tables(findings).values():
        terminal.show("", plots.table(table))

"""`report`: one HTML page."""

from collections.abc import Sequence
from pathlib import Path

from discourse_tui.engine import formats
from discourse_tui.engine.evaluation.command import command_line, main_command
from discourse_tui.tui.cli import exhibits, scoring, terminal
from discourse_tui.tui.cli.progress import shown_progress
from discourse_tui.tui.cli.request import Request
from discourse_tui.tui.report import render


def run(request: Request, *, output: Path, only: Sequence[str], experiments: bool) -> None:
    names, topics = exhibits.chosen(only) if experiments else [], request.topics
    formats.check_writable(output, inputs=request.files_read)
    others = scoring.outside(request, topics)
    system = scoring.system_of(request)
    scoring.warn_of_idle_flags(request, system)
    scoring.score(system, topics, request)
    command = command_line(
        request.paths,
        request.settings,
        command=("verify",) if request.text else main_command(topics),
        text=request.text,
        model=request.model,
        nli=request.nli,
        references=request.references,
        hypotheses=request.hypotheses,
        notes=request.with_notes,
    )
    with shown_progress() as progress:
        page = render(
            system,
            topics,
            request.settings,
            progress,
            notes=request.notes,
            others=others,
            experiments=names,
            # A name that is not Unicode cannot be written to the page as it is.
            command=command.encode(errors="replace").decode(),
        )
    formats.write_file(output, page, inputs=request.files_read)
    terminal.tell("note", f"wrote {output}")

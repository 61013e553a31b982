"""`train`: a model from the user's labelled topics, and its cross-validated F1."""

from pathlib import Path
from typing import Any

from discourse_tui.engine import System, formats, train
from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.evaluation import caveats
from discourse_tui.tui.cli import figures, scoring, terminal
from discourse_tui.tui.cli.progress import shown_progress
from discourse_tui.tui.cli.request import Request


def run(request: Request, *, output: Path, as_json: bool) -> None:
    formats.check_writable(output, inputs=request.files_read)
    topics = [topic for topic in request.topics if topic.judged]
    jobs = scoring.workers(request, topics)
    around: dict[str, Any] = {"nli": request.nli} if request.nli else {}
    with shown_progress() as progress:
        model = train(topics, output, jobs=jobs, progress=progress, **around)
    for topic in topics:
        if len(model.overlapping(topic)) == len(model.topics):
            message = (
                "every other topic shares text with this one; training needs topics on different documents"
            )
            raise InputError(message, topic.source)
    formats.write_file(output, model.content, inputs=request.files_read)
    terminal.tell("note", f"wrote {output}, for use with --model")
    results = scoring.score(System(model, **around), topics, request)
    remarks = caveats.unjudged(len(request.topics) - len(topics), "topic")
    if as_json:
        terminal.write_json(figures.as_dict(results, remarks))
    else:
        terminal.show(figures.summary("cross-validated by topic", results, remarks))

"""`train`: a model from the user's labelled topics, and its cross-validated F1."""

from pathlib import Path

from discourse_tui.engine import System, formats, train
from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.evaluation import caveats
from discourse_tui.tui.cli import scoring, terminal
from discourse_tui.tui.cli.figures import Figures
from discourse_tui.tui.cli.output import Output
from discourse_tui.tui.cli.progress import shown_progress


def run(path: Path, output: Output) -> None:
    request = output.request
    formats.check_writable(path, inputs=request.files_read)
    topics = [topic for topic in request.topics if topic.judged]
    jobs = scoring.workers(request, topics)
    with shown_progress() as progress:
        model = train(topics, path, nli=request.nli, jobs=jobs, progress=progress)
    for topic in topics:
        if len(model.overlapping(topic)) == len(model.topics):
            message = (
                "every other topic shares text with this one; training needs topics on different documents"
            )
            raise InputError(message, topic.source)
    formats.write_file(path, model.content, inputs=request.files_read)
    terminal.tell("note", f"wrote {path}, for use with --model{' and the same --nli' * bool(request.nli)}")
    system = System(model, nli=request.nli)
    remarks = caveats.unjudged(len(request.topics) - len(topics), "topic")
    figures = Figures("cross-validated by topic", scoring.assess(system, topics, request), system, remarks)
    output.write(figures.tables(), figures.as_dict(), figures.summary())

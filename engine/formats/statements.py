"""Files of things to look for: a list of hypotheses, or a text whose sentences are claims."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.topic import Document, Sentence
from discourse_tui.engine.formats import files, limits
from discourse_tui.engine.formats.files import PathLike
from discourse_tui.engine.formats.lines import listed_statement
from discourse_tui.engine.formats.loading import load
from discourse_tui.engine.formats.problems import Problems, summary
from discourse_tui.models.progress import Progress, silent

Warn = Callable[[str], object]


def read_hypotheses(path: PathLike, *, warn: Warn = lambda _: None) -> list[str]:
    """One a line, without any number or bullet. `warn` is told of an encoding that was assumed."""
    path, problems = Path(path), Problems()
    found = []
    for number, line in enumerate(files.decode(files.read_bytes(path), path, problems).split("\n"), 1):
        if line and (text := listed_statement(line)):
            found.append(text)
            limits.SENTENCE_LENGTH.enforce(len(text), path, number)
            limits.HYPOTHESES.enforce(len(found), path)
    if not found:
        raise InputError("no hypotheses; write one on each line", path)
    for warning in summary(problems.found):
        warn(warning)
    return found


def read_claims(path: PathLike, *, warn: Warn = lambda _: None, progress: Progress = silent) -> Document:
    """Any file that `load` reads, as one document with no headline: headlines are sentences too.

    The sentences are numbered from 0. `warn` is called with each of the loader's warnings.
    """
    topics = load(path, progress=progress)
    lines = [line for topic in topics for document in topic.documents for line in document.lines if line.text]
    limits.HYPOTHESES.enforce(len(lines), Path(path))
    for warning in dict.fromkeys(warning for topic in topics for warning in topic.warnings):
        warn(warning)
    claims = tuple(Sentence(line.text, str(number), page=line.page) for number, line in enumerate(lines))
    return replace(topics[0].documents[0], sentences=claims, headline=None)

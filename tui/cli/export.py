"""Writes topics, for `import` and `resolve`."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

import click

from discourse_tui.engine import formats
from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.formats.output import make_folder
from discourse_tui.engine.formats.text import counted
from discourse_tui.tui.cli import terminal
from discourse_tui.tui.cli.output import names_a_folder
from discourse_tui.tui.cli.request import Request

_LONGEST_NAME = 50


def write(
    request: Request,
    output: str | None,
    change: Callable[[Topic], Topic] = lambda topic: topic,
    *,
    writer: Callable[[Topic], str] = formats.topic_xml,
    suffix: str = ".xml",
) -> None:
    """One topic goes to standard output or a file; any number go to a folder."""
    topics = request.topics
    targets = _targets(topics, output, suffix)
    for target in targets:
        formats.check_writable(target, inputs=request.files_read)
    changed = [change(topic) for topic in topics]
    if output is None:
        terminal.write(writer(changed[0]))
    for topic, target in zip(changed, targets, strict=False):
        formats.write_file(target, writer(topic), inputs=request.files_read)
        sizes = {"document": topic.documents, "sentence": topic.places, "hypothesis": topic.hypotheses}
        terminal.tell("note", f"wrote {target}: {', '.join(counted(len(v), n) for n, v in sizes.items())}")
    for note in request.notes_flag:
        terminal.tell("note", note)


def _targets(topics: Sequence[Topic], output: str | None, suffix: str) -> list[Path]:
    if output and (names_a_folder(output) or _is_new_folder(topics, output)):
        make_folder(Path(output))
        return [Path(output, name + suffix) for name in _file_names(topics)]
    if len(topics) > 1:
        raise click.UsageError(f"these are {len(topics)} topics, and a file holds one; give -o FOLDER/")
    return [] if output is None else [Path(output)]


def _is_new_folder(topics: Sequence[Topic], output: str) -> bool:
    return len(topics) > 1 and not Path(output).suffix


def _file_names(topics: Sequence[Topic]) -> list[str]:
    """From the ids, which may be any text. They differ also where a file system ignores case."""
    names: dict[str, str] = {}
    for topic in topics:
        name = stem = re.sub(r"[^\w-]+", "-", topic.t_id)[:_LONGEST_NAME].strip("-") or "topic"
        copies = 1
        while name.casefold() in names:
            copies += 1
            name = f"{stem}-{copies}"
        names[name.casefold()] = name
    return list(names.values())

"""Gives documents the references that take the resolver's place."""

import operator
import reprlib
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.references import Resolver
from discourse_tui.engine.core.topic import Document, Ref, Topic
from discourse_tui.engine.formats.coreference.alignment import Alignment
from discourse_tui.engine.formats.coreference.sources import read_annotated
from discourse_tui.engine.formats.files import PathLike
from discourse_tui.engine.formats.text import clean, outer_first, quoted


def with_references(topics: Sequence[Topic], source: PathLike | Resolver) -> list[Topic]:
    """The topics with each document's `supplied` filled in.

    `source` is a CorefUD or CoNLL-2012 file, a topic with `REF`, a folder of those, or a function.
    Raises `InputError` if it lacks a document's text, or if the function fails.
    """
    if callable(source):
        references = partial(_asked, source)
    else:
        references = partial(Alignment(read_annotated(Path(source)), Path(source)).references)
    return [
        replace(topic, documents=tuple(replace(one, supplied=references(one)) for one in topic.documents))
        for topic in topics
    ]


def _asked(resolver: Resolver, document: Document) -> tuple[tuple[Ref, ...], ...]:
    lines = [line.text for line in document.lines]
    name = getattr(resolver, "__name__", type(resolver).__name__)
    who = f"the resolver {name}, on {quoted(document.doc_id)},"
    try:
        answer = resolver(lines.copy())
        chains = list(answer) if isinstance(answer, Iterable) and not isinstance(answer, str) else None
    except Exception as error:
        raise InputError(f"{who} raised {type(error).__name__}: {clean(str(error))}") from error
    if chains is None or not all(isinstance(chain, Iterable) for chain in chains):
        raise InputError(f"{who} returned {reprlib.repr(answer)}; it must return a list of chains")
    refs: list[list[Ref]] = [[] for _ in lines]
    for entity, chain in enumerate(chains):
        for line, start, end in dict.fromkeys(_span(mention, lines, who) for mention in chain):
            refs[line].append(Ref(start, end, (("ENT_ID", str(entity)),)))
    return tuple(map(outer_first, refs))


def _span(mention: Sequence[int], lines: Sequence[str], who: str) -> tuple[int, int, int]:
    given = f"{who} gave the mention {reprlib.repr(mention)}"
    try:
        line, start, end = map(operator.index, mention)
    except (TypeError, ValueError):
        raise InputError(f"{given}; a chain is a list of (line, start, end), in whole numbers") from None
    if not 0 <= line < len(lines):
        raise InputError(f"{given}, but the lines are numbered 0 to {len(lines) - 1}")
    if not 0 <= start <= end <= len(lines[line]):
        raise InputError(f"{given}, but that line's characters run from 0 to {len(lines[line])}")
    return line, start, end

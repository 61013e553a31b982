"""What CorefUD and CoNLL-2012 share: a word on each row, and brackets that mark mentions."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import NamedTuple

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.topic import Document, Ref
from discourse_tui.engine.formats import limits
from discourse_tui.engine.formats.text import clean_marked, quoted

_LATER_PART = re.compile(r"\[(?!1/)\d+/\d+\]$")
_SPLIT, _BRIDGING = ("REL_SEM", "Split-antecedent"), ("REF_TYPE", "Bridging anaphora")


class Bracket(NamedTuple):
    entity: str
    opens: bool
    closes: bool


class Word(NamedTuple):
    start: int
    end: int
    """Character offsets in its sentence; equal for an empty node."""
    brackets: Sequence[Bracket]
    row: int
    """Its line in the file."""
    bridges: Sequence[tuple[str, str]] = ()
    """Each entity that opens here and is bridged, after the entity that it is bridged to."""
    splits: Sequence[tuple[str, str]] = ()
    """Likewise, after each of the entities that together make it up."""


@dataclass
class Block:
    """One sentence of a file."""

    text: str
    words: list[Word]
    s_id: str | None = None


@dataclass
class Section:
    """One document of a file."""

    doc_id: str
    blocks: list[Block] = field(default_factory=list)
    has_headline: bool = False


class Annotated(NamedTuple):
    """A document with its references, and where it was read."""

    document: Document
    path: Path
    rows: Sequence[int] = ()
    """The file's line for each of its lines, if known."""


def annotated(section: Section, path: Path) -> Annotated:
    """A mention becomes a `REF` with an `ENT_ID`. Of a discontinuous one, the first part stands for it."""
    spans = [_spans(block, path) for block in section.blocks]
    latest: dict[str, str] = {}
    numbers = map(str, count(1))
    s_ids = [block.s_id for block in section.blocks]
    if None in s_ids or len(set(s_ids)) < len(s_ids):
        s_ids = list(map(str, range(len(s_ids))))
    sentences = []
    for block, s_id, mentions in zip(section.blocks, s_ids, spans, strict=True):
        limits.SENTENCE_LENGTH.enforce(len(block.text), path, block.words[0].row)
        refs = []
        for first, end, entity in mentions:
            latest[entity] = number = next(numbers)
            attributes = [("MENT_ID", number), ("ENT_ID", entity)]
            for links, stated in ((first.splits, _SPLIT), (first.bridges, _BRIDGING)):
                if targets := [latest[to] for to, linked in links if linked == entity and to in latest]:
                    attributes += [("ANTE_ID", " ".join(targets)), stated]
                    break
            refs.append(Ref(first.start, end, tuple(attributes)))
        sentences.append(clean_marked(block.text, refs, s_id))
    headline = sentences.pop(0) if section.has_headline and len(sentences) > 1 else None
    rows = [block.words[0].row for block in section.blocks]
    return Annotated(Document(section.doc_id, tuple(sentences), headline), path, rows)


def _spans(block: Block, path: Path) -> list[tuple[Word, int, str]]:
    """The first word, the end and the entity of each mention, in reading order."""
    opened: defaultdict[str, list[Word]] = defaultdict(list)
    spans = []
    for word in block.words:
        for entity, opens, closes in word.brackets:
            if opens:
                opened[entity].append(word)
            if closes and not opened[entity]:
                raise InputError(f"a mention of {quoted(entity)} closes but was never opened", path, word.row)
            if closes:
                spans.append((opened[entity].pop(), word.end, entity))
    for entity, words in opened.items():
        if words:
            raise InputError(
                f"a mention of {quoted(entity)} is not closed in its sentence", path, words[0].row
            )
    whole = (
        (first, end, name.partition("[")[0]) for first, end, name in spans if not _LATER_PART.search(name)
    )
    return sorted(whole, key=lambda span: (span[0].start, -span[1]))

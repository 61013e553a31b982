"""Running text into paragraphs."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from discourse_tui.engine.core.topic import Document, Ref, Sentence
from discourse_tui.engine.formats.text import clean_marked

PARAGRAPH_BREAK = "\n\n"

_BLANK_LINE = re.compile(r"\n[^\S\n]*\n\s*|[\f\u2029]")
_LINE_END = re.compile(r"\n[^\S\n]*")
_BULLET = re.compile(r"[*•‣◦▪]\s|\d{1,2}\)\s")
_ITEM_MARK = re.compile(r"-\s|\d{1,2}\.\s")
_WRAPPED_AT_HYPHEN = re.compile(r"(?<=\w-)[^\S\n]*\n[^\S\n]*(?=\w)(?!(?:and|or|to)\s)")
_WIDEST_WRAP = 160


class Paragraph(NamedTuple):
    content: Sentence
    """All its sentences as one."""
    line: int


class Draft(NamedTuple):
    """A document that may still have paragraphs to split."""

    document: Document
    paragraphs: Sequence[Paragraph]
    path: Path


def paragraphs(raw: str, first_line: int, refs: Sequence[Ref] = ()) -> list[Paragraph]:
    """`refs` are in document order."""
    # A zero-width space keeps the offsets, and cleaning then removes it.
    joined = _WRAPPED_AT_HYPHEN.sub(lambda gap: "\u200b" * len(gap[0]), raw)
    found, line = [], first_line
    for start, end, inside in cut(len(raw), _breaks(raw), refs):
        content = clean_marked(joined[start:end], inside)
        if content.text:
            indent = end - start - len(raw[start:end].lstrip())
            found.append(Paragraph(content, line + raw.count("\n", start, start + indent)))
        line += raw.count("\n", start, end)
    return found


def cut(length: int, positions: Sequence[int], refs: Sequence[Ref]) -> Iterator[tuple[int, int, list[Ref]]]:
    """The spans between ascending positions, each with its refs counted from its start. No ref is cut."""
    starts = [ref.start for ref in refs]
    start = taken = seen = reach = 0
    for position in (*positions, length):
        before = len(refs) if position == length else bisect_left(starts, position)
        reach, seen = max([reach, *(ref.end for ref in refs[seen:before])]), before
        if position >= reach:
            inside = [
                replace(ref, start=ref.start - start, end=ref.end - start) for ref in refs[taken:before]
            ]
            yield start, position, inside
            start, taken = position, before


def _breaks(raw: str) -> list[int]:
    blocks = [0, *(blank.end() for blank in _BLANK_LINE.finditer(raw)), len(raw)]
    found = []
    for start, end in pairwise(blocks):
        found += [start, *(start + position for position in _breaks_at_line_ends(raw[start:end]))]
    return found[1:]


def _breaks_at_line_ends(block: str) -> Iterator[int]:
    """A line end is a wrap, unless a list item follows or the lines are too long to have been wrapped."""
    wrapped = all(len(line.strip()) <= _WIDEST_WRAP for line in block.split("\n"))
    in_list = bool(_ITEM_MARK.match(block.lstrip()))
    for line_end in _LINE_END.finditer(block):
        start = line_end.end()
        # A dash or a number may open a wrapped line by chance, so it must be introduced.
        introduced = block[max(0, line_end.start() - 20) : start].rstrip().endswith(":")
        item = _ITEM_MARK.match(block, start) and (in_list or introduced)
        in_list = in_list or bool(item)
        if item or _BULLET.match(block, start) or not (wrapped or block[start : start + 1].islower()):
            yield start

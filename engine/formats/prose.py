"""Running text into paragraphs."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Literal, NamedTuple

from discourse_tui.engine.core.topic import Document, Ref, Sentence
from discourse_tui.engine.formats import lines, wraps
from discourse_tui.engine.formats.text import clean_layout, clean_marked

PARAGRAPH_BREAK = "\n\n"

_BLANK_LINE = re.compile(r"\n[^\S\n]*\n\s*|[\f\u2029]")
_WRAPPED_AT_HYPHEN = re.compile(r"-[^\S\n]*+\n[^\S\n]*+(?=(\w+))(?!(?:and|or|to)\s)")
_LAST_WORD = re.compile(r"\w+$")


class Paragraph(NamedTuple):
    content: Sentence
    """All its sentences as one."""
    line: int | None
    kind: Literal["prose", "heading", "item", "row"] = "prose"
    """A table's row is never split."""
    speaker: str = ""
    pages: tuple[tuple[int, int], ...] = ()
    """In a PDF, the offset at which its text on each page begins, and that page."""

    def page_at(self, offset: int) -> int | None:
        return next((page for start, page in reversed(self.pages) if start <= offset), None)

    def after(self, offset: int) -> "Paragraph":
        """Without its opening mark or name. It must have no refs."""
        pages = tuple((start - offset, page) for start, page in self.pages)
        return self._replace(content=Sentence(self.content.text[offset:]), pages=pages) if offset else self


class Draft(NamedTuple):
    """A document that may still have paragraphs to split."""

    document: Document
    paragraphs: Sequence[Paragraph]
    path: Path
    line: int | None = None


def paragraphs(
    raw: str, first_line: int, refs: Sequence[Ref] = (), *, measured: bool = True
) -> list[Paragraph]:
    """`refs` are in document order. Lines that have lost their markup cannot be `measured`."""
    joined = _unhyphenated(raw)
    found, line = [], first_line
    for start, end, inside in cut(len(raw), _breaks(raw, measured), refs):
        content = clean_marked(joined[start:end], inside)
        if content.text:
            indent = end - start - len(raw[start:end].lstrip())
            found.append(Paragraph(content, line + raw.count("\n", start, start + indent)))
        line += raw.count("\n", start, end)
    return found


def paragraphs_at(raw: str, line: int | None) -> list[Paragraph]:
    """Of a field or a cell, which has one line in its file."""
    return [found._replace(line=line) for found in paragraphs(clean_layout(raw), 1)]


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


def _unhyphenated(raw: str) -> str:
    """Zero-width spaces keep the offsets, and cleaning then removes them."""
    elsewhere = wraps.words_of(raw) if _WRAPPED_AT_HYPHEN.search(raw) else frozenset()

    def closed(gap: re.Match[str]) -> str:
        if not (left := _LAST_WORD.search(raw[max(0, gap.start() - 30) : gap.start()])):
            return gap[0]
        return ("" if wraps.is_one_word(left[0], gap[1], elsewhere) else "-").ljust(len(gap[0]), "\u200b")

    return _WRAPPED_AT_HYPHEN.sub(closed, raw)


def _breaks(raw: str, measured: bool) -> list[int]:
    blocks = [0, *(blank.end() for blank in _BLANK_LINE.finditer(raw)), len(raw)]
    found = []
    for start, end in pairwise(blocks):
        found.append(start)
        text = raw[start:end].rstrip()
        opening = text[: len(text) - len(text.lstrip())].rfind("\n") + 1
        if len(block := text[opening:].split("\n")) > 1:
            offsets = list(accumulate((len(line) + 1 for line in block), initial=start + opening))
            found += [offsets[number] for number in lines.paragraph_starts(block, measured=measured)]
    return found[1:]

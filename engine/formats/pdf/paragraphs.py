"""Joins a PDF's lines into paragraphs, across columns and pages."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from discourse_tui.engine.core.topic import Sentence
from discourse_tui.engine.formats import lines, wraps
from discourse_tui.engine.formats.pdf.layout import Line
from discourse_tui.engine.formats.prose import Paragraph

_OTHER_SIZE = 0.12
_WIDER_PITCH = 1.25
_RAGGED = 0.2
"""How much of a column's width a line may leave empty and still be a wrap."""
_MOST_INTERRUPTIONS = 8
_CAPTION = re.compile(r"(?:Figure|Fig\.|Table) \d+[.:]")
_BROKEN_WORD = re.compile(r"(\w+)-$")
_FIRST_WORD = re.compile(r"(?!(?:and|or|to) )\w+")


def paragraphs_of(ordered: Sequence[Line]) -> list[Paragraph]:
    ordered = _with_margins(ordered)
    sizes: Counter[float] = Counter()
    for line in ordered:
        sizes[round(line.words.size, 1)] += len(line.words.text)
    body = max(sizes, key=sizes.__getitem__)
    # Only a sentence that runs on shows how far apart the lines of one paragraph are.
    pitches = Counter(
        round(_pitch(*pair), 1) for pair in pairwise(ordered) if _runs_on(*pair) and _pitch(*pair) > 0
    )
    usual = max(pitches, key=pitches.__getitem__, default=1.3)
    groups = [[ordered[0]]]
    latest = groups[0]
    for line in ordered[1:]:
        if _continues(latest, line, usual):
            latest.append(line)
            continue
        # A footnote, a caption or a table may stand between the halves of a sentence.
        earlier = (
            group for group in groups[: -_MOST_INTERRUPTIONS - 1 : -1] if _is_text_like(group[0], line)
        )
        latest = next(earlier, [])
        if not (latest and _resumes(latest, line)):
            groups.append(latest := [])
        latest.append(line)
    elsewhere = wraps.words_of(" ".join(line.words.text for line in ordered))
    return [_paragraph(group, body, elsewhere) for group in groups]


def _with_margins(ordered: Sequence[Line]) -> list[Line]:
    """Text is as wide as its longest line. A wider heading above it does not count."""
    keys = [(line.page, line.column, round(line.words.size)) for line in ordered]
    rights = dict(sorted(zip(keys, (line.words.right for line in ordered), strict=True)))
    return [
        line._replace(column=(line.column[0], rights[key])) for line, key in zip(ordered, keys, strict=True)
    ]


def _pitch(above: Line, line: Line) -> float:
    """In line heights. Not above 0 where a new column or page begins."""
    return (line.words.y - above.words.y) / line.words.size if line.page == above.page else 0


def _same_size(one: Line, other: Line) -> bool:
    return abs(one.words.size - other.words.size) <= _OTHER_SIZE * one.words.size


def _is_text_like(one: Line, line: Line) -> bool:
    return not one.is_row and _same_size(one, line) and not _CAPTION.match(one.words.text)


def _runs_on(above: Line, line: Line) -> bool:
    text = line.words.text
    plain = not (above.is_row or line.is_row or lines.may_start_item(text) or text.startswith("o "))
    return plain and text[0].islower() and not lines.is_finished(above.words.text) and _same_size(above, line)


def _resumes(group: Sequence[Line], line: Line) -> bool:
    above = group[-1]
    return (
        _runs_on(above, line)
        and (above.page, above.column) != (line.page, line.column)
        and not _is_short(above, line)
    )


def _is_short(above: Line, line: Line) -> bool:
    """Whether the next line's first word would easily have fitted."""
    (left, right), words = above.column, line.words
    first_word = (words.right - words.left) * (len(words.text.partition(" ")[0]) + 1) / len(words.text)
    return right - above.words.right > first_word + _RAGGED * (right - left)


def _continues(group: Sequence[Line], line: Line, usual: float) -> bool:
    above, text = group[-1], line.words.text
    previous = above.words.text
    if (
        above.is_row
        or line.is_row
        or not _same_size(above, line)
        or _pitch(above, line) > _WIDER_PITCH * usual
    ):
        return False
    opening, closed = group[0].words.text, lines.is_finished(previous) or previous.endswith(":")
    if lines.starts_item(text) or (lines.TURN.match(text) and (closed or lines.TURN.match(opening))):
        return False
    listed = lines.starts_item(opening) or lines.may_start_item(opening)
    if lines.may_start_item(text) and (closed or listed or _is_short(above, line)):
        return False
    if text[0].islower() or lines.dangles(previous):
        return True
    outdented = listed and _pitch(above, line) > 0 and line.words.left < group[0].words.left - 1
    return not (outdented or _is_short(above, line))


def _paragraph(group: Sequence[Line], body: float, elsewhere: frozenset[str]) -> Paragraph:
    pieces, length = [], 0
    pages: dict[int, int] = {}
    for line, following in zip(group, [*(one.words.text for one in group[1:]), ""], strict=True):
        text = line.words.text
        left, right = _BROKEN_WORD.search(text[-40:]), _FIRST_WORD.match(following)
        if left and right:
            text = text[:-1] if wraps.is_one_word(left[1], right[0], elsewhere) else text
        elif following:
            text += " "
        pages.setdefault(line.page, length)
        pieces.append(text)
        length += len(text)
    paragraph = Paragraph(
        Sentence("".join(pieces)), None, pages=tuple((at, page) for page, at in pages.items())
    )
    if group[0].is_row:
        return paragraph._replace(kind="row")
    large = group[0].words.size > (1 + _OTHER_SIZE) * body and not paragraph.content.text.endswith(".")
    return paragraph._replace(kind="heading") if large else paragraph

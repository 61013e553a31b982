"""Puts a page's fragments in reading order: down each column, and along each row of a table."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from discourse_tui.engine.formats import lines
from discourse_tui.engine.formats.pdf.pages import GUTTER, Fragment
from discourse_tui.engine.formats.rows import table_rows

Band = list[Fragment]
"""The fragments at one height, from the left."""
_Span = tuple[float, float]

_DEEPEST = 4


class Line(NamedTuple):
    words: Fragment
    page: int
    column: _Span
    is_row: bool = False


def bands(fragments: Sequence[Fragment]) -> list[Band]:
    found: list[Band] = []
    for fragment in sorted(fragments, key=lambda one: one.y):
        if found and fragment.y - found[-1][0].y < 0.45 * fragment.size:
            found[-1].append(fragment)
        else:
            found.append([fragment])
    return [sorted(band, key=lambda one: one.left) for band in found]


def reading_order(fragments: Sequence[Fragment], page: int, depth: int = 0) -> Iterator[Line]:
    if not fragments:
        return
    rows = bands(fragments)
    whole = min(one.left for one in fragments), max(one.right for one in fragments)
    start = 0
    while start < len(rows):
        end, spans = _sharing_a_gutter(rows, start)
        run = rows[start:end]
        columns = [
            [one for band in run for one in band if left <= one.left <= right] for left, right in spans
        ]
        if len(spans) > 1 and depth < _DEEPEST and _are_prose(columns, nested=depth > 0):
            for column in columns:
                yield from reading_order(column, page, depth + 1)
        elif len(run[0]) > 1 and sum(not _is_one_line(band) for band in run) > 1 and len(spans) > 1:
            end = start + _table_length(run)
            yield from _table(rows[start:end], page, whole)
        else:
            end = start + 1
            yield Line(_as_one(rows[start]), page, whole)
        start = end


def _sharing_a_gutter(rows: Sequence[Band], start: int) -> tuple[int, list[_Span]]:
    """How far down from `start` some gap stays open, and the spans that the gaps part."""
    spans = _merged([], rows[start])
    for end in range(start + 1, len(rows)):
        wider = _merged(spans, rows[end])
        # One column may begin a few lines above the other.
        if len(wider) == 1 and (len(spans) > 1 or end - start > 3):
            return end, spans
        if len(spans) == 1 and len(rows[end]) > 1 and _stands_apart(rows[end - 1][0], rows[end][0]):
            return end, spans
        spans = wider
    return len(rows), spans


def _stands_apart(above: Fragment, below: Fragment) -> bool:
    return below.y - above.y > 2.5 * below.size or above.size > 1.2 * below.size


def _is_one_line(band: Band) -> bool:
    """Justified text in a narrow column may have spaces as wide as a gutter, but they are all alike."""
    gaps = [other.left - one.right for one, other in pairwise(band)]
    words = all(" " not in one.text for one in band) and any(one.text.islower() for one in band)
    return not gaps or (words and len(gaps) > 1 and max(gaps) - min(gaps) < 0.1 * band[0].size)


def _merged(spans: Sequence[_Span], band: Band) -> list[_Span]:
    gutter = 0.6 * GUTTER * min(one.size for one in band)
    found: list[_Span] = []
    for left, right in sorted([*spans, *((one.left, one.right) for one in band)]):
        if found and left - found[-1][1] < gutter:
            found[-1] = found[-1][0], max(right, found[-1][1])
        else:
            found.append((left, right))
    return found


def _are_prose(fragments: Sequence[Sequence[Fragment]], *, nested: bool) -> bool:
    """Columns of prose have several words to a line, and sentences that run on from line to line."""
    columns = [[_as_one(band) for band in bands(column)] for column in fragments]
    wordy = [column for column in columns if median(one.text.count(" ") + 1 for one in column) >= 3]
    pairs = [(one.text, other.text) for column in wordy for one, other in pairwise(column)]
    running = sum(not lines.is_finished(one) and other[0].islower() for one, other in pairs)
    finished = sum(map(lines.is_finished, (one.text for column in wordy for one in column)))
    has_headers = all(column[0].text.count(" ") < 2 for column in columns)
    flowing = 4 * running >= len(pairs) > 0 or 2 * finished > len(pairs) > 0
    # A column of short cells beside them makes it a table, but a stray label or a last line does not.
    short = sum(len(column) for column in columns if column not in wordy)
    return flowing and not has_headers and 5 * short <= len(pairs) and len(wordy) > nested


def _table_length(run: Sequence[Band]) -> int:
    """A table ends before a lone line that is set apart, or that follows its last full row at the left."""
    for number, (above, band) in enumerate(pairwise(run), 1):
        gap = (band[0].y - above[0].y) / band[0].size
        if gap > 3.5 or (len(band) == 1 and gap > 1.3 and band[0].left < run[0][0].right):
            return number
    return len(run)


def _table(run: Sequence[Band], page: int, whole: _Span) -> Iterator[Line]:
    spans: list[_Span] = []
    for band in run:
        spans = _merged(spans, band)
    lefts = [left for left, _ in spans]
    pitches = [band[0].y - above[0].y for above, band in pairwise(run)]
    grid: list[list[str]] = []
    for band, pitch in zip(run, [0, *pitches], strict=True):
        columns = [bisect_right(lefts, one.left) - 1 for one in band]
        # A cell that wraps leaves the first column empty, or lies closer than rows do.
        tight = pitch < 1.25 * band[0].size and (pitch < 0.85 * max(pitches, default=0) or len(band) == 1)
        if not grid or not (tight or (columns[0] > 0 and len(grid) > 1)):
            grid.append([""] * len(spans))
        for column, one in zip(columns, band, strict=True):
            grid[-1][column] += f" {one.text}"
    labelled = all(row[0].endswith(":") for row in grid)
    for row in table_rows([[], *(["".join(cells)] for cells in grid)] if labelled else grid):
        yield Line(run[0][0]._replace(text=row.content.text), page, whole, is_row=row.kind == "row")


def _as_one(band: Band) -> Fragment:
    longest = max(band, key=lambda one: len(one.text))
    return longest._replace(text=" ".join(one.text for one in band), left=band[0].left, right=band[-1].right)

"""Removes running headers, footers, page numbers and the dotted lines of a table of contents."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median

from discourse_tui.engine.formats import lines
from discourse_tui.engine.formats.pdf.layout import Band, bands
from discourse_tui.engine.formats.pdf.pages import Fragment, Page

_PAGE_NUMBER = re.compile(
    r"(?i)[-–— ]*(?:p(?:age|\.)? ?)?(?:\d{1,4}|[ivx]{1,5})(?: ?(?:of|/) ?\d{1,4})?[-–— ]*"
)
_SAYS_ITS_PAGE = re.compile(r"(?i)\bpage \d+(?: of \d+)?$|^page \d+\b")
_LEADER = re.compile(r"(?:\. ?){8}(?: ?\d+)?$")
_MARGIN, _EDGE = 0.2, 0.065
"""As shares of the page's height: where a header may be, and where body text never is."""
_MOST_LINES = 3
_APART = 1.6


def without_margins(pages: Sequence[Page]) -> list[Page]:
    sizes = [fragment.size for page in pages for fragment in page.fragments]
    body = median(sizes) if sizes else 0
    pages = [page._replace(fragments=list(_without_contents(page))) for page in pages]
    outer = [list(_outer_bands(page)) for page in pages]
    repeats = Counter(
        key
        for page, found in zip(pages, outer, strict=True)
        for key in {key for band in found for key in _keys(band, page)}
    )
    needed = 2 if len(pages) < 7 else 3
    kept = []
    for page, found in zip(pages, outer, strict=True):
        dropped = {
            fragment
            for band in found
            if any(repeats[key] >= needed for key in _keys(band, page)) or _is_marginal(band, page, body)
            for fragment in band
        }
        kept.append(page._replace(fragments=[one for one in page.fragments if one not in dropped]))
    return kept


def _without_contents(page: Page) -> Iterator[Fragment]:
    for band in bands(page.fragments):
        yield from () if any(_LEADER.search(fragment.text) for fragment in band) else band


def _outer_bands(page: Page) -> Iterator[Band]:
    """The few lines at the top and at the bottom that a wide gap parts from the rest."""
    every, reach = bands(page.fragments), _MARGIN * (page.bottom - page.top)
    for ordered, edge in ((every, page.top), (every[::-1], page.bottom)):
        near = [band for band in ordered[:_MOST_LINES] if abs(band[0].y - edge) < reach]
        gaps = [abs(one[0].y - other[0].y) / one[0].size for one, other in pairwise(ordered[: len(near) + 1])]
        parted = [count for count, gap in enumerate(gaps, 1) if gap > _APART]
        yield from near if len(near) == len(every) == 1 else near[: max(parted, default=0)]


def _keys(band: Band, page: Page) -> Iterator[tuple[str | int, int]]:
    """What recurs on other pages: its words, or a number that keeps step with the page."""
    text, height = " ".join(fragment.text for fragment in band), round(band[0].y / 4)
    # Sentences that differ in a figure are different sentences.
    sentence = lines.is_finished(text) and len(band) == 1 and not re.search(r"(?i)\bpage\b", text)
    yield text if sentence else re.sub(r"\d+", "0", text), height
    for fragment in (band[0], band[-1]):
        if re.fullmatch(r"\d{1,4}", fragment.text):
            yield int(fragment.text) - page.number, height


def _is_marginal(band: Band, page: Page, body: float) -> bool:
    """What shows on a single page."""
    if len(band) == 1 and _PAGE_NUMBER.fullmatch(band[0].text):
        return True
    if any(_SAYS_ITS_PAGE.search(one.text) for one in band):
        return True
    height = page.bottom - page.top
    at_edge = min(band[0].y - page.top, page.bottom - band[0].y) < _EDGE * height
    largest = max(page.fragments, key=lambda one: one.size)
    over_the_title = (
        page.number == 1
        and band[0].y < largest.y < page.top + height / 3
        and largest.size > 1.2 * band[0].size
    )
    numbered = any(one.text == str(page.number) for one in (band[0], band[-1]))
    small = at_edge and band[0].size < 0.95 * body
    return numbered or ((small or over_the_title) and not lines.is_finished(band[-1].text))

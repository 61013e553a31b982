"""A table's rows as sentences."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from discourse_tui.engine.core.topic import Sentence
from discourse_tui.engine.formats import lines
from discourse_tui.engine.formats.prose import PARAGRAPH_BREAK, Paragraph
from discourse_tui.engine.formats.text import clean

_LONGEST_ROW = 600


def table_rows(table: Sequence[Sequence[str]], line: int | None = None) -> Iterator[Paragraph]:
    """Each row below the first as "Header: value; Header: value". A table of one row has no headers."""
    headers, *rows = table if len(table) > 1 else [[], *table]
    headers = [clean(header).removesuffix(":") for header in headers]
    for row in rows:
        values = [_ticked(cell) for cell in row]
        cells = zip_longest(headers, values, fillvalue="")
        text = "; ".join(f"{header}: {value}" if header else value for header, value in cells if value)
        # A row whose only boxes are empty is a task that is not done.
        if text and (lines.has_ticked_box(text) or not any(map(lines.has_empty_box, row))):
            yield Paragraph(Sentence(text), line, "row" if len(text) <= _LONGEST_ROW else "prose")


def _ticked(cell: str) -> str:
    """The cell without its unticked choices."""
    choices = map(clean, lines.boxes_apart(cell).split(PARAGRAPH_BREAK))
    return clean(" ".join(choice for choice in choices if not lines.is_unticked(choice)))

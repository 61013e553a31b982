"""A table's rows as sentences."""

from collections.abc import Iterator, Sequence
from itertools import zip_longest

from discourse_tui.engine.core.topic import Sentence
from discourse_tui.engine.formats.lines import is_unticked
from discourse_tui.engine.formats.prose import Paragraph
from discourse_tui.engine.formats.text import clean

_LONGEST_ROW = 600


def table_rows(table: Sequence[Sequence[str]], line: int | None = None) -> Iterator[Paragraph]:
    """Each row below the first as "Header: value; Header: value". A table of one row has no headers."""
    headers, *rows = table if len(table) > 1 else [[], *table]
    headers = [clean(header).removesuffix(":") for header in headers]
    for row in rows:
        values = list(map(clean, row))
        cells = zip_longest(headers, values, fillvalue="")
        text = "; ".join(f"{header}: {value}" if header else value for header, value in cells if value)
        if text and not any(map(is_unticked, values)):
            yield Paragraph(Sentence(text), line, "row" if len(text) <= _LONGEST_ROW else "prose")

"""Rows as JSON Lines and CSV, and CSV back from a spreadsheet."""

import csv as stdlib_csv
import io
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.formats import limits
from discourse_tui.engine.formats.files import HEAD, field_name
from discourse_tui.engine.formats.records import Record

# A spreadsheet that splits at semicolons or tabs sees cells begin inside ours, quoted or not.
_CELL_START = r"(?:\A|(?<=[;\t\n]))"
# It runs a cell that starts like this. Counting apostrophes in lets the guard be undone exactly.
_RUNS = r"""(?=['"\s]*+[=+\-@])"""
_FORMULA, _GUARD = re.compile(_CELL_START + _RUNS), re.compile(f"{_CELL_START}'{_RUNS}")
_BARE_QUOTE = re.compile(r'(?:^|\t)"[^"\t\n]*+(?:"[^"\t\n]|\t)', re.MULTILINE)
_DELIMITERS = ",;\t|"
_ROWS_ABOVE_THE_HEADER = 20


class Header(NamedTuple):
    cells: list[str]
    delimiter: str
    line: int

    @property
    def names(self) -> list[str]:
        return [field_name(cell) for cell in self.cells]


def jsonl(rows: Iterable[Mapping[str, object]]) -> str:
    return "".join(json.dumps(dict(row), ensure_ascii=False) + "\n" for row in rows)


def csv(rows: Iterable[Mapping[str, object]]) -> str:
    """With a header. Text that a spreadsheet would take for a formula gets an apostrophe before it."""
    table = list(rows)
    if not table:
        return ""
    names = list(dict.fromkeys(name for row in table for name in row))
    out = io.StringIO()
    writer = stdlib_csv.writer(out, lineterminator="\n")
    writer.writerow(map(_cell, names))
    writer.writerows([_cell(row.get(name)) for name in names] for row in table)
    return out.getvalue()


def headers(text: str) -> Iterator[Header]:
    """Each of the first rows under each delimiter. The caller knows its header by the names."""
    for number, line in enumerate(text[:HEAD].split("\n")[:_ROWS_ABOVE_THE_HEADER], 1):
        for delimiter in _DELIMITERS:
            yield Header(
                next(stdlib_csv.reader([line], delimiter=delimiter, skipinitialspace=True)), delimiter, number
            )


def widest_header(text: str) -> Header:
    """For a table whose names are not known: the first row that is as wide as most, and nearly all filled."""
    rows = [header for header in headers(text) if "".join(header.cells).strip()] or list(headers(text))
    shapes = Counter((row.delimiter, len(row.cells)) for row in rows)
    delimiter, width = max(shapes, key=lambda shape: (shape[1] > 1, shapes[shape], shape[1]))
    if 2 * shapes[delimiter, width] <= len({row.line for row in rows}) and len(rows[0].cells) == 1 == len(
        rows[-1].cells
    ):
        return rows[0]._replace(delimiter="\t")
    alike = [row for row in rows if (row.delimiter, len(row.cells)) == (delimiter, width)]
    filled = [sum(bool(cell.strip()) for cell in row.cells) for row in alike]
    return next(
        row
        for row, count in zip(alike, filled, strict=True)
        if count >= min(max(filled), 2) or (not row.cells[0] and count)
    )


def csv_records(text: str, path: Path, header: Header) -> Iterator[Record]:
    """Each filled row below the header."""
    names = header.names
    limits.COLUMNS.enforce(len(names), path, header.line)
    if repeated := [name for name, count in Counter(names).items() if name and count > 1]:
        raise InputError(f"two columns are named {repeated[0]}; keep one", path, header.line)
    # Blanks of different lengths keep apart the columns that have no name.
    keys = [cell if cell.strip() else " " * number for number, cell in enumerate(header.cells)]
    for line, row in _rows(text, path, header):
        if "".join(row[len(names) :]).strip():
            raise InputError("more cells than the header has; put text in quotes", path, line)
        yield Record(dict(zip(keys, row, strict=False)), path, line)


def _rows(text: str, path: Path, header: Header) -> Iterator[tuple[int, list[str]]]:
    """The cells of each filled row below the header, with its line. A repeat of the header is no row."""
    stdlib_csv.field_size_limit(limits.FILE_BYTES.most)  # A cell may hold a whole document.
    # Data sets that are separated by tabs often leave their quotation marks as they are.
    bare = header.delimiter == "\t" and _BARE_QUOTE.search(text)
    reader = stdlib_csv.reader(
        islice(io.StringIO(text), header.line, None),
        delimiter=header.delimiter,
        quoting=stdlib_csv.QUOTE_NONE if bare else stdlib_csv.QUOTE_MINIMAL,
        skipinitialspace=True,
        strict=True,
    )
    line, first_names = header.line + 1, header.names[:2]
    try:
        for row in reader:
            if "".join(row).strip() and [field_name(cell[:100]) for cell in row[:2]] != first_names:
                yield line, [_GUARD.sub("", cell) if "'" in cell else cell for cell in row]
            line = header.line + reader.line_num + 1
    except stdlib_csv.Error as error:
        raise InputError(f"malformed CSV ({error}); look for an unclosed quote", path, line) from None


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    if value is None or isinstance(value, int | float):
        return value
    text = ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    # Before Python 3.13 the writer does not quote a bare carriage return, which would start a new row.
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return _FORMULA.sub("'", text)

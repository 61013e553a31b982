"""Rows as JSON Lines and CSV, and CSV back from a spreadsheet."""

import csv as stdlib_csv
import io
import json
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.formats.files import field_name

# A spreadsheet runs a cell that starts like this. Counting apostrophes in lets the guard be undone exactly.
_FORMULA = re.compile(r"'*\s*[=+\-@\t\r]")
_DELIMITERS = ",;\t|"
_ROWS_ABOVE_THE_HEADER = 20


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


def csv_records(text: str, path: Path, required: Collection[str]) -> Iterator[tuple[int, dict[str, str]]]:
    """Each filled row with its line. The header is the row that names the `required` columns."""
    delimiter, names, above = _header(text, path, required)
    reader = stdlib_csv.reader(
        islice(io.StringIO(text), above, None), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    line = above + 1
    try:
        for row in reader:
            if "".join(row).strip() and [field_name(cell) for cell in row[:2]] != names[:2]:
                if "".join(row[len(names) :]).strip():
                    raise InputError("more cells than the header has; put text in quotes", path, line)
                yield line, dict(zip(names, map(_unguarded, row), strict=False))
            line = above + reader.line_num + 1
    except stdlib_csv.Error as error:
        raise InputError(f"malformed CSV ({error}); look for an unclosed quote", path, line) from None


def _header(text: str, path: Path, required: Collection[str]) -> tuple[str, list[str], int]:
    """The delimiter, the names and the line."""
    lacking = list(required)
    for number, line in enumerate(text[:65_536].split("\n")[:_ROWS_ABOVE_THE_HEADER], 1):
        for delimiter in _DELIMITERS:
            cells = next(stdlib_csv.reader([line], delimiter=delimiter, skipinitialspace=True))
            names = [field_name(cell) for cell in cells]
            missing = [name for name in required if name not in names]
            if not missing:
                if repeated := [name for name in required if names.count(name) > 1]:
                    raise InputError(f"two columns are named {repeated[0]}; keep one", path, number)
                return delimiter, names, number
            lacking = min(lacking, missing, key=len)
    raise InputError(f"no column named {', '.join(lacking)}; give the CSV that `search --all` writes", path)


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).lower()
    if value is None or isinstance(value, int | float):
        return value
    text = ", ".join(map(str, value)) if isinstance(value, list | tuple) else str(value)
    # Before Python 3.13 the writer does not quote a bare carriage return, which would start a new row.
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    return f"'{text}" if _FORMULA.match(text) else text


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell

"""JSON, JSON Lines and CSV as records with named fields."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.formats import limits
from discourse_tui.engine.formats.files import field_name
from discourse_tui.engine.formats.problems import Problems

TEXT = ("text", "body", "content", "contents", "page_content", "article", "document", "passage")
"""The names of a document's text, the likeliest first."""

_FIRST_OF_SEVERAL_LINES = re.compile(r"\s*\{.*\}[ \t]*\n\s*\S")


@dataclass(frozen=True)
class Record:
    typed: Mapping[str, Any]
    """By its names as the file spells them. Numbers stay text, since ids are text."""
    path: Path
    line: int | None
    item: int | None = None
    """Its place in a JSON list, where there is no line to give."""

    @cached_property
    def fields(self) -> dict[str, Any]:
        return {field_name(name): value for name, value in self.typed.items()}

    def first(self, *names: str) -> str:
        """The first of these fields that holds text."""
        return next(
            (value for name in names if isinstance(value := self.fields.get(name), str) and value), ""
        )

    def placed(self, message: str) -> tuple[str, Path, int | None]:
        return f"item {self.item}: {message}" if self.item else message, self.path, self.line

    def fault(self, message: str) -> InputError:
        return InputError(*self.placed(message))


def names_in(records: Sequence[Record]) -> list[str]:
    return list(dict.fromkeys(name for record in records for name in record.fields))


def read_json(text: str, path: Path, problems: Problems) -> list[Record]:
    """Either form, whatever the file is called."""
    limits.JSON_VALUES.enforce(text.count("{") + text.count("[") + text.count('",'), path)
    by_name = path.suffix.lower() in (".jsonl", ".ndjson") and not text.lstrip().startswith(("[", "{\n"))
    if by_name or _FIRST_OF_SEVERAL_LINES.match(text):
        limits.RECORDS.enforce(text.count("\n{"), path)
        return list(json_lines(text, path, problems))
    items = _items(_parsed(text, path, None) if text.strip() else [])
    limits.RECORDS.enforce(len(items), path)
    found = []
    for number, item in enumerate(items, 1):
        found.append(Record(item if isinstance(item, dict) else {"text": item}, path, None, number))
    return found


def json_lines(text: str, path: Path, problems: Problems) -> Iterator[Record]:
    number, previous = 1, 0
    for line in re.finditer(r"\S.*", text):
        number, previous = number + text.count("\n", previous, line.start()), line.start()
        with problems.contained():
            if not isinstance(value := _parsed(line[0], path, number), dict):
                raise InputError("not a JSON object; write one {…} on each line", path, number)
            yield Record(value, path, number)


def _parsed(text: str, path: Path, line: int | None) -> Any:
    try:
        return json.loads(text, strict=False, parse_int=str, parse_float=str, parse_constant=lambda _: None)
    except json.JSONDecodeError as error:
        fault = f"{error.msg.removesuffix(' at').lower()} at column {error.colno}"
        if line:
            raise InputError(
                f"not JSON Lines ({fault}); write one whole object on each line", path, line
            ) from None
        raise InputError(f"not JSON ({fault}); mend it there", path, error.lineno) from None
    except RecursionError:
        raise InputError(limits.NESTING.message, path, line) from None


def _items(value: Any) -> list[Any]:
    """The list itself, one record, the one list inside an object, or a table that pandas saved by column."""
    if not isinstance(value, dict):
        return value if isinstance(value, list) else [value]
    columns = list(value.values())
    has_text = any(field_name(name) in (*TEXT, "premise", "context", "doc") for name in value)
    if columns and all(isinstance(column, dict) for column in columns):
        if has_text:
            return [{name: column.get(row) for name, column in value.items()} for row in columns[0]]
        return [{"id": name, **record} for name, record in value.items()]
    lists = [one for one in columns if isinstance(one, list) and one and isinstance(one[0], dict)]
    return lists[0] if len(lists) == 1 and not has_text else [value]

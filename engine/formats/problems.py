"""Where readers report faults, so that one reader serves both `load` and `check`."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NamedTuple

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.formats.text import clean

_MOST_WARNINGS = 20
_NAMES_SHOWN = 3


class NotADocument(InputError):
    """A file with nothing to read in it. It is refused if it was named, and skipped in a folder."""


class Problem(NamedTuple):
    severity: Literal["error", "warning"]
    """An error stops `load`; a warning does not."""
    message: str
    path: Path | str | None
    line: int | None

    def __str__(self) -> str:
        return str(InputError(f"{self.severity}: {self.message}", self.path, self.line))


class Problems:
    """Raises the first error or, with `keep_going`, collects them all."""

    def __init__(self, *, keep_going: bool = False) -> None:
        self._keep_going = keep_going
        self.found: list[Problem] = []

    def error(self, message: str, path: Path | str | None, line: int | None = None) -> None:
        if not self._keep_going:
            raise InputError(message, path, line)
        self.found.append(Problem("error", message, path, line))

    def warn(self, message: str, path: Path | None, line: int | None = None) -> None:
        self.found.append(Problem("warning", message, path, line))

    @contextmanager
    def contained(self) -> Iterator[None]:
        """When collecting, an `InputError` ends only this block."""
        try:
            yield
        except InputError as error:
            if not self._keep_going:
                raise
            self.error(error.message, error.path, error.line)

    @contextmanager
    def skipping(self, in_a_folder: bool = True) -> Iterator[None]:
        try:
            yield
        except NotADocument as error:
            if not in_a_folder:
                raise
            self.found.append(Problem("warning", f"skipped: {error.message}", error.path, error.line))


def summary(problems: Iterable[Problem]) -> tuple[str, ...]:
    """The warnings as lines to show, with one line for all the places that have the same one."""
    places: dict[str, list[str]] = {}
    for problem in dict.fromkeys(problems):
        if problem.severity == "warning":
            places.setdefault(problem.message, []).append(":".join(str(part) for part in problem[2:] if part))
    lines = []
    for message, found in places.items():
        more = f" and {len(found) - _NAMES_SHOWN:,} more" if len(found) > _NAMES_SHOWN else ""
        lines.append(clean(str(InputError(message, ", ".join(found[:_NAMES_SHOWN]) + more))))
    if len(lines) > _MOST_WARNINGS:
        lines[_MOST_WARNINGS:] = [f"and {len(lines) - _MOST_WARNINGS:,} more warnings, which `check` lists"]
    return tuple(lines)

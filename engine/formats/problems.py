"""Where readers report faults, so that one reader serves both `load` and `check`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, NamedTuple

from discourse_tui.engine.core.exceptions import InputError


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

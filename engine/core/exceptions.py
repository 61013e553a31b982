"""The engine's own errors."""

from pathlib import Path

from discourse_tui.models.errors import DiscourseError, Unavailable

__all__ = ["DiscourseError", "InputError", "SettingsError", "Unavailable"]


class InputError(DiscourseError):
    """A file that cannot be read as it stands."""

    def __init__(self, message: str, path: Path | str | None = None, line: int | None = None) -> None:
        super().__init__(message, path, line)
        self.message, self.path, self.line = message, path, line

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.path, self.line) if part)
        return f"{place}: {self.message}" if place else self.message


class SettingsError(DiscourseError):
    """A setting that is unknown, out of range, or at odds with another or with the topic."""

"""Paths as people type them."""

from pathlib import Path

from discourse_tui.engine.core.exceptions import InputError


def typed_path(name: str) -> Path:
    try:
        path = Path(name.strip()).expanduser()
        path.exists()
    except RuntimeError:
        raise InputError("there is no such home folder") from None
    except OSError as error:
        raise InputError((error.strerror or "that is not a path").lower()) from None
    return path

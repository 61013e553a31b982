"""Results go to standard output, and everything else to standard error."""

import json
import sys
from typing import TYPE_CHECKING, Literal

import click

from discourse_tui.engine.formats import clean

if TYPE_CHECKING:
    from rich.console import Console, RenderableType

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}


def console(*, stderr: bool = False) -> "Console":
    """One that takes a string as text, never as markup."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, emoji=False, highlight=False)


def show(*parts: "RenderableType", wrap: bool = True) -> None:
    """Writes text for people, without the spaces with which Rich pads a table's lines."""
    out = console()
    with out.capture() as captured:
        for part in parts:
            out.print(part, soft_wrap=not wrap)
    for line in captured.get().splitlines():
        sys.stdout.write(f"{line.rstrip()}\n")
    sys.stdout.flush()


def write(data: str) -> None:
    """Writes data, which is UTF-8 whatever the locale."""
    stream = sys.stdout.buffer
    # A write to a pipe may be cut short where the stream is unbuffered.
    remaining = memoryview(data.encode())
    while remaining:
        remaining = remaining[stream.write(remaining) :]
    stream.flush()


def write_json(value: object) -> None:
    write(json.dumps(value, indent=2) + "\n")


def tell(kind: Literal["error", "warning", "note"], message: str) -> None:
    """One line. A file's name, which no reader has cleaned, may be in it."""
    label = click.style(f"{kind}:", fg=_COLOURS[kind], bold=True) if _in_colour() else f"{kind}:"
    print(label, clean(message), file=sys.stderr, flush=True)


def _in_colour() -> bool:
    if not sys.stderr.isatty():
        return False
    err = console(stderr=True)
    return not (err.no_color or err.legacy_windows or err.color_system is None)

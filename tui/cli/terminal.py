"""Results go to standard output, and everything else to standard error."""

import errno
import io
import json
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

import click

from discourse_tui.engine.formats import clean, write_file

if TYPE_CHECKING:
    from rich.console import Console, RenderableType
    from rich.text import Text

_COLOURS = {"error": "red", "warning": "yellow", "note": "cyan"}
_ON_WINDOWS = sys.platform == "win32"


def console(**options: Any) -> "Console":
    """One that takes a string as text, never as markup."""
    from rich.console import Console

    return Console(markup=False, emoji=False, highlight=False, **options)


def show(*parts: "RenderableType", wrap: bool = True) -> None:
    """Writes text for people."""
    with _noticing_a_closed_pipe():
        sys.stdout.writelines(_lines(console(), parts, wrap=wrap))
        sys.stdout.flush()


def plain(part: "RenderableType", width: int) -> str:
    """What `show` would write, for a file."""
    return "".join(_lines(console(file=io.StringIO(), width=width, color_system=None), [part], wrap=True))


def _lines(out: "Console", parts: "Iterable[RenderableType]", *, wrap: bool) -> list[str]:
    """Without the spaces with which Rich pads a table's lines."""
    with out.capture() as captured:
        for part in parts:
            out.print(part, soft_wrap=not wrap)
    return [f"{line.rstrip()}\n" for line in captured.get().splitlines()]


def write(data: str) -> None:
    """Writes data, which is UTF-8 whatever the locale."""
    stream = sys.stdout.buffer
    # A write to a pipe may be cut short where the stream is unbuffered.
    remaining = memoryview(data.encode())
    with _noticing_a_closed_pipe():
        while remaining:
            remaining = remaining[stream.write(remaining) :]
        stream.flush()


@contextmanager
def _noticing_a_closed_pipe() -> Iterator[None]:
    """Windows reports one as an invalid argument."""
    try:
        yield
    except OSError as error:
        if _ON_WINDOWS and error.errno == errno.EINVAL:
            raise BrokenPipeError from error
        raise


def put(data: str, path: Path | None, inputs: Iterable[Path]) -> None:
    """To a file that is not among the `inputs`, or else to standard output."""
    if path:
        write_file(path, data, inputs=inputs)
    else:
        write(data)


def put_lines(
    lines: "Callable[[int | None], Iterable[Text]]", path: Path | None, inputs: Iterable[Path]
) -> None:
    """`lines` takes the width to wrap at. It is None in a pipe or a file, so that grep finds sentences."""
    if path:
        put("".join(f"{line.plain}\n" for line in lines(None)), path, inputs)
    else:
        out = console()
        show(*lines(out.width if out.is_terminal else None), wrap=False)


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

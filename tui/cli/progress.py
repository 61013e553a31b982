"""Progress on standard error: bars on a terminal, and elsewhere a few lines about downloads."""

import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from typing import TYPE_CHECKING

from discourse_tui.tui.cli import terminal

if TYPE_CHECKING:
    import rich.progress

_LINES_FOR_A_DOWNLOAD = 4


@contextmanager
def shown_progress() -> Iterator[Callable[[str, int, int], None]]:
    """The bars are gone when the block ends."""
    with ExitStack() as stack:
        yield _Bars(stack) if sys.stderr.isatty() else _Lines()


class _Bars:
    """One for the first stage that is still going, which is the whole job, and one for its latest part."""

    def __init__(self, stack: ExitStack) -> None:
        self._stack = stack
        self._whole: str | None = None

    def __call__(self, stage: str, done: int, total: int) -> None:
        bars = self._bars
        whole, part = bars.task_ids
        self._whole = self._whole or stage
        if stage == self._whole:
            bars.update(part, visible=False)
        bar = whole if stage == self._whole else part
        if _is_download(stage):
            count = f"{done / 1e6:.0f}/{total / 1e6:.0f} MB"
        else:
            count = f"{done:,}/{total:,}" if total > 1 else ""
        # Rich stops the clock of a bar that is full, and these are used again.
        share = min(done / total, 0.999) if total > 1 else None
        bars.update(bar, description=stage, completed=share or 0, count=count, visible=True)
        if stage == self._whole and done >= total:
            self._whole = None

    @cached_property
    def _bars(self) -> "rich.progress.Progress":
        from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

        bars = Progress(
            SpinnerColumn(),
            TextColumn("{task.description}", markup=False),
            BarColumn(30),
            TextColumn("{task.fields[count]}", markup=False),
            TimeElapsedColumn(),
            console=terminal.console(stderr=True),
            transient=True,
            redirect_stdout=False,
        )
        for _ in range(2):
            bars.add_task("", total=1, visible=False, count="")
        return self._stack.enter_context(bars)


class _Lines:
    def __init__(self) -> None:
        self._told: set[tuple[str, int]] = set()

    def __call__(self, stage: str, done: int, total: int) -> None:
        if stage.startswith("waiting"):
            self._tell(stage, 0, stage)
        elif _is_download(stage) and total:
            line = f"{stage}: {done / 1e6:.0f} of {total / 1e6:.0f} MB"
            self._tell(stage, _LINES_FOR_A_DOWNLOAD * done // total, line)

    def _tell(self, stage: str, step: int, line: str) -> None:
        if (stage, step) not in self._told:
            self._told.add((stage, step))
            terminal.tell("note", line)


def _is_download(stage: str) -> bool:
    return stage.startswith("downloading")

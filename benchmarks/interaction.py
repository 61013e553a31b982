"""How quickly the app starts and answers keys: `python benchmarks/interaction.py TOPIC...`.

A key is timed from the moment it is posted until the frame that shows its outcome has been turned into
terminal codes. A start is timed from before the process exists, in a pseudo-terminal, so it needs POSIX.
"""

import asyncio
import os
import select
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple
from unittest import mock

from rich.console import Console
from rich.table import Table
from textual import events
from textual._compositor import CompositorUpdate

from discourse_tui.engine import Settings, load
from discourse_tui.engine.core.topic import Hypothesis
from discourse_tui.engine.notes.notes import Notes
from discourse_tui.tui.app.app import DiscourseApp
from discourse_tui.tui.app.state.planner import Planner
from discourse_tui.tui.app.state.state import Options, State
from discourse_tui.tui.app.worker.process import Worker

SIZE = (160, 45)
PRESSES = 60
STARTS = 15
_REPEAT_SECONDS = 1 / 30
_PATIENCE_SECONDS = 3600
_EMPTY_APP = """
from textual.app import App
from textual.widgets import Static
class Empty(App):
    BINDINGS = [("q", "quit")]
    def compose(self):
        yield Static("an empty app")
Empty().run()
"""


class Row(NamedTuple):
    topic: str
    what: str
    value: float
    unit: str


class TimedApp(DiscourseApp):
    painted = 0.0

    def _display(self, screen: Any, renderable: Any) -> None:
        if isinstance(renderable, CompositorUpdate):
            renderable.render_segments(self.console)  # A headless app would skip this.
            self.painted = time.perf_counter()
        super()._display(screen, renderable)

    async def until(self, condition: Callable[[], object]) -> None:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            while not condition():
                if self.state.failure or self.return_code:
                    raise RuntimeError(self.state.failure or "the app stopped")
                await asyncio.sleep(0.002)

    async def shown(self, condition: Callable[[], object]) -> float:
        """When the frame in which the condition first holds was painted."""
        await self.until(lambda: condition() and not self.stale)
        refreshed = asyncio.Event()
        self.screen.call_after_refresh(refreshed.set)
        await refreshed.wait()
        return self.painted

    async def timed(self, key: str, *, settle: bool = False) -> float:
        """In milliseconds."""
        handled = asyncio.Event()
        self.state.watchers.append(handled.set)
        name = {"+": "plus", "-": "minus"}.get(key, key)
        start = time.perf_counter()
        self.post_message(events.Key(name, key if len(key) == 1 else None))
        end = await self.shown(lambda: handled.is_set() and (self.state.settled or not settle))
        self.state.watchers.remove(handled.set)
        await asyncio.sleep(_REPEAT_SECONDS)
        return 1000 * max(end - start, 0)  # A key that changes nothing paints nothing.

    async def percentile(self, keys: Sequence[str], *, settle: bool = False) -> float:
        times = [await self.timed(keys[press % len(keys)], settle=settle) for press in range(PRESSES)]
        return statistics.quantiles(times, n=20)[-1]


def measure(paths: Sequence[Path]) -> list[Row]:
    """Each topic starts from an empty cache of its own. The models must be on disk.

    A topic needs hypotheses and judgements, since the oracle is among the things timed.
    """
    rows = []
    for path in paths:
        with tempfile.TemporaryDirectory() as cache, mock.patch.dict(os.environ, DISCOURSE_TUI_CACHE=cache):
            figures = asyncio.run(_keys(path)) | _starts(path)
        rows += [Row(path.name, what, value, unit) for (what, unit), value in figures.items()]
    return rows


async def _keys(path: Path) -> dict[tuple[str, str], float]:
    state = State(load(path)[:1], Options())
    reach = min(len(state.topic.places) - 1, PRESSES // 2)
    walk = ["down"] * reach + ["up"] * reach
    found = {}
    with Worker() as worker:
        app = TimedApp(Planner(state, worker))
        async with app.run_test(size=SIZE):
            found["cursor during analysis, p95"] = await app.percentile(walk)
            await app.until(lambda: state.settled and state.activity is None)
            state.select(column=0)
            found["cursor and scroll, p95"] = await app.percentile(walk)
            found["next document, p95"] = await app.percentile(["pagedown", "pagedown", "home"])
            found["next hypothesis, p95"] = await app.percentile(["right"])
            for key in "ccgg":
                await app.timed(key, settle=True)
            found["cached toggle, p95"] = await app.percentile("ccgg", settle=True)
            for key in "o+++++-----":
                await app.timed(key, settle=True)
            found["step of p, p95"] = await app.percentile("+++++-----", settle=True)
            await app.timed("o", settle=True)
            found["setting never fitted, median"] = await _never_fitted(app)
            found["edited sentence, final"] = await _edited(app)
            found["typed hypothesis, heatmap"], found["typed hypothesis, final"] = await _typed(app)
    return {(what, "ms"): value for what, value in found.items()}


async def _never_fitted(app: TimedApp) -> float:
    """Two toggles from the default, so not prepared; neither gives the NLI model anything new to read."""
    times = []
    for names in (
        ("previous", "title"),
        ("previous", "locality"),
        ("title", "locality"),
        ("previous", "meta"),
    ):
        start = time.perf_counter()
        app.state.choose(Settings().off(*names))
        times.append(1000 * (await app.shown(lambda: app.state.settled) - start))
    app.state.choose(Settings())
    return statistics.median(times)


async def _edited(app: TimedApp) -> float:
    state = app.state
    await app.until(lambda: state.activity is None)
    notes, place = Notes(state.topic, kept=False), state.place
    start = time.perf_counter()
    state.replace_topic(0, notes.edit_sentence(place.key, f"Reportedly, {place.sentence.text}").corrected)
    return 1000 * (await app.shown(lambda: state.settled) - start)


async def _typed(app: TimedApp) -> tuple[float, float]:
    state = app.state
    await app.until(lambda: state.activity is None)
    typed = Hypothesis("typed", f"Officials said that {state.topic.hypotheses[0].text}")
    start = time.perf_counter()
    state.replace_topic(0, replace(state.topic, hypotheses=(*state.topic.hypotheses, typed)))
    state.select(row=len(state.topic.hypotheses) - 1)
    heatmap = await app.shown(lambda: state.result)
    return 1000 * (heatmap - start), 1000 * (await app.shown(lambda: state.settled) - start)


def _starts(path: Path) -> dict[tuple[str, str], float]:
    """The command with a warm cache, by turns with an empty app."""
    command = [str(Path(sys.executable).with_name("discourse-tui")), str(path)]
    opening = " ".join(load(path)[0].places[0].sentence.text.split()[:3]).encode()
    runs = [
        _seconds([sys.executable, "-c", _EMPTY_APP], b"an empty app")
        + _seconds(command, opening, b"Legend", b"from training")
        for _ in range(STARTS + 1)
    ][1:]
    empty, text, whole, scored = map(statistics.median, zip(*runs, strict=True))
    return {
        ("empty Textual app", "ms"): 1000 * empty,
        ("first frame with text", "× empty app"): text / empty,
        ("every pane drawn", "× empty app"): whole / empty,
        ("warm start to a scored heatmap", "× empty app"): scored / empty,
    }


def _seconds(command: list[str], *signs: bytes) -> list[float]:
    """Until each sign has been written to the terminal."""
    start, written, times = time.perf_counter(), b"", []
    with _in_terminal(command) as terminal:
        for sign in signs:
            while sign not in written:
                if not select.select([terminal], [], [], _PATIENCE_SECONDS)[0]:
                    raise TimeoutError(f"{command[0]} never showed {sign!r}")
                written += os.read(terminal, 1 << 16)
            times.append(time.perf_counter() - start)
    return times


@contextmanager
def _in_terminal(command: list[str]) -> Iterator[int]:
    ours, theirs = os.openpty()
    size = {"COLUMNS": str(SIZE[0]), "LINES": str(SIZE[1])}
    environment = os.environ | size | {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
    # An installed package has its bytecode, which the first run writes here for a checkout.
    environment["PYTHONPYCACHEPREFIX"] = os.environ["DISCOURSE_TUI_CACHE"]
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment) as process:
        os.close(theirs)
        try:
            yield ours
        finally:
            process.kill()
            os.close(ours)


if __name__ == "__main__":
    table = Table("topic", "what", "", "", box=None)
    for row in measure([Path(argument) for argument in sys.argv[1:]]):
        table.add_row(row.topic, row.what, f"{row.value:8.1f}", row.unit)
    Console().print(table)

import asyncio
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

import pytest

from discourse_tui.engine import Settings, load
from discourse_tui.tui.app.app import DiscourseApp
from discourse_tui.tui.app.state import State
from discourse_tui.tui.app.work.planner import Planner
from discourse_tui.tui.app.work.worker import Worker


class User:
    """Presses keys, waits until the screen has all that it needs, and reads it."""

    def __init__(self, pilot):
        self.pilot, self.app, self.state = pilot, pilot.app, pilot.app.state

    async def wait(self):
        async with asyncio.timeout(300):
            await self.pilot.pause()
            while self.state.activity == "urgent" or self.app.stale:
                await asyncio.sleep(0.01)
            await self.pilot.pause()

    async def press(self, keys):
        for key in keys.split():
            await self.pilot.press(key)
            await self.wait()

    async def answer(self, text):
        """Replaces what the open prompt holds, and accepts it."""
        await self.pilot.press("ctrl+u")
        self.state.bench.prompt.insert(text)
        await self.press("enter")

    async def go(self, h_id, doc_id, s_id):
        topic = self.state.topic
        row = [one.h_id for one in topic.hypotheses].index(h_id)
        self.state.select(row=row, column=topic.columns[doc_id, s_id])
        await self.wait()

    async def click(self, view, text):
        y, strip = next((y, s) for y, s in enumerate(self.view(view).lines) if text in s.text)
        await self.pilot.click(f"#{view}", offset=(strip.text.index(text), y))
        await self.wait()

    def view(self, name):
        return self.app.main.get_child_by_id(name)

    def reads(self, *names):
        """The views' words, or the whole screen's, with no frames and no line breaks."""
        views = map(self.view, names) if names else self.app.views
        text = " ".join(strip.text for view in views if view.display for strip in view.lines)
        return " ".join(text.translate(dict.fromkeys(map(ord, "│─╭╮╰╯"), " ")).split())

    @property
    def pair(self):
        return self.state.index, self.state.row, self.state.column


@pytest.fixture(scope="session")
def bench_worker():
    with Worker() as worker:
        yield worker


@pytest.fixture
def tiny(samples, tmp_path, monkeypatch):
    """A copy, so that its side file goes with the test. Exports go to the folder above it."""
    monkeypatch.chdir(tmp_path)
    Path("data").mkdir()
    return Path(shutil.copyfile(samples / "tiny.xml", "data/tiny.xml"))


@pytest.fixture
def twins(tiny):
    """A folder of two topics."""
    tiny.with_name("twin.xml").write_text(tiny.read_text().replace('t_id="tiny"', 't_id="twin"'))
    return tiny.parent


@pytest.fixture
def using(bench_worker):
    @asynccontextmanager
    async def open_app(*paths, settings=None, size=(120, 40), **options):
        state = State(load(*paths), settings or Settings(), paths=paths)
        async with DiscourseApp(Planner(state, bench_worker), **options).run_test(size=size) as pilot:
            user = User(pilot)
            await user.wait()
            yield user

    return open_app

import asyncio
import shutil
from contextlib import asynccontextmanager

import pytest

from discourse_tui.engine import Settings, load
from discourse_tui.tui.app.app import DiscourseApp
from discourse_tui.tui.app.state import State
from discourse_tui.tui.app.work.planner import Planner
from discourse_tui.tui.app.work.worker import Worker

PATIENCE_SECONDS = 300


class User:
    """Drives an app with keys and clicks, and reads its screen."""

    def __init__(self, pilot):
        self.pilot, self.app, self.state = pilot, pilot.app, pilot.app.state

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE_SECONDS):
            await self.pilot.pause(0)
            while self.app.stale or not condition():
                assert not self.app.return_code, "the app crashed"
                await asyncio.sleep(0.01)
        await self.pilot.pause(0)

    async def wait(self):
        await self.until(lambda: self.state.activity != "urgent")

    async def press(self, *keys):
        await self.pilot.press(*keys)
        await self.wait()

    async def click(self, view, text):
        y, row = next((y, row) for y, row in enumerate(self.view(view).splitlines()) if text in row)
        await self.pilot.click(f"#{view}", offset=(row.index(text), y))
        await self.wait()

    def view(self, name):
        view = self.app.main.get_child_by_id(name)
        assert view.display, f"{name} is not on screen"
        return "\n".join(strip.text for strip in view.lines)

    @property
    def screen(self):
        return "\n".join(strip.text.rstrip() for strip in self.app.screen._compositor.render_strips())


@pytest.fixture(scope="session")
def worker(_private_cache):
    """One for all the tests, so that the models load once."""
    with Worker() as shared:
        yield shared


@pytest.fixture
def tiny(samples, tmp_path):
    """A copy, so that no notes beside the sample are read or written."""
    return load(shutil.copy(samples / "tiny.xml", tmp_path))[0]


@pytest.fixture
def using(request):
    @asynccontextmanager
    async def opened(*topics, settings=None, size=(160, 45), worker=None, wait=True, paths=(), **options):
        state = State(topics, settings or Settings(), paths=paths)
        planner = Planner(state, worker or request.getfixturevalue("worker"))
        async with DiscourseApp(planner, **options).run_test(size=size) as pilot:
            user = User(pilot)
            await user.until(lambda: user.state.watchers)
            if wait:
                await user.wait()
            yield user

    return opened

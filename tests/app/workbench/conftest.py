import shutil
from contextlib import asynccontextmanager
from pathlib import Path

import pytest
from textual import events

from discourse_tui.engine import load


class Analyst:
    """A user who also answers prompts, and reads words rather than lines."""

    def __init__(self, user):
        self.pilot, self.app, self.state = user.pilot, user.app, user.state
        self.wait, self.click = user.wait, user.click

    async def press(self, keys):
        """Each once the screen has answered the one before."""
        for key in keys.split():
            await self.pilot.press(key)
            await self.wait()

    async def answer(self, text):
        """Replaces what the open prompt holds, and accepts it."""
        await self.pilot.press("ctrl+u")
        self.app.post_message(events.Paste(text))
        await self.press("enter")

    async def go(self, h_id, doc_id, s_id):
        topic = self.state.topic
        row = [one.h_id for one in topic.hypotheses].index(h_id)
        self.state.select(row=row, column=topic.columns[doc_id, s_id])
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
def using(using):
    @asynccontextmanager
    async def opened(*paths, size=(120, 40), **options):
        async with using(*load(*paths), paths=paths, size=size, **options) as user:
            yield Analyst(user)

    return opened

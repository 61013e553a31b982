"""Makes the two guides' pictures from the real app: `python docs/images/guides.py`. See `make.py`."""

import asyncio
import os
import shutil
import tempfile
from pathlib import Path

from make import SAMPLES, save

from discourse_tui.engine import load
from discourse_tui.tui.app.app import DiscourseApp
from discourse_tui.tui.app.state.planner import Planner
from discourse_tui.tui.app.state.state import Options, State
from discourse_tui.tui.app.teaching.lessons import TOPIC
from discourse_tui.tui.app.worker.process import Worker

SIZE = (100, 28)
# The keys that lead from each picture to the next.
RESEARCHER = {
    "errors": "z",
    "causes": "3 tab",
    "compare": "P 7 d",
    "experiments": "P x up up up",
}
TEACHER = {"tour": "space space", "vote": "space v"}


async def follow(worker: Worker, paths: list[Path], steps: dict[str, str], *, tour: bool = False) -> None:
    state = State(load(*paths), Options(paths=paths))
    app = DiscourseApp(Planner(state, worker), tour=tour)
    async with app.run_test(size=SIZE) as pilot:
        for name, keys in steps.items():
            for key in keys.split():
                await pilot.press(key)
                await pilot.pause(0.2)
                while state.activity == "urgent":
                    await pilot.pause(0.2)
            save(app, name)


if __name__ == "__main__":
    os.environ["COLORTERM"] = "truecolor"
    with Worker() as shared, tempfile.TemporaryDirectory() as folder:
        # Copies, so that nobody's notes on the samples get into the pictures.
        copies = Path(shutil.copytree(SAMPLES, Path(folder, "samples")))
        news = [copies / name for name in ("topic.xml", "art-theft.xml", "tram-strike.xml")]
        asyncio.run(follow(shared, news, RESEARCHER))
        asyncio.run(follow(shared, [TOPIC], TEACHER, tour=True))

"""Makes the README's picture from the real app: `python docs/images/make.py`.

It needs Chromium and the Fira Code font, since only a browser keeps the columns of Textual's SVG aligned.
"""

import asyncio
import os
import re
import subprocess
import tempfile
from pathlib import Path

from textual.pilot import Pilot

from discourse_tui.engine import load
from discourse_tui.tui.app.app import DiscourseApp
from discourse_tui.tui.app.saving.files import picture
from discourse_tui.tui.app.state.planner import Planner
from discourse_tui.tui.app.state.state import Options, State
from discourse_tui.tui.app.worker.process import Worker

HERE = Path(__file__).parent
SAMPLES = HERE.parent.parent / "sample_data"


async def rest(pilot: Pilot[None], state: State) -> None:
    """Until the worker has answered what is on screen."""
    await pilot.pause(0.2)
    while state.activity == "urgent":
        await pilot.pause(0.2)


def save(app: DiscourseApp, name: str) -> None:
    svg = picture(app)
    width, height = (round(float(n)) for n in re.findall(r'viewBox="0 0 ([\d.]+) ([\d.]+)"', svg)[0])
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder, "screen.svg")
        page.write_text(svg, encoding="utf-8")
        command = ["chromium", "--headless", "--no-sandbox", "--hide-scrollbars", f"--user-data-dir={folder}"]
        command += ["--default-background-color=00000000", f"--window-size={width},{height}"]
        command += ["--disable-background-networking"]
        subprocess.run(
            [*command, f"--screenshot={HERE / name}.png", page.as_uri()], check=True, capture_output=True
        )


async def main_screen(worker: Worker) -> None:
    """Just after turning `rewrite` back on, at the best found sentence that needed a substitution."""
    state = State(load(SAMPLES / "topic.xml"), Options())
    app = DiscourseApp(Planner(state, worker))
    async with app.run_test(size=(160, 48)) as pilot:
        for _ in range(2):
            await rest(pilot, state)
            await pilot.press("r")
        resolved = []
        for row in range(len(state.topic.hypotheses)):
            state.select(row=row)
            await rest(pilot, state)
            for column, explanation in state.resolved.items():
                if any(edit.operation == "substitution" for edit in explanation.reading.edits):
                    resolved.append((explanation.score, row, column))
        _, row, column = max(resolved)
        state.select(row=row, column=column)
        await rest(pilot, state)
        save(app, "main")


if __name__ == "__main__":
    os.environ["COLORTERM"] = "truecolor"
    with Worker() as shared:
        asyncio.run(main_screen(shared))

"""Whole screens, drawn from made-up scores so that retraining changes none of them.

`UPDATE_SNAPSHOTS=1 pytest tests/app/test_snapshots.py` writes them again.
"""

import os
from pathlib import Path

import pytest

SNAPSHOTS = Path(__file__).parent / "snapshots"
AT_SHE = ["right", *["down"] * 4]
SCREENS = {
    "small": ((80, 24), AT_SHE),
    "small-panel": ((80, 24), ["tab", "down", "down"]),
    "small-references": ((80, 24), [*AT_SHE, "f"]),
    "small-why": ((80, 24), [*AT_SHE, "enter"]),
    "small-edit": ((80, 24), [*AT_SHE, "i"]),
    "small-verdicts": ((80, 24), ["left", "V"]),
    "medium": ((120, 35), ["!"]),
    "large-errors": ((160, 45), ["z"]),
    "large-why": ((160, 45), ["!", "enter"]),
    "large-no-colour": ((160, 45), AT_SHE),
}


@pytest.mark.parametrize("name", SCREENS)
async def test_screen(using, tiny, name, monkeypatch):
    size, keys = SCREENS[name]
    if name.endswith("no-colour"):
        monkeypatch.setenv("NO_COLOR", "1")
    async with using(tiny, size=size) as user:
        user.type(*keys)
        await user.until(lambda: user.state.activity is None)
        await user.pilot.pause()
        await user.wait()
        screen = user.view() + "\n"
    path = SNAPSHOTS / f"{name}.txt"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text(screen, encoding="utf-8")
    assert screen == path.read_text(encoding="utf-8")

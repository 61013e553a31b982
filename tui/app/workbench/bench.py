"""The workbench's part of the state."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.notes.notes import Notes
from discourse_tui.tui.app.workbench.prompt.editing import Prompt

if TYPE_CHECKING:
    from discourse_tui.engine.core.result import Result


@dataclass
class Bench:
    start: Settings
    """What a reset goes back to."""
    notes: list[Notes]
    """By topic."""
    troubles: dict[str, str] = field(default_factory=dict)
    """Warnings that stay in the header until their cause is gone, by that cause."""
    prompt: Prompt | None = None
    """While there is one, it takes every key."""
    everywhere: bool = True
    """Whether the pages cover all topics, or only the selected one."""
    page: str = "errors"
    """The mode of the page that was last opened."""
    choices: Counter[str] = field(default_factory=Counter)
    """By a page's mode: its filter, its cause or its experiment."""
    position: int = 0
    """The place in the list that the cursor last moved to."""
    landing: bool = False
    """Whether the cursor is to go to the list's or the lesson's pair as soon as that is known."""
    query: str = ""
    cause: str = ""
    """Whose examples are listed."""
    reference: Settings | Path | None = None
    """What is pinned: a setting, or the file of `scores`."""
    scores: Path | None = None
    outside: dict[str, Result] = field(default_factory=dict)
    """The results in `scores`, by `t_id`."""
    commands: dict[str, str] = field(default_factory=dict)
    """The command lines on show, by what each gives."""
    lesson: int | None = None
    """The tour's step."""

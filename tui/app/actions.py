"""The one table of actions, which feeds the keys, the footer, the help and the palette."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from discourse_tui.tui.app.app import DiscourseApp

_KEY_NAMES = {"up": "↑", "down": "↓", "left": "←", "right": "→", "escape": "esc", "backspace": "bksp"}
_KEY_NAMES |= {"pageup": "pgup", "pagedown": "pgdn"}


@dataclass(frozen=True)
class Action:
    id: str
    keys: tuple[str, ...]
    """Characters as typed, or Textual's names for other keys. With none, it is only in the palette."""
    title: str
    run: Callable[[DiscourseApp], object]
    group: str
    """Its heading in the help. Without one, it is in neither the help nor the palette."""
    mode: str | None = None
    """The only mode it applies in. There it comes before an action with no mode and the same key."""
    footer: str | None = None
    """A word for the footer. Neighbours with the same word share it."""
    help: str = ""


class Actions:
    def __init__(self, actions: Iterable[Action] = ()) -> None:
        self._by_id: dict[str, Action] = {}
        self._by_key: dict[tuple[str | None, str], Action] = {}
        self.add(*actions)

    def add(self, *actions: Action) -> None:
        for action in actions:
            keys = {(action.mode, key): action for key in action.keys}
            if action.id in self._by_id or not keys.keys().isdisjoint(self._by_key):
                raise ValueError(f"{action.id} repeats an id or a key")
            self._by_id[action.id] = action
            self._by_key |= keys

    def __iter__(self) -> Iterator[Action]:
        return iter(self._by_id.values())

    def __getitem__(self, action_id: str) -> Action:
        return self._by_id[action_id]

    def for_key(self, key: str, mode: str) -> Action | None:
        return self._by_key.get((mode, key)) or self._by_key.get((None, key))


def key_name(key: str) -> str:
    return _KEY_NAMES.get(key, key)

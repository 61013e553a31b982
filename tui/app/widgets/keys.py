"""Helpers for declaring and naming key bindings."""

from textual.binding import Binding
from textual.keys import format_key

_NAMES = {"enter": "enter", "backspace": "bksp", "delete": "del"}


def both_ways(keys: str, action: str, title: str, footer: str = "") -> list[Binding]:
    """Runs the action with -1 and with 1. `keys` gives the way back and the way on, with a bar between."""
    group = Binding.Group(footer, compact=True) if footer else None
    return [
        Binding(way, f"{action}({step})", footer, show=bool(footer), tooltip=title, group=group)
        for way, step in zip(keys.split("|"), (-1, 1), strict=True)
    ]


def key_name(key: str) -> str:
    *modifiers, last = key.split("+") if len(key) > 1 else [key]
    return "+".join([*modifiers, _NAMES.get(last) or format_key(last)])

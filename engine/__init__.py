"""Entailment search in context: the Python API.

Each name is imported when first used, so that reading a topic or showing `--help` loads no NumPy.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from discourse_tui.engine.components import COMPONENTS as COMPONENTS
    from discourse_tui.engine.errors import DiscourseError as DiscourseError
    from discourse_tui.engine.formats import load as load
    from discourse_tui.engine.metrics import evaluate as evaluate
    from discourse_tui.engine.result import Result as Result
    from discourse_tui.engine.settings import PRESETS as PRESETS
    from discourse_tui.engine.settings import Settings as Settings
    from discourse_tui.engine.settings import configure as configure
    from discourse_tui.engine.system import System as System
    from discourse_tui.engine.topic import Topic as Topic
    from discourse_tui.engine.training import train as train

_HOMES = {
    "COMPONENTS": "components",
    "DiscourseError": "errors",
    "PRESETS": "settings",
    "Result": "result",
    "Settings": "settings",
    "System": "system",
    "Topic": "topic",
    "configure": "settings",
    "evaluate": "metrics",
    "load": "formats",
    "train": "training",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

"""Entailment search in context: the Python API.

Each name is imported when first used, so that reading a topic or showing `--help` loads no NumPy.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from discourse_tui.engine.core.components import COMPONENTS as COMPONENTS
    from discourse_tui.engine.core.exceptions import DiscourseError as DiscourseError
    from discourse_tui.engine.core.explanation import Explanation as Explanation
    from discourse_tui.engine.core.result import Result as Result
    from discourse_tui.engine.core.settings import PRESETS as PRESETS
    from discourse_tui.engine.core.settings import Settings as Settings
    from discourse_tui.engine.core.settings import configure as configure
    from discourse_tui.engine.core.topic import Topic as Topic
    from discourse_tui.engine.core.verification import Verification as Verification
    from discourse_tui.engine.evaluation.metrics import evaluate as evaluate
    from discourse_tui.engine.formats import load as load
    from discourse_tui.engine.pipeline import resolved as resolved
    from discourse_tui.engine.pipeline import resources as resources
    from discourse_tui.engine.pipeline.context import Context as Context
    from discourse_tui.engine.pipeline.resources import Progress as Progress
    from discourse_tui.engine.pipeline.summary import claims as claims
    from discourse_tui.engine.pipeline.system import System as System
    from discourse_tui.engine.pipeline.training import train as train

_MODULES = ("resolved", "resources")
_HOMES = {
    "Context": "pipeline.context",
    "Explanation": "core.explanation",
    "Progress": "pipeline.resources",
    "COMPONENTS": "core.components",
    "DiscourseError": "core.exceptions",
    "PRESETS": "core.settings",
    "Result": "core.result",
    "Settings": "core.settings",
    "System": "pipeline.system",
    "Topic": "core.topic",
    "Verification": "core.verification",
    "claims": "pipeline.summary",
    "configure": "core.settings",
    "evaluate": "evaluation.metrics",
    "load": "formats",
    "train": "pipeline.training",
}
__all__ = sorted([*_HOMES, *_MODULES])


def __getattr__(name: str) -> object:
    if name in _MODULES:
        return import_module(f"{__name__}.pipeline.{name}")
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)

"""From what a user calls a model to the model."""

import os
from pathlib import Path

from discourse_tui.models.errors import BadModel
from discourse_tui.models.nli.function import Function, FunctionFile, NliFunction
from discourse_tui.models.nli.model import NliModel
from discourse_tui.models.nli.pretrained import Pretrained

NliSource = str | os.PathLike[str] | NliFunction | NliModel
"""A Hugging Face name, a folder, `path/to/file.py:function`, or a function."""


def open_model(source: NliSource) -> NliModel:
    if isinstance(source, NliModel):
        return source
    if callable(source):
        return Function(source)
    named = os.path.expanduser(source)  # noqa: PTH111 - a Hub name is no path.
    file, _, function = named.rpartition(":")
    if file.endswith(".py") and function:
        return FunctionFile(Path(file), function)
    if named.rstrip(":").endswith(".py"):
        raise BadModel(f"name the function too, as in {named.rstrip(':')}:predict")
    return Pretrained(named)

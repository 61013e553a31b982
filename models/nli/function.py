"""A Python function as an entailment model."""

import importlib.util
import inspect
import sys
import uuid
from collections.abc import Callable, Generator
from contextlib import redirect_stdout
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from discourse_tui.models.errors import BadModel
from discourse_tui.models.nli.labels import IMPOSSIBLE, LABELS, Logits, Pair
from discourse_tui.models.nli.model import NliModel
from discourse_tui.models.progress import Progress
from discourse_tui.models.sources import content_digest

NliFunction = Callable[[list[Pair]], Any]
"""Gives each `(premise, hypothesis)` its probabilities of entailment, neutral and contradiction."""

_BATCH = 32
_SUM_TOLERANCE = 0.02


class Function(NliModel):
    """One that a program hands over. What it closes over cannot be seen, so no other run gets its answers."""

    def __init__(self, function: NliFunction) -> None:
        self.name = getattr(function, "__name__", type(function).__name__)
        self.function = function
        self._instance = uuid.uuid4().hex

    @property
    def identity(self) -> str:
        return self._instance

    @property
    def kind(self) -> str:
        try:
            source = inspect.getsource(self.function)
        except (OSError, TypeError):  # Typed at a prompt, or an object that can be called.
            source = self.name
        return content_digest(source.encode())

    def compute(self, pairs: list[Pair], progress: Progress) -> Generator[tuple[Pair, Logits], None, None]:
        return _ask(self.function, self.name, pairs)


class FunctionFile(NliModel):
    """`path/to/file.py:function`. The file is run when an answer is first needed."""

    def __init__(self, path: Path, function: str) -> None:
        self.name, self._path, self._attribute = f"{path.name}:{function}", path.resolve(), function
        try:
            self._source = path.read_bytes()
        except OSError as error:
            raise BadModel(f"{path}: {error.strerror}") from None

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "_function"}

    @cached_property
    def kind(self) -> str:
        return content_digest(self._source, self._attribute.encode())

    @cached_property
    def identity(self) -> str:
        """With the modules beside it, which it may import."""
        beside = sorted(one for one in self._path.parent.glob("*.py") if one.is_file())
        return content_digest(self.kind.encode(), *(one.read_bytes() for one in beside))

    def compute(self, pairs: list[Pair], progress: Progress) -> Generator[tuple[Pair, Logits], None, None]:
        return _ask(self._function, self.name, pairs)

    @cached_property
    def _function(self) -> NliFunction:
        spec = importlib.util.spec_from_loader(f"nli_{self.kind}", None)
        assert spec
        module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        module.__file__ = str(self._path)
        sys.path.append(str(self._path.parent))
        try:
            with redirect_stdout(sys.stderr):
                # The bytes that were hashed, and never bytecode that an edit within the second left stale.
                exec(compile(self._source, self._path, "exec"), vars(module))
        except (Exception, SystemExit) as error:
            raise BadModel(f"{self._path.name} could not be run: {_described(error)}") from error
        function: NliFunction | None = getattr(module, self._attribute, None)
        if function is None or not callable(function):
            raise BadModel(f"{self._path.name} has no function named {self._attribute}")
        return function


def _ask(function: NliFunction, name: str, pairs: list[Pair]) -> Generator[tuple[Pair, Logits], None, None]:
    for start in range(0, len(pairs), _BATCH):
        batch = pairs[start : start + _BATCH]
        try:
            with redirect_stdout(sys.stderr):  # Standard output carries the results.
                given = function(list(batch))
                given = list(given) if inspect.isgenerator(given) else given
        except (Exception, SystemExit) as error:
            raise BadModel(f"the NLI function {name} raised {_described(error)}") from error
        yield from zip(batch, _logits(given, len(batch), name), strict=True)


def _logits(given: Any, count: int, name: str) -> Logits:
    wanted = f"for each pair it must return three probabilities: {', '.join(LABELS)}"
    try:
        answers = np.array(given.tolist() if hasattr(given, "tolist") else given, dtype=np.float64)
    except (TypeError, ValueError):
        answers = np.empty(())
    if answers.shape != (count, len(LABELS)):
        found = f"the shape {answers.shape}" if answers.shape else repr(given)[:60]
        raise BadModel(f"the NLI function {name} returned {found} for {count} pairs; {wanted}")
    valid = (answers >= 0).all(axis=1) & (np.abs(answers.sum(axis=1) - 1) <= _SUM_TOLERANCE)
    if not valid.all():
        raise BadModel(
            f"the NLI function {name} returned {answers[~valid][0].tolist()}; {wanted}, adding up to 1"
        )
    return np.log(np.maximum(answers, np.exp(IMPOSSIBLE))).astype(np.float32)


def _described(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split())

"""What reading a pair adds to its evidence, and the answers that a training table keeps."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.core.settings import Settings

Rows = NDArray[np.intp]
Answers = NDArray[np.float16]
"""By row and `Answer`; NaN where a row was not read."""


class Answer(IntEnum):
    """But for the first, these are a model's log-odds."""

    SAID = 0
    ENTAILS = 1
    CONTRADICTS = 2
    CONFIRMED_ENTAILS = 3
    CONFIRMED_CONTRADICTS = 4


FIRST, SECOND = slice(Answer.CONFIRMED_ENTAILS), slice(Answer.CONFIRMED_ENTAILS, None)
"""The columns that each of a pair's two readings fills."""

_IDENTITY = ("coref", "augmented-coref")
_FOLLOWS = {
    "rewrite": (*_IDENTITY, "bridging", "global"),
    "omission": _IDENTITY,
    "background": _IDENTITY,
}
"""The components that change a pair's words, each with those whose findings it uses."""
WORDING = tuple(dict.fromkeys(name for key, used in _FOLLOWS.items() for name in (key, *used)))


def wording(settings: Settings, *among: str) -> int:
    """Settings with the same number word every pair alike, as far as `among` goes. 0 is as written."""
    on = [name for name in among or _FOLLOWS if name in settings]
    used = {*on, *(name for one in on for name in _FOLLOWS[one] if name in settings)}
    return sum(1 << WORDING.index(name) for name in used)


class Reader(Protocol):
    def read(self, rows: Rows, settings: Settings) -> Answers:
        """The `FIRST` columns. With `nli` off, only `SAID` counts."""

    def confirm(self, rows: Rows, settings: Settings) -> Answers:
        """The `SECOND` columns."""


@dataclass(frozen=True)
class StoredAnswers:
    """A `Reader` that has no text, only what another one answered."""

    first: Answers
    second: Answers
    """Both by `wording` first."""

    def read(self, rows: Rows, settings: Settings) -> Answers:
        return np.asarray(self.first[wording(settings), rows])

    def confirm(self, rows: Rows, settings: Settings) -> Answers:
        return np.asarray(self.second[wording(settings, "background"), rows])


class Recorder:
    """A `Reader` that asks another each question once, and keeps the answers."""

    def __init__(self, reader: Reader, rows: int) -> None:
        self._reader = reader
        blank = np.full((1 << len(WORDING), rows, len(Answer)), np.nan, dtype=np.float16)
        self.stored = StoredAnswers(blank[..., FIRST], blank[..., SECOND])

    def read(self, rows: Rows, settings: Settings) -> Answers:
        new = rows[np.isnan(self.stored.read(rows, settings)[:, 0])]
        if len(new):
            self.stored.first[wording(settings), new] = self._reader.read(new, settings)
        return self.stored.read(rows, settings)

    def confirm(self, rows: Rows, settings: Settings) -> Answers:
        new = rows[np.isnan(self.stored.confirm(rows, settings)[:, 0])]
        if len(new):
            self.stored.second[wording(settings, "background"), new] = self._reader.confirm(new, settings)
        return self.stored.confirm(rows, settings)

"""The interface of an entailment model, and the cache in front of every one."""

from abc import ABC, abstractmethod
from collections.abc import Generator, Sequence
from contextlib import closing

import numpy as np

from discourse_tui.models import cache
from discourse_tui.models.nli.labels import LABELS, Logits, Pair
from discourse_tui.models.progress import Progress, silent


class NliModel(ABC):
    """Nothing heavy is fetched or loaded until a pair has to be computed."""

    name: str
    """For people. It holds no path but a file's or folder's own name."""
    knows_background = False
    """Whether it was taught that the words before a bar assert nothing."""

    @property
    @abstractmethod
    def identity(self) -> str:
        """Changes with anything that can change an answer."""

    @property
    def kind(self) -> str:
        """What it is, by which a classifier that was fitted around it knows it again."""
        return self.identity

    @abstractmethod
    def compute(self, pairs: list[Pair], progress: Progress) -> Generator[tuple[Pair, Logits], None, None]:
        """Each of these distinct pairs with its answer, in any order."""

    def read(self, pairs: Sequence[Pair], progress: Progress = silent) -> Logits:
        """A row for each pair. Answers are cached as they arrive, so cancelling loses nothing."""
        answers = {pair: cache.recall("nli", (self.identity, pair)) for pair in dict.fromkeys(pairs)}
        if new := [pair for pair, answer in answers.items() if answer is None]:
            progress("reading", 0, len(new))
            with closing(self.compute(new, progress)) as computed:
                for done, (pair, logits) in enumerate(computed, 1):
                    answers[pair] = logits.tolist()
                    cache.store("nli", (self.identity, pair), answers[pair])
                    progress("reading", done, len(new))
        return np.array([answers[pair] for pair in pairs], np.float32).reshape(-1, len(LABELS))

"""Runs a DeBERTa graph on pairs of any length."""

from collections.abc import Generator
from pathlib import Path

import numpy as np

from discourse_tui.models import runtime
from discourse_tui.models.nli.labels import Logits, Pair, log_odds
from discourse_tui.models.syntax import BAR

ROOM = 509
"""The model has 512 positions, three of which mark the ends and the middle."""
_LONGEST_BACKGROUND = 160


class Network:
    def __init__(self, built: Path, *, span: int = ROOM, knows_background: bool = False) -> None:
        """A sentence of more than `span` word pieces is read in parts."""
        self._span, self._knows_background = span, knows_background
        self._pieces = runtime.word_pieces(built / "tokenizer.json")
        self._words = np.load(built / "words.npy", mmap_mode="r")
        self._buckets = np.load(built / "buckets.npy")
        self._session = runtime.open_session(built / "graph.onnx")

    def read_all(self, pairs: list[Pair]) -> Generator[tuple[Pair, Logits], None, None]:
        # int8 scales are set per call, so pairs that shared a call would change each other's answers.
        with runtime.on_every_core(self.read, pairs) as answers:
            yield from zip(pairs, answers, strict=True)

    def read(self, pair: Pair) -> Logits:
        """When too long, every part of the hypothesis must be entailed, each by some part of the sentence."""
        before, bar, after = pair[0].rpartition(BAR) if self._knows_background else ("", "", pair[0])
        background = self._pieces.ids(before.strip())[-_LONGEST_BACKGROUND:] + self._pieces.ids(bar)
        hypothesis, room = self._pieces.ids(pair[1]), ROOM - len(background)
        statements = [self._pieces.ids(after.strip())]
        if len(statements[0]) > self._span and "; " in after:
            statements += map(self._pieces.ids, dict.fromkeys(after.strip().split("; ")))
        parts = runtime.windows(len(hypothesis), room - min(len(statements[0]), room // 2))
        return min((self._best(background, statements, hypothesis[part]) for part in parts), key=_entailment)

    def _best(self, background: list[int], statements: list[list[int]], hypothesis: list[int]) -> Logits:
        # A long claim needs a long stretch of the sentence to say it.
        width = min(max(self._span, 2 * len(hypothesis)), ROOM - len(background) - len(hypothesis))
        stretches = (one[window] for one in statements for window in runtime.windows(len(one), max(width, 2)))
        answers = [self._run(background + stretch, hypothesis) for stretch in stretches]
        best = max(answers, key=_entailment)
        return (
            best if _entailment(best) > 0 else min(answers, key=lambda one: float(log_odds(one, "neutral")))
        )

    def _run(self, premise: list[int], hypothesis: list[int]) -> Logits:
        ids = [self._pieces.opener, *premise, self._pieces.separator, *hypothesis, self._pieces.separator]
        buckets = self._buckets[: len(ids), : len(ids)]
        low, high = buckets[0, -1], buckets[-1, 0] + 1
        inputs = {
            "words": self._words[ids].astype(np.float32),
            "buckets": (buckets - low).astype(np.int32)[None],
            "low": np.array([low], np.int64),
            "high": np.array([high], np.int64),
        }
        logits: Logits = self._session.run(None, inputs)[0][0]
        return logits


def _entailment(logits: Logits) -> float:
    return float(log_odds(logits))

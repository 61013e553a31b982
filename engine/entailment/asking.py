"""Puts pairs to the NLI models."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from discourse_tui.engine.core.explanation import Question
from discourse_tui.engine.core.interfaces import NliModel
from discourse_tui.engine.core.reading import Prompt, Reading
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.entailment.answers import Answers, Rows
from discourse_tui.engine.entailment.hypothesis_coverage import HypothesisCoverage
from discourse_tui.engine.entailment.wording import Wording
from discourse_tui.models.nli.labels import Logits, log_odds, probabilities
from discourse_tui.models.nli.shipped import CONFIRM
from discourse_tui.models.progress import Progress


@dataclass(frozen=True)
class TextReader:
    """The `Reader` of a topic's own text. Its rows run by hypothesis, and then by line."""

    lines: Sequence[tuple[Wording, int]]
    hypotheses: Sequence[HypothesisCoverage]
    model: NliModel
    """The one that reads first."""
    progress: Progress

    def read(self, rows: Rows, settings: Settings) -> Answers:
        readings = [self.resolved(row, settings) for row in rows.tolist()]
        odds = np.full((len(rows), 2), np.nan)
        if "nli" in settings:
            odds = both_odds(ask(self.model, readings, self.progress))
        return np.column_stack([[reading.said for reading in readings], odds]).astype(np.float16)

    def confirm(self, rows: Rows, settings: Settings) -> Answers:
        readings = [self.as_written(row, settings) for row in rows.tolist()]
        return both_odds(ask(CONFIRM, readings, self.progress)).astype(np.float16)

    def resolved(self, row: int, settings: Settings) -> Reading:
        (document, line), hypothesis = self._pair(row)
        return document.resolved(line, hypothesis, settings)

    def as_written(self, row: int, settings: Settings) -> Reading:
        (document, line), hypothesis = self._pair(row)
        return document.as_written(line, hypothesis.hypothesis.parse.text, settings)

    def _pair(self, row: int) -> tuple[tuple[Wording, int], HypothesisCoverage]:
        hypothesis, line = divmod(row, len(self.lines))
        return self.lines[line], self.hypotheses[hypothesis]


def ask(model: NliModel, readings: Sequence[Reading], progress: Progress) -> Logits:
    return model.read([_prompt(model, reading)[:2] for reading in readings], progress)


def question(model: NliModel, reading: Reading, progress: Progress) -> Question:
    """What the model was shown, and what it answered."""
    premise, hypothesis, background = _prompt(model, reading)
    entailment, neutral, contradiction = probabilities(ask(model, [reading], progress))[0].tolist()
    return Question(premise, hypothesis, entailment, neutral, contradiction, background)


def both_odds(logits: Logits) -> Logits:
    return np.column_stack([log_odds(logits), log_odds(logits, "contradiction")])


def _prompt(model: NliModel, reading: Reading) -> Prompt:
    return reading.prompt(barred=model.knows_background)

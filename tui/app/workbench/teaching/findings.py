"""What a step of the tour does to the sample, in sentences made from the scores themselves."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Topic
from discourse_tui.tui.app import verdicts
from discourse_tui.tui.app.look.text import decimal

if TYPE_CHECKING:
    from discourse_tui.engine import Progress, System
    from discourse_tui.engine.core.explanation import Explanation, Source
    from discourse_tui.engine.core.result import Result


class Pair(NamedTuple):
    row: int
    doc_id: str
    s_id: str


class Told(NamedTuple):
    row: int
    column: int
    text: str


class Findings:
    """From the system trained before the step, and the one trained after it."""

    def __init__(
        self, system: System, topic: Topic, before: Settings, after: Settings, progress: Progress
    ) -> None:
        self._system, self._topic, self._settings, self._progress = system, topic, after, progress
        self.before, self.after = self.under(before), self.under(after)

    def under(self, settings: Settings) -> Result:
        return self._system.score(self._topic, settings, self._progress)

    def at(self, pair: Pair) -> tuple[int, int]:
        return pair.row, self._topic.columns[pair.doc_id, pair.s_id]

    def tell(self, pair: Pair, *sentences: str) -> Told:
        return Told(*self.at(pair), " ".join(filter(None, sentences)))

    def explanation(self, pair: Pair) -> Explanation:
        return self._system.explain(self._topic, *self.at(pair), self._settings, self._progress)

    def words(self, pair: Pair, *sources: Source) -> str:
        """Those of the hypothesis that these sources cover, quoted."""
        return ", ".join(f"“{word.text}”" for word in self.explanation(pair).words if word.source in sources)

    def refusal(self, pair: Pair) -> str | None:
        """Why a link from this sentence was refused, if one was."""
        place = self._topic.places[self.at(pair)[1]]
        found = self._system.context(self._topic, self._settings, self._progress).references[place.document]
        return next(
            (one.reason for one in found.refused if found.mentions[one.anaphor].line == place.line), None
        )

    def standing(self, pair: Pair) -> str:
        score, threshold = decimal(float(self.after.scores[self.at(pair)])), decimal(self.after.threshold)
        return f"It scores {score} against a threshold of {threshold}: {self._outcome(self.after, pair)}."

    def movement(self, pair: Pair) -> str:
        old, new = (decimal(float(result.scores[self.at(pair)])) for result in (self.before, self.after))
        was, now = self._outcome(self.before, pair), self._outcome(self.after, pair)
        score = f"Score stays {new}" if old == new else f"Score {old}→{new}"
        return f"{score}, {'still' if was == now else 'now'} {now}."

    def f1(self) -> str:
        old, new = map(f1_text, (self.before, self.after))
        return f"F1 stays {new}." if old == new else f"F1 {old}→{new}."

    def _outcome(self, result: Result, pair: Pair) -> str:
        at = self.at(pair)
        if not result.judged[at]:
            return "found" if result.entails[at] else "not found"
        if result.entails[at]:
            return "found" if result.gold[at] else "wrongly found"
        return "missed" if result.gold[at] else "rightly refused"


def f1_text(result: Result) -> str:
    return f"{verdicts.micro(result)[0].f1:.1f}"

"""Words a pair for each of the two NLI models, as far as a setting allows."""

from discourse_tui.engine.core.memo import Memo
from discourse_tui.engine.core.reading import Edit, Reading
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.discourse.analysis import Analysis
from discourse_tui.engine.entailment.answers import wording
from discourse_tui.engine.entailment.background import BRIEF, FULL, Budget, background
from discourse_tui.engine.entailment.edits.guided import guided
from discourse_tui.engine.entailment.hypothesis_coverage import HypothesisCoverage
from discourse_tui.engine.entailment.omissions import omissions, ruled_out


class Wording:
    """For one document. Each part of a reading is kept, since many settings share it."""

    def __init__(self, analysis: Analysis) -> None:
        self.analysis = analysis
        self._parts = Memo(4000)

    def resolved(self, line: int, coverage: HypothesisCoverage, settings: Settings) -> Reading:
        """For the first model: the edits, the omissions and a brief background, each if its switch is on."""
        edits, missing = self._edits(line, coverage, settings)
        dropped = self._omissions(line, coverage, missing, settings)
        hypothesis = coverage.hypothesis
        lacking = [
            word
            for word in missing
            if not any(edit.start <= hypothesis.words[word].start < edit.end for edit in dropped)
        ]
        said = 1 - coverage.weight(lacking) / (sum(hypothesis.weights) or 1)
        context = self._background(line, BRIEF, settings)
        return Reading(self.analysis.parses[line].text, hypothesis.parse.text, edits, dropped, context, said)

    def as_written(self, line: int, hypothesis: str, settings: Settings) -> Reading:
        """For the model that confirms. It sees no edit and no omission, so a wrong one cannot mislead it."""
        context = self._background(line, FULL, settings)
        return Reading(self.analysis.parses[line].text, hypothesis, background=context)

    def _edits(
        self, line: int, coverage: HypothesisCoverage, settings: Settings
    ) -> tuple[tuple[Edit, ...], frozenset[int]]:
        """With the hypothesis words that the sentence still lacks."""

        def compute() -> tuple[tuple[Edit, ...], frozenset[int]]:
            if "rewrite" not in settings:
                return (), frozenset(coverage.missing(self.analysis.parses[line]))
            draft = guided(self.analysis, line, coverage, settings)
            return tuple(draft.edits), frozenset(draft.missing)

        return self._parts.get((line, coverage, *_key("rewrite", settings)), compute)

    def _omissions(
        self, line: int, coverage: HypothesisCoverage, missing: frozenset[int], settings: Settings
    ) -> tuple[Edit, ...]:
        if "omission" not in settings:
            return ()
        free = missing - ruled_out(self.analysis, line, coverage, self.analysis.references(settings).refused)
        return self._parts.get(
            (line, coverage, free), lambda: tuple(omissions(self.analysis, line, coverage, set(free)))
        )

    def _background(self, line: int, budget: Budget, settings: Settings) -> str:
        if "background" not in settings:
            return ""
        return self._parts.get(
            (line, budget, *_key("background", settings)),
            lambda: background(self.analysis, line, self.analysis.references(settings), budget),
        )


def _key(component: str, settings: Settings) -> tuple[int, bool]:
    return wording(settings, component), "gold-refs" in settings

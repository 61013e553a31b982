"""The sentences that may support a hypothesis together, set out as one premise."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from discourse_tui.engine.discourse.analysis import Analysis
from discourse_tui.engine.entailment.background import lead_in
from discourse_tui.engine.entailment.hypothesis_coverage import HypothesisCoverage
from discourse_tui.models.syntax import Parse

_WORDS = 170
_SURELY_SHOWN, _CONSIDERED = 2, 40


class Line(NamedTuple):
    document: int
    number: int


def passage(analyses: Sequence[Analysis], ranked: Sequence[Line], coverage: HypothesisCoverage) -> list[Line]:
    """The best of `ranked`, then those that say what is still missing, then more; most needed first."""
    chosen: list[Line] = []

    def parse(line: Line) -> Parse:
        return analyses[line.document].parses[line.number]

    def add(line: Line) -> None:
        new = [one for one in _with_context(analyses[line.document], line) if one not in chosen]
        if not chosen or sum(len(parse(one).text.split()) for one in (*chosen, *new)) <= _WORDS:
            chosen.extend(new)

    for line in ranked[:_SURELY_SHOWN]:
        add(line)
    others = list(ranked[_SURELY_SHOWN:_CONSIDERED])
    while others:
        said = set().union(*(coverage.said_in(parse(line)) for line in chosen))
        best = max(others, key=lambda line: coverage.weight(coverage.said_in(parse(line)) - said))
        others.remove(best)
        add(best)
    return chosen


def premise(analyses: Sequence[Analysis], lines: Iterable[Line]) -> str:
    """In reading order, with a mark wherever text is left out."""
    parts, last = [], None
    for line in sorted(lines):
        text = analyses[line.document].parses[line.number].text
        parts += ["…"] * (last is not None and last != (line.document, line.number - 1))
        parts.append(f"{text}." if text[-1:].isalnum() else text)
        last = line
    return " ".join(parts)


def _with_context(analysis: Analysis, line: Line) -> list[Line]:
    """A pronoun keeps the sentence before it: after another, it would seem to mean someone else."""
    numbers = [line.number, *lead_in(analysis, line.number)]
    if line.number and _leans_back(analysis.parses[line.number]):
        numbers.append(line.number - 1)
    return [
        Line(line.document, number) for number in dict.fromkeys([*numbers, *range(analysis.first_sentence)])
    ]


def _leans_back(parse: Parse) -> bool:
    first = next((token for token in parse.tokens if token.tag in ("PRP", "PRP$", "NNP")), None)
    return first is not None and first.tag != "NNP"

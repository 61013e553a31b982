"""Pairs for people: each hypothesis with its sentences, the highest score first, and errors by cause."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from rich.console import RenderableType
from rich.padding import Padding
from rich.text import Text

from discourse_tui.engine import Explanation, Topic
from discourse_tui.engine.core.result import Flags, Result
from discourse_tui.engine.evaluation.cases import contradiction_outcome
from discourse_tui.engine.evaluation.causes import Group
from discourse_tui.engine.evaluation.outcomes import outcome
from discourse_tui.engine.formats import ScoredPair
from discourse_tui.engine.formats.text import hypothesis_name
from discourse_tui.tui import heat
from discourse_tui.tui.cli import explanations

CONTRADICTS = "≠", "magenta"
_COLOURS = {"right": "green", "false": "red", "missed": "yellow", "found": "green"}
_NARROWEST_SENTENCE = 30


class Found(NamedTuple):
    """What is listed of one topic."""

    result: Result
    listed: Flags
    explanations: Mapping[tuple[int, int], Explanation]
    """By row and column, if they were asked for."""

    def places(self) -> list[tuple[int, int]]:
        return [(row, column) for row, column in np.argwhere(self.listed).tolist()]


def lines(found: Sequence[Found], width: int | None, *, marked: bool) -> Iterator[Text]:
    """`marked` keeps the column of outcomes also for hypotheses that are not judged."""
    for number, one in enumerate(found):
        topic = one.result.topic
        yield from heading(topic, number, len(found))
        for row, hypothesis in enumerate(topic.hypotheses):
            yield from [Text()] * (bool(row) or len(found) > 1)
            yield Text.assemble(
                (f"{hypothesis_name(hypothesis.h_id)} ", "bold cyan"),
                (hypothesis.text, "bold"),
                (_tally(one.result, row), "dim"),
            )
            yield from _pairs(one, row, width, marked=marked or hypothesis.judged)


def heading(topic: Topic, number: int, topics: int) -> list[Text]:
    """Nothing for a topic that is alone."""
    title = Text(f"{topic.t_id}: {topic.title}" if topic.title else topic.t_id, "bold underline")
    return [*[Text()] * bool(number), title] if topics > 1 else []


def hanging(start: Text, text: str, width: int | None, style: str = "") -> Text:
    """`text` after `start`, and wrapped to stand clear of it."""
    if width is not None and width - start.cell_len >= _NARROWEST_SENTENCE:
        text = f"\n{' ' * start.cell_len}".join(textwrap.wrap(text, width - start.cell_len))
    return Text.assemble(start, (text, style))


def errors(groups: Sequence[Group]) -> Iterator[RenderableType]:
    for group in groups:
        yield Text(f"\n{group.cause}", "bold underline")
        for case, _, reason in group.examples:
            pair, mark = case.pair, case.outcome or ""
            claim = f"{pair.topic} {hypothesis_name(pair.h_id)} ", "cyan"
            yield Text.assemble(
                (f"{mark} {case.score:.2f} ", _COLOURS[mark]), claim, (pair.hypothesis, "bold")
            )
            said = Text.assemble((f"{_place(pair)} ", "dim"), pair.sentence, (f"\n{reason}", "dim italic"))
            yield Padding(said, (0, 0, 0, 2))


def _tally(result: Result, row: int) -> str:
    entails, against = result.entails[row], int(result.contradicts[row].sum())
    missed = int((result.gold[row] & result.judged[row] & ~entails).sum())
    best = result.scores[row][result.paired[row]].max(initial=0)
    found = f"{entails.sum():,} found" if entails.any() else f"none found, best score {best:.2f}"
    counts = {"missed": missed, "contradicting": against}
    return "  " + " · ".join([found, *(f"{count:,} {name}" for name, count in counts.items() if count)])


def _pairs(found: Found, row: int, width: int | None, *, marked: bool) -> Iterator[Text]:
    """Those that entail, then those that contradict, then the rest."""
    result = found.result
    pairs = {column: result.pair(row, column) for column in np.flatnonzero(found.listed[row]).tolist()}
    widest = max((len(_place(pair)) for pair in pairs.values()), default=0)
    for column in sorted(
        pairs, key=lambda at: (not pairs[at].entails, not pairs[at].contradicts, -_score(pairs[at]))
    ):
        pair, mark = pairs[column], _outcome(result, row, column)
        glyph, style = (
            CONTRADICTS if pair.contradicts else (heat.bar(pair.score), "cyan" if pair.entails else "dim")
        )
        start = Text.assemble(
            (f"  {glyph} {_score(pair):.2f} ", style),
            (f"{mark:7}" if marked else "", _COLOURS.get(mark, "")),
            (f"{_place(pair):{widest}}  ", "dim"),
        )
        yield hanging(start, pair.sentence, width)
        if why := found.explanations.get((row, column)):
            for name, phrase in explanations.phrases(why).items():
                if phrase:
                    label = Text(f"{' ' * start.cell_len}{name.replace('_', ' ')}: ", "dim italic")
                    yield hanging(label, phrase, width, "dim")


def _outcome(result: Result, row: int, column: int) -> str:
    """Of the decision that is shown."""
    at = row, column
    if not result.contradicts[at]:
        return outcome(bool(result.entails[at]), bool(result.gold[at]) if result.judged[at] else None) or ""
    return contradiction_outcome(result, row, column)


def _score(pair: ScoredPair) -> float:
    return pair.contradiction or 0.0 if pair.contradicts else pair.score


def _place(pair: ScoredPair) -> str:
    return f"{pair.doc_id}:{pair.s_id}"

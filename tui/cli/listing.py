"""Search results for people: each hypothesis with its sentences, the highest score first."""

import textwrap
from collections.abc import Iterator, Sequence

import numpy as np
from rich.text import Text

from discourse_tui.engine.core.result import Result
from discourse_tui.engine.evaluation.outcomes import outcome
from discourse_tui.engine.formats import ScoredPair
from discourse_tui.engine.formats.text import hypothesis_name
from discourse_tui.tui import heat
from discourse_tui.tui.cli import terminal

_COLOURS = {"right": "green", "false": "red", "missed": "yellow", "found": "green"}
_NARROWEST_SENTENCE = 30


def show(results: Sequence[Result], *, everything: bool) -> None:
    out = terminal.console()
    # In a pipe each sentence keeps to one line, for grep.
    width = out.width if out.is_terminal else None
    terminal.show(*lines(results, everything=everything, width=width), wrap=False)


def lines(results: Sequence[Result], *, everything: bool, width: int | None = None) -> Iterator[Text]:
    for number, result in enumerate(results):
        topic = result.topic
        if len(results) > 1:
            yield from [Text()] * bool(number)
            yield Text(f"{topic.t_id}: {topic.title}" if topic.title else topic.t_id, "bold underline")
        for row, hypothesis in enumerate(topic.hypotheses):
            yield from [Text()] * (bool(row) or len(results) > 1)
            yield Text.assemble(
                (f"{hypothesis_name(hypothesis.h_id)} ", "bold cyan"),
                (hypothesis.text, "bold"),
                (_tally(result, row), "dim"),
            )
            columns = np.flatnonzero((result.paired if everything else result.entails)[row]).tolist()
            pairs = sorted((result.pair(row, column) for column in columns), key=lambda pair: -pair.score)
            marked = everything or hypothesis.judged
            widest = max((len(_place(pair)) for pair in pairs), default=0)
            yield from (_line(pair, widest, width, marked=marked) for pair in pairs)


def _tally(result: Result, row: int) -> str:
    entails = result.entails[row]
    missed = int((result.gold[row] & result.judged[row] & ~entails).sum())
    best = result.scores[row][result.paired[row]].max(initial=0)
    found = f"{entails.sum():,} found" if entails.any() else f"none found, best score {best:.2f}"
    return f"  {found} · {missed:,} missed" if missed else f"  {found}"


def _place(pair: ScoredPair) -> str:
    return f"{pair.doc_id}:{pair.s_id}"


def _line(pair: ScoredPair, widest: int, width: int | None, *, marked: bool) -> Text:
    mark = outcome(pair.entails, pair.gold) or ""
    line = Text.assemble(
        (f"  {heat.bar(pair.score)} {pair.score:.2f} ", "cyan" if pair.entails else "dim"),
        (f"{mark:7}" if marked else "", _COLOURS.get(mark, "")),
        (f"{_place(pair):{widest}}  ", "dim"),
    )
    if width is None or width - line.cell_len < _NARROWEST_SENTENCE:
        return line.append(pair.sentence)
    return line.append(f"\n{' ' * line.cell_len}".join(textwrap.wrap(pair.sentence, width - line.cell_len)))

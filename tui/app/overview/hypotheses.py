"""The selected hypothesis, and the list of them all."""

from functools import lru_cache
from typing import NamedTuple

from rich.cells import cell_len
from textual.strip import Strip

from discourse_tui.engine.core.topic import Hypothesis, Topic
from discourse_tui.engine.formats.text import hypothesis_name
from discourse_tui.tui.app import moves, verdicts
from discourse_tui.tui.app.look.identity import Same
from discourse_tui.tui.app.look.ink import Ink
from discourse_tui.tui.app.look.text import BLANK, at_most, fit, joined, labelled, line, link, spread, wrap
from discourse_tui.tui.app.look.view import Captions, Pane, View
from discourse_tui.tui.app.state import State
from discourse_tui.tui.app.verdicts import Mark

_NONE_YET = "No hypotheses, so nothing to score. Give one with --hypothesis, or press h."
_LONGEST_ID = 8
_TALLY = 16

Counts = tuple[tuple[Mark, int], ...]


class Entry(NamedTuple):
    row: int
    name: str
    text: str
    counts: Counts
    chosen: bool


class HypothesisLine(View):
    def draw(self, width: int, height: int) -> list[Strip]:
        state, ink = self.state, self.ink
        if not state.hypothesis:
            return [line(" ", (_NONE_YET, ink.warn))]
        name = name_of(state.hypothesis)
        indent = cell_len(name) + 1
        text = wrap([(state.hypothesis.text, ink.strong)], width - indent - 2)
        lines = labelled((name, ink.key), at_most(text, height), indent)
        counts = [
            line(ink.mark(mark), (f" {n} {'against' if mark == 'contradicts' else mark}", ink.dim))
            for mark, n in _counts(state, state.row)
            if n
        ]
        if state.topic.judged and not state.hypothesis.judged:
            counts.append(line(("not judged", ink.dim)))
        position = self.stepper("hypothesis", state.row, len(state.topic.hypotheses))
        for summary in (
            joined([*counts, position], "  "),
            line(_tally(_counts(state, state.row), ink), "  ", position),
            position,
        ):
            if lines[-1].cell_length + summary.cell_length + 4 <= width:
                lines[-1] = spread(lines[-1], summary, width - 2)
                break
        return [line(" ", strip) for strip in lines]


class HypothesisList(Pane):
    def captions(self) -> Captions:
        return Captions(line(("Hypotheses", self.ink.dim)))

    def body(self, width: int, height: int) -> list[Strip]:
        state, ink, hypotheses = self.state, self.ink, self.state.topic.hypotheses
        if not hypotheses:
            return [line(("None yet.", ink.dim))]
        indent = 2 + _longest(Same(state.topic))[0]
        each = 2 if 3 * len(hypotheses) <= 2 * height else 1
        shown = range(len(hypotheses))
        if each == 1:
            shown = self.window(len(hypotheses), height, range(max(state.row - 1, 0), state.row + 2))
        lines: list[Strip] = []
        keep = None
        for row in shown:
            if row == state.row:
                keep = range(len(lines), len(lines) + each)
            entry = Entry(
                row, name_of(hypotheses[row]), hypotheses[row].text, _counts(state, row), row == state.row
            )
            lines += _entry(entry, indent, width, each, ink)
        return lines if each == 1 else self.scrolled(lines, height, keep)

    def roll(self, lines: int) -> None:
        moves.hypothesis(self.state, 1 if lines > 0 else -1)


@lru_cache(maxsize=512)
def _entry(entry: Entry, indent: int, width: int, most: int, ink: Ink) -> list[Strip]:
    label = (f"▌{entry.name}", ink.key) if entry.chosen else (f" {entry.name}", ink.dim)
    text = labelled(label, _wrapped(entry.text, width - indent - _TALLY, most, ink), indent)
    ground = link("row", entry.row) + (ink.cursor if entry.chosen else None)
    return [
        spread(strip, BLANK if y else _tally(entry.counts, ink), width, gap=1).apply_style(ground)
        for y, strip in enumerate(text)
    ]


def _tally(counts: Counts, ink: Ink) -> Strip:
    marks = [(ink.mark(mark), count) for mark, count in counts]
    return joined((line((f"{n:>2}{glyph}", style) if n else "   ") for (glyph, style), n in marks), " ")


def name_of(hypothesis: Hypothesis) -> str:
    name = hypothesis_name(hypothesis.h_id)
    return name if cell_len(name) <= _LONGEST_ID else fit(line(name), _LONGEST_ID).text


def headline_height(topic: Topic, width: int) -> int:
    """Enough for the longest hypothesis, within reason."""
    return min(_longest(Same(topic))[1] // max(width - 4, 1) + 1, 3)


@lru_cache(maxsize=16)
def _longest(topic: Same[Topic]) -> tuple[int, int]:
    """Of the names, and of the names with their texts."""
    lengths = [(cell_len(name_of(one)), cell_len(one.text)) for one in topic.value.hypotheses] or [(0, 0)]
    return max(name for name, _ in lengths), max(map(sum, lengths))


@lru_cache(maxsize=512)
def _wrapped(text: str, width: int, most: int, ink: Ink) -> list[Strip]:
    return at_most(wrap([(text, ink.text)], width), most)


def _counts(state: State, row: int) -> Counts:
    if not state.result:
        return ()
    found, right, false, missed = verdicts.tally(state.result)[row]
    against = int(state.result.contradicts[row].sum())
    if state.hide_gold or not state.topic.hypotheses[row].judged:
        return ("found", found), ("contradicts", against)
    return ("right", right), ("false", false), ("missed", missed), ("contradicts", against)

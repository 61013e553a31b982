"""The selected hypothesis, and the list of them all."""

from functools import lru_cache

from rich.cells import cell_len
from textual.strip import Strip

from discourse_tui.engine.topic import Hypothesis, Topic
from discourse_tui.tui.app import moves, verdicts
from discourse_tui.tui.app.look.identity import Same
from discourse_tui.tui.app.look.ink import Ink
from discourse_tui.tui.app.look.text import BLANK, at_most, fit, joined, labelled, line, link, spread, wrap
from discourse_tui.tui.app.look.view import Captions, Pane, View
from discourse_tui.tui.app.state import State
from discourse_tui.tui.app.verdicts import Mark

_NONE_YET = "No hypotheses, so nothing to score. Give one with --hypothesis, or press h."
_LONGEST_ID = 8
_TALLY = 11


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
            line(ink.mark(mark), (f" {n} {mark}", ink.dim)) for mark, n in _counts(state, state.row) if n
        ]
        if state.topic.judged and not state.hypothesis.judged:
            counts.append(line(("not judged", ink.dim)))
        position = line((f"{state.row + 1} of {len(state.topic.hypotheses)}", ink.dim))
        for summary in (
            joined([*counts, position], "  "),
            line(_tally(state, state.row, ink), "  ", position),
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
        indent = 2 + max(cell_len(name_of(hypothesis)) for hypothesis in hypotheses)
        each = 2 if 3 * len(hypotheses) <= 2 * height else 1
        shown = range(len(hypotheses))
        if each == 1:
            shown = self.window(len(hypotheses), height, range(max(state.row - 1, 0), state.row + 2))
        lines: list[Strip] = []
        keep = None
        for row in shown:
            chosen, text = row == state.row, hypotheses[row].text
            label = (f"{'▌' if chosen else ' '}{name_of(hypotheses[row])}", ink.key if chosen else ink.dim)
            if chosen:
                keep = range(len(lines), len(lines) + each)
            tally = _tally(state, row, ink)
            for y, strip in enumerate(
                labelled(label, _wrapped(text, width - indent - _TALLY, each, ink), indent)
            ):
                strip = spread(strip, BLANK if y else tally, width)
                lines.append(strip.apply_style(link("row", row) + (ink.cursor if chosen else None)))
        return lines if each == 1 else self.scrolled(lines, height, keep)

    def roll(self, lines: int) -> None:
        moves.hypothesis(self.state, 1 if lines > 0 else -1)


def _tally(state: State, row: int, ink: Ink) -> Strip:
    marks = [(ink.mark(mark), count) for mark, count in _counts(state, row)]
    return joined((line((f"{n}{glyph}", style) if n else "  ") for (glyph, style), n in marks), " ")


def name_of(hypothesis: Hypothesis) -> str:
    name = f"H{hypothesis.h_id}" if hypothesis.h_id[:1].isdigit() else hypothesis.h_id
    return name if cell_len(name) <= _LONGEST_ID else fit(line(name), _LONGEST_ID).text


def headline_height(topic: Topic, width: int) -> int:
    """Enough for the longest hypothesis, within reason."""
    return min(_longest(Same(topic)) // max(width - 4, 1) + 1, 3)


@lru_cache(maxsize=16)
def _longest(topic: Same[Topic]) -> int:
    return max((cell_len(name_of(one) + one.text) for one in topic.value.hypotheses), default=0)


@lru_cache(maxsize=512)
def _wrapped(text: str, width: int, most: int, ink: Ink) -> list[Strip]:
    return at_most(wrap([(text, ink.text)], width), most)


def _counts(state: State, row: int) -> list[tuple[Mark, int]]:
    if not state.result:
        return []
    found, right, false, missed = verdicts.tally(state.result)[0, row].tolist()
    if state.hide_gold or not state.topic.hypotheses[row].judged:
        return [("found", found)]
    return [("right", right), ("false", false), ("missed", missed)]

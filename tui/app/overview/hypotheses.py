"""The selected hypothesis, and the list of them all."""

from rich.cells import cell_len
from rich.text import Text
from textual.widgets import OptionList

from discourse_tui.tui.app.state import cells, navigation
from discourse_tui.tui.app.state.cells import Mark
from discourse_tui.tui.app.state.identity import Same
from discourse_tui.tui.app.state.state import State
from discourse_tui.tui.app.widgets.host import View
from discourse_tui.tui.app.widgets.look import Look
from discourse_tui.tui.app.widgets.text import (
    BLANK,
    at_most,
    command,
    fit,
    joined,
    labelled,
    line,
    name_of,
    spread,
    wrap,
)
from discourse_tui.tui.app.widgets.views import Readout

_MOST_LINES = 3


class HypothesisLine(Readout):
    def basis(self) -> object:
        return cells.Cells(self.state)

    def draw(self, width: int) -> list[Text]:
        state, look, hypotheses = self.state, self.look, self.state.topic.hypotheses
        if not state.hypothesis:
            return [line(("No hypothesis yet. Press h and type a statement to look for.", look.warn))]
        name = name_of(state.hypothesis)
        room = width - cell_len(name) - 1
        # As tall as the longest needs, so that the panes below hold still.
        height = min(max(len(one.text) for one in hypotheses) // max(room - 4, 1) + 1, _MOST_LINES)
        edited = " ✎" * (state.hypothesis.h_id in state.own_notes.edited_hypotheses)
        text = at_most(wrap([(state.hypothesis.text, look.strong), (edited, look.warn)], room), height, room)
        lines = labelled((name, look.key), text + [BLANK] * (height - len(text)), width - room)
        counts = {mark: n for mark, n in _counts(state, state.row).items() if n}
        words = [
            line(look.mark(mark), (f" {n} {'against' if mark == 'contradicts' else mark}", look.dim))
            for mark, n in counts.items()
        ]
        verdict = line(look.verdict(state.verification.verdict)) if state.verification else BLANK
        if state.topic.judged and not state.hypothesis.judged:
            words.append(line(("not judged", look.dim)))
        back, on = (look.key + command(f"hypothesis {way}") for way in ("down", "up"))
        position = line(("‹ ", back), (f"{state.row + 1} of {len(hypotheses)}", look.dim), (" ›", on))
        lines[-1].rstrip()
        for summary in (
            joined([verdict, *words, position], "  "),
            joined([verdict or _tally(counts, look), position], "  "),
            position,
        ):
            if lines[-1].cell_len + summary.cell_len + 2 <= width:
                return [*lines[:-1], spread(lines[-1], summary, width)]
        return lines


class HypothesisList(OptionList, View, can_focus=False):
    _listed: object = None

    def sync(self) -> None:
        state = self.state
        self.caption(line(("Hypotheses", self.look.dim)))
        listed = Same(state.topic), state.result, state.verifications, state.hide_gold, self.look, self.size
        if listed != self._listed and self.size:
            self._listed = listed
            prompts = self._prompts(self.size.width - 1)
            if len(prompts) != self.option_count:
                self.set_options(prompts)
            for row, prompt in enumerate(prompts):
                if prompt != self.options[row].prompt:
                    self.replace_option_prompt_at_index(row, prompt)
        self.highlighted = state.row if self.option_count else None

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        navigation.choose_hypothesis(self.state, event.option_index)

    def _prompts(self, width: int) -> list[Text]:
        look, hypotheses = self.look, self.state.topic.hypotheses
        indent = 1 + max((cell_len(name_of(one)) for one in hypotheses), default=0)
        each = 2 if 3 * len(hypotheses) <= 2 * self.size.height else 1
        counts = [_counts(self.state, row) for row in range(len(hypotheses))]
        used = [mark for mark in _MARKS if any(one.get(mark) for one in counts)]
        tails = [_tally({mark: own.get(mark, 0) for mark in used}, look) for own in counts]
        if self.state.verifications and not self.state.topic.judged:
            tails = [
                fit(line(look.verdict(one.verdict)), len("≠ contradicted"))
                for one in self.state.verifications
            ]
        prompts = []
        for hypothesis, tail in zip(hypotheses, tails, strict=True):
            room = width - indent - tail.cell_len - 1
            words = (
                [line((hypothesis.text, look.text))]
                if each == 1
                else wrap([(hypothesis.text, look.text)], room)
            )
            first, *rest = labelled((name_of(hypothesis), look.dim), at_most(words, each, room), indent)
            prompts.append(Text("\n").join([spread(first, tail, width, gap=1), *rest]))
        return prompts


_MARKS: tuple[Mark, ...] = ("found", "right", "false", "missed", "contradicts")


def _tally(counts: dict[Mark, int], look: Look) -> Text:
    marks = ((*look.mark(mark), count) for mark, count in counts.items())
    return joined((line((f"{n:>2}{glyph}", style) if n else "   ") for glyph, style, n in marks), " ")


def _counts(state: State, row: int) -> dict[Mark, int]:
    if not state.result:
        return {}
    found, right, false, missed = cells.tally(state.result)[row]
    against = int(state.result.contradicts[row].sum())
    if state.hide_gold or not state.topic.hypotheses[row].judged:
        return {"found": found, "contradicts": against}
    return {"right": right, "false": false, "missed": missed, "contradicts": against}

"""The keys, and what the marks on the screen mean."""

from collections.abc import Iterable
from itertools import groupby

from textual.strip import Strip

from discourse_tui.tui.app.actions import Action, key_name
from discourse_tui.tui.app.look.ink import Ink
from discourse_tui.tui.app.look.text import BLANK, Part, columns, labelled, line, wrap
from discourse_tui.tui.app.look.view import Captions, Pane
from discourse_tui.tui.app.overview import tiles
from discourse_tui.tui.app.references.chains import SIGNS
from discourse_tui.tui.app.verdicts import Cell, Mark

_COLUMN, _GAP, _INDENT = 46, 3, 12
_MOST_KEYS_LISTED = 4
_MARKS: dict[tuple[bool, bool], dict[Mark, str]] = {
    (False, True): {"right": "right", "false": "false: not gold", "missed": "missed: is gold"},
    (False, False): {"found": "found"},
    (True, True): {"fixed": "fixed since the pin", "broke": "broken since the pin"},
    (True, False): {"gained": "found since the pin", "lost": "lost since the pin"},
}
"""By whether something is pinned, and whether there is gold to show."""


class Help(Pane):
    MODE = "help"

    def captions(self) -> Captions:
        return Captions(line(("Help", self.ink.dim)))

    def body(self, width: int, height: int) -> list[Strip]:
        ink, count = self.ink, max((width + _GAP) // (_COLUMN + _GAP), 1)
        stride = (width + _GAP) // count
        groups: dict[str, list[Action]] = {}
        for action in self.host.actions:
            groups.setdefault(action.group, []).append(action)
        sections = [(name, _keys(actions, ink)) for name, actions in groups.items()]
        sections.insert(2, ("Legend", _legend(ink)))
        blocks = [
            [line((name, ink.strong)), *_table(rows, stride - _GAP, ink), BLANK]
            for name, rows in sections
            if name and rows
        ]
        stacks: list[list[Strip]] = [[] for _ in range(count)]
        for block in blocks:
            min(stacks, key=len).extend(block)
        return self.scrolled(columns(stacks, stride)[:-1], height)


class Legend(Pane):
    def captions(self) -> Captions:
        return Captions(line(("Legend", self.ink.dim)))

    def basis(self) -> dict[Mark, str]:
        state = self.state
        return _MARKS[
            bool(state.pinned), bool(state.hypothesis and state.hypothesis.judged and not state.hide_gold)
        ]

    def body(self, width: int, height: int) -> list[Strip]:
        ink = self.ink
        rows = [
            *((ink.mark(mark), meaning) for mark, meaning in self.basis().items()),
            (ink.mark("contradicts"), "contradicts"),
            (("she¹", ink.chain(1)), "a mention in chain 1"),
            (("[Ann]", ink.added), "put in by rewrite"),
            (("⊕term", ink.added), "a global term"),
            (("⊕term", ink.lit), "…in the hypothesis"),
        ]
        return [strip for sign, meaning in rows for strip in labelled(sign, [line((meaning, ink.dim))], 6)]


def _keys(actions: list[Action], ink: Ink) -> list[tuple[Part | Strip, str]]:
    """Neighbours with the same help share a row."""
    rows: list[tuple[Part | Strip, str]] = []
    for text, sharing in groupby(actions, lambda action: action.help or action.title):
        ranked = sorted(
            (rank, n, key) for n, action in enumerate(sharing) for rank, key in enumerate(action.keys)
        )
        if keys := [key_name(key) for *_, key in ranked]:
            listed = " ".join(keys) if len(keys) <= _MOST_KEYS_LISTED else f"{keys[0]} … {keys[-1]}"
            rows.append(((listed, ink.key), text))
    return rows


def _legend(ink: Ink) -> list[tuple[Part | Strip, str]]:
    return [
        (tiles.scale(ink), "The score from 0 to 1, on a square-root scale"),
        (line(tiles.cursor_on(Cell(), ink), (" ▲", ink.accent)), "The selected sentence, on the map"),
        (ink.mark("right"), "Right: found, and gold agrees"),
        (ink.mark("false"), "False: found, but gold says no"),
        (ink.mark("missed"), "Missed: gold says yes, but not found"),
        (ink.mark("found"), "Found, with no gold to judge it by"),
        (ink.mark("contradicts"), "It contradicts the hypothesis"),
        (ink.mark("overlooked"), "Gold says it contradicts; not found"),
        (ink.mark("gold"), "Gold says yes; not scored yet"),
        (("·", ink.dim), "Not one of the hypothesis's candidates"),
        (
            line(("▲ ", ink.good), ("▼ ", ink.bad), ("=", ink.dim)),
            "F1 is up, down or the same since the setting before, or the pin",
        ),
        (("she¹", ink.chain(1)), "A mention in the document's chain 1"),
        (("[Ann]", ink.added), "Words that rewrite put into the sentence"),
        (("⊕term", ink.added), "A global term, which holds in every sentence of its document"),
        (("⊕term", ink.lit), "A global term that is in the hypothesis"),
        (
            (" ".join(sign for sign, _ in SIGNS.values()), ink.accent),
            f"Links: {', '.join(name for _, name in SIGNS.values())}",
        ),
    ]


def _table(rows: Iterable[tuple[Part | Strip, str]], width: int, ink: Ink) -> list[Strip]:
    return [
        strip
        for sign, text in rows
        for strip in labelled(sign, wrap([(text, ink.text)], width - _INDENT), _INDENT)
    ]

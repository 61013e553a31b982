"""The screen that lists every key, and what the marks mean."""

from collections.abc import Iterable, Sequence
from itertools import groupby, zip_longest
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding, BindingType

from discourse_tui.tui.app import keymap
from discourse_tui.tui.app.main_screen import MainScreen
from discourse_tui.tui.app.overview import legend
from discourse_tui.tui.app.overview.frame import FramedScreen
from discourse_tui.tui.app.panel.controls import Controls
from discourse_tui.tui.app.references.pane import ReferencePane
from discourse_tui.tui.app.widgets.keys import key_name
from discourse_tui.tui.app.widgets.text import BLANK, Part, fit, labelled, line, wrap
from discourse_tui.tui.app.widgets.views import Drawn, Scroller

_COLUMN, _GAP, _INDENT = 46, 3, 12
_MOST_KEYS_LISTED = 4


class HelpScreen(FramedScreen):
    BINDINGS: ClassVar = [Binding("escape,?", "app.pop_screen", "back")]
    shows_pair = False

    def body(self) -> ComposeResult:
        with Scroller(classes="pane") as pane:
            pane.border_title = "Help"
            yield Drawn(self._draw)

    def on_mount(self) -> None:
        self.keep_focus_on(self.query_one(Scroller))

    def _draw(self, width: int) -> list[Text]:
        look, count = self.look, max((width + _GAP) // (_COLUMN + _GAP), 1)
        stride = (width + _GAP) // count
        groups = {
            name: [(one.keys, one.help or one.title) for one in commands]
            for name, commands in keymap.GROUPS.items()
        }
        groups["Look closer"] += _described(MainScreen.BINDINGS)
        groups["App"] += _described(
            [one for one in self.app.BINDINGS if isinstance(one, Binding) and not one.id]
        )
        groups |= {
            str(pane.BINDING_GROUP_TITLE): _described(pane.BINDINGS) for pane in (Controls, ReferencePane)
        }
        sections = [(name, self._rows(keys)) for name, keys in groups.items()]
        sections.insert(2, ("Legend", legend.in_full(look)))
        stacks: list[list[Text]] = [[] for _ in range(count)]
        for name, rows in sections:
            room = stride - _GAP - _INDENT
            table = (
                text
                for sign, said in rows
                for text in labelled(sign, wrap([(said, look.text)], room), _INDENT)
            )
            min(stacks, key=len).extend([line((name, look.strong)), *table, BLANK])
        return [
            line(*(fit(text, stride) for text in row[:-1]), row[-1])
            for row in zip_longest(*stacks, fillvalue=BLANK)
        ][:-1]

    def _rows(self, described: Iterable[tuple[str, str]]) -> list[tuple[Part | Text, str]]:
        rows: list[tuple[Part | Text, str]] = []
        for said, sharing in groupby(described, lambda one: one[1]):
            ranks = zip_longest(*(keys.split(",") for keys, _ in sharing))
            if names := [key_name(key) for rank in ranks for key in rank if key]:
                listed = " ".join(names) if len(names) <= _MOST_KEYS_LISTED else f"{names[0]} … {names[-1]}"
                rows.append(((listed.replace(" shift+", " "), self.look.key), said))
        return rows


def _described(bindings: Sequence[BindingType]) -> list[tuple[str, str]]:
    return [(one.key, one.tooltip) for one in bindings if isinstance(one, Binding) and one.tooltip]

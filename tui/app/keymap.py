"""The main screen's actions."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from discourse_tui.engine.core.components import COMPONENTS
from discourse_tui.engine.core.settings import PRESETS
from discourse_tui.tui.app import moves
from discourse_tui.tui.app.actions import Action
from discourse_tui.tui.app.panel import changes, controls
from discourse_tui.tui.app.references import following
from discourse_tui.tui.app.state import State

if TYPE_CHECKING:
    from discourse_tui.tui.app.app import DiscourseApp

_PAGE = 10


class Group:
    """Writes actions that share a heading and a mode."""

    def __init__(self, name: str, mode: str | None = None) -> None:
        self._name, self._mode = name, mode

    def on_app(
        self,
        id: str,
        keys: str,
        title: str,
        run: Callable[[DiscourseApp], object],
        footer: str | None = None,
        help: str = "",
    ) -> Action:
        return Action(id, tuple(keys.split()), title, run, self._name, self._mode, footer, help)

    def one(
        self,
        id: str,
        keys: str,
        title: str,
        run: Callable[[State], object],
        footer: str | None = None,
        help: str = "",
    ) -> Action:
        return self.on_app(id, keys, title, lambda app: run(app.state), footer, help)

    def pair(
        self,
        id: str,
        keys: str,
        what: str,
        run: Callable[[State, int], object],
        footer: str | None = None,
        words: str = "Previous|Next",
    ) -> Iterator[Action]:
        """`keys` and `words` give the way back and then the way on, with a bar between."""
        for way, step, key, word in zip(
            ("down", "up"), (-1, 1), keys.split("|"), words.split("|"), strict=True
        ):
            both = f"{words.replace('|', ' or ').capitalize()} {what}"
            yield self.one(f"{id} {way}", key, f"{word} {what}", partial(_stepped, run, step), footer, both)

    def scroll(self, view: str, keys: str, lines: int, footer: str | None = None) -> Iterator[Action]:
        for key, way, step in zip(keys.split("|"), ("up", "down"), (-lines, lines), strict=True):
            roll = partial(_roll, view, step)
            yield self.on_app(f"{view} {key}", key, f"Scroll {way}", roll, footer, "Scroll")

    def leave(self, keys: str) -> Action:
        return self.one(
            f"leave {self._mode}", keys, "Back to reading", partial(State.enter, mode="read"), "back"
        )


def main_actions(more: Iterable[Action] = ()) -> Iterator[Action]:
    """`more` come before the keys of single modes, in the help and in the footer."""
    yield from chain(_moving(), _looking(), _components(), _setting(), more)
    yield from chain(_panel(), _references(), _pages(), _app())


def _moving() -> Iterator[Action]:
    group = Group("Move")
    yield from group.pair("sentence", "up k|down j", "sentence", moves.sentence, "sentence")
    yield from group.pair("hypothesis", "left|right", "hypothesis", moves.hypothesis, "hypothesis")
    yield from group.pair("document", "pageup|pagedown", "document", moves.document)
    yield from group.pair("end", "home|end", "sentence", moves.end, words="First|Last")
    yield from group.pair("topic", "[|]", "topic", moves.topic)
    yield group.one("topics", "T", "List the topics", partial(_switch, "topics"))


def _looking() -> Iterator[Action]:
    group = Group("Look closer")
    yield group.one("why", "enter", "Why this score?", partial(_switch, "why"), "why")
    yield group.one("panel", "tab", "Go to the panel of components", partial(_switch, "panel"), "panel")
    yield group.one("follow", "f", "Follow references", following.start, "follow")
    marked = "Next or previous one found or missed"
    for way, keys, step, footer in (("Next", "space .", 1, "next found"), ("Previous", ",", -1, None)):
        move = partial(moves.marked, step=step)
        yield group.one(f"{way.lower()} marked", keys, f"{way} found or missed", move, footer, marked)
    yield from group.pair("contradiction", "{|} !", "contradiction", moves.contradiction)
    yield group.one("edits", "u", "Show or hide edits in the reader", _toggle_edits)


def _components() -> Iterator[Action]:
    group = Group("Toggle a component")
    for name, component in COMPONENTS.items():
        toggle = partial(changes.toggle, name=name)
        yield group.one(
            f"toggle {name}",
            component.key or "",
            f"Toggle {name}",
            toggle,
            help=f"{name}: {component.summary}",
        )


def _setting() -> Iterator[Action]:
    group = Group("Change the setting")
    yield group.one("toggle oracle", "o", "Toggle the oracle", changes.toggle_oracle)
    yield from group.pair("p", "-|+ =", "the oracle's p", changes.step_oracle, words="Lower|Raise")
    yield from group.pair("threshold", "<|>", "the threshold", changes.step_threshold, words="Lower|Raise")
    yield group.one("threshold trained", "", "Use the trained threshold", changes.reset_threshold)
    yield from group.pair("n", "|", "global terms (n)", changes.step_n, words="Fewer|More")
    yield from group.pair("k", "|", "retrieved sentences (k)", changes.step_k, words="Fewer|More")
    yield from group.pair("preset", "|", "preset", changes.step_preset)
    for number, name in enumerate(PRESETS, 1):
        choose = partial(changes.preset, name=name)
        yield group.one(
            f"preset {name}", str(number), f"Preset {name}", choose, help=f"Presets: {', '.join(PRESETS)}"
        )


def _panel() -> Iterator[Action]:
    group = Group("In the panel", "panel")
    yield from group.pair("control", "up k|down j", "row", controls.move, "row")
    yield group.one("press", "space enter", "Toggle the row", controls.press, "toggle")
    yield from group.pair(
        "adjust",
        "left|right",
        "the row's value: preset, n, k, threshold or p",
        controls.adjust,
        "adjust",
        "Lower|Raise",
    )
    yield group.leave("escape")


def _references() -> Iterator[Action]:
    group = Group("While following references", "follow")
    yield from group.pair("member", "up k|down j", "mention in the chain", following.along_chain, "chain")
    yield from group.pair("mention", "left|right", "linked mention", following.along_text, "mention")
    yield group.one("antecedent", "enter", "Jump to the antecedent", following.to_antecedent, "antecedent")
    yield group.one("return", "backspace", "Jump back", following.back, "return")
    yield from group.scroll("references", "pageup|pagedown", _PAGE // 3)
    yield group.leave("escape f")


def _pages() -> Iterator[Action]:
    """Their keys are the usual ones, so only the footer lists them."""
    for mode, view in (("why", "account"), ("help", "help")):
        group = Group("", mode)
        yield from group.scroll(view, "up|down", 1, "scroll")
        yield from group.scroll(view, "pageup|pagedown", _PAGE)
        if mode == "why":
            yield from group.pair("explained", "k|j", "sentence", moves.sentence, "sentence")
        yield group.leave("escape")
    group = Group("", "topics")
    yield from group.pair("listed", "up k|down j", "topic", moves.topic, "topic")
    yield group.leave("enter escape")


def _app() -> Iterator[Action]:
    group = Group("App")
    yield group.on_app("theme", "D", "Switch between dark and light", lambda app: app.switch_theme())
    yield group.on_app("palette", ": ctrl+p", "Search all commands", _open_palette)
    yield group.one("help", "?", "Help", partial(_switch, "help"), "help")
    yield group.on_app("quit", "q ctrl+c", "Quit", lambda app: app.exit(), "quit")


def _stepped(run: Callable[[State, int], object], step: int, state: State) -> None:
    run(state, step)


def _roll(view: str, lines: int, app: DiscourseApp) -> None:
    app.main.roll(view, lines)


def _open_palette(app: DiscourseApp) -> None:
    from discourse_tui.tui.app.palette import Palette

    app.push_screen(Palette())


def _switch(mode: str, state: State) -> None:
    state.enter("read" if state.mode == mode else mode)


def _toggle_edits(state: State) -> None:
    state.show_edits = not state.show_edits
    state.say(
        "Found sentences are shown as resolved." if state.show_edits else "Sentences are shown as written."
    )

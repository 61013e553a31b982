"""The open prompt, drawn at the foot of the screen, and its keys."""

from collections.abc import Callable

from rich.cells import cell_len
from textual import events
from textual.strip import Strip

from discourse_tui.engine.core.exceptions import DiscourseError
from discourse_tui.tui.app.look.ink import Ink
from discourse_tui.tui.app.look.text import BLANK, joined, line, wrap
from discourse_tui.tui.app.look.view import Captions, Pane
from discourse_tui.tui.app.state import State
from discourse_tui.tui.app.workbench.prompt.editing import Prompt


class PromptPane(Pane):
    @property
    def has_keys(self) -> bool:
        return True

    def captions(self) -> Captions:
        prompt, ink = self.state.bench.prompt, self.ink
        if not prompt:
            return Captions(BLANK)
        keys = {"tab": "next choice"} if prompt.suggestions else {}
        keys |= {"y" if prompt.yes_or_no else "enter": prompt.verb, "esc": "cancel"}
        hints = (line((key, ink.key), (f" {word}", ink.dim)) for key, word in keys.items())
        return Captions(line((prompt.title, ink.strong)), BLANK, joined(hints, "  "))

    def body(self, width: int, height: int) -> list[Strip]:
        return lines(self.state.bench.prompt, width, self.ink) if self.state.bench.prompt else []


def lines(prompt: Prompt, width: int, ink: Ink) -> list[Strip]:
    if prompt.yes_or_no:
        return wrap([(f"! {prompt.error}" if prompt.error else prompt.hint(""), ink.warn)], width)
    before, after = prompt.text[: prompt.cursor], prompt.text[prompt.cursor :]
    text = line((before, ink.text), (after[:1] or " ", ink.chosen), (after[1:], ink.text))
    hidden = max(cell_len(before) + 2 - width, 0)
    remark = (f"! {prompt.error}", ink.warn) if prompt.error else (prompt.hint(prompt.text), ink.dim)
    return [text.crop(hidden, hidden + width), *wrap([remark], width)]


def ask(state: State, prompt: Prompt) -> None:
    state.bench.prompt = prompt
    state.changed()


def confirm(state: State, title: str, risk: str, verb: str, act: Callable[[], object]) -> None:
    ask(state, Prompt(title, lambda _: act(), lambda _: risk, verb=verb, yes_or_no=True))


def take(state: State, prompt: Prompt, event: events.Key | events.Paste) -> None:
    event.stop()
    event.prevent_default()
    if isinstance(event, events.Paste):
        prompt.insert(event.text)
    elif event.key == ("y" if prompt.yes_or_no else "enter"):
        _accept(state, prompt)
    elif prompt.yes_or_no or event.key == "escape":
        state.bench.prompt = None
        if prompt.yes_or_no:
            state.say("Cancelled: nothing was changed.")
    elif event.is_printable and event.character:
        prompt.insert(event.character)
    else:
        prompt.edit(event.key)
    state.changed()


def _accept(state: State, prompt: Prompt) -> None:
    # Closed first, since the answer may lead to another question.
    state.bench.prompt = None
    try:
        prompt.accept(prompt.text)
    except DiscourseError as error:
        state.bench.prompt, prompt.error = prompt, str(error)

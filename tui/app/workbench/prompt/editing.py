"""A question and its answer so far.

It is edited from the screen's own keys, with no change of focus, so text typed ahead never runs as commands.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from discourse_tui.engine.formats import clean


@dataclass
class Prompt:
    title: str
    accept: Callable[[str], object]
    """A `DiscourseError` from it is shown, and the text stays to be mended."""
    hint: Callable[[str], str]
    text: str = ""
    verb: str = "save"
    suggestions: Sequence[str] = ()
    """What tab goes through."""
    typed: Callable[[str], object] = lambda text: None
    yes_or_no: bool = False
    """Then there is no text, and `y` alone accepts."""
    error: str = ""

    def __post_init__(self) -> None:
        self.cursor = len(self.text)

    def insert(self, text: str) -> None:
        harmless = text if text.isprintable() else clean(text)
        self._set(self.text[: self.cursor] + harmless, self.text[self.cursor :])

    def edit(self, key: str) -> None:
        before, after = self.text[: self.cursor], self.text[self.cursor :]
        word = before.rstrip().rfind(" ") + 1
        match key:
            case "left":
                self._set(before[:-1], before[-1:] + after)
            case "right":
                self._set(before + after[:1], after[1:])
            case "home" | "ctrl+a":
                self._set("", self.text)
            case "end" | "ctrl+e":
                self._set(self.text, "")
            case "backspace":
                self._set(before[:-1], after)
            case "delete":
                self._set(before, after[1:])
            case "ctrl+w":
                self._set(before[:word], after)
            case "ctrl+u":
                self._set("", after)
            case "ctrl+k":
                self._set(before, "")
            case "tab" | "down" if self.suggestions:
                self._suggest(1)
            case "shift+tab" | "up" if self.suggestions:
                self._suggest(-1)

    def _suggest(self, step: int) -> None:
        here = self.suggestions.index(self.text) if self.text in self.suggestions else -(step > 0)
        self._set(self.suggestions[(here + step) % len(self.suggestions)], "")

    def _set(self, before: str, after: str) -> None:
        self.text, self.cursor, self.error = before + after, len(before), ""
        self.typed(self.text)

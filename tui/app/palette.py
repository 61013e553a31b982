"""Every action that applies now, searched by its title."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, cast

from textual.command import CommandPalette, DiscoveryHit, Hit, Hits, Provider
from textual.content import Content

from discourse_tui.tui.app.actions import Action, key_name

if TYPE_CHECKING:
    from discourse_tui.tui.app.app import DiscourseApp

_KEYS = 13


class Palette(CommandPalette):
    DEFAULT_CSS = """
    Palette > Vertical#--container {
        margin-top: 3; width: 80; max-width: 100%; height: 20; max-height: 1fr;
        visibility: visible; background: $background;
        border: round $primary; border-title-color: $foreground; border-title-style: bold;
    }
    Palette #--container #--input { border: none; margin-bottom: 1; }
    Palette #--container SearchIcon, Palette #--container LoadingIndicator { display: none; }
    Palette #--container CommandInput { height: 1; padding: 0 1; border: none; }
    Palette #--container CommandInput > .input--cursor {
        color: $foreground; background: $background; text-style: reverse;
    }
    Palette #--container #--results { overlay: none; height: 1fr; }
    Palette #--container CommandList {
        height: 1fr; max-height: 100%; border: none; background: $background; scrollbar-size-vertical: 0;
    }
    Palette #--container CommandList > .option-list--option { padding: 0 1; text-style: none; }
    Palette:nocolor #--container CommandList > .option-list--option { text-style: dim; }
    Palette:nocolor #--container CommandList > .option-list--option-highlighted { text-style: bold not dim; }
    """

    def __init__(self) -> None:
        super().__init__([_Commands], placeholder="Type a few letters of a command")

    def on_mount(self) -> None:
        frame = self.query_one("#--container")
        frame.border_title, frame.border_subtitle = "Commands", "↑↓ choose  enter run  esc cancel"


class _Commands(Provider):
    async def discover(self) -> Hits:
        for action in self._offered():
            yield DiscoveryHit(_row(action, Content(action.title)), partial(action.run, self._host))

    async def search(self, query: str) -> Hits:
        matcher = self.matcher(query)
        for action in self._offered():
            if score := matcher.match(action.title):
                yield Hit(
                    score, _row(action, matcher.highlight(action.title)), partial(action.run, self._host)
                )

    @property
    def _host(self) -> DiscourseApp:
        return cast("DiscourseApp", self.app)

    def _offered(self) -> Iterator[Action]:
        host = self._host
        return (action for action in host.actions if action.group and action.mode in (None, host.state.mode))


def _row(action: Action, title: Content) -> Content:
    return Content.assemble((" ".join(map(key_name, action.keys)).ljust(_KEYS), "bold"), title)

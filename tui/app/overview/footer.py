"""The bottom line: a notice if there is one, and otherwise the keys that matter most now."""

from itertools import groupby

from textual.strip import Strip

from discourse_tui.tui.app.actions import Action, key_name
from discourse_tui.tui.app.look.text import BLANK, at_most, flow, joined, line, link, spread, wrap
from discourse_tui.tui.app.look.view import View


class Footer(View):
    def basis(self) -> object:
        return self.state.mode, self.state.notice

    def draw(self, width: int, height: int) -> list[Strip]:
        state, ink = self.state, self.ink
        if state.notice:
            said = (state.notice.text, ink.warn if state.notice.warning else ink.accent)
            return [line(" ", strip) for strip in at_most(wrap([said], width - 2), height)]
        offered = [action for action in self.host.actions if action.footer]
        always = joined(self._hints([action for action in offered if action.group == "App"]), "  ")
        own = [action for action in offered if action.mode == state.mode]
        if state.mode == "read":
            own = [action for action in offered if action.mode in (None, "read") and action.group != "App"]
        fitting = flow(self._hints(own), width - always.cell_length - 4, "  ") or [BLANK]
        return [line(" ", spread(fitting[0], always, width - 2))]

    def _hints(self, actions: list[Action]) -> list[Strip]:
        hints = []
        for word, group in groupby(actions, lambda action: action.footer):
            sharing = list(group)
            keys = (
                (key_name(action.keys[0]), self.ink.key + link("action", action.id)) for action in sharing
            )
            hints.append(line(*keys, (f" {word}", self.ink.dim + link("action", sharing[-1].id))))
        return hints

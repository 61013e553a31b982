"""A sentence as styled parts: the author's words, its mentions, and the edits that resolve it."""

from __future__ import annotations

from collections import defaultdict
from itertools import groupby
from typing import TYPE_CHECKING

from rich.style import Style

from discourse_tui.tui.app.state.chains import SIGNS, Chains
from discourse_tui.tui.app.widgets.look import Look
from discourse_tui.tui.app.widgets.text import Part, link

if TYPE_CHECKING:
    from discourse_tui.engine.core.reading import Edit

Edits = tuple["Edit", ...]
_STRUCK, _UNDERLINED = Style(strike=True), Style(underline=True)


class Markup:
    def __init__(self, text: str, style: Style, look: Look) -> None:
        self._text, self._look = text, look
        self._styles = [style] * len(text)
        self._inserted: dict[int, list[Part]] = defaultdict(list)

    def mentions(self, chains: Chains, document: int, line: int) -> None:
        for index in chains.by_line[line]:
            if number := chains.number.get(index):
                self._mention(chains, document, index, self._look.chain(number), chains.label(index))

    def focus(self, chains: Chains, document: int, line: int, focus: int) -> None:
        """One chain and what the mention in focus links to. The other mentions can still be clicked."""
        look, chain = self._look, chains.chain(focus)
        antecedents = {one.antecedent for one in chains.links[focus]}
        shown = {*chains.by_line[line], *[focus][: chains.mentions[focus].line == line]}
        for index in sorted(sorted(shown), key=lambda index: (index in chain, index == focus)):
            number = chains.number.get(index)
            if index in chain:
                style = look.chain(number) + look.strong + (look.chosen if index == focus else None)
                signs = "".join(SIGNS[one.kind][0] for one in chains.links[index] if one.kind != "coref")
                self._mention(chains, document, index, style, chains.label(index) + signs)
            else:
                self._mention(
                    chains, document, index, look.text + _UNDERLINED if index in antecedents else look.dim
                )

    def edits(self, edits: Edits) -> None:
        for edit in edits:
            self._styles[edit.start : edit.end] = [self._look.dim + _STRUCK] * (edit.end - edit.start)
            self._inserted[edit.end].append((bracketed(edit.text), self._look.added))

    def parts(self) -> list[Part]:
        parts: list[Part] = []
        cuts = sorted({0, len(self._text), *self._inserted})
        for start, end in zip(cuts, [*cuts[1:], len(self._text)], strict=True):
            parts += self._inserted.get(start, ())
            for style, run in groupby(range(start, end), self._styles.__getitem__):
                parts.append(("".join(self._text[at] for at in run), style))
        return parts

    def _mention(self, chains: Chains, document: int, index: int, style: Style, suffix: str = "") -> None:
        mention = chains.mentions[index]
        # Trailing clauses hold mentions of their own, so the colour stops at the head.
        end = min(mention.start + len(mention.core or mention.text), mention.end)
        style += link(f"app.follow({document}, {index})")
        self._styles[mention.start : end] = [style] * (end - mention.start)
        if suffix:
            self._inserted[end].insert(0, (suffix, style))


def bracketed(text: str) -> str:
    """Words that the author did not write. The spaces around them stay outside."""
    words = text.strip()
    return text.replace(words, f"[{words}]", 1) if words else text

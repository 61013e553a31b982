"""A sentence as styled parts: the author's words, its mentions, and the edits that resolve it."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from itertools import groupby
from typing import TYPE_CHECKING

from rich.style import Style

from discourse_tui.tui.app.look.ink import Ink
from discourse_tui.tui.app.look.text import Part, link, superscript
from discourse_tui.tui.app.references.chains import SIGNS, Chains

if TYPE_CHECKING:
    from discourse_tui.engine.core.reading import Edit

_STRUCK, _UNDERLINED = Style(strike=True), Style(underline=True)


class Markup:
    def __init__(self, text: str, style: Style, ink: Ink) -> None:
        self._text, self._ink = text, ink
        self._styles = [style] * len(text)
        self._inserted: dict[int, list[Part]] = defaultdict(list)

    def mentions(self, chains: Chains, document: int, line: int) -> None:
        for index in chains.by_line[line]:
            if number := chains.number.get(index):
                self._mention(chains, document, index, self._ink.chain(number), superscript(number))

    def focus(self, chains: Chains, document: int, line: int, focus: int) -> None:
        """One chain and what the mention in focus links to. The other mentions can still be clicked."""
        ink, chain = self._ink, chains.chain(focus)
        anchors = {one.antecedent for one in chains.links[focus]}
        for index in sorted(chains.by_line[line], key=lambda index: (index in chain, index == focus)):
            number = chains.number.get(index)
            if index in chain:
                style = ink.chain(number) + ink.strong + (ink.chosen if index == focus else None)
                signs = "".join(SIGNS[one.kind][0] for one in chains.links[index] if one.kind != "coref")
                self._mention(chains, document, index, style, (superscript(number) if number else "") + signs)
            else:
                self._mention(
                    chains, document, index, ink.text + _UNDERLINED if index in anchors else ink.dim
                )

    def edits(self, edits: Sequence[Edit]) -> None:
        for edit in edits:
            self._styles[edit.start : edit.end] = [self._ink.dim + _STRUCK] * (edit.end - edit.start)
            self._inserted[edit.end].append((bracketed(edit.text), self._ink.added))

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
        style += link("mention", (document, index))
        self._styles[mention.start : end] = [style] * (end - mention.start)
        if suffix:
            self._inserted[end].insert(0, (suffix, style))


def bracketed(text: str) -> str:
    """Words that the author did not write. The spaces around them stay outside."""
    words = text.strip()
    return text.replace(words, f"[{words}]", 1) if words else text

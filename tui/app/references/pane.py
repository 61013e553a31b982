"""The mention in focus: its links, those refused, its annotation, and the document's global terms."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator
from typing import TYPE_CHECKING

from textual.strip import Strip

from discourse_tui.engine.core.topic import Document, Ref
from discourse_tui.tui.app.look.text import BLANK, Part, flow, labelled, line, link, superscript, where, wrap
from discourse_tui.tui.app.look.view import Captions, Pane
from discourse_tui.tui.app.references.chains import SIGNS, Chains, in_focus

if TYPE_CHECKING:
    from discourse_tui.engine.core.references import Link, Mention

_INDENT = 13
_MOST_LISTED = 30


class ReferencePane(Pane):
    MODE = "follow"

    def captions(self) -> Captions:
        ink = self.ink
        if not (focus := in_focus(self.state)):
            return Captions(line(("References", ink.dim)))
        chains, index = focus
        mention, chain = chains.mentions[index], chains.chain(index)
        place = f"{chain.index(index) + 1} of {len(chain)} in its chain" if len(chain) > 1 else "in no chain"
        kind = f"  {mention.form}, {mention.semantics}"
        return Captions(line(self._label(chains, index), (kind, ink.dim)), line((place, ink.dim)))

    def subject(self) -> object:
        return tuple(self.state.trail)

    def body(self, width: int, height: int) -> list[Strip]:
        room = width - _INDENT
        if focus := in_focus(self.state):
            sections = list(self._mention(*focus, room))
        else:
            none = [("This document has no links under this setting.", self.ink.dim)]
            sections = [(("links", self.ink.dim), wrap(none, room))]
        sections.append((("global", self.ink.dim), self._terms(room)))
        lines = [strip for label, body in sections for strip in labelled(label, body, _INDENT)]
        return self.scrolled(lines, height)

    @property
    def _document(self) -> Document:
        return self.state.topic.documents[self.state.place.document]

    def _mention(self, chains: Chains, index: int, room: int) -> Iterator[tuple[Part, list[Strip]]]:
        ink, references = self.ink, chains.references
        for made in chains.links[index]:
            yield (
                (" ".join(SIGNS[made.kind]), ink.accent),
                wrap(self._link(chains, made, made.antecedent), room),
            )
        for refused in references.refused:
            if index in (refused.anaphor, refused.antecedent):
                other = refused.anaphor + refused.antecedent - index
                yield ("× refused", ink.bad), wrap(self._link(chains, refused, other), room)
        bridged = [
            one.anaphor for one in references.links if one.antecedent == index and one.relation != "identity"
        ]
        for label, members in (("chain", chains.chain(index)), ("anchors", bridged)):
            if set(members) - {index}:
                start = max(bisect_left(members, index) - _MOST_LISTED // 2, 0)
                near = members[start : start + _MOST_LISTED]
                names = (line(self._label(chains, member, chosen=member == index)) for member in near)
                yield (label, ink.dim), flow(names, room, (" · ", ink.faint))
        if not self.state.hide_gold and (ref := _annotation(self._document, chains.mentions[index])):
            pairs = (line((f"{name} ", ink.dim), (value, ink.text)) for name, value in ref.attributes)
            yield ("file's REF", ink.dim), flow(pairs, room, "  ")

    def _link(self, chains: Chains, one: Link, other: int) -> list[Part]:
        place = where(self._document, chains.mentions[other].line)
        notes = [one.reason] if one.relation == "identity" else [one.relation, one.reason]
        sure = f" ({one.confidence:.0%} sure)" if one.confidence < 1 else ""
        return [
            self._label(chains, other),
            (f" {place}  ", self.ink.dim),
            (": ".join(notes), self.ink.text),
            (sure, self.ink.dim),
        ]

    def _label(self, chains: Chains, index: int, *, chosen: bool = False) -> Part:
        number = chains.number.get(index)
        style = self.ink.chain(number) + link("mention", (self.state.place.document, index))
        return chains.name(index) + (superscript(number) if number else ""), style + (
            self.ink.chosen if chosen else None
        )

    def _terms(self, room: int) -> list[Strip]:
        from discourse_tui.engine.core.terms import BONUSES

        state, ink, document = self.state, self.ink, self.state.place.document
        terms = state.context.terms[document] if state.context else ()
        lines = []
        for number, term in enumerate(terms):
            bonuses = "".join(f" + {BONUSES[bonus]} {bonus}" for bonus in term.bonuses)
            parts = [
                (f"⊕{term.text}", ink.lit if (document, number) in state.lit else ink.added),
                (f"  tf-idf {term.tf_idf:.1f}", ink.text),
                (f" = ({term.count}{bonuses}) × {term.idf:.2f}", ink.dim),
            ]
            lines += wrap(parts, room)
        return lines or [line(("off", ink.dim)) if "global" not in state.settings else BLANK]


def _annotation(document: Document, mention: Mention) -> Ref | None:
    """The file's `REF` that shares the most of its extent with the mention."""

    def overlap(ref: Ref) -> float:
        if (ref.start, ref.end) == (mention.start, mention.end):
            return 1
        shared = min(ref.end, mention.end) - max(ref.start, mention.start)
        return shared / (max(ref.end, mention.end) - min(ref.start, mention.start))

    refs = [ref for ref in document.lines[mention.line].refs if ref.tag == "REF" and overlap(ref) > 0]
    return max(refs, key=overlap, default=None)

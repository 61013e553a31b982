"""The mention in focus: its links, those refused, its annotation, and the document's global terms."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import ClassVar

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import Binding

from discourse_tui.engine.core.references import Link, Mention
from discourse_tui.engine.core.terms import BONUSES
from discourse_tui.engine.core.topic import Document, Ref
from discourse_tui.tui.app.references import correcting, following
from discourse_tui.tui.app.state import navigation, persistence
from discourse_tui.tui.app.state.chains import SIGNS, Chains, in_focus
from discourse_tui.tui.app.widgets.host import View
from discourse_tui.tui.app.widgets.keys import both_ways
from discourse_tui.tui.app.widgets.text import Part, flow, labelled, line, link, where, wrap
from discourse_tui.tui.app.widgets.views import Drawn, Scroller

_INDENT = 13
_MOST_LISTED = 30


class ReferencePane(Scroller, View):
    BINDING_GROUP_TITLE = "While following references"
    BINDINGS: ClassVar = [
        *both_ways("up,k|down,j", "along_chain", "Previous or next mention in the chain"),
        *both_ways("left|right", "along_links", "Previous or next linked mention", "mention"),
        *both_ways("shift+left|shift+right", "along_text", "Previous or next mention, linked or not"),
        Binding("enter", "to_antecedent", "antecedent", tooltip="Jump to the antecedent"),
        Binding("backspace", "back", show=False, tooltip="Jump back"),
        Binding("i", "correct", "correct", tooltip="Point the mention at another antecedent"),
        Binding("delete", "cut", show=False, tooltip="Cut the mention's link"),
        Binding("I", "restore", show=False, tooltip="Drop the document's corrected links"),
        Binding("escape,f", "leave", "back", tooltip="Back to reading"),
    ]

    def compose(self) -> ComposeResult:
        yield Drawn(self._draw)

    def action_along_chain(self, step: int) -> None:
        if focus := in_focus(self.state):
            self._step(*focus, focus[0].chain(focus[1]), step)

    def action_along_links(self, step: int) -> None:
        if focus := in_focus(self.state):
            self._step(*focus, focus[0].linked or range(len(focus[0].mentions)), step)

    def action_along_text(self, step: int) -> None:
        if focus := in_focus(self.state):
            self._step(*focus, range(len(focus[0].mentions)), step)

    def action_to_antecedent(self) -> None:
        if focus := in_focus(self.state):
            chains, mention = focus
            if links := chains.links[mention] or [
                x for x in chains.references.refused if x.anaphor == mention
            ]:
                following.go(self.state, chains, [*self._trail, links[0].antecedent])
            else:
                self.state.say("This mention has no antecedent. Press i to give it one.")

    def action_back(self) -> None:
        if (focus := in_focus(self.state)) and len(self._trail) > 1:
            following.go(self.state, focus[0], self._trail[:-1])
        else:
            self.state.say("There is no jump to go back from.")

    async def action_correct(self) -> None:
        if focus := in_focus(self.state):
            await self.app.push_screen(correcting.choice(self.host, *focus))

    def action_cut(self) -> None:
        if (focus := in_focus(self.state)) and focus[0].links[focus[1]]:
            correcting.correct(self.host, focus[1], None)
        else:
            self.state.say("This mention has no link to cut.")

    def action_restore(self) -> None:
        doc_id = self._document.doc_id
        if doc_id not in self.state.own_notes.relinked:
            return self.state.say("No link of this document was corrected.")
        said = "The document has its first links again. U brings your corrections back."
        return persistence.attempt(self.state, lambda notes: notes.set_links(doc_id, None), said)

    def action_leave(self) -> None:
        self.state.select()

    @property
    def _trail(self) -> list[int]:
        return self.state.trail or []

    @property
    def _document(self) -> Document:
        return self.state.topic.documents[self.state.place.document]

    def _step(self, chains: Chains, here: int, mentions: Sequence[int], step: int) -> None:
        self.scroll_home(animate=False)
        following.go(self.state, chains, [*self._trail[:-1], navigation.beyond(mentions, here, step)])

    def _draw(self, width: int) -> list[Text]:
        look, room = self.look, width - _INDENT
        if focus := in_focus(self.state):
            chains, index = focus
            mention, chain = chains.mentions[index], chains.chain(index)
            place = (
                f"{chain.index(index) + 1} of {len(chain)} in its chain" if len(chain) > 1 else "in no chain"
            )
            kind = f"  {mention.form}, {mention.semantics}"
            self.caption(line(self._label(chains, index), (kind, look.dim)), line((place, look.dim)))
            sections = list(self._mention(chains, index, room))
        else:
            self.caption(line(("References", look.dim)))
            sections = [(("links", look.dim), wrap([("This document has no mentions.", look.dim)], room))]
        sections.append((("global terms", look.dim), self._terms(room)))
        return [text for label, body in sections for text in labelled(label, body, _INDENT)]

    def _mention(self, chains: Chains, index: int, room: int) -> Iterator[tuple[Part, list[Text]]]:
        look, references = self.look, chains.references
        for made in chains.links[index]:
            yield (
                (" ".join(SIGNS[made.kind]), look.accent),
                wrap(self._link(chains, made, made.antecedent), room),
            )
        for refused in references.refused:
            if index in (refused.anaphor, refused.antecedent):
                other = refused.anaphor + refused.antecedent - index
                yield ("× refused", look.bad), wrap(self._link(chains, refused, other), room)
        bridged = [x.anaphor for x in references.links if x.antecedent == index and x.relation != "identity"]
        for label, members in (("chain", chains.chain(index)), ("implied by", bridged)):
            if set(members) - {index}:
                start = max(bisect_left(members, index) - _MOST_LISTED // 2, 0)
                near = members[start : start + _MOST_LISTED]
                names = (line(self._label(chains, member, chosen=member == index)) for member in near)
                yield (label, look.dim), flow(names, room, (" · ", look.faint))
        if not self.state.hide_gold and (ref := _annotation(self._document, chains.mentions[index])):
            pairs = (line((f"{name} ", look.dim), (value, look.text)) for name, value in ref.attributes)
            yield ("file's REF", look.dim), flow(pairs, room, "  ")

    def _link(self, chains: Chains, one: Link, other: int) -> list[Part]:
        look, doubtful = self.look, one.doubtful
        reason = (
            "as you corrected this document"
            if self._document.doc_id in self.state.own_notes.relinked
            else one.reason
        )
        sure = f" ({'doubtful: ' * doubtful}{one.confidence:.0%} sure)" if one.confidence < 1 else ""
        return [
            self._label(chains, other),
            (f" {where(self._document, chains.mentions[other].line)}  ", look.dim),
            (reason if one.relation == "identity" else f"{one.relation}: {reason}", look.text),
            (sure, look.warn if doubtful else look.dim),
        ]

    def _label(self, chains: Chains, index: int, *, chosen: bool = False) -> Part:
        style = self.look.chain(chains.number.get(index)) + link(
            f"app.follow({self.state.place.document}, {index})"
        )
        return chains.name(index) + chains.label(index), style + (self.look.chosen if chosen else None)

    def _terms(self, room: int) -> list[Text]:
        state, look, document = self.state, self.look, self.state.place.document
        lines = []
        for number, term in enumerate(state.context.terms[document] if state.context else ()):
            bonuses = "".join(f" + {BONUSES[bonus]} {bonus}" for bonus in term.bonuses)
            parts = [
                (f"⊕{term.text}", look.lit if (document, number) in state.lit else look.added),
                (f"  tf-idf {term.tf_idf:.1f}", look.text),
                (f" = ({term.count} uses{bonuses}) × {term.idf:.2f} for rarity", look.dim),
            ]
            lines += wrap(parts, room)
        return lines or [line(("none" if "global" in state.settings else "off", look.dim))]


def _annotation(document: Document, mention: Mention) -> Ref | None:
    """The file's `REF` that shares the most of its extent with the mention."""

    def overlap(ref: Ref) -> float:
        if (ref.start, ref.end) == (mention.start, mention.end):
            return 1
        shared = min(ref.end, mention.end) - max(ref.start, mention.start)
        return shared / (max(ref.end, mention.end) - min(ref.start, mention.start))

    refs = [ref for ref in document.lines[mention.line].refs if ref.tag == "REF" and overlap(ref) > 0]
    return max(refs, key=overlap, default=None)

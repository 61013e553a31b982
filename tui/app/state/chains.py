"""One document's references, indexed for drawing and for moving among them."""

from __future__ import annotations

from collections import defaultdict
from functools import lru_cache
from typing import TYPE_CHECKING

from discourse_tui.tui.app.state.identity import Same
from discourse_tui.tui.app.state.state import State

if TYPE_CHECKING:
    from discourse_tui.engine.core.references import Link, LinkKind, References

SIGNS: dict[LinkKind, tuple[str, str]] = {
    "coref": ("←", "same as"),
    "augmented-coref": ("⇐", "same noun"),
    "bridging": ("↜", "implies"),
    "gold-refs": ("◂", "annotated"),
}
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


class Chains:
    def __init__(self, references: References) -> None:
        self.references, self.mentions = references, references.mentions
        self.number = {
            member: number for number, chain in enumerate(sorted(references.chains), 1) for member in chain
        }
        self.links: dict[int, list[Link]] = defaultdict(list)
        """By anaphor, identity first."""
        for link in sorted(references.links, key=lambda link: link.relation != "identity"):
            self.links[link.anaphor].append(link)
        ends = {
            end for link in references.links + references.refused for end in (link.anaphor, link.antecedent)
        }
        self.linked = sorted(ends | self.number.keys())
        """The mentions that have anything to follow, in reading order."""
        self.by_line: dict[int, list[int]] = defaultdict(list)
        for index in self.linked:
            self.by_line[self.mentions[index].line].append(index)

    def chain(self, mention: int) -> tuple[int, ...]:
        return self.references.chain_of.get(mention, (mention,))

    def doubtful(self, mention: int) -> bool:
        return any(link.doubtful for link in self.links[mention])

    def label(self, mention: int) -> str:
        """Its chain's number, raised, with a question mark if its link is doubtful."""
        return str(self.number.get(mention, "")).translate(_SUPERSCRIPTS) + "?" * self.doubtful(mention)

    def name(self, mention: int) -> str:
        return self.mentions[mention].core or self.mentions[mention].text or "∅"


def chains_in(state: State, document: int) -> Chains | None:
    return _chains(Same(state.context.references[document])) if state.context else None


def in_focus(state: State) -> tuple[Chains, int] | None:
    """The mention that is being followed."""
    chains = chains_in(state, state.place.document)
    if chains and state.trail and state.trail[-1] < len(chains.mentions):
        return chains, state.trail[-1]
    return None


@lru_cache(maxsize=64)
def _chains(references: Same[References]) -> Chains:
    return Chains(references.value)

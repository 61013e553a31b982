"""A document's weighed candidates, from which any choice of components gets its links."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from discourse_tui.engine.core.references import Link, LinkKind, Mention, References
from discourse_tui.engine.discourse.chains import Partition, chains_of

ANAPHORIC = 0.38
"""The probability of having any antecedent from which a mention is linked."""
DECIDED = 0.45
"""The share of that probability which its best chain must hold."""
_EXCLUSIVE = [
    {"male", "female", "neuter"},
    {"male", "female", "thing", "many"},
    {"person", "thing", "many"},
]
"""No chain has two genders of one set. A firm may be "it", "they" and "the owner" by turns."""


class Option(NamedTuple):
    antecedent: int
    kind: LinkKind
    reason: str
    odds: float
    """Against the mention having no antecedent."""
    clash: str | None = None


class Choice(NamedTuple):
    anaphor: int
    options: tuple[Option, ...]


@dataclass(frozen=True)
class Resolution:
    mentions: tuple[Mention, ...] = ()
    genders: tuple[str, ...] = ()
    """Of each mention, or else whether it is one "person", one "thing" or "many"; empty where unknown."""
    stated: tuple[Link, ...] = ()
    """Appositions and copulas, which need no ranking."""
    choices: tuple[Choice, ...] = ()
    bridges: tuple[Link, ...] = ()
    _memo: dict[tuple[bool, bool, bool], References] = field(default_factory=dict, compare=False, repr=False)

    def under(self, *, coref: bool, augmented: bool, bridging: bool) -> References:
        key = (coref, augmented, bridging)
        if key not in self._memo:
            if bridging:
                identity = self.under(coref=coref, augmented=augmented, bridging=False)
                self._memo[key] = replace(identity, links=identity.links + self.bridges)
            else:
                self._memo[key] = _Linker(self, coref, augmented).references()
        return self._memo[key]


class _Linker:
    """Joins each mention, in reading order, to the chain whose mentions hold most of its probability."""

    def __init__(self, resolution: Resolution, coref: bool, augmented: bool) -> None:
        self._resolution, self._coref, self._augmented = resolution, coref, augmented
        self._chains = Partition()
        self._genders = [{gender} for gender in resolution.genders]
        self._named = [mention.form == "name" for mention in resolution.mentions]
        self._links: list[Link] = []
        self._refused: list[Link] = []

    def references(self) -> References:
        for link in self._resolution.stated if self._coref else ():
            self._make(link)
        for anaphor, options in self._resolution.choices:
            allowed = [o for o in options if (self._coref if o.kind == "coref" else self._augmented)]
            self._choose(anaphor, allowed)
        links = tuple(sorted(self._links, key=lambda link: link.anaphor))
        return References(self._resolution.mentions, links, tuple(self._refused), chains_of(links))

    def _choose(self, anaphor: int, options: list[Option]) -> None:
        rivals = []
        refusal = None
        for members in self._by_chain(anaphor, options):
            clashing = [option for option in members if option.clash] if self._augmented else []
            if clashing:
                refusal = refusal or clashing[0]
            else:
                rivals.append((sum(option.odds for option in members), members))
        if refusal:
            confidence = round(refusal.odds / (1 + refusal.odds), 2)
            self._refused.append(
                Link(
                    anaphor, refusal.antecedent, "augmented-coref", refusal.clash or "", confidence=confidence
                )
            )
        if rivals:
            odds, members = max(rivals, key=lambda rival: rival[0])
            total = sum(rival[0] for rival in rivals)
            share = odds / (1 + total)
            if total / (1 + total) >= ANAPHORIC and odds >= DECIDED * total:
                best = max(members, key=lambda option: option.odds)
                self._make(Link(anaphor, best.antecedent, best.kind, best.reason, confidence=round(share, 2)))

    def _by_chain(self, anaphor: int, options: list[Option]) -> Iterator[list[Option]]:
        own = self._chains.find(anaphor)
        chains = defaultdict(list)
        for option in options:
            chains[self._chains.find(option.antecedent)].append(option)
        mentions = self._resolution.mentions
        for chain, members in chains.items():
            if chain == own or _disagree(self._genders[own], self._genders[chain]):
                continue
            # Two chains that each have a name are joined only through their names.
            if not (self._named[own] and self._named[chain]) or any(
                mentions[anaphor].form == mentions[option.antecedent].form == "name" for option in members
            ):
                yield members

    def _make(self, link: Link) -> None:
        own, chain = self._chains.find(link.anaphor), self._chains.find(link.antecedent)
        self._genders[chain] |= self._genders[own]
        self._named[chain] |= self._named[own]
        self._chains.join(own, chain)
        self._links.append(link)


def _disagree(ours: set[str], theirs: set[str]) -> bool:
    return any(ours & rivals and theirs & rivals and not ours & theirs & rivals for rivals in _EXCLUSIVE)

"""A document's weighed candidates, from which any choice of components gets its links."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from discourse_tui.engine.core.references import Link, LinkKind, Mention, References
from discourse_tui.engine.discourse.chains import Partition, chains_of

LIKELY = 0.43
"""The probability from which a mention joins its likeliest chain."""
_CERTAIN = 0.99
"""A confidence of 1 is kept for links that were not estimated."""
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
    stated: bool = False


class Traits(NamedTuple):
    """What is known of a mention, or of all the mentions of a chain."""

    genders: frozenset[str]
    """Or else whether it is one "person", one "thing" or "many"."""
    full_names: frozenset[frozenset[str]]
    named: bool

    def joined(self, other: "Traits") -> "Traits":
        return Traits(
            self.genders | other.genders, self.full_names | other.full_names, self.named or other.named
        )

    def disagree(self, other: "Traits") -> bool:
        """Tom Brenn is not Ida Brenn, although either may be "Brenn"."""
        ours, theirs = self.genders, other.genders
        if any(ours & rivals and theirs & rivals and not ours & theirs & rivals for rivals in _EXCLUSIVE):
            return True
        alike = [a <= b or b <= a for a in self.full_names for b in other.full_names]
        return bool(alike) and not any(alike)


@dataclass(frozen=True)
class Resolution:
    mentions: tuple[Mention, ...] = ()
    traits: tuple[Traits, ...] = ()
    settled: tuple[Link, ...] = ()
    """Those that need no ranking."""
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
        self._traits = list(resolution.traits)
        self._links: list[Link] = []
        self._refused: list[Link] = []

    def references(self) -> References:
        for link in self._resolution.settled if self._coref else ():
            self._make(link)
        for choice in self._resolution.choices:
            self._choose(choice)
        links = tuple(sorted(self._links, key=lambda link: link.anaphor))
        return References(self._resolution.mentions, links, tuple(self._refused), chains_of(links))

    def _choose(self, choice: Choice) -> None:
        anaphor, rivals, refusal = choice.anaphor, [], None
        for members in self._by_chain(choice):
            clashing = [option for option in members if option.clash] if self._augmented else []
            if clashing:
                refusal = refusal or clashing[0]
            else:
                rivals.append((sum(option.odds for option in members), members))
        if refusal:
            reason, confidence = refusal.clash or "", rounded(refusal.odds / (1 + refusal.odds))
            self._refused.append(
                Link(anaphor, refusal.antecedent, "augmented-coref", reason, confidence=confidence)
            )
        if rivals:
            odds, members = max(rivals, key=lambda rival: rival[0])
            share = odds / (1 + sum(rival[0] for rival in rivals))
            best = max(members, key=lambda option: option.odds)
            if share >= LIKELY and self._chains.find(anaphor) != self._chains.find(best.antecedent):
                self._make(Link(anaphor, best.antecedent, best.kind, best.reason, confidence=rounded(share)))

    def _by_chain(self, choice: Choice) -> Iterator[list[Option]]:
        own, mentions = self._chains.find(choice.anaphor), self._resolution.mentions
        chains = defaultdict(list)
        for option in choice.options:
            if self._coref if option.kind == "coref" else self._augmented:
                chains[self._chains.find(option.antecedent)].append(option)
        for chain, members in chains.items():
            ours, theirs = self._traits[own], self._traits[chain]
            # Two chains that each have a name are joined only through their names.
            by_name = any(
                mentions[choice.anaphor].form == mentions[x.antecedent].form == "name" for x in members
            )
            allowed = not ours.disagree(theirs) and (by_name or not (ours.named and theirs.named))
            if allowed or choice.stated or chain == own:
                yield members

    def _make(self, link: Link) -> None:
        if link.relation == "identity":
            own, chain = self._chains.find(link.anaphor), self._chains.find(link.antecedent)
            self._traits[chain] = self._traits[chain].joined(self._traits[own])
            self._chains.join(own, chain)
        self._links.append(link)


def rounded(probability: float) -> float:
    return min(round(probability, 2), _CERTAIN)

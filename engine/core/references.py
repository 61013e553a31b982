"""What the resolver finds in one document: mentions, and the links made or refused between them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

Form = Literal["pronoun", "name", "nominal", "verb"]
Semantics = Literal["person", "organisation", "location", "time", "event", "entity"]
LinkKind = Literal["coref", "augmented-coref", "bridging", "gold-refs"]
"""The component that a link is owed to."""
Relation = Literal["identity", "split", "place", "time", "part", "participant", "event"]
"""`split` leads from "they" to each of those who were named apart. The rest are bridges."""

COREFERRING: tuple[Relation, ...] = ("identity", "split")
SURE = 0.6
"""The confidence below which an identity is doubtful. It is shown as such, and no edit rests on it."""

Resolver = Callable[[list[str]], Iterable[Iterable[tuple[int, int, int]]]]
"""A coreference system: from a document's lines, the headline first if there is one, to chains.

A chain is a list of mentions, each `(line, start, end)`, so that its words are `lines[line][start:end]`.
"""


@dataclass(frozen=True)
class Mention:
    line: int
    start: int
    end: int
    """Character offsets of the whole phrase, with its left and right modifiers; of a verb, the head alone."""
    head: int
    """Token index in the line's parse."""
    text: str
    form: Form
    semantics: Semantics = "entity"
    core: str = ""
    """The phrase up to the end of its head or name: no trailing clause, preposition or possessive 's."""


@dataclass(frozen=True)
class Link:
    anaphor: int
    antecedent: int
    """Indices into `References.mentions`."""
    kind: LinkKind
    reason: str
    """Why it was made or refused, in a few words for the reader."""
    relation: Relation = "identity"
    confidence: float = 1.0
    """The estimated probability that it is right; 1 for annotation, and where a rule settles it."""
    preposition: str = ""
    """Of a bridge, if known: "of" in "the captain of the ferry"."""

    @property
    def doubtful(self) -> bool:
        """Only likely bridges are made in the first place."""
        return self.relation == "identity" and self.confidence < SURE


@dataclass(frozen=True)
class References:
    """One document's references under one choice of components."""

    mentions: tuple[Mention, ...] = ()
    """In reading order, outer before inner, and the same under every choice of the resolver's components."""
    links: tuple[Link, ...] = ()
    """Identity and bridging links that were made."""
    refused: tuple[Link, ...] = ()
    """Links that a clash of modifiers prevented or removed."""
    chains: tuple[tuple[int, ...], ...] = ()
    """The sets of two or more mentions that the identity links join, each in reading order."""

    @cached_property
    def chain_of(self) -> dict[int, tuple[int, ...]]:
        """The chain of each mention that is in one."""
        return {member: chain for chain in self.chains for member in chain}

"""A parsed sentence as plain values, which load without spaCy and can be built by hand."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

BAR = "|"
"""In a premise, the NLI adapter takes what stands before it for background, which asserts nothing."""


class Token(NamedTuple):
    i: int
    text: str
    start: int
    """Character offset in the sentence."""
    lemma: str
    """Lower case."""
    pos: str
    tag: str
    dep: str
    head: int
    """Its own `i` at a root."""
    entity: str = ""
    opens_entity: bool = False

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def lower(self) -> str:
        return self.text.lower()


@dataclass(frozen=True)
class Parse:
    text: str
    tokens: tuple[Token, ...]

    @cached_property
    def _children(self) -> list[list[Token]]:
        children: list[list[Token]] = [[] for _ in self.tokens]
        for token in self.tokens:
            if token.head != token.i:
                children[token.head].append(token)
        return children

    def children(self, token: Token, *deps: str) -> list[Token]:
        """Its dependents in order: those with one of `deps`, or all."""
        children = self._children[token.i]
        return [child for child in children if child.dep in deps] if deps else children

    def head(self, token: Token) -> Token:
        return self.tokens[token.head]

    def ancestors(self, token: Token) -> list[Token]:
        found = []
        while token.head != token.i:
            token = self.head(token)
            found.append(token)
        return found

    def subtree(self, token: Token) -> list[Token]:
        found = [token]
        for member in found:
            found.extend(self._children[member.i])
        return sorted(found)

    def words(self, start: int, stop: int) -> str:
        """The text of the tokens from `start` up to `stop`, with its own spacing."""
        return self.text[self.tokens[start].start : self.tokens[stop - 1].end] if start < stop else ""

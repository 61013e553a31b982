"""What a hypothesis needs that a sentence does not say."""

from collections.abc import Iterable
from functools import lru_cache

from discourse_tui.engine.language.hypothesis import ParsedHypothesis
from discourse_tui.engine.language.phrase import PREMODIFIERS
from discourse_tui.engine.language.words import entailed_by, expressions, is_content, is_name, spellings
from discourse_tui.models.syntax import Parse, Token


class HypothesisCoverage:
    """Words are indices into the hypothesis's words. The words of one noun phrase make a group."""

    def __init__(self, hypothesis: ParsedHypothesis) -> None:
        self.hypothesis = hypothesis
        self._said: dict[tuple[str, int], frozenset[int]] = {}
        self._said_in: dict[str, set[int]] = {}
        self.asserted = {hypothesis.words.index(predicate) for predicate in hypothesis.predicates}
        self.groups: dict[Token, set[int]] = {}
        self.names: list[set[int]] = []
        for index, word in enumerate(hypothesis.words):
            if is_name(word):
                before = hypothesis.words[index - 1]
                if not (before.i == word.i - 1 and is_name(before)):
                    self.names.append(set())
                self.names[-1].add(index)
            self.groups.setdefault(self._top(word), set()).add(index)

    def said(self, parse: Parse, tokens: Iterable[Token]) -> set[int]:
        """The hypothesis words that these tokens say, as they are or as a synonym or derivation."""
        found: set[int] = set()
        for token in tokens:
            key = parse.text, token.i
            if key not in self._said:
                self._said[key] = self._says(parse, token)
            found |= self._said[key]
        return found

    def said_in(self, parse: Parse) -> set[int]:
        if parse.text not in self._said_in:
            self._said_in[parse.text] = self.said(parse, parse.tokens)
        return self._said_in[parse.text]

    def spelt(self, words: Iterable[str]) -> set[int]:
        """The hypothesis words among these words and phrases."""
        return {index for word in words for index in self.hypothesis.entries.get(word, ())}

    def missing(self, parse: Parse) -> set[int]:
        return set(range(len(self.hypothesis.words))) - self.said_in(parse)

    def referring(self, missing: set[int]) -> list[set[int]]:
        """The groups that context may complete: all but an assertion of which the sentence says nothing."""
        asserted = self.asserted & missing
        return [group for group in self.groups.values() if group & missing and not group & asserted]

    def weight(self, words: Iterable[int]) -> float:
        return sum(self.hypothesis.weights[word] for word in words)

    def _says(self, parse: Parse, token: Token) -> frozenset[int]:
        if not is_content(token):
            return frozenset()
        synonyms, derived = _related(tuple(expressions(parse, token)), token.pos)
        known = self.hypothesis.entries.keys()
        said = self.spelt(known & synonyms)
        if said and not is_name(token):
            # WordNet has "British capital" as a synonym of London, but it is a reference to resolve.
            said.difference_update(*self.names)
        return frozenset(said | self.spelt(known & (derived | spellings(token))))

    def _top(self, word: Token) -> Token:
        parse = self.hypothesis.parse
        while True:
            above = parse.head(word)
            if word.dep == "pobj" and parse.head(above).pos in ("NOUN", "PROPN"):
                above = parse.head(above)
            elif word.dep not in (*PREMODIFIERS, "appos"):
                return word
            if above == word:
                return word
            word = above


@lru_cache(maxsize=50_000)
def _related(entries: tuple[str, ...], pos: str) -> tuple[frozenset[str], frozenset[str]]:
    """The synonyms and the derivations of a word's entries."""
    related = entailed_by(entries, pos).items()
    synonyms = frozenset(word for word, relation in related if relation == "synonym")
    return synonyms, frozenset(word for word, relation in related if relation == "derivation")

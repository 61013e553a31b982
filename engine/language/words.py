"""Which words carry content, and when one word says what another does."""

from collections.abc import Iterable
from functools import lru_cache

from discourse_tui.engine.language.lexicon import DIGITS, EMPTY_WORDS, NEGATIONS
from discourse_tui.models import wordnet
from discourse_tui.models.syntax import Parse, Token

_CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM"})
NAME_ENTITIES = frozenset({"PERSON", "ORG", "GPE", "LOC", "FAC", "NORP", "EVENT", "PRODUCT", "LAW"})
PLACE_ENTITIES = frozenset({"GPE", "LOC"})
TIME_ENTITIES = frozenset({"DATE", "TIME"})


def is_content(token: Token) -> bool:
    return token.pos in _CONTENT and token.lemma not in EMPTY_WORDS and any(c.isalnum() for c in token.text)


def content(tokens: Iterable[Token]) -> list[Token]:
    return [token for token in tokens if is_content(token)]


def is_name(token: Token) -> bool:
    return token.entity not in TIME_ENTITIES and (token.pos == "PROPN" or token.entity in NAME_ENTITIES)


def is_quantity(token: Token) -> bool:
    return token.pos == "NUM" or token.entity in TIME_ENTITIES or token.entity == "ORDINAL"


def is_negation(token: Token) -> bool:
    return token.dep == "neg" or token.lower in NEGATIONS


def word_key(token: Token) -> str:
    """What two words share when they say the same: the lemma, with numbers in plain digits."""
    return DIGITS.get(token.lemma, token.lemma.replace(",", ""))


@lru_cache(maxsize=100_000)
def _spellings(text: str, lemma: str) -> frozenset[str]:
    text = text.lower()
    return frozenset({text, lemma, DIGITS.get(text) or text.replace(",", "").replace(".", "")})


def spellings(token: Token) -> frozenset[str]:
    """Two tokens are the same word when these meet: "ten" and "10", "U.S." and "US", "ran" and "runs"."""
    return _spellings(token.text, token.lemma)


def expressions(parse: Parse, token: Token) -> list[str]:
    """The entries WordNet may have for a token: its lemma, "pass away", "United States"."""
    found = [token.lemma]
    if token.pos == "VERB":
        found += [f"{token.lemma} {small.lower}" for small in parse.children(token, "prt", "prep")]
    elif token.pos in ("NOUN", "PROPN"):
        for first in range(max(token.i - 2, 0), token.i):
            before = parse.tokens[first : token.i]
            if all(word.dep in ("compound", "amod") for word in before):
                found.append(" ".join([*(word.lower for word in before), token.lemma]))
    return found


def entailed(parse: Parse, token: Token) -> dict[str, str]:
    """The words and phrases that a token entails, each with WordNet's relation."""
    return entailed_by(expressions(parse, token), token.pos)


def entailed_by(entries: Iterable[str], pos: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for entry in entries:
        found |= wordnet.entailed(entry, pos)
    return found


def governor(parse: Parse, token: Token) -> Token | None:
    """The nearest content word above a token, past prepositions and auxiliaries."""
    return next((above for above in parse.ancestors(token) if is_content(above)), None)

"""Modifiers that cannot describe one thing (Mirkin et al. 5.1, with ordinals added)."""

from collections.abc import Sequence
from functools import lru_cache

from discourse_tui.engine.discourse.resolver.markable import Markable
from discourse_tui.engine.language import lexicon, meaning
from discourse_tui.engine.language.words import word_key
from discourse_tui.models import wordnet
from discourse_tui.models.syntax import Token

_PLACES = ("NORP", "GPE")
_MOST_MODIFIERS = 8


def clash(later: Markable, earlier: Markable) -> str | None:
    """The two words that clash, as a reason for the reader."""
    ours, theirs = _unshared(later.modifiers, earlier), _unshared(earlier.modifiers, later)
    pairs = [(a, b) for a in ours for b in theirs if _exclusive(a, b)]
    if later.word == earlier.word:
        ours, theirs = _unshared(_owners(later), earlier), _unshared(_owners(earlier), later)
        pairs += [(a, b) for a in ours for b in theirs if _rival_owners(a, b)]
    return next((f'"{a.text}" against "{b.text}"' for a, b in pairs), None)


def _unshared(tokens: Sequence[Token], other: Markable) -> list[Token]:
    return [token for token in tokens[-_MOST_MODIFIERS:] if word_key(token) not in other.content]


def _owners(mention: Markable) -> list[Token]:
    """The names in "Brenn's goal" and "the mayor of Leeds"."""
    parse = mention.parse
    after = (
        t
        for of in parse.children(mention.head, "prep")
        if of.lower == "of"
        for t in parse.children(of, "pobj")
    )
    return [token for token in (*parse.children(mention.head, "poss"), *after) if token.pos == "PROPN"]


def _rival_owners(a: Token, b: Token) -> bool:
    if meaning.places(a.lower) and meaning.places(b.lower) and a.entity != "PERSON":
        return _rival_places(a.lower, b.lower)
    return (
        a.entity == b.entity and a.entity in ("PERSON", "GPE") and not (a.text.isupper() or b.text.isupper())
    )


def _exclusive(a: Token, b: Token) -> bool:
    if a.lower in lexicon.ORDINALS and b.lower in lexicon.ORDINALS:
        return lexicon.ORDINALS[a.lower] != lexicon.ORDINALS[b.lower]
    if a.entity == b.entity == "ORDINAL":
        return True
    if a.pos == b.pos == "NUM":
        return (a.entity == "DATE") == (b.entity == "DATE")
    if a.entity in _PLACES and b.entity in _PLACES:
        return _rival_places(a.lower, b.lower)
    return _antonyms(a.lemma, b.lemma) or (
        a.head > a.i
        and a.pos != "PROPN" != b.pos
        and _is_adjective(a) == _is_adjective(b)
        and _siblings(a.lower, b.lower)
    )


def _is_adjective(token: Token) -> bool:
    """The tagger calls "running" an adjective as often as a noun."""
    return token.pos == "ADJ" and not token.lower.endswith("ing")


@lru_cache(maxsize=50_000)
def _antonyms(a: str, b: str) -> bool:
    return b in wordnet.antonyms(a) or a in wordnet.antonyms(b)


@lru_cache(maxsize=50_000)
def _siblings(a: str, b: str) -> bool:
    """Co-hyponyms in their commonest senses, and not synonyms or kinds of each other in any."""
    ours, theirs = meaning.senses(a), meaning.senses(b)
    if not meaning.kinds(a).isdisjoint(theirs) or not meaning.kinds(b).isdisjoint(ours):
        return False
    return any(set(wordnet.hypernyms(x)) & set(wordnet.hypernyms(y)) for x in ours[:2] for y in theirs[:2])


@lru_cache(maxsize=50_000)
def _rival_places(a: str, b: str) -> bool:
    """Two countries or two cities, by name or adjective; a city does not clash with a country."""
    ours, theirs = meaning.places_meant(a), meaning.places_meant(b)
    return ours.isdisjoint(theirs) and any(
        meaning.place_words(wordnet.words(x)[0]) & meaning.place_words(wordnet.words(y)[0])
        for x in ours
        for y in theirs
    )

"""What WordNet and the entity tags say a noun is."""

from functools import lru_cache
from typing import cast

from discourse_tui.engine.core.references import Semantics
from discourse_tui.engine.language import news
from discourse_tui.models import wordnet

_OF_ENTITY: dict[str, Semantics] = {
    "PERSON": "person",
    "ORG": "organisation",
    "GPE": "location",
    "LOC": "location",
    "FAC": "location",
    "DATE": "time",
    "TIME": "time",
    "EVENT": "event",
}
_OF_CATEGORY: dict[str, Semantics] = {
    "noun.person": "person",
    "noun.group": "organisation",
    "noun.location": "location",
    "noun.time": "time",
    "noun.act": "event",
    "noun.event": "event",
    "noun.phenomenon": "event",
}
# News uses these in another sense than WordNet's first.
_IN_NEWS: dict[str, Semantics] = {
    **dict.fromkeys(news.EVENTS | news.HAPPENINGS, "event"),
    **dict.fromkeys(news.VEHICLES, "entity"),
    **cast("dict[str, Semantics]", news.CLASSES),
}
_COMMON_SENSES = 2


def of_entity(label: str) -> Semantics:
    return _OF_ENTITY.get(label, "entity")


@lru_cache(maxsize=50_000)
def senses(noun: str) -> tuple[int, ...]:
    """Its common senses as a common noun."""
    return tuple(sense for sense in wordnet.senses(noun) if not wordnet.is_instance(sense))[:_COMMON_SENSES]


@lru_cache(maxsize=50_000)
def category(noun: str) -> str:
    return wordnet.category(senses(noun)[0]) if senses(noun) else ""


def is_common_word(word: str) -> bool:
    forms = (word, word.removesuffix("s"), word.removesuffix("ed"), word.removesuffix("d"))
    return any(senses(form) or wordnet.senses(form, "VERB") or wordnet.senses(form, "ADJ") for form in forms)


def of_noun(noun: str) -> Semantics:
    return _IN_NEWS.get(noun) or _OF_CATEGORY.get(category(noun), "entity")


@lru_cache(maxsize=50_000)
def kinds(noun: str) -> frozenset[int]:
    """Everything that it is a kind of, itself included."""
    return frozenset().union(*map(wordnet.ancestors, senses(noun)))


@lru_cache(maxsize=50_000)
def wholes(noun: str) -> frozenset[int]:
    """What a thing is a part of."""
    concrete = category(noun) in ("noun.artifact", "noun.body")
    return frozenset(wordnet.wholes(senses(noun)[0]) if concrete else ())


@lru_cache(maxsize=50_000)
def places(name: str) -> tuple[int, ...]:
    """The best-known place of that name, if there is one."""
    known = wordnet.senses(name)
    return tuple(s for s in known if wordnet.category(s) in ("noun.location", "noun.object"))[:1]


@lru_cache(maxsize=50_000)
def place_words(name: str) -> frozenset[str]:
    """The nouns that describe a known place: "city" and "capital" for London."""
    above = (sense for place in places(name) for sense in wordnet.ancestors(place))
    found = {word for sense in above for word in wordnet.words(sense)} & news.DESCRIPTIONS["location"]
    # WordNet has every capital as "country" in the sense of an area, and every country as a territory.
    if "city" in found:
        found.discard("country")
    return frozenset(found - {"region"} - ({"state", "territory"} if "country" in found else set()))


def is_country(name: str) -> bool:
    return "country" in place_words(name)


@lru_cache(maxsize=50_000)
def places_meant(word: str) -> frozenset[int]:
    """The places that a name or its adjective stands for."""
    return frozenset(place for name in (word, *wordnet.derivations(word)) for place in places(name))


@lru_cache(maxsize=50_000)
def lies_in(name: str, region: str) -> bool:
    """Whether a place is within another, given by name or adjective."""
    near = [whole for place in places(name) for whole in wordnet.wholes(place)]
    regions = {sense for word in (region, *wordnet.derivations(region)) for sense in wordnet.senses(word)}
    return not regions.isdisjoint(frozenset(near).union(*map(wordnet.wholes, near)))


@lru_cache(maxsize=50_000)
def verbs_of(noun: str) -> frozenset[str]:
    """The verbs whose action it names: "shoot" for "shooting"."""
    if of_noun(noun) in ("person", "organisation", "location", "time"):
        return frozenset()
    acts = {"noun.act", "noun.event", "noun.communication", "noun.process"}
    if noun not in news.EVENTS and not any(wordnet.category(sense) in acts for sense in senses(noun)):
        return frozenset()
    related = (noun, *wordnet.derivations(noun), *news.TOLD_BY.get(noun, ()))
    return frozenset(word for word in related if wordnet.senses(word, "VERB"))

"""The phrases that a description might stand for, though their heads differ: "the company", "both"."""

from collections.abc import Iterator

from discourse_tui.engine.discourse.resolver.memory import NEAR, Memory, Proposals
from discourse_tui.engine.discourse.resolver.phrase import Phrase
from discourse_tui.engine.language import closed_classes as words
from discourse_tui.engine.language import meaning, news

TITLE = "title"
KIND_OF_PLACE = "kind of place"
DESCRIBES_NAME = "description of the name"
KINDRED = "another word for it"
LISTED = "those named together"
_ANY_PAIR = words.listed("both two pair duo couple side rival")
_ABSTRACT = ("noun.act", "noun.event", "noun.state", "noun.time")


def kindred(phrase: Phrase, memory: Memory) -> Proposals:
    """As "the blaze" is to "a fire"."""
    nouns = (("noun", noun) for own in phrase.nouns for noun in news.KINDRED.get(own, ()))
    for other in memory.under(nouns):
        two_names = phrase.name and other.name and not phrase.definite
        if _same_number(phrase, other) and (phrase.name or other.word != phrase.word) and not two_names:
            yield other, KINDRED


def listed(phrase: Phrase, memory: Memory) -> Proposals:
    """As "both", "the pair" and "the two countries" are to "India and Peru"."""
    said = {phrase.word, *(token.lower for token in phrase.parse.children(phrase.top, "det", "nummod"))}
    two = not said.isdisjoint(("both", "two", "pair", "duo", "couple"))
    if phrase.specified or phrase.members or not (two or (phrase.plural and not phrase.modifiers)):
        return
    for other in memory.under(["list"], phrase.line - (NEAR if two else 1)):
        named = all(member.pos == "PROPN" for member in other.members)
        alike = named and other.semantics == phrase.semantics != "entity"
        if two and len(other.members) == 2:
            near = phrase.line - other.line <= 1
            fits = alike or (phrase.word in _ANY_PAIR and other.semantics != "time" and (named or near))
        else:
            fits = not two and alike and phrase.word in meaning.DESCRIPTIONS.get(phrase.semantics, ())
        if fits:
            yield other, LISTED


def described(phrase: Phrase, memory: Memory) -> Proposals:
    """Names and narrower nouns that a definite phrase is true of."""
    for rule, others in _described(phrase, memory):
        yield from ((p, rule) for p in others if _same_number(phrase, p) and p.word != phrase.word)


def _described(phrase: Phrase, memory: Memory) -> Iterator[tuple[str, list[Phrase]]]:
    word, since = phrase.word, phrase.line - NEAR
    yield TITLE, memory.under([("title", word)])
    for semantics, nouns in meaning.DESCRIPTIONS.items():
        if word in nouns or semantics == phrase.semantics == "person":
            named = memory.under([("class", semantics, True)])
            if semantics == "location":
                yield KIND_OF_PLACE, [p for p in named if _is_such_a_place(phrase, " ".join(p.name))]
                named = [p for p in named if not meaning.place_words(" ".join(p.name))]
            if semantics != "person":
                # The tagger misses or mistakes many a name that it has never seen.
                named += memory.under([("class", "entity", True)], phrase.line - 2)
                named = [p for p in named if not _is_something_else(p)]
            if semantics == "organisation":
                named += memory.under(
                    [("noun", noun) for noun in ("maker", "manufacturer", "operator")], since
                )
            near = [p for p in named if p.line >= since or p.line == memory.lead]
            fitting = [p for p in near if len({p.gender, phrase.gender} - {""}) < 2]
            yield DESCRIBES_NAME if word in nouns else "role of the person", fitting
    if word not in news.SHELL_NOUNS and word not in words.EMPTY_NOUNS:
        yield "more general noun", memory.under(meaning.senses(word), since)
    if phrase.semantics == "person":
        yield "another word for the person", memory.under([("class", "person", False)], phrase.line - 2)


def _is_something_else(name: Phrase) -> bool:
    return (
        name.word in news.EVENTS
        or name.word in news.VEHICLES
        or (name.semantics != "organisation" and meaning.category(name.word) in _ABSTRACT)
    )


def _same_number(phrase: Phrase, other: Phrase) -> bool:
    """The number of a name says little: "the Bahamas" is one country."""
    return phrase.plural == other.plural or bool(
        other.name and other.semantics != "person" and not phrase.plural
    )


def _is_such_a_place(description: Phrase, name: str) -> bool:
    """As London is "the British capital"."""
    regions = [token.lower for token in description.modifiers if token.entity in ("NORP", "GPE")]
    return description.word in meaning.place_words(name) and all(meaning.lies_in(name, r) for r in regions)

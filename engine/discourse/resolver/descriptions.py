"""The phrases that a description might stand for, though their heads differ: "the company", "both"."""

from collections.abc import Iterator

from discourse_tui.engine.discourse.resolver.markable import Markable
from discourse_tui.engine.discourse.resolver.memory import NEAR, Memory, Proposals
from discourse_tui.engine.language import lexicon, meaning, news

TITLE = "title"
KIND_OF_PLACE = "kind of place"
DESCRIBES_NAME = "description of the name"
KINDRED = "another word for it"
LISTED = "those named together"
_ANY_PAIR = lexicon.PAIRS | {"side", "rival"}
_ABSTRACT = ("noun.act", "noun.event", "noun.state", "noun.time")


def kindred(mention: Markable, memory: Memory) -> Proposals:
    """As "the blaze" is to "a fire"."""
    nouns = (("noun", noun) for own in mention.nouns for noun in news.KINDRED.get(own, ()))
    for other in memory.under(nouns):
        two_names = mention.name and other.name and not mention.definite
        if _same_number(mention, other) and (mention.name or other.word != mention.word) and not two_names:
            yield other, KINDRED


def listed(mention: Markable, memory: Memory) -> Proposals:
    """As "both", "the pair" and "the two countries" are to "India and Peru"."""
    said = {mention.word, *(token.lower for token in mention.parse.children(mention.top, "det", "nummod"))}
    two = not said.isdisjoint(lexicon.PAIRS)
    if mention.specified or mention.members or not (two or (mention.plural and not mention.modifiers)):
        return
    for other in memory.under(["list"], mention.line - (NEAR if two else 1)):
        named = all(member.pos == "PROPN" for member in other.members)
        alike = named and other.semantics == mention.semantics != "entity"
        if two and len(other.members) == 2:
            near = mention.line - other.line <= 1
            fits = alike or (mention.word in _ANY_PAIR and other.semantics != "time" and (named or near))
        else:
            fits = not two and alike and mention.word in news.DESCRIPTIONS.get(mention.semantics, ())
        if fits:
            yield other, LISTED


def described(mention: Markable, memory: Memory) -> Proposals:
    """Names and narrower nouns that a definite phrase is true of."""
    for rule, others in _described(mention, memory):
        yield from ((p, rule) for p in others if _same_number(mention, p) and p.word != mention.word)


def _described(mention: Markable, memory: Memory) -> Iterator[tuple[str, list[Markable]]]:
    word, since = mention.word, mention.line - NEAR
    yield TITLE, memory.under([("title", word)])
    for semantics, nouns in news.DESCRIPTIONS.items():
        if word in nouns or semantics == mention.semantics == "person":
            named = memory.under([("class", semantics, True)])
            if semantics == "location":
                yield KIND_OF_PLACE, [p for p in named if _is_such_a_place(mention, " ".join(p.name))]
                named = [p for p in named if not meaning.place_words(" ".join(p.name))]
            if semantics != "person":
                # The tagger misses or mistakes many a name that it has never seen.
                named += memory.under([("class", "entity", True)], mention.line - 2)
                named = [p for p in named if not _is_something_else(p)]
            if semantics == "organisation":
                named += memory.under(
                    [("noun", noun) for noun in ("maker", "manufacturer", "operator")], since
                )
            near = [p for p in named if p.line >= since or p.line == memory.lead]
            fitting = [p for p in near if len({p.gender, mention.gender} - {""}) < 2]
            yield DESCRIBES_NAME if word in nouns else "role of the person", fitting
    if word not in news.SHELL_NOUNS and word not in lexicon.EMPTY_NOUNS:
        yield "more general noun", memory.under(meaning.senses(word), since)
    if mention.semantics == "person":
        yield "another word for the person", memory.under([("class", "person", False)], mention.line - 2)


def _is_something_else(name: Markable) -> bool:
    return (
        name.word in news.EVENTS
        or name.word in news.VEHICLES
        or (name.semantics != "organisation" and meaning.category(name.word) in _ABSTRACT)
    )


def _same_number(mention: Markable, other: Markable) -> bool:
    """The number of a name says little: "the Bahamas" is one country."""
    return mention.plural == other.plural or bool(
        other.name and other.semantics != "person" and not mention.plural
    )


def _is_such_a_place(description: Markable, name: str) -> bool:
    """As London is "the British capital"."""
    regions = [token.lower for token in description.modifiers if token.entity in ("NORP", "GPE")]
    return description.word in meaning.place_words(name) and all(meaning.lies_in(name, r) for r in regions)

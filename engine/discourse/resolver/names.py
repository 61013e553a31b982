"""What a name names, and when two names are variants of one."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from discourse_tui.engine.core.references import Semantics
from discourse_tui.engine.discourse.resolver.markable import Markable
from discourse_tui.engine.language import lexicon, meaning, news
from discourse_tui.models.syntax import Parse, Token

SAME = "same name"
_LONGEST = 12


def retagged(parses: Sequence[Parse]) -> list[Parse]:
    """A word that the body uses as a name is one also where the tagger saw a noun or an adjective."""
    tokens = [token for parse in parses for token in parse.tokens]
    used = {token.text for token in tokens}
    capitalised = {t.text for t in tokens if t.pos == "PROPN" and t.i and t.text[0].isupper()}
    known = {word for word in capitalised if word.lower() not in used}
    return [_retagged(parse, known) for parse in parses]


def _retagged(parse: Parse, known: set[str]) -> Parse:
    named = {
        token.i: token._replace(pos="PROPN", tag="NNP", lemma=token.lower)
        for token in parse.tokens
        if token.text in known and token.pos in ("NOUN", "ADJ") and token.entity != "NORP"
    }
    return Parse(parse.text, tuple(named.get(token.i, token) for token in parse.tokens)) if named else parse


def is_title(token: Token) -> bool:
    word = token.lower.rstrip(".")
    return word in lexicon.HONORIFICS or (token.entity != "PERSON" and meaning.of_noun(word) == "person")


def read(mention: Markable, earliest: int) -> None:
    """Fill in the name, titles, class and gender of a phrase whose head is a proper noun."""
    tokens, head = mention.parse.tokens, mention.head
    start = head.i
    while start > max(earliest, head.i - _LONGEST) and _continues(tokens[start - 1], tokens[start], head):
        start -= 1
    name = (
        token.lower.replace(".", "")
        for token in tokens[start : mention.core_last + 1]
        if token.pos != "PUNCT"
    )
    mention.form, mention.word = "name", head.lower.replace(".", "")
    mention.name = tuple(word for word in name if word not in lexicon.NAME_FILLERS)[:_LONGEST] or (
        mention.word,
    )
    before = [*tokens[max(earliest, start - 1) : start], *([mention.top] if mention.top is not head else [])]
    before += [t for t in tokens[earliest:start] if t.head == head.i and is_title(t)]
    titles = [t.lemma.rstrip(".") for t in before if t.pos in ("NOUN", "PROPN")]
    titles += [word for word in mention.name[:-1] if word in ("flight", "boeing", "airbus")]
    mention.titles = tuple(dict.fromkeys(titles))
    given = lexicon.GIVEN_NAMES.get(mention.name[0], "") if len(mention.name) <= 3 else ""
    if (
        len(mention.name) > 1
        and head.entity not in ("GPE", "LOC", "FAC")
        and not meaning.senses(mention.word)
    ):
        given = given or lexicon.GENDERS.get(mention.name[0], "")  # "Countess Adela", but not "King Street".
    mention.semantics = _semantics(mention, given=bool(given))
    if mention.semantics == "person":
        mention.gender = next((lexicon.GENDERS[t] for t in mention.titles if t in lexicon.GENDERS), given)
    elif mention.semantics == "event" or (
        mention.semantics == "location" and meaning.places(canonical(mention))
    ):
        mention.gender = "neuter"


def _continues(before: Token, token: Token, head: Token) -> bool:
    """Whether `before` is a word of the name that `token` is in."""
    if before.lower.rstrip(".") in lexicon.HONORIFICS or _is_storm(before, head):
        return False
    if head.entity == "PERSON" and (token.opens_entity or is_title(before)):
        return False
    return before.pos == "PROPN" or bool(head.entity and before.entity and not token.opens_entity)


def _is_storm(before: Token, head: Token) -> bool:
    return (
        before.i == head.i - 1 and before.lower in news.STORMS and meaning.of_noun(head.lower) != "location"
    )


def _semantics(mention: Markable, *, given: bool) -> Semantics:
    head, titles = mention.head, mention.titles
    if not news.STORMS.isdisjoint(titles) or (
        mention.word in news.EVENTS and head.entity not in ("PERSON", "DATE")
    ):
        return "event"
    if not news.VEHICLES.isdisjoint(titles) or mention.word == "flight":
        return "entity"
    if not lexicon.HONORIFICS.isdisjoint(titles) or (
        given and mention.determiner == "bare" and len(mention.name) == 2
    ):
        return "person"
    if head.entity != "PERSON" and meaning.is_country(canonical(mention)):
        return "location"  # Also inside a longer name, which the tagger classes as a whole.
    return meaning.of_entity(head.entity) if head.entity else meaning.of_noun(mention.word)


def agree(mentions: Sequence[Markable]) -> None:
    """The tagger often mistakes a bare surname for a firm or a place; its fuller uses outvote it."""
    votes: defaultdict[str, Counter[Semantics]] = defaultdict(Counter)
    genders: dict[tuple[str, Semantics], str] = {}
    for mention in mentions:
        if mention.name and mention.semantics != "entity":
            votes[mention.word][mention.semantics] += 4 if len(mention.name) > 1 or mention.titles else 1
            if mention.gender:
                genders.setdefault((mention.word, mention.semantics), mention.gender)
    for mention in mentions:
        if len(mention.name) == 1 and votes[mention.word] and not (mention.titles and mention.gender):
            semantics = votes[mention.word].most_common(1)[0][0]
            if semantics == "person" or not meaning.is_country(canonical(mention)):
                mention.semantics, mention.gender = semantics, genders.get((mention.word, semantics), "")


def initials(mention: Markable) -> set[str]:
    """The acronyms that could be made of it, with and without its small words."""
    tokens = [
        t
        for t in mention.parse.tokens[
            max(mention.first, mention.core_last - _LONGEST) : mention.core_last + 1
        ]
        if t.text[0].isalnum() and t.lower != "the"
    ]
    spellings = (
        mention.name,
        [t.lower for t in tokens],
        [t.lower for t in tokens if not t.text[0].islower()],
    )
    return {"".join(word[:1] for word in spelling) for spelling in spellings if len(spelling) > 1}


def is_office(mention: Markable) -> bool:
    """Such as "the Prime Minister"."""
    return meaning.of_noun(mention.word) == "person" and mention.head.entity != "PERSON"


def canonical(mention: Markable) -> str:
    name = " ".join(mention.name)
    return lexicon.COUNTRY_ALIASES.get(name, name)


def keys(mention: Markable) -> list[str]:
    """Strings of which any two variants share one."""
    return list(dict.fromkeys([canonical(mention), *mention.name, *sorted(initials(mention))]))


def variant(later: Markable, earlier: Markable) -> str | None:
    """The way in which they are variants, if they are."""
    if canonical(later) == canonical(earlier):
        return SAME
    short, long = sorted((later, earlier), key=lambda mention: len(mention.name))
    if len(short.name) == 1 and short.head.text.isupper() and short.name[0] in initials(long):
        return None if canonical(short) in lexicon.COUNTRY_ALIASES.values() else "acronym"
    extra = set(long.name) - set(short.name)
    if not set(short.name) <= set(long.name) or (
        long.semantics == "location" and extra & lexicon.NAME_QUALIFIERS
    ):
        return None
    if extra & {"vice", "deputy"} and is_office(long):
        return None
    if long.name[-1].isdigit() and not short.name[-1].isdigit() and not short.definite:
        return None  # "Apollo" is not "Apollo 11".
    if meaning.is_country(canonical(short)) and long.semantics != "person" and short.word != long.word:
        return None  # Nor is the United States its navy.
    if long.semantics == "person" and short.gender != "neuter":
        return "surname" if short.name[-1] == long.name[-1] else "given name"
    is_place = short.semantics == "location" != long.semantics
    if short.word == long.word and not (is_place and meaning.places(canonical(short))):
        return "shortened name"
    if is_place:
        return None  # "France" is not "Air France".
    first = long.semantics == "organisation" and short.name[0] == long.name[0]
    if first and long.word in lexicon.INSTITUTIONS:
        return None
    brand = first and not meaning.senses(short.word)
    return "first word of the name" if brand else "part of the name"

"""What a name names, and when two names are variants of one."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from discourse_tui.engine.core.references import Semantics
from discourse_tui.engine.discourse.resolver.phrase import Phrase
from discourse_tui.engine.language import closed_classes as words
from discourse_tui.engine.language import meaning, news
from discourse_tui.models.syntax import Parse, Token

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
    return word in words.HONORIFICS or (token.entity != "PERSON" and meaning.of_noun(word) == "person")


def read(phrase: Phrase, earliest: int) -> None:
    """Fill in the name, titles, class and gender of a phrase whose head is a proper noun."""
    tokens, head = phrase.parse.tokens, phrase.head
    start = head.i
    while start > max(earliest, head.i - _LONGEST) and _continues(tokens[start - 1], tokens[start], head):
        start -= 1
    name = (
        token.lower.replace(".", "") for token in tokens[start : phrase.core_last + 1] if token.pos != "PUNCT"
    )
    phrase.form, phrase.word = "name", head.lower.replace(".", "")
    phrase.name = tuple(word for word in name if word not in words.NAME_FILLERS)[:_LONGEST] or (phrase.word,)
    before = [*tokens[max(earliest, start - 1) : start], *([phrase.top] if phrase.top is not head else [])]
    before += [t for t in tokens[earliest:start] if t.head == head.i and is_title(t)]
    titles = [t.lemma.rstrip(".") for t in before if t.pos in ("NOUN", "PROPN")]
    titles += [word for word in phrase.name[:-1] if word in ("flight", "boeing", "airbus")]
    phrase.titles = tuple(dict.fromkeys(titles))
    given = words.GIVEN_NAMES.get(phrase.name[0], "") if len(phrase.name) <= 3 else ""
    phrase.semantics = _semantics(phrase, given=bool(given))
    if phrase.semantics == "person":
        phrase.gender = next((words.GENDERS[t] for t in phrase.titles if t in words.GENDERS), given)
    elif phrase.semantics == "event" or (
        phrase.semantics == "location" and meaning.places(canonical(phrase))
    ):
        phrase.gender = "neuter"


def _continues(before: Token, token: Token, head: Token) -> bool:
    """Whether `before` is a word of the name that `token` is in."""
    if before.lower.rstrip(".") in words.HONORIFICS or _is_storm(before, head):
        return False
    if head.entity == "PERSON" and (token.opens_entity or is_title(before)):
        return False
    return before.pos == "PROPN" or bool(head.entity and before.entity and not token.opens_entity)


def _is_storm(before: Token, head: Token) -> bool:
    return (
        before.i == head.i - 1 and before.lower in news.STORMS and meaning.of_noun(head.lower) != "location"
    )


def _semantics(phrase: Phrase, *, given: bool) -> Semantics:
    head, titles = phrase.head, phrase.titles
    if not news.STORMS.isdisjoint(titles) or (
        phrase.word in news.EVENTS and head.entity not in ("PERSON", "DATE")
    ):
        return "event"
    if not news.VEHICLES.isdisjoint(titles) or phrase.word == "flight":
        return "entity"
    if not words.HONORIFICS.isdisjoint(titles) or (
        given and phrase.determiner == "bare" and len(phrase.name) == 2
    ):
        return "person"
    if head.entity != "PERSON" and meaning.is_country(canonical(phrase)):
        return "location"  # Also inside a longer name, which the tagger classes as a whole.
    return meaning.of_entity(head.entity) if head.entity else meaning.of_noun(phrase.word)


def agree(phrases: Sequence[Phrase]) -> None:
    """The tagger often mistakes a bare surname for a firm or a place; its fuller uses outvote it."""
    votes: defaultdict[str, Counter[Semantics]] = defaultdict(Counter)
    genders: dict[tuple[str, Semantics], str] = {}
    for phrase in phrases:
        if phrase.name and phrase.semantics != "entity":
            votes[phrase.word][phrase.semantics] += 4 if len(phrase.name) > 1 or phrase.titles else 1
            if phrase.gender:
                genders.setdefault((phrase.word, phrase.semantics), phrase.gender)
    for phrase in phrases:
        if len(phrase.name) == 1 and votes[phrase.word] and not (phrase.titles and phrase.gender):
            semantics = votes[phrase.word].most_common(1)[0][0]
            if semantics == "person" or not meaning.is_country(canonical(phrase)):
                phrase.semantics, phrase.gender = semantics, genders.get((phrase.word, semantics), "")


def initials(phrase: Phrase) -> set[str]:
    """The acronyms that could be made of it, with and without its small words."""
    tokens = [
        t
        for t in phrase.parse.tokens[max(phrase.first, phrase.core_last - _LONGEST) : phrase.core_last + 1]
        if t.text[0].isalnum() and t.lower != "the"
    ]
    spellings = (phrase.name, [t.lower for t in tokens], [t.lower for t in tokens if not t.text[0].islower()])
    return {"".join(word[:1] for word in spelling) for spelling in spellings if len(spelling) > 1}


def is_office(phrase: Phrase) -> bool:
    """Such as "the Prime Minister"."""
    return meaning.of_noun(phrase.word) == "person" and phrase.head.entity != "PERSON"


def canonical(phrase: Phrase) -> str:
    name = " ".join(phrase.name)
    return words.COUNTRY_ALIASES.get(name, name)


def keys(phrase: Phrase) -> list[str]:
    """Strings of which any two variants share one."""
    return list(dict.fromkeys([canonical(phrase), *phrase.name, *sorted(initials(phrase))]))


def variant(later: Phrase, earlier: Phrase) -> str | None:
    """The way in which they are variants, if they are."""
    if canonical(later) == canonical(earlier):
        return "same name"
    short, long = sorted((later, earlier), key=lambda phrase: len(phrase.name))
    if len(short.name) == 1 and short.head.text.isupper() and short.name[0] in initials(long):
        return None if canonical(short) in words.COUNTRY_ALIASES.values() else "acronym"
    extra = set(long.name) - set(short.name)
    if not set(short.name) <= set(long.name) or (
        long.semantics == "location" and extra & words.NAME_QUALIFIERS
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
    if first and long.word in words.INSTITUTIONS:
        return None
    brand = first and not meaning.senses(short.word)
    return "first word of the name" if brand else "part of the name"

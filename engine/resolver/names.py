"""When two names are variants of one."""

from discourse_tui.engine.resolver import meaning, words
from discourse_tui.engine.resolver.phrase import Phrase


def initials(phrase: Phrase) -> set[str]:
    """The acronyms that could be made of it, with and without its small words."""
    tokens = [
        t
        for t in phrase.parse.tokens[phrase.first : phrase.core_last + 1]
        if t.text[0].isalpha() and t.lower != "the"
    ]
    spellings = (phrase.name, [t.lower for t in tokens], [t.lower for t in tokens if t.text[0].isupper()])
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
        return "acronym"
    extra = set(long.name) - set(short.name)
    if not set(short.name) <= set(long.name) or (
        long.semantics == "location" and extra & words.NAME_QUALIFIERS
    ):
        return None
    if long.semantics == "person":
        return "surname" if short.name[-1] == long.name[-1] else "given name"
    return "shortened name" if short.word == long.word else "part of the name"

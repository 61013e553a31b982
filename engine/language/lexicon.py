"""The grammatical words and the parts of names, which WordNet lacks. `data/` says what each list is for."""

from typing import NamedTuple

from discourse_tui.engine.language.word_lists import WordLists

_GRAMMAR, _NAMES = WordLists("grammar"), WordLists("names")


class Pronoun(NamedTuple):
    group: str
    """Its subject form; "this" for demonstratives."""
    gender: str = ""
    plural: bool = False


_PRONOUNS = {
    "he": Pronoun("he", "male"),
    "she": Pronoun("she", "female"),
    "it": Pronoun("it", "neuter"),
    "this": Pronoun("this", "neuter"),
    "these": Pronoun("this", plural=True),
    **{group: Pronoun(group, plural=True) for group in ("they", "we", "both")},
}
PRONOUNS = {word: _PRONOUNS.get(group, Pronoun(group)) for word, group in _GRAMMAR.keys("pronouns").items()}
PARTICIPANTS = frozenset(word for word, pronoun in PRONOUNS.items() if pronoun.group in ("i", "we", "you"))
DETERMINERS = _GRAMMAR.keys("determiners")
ORDINALS = _GRAMMAR.keys("ordinals")
DIGITS = {word: str(number) for number, word in enumerate(_GRAMMAR.ordered("units"))} | {
    word: str(10 * number) for number, word in enumerate(_GRAMMAR.ordered("tens"), 2)
}
MONTHS = _GRAMMAR.words("months")
WEEKDAYS = _GRAMMAR.words("weekdays")
NEGATIONS = _GRAMMAR.words("negations")
EMPTY_WORDS = _GRAMMAR.words("empty_words")
EMPTY_NOUNS = _GRAMMAR.words("empty_nouns")
CONTRASTING = _GRAMMAR.words("contrasting")
DESCRIBING_ADJECTIVES = _GRAMMAR.words("describing_adjectives")
IDENTIFYING_PREPOSITIONS = _GRAMMAR.words("identifying_prepositions")
POSSESSED = _GRAMMAR.words("possessed")
PAIRS = _GRAMMAR.words("pairs")
GREETINGS = _GRAMMAR.ordered("greetings")
CLOSINGS = _GRAMMAR.ordered("closings")
NOBODY = _GRAMMAR.words("nobody")

REPORTING = _GRAMMAR.words("reporting_verbs")
LIGHT_VERBS = _GRAMMAR.words("light_verbs")
STATES = _GRAMMAR.words("stative_verbs")
ANTICIPATING = _GRAMMAR.words("anticipating_verbs")
CERTAINTY = _GRAMMAR.words("certainty")
WEATHER = _GRAMMAR.words("weather")
SINGULAR_VERBS = _GRAMMAR.keys("singular_verbs")
PLURAL_VERBS = _GRAMMAR.keys("plural_verbs")

GENDERS = _NAMES.keys("genders")
GIVEN_NAMES = _NAMES.keys("given")
HONORIFICS = _NAMES.words("honorifics")
NAME_FILLERS = _NAMES.words("fillers")
NAME_QUALIFIERS = _NAMES.words("qualifiers")
INSTITUTIONS = _NAMES.words("institutions")
ARTICLED = _NAMES.words("articled")
COUNTRY_ALIASES = _NAMES.keys("countries")

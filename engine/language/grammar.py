"""The English that an edit must get right: agreement, articles, possessives and the order of modifiers."""

from discourse_tui.engine.language import lexicon
from discourse_tui.engine.language.words import is_name
from discourse_tui.models.syntax import Token

_CLASSIFYING = ("al", "ar", "ic", "ary")


def takes_article(head: Token) -> bool:
    if not ((is_name(head) or head.pos == "PROPN") and head.text[0].isupper()):
        return True
    return head.entity != "PERSON" and head.lower.replace(".", "") in lexicon.ARTICLED


def indefinite(word: str) -> str:
    """The article that goes before it."""
    if word.replace(".", "").isupper():
        return "an" if word[0] in "AEFHILMNORSX" else "a"
    lower = word.lower()
    consonant = lower.startswith(("eu", "uni", "ukr", "us", "ura", "one"))
    return "an" if lower.startswith((*"aeiou8", "hour", "honest")) and not consonant else "a"


def possessive(phrase: str) -> str:
    return f"{phrase}'" if phrase.endswith("s") and not phrase.endswith("ss") else f"{phrase}'s"


def closeness(modifier: Token) -> int:
    """How near its noun a modifier stands: "two small Danish naval patrol boats"."""
    if modifier.pos == "NUM" and modifier.entity != "DATE":
        return 0
    if is_name(modifier) or modifier.pos == "NUM":
        return 2
    if modifier.pos == "NOUN":
        return 4
    classifying = modifier.lower.endswith(_CLASSIFYING)
    return 3 if classifying and modifier.lower not in lexicon.DESCRIBING_ADJECTIVES else 1


def agreeing(verb: Token, *, plural: bool) -> str:
    """The form that a tensed verb takes after a noun."""
    word = verb.lower
    if word == "'s":
        word = "has" if verb.dep == "aux" and verb.lemma == "have" else "is"
    if plural:
        return lexicon.PLURAL_VERBS.get(word, verb.lemma if verb.tag == "VBZ" else word)
    return lexicon.SINGULAR_VERBS.get(word, third_person(word) if verb.tag == "VBP" else word)


def third_person(lemma: str) -> str:
    if lemma.endswith(("s", "sh", "ch", "x", "o")):
        return f"{lemma}es"
    if lemma.endswith("y") and lemma[-2:-1] not in "aeiou":
        return f"{lemma[:-1]}ies"
    return {"be": "is", "have": "has"}.get(lemma, f"{lemma}s")

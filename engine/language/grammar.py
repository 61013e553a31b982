"""The English that an edit must get right: agreement, articles, possessives and the order of modifiers."""

from discourse_tui.engine.language.words import is_name
from discourse_tui.models.syntax import Token

_SINGULAR = {"am": "is", "'m": "is", "are": "is", "'re": "is", "have": "has", "'ve": "has", "do": "does",
             "were": "was", "'ll": "will", "'d": "would"}  # fmt: skip
_PLURAL = {"'m": "are", "'re": "are", "'ve": "have", "'ll": "will", "'d": "would"}
_ARTICLED = frozenset(
    "states kingdom emirates republic netherlands philippines bahamas us usa uk un eu nations union league "
    "house senate council committee commission party court agency department ministry center centre "
    "strip sea ocean islands".split()
)
"""Names that end so take "the", which a headline or a compound leaves out."""
_CLASSIFYING = ("al", "ar", "ic", "ary")
_DESCRIBING = frozenset("several official final initial original total similar additional formal".split())


def takes_article(head: Token) -> bool:
    if not ((is_name(head) or head.pos == "PROPN") and head.text[0].isupper()):
        return True
    return head.entity != "PERSON" and head.lower.replace(".", "") in _ARTICLED


def indefinite(word: str) -> str:
    """The article that goes before it."""
    if word.replace(".", "").isupper():
        return "an" if word[0] in "AEFHILMNORSX" else "a"
    lower = word.lower()
    consonant = lower.startswith(("eu", "uni", "ukr", "us", "ura", "one"))
    return "an" if lower.startswith((*"aeiou8", "hour", "honest")) and not consonant else "a"


def possessive(phrase: str) -> str:
    return f"{phrase}'" if phrase.endswith("s") else f"{phrase}'s"


def closeness(modifier: Token) -> int:
    """How near its noun a modifier stands: "two small Danish naval patrol boats"."""
    if modifier.pos == "NUM" and modifier.entity != "DATE":
        return 0
    if is_name(modifier) or modifier.pos == "NUM":
        return 2
    if modifier.pos == "NOUN":
        return 4
    return 3 if modifier.lower.endswith(_CLASSIFYING) and modifier.lower not in _DESCRIBING else 1


def agreeing(verb: Token, *, plural: bool) -> str:
    if verb.lower == "'s":
        return "has" if verb.dep == "aux" and verb.lemma == "have" else "is"
    if plural:
        return _PLURAL.get(verb.lower, verb.lower)
    return _SINGULAR.get(verb.lower, third_person(verb.lower) if verb.tag == "VBP" else verb.lower)


def third_person(lemma: str) -> str:
    if lemma.endswith(("s", "sh", "ch", "x", "o")):
        return f"{lemma}es"
    if lemma.endswith("y") and lemma[-2:-1] not in "aeiou":
        return f"{lemma[:-1]}ies"
    return {"be": "is", "have": "has"}.get(lemma, f"{lemma}s")

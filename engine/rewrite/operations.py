"""Abad et al.'s substitution, merge and insertion, as changes to a sentence that leave it grammatical."""

from collections.abc import Sequence
from typing import NamedTuple

from discourse_tui.engine.resolver.links import Relation
from discourse_tui.engine.rewrite.phrases import Phrase
from discourse_tui.engine.rewrite.reading import Operation
from discourse_tui.engine.words import PLACE_ENTITIES, is_name
from discourse_tui.models import wordnet
from discourse_tui.models.syntax import Token

_SINGULAR = {"am": "is", "'m": "is", "are": "is", "'re": "is", "have": "has", "'ve": "has", "do": "does",
             "were": "was", "'ll": "will", "'d": "would"}  # fmt: skip
_PLURAL = {"'m": "are", "'re": "are", "'ve": "have", "'ll": "will", "'d": "would"}
_GENERIC = ("a", "an", "this", "that", "these", "those")


class Change(NamedTuple):
    operation: Operation
    start: int
    end: int
    text: str


def noun_phrase(source: Phrase, modifiers: Sequence[Phrase], complements: Sequence[Phrase]) -> str:
    """A mention with the chosen modifiers, definite since it is now known."""
    nucleus = source.nucleus
    owners = [one for one in modifiers if one.head.dep == "poss"][:1]
    others = [one for one in modifiers if one.head.dep != "poss" and one.head not in nucleus]
    bare = source.head.text[0].isupper() and is_name(source.head) and source.determiner is None
    opening = [owner.text() for owner in owners] or ([] if bare else ["the"])
    words = [
        *opening,
        *(one.text() for one in others),
        source.text(nucleus),
        *(c.text() for c in complements),
    ]
    return " ".join(words)


def clause(verb: Phrase) -> str | None:
    verb = verb.finite()
    subject = verb.subject
    tensed = any(token.tag in ("VBD", "VBZ", "VBP", "MD") for token in verb.predicate() if token <= verb.head)
    return f"{subject.text()} {verb.text(verb.predicate())}" if subject and tensed else None


def substitute(target: Phrase, text: str, *, plural: bool = False) -> Change:
    """Put another mention in the place of this one."""
    head, base = target.head, target.base
    start, end = base[0].start, base[-1].end
    if head.tag == "PRP$":
        text += "'" if plural and text.endswith("s") else "'s"
    elif head.pos == "PRON" and head.dep.startswith("nsubj") and head.i + 1 < len(target.parse.tokens):
        verb = target.parse.tokens[head.i + 1]
        if (form := _agreeing(verb, plural=plural)) != verb.lower:
            text, end = f"{text} {form}", verb.end
    return Change("substitution", start, end, _fitted(target, start, text))


def complete_name(target: Phrase, source: Phrase) -> Change:
    """Spell a name out, and keep the title before it: "President Ada Quill" for "President Quill"."""
    full = {token.lower for token in source.nucleus}
    start = next(token.start for token in target.nucleus if token.lower in full)
    return Change("substitution", start, target.nucleus[-1].end, source.text(source.nucleus))


def merge(target: Phrase, modifiers: Sequence[Phrase], complements: Sequence[Phrase]) -> list[Change]:
    """Give a phrase the modifiers that another mention of the same thing has."""
    changes = []
    owners = [one for one in modifiers if one.head.dep == "poss"]
    words = [one.text() for one in modifiers if one.head.dep != "poss"]
    base = target.base
    opener = next((one.tokens[-1] for one in target.children("det", "poss")), None)
    rest = next((token for token in base if opener is None or token.i > opener.i), target.head)
    if owners and (opener is None or opener.tag == "PRP$" or opener.lower in ("the", *_GENERIC)):
        opening = [owners[0].text(), *words]
    elif opener and opener.lower in ("a", "an") and words:
        opening = ["an" if words[0][0].lower() in "aeio" else "a", *words]
    elif words:
        opening = [*([target.text([t for t in base if t.i <= opener.i])] if opener else []), *words]
    else:
        opening = []
    if opening:
        text = " ".join([*opening, target.text([rest])])
        changes.append(Change("merge", base[0].start, rest.end, _fitted(target, base[0].start, text)))
    if complements and target.head.dep not in ("poss", "compound") and not target.children("poss"):
        changes.append(append(target, " ".join(one.text() for one in complements), "merge"))
    return changes


def merge_arguments(target: Phrase, verb: Phrase) -> Change | None:
    """Give an event's noun the participants of its verb: "the shooting of a protester by police"."""
    subject = verb.subject
    passive = subject is not None and (subject.head.dep == "nsubjpass" or not verb.children("dobj"))
    patients = [subject] if subject and passive else verb.children("dobj")
    words = [f"of {patient.text()}" for patient in patients[:1] if not target.complements]
    words += (
        [f"by {subject.text()}"] if subject and not passive else [a.text() for a in verb.children("agent")]
    )
    words += [place.text() for place in verb.complements[:2]]
    return append(target, " ".join(words), "merge") if words else None


def insert(target: Phrase, relation: Relation, source: Phrase, text: str) -> Change:
    """Say how a phrase stands to what it is bridged to."""
    base = target.base
    if (
        relation in ("part", "event")
        and is_name(source.head)
        and base[0].lower == "the"
        and " of " not in text
    ):
        return Change("insertion", base[0].start, base[0].end, _fitted(target, base[0].start, f"{text}'s"))
    day = source.head.lower.endswith("day") or (any(map(str.isdigit, text[-2:])) and not text.isdigit())
    preposition = {"place": "in", "time": "on" if day else "in"}.get(relation, "of")
    if preposition == "of" and (
        target.head.pos in ("VERB", "AUX", "ADJ") or source.head.entity in PLACE_ENTITIES
    ):
        preposition = "in"
    return append(target, f"{preposition} {text}", "insertion")


def insert_event(target: Phrase, verb: Phrase) -> Change | None:
    """Spell out the event that a phrase such as "the move", "this" or "such laws" stands for."""
    if target.is_such:
        form = verb.head.lemma if target.head.tag == "NNS" else _third_person(verb.head.lemma)
        rest = verb.text(token for token in verb.predicate() if token > verb.head)
        return append(target, f"which {form} {rest}".strip(), "insertion")
    if target.head.lemma == f"{verb.head.lemma}ing" or target.head.lemma in wordnet.derivations(
        verb.head.lemma
    ):
        return merge_arguments(target, verb)
    if (words := clause(verb)) is None:
        return None
    if target.head.pos in ("PRON", "DET"):
        return None if target.head.tag == "PRP$" else substitute(target, f"the fact that {words}")
    return append(target, f"in which {words}", "insertion")


def insert_occasion(target: Phrase, verb: Phrase) -> Change | None:
    """Say in which event a phrase has its part."""
    words = clause(verb)
    return append(target, f"when {words}", "insertion") if words else None


def append(target: Phrase, text: str, operation: Operation) -> Change:
    """Add words after a noun and its "of", or after a verb and its object."""
    kept = target.children("dobj", "prt", "acomp") + [c for c in target.complements if c.head.lower == "of"]
    end = max([target.nucleus[-1], *(token for one in kept for token in one.tokens)]).end
    return Change(operation, end, end, f" {text}")


def _fitted(target: Phrase, start: int, text: str) -> str:
    opens = not any(map(str.isalnum, target.parse.text[:start]))
    return text[:1].upper() + text[1:] if opens else text


def _agreeing(verb: Token, *, plural: bool) -> str:
    if verb.lower == "'s":
        return "has" if verb.dep == "aux" and verb.lemma == "have" else "is"
    if plural:
        return _PLURAL.get(verb.lower, verb.lower)
    return _SINGULAR.get(verb.lower, _third_person(verb.lower) if verb.tag == "VBP" else verb.lower)


def _third_person(lemma: str) -> str:
    if lemma.endswith(("s", "sh", "ch", "x", "o")):
        return f"{lemma}es"
    if lemma.endswith("y") and lemma[-2:-1] not in "aeiou":
        return f"{lemma[:-1]}ies"
    return {"be": "is", "have": "has"}.get(lemma, f"{lemma}s")

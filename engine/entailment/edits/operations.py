"""Abad et al.'s substitution, merge and insertion, as changes to a sentence that leave it grammatical."""

from collections.abc import Sequence
from typing import NamedTuple

from discourse_tui.engine.core.reading import Operation
from discourse_tui.engine.core.references import Relation
from discourse_tui.engine.language import grammar
from discourse_tui.engine.language.news import PREPOSITIONS, STORMS
from discourse_tui.engine.language.phrase import Phrase
from discourse_tui.engine.language.words import is_name
from discourse_tui.models import wordnet
from discourse_tui.models.syntax import Token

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
    if not is_name(source.head):
        others.sort(key=lambda one: grammar.closeness(one.head))
    # In "the Ada Quill trial" the parser may give the article to the name.
    determined = source.determiner is not None and (
        source.head.entity != "PERSON" or source.is_plural or bool(others)
    )
    rest = [one for one in source.rest_of_name if one not in complements]
    words = [
        *(one.text() for one in others),
        source.text(nucleus),
        *(c.text() for c in (*rest, *complements)),
    ]
    if owners:
        return " ".join([owners[0].text(), *words])
    text = " ".join(words).removeprefix("the ")
    return f"the {text}" if determined or grammar.takes_article(source.head) else text


def clause(verb: Phrase) -> str | None:
    verb = verb.finite()
    subject = verb.subject
    tensed = any(token.tag in ("VBD", "VBZ", "VBP", "MD") for token in verb.predicate() if token <= verb.head)
    return f"{subject.text()} {verb.worded(verb.predicate())}" if subject and tensed else None


def substitute(target: Phrase, text: str, *, plural: bool | None = None) -> list[Change]:
    """Put another mention in the place of this one. Given its number, the verbs are made to agree."""
    head, base, parse = target.head, target.base, target.parse
    start, end = base[0].start, base[-1].end
    if head.tag == "PRP$":
        text = grammar.possessive(text)
    elif marks := parse.children(head, "case"):
        text, end = grammar.possessive(text), max(end, marks[0].end)
    changes = []
    # "The team have" stays as its author wrote it.
    recounted = plural is not None and (head.pos == "PRON" or plural != target.counts_as_plural)
    for verb in target.agreeing_verbs if recounted and not target.children("conj") else ():
        if (form := grammar.agreeing(verb, plural=bool(plural))) == verb.lower:
            continue
        if verb.i == base[-1].i + 1:
            text, end = f"{text} {form}", verb.end
        else:
            changes.append(Change("substitution", verb.start, verb.end, _fitted(target, verb.start, form)))
    return [Change("substitution", start, end, _fitted(target, start, text)), *changes]


def substitute_list(target: Phrase, text: str) -> list[Change]:
    """Name those whom "they", "both" or "the two countries" stands for."""
    both = target.base[0].lower == "both" and target.head.dep != "poss" and not text.startswith("both ")
    return substitute(target, f"both {text}" if both else text, plural=True)


def complete_name(target: Phrase, source: Phrase) -> Change:
    """Spell a name out, and keep a person's title: "President Ada Quill" for "President Quill"."""
    full = source.text(source.nucleus)
    if source.nucleus[0].lower in STORMS and target.modifiers:
        return substitute(target, full)[0]  # A storm has one rank at a time.
    shared = {token.lower for token in source.nucleus}
    start = next(token.start for token in target.nucleus if token.lower in shared)
    return Change("substitution", start, target.nucleus[-1].end, full)


def merge(target: Phrase, modifiers: Sequence[Phrase], complements: Sequence[Phrase]) -> list[Change]:
    """Give a phrase the modifiers that another mention of the same thing has."""
    base = target.base
    opener = next((one.tokens[-1] for one in target.children("det", "poss")), None)
    own = [token for token in base if opener is None or token.i > opener.i] or [target.head]
    said = {"a", "an", "the", *(token.lower for token in own)}
    before: dict[Token, list[str]] = {}
    for one in sorted(modifiers, key=lambda one: grammar.closeness(one.head)):
        if one.head.dep != "poss" and said.isdisjoint(token.lower for token in one.tokens):
            before.setdefault(_slot(target, one.head, own), []).append(one.text())
    opening = [one.text() for one in modifiers if one.head.dep == "poss"][:1]
    if opener and not (opener.tag == "PRP$" or opener.lower in ("the", *_GENERIC)):
        opening = []
    if not opening and opener and opener.lower in ("a", "an") and own[0] in before:
        article = grammar.indefinite(before[own[0]][0].split()[0])
        opening = [article] if article != opener.lower else []

    changes = []
    if opening or (own[0] in before and not target.parse.text[: own[0].start].endswith(" ")):
        start = base[0].start if opening else own[0].start
        text = " ".join([*opening, *before.pop(own[0], []), target.text(own[:1])])
        changes.append(Change("merge", start, own[0].end, _fitted(target, start, text)))
    for token, words in before.items():
        at = len(target.parse.text[: token.start].rstrip())
        changes.append(Change("merge", at, at, f" {' '.join(words)}"))
    new = [one.text() for one in complements if not target.has_preposition(one.head.lower)]
    if new and target.head.dep not in ("poss", "compound") and not target.children("poss"):
        changes.append(append(target, " ".join(new), "merge"))
    return changes


def _slot(target: Phrase, modifier: Token, own: Sequence[Token]) -> Token:
    """The word of the target that a new modifier goes before: never the middle of a name or "a-b"."""
    rank = grammar.closeness(modifier)
    last = own[0].i - 1
    for one in target.modifiers:
        if one.head in own:
            # Of two adjectives the new one goes second, and of two nouns first.
            if grammar.closeness(one.head) >= rank + (rank < 2):
                break
            last = one.tokens[-1].i
    text = target.parse.text
    free = (t for t in own if t.i > last and (t == own[0] or text[t.start - 1] == " "))
    return next(
        (token for token in free if token.opens_entity or not token.entity or token == own[0]), own[0]
    )


def merge_arguments(target: Phrase, verb: Phrase) -> Change | None:
    """Give an event's noun the participants of its verb: "the shooting of a protester by police"."""
    subject = verb.subject
    passive = subject is not None and (subject.head.dep == "nsubjpass" or not verb.children("dobj"))
    patients = [subject] if subject and passive else verb.children("dobj")
    # "His death" and "the ferry crash" have their patients.
    said = {token.lower for token in target.base}
    owned = bool(target.children("poss"))
    patients = [one for one in patients[:1] if one.head.lower not in said and not (owned and passive)]
    words = [f"of {patient.text()}" for patient in patients if not target.complements]
    if subject and not (passive or owned or target.has_preposition("by")):
        words.append(f"by {subject.text()}")
    words += [agent.text() for agent in verb.children("agent")]
    words += [place.text() for place in verb.complements[:2] if place.is_movable]
    return append(target, " ".join(words), "merge") if words else None


def insert(target: Phrase, relation: Relation, source: Phrase, text: str, preposition: str = "") -> Change:
    """Say how a phrase stands to what it is bridged to."""
    if not preposition or (target.head.lemma in PREPOSITIONS and relation in ("participant", "event")):
        preposition = _preposition(target, relation, source, text)
    first = target.base[0]
    if preposition == "of" and is_name(source.head) and first.lower == "the" and " of " not in text:
        return Change(
            "insertion", first.start, first.end, _fitted(target, first.start, grammar.possessive(text))
        )
    return append(target, f"{preposition} {text}", "insertion")


def _preposition(target: Phrase, relation: Relation, source: Phrase, text: str) -> str:
    if relation == "time":
        day = source.head.lower.endswith("day") or (any(map(str.isdigit, text[-2:])) and not text.isdigit())
        return "on" if day else "in"
    if relation == "place" or target.head.pos in ("VERB", "AUX", "ADJ"):
        return "in"
    return PREPOSITIONS.get(target.head.lemma, "of")


def insert_event(target: Phrase, verb: Phrase) -> Change | None:
    """Spell out the event that a phrase such as "the move", "this" or "such laws" stands for."""
    if target.is_such:
        form = verb.head.lemma if target.head.tag == "NNS" else grammar.third_person(verb.head.lemma)
        rest = verb.worded([token for token in verb.predicate() if token > verb.head])
        return append(target, f"which {form} {rest}".strip(), "insertion")
    if target.head.lemma == f"{verb.head.lemma}ing" or target.head.lemma in wordnet.derivations(
        verb.head.lemma
    ):
        return merge_arguments(target, verb)
    if (words := clause(verb)) is None:
        return None
    if target.head.pos in ("PRON", "DET"):
        return None if target.head.tag == "PRP$" else substitute(target, f"the fact that {words}")[0]
    return append(target, f"in which {words}", "insertion")


def insert_occasion(target: Phrase, verb: Phrase) -> Change | None:
    """Say in which event a phrase has its part."""
    words = clause(verb)
    return append(target, f"when {words}", "insertion") if words else None


def append(target: Phrase, text: str, operation: Operation) -> Change:
    """Add words after a noun and its "of", or after a verb and its object."""
    kept = target.children("dobj", "prt", "acomp") + [c for c in target.complements if c.head.lower == "of"]
    kept += [one for one in target.children("advmod") if one.head.i == target.head.i + 1]
    end = max([target.nucleus[-1], *(token for one in kept for token in one.tokens)]).end
    return Change(operation, end, end, f" {text}")


def _fitted(target: Phrase, start: int, text: str) -> str:
    """With a capital at the start of a sentence, or of a quoted one."""
    before, word = target.parse.text[:start], target.parse.text[start:]
    quoted = before.rstrip().endswith(('"', ":")) and word[:1].isupper()
    opens = quoted or not any(map(str.isalnum, before))
    return text[:1].upper() + text[1:] if opens else text

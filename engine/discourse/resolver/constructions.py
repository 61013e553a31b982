"""Identity that the grammar of one sentence settles, and the "it" that refers to nothing."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, takewhile

from discourse_tui.engine.core.references import Link
from discourse_tui.engine.discourse.resolver import names
from discourse_tui.engine.discourse.resolver.phrase import MEASURES, SUBJECTS, Phrase
from discourse_tui.engine.language import closed_classes as words
from discourse_tui.models.syntax import Parse, Token

_LONGEST_GAP = 8
"""Tokens between a phrase and its apposition; past this the parser has mostly guessed."""


def stated_links(line: Sequence[Phrase]) -> Iterator[Link]:
    """Appositions, acronyms in brackets, namings and copulas."""
    at = {
        token.i: p for p in reversed(line) if p.form != "verb" and not p.members for token in (p.top, p.head)
    }
    for phrase in line:
        if phrase.members or phrase.form == "verb":
            continue
        parse, governor = phrase.parse, phrase.parse.head(phrase.top)
        if expansion := _expansion(phrase, line):
            yield Link(phrase.index, expansion.index, "coref", "acronym in brackets", confidence=0.95)
        elif phrase.top.dep == "appos" and (anchor := _apposed_to(phrase, at)):
            yield Link(phrase.index, anchor.index, "coref", "apposition", confidence=0.8)
        elif (
            phrase.name
            and (named := at.get(_named(parse, phrase.top)))
            and not (phrase.contains(named) or named.plural)
        ):
            yield Link(phrase.index, named.index, "coref", "the name given to it", confidence=0.9)
        elif phrase.top.dep == "attr" and governor.lemma in ("be", "become", "remain"):
            hedged = any(t.dep == "neg" or t.tag == "MD" for t in parse.children(governor))
            for token in parse.children(governor, *SUBJECTS)[:1]:
                subject = at.get(token.i)
                if subject and not hedged and _predicable(phrase, subject):
                    yield Link(
                        phrase.index,
                        subject.index,
                        "coref",
                        f'said to be it, with "{governor.text}"',
                        confidence=0.75,
                    )


def _named(parse: Parse, name: Token) -> int:
    """What is given the name in "a ship called Marta" or "police identified him as Brenn"; -1 if nothing."""
    verb = parse.head(name)
    if verb.lower == "as":
        # The parser hangs "as" on the verb or on its object.
        verb = next((token for token in parse.ancestors(verb)[:2] if token.pos == "VERB"), verb)
        naming = verb.lemma in ("name", "know", "identify")
    else:
        naming = name.dep == "oprd" and verb.lemma in ("name", "call", "dub", "christen", "nickname")
    if not naming or parse.children(verb, "neg"):
        return -1
    for bearer in parse.children(verb, "dobj") or parse.children(verb, "nsubjpass"):
        if bearer.tag not in ("WP", "WDT"):
            return bearer.i
    return verb.head if verb.dep in ("acl", "relcl") else -1


def _expansion(phrase: Phrase, line: Sequence[Phrase]) -> Phrase | None:
    if (
        phrase.first < 2
        or phrase.parse.tokens[phrase.first - 1].text != "("
        or not phrase.head.text.isupper()
    ):
        return None
    before = (p for p in line if p.core_last <= phrase.first - 2 <= p.last and not p.contains(phrase))
    return next((p for p in before if phrase.head.lower in names.initials(p)), None)


def _apposed_to(phrase: Phrase, at: Mapping[int, Phrase]) -> Phrase | None:
    """In "the head of the firm, Ida Brenn" the parser tends to hang the name on "firm"."""
    parse = phrase.parse
    anchor = at.get(phrase.top.head)
    if anchor and len(phrase.name) > 1 and phrase.semantics == "person" != anchor.semantics:
        above = takewhile(lambda token: token.pos not in ("VERB", "AUX"), parse.ancestors(anchor.top))
        outer = next((p for token in above if (p := at.get(token.i)) and p.semantics == "person"), None)
        if outer and not outer.plural:
            return outer if not outer.name or names.is_office(outer) else None
    return anchor if anchor and _apposable(phrase, anchor) else None


def _apposable(phrase: Phrase, anchor: Phrase) -> bool:
    if anchor.contains(phrase) or phrase.contains(anchor) or "NUM" in (phrase.head.pos, anchor.head.pos):
        return False
    between = phrase.parse.tokens[anchor.last + 1 : phrase.first]
    if phrase.form == "pronoun" or len(between) > _LONGEST_GAP or any(t.text in (":", ";") for t in between):
        return False
    classes = {phrase.semantics, anchor.semantics}
    if "time" in classes:
        days = {token.lower for p in (phrase, anchor) for token in (p.head, *p.modifiers)} & words.WEEKDAYS
        return len(classes) == 1 and len(days) < 2
    if phrase.name and anchor.name:
        # Two names side by side are mostly a list or an address, unless one is an office.
        return any(p.head.entity in ("", "ORG") and names.is_office(p) for p in (phrase, anchor))
    if not (phrase.name or anchor.name or phrase.specified) and phrase.determiner in ("owned", "bare"):
        return False  # A list without its "and".
    return not phrase.quantified and (phrase.plural == anchor.plural or bool(phrase.name or anchor.name))


def _predicable(phrase: Phrase, subject: Phrase) -> bool:
    if phrase.quantified or phrase.word in words.EMPTY_NOUNS - {"one"}:
        return False
    if phrase.head.pos == "NUM" or phrase.head.entity in MEASURES or (phrase.plural != subject.plural):
        return False
    return not is_pleonastic(subject) and not subject.contains(phrase) and not phrase.contains(subject)


def is_disjoint(pronoun: Phrase, other: Phrase) -> bool:
    """In "Holt blamed him", "him" cannot be Holt."""
    same_verb = pronoun.line == other.line and pronoun.top.head == other.top.head
    plain_object = pronoun.role in ("dobj", "dative") and not pronoun.head.lower.endswith(("self", "selves"))
    return same_verb and plain_object and other.role == "subject"


def is_pleonastic(phrase: Phrase) -> bool:
    """As in "it is clear that", "it seems that", "made it hard to" and "it rained"."""
    if phrase.head.lower != "it" or phrase.top.dep not in SUBJECTS:
        return False
    parse, verb = phrase.parse, phrase.parse.head(phrase.top)
    if verb.lemma in words.WEATHER:
        return True
    predicates = parse.children(verb, "acomp")
    clauses = [
        c for head in (verb, *predicates) for c in parse.children(head, "ccomp", "xcomp") if c.i > verb.i
    ]
    if any(predicate.lemma in words.CERTAINTY for predicate in predicates):
        return True
    if verb.lemma in words.ANTICIPATING or phrase.top.dep == "nsubjpass":
        return any(clause.dep == "ccomp" for clause in clauses)
    for noun in parse.children(verb, "attr"):
        if noun.lemma == "time" or any(
            parse.tokens[c.i - 1].tag == "TO" for c in parse.children(noun, "acl", "relcl")
        ):
            return True
    return bool(clauses) and (verb.pos == "ADJ" or verb.lemma in ("be", "become", "remain"))


def postponed_subject(pronoun: Phrase, line: Sequence[Phrase]) -> Phrase | None:
    """The subject that a pronoun in a fronted clause or phrase looks forward to."""
    parse = pronoun.parse
    path = [pronoun.top, *parse.ancestors(pronoun.top)]
    for member, verb in pairwise(path):
        if member.dep in ("advcl", "prep") and member.i < verb.i:
            subjects = parse.children(verb, *SUBJECTS)
            return next(
                (p for p in line if p.top in subjects and p.first > pronoun.last and p.form != "pronoun"),
                None,
            )
    return None

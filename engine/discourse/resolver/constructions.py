"""Identity that the grammar of one sentence settles, and the "it" that refers to nothing."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise, takewhile

from discourse_tui.engine.discourse.resolver import names
from discourse_tui.engine.discourse.resolver.markable import MEASURES, SUBJECTS, Markable
from discourse_tui.engine.language import lexicon
from discourse_tui.models.syntax import Parse, Token

NAMING = "the name given to it"
_LONGEST_GAP = 8
"""Tokens between a phrase and its apposition; past this the parser has mostly guessed."""


def stated_links(line: Sequence[Markable]) -> Iterator[tuple[Markable, Markable, str]]:
    """Appositions, acronyms in brackets, namings and copulas: the two mentions, and the reason."""
    nouns = [one for one in line if one.form != "verb" and not (one.members or one.part)]
    at = {token.i: one for one in reversed(nouns) for token in (one.top, one.head)}
    for mention in nouns:
        parse = mention.parse
        if expansion := _expansion(mention, line):
            yield mention, expansion, "acronym in brackets"
        elif mention.top.dep == "appos" and (anchor := _apposed_to(mention, at)):
            yield mention, anchor, "apposition"
        elif mention.name and (named := at.get(_named(parse, mention.top))):
            if not (mention.contains(named) or named.plural):
                yield mention, named, NAMING
        elif (subject := at.get(_predicated_of(parse, mention.top))) and _predicable(mention, subject):
            yield mention, subject, "said to be it"


def _predicated_of(parse: Parse, noun: Token) -> int:
    """The subject in "Brenn is the mayor" and "Brenn served as mayor"; -1 if it is denied or hedged."""
    verb = parse.head(noun)
    if noun.dep == "pobj" and verb.lower == "as" and parse.head(verb).pos == "VERB":
        verb = parse.head(verb)
    elif noun.dep not in ("attr", "oprd"):
        return -1
    hedges = (
        t for t in parse.children(verb) if t.dep == "neg" or t.tag == "MD" or t.lower in ("if", "whether")
    )
    if any(hedges) or parse.text.endswith("?"):
        return -1
    while not parse.children(verb, *SUBJECTS) and verb.dep == "conj":
        verb = parse.head(verb)
    return next((token.i for token in parse.children(verb, "dobj") or parse.children(verb, *SUBJECTS)), -1)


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


def _expansion(mention: Markable, line: Sequence[Markable]) -> Markable | None:
    if (
        mention.first < 2
        or mention.parse.tokens[mention.first - 1].text != "("
        or not mention.head.text.isupper()
    ):
        return None
    before = (p for p in line if p.core_last <= mention.first - 2 <= p.last and not p.contains(mention))
    return next((p for p in before if mention.head.lower in names.initials(p)), None)


def _apposed_to(mention: Markable, at: Mapping[int, Markable]) -> Markable | None:
    """In "the head of the firm, Ida Brenn" the parser tends to hang the name on "firm"."""
    parse = mention.parse
    anchor = at.get(mention.top.head)
    if anchor and len(mention.name) > 1 and mention.semantics == "person" != anchor.semantics:
        above = takewhile(lambda token: token.pos not in ("VERB", "AUX"), parse.ancestors(anchor.top))
        outer = next((p for token in above if (p := at.get(token.i)) and p.semantics == "person"), None)
        if outer and not outer.plural:
            return outer if not outer.name or names.is_office(outer) else None
    return anchor if anchor and _apposable(mention, anchor) else None


def _apposable(mention: Markable, anchor: Markable) -> bool:
    if anchor.contains(mention) or mention.contains(anchor):
        return False
    between = mention.parse.tokens[anchor.last + 1 : mention.first]
    if mention.form == "pronoun" or len(between) > _LONGEST_GAP:
        return False
    classes = {mention.semantics, anchor.semantics}
    if "time" in classes:
        return len(classes) == 1
    if mention.name and anchor.name:
        # Two names side by side are mostly a list or an address, unless one is an office.
        return any(one.head.entity in ("", "ORG") and names.is_office(one) for one in (mention, anchor))
    if not (mention.name or anchor.name or mention.specified) and mention.determiner in ("owned", "bare"):
        return False  # A list without its "and".
    counted = any(one.head.pos == "NUM" and not one.specified for one in (mention, anchor))
    return not (mention.quantified or counted)


def _predicable(mention: Markable, subject: Markable) -> bool:
    if mention.determiner == "none" or mention.head.entity in MEASURES:
        return False
    return not is_pleonastic(subject) and not subject.contains(mention) and not mention.contains(subject)


def is_disjoint(pronoun: Markable, other: Markable) -> bool:
    """In "Holt blamed him", "him" cannot be Holt."""
    same_verb = pronoun.line == other.line and pronoun.top.head == other.top.head
    plain_object = pronoun.role in ("dobj", "dative") and not pronoun.head.lower.endswith(("self", "selves"))
    return same_verb and plain_object and other.role == "subject"


def is_pleonastic(mention: Markable) -> bool:
    """As in "it is clear that", "it seems that", "made it hard to" and "it rained"."""
    if mention.head.lower != "it" or mention.top.dep not in SUBJECTS:
        return False
    parse, verb = mention.parse, mention.parse.head(mention.top)
    if verb.lemma in lexicon.WEATHER:
        return True
    predicates = parse.children(verb, "acomp")
    clauses = [
        c for head in (verb, *predicates) for c in parse.children(head, "ccomp", "xcomp") if c.i > verb.i
    ]
    if any(predicate.lemma in lexicon.CERTAINTY for predicate in predicates):
        return True
    if verb.lemma in lexicon.ANTICIPATING or mention.top.dep == "nsubjpass":
        return any(clause.dep == "ccomp" for clause in clauses)
    for noun in parse.children(verb, "attr"):
        if noun.lemma == "time" or any(
            parse.tokens[c.i - 1].tag == "TO" for c in parse.children(noun, "acl", "relcl")
        ):
            return True
    return bool(clauses) and (verb.pos == "ADJ" or verb.lemma in ("be", "become", "remain"))


def postponed_subject(pronoun: Markable, line: Sequence[Markable]) -> Markable | None:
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

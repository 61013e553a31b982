"""The one place that decides whether an edit is allowed. No hypothesis has a say in it.

Edits see only `Analysis.sure_references`, so every link here is one to act on.
"""

from collections.abc import Iterable, Sequence

from discourse_tui.engine.core.reading import Edit
from discourse_tui.engine.core.references import Link, Mention
from discourse_tui.engine.entailment.edits.operations import Change
from discourse_tui.engine.language import lexicon, news
from discourse_tui.engine.language.phrase import Phrase
from discourse_tui.engine.language.words import TIME_ENTITIES, is_name


def may_identify(target: Phrase) -> bool:
    """Whether it may be replaced by another mention of its chain, or take that one's modifiers."""
    head, parse = target.head, target.parse
    if head.lower.endswith(("self", "selves")) or (head.pos == "PRON" and head.lower in lexicon.POSSESSED):
        return False
    if head.pos == "PRON" and head.lower in lexicon.PARTICIPANTS:
        # "Brenn hurt myself" and "let Brenn see" would be left.
        fixed = any(
            t.lower.endswith(("self", "selves")) or t.lower in lexicon.POSSESSED for t in parse.tokens
        )
        return not (
            fixed or head.text == "'s" or parse.head(head).lower in ("thank", "let") or target.is_explained
        )
    idiom = head.tag == "NN" and target.base == [head] and parse.head(head).lower in ("on", "under")
    return _stands_alone(target) and not (idiom or target.is_explained)


def may_stand_for(source: Phrase, target: Phrase) -> bool:
    """Not several for one, nor a noun for the same noun in another number. A firm may be "they"."""
    if target.head.lower in lexicon.PRONOUNS:
        return lexicon.PRONOUNS[target.head.lower].plural or is_name(source.head) or not source.is_plural
    return source.head.lemma != target.head.lemma or source.is_plural == target.is_plural


def may_bridge(target: Phrase, link: Link, anchor: Phrase) -> bool:
    """Whether it may be told whose, of what or where it is."""
    head = target.head
    # A name says by itself which one it is, and "other towns" are not the anchor's.
    if (
        not _stands_alone(target)
        or head.dep == "poss"
        or head.pos == "PRON"
        or is_name(head)
        or target.is_other
    ):
        return False
    if any(token.lemma == anchor.head.lemma for token in target.parse.tokens):
        return False
    # "Critics" and "eighty customers" need not be anyone's.
    if link.confidence < 1 and not (target.is_definite or target.head.lemma in news.BELONGING):
        return False
    if link.relation in ("place", "time"):
        return link.relation == "time" or may_place(target)
    # With no preposition, an annotated link may as well be to a set that it is a member of.
    known = bool(link.preposition) or target.is_definite or head.pos == "VERB"
    return known and not (target.children("poss") or target.has_preposition(link.preposition or "of"))


def may_place(target: Phrase) -> bool:
    """Not what is a place or a time, nor anything in a sentence that says where it happens."""
    head = target.head
    if head.dep == "poss" or head.entity in TIME_ENTITIES or is_name(head) or not _stands_alone(target):
        return False
    objects = (
        t for t in target.parse.tokens if t.dep == "pobj" and target.parse.head(t).lower in ("in", "at")
    )
    located = any(
        target.at(token).is_place or token.lemma in news.DESCRIPTIONS["location"] for token in objects
    )
    return head.pos in ("NOUN", "VERB") and not (
        located or target.is_placed or target.is_explained or target.children("poss")
    )


def may_draw_on(mention: Mention, source: Phrase) -> bool:
    """Whether its words say what is meant, away from their own sentence."""
    if mention.form == "verb":
        subject = source.finite().subject
        tokens = [*(subject.tokens if subject else ()), *source.predicate()]
        return not any(token.tag in ("PRP", "PRP$") for token in tokens)
    vague = source.head.lemma in lexicon.EMPTY_NOUNS or source.head.pos not in ("NOUN", "PROPN", "NUM")
    return not (mention.form == "pronoun" or source.is_garbled or (vague and mention.form != "name"))


def fit_together(changes: Sequence[Change], earlier: Iterable[Change | Edit]) -> bool:
    """None overlaps an earlier one, or adds to the phrase that it added to."""
    return not any(new.start <= old.end and old.start <= new.end for old in earlier for new in changes)


def _stands_alone(target: Phrase) -> bool:
    following = target.parse.tokens[target.head.i + 1 : target.head.i + 2]
    return not (target.is_fragment or any(token.lower == "own" for token in following))

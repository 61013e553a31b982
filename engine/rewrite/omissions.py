"""Drops from a hypothesis the modifiers that say who, which and where, when the document gives them."""

from discourse_tui.engine.analysis import Analysis
from discourse_tui.engine.rewrite.needs import Needs
from discourse_tui.engine.rewrite.phrases import PREMODIFIERS, Phrase
from discourse_tui.engine.rewrite.reading import Edit, Span
from discourse_tui.engine.words import TIME_ENTITIES, content, is_name, is_quantity
from discourse_tui.models.syntax import Token

_SETTING = frozenset("in at on during across ahead after before over near following amid because".split())


def omissions(analysis: Analysis, line: int, needs: Needs, missing: set[int]) -> tuple[list[Edit], set[int]]:
    """The omissions, and the words that they drop."""
    claim = needs.claim
    given: dict[int, Span] = {}
    for number, parse in enumerate(analysis.parses[: line + 2]):
        for token in parse.tokens if missing - given.keys() else ():
            for word in needs.said(parse, [token]) & missing:
                given.setdefault(word, Span(number, token.start, token.end))

    edits: list[Edit] = []
    dropped: set[int] = set()
    index = {word: number for number, word in enumerate(claim.words)}
    outermost_first = sorted(claim.parse.tokens, key=lambda token: len(claim.parse.ancestors(token)))
    for token in outermost_first:
        tokens = claim.parse.subtree(token)
        words = {index[word] for word in content(tokens)}
        above = claim.parse.head(token)
        if not words or words & dropped or not _identifies(Phrase(claim.parse, token), needs):
            continue
        # Half a name is no use: "Hong" goes only with "Kong".
        if is_name(above) and token.dep == "compound" and index.get(above) in missing:
            continue
        names = {word for word in words if is_name(claim.words[word]) or is_quantity(claim.words[word])}
        supported = words & given.keys()
        if words <= missing and names <= supported and 2 * needs.weight(supported) > needs.weight(words):
            dropped |= words
            edits.append(_omission(claim.parse.text, tokens, given[min(supported)]))
    return edits, dropped


def _identifies(modifier: Phrase, needs: Needs) -> bool:
    """Whether a modifier only says which one or where, rather than part of what is asserted."""
    token, words = modifier.head, content(modifier.tokens)
    modified = Phrase(modifier.parse, modifier.parse.head(token))
    named = any(map(is_name, words))
    if (
        any(word in needs.claim.predicates for word in words)
        or token.dep == "nummod"
        and not is_name(modified.head)
    ):
        return False
    if modified.head.pos in ("NOUN", "PROPN") and token.dep in (*PREMODIFIERS, "prep", "acl", "relcl"):
        definite = is_name(modified.head) or any(
            one.head.dep == "poss" or one.head.lower == "the" for one in modified.children("det", "poss")
        )
        return named or (definite and (token.dep != "prep" or not any(map(is_quantity, words))))
    timed = all(word.entity in TIME_ENTITIES for word in words)
    return token.dep == "prep" and token.lower in _SETTING and modified.head.lemma != "be" and not timed


def _omission(text: str, tokens: list[Token], source: Span) -> Edit:
    start, end = tokens[0].start, tokens[-1].end
    if any(token.dep == "poss" and token.head > tokens[-1].i for token in tokens):
        return Edit("omission", start, end, "the", "global", source)
    if text[end : end + 1] in (" ", "-"):
        return Edit("omission", start, end + 1, "", "global", source)
    return Edit("omission", len(text[:start].rstrip()), end, "", "global", source)

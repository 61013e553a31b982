"""Drops from a hypothesis the modifiers that say who, which and where, when the document gives them."""

from collections.abc import Iterable

from discourse_tui.engine.core.reading import Edit, Span
from discourse_tui.engine.core.references import Link
from discourse_tui.engine.discourse.analysis import Analysis
from discourse_tui.engine.entailment.hypothesis_coverage import HypothesisCoverage
from discourse_tui.engine.language import grammar
from discourse_tui.engine.language.news import STORMS
from discourse_tui.engine.language.phrase import PREMODIFIERS, Phrase
from discourse_tui.engine.language.words import TIME_ENTITIES, content, is_name, is_quantity
from discourse_tui.models import wordnet
from discourse_tui.models.syntax import Parse, Token

_SETTING = frozenset("in at on during across ahead after before over near following amid because".split())
_FARTHEST = 60
_NEED_A_PLACE = frozenset("base locate situate headquarter live lie put place".split())


def omissions(analysis: Analysis, line: int, coverage: HypothesisCoverage, missing: set[int]) -> list[Edit]:
    """`missing` are the hypothesis words that the sentence lacks, and that may be dropped."""
    hypothesis = coverage.hypothesis
    parse = hypothesis.parse
    # Where the parser took the verb for a noun, the subject would pass for a modifier.
    if not any(token.head == token.i and token.pos in ("VERB", "AUX") for token in parse.tokens):
        return []
    edits: list[Edit] = []
    dropped: set[int] = set()
    index = {word: number for number, word in enumerate(hypothesis.words)}
    for token in sorted(parse.tokens, key=lambda token: len(parse.ancestors(token))):
        tokens, modifier = parse.subtree(token), Phrase(parse, token)
        words = {index[word] for word in content(tokens)}
        head = index.get(parse.head(token))
        if not words or words & dropped or not words <= missing or not _identifies(modifier, coverage):
            continue
        if head is None or _splits_a_name(parse, token, head in missing) or _is_bound(modifier):
            continue
        if source := _given(analysis, line, coverage, modifier, words, head):
            dropped |= words
            edits.append(_omission(parse, tokens, source))
    return edits


def _given(
    analysis: Analysis, line: int, coverage: HypothesisCoverage, modifier: Phrase, words: set[int], head: int
) -> Span | None:
    """Where the document says it of the same thing, if no nearer line says otherwise.

    A noun's modifier must stand in one sentence with that noun. Where and when something happened is given
    only by the headline, the lead or the sentence before.
    """
    of_a_noun = coverage.hypothesis.words[head].pos in ("NOUN", "PROPN")
    names = {word for word in words if _is_specific(coverage.hypothesis.words[word])}
    for number in range(line, max(line - _FARTHEST, -1), -1):
        parse = analysis.parses[number]
        said = coverage.said_in(parse)
        near = number < analysis.lead_lines or number == line - 1
        if (
            (head in said if of_a_noun else near)
            and names <= said
            and 2 * coverage.weight(said & words) > coverage.weight(words)
        ):
            token = next(token for token in parse.tokens if coverage.said(parse, [token]) & words)
            return Span(number, token.start, token.end)
        if (of_a_noun or number == line) and head in said and _has_rival(parse, coverage, modifier, head):
            return None
    return None


def _has_rival(parse: Parse, coverage: HypothesisCoverage, modifier: Phrase, head: int) -> bool:
    """Whether the same word has another modifier in that place: "the new pier" for "the old pier"."""
    for token in parse.tokens:
        if head in coverage.said(parse, [token]):
            phrase = Phrase(parse, token)
            rivals = phrase.complements if modifier.head.dep == "prep" else []
            rivals = [one for one in rivals if _is_like(one, modifier)]
            rivals += [one for one in phrase.modifiers if one.head.tag != "PRP$"]
            if any(not coverage.said(parse, one.tokens) for one in rivals):
                return True
    return False


def _is_like(one: Phrase, other: Phrase) -> bool:
    """Two prepositional phrases that would answer the same question."""
    kinds = ({token.entity for token in phrase.tokens} - {""} for phrase in (one, other))
    return one.head.lower == other.head.lower or bool(set.intersection(*kinds))


def _is_specific(word: Token) -> bool:
    return is_name(word) or is_quantity(word)


def ruled_out(analysis: Analysis, line: int, needs: HypothesisCoverage, refused: Iterable[Link]) -> set[int]:
    """What the document says only of another thing: "old", where the sentence is about the new bridge."""
    words: set[int] = set()
    for link in refused:
        ours, theirs = (analysis.resolution.mentions[end] for end in (link.anaphor, link.antecedent))
        here, there = analysis.parses[ours.line], analysis.parses[theirs.line]
        if ours.line == line and needs.said(here, [here.tokens[ours.head]]):
            words |= needs.said(there, Phrase(there, there.tokens[theirs.head]).base)
    return words


def _splits_a_name(parse: Parse, token: Token, head_missing: bool) -> bool:
    """ "Dorian" can stand without "Hurricane", but not "Kong" without "Hong", or "Flight" without "447"."""
    above = parse.head(token)
    if not is_name(above) or token.dep not in ("compound", "nmod"):
        return False
    inner = above.dep in ("compound", "nmod") or bool(parse.children(above, "nummod"))
    # Nor is "the Nations" or "Airways" a name.
    alone = token.i + 1 == above.i and above.entity != "PERSON" and token.lower not in STORMS
    common = (
        alone
        and not above.opens_entity
        and any(not wordnet.is_instance(s) for s in wordnet.senses(above.lemma.rstrip("s")))
    )
    return head_missing or inner or common


def _is_bound(modifier: Phrase) -> bool:
    """Whether what is left would be broken: "is based", "is a member", "the cargo crash", "a Peru"."""
    token, parse = modifier.head, modifier.parse
    above = modifier.at(parse.head(token))
    if token.dep == "prep" and above.head.pos == "VERB":
        idiom = any(one.head.tag == "NN" and len(one.tokens) == 1 for one in modifier.children("pobj"))
        return idiom or above.head.lemma in _NEED_A_PLACE
    if token.dep == "prep":
        return above.head.dep == "attr" and token.lower == "of" and not above.is_definite
    if token.dep == "compound" and token.pos == "NOUN" and token.i + 1 == above.head.i:
        before = parse.tokens[token.i - 1]
        if token.i and before.pos == "NOUN" and before.dep == "compound" and before.head != token.i:
            return True
        # A phone call is a call, but an attorney general is no general.
        fixed = wordnet.senses(f"{token.lower} {above.head.lemma}")
        if fixed and wordnet.ancestors(fixed[0]).isdisjoint(wordnet.senses(above.head.lemma)):
            return True
    named = above.head.pos == "PROPN" and above.determiner is not None and not above.is_definite
    return named or modifier.is_hyphenated


def _identifies(modifier: Phrase, needs: HypothesisCoverage) -> bool:
    """Whether a modifier only says which one or where, rather than part of what is asserted."""
    token, words = modifier.head, content(modifier.tokens)
    modified = Phrase(modifier.parse, modifier.parse.head(token))
    named = any(map(is_name, words))
    if token.dep == "nummod" or any(word in needs.hypothesis.predicates for word in words):
        return False
    if token.dep in PREMODIFIERS and any(word.pos == "NUM" for word in words) and not is_name(modified.head):
        return False
    if modified.head in needs.hypothesis.predicates and modified.head.pos == "NOUN" and not named:
        return False
    if modified.head.pos in ("NOUN", "PROPN") and token.dep in (*PREMODIFIERS, "prep", "acl", "relcl"):
        definite = is_name(modified.head) or any(
            one.head.dep == "poss" or one.head.lower == "the" for one in modified.children("det", "poss")
        )
        return named or (definite and (token.dep != "prep" or not any(map(is_quantity, words))))
    if not modifier.children("pobj"):
        return False
    timed = all(word.entity in TIME_ENTITIES for word in words)
    return token.dep == "prep" and token.lower in _SETTING and modified.head.lemma != "be" and not timed


def _omission(parse: Parse, tokens: list[Token], source: Span) -> Edit:
    text, start, end = parse.text, tokens[0].start, tokens[-1].end
    if any(token.dep == "poss" and token.head > tokens[-1].i for token in tokens):
        return Edit("omission", start, end, "the", "omission", source)
    if text[end : end + 1] == " ":
        before, after = parse.tokens[tokens[0].i - 1], text[end:].split()
        if (
            tokens[0].i
            and before.lower in ("a", "an")
            and after
            and grammar.indefinite(after[0]) != before.lower
        ):
            return Edit("omission", before.start, end, grammar.indefinite(after[0]), "omission", source)
        return Edit("omission", start, end + 1, "", "omission", source)
    return Edit("omission", len(text[:start].rstrip()), end, "", "omission", source)

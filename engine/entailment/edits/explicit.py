"""Makes every reference in a document explicit, with no hypothesis to say which matter (Abad et al., 3.3).

A mention is left alone wherever changing it could break the sentence.
"""

from collections import defaultdict

from discourse_tui.engine.core.references import COREFERRING, Link, Mention, References
from discourse_tui.engine.discourse.analysis import Analysis
from discourse_tui.engine.discourse.chains import most_explicit
from discourse_tui.engine.entailment.edits import operations, permission
from discourse_tui.engine.entailment.edits.operations import Change
from discourse_tui.engine.language.phrase import Phrase

# A name in place of "I" or "we" would misquote the speaker.
_PRONOUNS = ("he", "him", "his", "she", "her", "it", "its", "they", "them", "their")
_LONGEST_PART, _MOST_MODIFIERS = 6, 3


def explicit(analysis: Analysis, references: References) -> dict[int, list[Change]]:
    """The changes for each mention that has any, from references that are all sure. No two overlap."""
    return _Rewriter(analysis, references).changes


class _Rewriter:
    def __init__(self, analysis: Analysis, references: References) -> None:
        self._analysis, self._mentions = analysis, references.mentions
        self.changes: dict[int, list[Change]] = {}
        self._by_line: dict[int, list[Change]] = defaultdict(list)
        best_of: dict[int, int] = {}
        for chain in references.chains:
            best_of |= dict.fromkeys(chain, most_explicit(references, chain[0]))
        bridges = {link.anaphor: link for link in references.links if link.relation not in COREFERRING}
        # Once is enough for a sentence: "Lam said she would", not "Lam said Lam would".
        said = {(self._mentions[best].line, best) for best in best_of.values()}
        for index, mention in enumerate(self._mentions):
            best = best_of.get(index, index)
            if best != index and (mention.line, best) not in said:
                self._keep(index, self._identify(mention, self._mentions[best]))
            if index in self.changes or mention.form != "pronoun":
                said.add((mention.line, best))
            if index in bridges and index not in self.changes:
                anchor = best_of.get(bridges[index].antecedent, bridges[index].antecedent)
                if (mention.line, anchor) not in said:
                    self._keep(index, self._bridge(bridges[index], self._mentions[anchor]))
                if index in self.changes:
                    said.add((mention.line, anchor))

    def _keep(self, index: int, changes: list[Change]) -> None:
        line = self._mentions[index].line
        made, text = self._by_line[line], self._analysis.parses[line].text
        changes = [change for change in changes if change.text != text[change.start : change.end]]
        if changes and permission.fit_together(changes, made):
            self.changes[index] = changes
            made += changes

    def _identify(self, mention: Mention, best: Mention) -> list[Change]:
        target, source = self._phrase(mention), self._phrase(best)
        if mention.form == "verb" or not permission.may_identify(target) or not self._is_usable(best):
            return []
        if best.form == "verb":
            return _event(target, source)
        if not permission.may_stand_for(source, target):
            return []
        if mention.form == "pronoun":
            return _substitution(target, source, best) if target.head.lower in _PRONOUNS else []
        if mention.form == "name":
            shortened = {t.text for t in target.base} < {t.text for t in source.nucleus}
            full = operations.substitute(target, source.text(source.nucleus))
            return full if shortened and best.semantics == "person" else []
        if not target.is_definite:
            return []
        if target.head.lemma == source.head.lemma:
            bare = not (target.modifiers or target.complements)
            return operations.merge(target, _modifiers(source), _complements(source)) if bare else []
        plain = not target.children("prep", "relcl", "acl") and not _repeats(target, source)
        return _substitution(target, source, best) if plain and best.form == "name" else []

    def _bridge(self, link: Link, anchor: Mention) -> list[Change]:
        mention = self._mentions[link.anaphor]
        target, source = self._phrase(mention), self._phrase(anchor)
        if not permission.may_bridge(target, link, source) or not self._is_usable(anchor):
            return []
        if target.complements and mention.form == "nominal":
            return []
        if anchor.form == "verb":
            return _event(target, source) if mention.form == "nominal" else []
        if mention.form == "verb" and link.relation not in ("place", "time"):
            return []
        return [operations.insert(target, link.relation, source, _name(source, anchor), link.preposition)]

    def _is_usable(self, source: Mention) -> bool:
        phrase = self._phrase(source)
        # The parser often takes a headline's verb for a modifier.
        garbled = source.line < self._analysis.first_sentence and (
            source.form == "verb" or any(one.head.pos != "PROPN" for one in phrase.modifiers)
        )
        listed = source.form != "verb" and phrase.children("conj")
        return permission.may_draw_on(source, phrase) and not (garbled or listed)

    def _phrase(self, mention: Mention) -> Phrase:
        return self._analysis.phrase(mention.line, mention.head)


def _repeats(target: Phrase, source: Phrase) -> bool:
    return any(token.lemma == source.head.lemma for token in target.parse.tokens)


def _substitution(target: Phrase, source: Phrase, best: Mention) -> list[Change]:
    return operations.substitute(target, _name(source, best), plural=source.counts_as_plural)


def _event(target: Phrase, verb: Phrase) -> list[Change]:
    simple = target.head.dep != "poss" and not verb.children("ccomp")
    return list(filter(None, [operations.insert_event(target, verb)])) if simple else []


def _name(source: Phrase, mention: Mention) -> str:
    if mention.form == "name" and source.head.entity in ("PERSON", "DATE"):
        return source.text(source.nucleus)
    return operations.noun_phrase(source, _modifiers(source), _complements(source))


def _modifiers(source: Phrase) -> list[Phrase]:
    """All that say which thing it is, or none where they could not be strung together as they stand."""
    found = [one for one in source.modifiers if one.head.tag != "PRP$" and one.head.dep != "nummod"]
    simple = all(one.head.text[0].isalnum() and len(one.tokens) <= _LONGEST_PART for one in found)
    return found if simple and len(found) <= _MOST_MODIFIERS and "," not in source.text(source.base) else []


def _complements(source: Phrase) -> list[Phrase]:
    first = source.complements[:1]
    return [one for one in first if one.head.lower == "of" and len(one.tokens) <= _LONGEST_PART]

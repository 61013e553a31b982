"""Makes every reference in a document explicit, with no hypothesis to say which matter (Abad et al., 3.3).

A mention is left alone wherever changing it could break the sentence.
"""

from collections.abc import Sequence

from discourse_tui.engine.resolver import Link, Mention, References, most_explicit
from discourse_tui.engine.rewrite import operations
from discourse_tui.engine.rewrite.operations import Change
from discourse_tui.engine.rewrite.phrases import Phrase
from discourse_tui.models.syntax import Parse

_DEFINITE = ("the", "this", "that", "these", "those")
_PLURAL_TAGS = ("NNS", "NNPS")
_SPEAKER = ("i", "me", "my", "we", "us", "our")
_REPLACEABLE = (*_SPEAKER, "he", "him", "his", "she", "her", "it", "its", "they", "them", "their")
_INSIDE_A_PHRASE = ("compound", "nmod", "amod", "appos", "attr", "oprd")
_LONGEST_PART = 6


def explicit(parses: Sequence[Parse], references: References) -> dict[int, list[Change]]:
    """The changes for each mention that has any. No two overlap."""
    return _Rewriter(parses, references).changes


class _Rewriter:
    def __init__(self, parses: Sequence[Parse], references: References) -> None:
        self._parses, self._references = parses, references
        self.changes: dict[int, list[Change]] = {}
        self._by_line: dict[int, list[Change]] = {}
        self._said: set[tuple[int, int]] = set()
        """A line, and the most explicit mention of each thing that the line already makes plain."""
        best_of: dict[int, int] = {}
        for chain in references.chains:
            best_of |= dict.fromkeys(chain, most_explicit(references, chain[0]))
        bridges = {link.anaphor: link for link in references.links if link.relation != "identity"}
        for index, mention in enumerate(references.mentions):
            best = best_of.get(index, index)
            if best != index and self._is_needed(mention, best):
                self._keep(index, best, self._identify(mention, references.mentions[best]))
            if index in bridges and index not in self.changes:
                link = bridges[index]
                anchor = best_of.get(link.antecedent, link.antecedent)
                if self._is_needed(mention, anchor):
                    self._keep(index, anchor, self._bridge(link, references.mentions[anchor]))

    def _is_needed(self, mention: Mention, source: int) -> bool:
        """Once is enough for a sentence: "Lam said she would", not "Lam said Lam would"."""
        said = self._references.mentions[source].line == mention.line or (mention.line, source) in self._said
        return not said and self._references.mentions[source].form != "pronoun"

    def _keep(self, index: int, source: int, changes: list[Change]) -> None:
        line = self._references.mentions[index].line
        made = self._by_line.setdefault(line, [])
        text = self._parses[line].text
        changes = [change for change in changes if change.text != text[change.start : change.end]]
        if changes and not any(
            new.start <= old.end and old.start <= new.end for new in changes for old in made
        ):
            self.changes[index] = changes
            made += changes
        if index in self.changes or self._references.mentions[index].form == "name":
            self._said.add((line, source))

    def _identify(self, mention: Mention, best: Mention) -> list[Change]:
        target, source = self._phrase(mention), self._phrase(best)
        if mention.form == "verb" or target.head.dep in _INSIDE_A_PHRASE or target.children("appos"):
            return []
        if best.form == "verb":
            return _event(target, source)
        if mention.form == "pronoun":
            plural = source.head.tag in _PLURAL_TAGS
            fits = target.head.lower in _REPLACEABLE and target.head.lower not in _SPEAKER
            return [operations.substitute(target, _name(source), plural=plural)] if fits else []
        if mention.form == "name":
            longer = len(source.nucleus) > len(target.nucleus) and target.base == target.nucleus
            return [operations.substitute(target, _name(source))] if longer else []
        if not target.determiner or target.determiner.lower not in _DEFINITE:
            return []
        if target.head.lemma == source.head.lemma:
            modifiers = [] if target.modifiers else _modifiers(source)
            return operations.merge(target, modifiers, [] if target.complements else _complements(source))
        plain = not target.children("prep", "relcl", "acl")
        return [operations.substitute(target, _name(source))] if plain and best.form == "name" else []

    def _bridge(self, link: Link, anchor: Mention) -> list[Change]:
        target, source = self._phrase(self._references.mentions[link.anaphor]), self._phrase(anchor)
        if target.head.dep in (*_INSIDE_A_PHRASE, "poss") or target.head.pos == "PRON":
            return []
        if anchor.form == "verb":
            return _event(target, source)
        return [operations.insert(target, link.relation, source, _name(source))]

    def _phrase(self, mention: Mention) -> Phrase:
        parse = self._parses[mention.line]
        return Phrase(parse, parse.tokens[mention.head])


def _event(target: Phrase, verb: Phrase) -> list[Change]:
    change = None if target.head.dep == "poss" else operations.insert_event(target, verb)
    return [change] if change else []


def _name(source: Phrase) -> str:
    return operations.noun_phrase(source, _modifiers(source), _complements(source))


def _modifiers(source: Phrase) -> list[Phrase]:
    return [one for one in source.modifiers if one.head.tag != "PRP$" and len(one.tokens) <= _LONGEST_PART]


def _complements(source: Phrase) -> list[Phrase]:
    return [
        one for one in source.complements[:1] if one.head.lower == "of" and len(one.tokens) <= _LONGEST_PART
    ]

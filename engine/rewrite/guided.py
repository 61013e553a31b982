"""Chooses the edits to a sentence: those that the hypothesis needs and the document supports."""

from collections.abc import Iterable, Iterator, Sequence

from discourse_tui.engine.analysis import Analysis
from discourse_tui.engine.resolver.links import Link, Mention
from discourse_tui.engine.rewrite import operations
from discourse_tui.engine.rewrite.needs import Needs
from discourse_tui.engine.rewrite.operations import Change
from discourse_tui.engine.rewrite.phrases import Phrase
from discourse_tui.engine.rewrite.reading import Edit, Span
from discourse_tui.engine.settings import Settings
from discourse_tui.engine.words import governor

_NEARBY_LINES = 3
_MENTIONS_TRIED = 12


class Guided:
    """Resolves one line for one hypothesis. An edit completes one group of the hypothesis, and no other."""

    def __init__(self, analysis: Analysis, line: int, needs: Needs, settings: Settings) -> None:
        self.analysis, self.line, self.needs = analysis, line, needs
        self.parse = analysis.parses[line]
        self.references = analysis.references(settings)
        self.missing = needs.missing(self.parse)
        """What the sentence does not say, even with the edits."""
        self.edits: list[Edit] = []

        mentions = self.references.mentions
        links = [
            link
            for link in self.references.links
            if line in (mentions[link.anaphor].line, mentions[link.antecedent].line)
        ]
        identities = {
            end: link
            for link in reversed(links)
            if link.relation == "identity"
            for end in (link.antecedent, link.anaphor)
        }
        for number in sorted(identities):
            if self.missing and mentions[number].line == line and mentions[number].form != "verb":
                self._identify(number, identities[number])
        if "augmented-coref" in settings:
            self._merge_predicates()
        for link in links:
            if self.missing and link.relation != "identity" and mentions[link.anaphor].line == line:
                self._bridge(link)
        if "global" in settings:
            self._locate()

    def _identify(self, number: int, link: Link) -> None:
        mention = self.references.mentions[number]
        target = self._phrase(mention)
        sources = [source for source in self._chain(number) if source.line != self.line]
        if target.head.dep == "compound":
            return
        if best := self._best_source(sources):
            source, group = best
            phrase = self._phrase(source)
            modifiers, complements = self._wanted([source, *sources], group)
            own_words = self.needs.said(self.parse, target.base)
            new_head = self.needs.said(phrase.parse, phrase.nucleus) & self.missing
            if (
                mention.form == "pronoun"
                or not own_words - self.needs.said(phrase.parse, phrase.nucleus)
                or (new_head and not own_words)
            ):
                if mention.form != "pronoun" and not new_head and phrase.head.lemma == target.head.lemma:
                    changes = operations.merge(target, modifiers, complements)
                else:
                    text = operations.noun_phrase(
                        phrase, modifiers, complements if target.head.dep != "poss" else []
                    )
                    changes = [operations.substitute(target, text, plural=phrase.head.tag in ("NNS", "NNPS"))]
            elif new_head:
                text = operations.noun_phrase(phrase, modifiers, complements)
                changes = [operations.append(target, f"({text})", "insertion")]
            else:
                changes = operations.merge(target, modifiers, complements)
            self._make(changes, link.kind, source, [phrase, *modifiers, *complements])
        for source in sources:
            if source.form == "verb":
                self._spell_out(target, source, link)

    def _bridge(self, link: Link) -> None:
        target = self._phrase(self.references.mentions[link.anaphor])
        antecedent = self.references.mentions[link.antecedent]
        if target.head.dep in ("compound", "poss"):
            return
        if antecedent.form == "verb":
            self._spell_out(target, antecedent, link)
        elif best := self._best_source(self._chain(link.antecedent)):
            source, group = best
            phrase = self._phrase(source)
            modifiers, complements = self._wanted([source], group)
            change = operations.insert(
                target, link.relation, phrase, operations.noun_phrase(phrase, modifiers, complements)
            )
            self._make([change], link.kind, source, [phrase, *modifiers, *complements])

    def _spell_out(self, target: Phrase, source: Mention, link: Link) -> None:
        """Naming an event presupposes it, so here alone an edit may bring in a predicate."""
        verb = self._phrase(source)
        about = self.needs.said(verb.parse, [verb.head, *(a.head for a in verb.arguments)])
        parts = [verb, *filter(None, [verb.subject]), *verb.arguments]
        if about and self._gain(parts) and (change := operations.insert_event(target, verb)):
            self._make([change], link.kind, source, parts)

    def _merge_predicates(self) -> None:
        """A verb without its complement takes the one that the same word had just before."""
        for token in self.parse.tokens:
            target = Phrase(self.parse, token)
            if (
                token.pos != "VERB"
                or target.arguments
                or token.dep == "amod"
                or target.children("ccomp", "auxpass")
            ):
                continue
            for line, earlier in self._earlier(token.lemma):
                complements = earlier.children("dobj", "xcomp", "prep") + [
                    c for c in earlier.children("acl", "relcl") if c.children("aux")
                ]
                for complement in complements:
                    if (
                        complement.head > earlier.head
                        and complement.head.lower != "of"
                        and self._gain([complement], whole=True)
                    ):
                        tokens = complement.tokens
                        change = operations.append(target, complement.text(), "merge")
                        self._make(
                            [change],
                            "augmented-coref",
                            Span(line, tokens[0].start, tokens[-1].end),
                            [complement],
                            whole=True,
                        )

    def _locate(self) -> None:
        """What the hypothesis places somewhere is placed there, if that is where the document is set."""
        claim = self.needs.claim
        for term in self.analysis.terms:
            parse = self.analysis.parses[term.line]
            place = Phrase(parse, parse.tokens[term.tokens[-1]])
            wanted = self.needs.said(parse, place.nucleus) & self.missing
            if (
                "location" not in term.bonuses
                or not wanted
                or not any(wanted <= g for g in self.needs.referring(self.missing))
            ):
                continue
            word = claim.words[max(wanted)]
            placed = governor(claim.parse, word)
            if placed is None or not (
                word.dep == "compound" or claim.parse.head(word).lower in ("in", "across", "at")
            ):
                continue
            for token in self.parse.tokens:
                if token.dep not in ("compound", "amod", "poss") and claim.words.index(
                    placed
                ) in self.needs.said(self.parse, [token]):
                    change = operations.insert(
                        Phrase(self.parse, token), "place", place, operations.noun_phrase(place, [], [])
                    )
                    self._make(
                        [change], "global", Span(term.line, place.nucleus[0].start, place.head.end), [place]
                    )
                    break

    def _best_source(self, sources: Sequence[Mention]) -> tuple[Mention, set[int]] | None:
        best, most = None, 0.0
        for group in self.needs.referring(self.missing):
            for source in sources:
                phrase = self._phrase(source)
                named = self.needs.said(phrase.parse, phrase.nucleus)
                if source.form in ("pronoun", "verb") or (named & self.missing) - group:
                    continue
                modifiers, complements = self._wanted([source], group)
                gain = self.needs.weight(self._gain([phrase, *modifiers, *complements]) & group)
                # "Lam" is not "Lam's government": a source must be the thing itself, or the sentence must name it.
                if gain and (gain := gain + 0.5 * bool(named & group)) > most:
                    best, most = (source, group), gain
        return best

    def _wanted(self, sources: Iterable[Mention], group: set[int]) -> tuple[list[Phrase], list[Phrase]]:
        """The modifiers and complements of these mentions that bring missing words of one group only."""
        modifiers: list[Phrase] = []
        complements: list[Phrase] = []
        brought: set[int] = set()
        for source in sources:
            phrase = self._phrase(source)
            if source.form in ("pronoun", "verb"):
                continue
            brought = brought or self.needs.said(phrase.parse, phrase.nucleus)
            for kept, parts in ((modifiers, phrase.modifiers), (complements, phrase.complements)):
                for part in parts:
                    gain = self._gain([part], whole=True)
                    if gain - brought and gain <= group and part.tokens[-1].end <= source.end:
                        kept.append(part)
                        brought = brought | gain
        return modifiers, complements

    def _gain(self, parts: Sequence[Phrase], *, whole: bool = False) -> set[int]:
        """The missing words that these bring: the nucleus of the first, unless `whole`, and all of the rest."""
        said = [
            self.needs.said(part.parse, part.tokens if whole or index else part.nucleus)
            for index, part in enumerate(parts)
        ]
        return self.missing & set().union(*said)

    def _make(
        self,
        changes: Sequence[Change],
        component: str,
        source: Mention | Span,
        parts: Sequence[Phrase],
        *,
        whole: bool = False,
    ) -> None:
        clashes = any(
            change.start < edit.end and edit.start < change.end for change in changes for edit in self.edits
        )
        if changes and not clashes:
            self.missing -= self._gain(parts, whole=whole)
            self.edits += [
                Edit(*change, component, Span(source.line, source.start, source.end)) for change in changes
            ]

    def _chain(self, number: int) -> list[Mention]:
        """The mentions of its chain: the first, which introduces it, and then the nearest."""
        members = next((chain for chain in self.references.chains if number in chain), (number,))
        first, *rest = (self.references.mentions[member] for member in members)
        named = [mention for mention in rest if mention.form != "pronoun"]
        return [first, *sorted(named, key=lambda mention: abs(mention.line - self.line))[:_MENTIONS_TRIED]]

    def _earlier(self, lemma: str) -> Iterator[tuple[int, Phrase]]:
        for line in range(self.line - 1, max(self.line - 1 - _NEARBY_LINES, -1), -1):
            parse = self.analysis.parses[line]
            yield from ((line, Phrase(parse, token)) for token in parse.tokens if token.lemma == lemma)

    def _phrase(self, mention: Mention) -> Phrase:
        parse = self.analysis.parses[mention.line]
        return Phrase(parse, parse.tokens[mention.head])

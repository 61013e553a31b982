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
from discourse_tui.engine.words import governor, is_name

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
        if target.is_fragment or self._is_list(mention):
            return
        if listed := next(filter(self._is_list, sources), None):
            phrase = self._phrase(listed)
            if self._gain([phrase], whole=True) - self.needs.asserted:
                change = operations.substitute(target, phrase.text(), plural=True)
                self._make([change], link.kind, listed, [phrase], whole=True)
        elif best := self._best_source(sources):
            source, group = best
            phrase = self._phrase(source)
            modifiers, complements = self._wanted([source, *sources], group)
            changes = self._identified(target, phrase, modifiers, complements)
            self._make(changes, link.kind, source, [phrase, *modifiers, *complements])
        for source in sources:
            if source.form == "verb":
                self._spell_out(target, source, link)

    def _identified(
        self, target: Phrase, source: Phrase, modifiers: list[Phrase], complements: list[Phrase]
    ) -> list[Change]:
        """The gentlest operation that brings the words: the author's stay if they still say something."""
        pronoun = target.head.pos in ("PRON", "DET")
        if not pronoun and not is_name(target.head) and not self._gain([source]):
            return operations.merge(target, modifiers, complements)
        if is_name(target.head) and target.head.lower == source.head.lower and not modifiers + complements:
            return [operations.complete_name(target, source)]
        own = self.needs.said(self.parse, target.base) - self.needs.said(source.parse, source.nucleus)
        described = is_name(target.head) and not is_name(source.head)
        if pronoun or not (own or described or target.children("nummod")):
            if target.head.dep == "poss" and not self._gain([source, *modifiers]):
                return []
            text = operations.noun_phrase(source, modifiers, complements if target.head.dep != "poss" else [])
            return [operations.substitute(target, text, plural=source.head.tag in ("NNS", "NNPS"))]
        if target.head.lemma == source.head.lemma and not self._gain([source]):
            return operations.merge(target, modifiers, complements)
        return [
            operations.append(
                target, f"({operations.noun_phrase(source, modifiers, complements)})", "insertion"
            )
        ]

    def _bridge(self, link: Link) -> None:
        target = self._phrase(self.references.mentions[link.anaphor])
        antecedent = self.references.mentions[link.antecedent]
        # A name says by itself which one it is.
        if target.is_fragment or target.head.dep == "poss" or is_name(target.head):
            return
        if target.children("poss") and link.relation not in ("place", "time"):
            return
        if antecedent.form == "verb":
            self._spell_out(target, antecedent, link)
        elif best := self._best_source(self._chain(link.antecedent)):
            source, group = best
            phrase = self._phrase(source)
            modifiers, complements = self._wanted([source], group)
            text = operations.noun_phrase(phrase, modifiers, complements)
            change = operations.insert(target, link.relation, phrase, text)
            self._make([change], link.kind, source, [phrase, *modifiers, *complements])

    def _spell_out(self, target: Phrase, source: Mention, link: Link) -> None:
        """Naming an event presupposes it, so only a phrase that is the event may bring in a predicate."""
        verb = self._phrase(source)
        if target.is_such:
            # "Such laws" are those that ban, not those that want a ban.
            inner = verb.children("xcomp", "ccomp")
            verb = next((one for one in inner if self.needs.said(one.parse, [one.head])), verb)
        about = self.needs.said(verb.parse, [verb.head, *(a.head for a in verb.arguments)])
        parts = [verb, *filter(None, [verb.subject]), *verb.arguments]
        gain = self._gain(parts)
        if link.relation == "identity":
            change = operations.insert_event(target, verb)
        else:
            change = None if gain & self.needs.asserted else operations.insert_occasion(target, verb)
        if about and gain and change:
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
                if source.form in ("pronoun", "verb") or phrase.is_title or (named & self.missing) - group:
                    continue
                # "Hurricane" in "National Hurricane Center" does not help to name Hurricane Humberto.
                if named & self.missing and not self._names_the_same(phrase, group):
                    continue
                modifiers, complements = self._wanted([source], group)
                gain = self.needs.weight(self._gain([phrase, *modifiers, *complements]) & group)
                # A source that is the thing itself beats one that only has the right modifier.
                if gain and (gain := gain + 0.5 * bool(named & group)) > most:
                    best, most = (source, group), gain
        return best

    def _names_the_same(self, source: Phrase, group: set[int]) -> bool:
        """Whether the hypothesis has the source's head, or else the whole of some name within it."""
        named = self.needs.said(source.parse, source.nucleus)
        return bool(self.needs.said(source.parse, [source.head])) or any(
            name <= named and name & group for name in self.needs.names
        )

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
                    # A number in a complement is nearly always part of what is asserted.
                    counts = kept is complements and any(self.needs.claim.words[w].pos == "NUM" for w in gain)
                    if gain - brought and gain <= group and part.tokens[-1].end <= source.end and not counts:
                        kept.append(part)
                        brought = brought | gain
        return modifiers, complements

    def _gain(self, parts: Sequence[Phrase], *, whole: bool = False) -> set[int]:
        """The missing words in these: of the first only its nucleus counts, unless `whole`."""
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

    def _is_list(self, mention: Mention) -> bool:
        return mention.form != "verb" and any(
            c.head.end <= mention.end for c in self._phrase(mention).children("conj")
        )

    def _phrase(self, mention: Mention) -> Phrase:
        parse = self.analysis.parses[mention.line]
        return Phrase(parse, parse.tokens[mention.head])

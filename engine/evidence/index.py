"""A topic's content words in one numbering, and the words that each source offers each line."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.core.references import Mention, References
from discourse_tui.engine.core.settings import GLOBAL_TERM_COUNTS, Settings
from discourse_tui.engine.discourse.analysis import Analysis
from discourse_tui.engine.evidence.columns import CHAINS
from discourse_tui.engine.language.words import content, entailed, governor, spellings
from discourse_tui.models.syntax import Parse, Token

# Bounds what a long chain lends, so that the work stays linear in the text.
_LENT_WORDS = 24
_CLAUSES = frozenset({"relcl", "acl", "advcl", "ccomp", "conj", "parataxis"})


class Bags:
    """Lists of word numbers, with the best match in each found at once."""

    def __init__(self, bags: Iterable[Sequence[int]]) -> None:
        self.bags = list(bags)
        sizes = np.array([len(bag) for bag in self.bags], dtype=np.intp)
        self._members = np.fromiter(chain.from_iterable(self.bags), dtype=np.intp)
        self._filled = sizes > 0
        self._starts = (np.cumsum(sizes) - sizes)[self._filled]

    def best(self, matches: NDArray[np.uint8]) -> NDArray[np.uint8]:
        best = np.zeros((len(self.bags), *matches.shape[1:]), dtype=np.uint8)
        if len(self._starts):
            best[self._filled] = np.maximum.reduceat(matches[self._members], self._starts)
        return best


class ReferenceWords:
    """What references lend: each loan is a bag of words, lent to a line and to the word that borrows it."""

    def __init__(self, index: "Index", settings: Settings) -> None:
        bags: list[list[int]] = []
        by_line: list[list[int]] = [[] for _ in index.parses]
        by_node: list[list[int]] = [[] for _ in index.nodes]
        for analysis, offset in zip(index.analyses, index.offsets, strict=True):
            references = analysis.references(settings)
            for borrowers, lenders in _lending(references):
                lent = {
                    token.lemma: index.number[offset + mention.line, token.i]
                    for mention in reversed(lenders)
                    for token in reversed(_describing(analysis.parses[mention.line], mention))
                }
                for mention in borrowers:
                    by_line[offset + mention.line].append(len(bags))
                    if (node := index.number.get((offset + mention.line, mention.head))) is not None:
                        by_node[node].append(len(bags))
                bags.append(sorted(lent.values())[:_LENT_WORDS])
        self.words, self.lines, self.nodes = Bags(bags), Bags(by_line), Bags(by_node)


def _lending(references: References) -> Iterable[tuple[list[Mention], list[Mention]]]:
    mentions = references.mentions
    for members in references.chains:
        yield [mentions[member] for member in members], [mentions[member] for member in members]
    for link in references.links:
        if link.relation != "identity":
            yield [mentions[link.anaphor]], [mentions[link.antecedent]]


def _describing(parse: Parse, mention: Mention) -> list[Token]:
    """The words that say which thing or event a mention is, without the clauses that say more of it."""
    found = [parse.tokens[mention.head]]
    for token in found:
        found += [child for child in parse.children(token) if child.dep not in _CLAUSES]
    if mention.form != "verb":
        found = [token for token in found if mention.start <= token.start < mention.end]
    return content(found)


class Index:
    """Lines are numbered through the whole topic. Nodes are its content words, and then its pronouns."""

    def __init__(self, analyses: Sequence[Analysis], *, gold: bool) -> None:
        self.analyses = analyses
        self.parses = [parse for analysis in analyses for parse in analysis.parses]
        sizes = [len(analysis.parses) for analysis in analyses]
        self.offsets: list[int] = (np.cumsum(sizes) - sizes).tolist()
        self.document = np.repeat(np.arange(len(sizes)), sizes)
        self.position = np.concatenate([np.arange(len(a.parses)) - a.first_sentence for a in analyses])
        self.words = [(line, t) for line, parse in enumerate(self.parses) for t in content(parse.tokens)]
        pronouns = [
            (line, t) for line, parse in enumerate(self.parses) for t in parse.tokens if t.pos == "PRON"
        ]
        self.nodes = self.words + pronouns
        self.number = {(line, token.i): number for number, (line, token) in enumerate(self.nodes)}
        self._given = frozenset({"gold-refs"} if gold else ())

    def offered(self, source: str, line: int) -> Sequence[int]:
        """The words that one of `SOURCES` offers a line."""
        if source == "sentence":
            return self.sentences.bags[line]
        if source == "previous":
            return self.sentences.bags[line - 1] if self.position[line] > 0 else []
        if source in self.reference_words:
            reference_words = self.reference_words[source]
            return [
                node for loan in reference_words.lines.bags[line] for node in reference_words.words.bags[loan]
            ]
        return self.document_wide[source].bags[int(self.document[line])]

    @cached_property
    def sentences(self) -> Bags:
        return self._grouped((line for line, _ in self.words), len(self.parses))

    @cached_property
    def reference_words(self) -> dict[str, ReferenceWords]:
        lenders = {**CHAINS, "bridge": ("bridging",)}
        return {
            name: ReferenceWords(self, Settings(components=self._given.union(on)))
            for name, on in lenders.items()
        }

    @cached_property
    def document_wide(self) -> dict[str, Bags]:
        """The sources that offer the same words to every line of a document: a bag per document."""
        placed = list(zip(self.analyses, self.offsets, strict=True))
        bags = {
            f"global:{n}": Bags(
                [self.number[offset + term.line, i] for term in analysis.terms[:n] for i in term.tokens]
                for analysis, offset in placed
            )
            for n in GLOBAL_TERM_COUNTS
        }
        own = self.sentences.bags
        bags["lead"] = Bags(list(chain(*own[offset : offset + a.lead_lines])) for a, offset in placed)
        documents = self.document.tolist()
        return bags | {"document": self._grouped((documents[line] for line, _ in self.words), len(placed))}

    @cached_property
    def edges(self) -> tuple[NDArray[np.intp], Bags]:
        """Pairs of nodes at most two steps apart, so that voice and nominalisation do not hide an edge."""
        pairs, lines = [], []
        for number, (line, token) in enumerate(self.nodes):
            parse = self.parses[line]
            above = governor(parse, token)
            near = [token, above, above and governor(parse, above)]
            if token.dep in ("nsubj", "nsubjpass"):
                near += content(parse.children(parse.head(token), "attr", "acomp", "xcomp", "conj"))
            for other in filter(None, near):
                pairs.append((number, self.number[line, other.i]))
                lines.append(line)
        return np.array(pairs, dtype=np.intp).reshape(-1, 2), self._grouped(lines, len(self.parses))

    @cached_property
    def spelt(self) -> dict[str, list[int]]:
        found = defaultdict(list)
        for number, (_, token) in enumerate(self.words):
            for spelling in spellings(token):
                found[spelling].append(number)
        return dict(found)

    @cached_property
    def entailments(self) -> list[dict[str, str]]:
        """By word: what it entails."""
        return [entailed(self.parses[line], token) for line, token in self.words]

    @staticmethod
    def _grouped(groups: Iterable[int], count: int) -> Bags:
        bags: list[list[int]] = [[] for _ in range(count)]
        for member, group in enumerate(groups):
            bags[group].append(member)
        return Bags(bags)

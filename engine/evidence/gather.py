"""Fills the evidence for one hypothesis against every line of a topic."""

import zlib
from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.discourse.analysis import Vectors
from discourse_tui.engine.evidence.columns import CHAINS, FULL, SOURCES, Evidence, Fact, Matcher, Role
from discourse_tui.engine.evidence.index import Index
from discourse_tui.engine.language.hypothesis import ParsedHypothesis
from discourse_tui.engine.language.words import is_name, is_negation, is_quantity
from discourse_tui.models.syntax import Parse, Token

_STRENGTH = {"synonym": 0.9, "derivation": 0.9, "entailment": 0.6, "hypernym": 0.6}
# Cosines of contextual word vectors: unrelated words lie below the first, paraphrases near the second.
_UNRELATED, _SAME = 0.15, 0.75
_HEDGES = frozenset({"if", "whether", "unless", "would", "could", "may", "might", "will", "should"})


class Gatherer:
    def __init__(self, index: Index, vectors: Sequence[Vectors] | None) -> None:
        """Without vectors the soft columns stay empty."""
        self.index, self._vectors = index, vectors

    def matches(self, hypothesis: ParsedHypothesis, vectors: Vectors | None) -> NDArray[np.uint8]:
        """How well each node says each hypothesis word: by node, matcher and word."""
        index = self.index
        matches = np.zeros((len(index.nodes), len(Matcher), len(hypothesis.words)), dtype=np.uint8)
        for entry, covered in hypothesis.entries.items():
            if " " not in entry:
                matches[np.ix_(index.spelt.get(entry, []), [Matcher.EXACT], list(covered))] = FULL
        entries = hypothesis.entries.keys()
        for node, entailed in enumerate(index.entailments):
            for entry in entailed.keys() & entries:
                cell = (node, Matcher.WORDNET, list(hypothesis.entries[entry]))
                matches[cell] = np.maximum(matches[cell], round(FULL * _STRENGTH[entailed[entry]]))
        if vectors:
            cosines = self._word_vectors @ vectors.words.astype(np.float32).T
            soft = np.clip((cosines - _UNRELATED) / (_SAME - _UNRELATED), 0, 1)
            matches[: len(soft), Matcher.SOFT] = np.rint(FULL * soft)
        return matches

    def evidence(self, hypothesis: ParsedHypothesis, vectors: Vectors | None) -> Evidence:
        index, matches = self.index, self.matches(hypothesis, vectors)
        lines, words = len(index.parses), len(hypothesis.words)
        roles, weights = _cells(hypothesis)
        cover = {source: np.zeros((lines, len(Matcher), len(roles)), dtype=np.uint8) for source in SOURCES}
        edges = np.s_[..., words : words + len(hypothesis.edges)]

        cover["sentence"][..., :words] = index.sentences.best(matches)
        cover["sentence"][edges] = self._edge_cover(hypothesis, matches)
        for source, reference_words in index.reference_words.items():
            lent = reference_words.words.best(matches)
            cover[source][..., :words] = reference_words.lines.best(lent)
            if source in CHAINS:
                cover[source][edges] = self._edge_cover(
                    hypothesis, np.maximum(matches, reference_words.nodes.best(lent))
                )
        for source, bags in index.document_wide.items():
            cover[source][..., :words] = bags.best(matches)[index.document]
        following = np.flatnonzero(index.position > 0)
        cover["previous"][following] = cover["sentence"][following - 1]

        said = cover["sentence"][:, Matcher.EXACT] > 0
        opens_document = np.diff(index.document, prepend=-1) > 0
        documents = np.split(said, np.flatnonzero(opens_document)[1:])
        stacked = np.stack(list(cover.values())).transpose(0, 2, 1, 3)
        text = hypothesis.parse.text.encode()
        return Evidence(
            cover=stacked.reshape(len(SOURCES), len(Matcher), -1),
            role=np.tile(np.array(roles, dtype=np.uint8), lines),
            weight=np.tile(np.array(weights, dtype=np.float16), lines),
            rarity=np.concatenate([_rarity(document) for document in documents]),
            rarity_in_topic=_rarity(said),
            cells=np.full(lines, len(roles), dtype=np.int32),
            facts=self._facts(hypothesis, vectors, matches),
            position=index.position.astype(np.int32),
            opens_document=opens_document,
            opens_hypothesis=np.arange(lines) == 0,
            seed=np.array([zlib.crc32(text, line) for line in self._line_hashes], dtype=np.uint32),
        )

    def _edge_cover(self, hypothesis: ParsedHypothesis, matches: NDArray[np.uint8]) -> NDArray[np.uint8]:
        pairs, by_line = self.index.edges
        # An edge may have one exact end and one that is only similar.
        matches = matches.copy()
        np.maximum(matches, matches[:, :1], out=matches)
        lower, upper = (matches[..., [edge[end] for edge in hypothesis.edges]] for end in (0, 1))
        forward = np.minimum(lower[pairs[:, 0]], upper[pairs[:, 1]])
        return by_line.best(np.maximum(forward, np.minimum(lower[pairs[:, 1]], upper[pairs[:, 0]])))

    def _facts(
        self, hypothesis: ParsedHypothesis, vectors: Vectors | None, matches: NDArray[np.uint8]
    ) -> NDArray[np.float32]:
        index = self.index
        facts = np.zeros((len(index.parses), len(Fact)), dtype=np.float32)
        for predicate in hypothesis.predicates:
            negated, hedged = _stance(hypothesis.parse, predicate)
            for node in np.flatnonzero(matches[:, Matcher.EXACT, hypothesis.words.index(predicate)]):
                line, token = index.nodes[node]
                stance = _stance(index.parses[line], token)
                facts[line, Fact.NEGATION_CLASH] = stance[0] != negated
                facts[line, Fact.UNASSERTED] = stance[1] and not hedged
        facts[:, Fact.LENGTH] = np.log1p([len(bag) for bag in index.sentences.bags])
        if vectors:
            facts[:, Fact.SIMILARITY] = self._sentence_vectors @ vectors.sentences[0]
        # Rounded, so that the last bits of a matrix product cannot reorder candidates.
        return facts.astype(np.float16).astype(np.float32)

    @cached_property
    def _word_vectors(self) -> NDArray[np.float32]:
        return np.concatenate([one.words for one in self._vectors or ()], dtype=np.float32)

    @cached_property
    def _sentence_vectors(self) -> NDArray[np.float32]:
        return np.concatenate([one.sentences for one in self._vectors or ()])

    @cached_property
    def _line_hashes(self) -> list[int]:
        placed = zip(self.index.position.tolist(), self.index.parses, strict=True)
        return [zlib.crc32(f"{position} {parse.text}".encode()) for position, parse in placed]


def _cells(hypothesis: ParsedHypothesis) -> tuple[list[Role], list[float]]:
    roles = []
    for word in hypothesis.words:
        role = Role.NUMBER if is_quantity(word) else Role.NAME if is_name(word) else Role.WORD
        role |= Role.PREDICATE if word in hypothesis.predicates else Role.WORD
        role |= Role.SUBJECT if word in hypothesis.subject else Role.COMMENT
        roles.append(role | Role.WORD)
    roles += [Role.EDGE] * len(hypothesis.edges)
    weights = [
        *hypothesis.weights,
        *(min(hypothesis.weights[end] for end in edge) for edge in hypothesis.edges),
    ]
    # A hypothesis of function words alone keeps one cell, which nothing covers.
    return roles or [Role.WORD], [max(weight, 0.05) for weight in weights] or [1.0]


def _rarity(said: NDArray[np.bool_]) -> NDArray[np.float16]:
    """The idf of each cell among these lines, repeated for every line."""
    return np.tile(np.log((len(said) + 1) / (said.sum(axis=0) + 0.5)).astype(np.float16), len(said))


def _stance(parse: Parse, predicate: Token) -> tuple[bool, bool]:
    """Whether a predicate is negated, and whether it is only planned or supposed."""
    clause = [predicate]
    if predicate.dep in ("xcomp", "attr", "acomp"):
        clause.append(parse.head(predicate))
    near = [child for token in clause for child in parse.children(token)]
    near += [det for child in near for det in parse.children(child, "det")]
    return any(map(is_negation, near)), any(token.lower in _HEDGES for token in near)

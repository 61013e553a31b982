"""The link score: how far one annotation's chains agree with another's, and where they do not."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from discourse_tui.engine.core.topic import Document, Ref
from discourse_tui.engine.discourse.annotation import markables, marked_links
from discourse_tui.engine.discourse.chains import chains_of


@dataclass(frozen=True)
class LinkScore:
    """Precision, recall and F1 are in percent."""

    right: int = 0
    predicted: int = 0
    gold: int = 0

    @property
    def precision(self) -> float:
        return 100 * self.right / self.predicted if self.predicted else 0.0

    @property
    def recall(self) -> float:
        return 100 * self.right / self.gold if self.gold else 0.0

    @property
    def f1(self) -> float:
        return 200 * self.right / (self.predicted + self.gold) if self.right else 0.0


class Marked:
    """A document's annotated mentions, by their place in reading order, and its entities."""

    def __init__(self, document: Document) -> None:
        self.refs = markables(document)
        self.links = marked_links([ref for _, ref in self.refs])
        self.chains = chains_of(self.links)
        self.steps = [step for chain in self.chains for step in pairwise(chain)]
        """Each mention after the one before it in its chain."""
        self._entities = {member: chain[0] for chain in self.chains for member in chain}
        self._by_line: dict[int, list[tuple[int, Ref]]] = defaultdict(list)
        for index, (line, ref) in enumerate(self.refs):
            self._by_line[line].append((index, ref))

    def in_line(self, line: int) -> list[tuple[int, Ref]]:
        return self._by_line[line]

    def match(self, line: int, start: int, end: int) -> int | None:
        """The mention of that line with the highest character Jaccard overlap, if any overlaps."""
        overlaps = {
            index: shared / (max(end, ref.end) - min(start, ref.start)) if shared else 1
            for index, ref in self._by_line[line]
            if (shared := min(end, ref.end) - max(start, ref.start)) > 0
            or start == end == ref.start == ref.end
        }
        return max(overlaps, key=overlaps.__getitem__, default=None)

    def corefer(self, one: int | None, other: int | None) -> bool:
        """Whether they are two different mentions of one entity."""
        if one is None or other is None or one == other:
            return False
        return self._entities.get(one, one) == self._entities.get(other, other)


class Difference(NamedTuple):
    """A link that only one of two annotations has."""

    doc_id: str
    s_id: str | None
    mention: str
    antecedent_s_id: str | None
    antecedent: str
    in_gold: bool


def link_score(predicted: Iterable[Document], gold: Iterable[Document]) -> LinkScore:
    """Documents pair up in order. Each mention links to the previous one of its entity."""
    right = made = wanted = 0
    for ours, theirs in zip(map(Marked, predicted), map(Marked, gold), strict=True):
        right += len(set(_credited(ours, theirs).values()))
        made += len(ours.steps)
        wanted += len(theirs.steps)
    return LinkScore(right, made, wanted)


def differences(predicted: Document, gold: Document) -> Iterator[Difference]:
    """The links that cost precision and those that cost recall, in reading order."""
    ours, theirs = Marked(predicted), Marked(gold)
    credited = _credited(ours, theirs)
    found = set(credited.values())
    unshared = [(ours.refs[b], ours.refs[a], False) for a, b in ours.steps if b not in credited]
    unshared += [(theirs.refs[b], theirs.refs[a], True) for a, b in theirs.steps if b not in found]
    for (line, ref), (earlier, antecedent), in_gold in sorted(
        unshared, key=lambda x: (x[0][0], x[0][1].start)
    ):
        here, there = gold.lines[line], gold.lines[earlier]
        words = here.text[ref.start : ref.end], there.text[antecedent.start : antecedent.end]
        yield Difference(gold.doc_id, here.s_id, words[0], there.s_id, words[1], in_gold)


def _credited(ours: Marked, theirs: Marked) -> dict[int, int | None]:
    """Each of our mentions whose link is right, with the gold mention that it matches."""
    matches = [theirs.match(line, ref.start, ref.end) for line, ref in ours.refs]
    return {b: matches[b] for a, b in ours.steps if theirs.corefer(matches[a], matches[b])}

"""The link score: how far one annotation's chains agree with another's."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from discourse_tui.engine.core.topic import Document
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
        self._entities = {member: chain[0] for chain in self.chains for member in chain}
        self._by_line = defaultdict(list)
        for index, (line, ref) in enumerate(self.refs):
            self._by_line[line].append((index, ref))

    def match(self, line: int, start: int, end: int) -> int | None:
        """The mention of that line with the highest character Jaccard overlap, if any overlaps."""
        overlaps = {
            index: (min(end, ref.end) - max(start, ref.start)) / (max(end, ref.end) - min(start, ref.start))
            for index, ref in self._by_line[line]
            if min(end, ref.end) > max(start, ref.start)
        }
        return max(overlaps, key=overlaps.__getitem__, default=None)

    def corefer(self, one: int | None, other: int | None) -> bool:
        """Whether they are two different mentions of one entity."""
        if one is None or other is None or one == other:
            return False
        return self._entities.get(one, one) == self._entities.get(other, other)


def link_score(predicted: Iterable[Document], gold: Iterable[Document]) -> LinkScore:
    """Documents pair up in order. Each mention links to the previous one of its entity."""
    right = made = wanted = 0
    for ours, theirs in zip(map(Marked, predicted), map(Marked, gold), strict=True):
        matches = [theirs.match(line, ref.start, ref.end) for line, ref in ours.refs]
        links = [(matches[a], matches[b]) for chain in ours.chains for a, b in pairwise(chain)]
        right += len({later for earlier, later in links if theirs.corefer(earlier, later)})
        made += len(links)
        wanted += sum(len(chain) - 1 for chain in theirs.chains)
    return LinkScore(right, made, wanted)

"""BM25 over a topic's sentences, with Lucene's constants and Porter's stems."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.language.words import content
from discourse_tui.models.syntax import Parse

_K1, _B = 1.2, 0.75


class Bm25:
    def __init__(self, parses: Sequence[Parse]) -> None:
        from nltk.stem import PorterStemmer

        self._stem = cache(PorterStemmer().stem)
        self._postings: dict[str, list[tuple[int, int]]] = defaultdict(list)
        counts = [self._stems(parse) for parse in parses]
        for line, stems in enumerate(counts):
            for stem, count in stems.items():
                self._postings[stem].append((line, count))
        lengths = np.array([stems.total() for stems in counts])
        self._saturation = _K1 * (1 - _B + _B * lengths / max(lengths.mean(), 1))

    def scores(self, query: Parse) -> NDArray[np.float64]:
        scores = np.zeros(len(self._saturation))
        for stem in self._stems(query):
            if postings := self._postings.get(stem):
                lines, counts = np.array(postings).T
                idf = np.log1p((len(scores) - len(lines) + 0.5) / (len(lines) + 0.5))
                scores[lines] += idf * counts * (_K1 + 1) / (counts + self._saturation[lines])
        return scores

    def _stems(self, parse: Parse) -> Counter[str]:
        return Counter(self._stem(token.lower) for token in content(parse.tokens))

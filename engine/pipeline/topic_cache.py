"""The slow side of scoring for one set of documents: computed when first needed, and cached by content."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.core.memo import Memo
from discourse_tui.engine.core.reading import Reading
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.stamps import stamp
from discourse_tui.engine.core.topic import Document
from discourse_tui.engine.discourse import analysis
from discourse_tui.engine.discourse.analysis import Analysis, Vectors
from discourse_tui.engine.entailment import reader
from discourse_tui.engine.entailment.hypothesis_coverage import HypothesisCoverage
from discourse_tui.engine.evidence.columns import Evidence
from discourse_tui.engine.evidence.gather import Gatherer
from discourse_tui.engine.evidence.index import Index
from discourse_tui.engine.evidence.retrieval import Bm25
from discourse_tui.engine.formats import plain_quotes
from discourse_tui.engine.language.hypothesis import ParsedHypothesis, claim
from discourse_tui.models import cache, nli, resources
from discourse_tui.models.progress import Progress, silent

T = TypeVar("T")


class TopicCache:
    """Lines are numbered through all the documents, headlines included. Judgements never come here."""

    def __init__(self, documents: Sequence[Document]) -> None:
        self.documents = documents
        self.lines = [(number, line) for number, d in enumerate(documents) for line in range(len(d.lines))]
        """The document and the line in it of each."""
        self.progress: Progress = silent
        """Told of whatever has to be computed."""
        self._memo = Memo(64)
        self._evidence = Memo(max(400_000 // max(len(self.lines), 1), 2))
        self._readings = Memo(20_000)
        self._logits: dict[nli.Pair, nli.Logits] = {}

    def key(self, settings: Settings) -> tuple[object, ...]:
        """All that evidence depends on, besides the hypothesis."""
        return (
            stamp("pipeline"),
            "embeddings" in settings,
            self._text,
            self._annotation if "gold-refs" in settings else None,
        )

    def start_loading(self, settings: Settings) -> None:
        """Lets the neural models load on another core while documents that are new are parsed."""
        if "analyses" not in vars(self) and not all(map(analysis.is_cached, self.documents)):
            resources.preload_in_background(*(name for name in resources.RESOURCES if name in settings))

    @cached_property
    def analyses(self) -> list[Analysis]:
        return self._each(analysis.analyse, self.documents, "parsing")

    def claim(self, hypothesis: str) -> ParsedHypothesis:
        return self._needs(hypothesis).claim

    def gatherer(self, settings: Settings) -> Gatherer:
        gold, soft = "gold-refs" in settings, "embeddings" in settings
        index = self._memo.get(("index", gold), lambda: Index(self.analyses, gold=gold))
        return self._memo.get(
            ("gatherer", gold, soft), lambda: Gatherer(index, self._vectors if soft else None)
        )

    def matches(self, hypothesis: str, settings: Settings) -> NDArray[np.uint8]:
        def compute() -> NDArray[np.uint8]:
            return self.gatherer(settings).matches(self.claim(hypothesis), self._soft(hypothesis, settings))

        return self._memo.get(("matches", hypothesis, self.key(settings)), compute)

    def evidence(self, hypothesis: str, settings: Settings) -> Evidence:
        def compute() -> Evidence:
            return self.gatherer(settings).evidence(self.claim(hypothesis), self._soft(hypothesis, settings))

        key = (self.key(settings), plain_quotes(hypothesis))
        return self._evidence.get(key, lambda: cache.remember("evidence", key, compute))

    def bm25(self, hypothesis: str) -> NDArray[np.float16]:
        def compute() -> NDArray[np.float16]:
            return self._bm25.scores(self.claim(hypothesis).parse).astype(np.float16)

        key = (stamp("pipeline"), self._text, plain_quotes(hypothesis))
        return self._evidence.get(key, lambda: cache.remember("bm25", key, compute))

    def reading(self, hypothesis: str, line: int, settings: Settings) -> Reading:
        def compute() -> Reading:
            document, number = self.lines[line]
            return reader.read(self.analyses[document], number, self._needs(hypothesis), settings)

        return self._readings.get(
            (hypothesis, line, reader.variant(settings), "gold-refs" in settings), compute
        )

    def logits(self, questions: Sequence[nli.Pair]) -> nli.Logits:
        new = [question for question in questions if question not in self._logits]
        self._logits.update(zip(new, nli.read(new, self.progress), strict=True))
        return np.array([self._logits[question] for question in questions], dtype=np.float32).reshape(-1, 3)

    def _needs(self, hypothesis: str) -> HypothesisCoverage:
        return self._readings.get(hypothesis, lambda: HypothesisCoverage(claim(hypothesis, self._fetching)))

    def _soft(self, hypothesis: str, settings: Settings) -> Vectors | None:
        if "embeddings" not in settings:
            return None
        return analysis.vectors((self.claim(hypothesis).parse,), self._fetching)

    def _each(self, work: Callable[..., T], items: Sequence[object], stage: str) -> list[T]:
        """The work on each document, with progress counted in documents."""
        results: list[T] = []

        def report(inner: str, done: int, total: int) -> None:
            self.progress(*((stage, len(results), len(items)) if inner == stage else (inner, done, total)))

        for item in items:
            results.append(work(item, report))
        return results

    def _fetching(self, stage: str, done: int, total: int) -> None:
        """One hypothesis is too little work to report, unless a model has to be fetched for it."""
        if stage not in ("parsing", "encoding"):
            self.progress(stage, done, total)

    @cached_property
    def _vectors(self) -> list[Vectors]:
        return self._each(analysis.vectors, [one.parses for one in self.analyses if one.parses], "encoding")

    @cached_property
    def _bm25(self) -> Bm25:
        return Bm25([parse for one in self.analyses for parse in one.parses])

    @cached_property
    def _text(self) -> str:
        return cache.digest([analysis.text_of(document) for document in self.documents])

    @cached_property
    def _annotation(self) -> str:
        return cache.digest(repr([line.refs for document in self.documents for line in document.lines]))

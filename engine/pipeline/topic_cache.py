"""The slow side of scoring for one set of documents: computed when first needed, and cached by content."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.core.interfaces import NliModel
from discourse_tui.engine.core.memo import Memo
from discourse_tui.engine.core.reading import Reading
from discourse_tui.engine.core.result import Flags, mask
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.stamps import stamp
from discourse_tui.engine.core.topic import Document, Hypothesis, SentenceKey, Topic
from discourse_tui.engine.discourse import analysis
from discourse_tui.engine.discourse.analysis import Analysis, Vectors
from discourse_tui.engine.entailment.asking import TextReader
from discourse_tui.engine.entailment.hypothesis_coverage import HypothesisCoverage
from discourse_tui.engine.entailment.wording import Wording
from discourse_tui.engine.evidence.columns import Evidence
from discourse_tui.engine.evidence.gather import Gatherer
from discourse_tui.engine.evidence.index import Index
from discourse_tui.engine.evidence.retrieval import Bm25
from discourse_tui.engine.evidence.table import UNJUDGED, Table
from discourse_tui.engine.formats import plain_quotes
from discourse_tui.engine.language.hypothesis import ParsedHypothesis, parse_hypothesis
from discourse_tui.models import cache, resources
from discourse_tui.models.progress import Progress, silent

T = TypeVar("T")


class TopicCache:
    """Lines are numbered through all the documents, headlines included."""

    def __init__(self, documents: Sequence[Document]) -> None:
        self.documents = documents
        self.lines = [(number, line) for number, d in enumerate(documents) for line in range(len(d.lines))]
        """The document and the line in it of each."""
        self.counted = np.flatnonzero([line.s_id is not None for d in documents for line in d.lines])
        """The line of each of the topic's columns."""
        self.progress: Progress = silent
        """Told of whatever has to be computed."""
        self._memo, self._hypotheses = Memo(64), Memo(2000)
        self._evidence = Memo(max(400_000 // max(len(self.lines), 1), 2))

    def key(self, settings: Settings) -> tuple[object, ...]:
        """All that evidence depends on, besides the hypothesis."""
        gold = self._annotation if "gold-refs" in settings else None
        return stamp("pipeline"), "embeddings" in settings, self._text, gold

    def start_loading(self, names: Iterable[str]) -> None:
        """Lets these models load on another core while documents that are new are parsed."""
        if "analyses" not in vars(self) and not all(map(analysis.is_cached, self.documents)):
            resources.preload_in_background(*(name for name in resources.RESOURCES if name in names))

    def table(self, topic: Topic, hypotheses: Sequence[Hypothesis], settings: Settings) -> Table:
        """A row for each hypothesis and line."""

        def by_line(sentences: Iterable[frozenset[SentenceKey] | None]) -> Flags:
            flags = np.zeros((len(hypotheses), len(self.lines)), dtype=np.bool_)
            flags[:, self.counted] = mask(topic, list(sentences))
            return flags.ravel()

        unjudged = by_line(one.left_out_of_f1 for one in hypotheses)
        unjudged |= np.repeat([one.left_out_of_f1 is None for one in hypotheses], len(self.lines))
        contradicting = by_line(one.contradicting for one in hypotheses)
        bm25 = [self.bm25(one.text) for one in hypotheses] if settings.retrieves else []
        return Table(
            evidence=Evidence.join([self.evidence(one.text, settings) for one in hypotheses]),
            paired=by_line(one.candidates for one in hypotheses),
            entailing=np.where(unjudged, UNJUDGED, by_line(one.entailing for one in hypotheses)).astype(
                np.int8
            ),
            contradicting=np.where(
                unjudged | (not topic.marks_contradictions), UNJUDGED, contradicting
            ).astype(np.int8),
            bm25=np.array(bm25, dtype=np.float16).ravel(),
        )

    def reader(self, hypotheses: Sequence[Hypothesis], model: NliModel) -> TextReader:
        """For the rows of `table`."""
        return TextReader(
            self._worded_lines, [self.coverage(one.text) for one in hypotheses], model, self.progress
        )

    def reading(self, hypothesis: str, line: int, settings: Settings) -> Reading:
        document, number = self._worded_lines[line]
        return document.resolved(number, self.coverage(hypothesis), settings)

    def coverage(self, hypothesis: str) -> HypothesisCoverage:
        return self._hypotheses.get(
            hypothesis, lambda: HypothesisCoverage(parse_hypothesis(hypothesis, self._fetching))
        )

    @cached_property
    def analyses(self) -> list[Analysis]:
        return self._each(analysis.analyse, self.documents, "parsing")

    def parsed(self, hypothesis: str) -> ParsedHypothesis:
        return self.coverage(hypothesis).hypothesis

    def gatherer(self, settings: Settings) -> Gatherer:
        gold, soft = "gold-refs" in settings, "embeddings" in settings
        index = self._memo.get(("index", gold), lambda: Index(self.analyses, gold=gold))
        return self._memo.get(
            ("gatherer", gold, soft), lambda: Gatherer(index, self._vectors if soft else None)
        )

    def matches(self, hypothesis: str, settings: Settings) -> NDArray[np.uint8]:
        def compute() -> NDArray[np.uint8]:
            return self.gatherer(settings).matches(self.parsed(hypothesis), self._soft(hypothesis, settings))

        return self._memo.get(("matches", hypothesis, self.key(settings)), compute)

    def evidence(self, hypothesis: str, settings: Settings) -> Evidence:
        def compute() -> Evidence:
            return self.gatherer(settings).evidence(self.parsed(hypothesis), self._soft(hypothesis, settings))

        key = (self.key(settings), plain_quotes(hypothesis))
        return self._evidence.get(key, lambda: cache.remember("evidence", key, compute))

    def bm25(self, hypothesis: str) -> NDArray[np.float16]:
        def compute() -> NDArray[np.float16]:
            return self._bm25.scores(self.parsed(hypothesis).parse).astype(np.float16)

        key = (stamp("pipeline"), self._text, plain_quotes(hypothesis))
        return self._evidence.get(key, lambda: cache.remember("bm25", key, compute))

    def _soft(self, hypothesis: str, settings: Settings) -> Vectors | None:
        if "embeddings" not in settings:
            return None
        return analysis.vectors((self.parsed(hypothesis).parse,), self._fetching)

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
    def _worded_lines(self) -> list[tuple[Wording, int]]:
        documents = list(map(Wording, self.analyses))
        return [(documents[document], line) for document, line in self.lines]

    @cached_property
    def _vectors(self) -> list[Vectors]:
        return self._each(analysis.vectors, [one.parses for one in self.analyses if one.parses], "encoding")

    @cached_property
    def _bm25(self) -> Bm25:
        return Bm25([parse for one in self.analyses for parse in one.parses])

    @cached_property
    def _text(self) -> str:
        return cache.digest([(analysis.text_of(one), repr(one.supplied)) for one in self.documents])

    @cached_property
    def _annotation(self) -> str:
        return cache.digest(repr([line.refs for document in self.documents for line in document.lines]))

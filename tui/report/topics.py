"""One topic as the report shows it: a heatmap, and its documents with their chains."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from discourse_tui.engine import Context
from discourse_tui.engine.core.references import References
from discourse_tui.engine.core.result import Result
from discourse_tui.engine.core.topic import Document, Topic
from discourse_tui.engine.evaluation.outcomes import outcome
from discourse_tui.tui import heat

SHADES = 10
# Over all topics, so that a page stays small enough to send and to open.
_MOST_CELLS, _MOST_SENTENCES = 400_000, 8_000


class Cell(NamedTuple):
    row: int
    column: int
    score: float
    shade: int
    mark: str
    """Its outcome, `contradicts`, or empty. With `contradicts`, the score is that of the contradiction."""


class Piece(NamedTuple):
    text: str
    chain: int | None
    closes: bool
    """Whether a mention ends with it."""


class Line(NamedTuple):
    column: int | None
    s_id: str | None
    pieces: list[Piece]
    cells: list[Cell]
    """Its pairs that have a mark."""


class Passage(NamedTuple):
    document: Document
    start: int
    """Its first column."""
    lines: list[Line]
    chains: list[tuple[str, int]]
    """The most explicit mention of each, and how many it has."""
    terms: list[str]


class View(NamedTuple):
    topic: Topic
    passages: list[Passage]
    columns: int
    """How many sentences the passages hold; fewer than the topic's if it was cut to fit."""
    cells: list[Cell]
    """All but the coldest."""


def view(result: Result, context: Context, topics: int) -> View:
    """`topics` is how many share the page."""
    topic = result.topic
    room = min(_MOST_SENTENCES, _MOST_CELLS // max(len(topic.hypotheses), 1)) // topics
    shown = topic.places[: max(room, 1)]
    cells = list(_cells(result, len(shown)))
    marked = defaultdict(list)
    for cell in cells:
        if cell.mark:
            marked[cell.column].append(cell)
    columns = {(place.document, place.line): column for column, place in enumerate(shown)}
    passages, start = [], 0
    for number, document in enumerate(topic.documents[: shown[-1].document + 1] if shown else ()):
        references = context.references[number]
        spans = _spans(references)
        lines = [
            Line(column, one.s_id, _pieces(one.text, spans[line]), [] if column is None else marked[column])
            for line, one in enumerate(document.lines)
            if (column := columns.get((number, line))) is not None or one.s_id is None
        ]
        best = (context.most_explicit(number, chain) for chain in references.chains)
        chains = [
            (one.core or one.text, len(chain)) for one, chain in zip(best, references.chains, strict=True)
        ]
        passages.append(
            Passage(document, start, lines, chains, [term.text for term in context.terms[number]])
        )
        start += sum(line.column is not None for line in lines)
    return View(topic, passages, len(shown), cells)


def _cells(result: Result, columns: int) -> Iterator[Cell]:
    scores, entails, gold, judged = result.scores, result.entails, result.gold & result.judged, result.judged
    visible = entails | gold | result.contradicts | (scores >= heat.score_at(1 / SHADES))
    for row, column in np.argwhere(visible[:, :columns]).tolist():
        at = row, column
        mark: str = outcome(bool(entails[at]), bool(gold[at]) if judged[at] else None) or ""
        score = float(scores[at])
        if result.contradiction is not None and result.contradicts[at] and not mark:
            mark, score = "contradicts", float(result.contradiction[at])
        yield Cell(row, column, score, heat.level(score, SHADES), mark)


def _spans(references: References) -> dict[int, list[tuple[int, int, int]]]:
    """By line: the start, the end and the chain's number of each mention, without its trailing clauses."""
    spans = defaultdict(list)
    for number, chain in enumerate(references.chains, 1):
        for mention in (references.mentions[member] for member in chain):
            spans[mention.line].append(
                (mention.start, mention.start + len(mention.core or mention.text), number)
            )
    return spans


def _pieces(text: str, spans: list[tuple[int, int, int]]) -> list[Piece]:
    """Where mentions nest, the inner one's chain is shown."""
    edges = sorted({0, len(text), *(edge for span in spans for edge in span[:2])})
    pieces = []
    for start, end in pairwise(edges):
        around = [span for span in spans if span[0] <= start and end <= span[1]]
        inner = min(around, key=lambda span: span[1] - span[0], default=None)
        pieces.append(Piece(text[start:end], inner and inner[2], inner is not None and inner[1] == end))
    return pieces

"""Traces a score back to the words and features that made it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from discourse_tui.engine.classify.features import FeatureMatrix
from discourse_tui.engine.classify.fitting import Fit
from discourse_tui.engine.core.explanation import Contribution, Explanation, Question, Source, Word
from discourse_tui.engine.core.reading import Span
from discourse_tui.engine.core.result import Result
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.evidence.columns import FULL, Fact, Matcher, sources
from discourse_tui.engine.evidence.index import Index
from discourse_tui.engine.language.words import is_name, is_quantity
from discourse_tui.engine.pipeline import pairs
from discourse_tui.engine.pipeline.topic_cache import TopicCache

# Below this a soft match still adds a little to the features, but it would mislead to name it.
_SIMILAR = 0.55


def explain(
    study: TopicCache, result: Result, row: int, column: int, decided: tuple[FeatureMatrix, Fit] | None
) -> Explanation:
    """`decided` describes the pair's hypothesis alone."""
    settings = result.settings or Settings()
    hypothesis, line = result.topic.hypotheses[row].text, int(pairs.counted_lines(result.topic)[column])
    plain = Explanation(
        score=float(result.scores[row, column]),
        entails=bool(result.entails[row, column]),
        threshold=result.threshold,
        words=tuple(_words(study, hypothesis, line, settings)),
        reading=study.reading(hypothesis, line, settings),
        cut=bool(result.paired[row, column] and not result.allowed[row, column]),
    )
    if decided is None:
        return plain
    described, fit = decided
    inputs = fit.inputs(described, settings)
    values = inputs.values[line]
    amounts = zip(inputs.features, values.tolist(), fit.final.contributions(values).tolist(), strict=True)
    was_asked = described.read[line] and "nli" in settings
    asked = list(dict.fromkeys(pairs.questions(study, [plain.reading])[0])) if was_asked else []
    odds = np.exp(study.logits(asked))
    answers = (odds / odds.sum(axis=1, keepdims=True)).tolist()
    return replace(
        plain,
        negation_clash=bool(described.table.evidence.facts[line, Fact.NEGATION_CLASH]),
        rank=int(described.ranks[line]) + 1,
        read=bool(described.read[line]),
        questions=tuple(Question(*pair, *answer) for pair, answer in zip(asked, answers, strict=True)),
        bias=fit.final.bias,
        contributions=tuple(Contribution(*feature, value, amount) for feature, value, amount in amounts),
    )


def _words(study: TopicCache, hypothesis: str, line: int, settings: Settings) -> Iterator[Word]:
    claim, index = study.claim(hypothesis), study.gatherer(settings).index
    matches = study.matches(hypothesis, settings)
    attempts = list(_attempts(index, line, settings))
    for number, token in enumerate(claim.words):
        word = Word(
            token.text,
            token.start,
            "number" if is_quantity(token) else "name" if is_name(token) else "common",
            token in claim.predicates,
            "nothing",
        )
        for source, matcher, nodes in attempts:
            strengths = matches[list(nodes), matcher, number] / FULL
            if strengths.max(initial=0) >= _SIMILAR:
                node = nodes[int(strengths.argmax())]
                where, by = index.nodes[node]
                entailed = index.entailments[node] if matcher == Matcher.WORDNET else {}
                word = word._replace(
                    source=source,
                    by=by.text,
                    span=Span(study.lines[where][1], by.start, by.end),
                    relation=next(
                        (how for entry, how in entailed.items() if number in claim.entries.get(entry, ())),
                        None,
                    ),
                    strength=float(strengths.max()),
                )
                break
        yield word


def _attempts(index: Index, line: int, settings: Settings) -> Iterator[tuple[Source, Matcher, Sequence[int]]]:
    """Where to look for a word, the most direct cover first."""
    chosen = sources(settings)
    hard = [Matcher.EXACT, *([Matcher.WORDNET] if "wordnet" in settings else [])]
    own = index.offered("sentence", line)

    def context(*kinds: Source) -> Iterator[tuple[Source, Matcher, Sequence[int]]]:
        for kind in (kind for kind in kinds if kind in chosen):
            yield from ((kind, matcher, index.offered(chosen[kind], line)) for matcher in hard)

    yield "sentence", Matcher.EXACT, own
    if "wordnet" in settings:
        yield "wordnet", Matcher.WORDNET, own
    yield from context("chain", "bridge", "global")
    if "embeddings" in settings:
        yield "soft", Matcher.SOFT, own
    yield from context("previous")
    yield from (("document", matcher, index.offered("document", line)) for matcher in hard)

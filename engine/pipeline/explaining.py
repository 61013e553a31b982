"""Traces a score back to the words and features that made it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from discourse_tui.engine.classify.features import FeatureMatrix, Matrix
from discourse_tui.engine.classify.fitting import Fit
from discourse_tui.engine.core.explanation import Contribution, Explanation, Source, Word
from discourse_tui.engine.core.interfaces import NliModel
from discourse_tui.engine.core.reading import Span
from discourse_tui.engine.core.result import Result
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.entailment.answers import Answer
from discourse_tui.engine.entailment.asking import question
from discourse_tui.engine.evidence.columns import FULL, Fact, Matcher, sources
from discourse_tui.engine.evidence.index import Index
from discourse_tui.engine.language.words import is_name, is_quantity
from discourse_tui.engine.pipeline.topic_cache import TopicCache
from discourse_tui.models.classifiers import Linear
from discourse_tui.models.nli.shipped import CONFIRM

# Below this a soft match still adds a little to the features, but it would mislead to name it.
_SIMILAR = 0.55


class Pair(NamedTuple):
    """One pair of a result, with what scored it."""

    result: Result
    row: int
    column: int
    settings: Settings
    cached: TopicCache
    nli: NliModel


def explain(pair: Pair, features: FeatureMatrix | None, fit: Fit | None) -> Explanation:
    """`features` describes the pair's hypothesis alone. Both are None where no classifier decided."""
    result, row, column, settings, cached, nli = pair
    hypothesis, line = result.topic.hypotheses[row], int(cached.counted[column])
    reader = cached.reader([hypothesis], nli)
    reading = cached.reading(hypothesis.text, line, settings)
    read = bool(
        features.answered(Answer.SAID)[line] if features else result.allowed[row, column] and settings.reads
    )
    plain = Explanation(
        score=float(result.scores[row, column]),
        entails=bool(result.entails[row, column]),
        threshold=result.threshold,
        words=tuple(_words(cached, hypothesis.text, line, settings)),
        reading=reading,
        cut=bool(result.paired[row, column] and not result.allowed[row, column]),
        read=read,
        questions=(question(nli, reading, cached.progress),) if read and "nli" in settings else (),
        contradiction=None if result.contradiction is None else float(result.contradiction[row, column]),
        contradicts=bool(result.contradicts[row, column]),
    )
    if features is None or fit is None:
        return plain
    inputs = fit.inputs(features, settings)
    held = float(fit.held_back(inputs)[line])
    ceiling = [Contribution("no higher than the NLI models allow", "confirm", 1.0, held)] if held else []
    confirmed = features.answered(Answer.CONFIRMED_ENTAILS)[line]
    return replace(
        plain,
        negation_clash=bool(features.table.evidence.facts[line, Fact.NEGATION_CLASH]),
        rank=int(features.ranks[line]) + 1,
        confirmation=question(CONFIRM, reader.as_written(line, settings), cached.progress)
        if confirmed
        else None,
        bias=fit.final.bias,
        contributions=(*_contributions(fit.final, inputs, line), *ceiling),
        contradiction_bias=fit.contradiction.bias if fit.contradiction else 0.0,
        contradiction_contributions=_contributions(fit.contradiction, features.matrix, line),
    )


def _contributions(classifier: Linear | None, inputs: Matrix, row: int) -> tuple[Contribution, ...]:
    if classifier is None:
        return ()
    values = inputs.values[row]
    parts = zip(inputs.features, values.tolist(), classifier.contributions(values).tolist(), strict=True)
    return tuple(Contribution(*feature, value, amount) for feature, value, amount in parts)


def _words(cached: TopicCache, hypothesis: str, line: int, settings: Settings) -> Iterator[Word]:
    parsed, index = cached.parsed(hypothesis), cached.gatherer(settings).index
    matches = cached.matches(hypothesis, settings)
    attempts = list(_attempts(index, line, settings))
    for number, token in enumerate(parsed.words):
        word = Word(
            token.text,
            token.start,
            "number" if is_quantity(token) else "name" if is_name(token) else "common",
            token in parsed.predicates,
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
                    span=Span(cached.lines[where][1], by.start, by.end),
                    relation=next(
                        (how for entry, how in entailed.items() if number in parsed.entries.get(entry, ())),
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

"""Writes what the adapter learns from: the questions that the system asks on the adapter's topics.

    python -m training.examples POOL.jsonl > EXAMPLES.jsonl

A line is a premise, a hypothesis and a label: 1 or 0, or a half where the two passes disagreed.
"""

import json
import random
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from discourse_tui.engine.core.reading import Reading
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Document, Sentence
from discourse_tui.engine.entailment import shortlist
from discourse_tui.engine.entailment.edits import operations
from discourse_tui.engine.evidence.coverage import Coverage
from discourse_tui.engine.language.phrase import Phrase
from discourse_tui.engine.language.words import is_negation
from discourse_tui.engine.pipeline import pairs
from discourse_tui.engine.pipeline.topic_cache import TopicCache
from discourse_tui.models import parser
from discourse_tui.models.syntax import Parse, Token
from training.topics import Labelled, labelled, records

CONTRASTS = Path(__file__).with_name("contrasts.jsonl")
Example = tuple[str, str, float]

# Most candidates below the first few are easy to reject, so a sample of them is enough.
ALL_KEPT, SAMPLED, SHARE = 5, 18, 0.2
DEEPEST_POSITIVE = 30
WITHOUT_BACKGROUND, WITHOUT_HEADLINE, RESTATED = 0.4, 0.15, 0.15


def examples(labels: Labelled, rng: random.Random) -> Iterator[Example]:
    topic, settings = labels.topic, Settings()
    # Plain text often has no headline.
    study = TopicCache(
        [replace(d, headline=None) if rng.random() < WITHOUT_HEADLINE else d for d in topic.documents]
    )
    topic = replace(topic, documents=tuple(study.documents))
    yield from restatements(study, rng)
    for hypothesis, disputed in zip(topic.hypotheses, labels.disputed, strict=True):
        table = pairs.table(study, topic, [hypothesis], settings)
        ranks = shortlist.rank(table, Coverage(table.evidence, settings))
        for place, line in zip(topic.places, pairs.counted_lines(topic).tolist(), strict=True):
            label = 1.0 if place.key in hypothesis.entailing else 0.5 if place.key in disputed else 0.0
            sampled = ranks[line] < SAMPLED and rng.random() < SHARE
            if sampled or ranks[line] < (DEEPEST_POSITIVE if label else ALL_KEPT):
                resolved = study.reading(hypothesis.text, line, settings)
                yield *resolved.questions[1], label
                if rng.random() < WITHOUT_BACKGROUND:
                    yield alone(resolved, label)
                if label and rng.random() < WITHOUT_BACKGROUND:
                    yield alone(study.reading(hypothesis.text, line, settings.off("rewrite")), label)


def restatements(study: TopicCache, rng: random.Random) -> Iterator[Example]:
    """The labelled hypotheses are short paraphrases; users also paste long claims in the text's own words."""
    for line, (document, number) in enumerate(study.lines[:-1]):
        parse = study.analyses[document].parses[number]
        root = next(token for token in parse.tokens if token.head == token.i)
        stated = number > 1 and rng.random() < RESTATED and operations.clause(Phrase(parse, root))
        if stated and len(stated.split()) >= 8:
            yield *study.reading(stated, line, Settings()).questions[1], 1.0
            if rng.random() < 0.5:
                yield *study.reading(stated, line + 1, Settings()).questions[1], 0.0


def contrasts(item: dict[str, Any], rng: random.Random) -> Iterator[Example]:
    """News seldom has denials and near misses enough to keep the model from trusting shared words."""
    for label, texts in ((1.0, item["yes"]), (0.0, item["no"])):
        for text in texts:
            document = Document(
                "d", (Sentence(item["lead"], "0"), Sentence(text, "1")), Sentence(item["headline"])
            )
            resolved = TopicCache([document]).reading(item["hypothesis"], 2, Settings())
            yield *resolved.questions[1], label
            if rng.random() < WITHOUT_BACKGROUND:
                yield alone(resolved, label)


def plain_cases(item: dict[str, Any], rng: random.Random) -> Iterator[Example]:
    """Without these, the contrasts teach that a sentence with all the hypothesis's words is a trap."""
    claim, *others = parser.parse([item["hypothesis"], item["lead"], *item["yes"], *item["no"]])
    adjuncts = [(parse, tokens) for parse in others for tokens in _adjuncts(parse)]
    cases = [(claim.text, claim.text)] if rng.random() < RESTATED else []
    for parse, tokens in rng.sample(adjuncts, min(len(adjuncts), 2)):
        cases.append((parse.text, parse.text[: tokens[0].start].rstrip(" ,") + parse.text[tokens[-1].end :]))
    for parse, tokens in rng.sample(adjuncts, min(len(adjuncts), 1)):
        cases.append((f"{claim.text[:-1]} {parse.words(tokens[0].i, tokens[-1].i + 1)}.", claim.text))
    for sentence, hypothesis in cases:
        background = rng.choice(["", f"{item['headline']}. | ", f"{item['headline']}. {item['lead']} | "])
        yield background + sentence, hypothesis, 1.0


def _adjuncts(parse: Parse) -> list[list[Token]]:
    """The places and times after a main verb that is plainly asserted: the sentence holds without them."""
    root = next(token for token in parse.tokens if token.head == token.i)
    if root.pos != "VERB" or any(map(is_negation, parse.tokens)):
        return []
    after = (token for token in parse.children(root, "prep", "npadvmod") if token.i > root.i + 1)
    kept = (token for token in after if token.dep == "npadvmod" or token.lower in ("in", "on", "at", "after"))
    return [parse.subtree(token) for token in kept]


def alone(reading: Reading, label: float) -> Example:
    """The judges knew the document. Shown none of it, the model should not guess who "she" is."""
    return *reading.questions[0], 0.0 if reading.unnamed else label


if __name__ == "__main__":
    rng = random.Random(0)
    for labels in labelled(Path(sys.argv[1])):
        for example in examples(labels, rng) if labels.use == "adapter" else ():
            print(json.dumps(example))
    for item in records(CONTRASTS):
        for example in (*contrasts(item, rng), *plain_cases(item, rng)):
            print(json.dumps(example))

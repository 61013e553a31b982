"""Writes what the two adapters learn from: pairs worded as the system words them for each model.

    python -m training.examples DATA FEVER FOLDER

FOLDER gets `MODEL.jsonl` and `MODEL-drills.jsonl` for each, and `passages.jsonl`. A line is a premise, a
hypothesis, and for each of two judges the initials of the labels that it allows.
"""

import json
import random
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from discourse_tui.engine import Settings, load
from discourse_tui.engine.core.reading import Reading
from discourse_tui.engine.core.topic import Document, Sentence, Topic
from discourse_tui.engine.discourse.analysis import Analysis, analyse
from discourse_tui.engine.entailment.hypothesis_coverage import HypothesisCoverage
from discourse_tui.engine.entailment.passage import Line, passage, premise
from discourse_tui.engine.entailment.wording import Wording
from discourse_tui.engine.language.hypothesis import parse_hypothesis
from training.drills import drills
from training.topics import DATA, labelled, records
from training.variations import variations

WITHOUT_HEADLINE, WITHOUT_BACKGROUND, WITHOUT_EDITS = 0.2, 0.12, 0.2
ASIDES = ("the weather was mild", "talks resume in May", "nobody knew why")
FEVER_TOPICS = 250
rng = random.Random(0)


class Example(NamedTuple):
    analysis: Analysis
    line: int
    hypothesis: HypothesisCoverage
    judges: tuple[str, str]
    share: float = 1.0
    """The chance that the larger model, which learns four times as slowly, gets it too."""


def judged(topic: Topic, record: dict[str, Any], share: float) -> Iterator[Example]:
    """The labelled pairs, and those others that have most of the hypothesis's words."""
    analyses = [
        analyse(replace(one, headline=None) if rng.random() < WITHOUT_HEADLINE else one)
        for one in topic.documents
    ]
    lines = [(one, line) for one in analyses for line in range(one.first_sentence, len(one.parses))]
    for hypothesis, stored in zip(topic.hypotheses, record["hypotheses"], strict=True):
        coverage = HypothesisCoverage(parse_hypothesis(hypothesis.text))
        labels = [_labels(stored, number) for number in range(1, len(lines) + 1)]
        marked = [i for i, judges in enumerate(labels) if not all("n" in judge for judge in judges)]
        others = sorted(set(range(len(lines))) - set(marked), key=lambda i: -_overlap(coverage, *lines[i]))
        chosen = {*rng.sample(marked, min(len(marked), 4))}
        chances = (0.8, 0.6, 0.5, 0.3, 0.3, 0.2) if len(analyses) > 1 else (0.55 if marked else 1, 0.25)
        chosen |= {i for i, chance in zip(others, chances, strict=False) if rng.random() < chance}
        # The next sentence has the fact in its background, and must not be credited with it.
        chosen |= {i + 1 for i in marked[:2] if i + 1 < len(lines) and rng.random() < 0.3}
        yield from (Example(*lines[i], coverage, labels[i], share) for i in sorted(chosen))
    for analysis, line in lines:
        made = variations(analysis.parses[line], rng)
        for text, label in rng.sample(made, min(len(made), 1 + len(made) // 4)):
            if rng.random() < (0.08 if len(made) < 3 else 0.8) * share:
                yield Example(analysis, line, HypothesisCoverage(parse_hypothesis(text)), (label, label))


def _labels(stored: dict[str, Any], number: int) -> tuple[str, str]:
    """Where contradictions were not marked, a sentence may contradict a hypothesis that nothing entails."""
    found = []
    for judge, entailing in enumerate(stored["entailing"]):
        if "contradicting" in stored:
            otherwise = "c" if number in stored["contradicting"][judge] else "n"
        else:
            otherwise = "n" if entailing else "nc"
        found.append("e" if number in entailing else otherwise)
    return found[0], found[-1]


def _overlap(coverage: HypothesisCoverage, analysis: Analysis, line: int) -> float:
    own = coverage.said_in(analysis.parses[line])
    around = own.union(*map(coverage.said_in, (*analysis.parses[:2], analysis.parses[max(line - 1, 0)])))
    return coverage.weight(own) + coverage.weight(own & coverage.asserted) + 0.7 * coverage.weight(around)


def contrasts(item: dict[str, Any]) -> Iterator[Example]:
    """Denials, plans and near misses, beside sentences that do entail."""
    coverage = HypothesisCoverage(parse_hypothesis(item["hypothesis"]))
    for label, texts in (("e", item["yes"]), ("nc", item["no"])):
        text = rng.choice(texts)
        if rng.random() < 0.1:
            text = f"{text[:-1]}; {rng.choice(ASIDES)}."
        sentences = (Sentence(item["lead"], "0"), Sentence(text, "1"))
        analysis = analyse(Document("d", sentences, Sentence(item["headline"])))
        yield Example(analysis, 2, coverage, (label, label), 0.8)


def fever(topic: Topic) -> Iterator[Example]:
    """Its evidence is not exhaustive, so only marked pairs are used."""
    analyses = {document.doc_id: analyse(document) for document in topic.documents}
    for hypothesis in rng.sample(topic.hypotheses, min(len(topic.hypotheses), 6)):
        for label, keys in (("e", hypothesis.entailing), ("c", hypothesis.contradicting)):
            if len(keys) == 1:
                place = topic.places[topic.columns[min(keys)]]
                coverage = HypothesisCoverage(parse_hypothesis(hypothesis.text))
                # Its "refuted" often means only that the claim is not borne out.
                judges = (label, label.replace("c", "nc"))
                yield Example(analyses[place.key[0]], place.line, coverage, judges, 0.7)


def worded(example: Example, model: str) -> list[str]:
    analysis, line, coverage, judges, _ = example
    settings = Settings().off("background") if rng.random() < WITHOUT_BACKGROUND else Settings()
    if model == "confirm":
        reading = Wording(analysis).as_written(line, coverage.hypothesis.parse.text, settings)
    else:
        plain = rng.random() < WITHOUT_EDITS
        reading = Wording(analysis).resolved(
            line, coverage, settings.off("rewrite", "omission") if plain else settings
        )
    if "e" in judges and _lacks_a_name(reading, coverage, coverage.said_in(analysis.parses[line])):
        # The judges knew the document. Shown too little of it, the model should not guess who "she" is.
        judges = ("e" if reading.background else "n", "n")
    return [*reading.prompt(barred=True)[:2], *judges]


def _lacks_a_name(reading: Reading, coverage: HypothesisCoverage, said: set[int]) -> bool:
    shown = f"{reading.background} {reading.resolved}".lower().replace(".", "")
    names = ([coverage.hypothesis.words[word].lower for word in name] for name in coverage.names)
    asked = (name for name in names if name[-1] in reading.asserted.lower())
    synonyms = {coverage.hypothesis.words[word].lower for word in said}
    return any(
        not any(word.replace(".", "")[:4] in shown or word in synonyms for word in name) for name in asked
    )


def passages(topic: Topic, *, together: bool) -> Iterator[list[str]]:
    """What `verify` asks. If `together`, a hypothesis needs all the sentences that are marked for it."""
    analyses = [analyse(document) for document in topic.documents]
    lines = {place.key: Line(place.document, place.line) for place in topic.places}
    for hypothesis in (
        topic.hypotheses if together else rng.sample(topic.hypotheses, min(len(topic.hypotheses), 2))
    ):
        coverage = HypothesisCoverage(parse_hypothesis(hypothesis.text))
        marked = [lines[key] for key in sorted(hypothesis.entailing or hypothesis.contradicting)]
        ranked = sorted(
            lines.values(), key=lambda one: -_overlap(coverage, analyses[one.document], one.number)
        )
        shown = passage(analyses, ranked, coverage)
        shown = list({*shown[: rng.randint(3, len(shown) + 3)], *marked})
        label = "e" if hypothesis.entailing else "c" if marked else "n"
        yield [premise(analyses, shown), hypothesis.text, label, label]
        if together and label == "e" and len(marked) > 1 and rng.random() < 0.6:
            yield [premise(analyses, marked), hypothesis.text, "e", "e"]
            yield [premise(analyses, rng.sample(marked, len(marked) - 1)), hypothesis.text, "n", "n"]


def all_passages(claims: Path) -> Iterator[list[str]]:
    for topic, _ in labelled(DATA / "summaries.jsonl"):
        yield from passages(topic, together=True)
    for topic, _ in labelled(DATA / "written.jsonl"):
        yield from passages(topic, together=False)
    for path in rng.sample(sorted(claims.glob("*.xml")), FEVER_TOPICS // 2):
        (topic,) = load(path)
        marked = tuple(one for one in topic.hypotheses if one.entailing or one.contradicting)
        yield from passages(replace(topic, hypotheses=marked), together=False)


def drilled() -> Iterator[Example]:
    for lines, (line, hypothesis, label) in drills():
        document = Document("d", tuple(Sentence(text, str(i)) for i, text in enumerate(lines)))
        yield Example(
            analyse(document), line, HypothesisCoverage(parse_hypothesis(hypothesis)), (label, label)
        )


def examples(data: Path, claims: Path) -> Iterator[Example]:
    for topic, record in labelled(DATA / "written.jsonl"):
        yield from judged(topic, record, 1.0)
    for topic, record in labelled(DATA / "wikinews.jsonl", data):
        yield from judged(topic, record, 0.5)
    for item in records(DATA / "contrasts.jsonl"):
        yield from contrasts(item)
    for path in rng.sample(sorted(claims.glob("*.xml")), FEVER_TOPICS):
        yield from fever(load(path)[0])


if __name__ == "__main__":
    data, claims, folder = map(Path, sys.argv[1:])
    with (folder / "quick.jsonl").open("w") as quick, (folder / "confirm.jsonl").open("w") as confirm:
        for example in examples(data, claims):
            print(json.dumps(worded(example, "quick")), file=quick)
            if rng.random() < example.share:
                print(json.dumps(worded(example, "confirm")), file=confirm)
    for model in ("quick", "confirm"):
        lines = (f"{json.dumps(worded(example, model))}\n" for example in drilled())
        (folder / f"{model}-drills.jsonl").write_text("".join(lines))
    (folder / "passages.jsonl").write_text("".join(f"{json.dumps(one)}\n" for one in all_passages(claims)))

"""Everything that is wrong with some inputs, and what they hold."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.formats.files import PathLike
from discourse_tui.engine.formats.loading import read_topics
from discourse_tui.engine.formats.problems import Problem, Problems
from discourse_tui.models.progress import Progress, silent


class Statistics(NamedTuple):
    documents: int
    sentences: int
    words: int
    hypotheses: int
    judged_hypotheses: int
    pairs: int
    """Only candidates, where a hypothesis lists them."""
    judged_pairs: int
    positives: int
    """The judged pairs that entail."""
    markables: int
    replacements: int
    contradictions: int
    """The judged pairs that contradict."""
    partial_sets: int
    """The sets of sentences that entail only together."""
    supported: int
    """This and the next three count hypotheses by their gold verdict."""
    contradicted: int
    disputed: int
    unsupported: int


class Findings(NamedTuple):
    problems: list[Problem]
    """By file and line."""
    topics: dict[str, Statistics]
    """By id, for as much as could be read."""

    @property
    def ok(self) -> bool:
        """Whether `load` accepts the same paths."""
        return all(problem.severity != "error" for problem in self.problems)

    @property
    def total(self) -> Statistics:
        nothing = [0] * len(Statistics._fields)
        return Statistics(*map(sum, zip(nothing, *self.topics.values(), strict=True)))


def check(*paths: PathLike, hypotheses: Sequence[str] = (), progress: Progress = silent) -> Findings:
    """Reads as `load` does, but goes on after a fault."""
    problems = Problems(keep_going=True)
    topics = read_topics(paths, hypotheses, problems, progress)
    found = sorted(dict.fromkeys(problems.found), key=lambda problem: (str(problem.path), problem.line or 0))
    return Findings(found, {topic.t_id: _statistics(topic) for topic in topics})


def _statistics(topic: Topic) -> Statistics:
    every = frozenset(topic.columns)
    paired = [(h, every if h.candidates is None else h.candidates) for h in topic.hypotheses]
    judged = [(hypothesis, keys | hypothesis.entailing) for hypothesis, keys in paired if hypothesis.judged]
    lines = [line for document in topic.documents for line in document.lines]
    markables = [ref for line in lines for ref in line.refs if ref.tag == "REF"]
    verdicts = Counter(hypothesis.verdict for hypothesis in topic.hypotheses)
    return Statistics(
        documents=len(topic.documents),
        sentences=len(topic.places),
        words=sum(len(place.sentence.text.split()) for place in topic.places),
        hypotheses=len(paired),
        judged_hypotheses=len(judged),
        pairs=sum(len(keys) for _, keys in paired),
        judged_pairs=sum(len(keys - h.left_out_of_f1) for h, keys in judged if h.left_out_of_f1 is not None),
        positives=sum(len(hypothesis.entailing & keys) for hypothesis, keys in judged),
        markables=len(markables),
        replacements=sum(bool(ref.get("REPLACEMENT")) for ref in markables),
        contradictions=sum(len(hypothesis.contradicting & keys) for hypothesis, keys in judged),
        partial_sets=sum(len(hypothesis.partial) for hypothesis, _ in judged),
        supported=verdicts["supported"],
        contradicted=verdicts["contradicted"],
        disputed=verdicts["disputed"],
        unsupported=verdicts["unsupported"],
    )

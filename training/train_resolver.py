"""Fit the resolver's mention ranker, and score it with each article left out of the fit.

    python training/train_resolver.py GUM_FOLDER

The folder holds topics whose every mention has a `REF` with an `ENT_ID`.
"""

import json
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize
from sklearn.feature_extraction import DictVectorizer

from discourse_tui.engine.core.topic import Document
from discourse_tui.engine.discourse.analysis import text_of
from discourse_tui.engine.discourse.annotation import annotate
from discourse_tui.engine.discourse.link_score import LinkScore, Marked, link_score
from discourse_tui.engine.discourse.resolver.document import DocumentMentions
from discourse_tui.engine.discourse.resolver.features import is_about_an_event
from discourse_tui.engine.formats import load
from discourse_tui.models.links import WEIGHTS
from discourse_tui.models.parser import parse
from discourse_tui.models.syntax import Parse

PENALTY = 1.5
PRIOR: dict[str, float] = {
    "rule: same name": 3,
    "rule: surname": 2,
    "rule: acronym": 2,
    "rule: shortened name": 1,
    "rule: part of the name": -1,
    "rule: title": 1.5,
    "rule: first word of the name": 2,
    "label: antecedent has a title": -2.5,
    "rule: kind of place": 1.5,
    "label: says more": -2,
    "label: antecedent subject": 0.7,
    "label: antecedent leads": 0.5,
    "label: antecedent recurs": 0.5,
    "label: antecedent compound": -1.5,
    "label: antecedent says where": 0.5,
    "label: antecedent unclassed": -1,
    "label: same clause": -3,
    "label: stated True": -4,
    "label: lines 1": 0.5,
    "label: lines 3": -0.5,
    "label: lines 4": -1,
    "label: lines 5": -1.5,
    "pronoun: antecedent where a place would be": -2,
    "rule: description of the name": 1,
    "rule: noun of the name": 0.5,
    "rule: role of the person": -1,
    "rule: another word for the person": -1,
    "rule: name of the person described": -1,
    "rule: those named together": 1.5,
    "list: antecedent subject True": 0.5,
    "list: lines 3": -0.5,
    "list: lines 4": -1,
    "list: stated True": -3,
    "rule: more general noun": 0.5,
    "rule: more of the same kind": 1,
    "rule: pronoun before its subject": 1.5,
    "rule: speaker of the quotation": 2,
    "rule: same speaker": 2,
    "rule: noun for the action": 0.5,
    "rule: sums up the sentence before": 1,
    "rule: points to the sentence before": 0.5,
    "rule: the event of the story": 1,
    "rule: same action": 1,
    "rule: verb for the event": 1,
    "event: bare False": -0.5,
    "event: stated True": -2,
    "event: owned True": -0.5,
    "event: lines 3": -0.5,
    "event: lines 2": -0.3,
    "event: antecedent in lead True": 0.5,
    "event: same sentence True": -2,
    "event: story True": 1,
    "event: lines 4": -1.2,
    "event: lines 5": -1.5,
    "rule: another word for it": 0.5,
    "kindred: shorter and bare": 1,
    "kindred: both bare": 1,
    "kindred: fewer words": 1,
    "kindred: same words": 1,
    "kindred: some words shared": 0.5,
    "kindred: no word shared": -1,
    "kindred: definite False": -1.5,
    "kindred: antecedent leads True": 1,
    "kindred: antecedent generic True": -1.5,
    "kindred: same sentence True": -1,
    "kindred: headline retold": 2,
    "kindred: named True": -0.5,
    "kindred: set apart": -3,
    "kindred: rival name or number": -2,
    "head: short definite": 1.5,
    "head: subject of the story": 1,
    "head: headline retold": 1.5,
    "head: set apart": -2,
    "head: rival name or number": -2,
    "head: new name or number": -0.5,
    "head: no word shared": -2,
    "head: other owner": -2,
    "head: determiner a": -0.5,
    "head: same number False": -1.5,
    "head: empty noun": -2,
    "head: antecedent predicate True": -0.5,
    "head: same time False": -1,
    "head: determiner some": -1,
    "head: compound True False": -0.5,
    "head: compound False True": -1,
    "description: antecedent leads True": 0.5,
    "description: antecedent role subject": 0.5,
    "description: commonest sense": 1,
    "description: kind of the thing just mentioned": 3.8,
    "description: specified True": -1.5,
    "description: same clause reflexive False": -3,
    "description: antecedent compound True": -0.5,
    "pronoun: he to name person": 1.5,
    "pronoun: he to nominal person": 1,
    "pronoun: he to pronoun True": 1.5,
    "pronoun: it to pronoun True": 0.5,
    "pronoun: they to pronoun True": 1,
    "pronoun: they plural False": -1,
    "pronoun: antecedent role subject": 1,
    "pronoun: both subjects": 0.5,
    "pronoun: both report": 1,
    "pronoun: same gender": 0.5,
    "pronoun: lines 0": 0.5,
    "pronoun: lines 1": 0.5,
    "pronoun: lines 3": -1,
    "pronoun: lines 4": -1.5,
    "pronoun: same clause reflexive False": -3,
    "pronoun: same clause reflexive True": 3,
    "pronoun: antecedent is speaking": -2,
    "pronoun: antecedent embedded": -0.5,
    "pronoun: antecedent role compound": -1.5,
}
"""Weights shrink towards these, not towards zero: a dozen articles hold too few of the rarer references."""

Question = list[tuple[list[str], bool]]
"""A mention's options, each with its features and whether it is right. The first is to have no antecedent."""


class Article:
    def __init__(self, document: Document, parses: Sequence[Parse]) -> None:
        self.document = document
        self.mentions = DocumentMentions(parses, headline=document.headline is not None)
        gold = Marked(document)
        mentions = (phrase.mention() for phrase in self.mentions.phrases)
        matches = [gold.match(mention.line, mention.start, mention.end) for mention in mentions]
        self.questions: list[Question] = []
        for phrase, candidates, features in self.mentions.questions():
            # The corpus marks few events, and marks them as clauses, so it cannot teach these links.
            options = [
                (row, gold.corefer(matches[phrase.index], matches[other.index]))
                for row, (other, rule) in zip(features, candidates, strict=True)
                if not is_about_an_event(phrase, other, rule)
            ]
            self.questions.append([([], not any(right for _, right in options)), *options])

    def resolved(self, weights: Mapping[str, float], *, augmented: bool = True) -> Document:
        references = self.mentions.resolution(weights).under(coref=True, augmented=augmented, bridging=False)
        return annotate(self.document, references)


def fit(articles: Sequence[Article]) -> dict[str, float]:
    """Maximise the joint probability of the right options, since any of them gives the right chain."""
    questions = [question for article in articles for question in article.questions]
    options = [option for question in questions for option in question]
    vectoriser = DictVectorizer()
    table = vectoriser.fit_transform(dict.fromkeys(features, 1) for features, _ in options)
    right = np.array([is_right for _, is_right in options])
    owner = np.repeat(np.arange(len(questions)), [len(question) for question in questions])
    prior = np.array([PRIOR.get(name, 0.0) for name in vectoriser.feature_names_])

    def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
        odds = np.exp(table @ weights)
        total, good = np.bincount(owner, odds), np.bincount(owner, odds * right)
        shift = weights - prior
        gradient = table.T @ (odds / total[owner] - odds * right / good[owner]) + PENALTY * shift
        return np.log(total / good).sum() + PENALTY * shift @ shift / 2, gradient

    weights = minimize(loss, prior, jac=True, method="L-BFGS-B", tol=1e-6).x
    return PRIOR | dict(zip(vectoriser.feature_names_, weights.round(2).tolist(), strict=True))


def bridging_score(articles: Sequence[Article]) -> LinkScore:
    """A bridge is right if the gold one from its mention leads to the same entity."""
    right = made = wanted = 0
    for article in articles:
        gold, resolution = Marked(article.document), article.mentions.resolution({})
        matches = [gold.match(mention.line, mention.start, mention.end) for mention in resolution.mentions]
        anchors = {link.anaphor: link.antecedent for link in gold.links if link.relation != "identity"}
        ends = [(matches[link.anaphor], matches[link.antecedent]) for link in resolution.bridges]
        marked = [(start, anchors[start], end) for start, end in ends if start in anchors]
        right += len({start for start, anchor, end in marked if anchor == end or gold.corefer(anchor, end)})
        made, wanted = made + len(ends), wanted + len(anchors)
    return LinkScore(right, made, wanted)


def report(name: str, score: LinkScore) -> None:
    print(f"{name}: P {score.precision:.1f} R {score.recall:.1f} F1 {score.f1:.1f}")


def read(folder: Path) -> list[Article]:
    documents = [document for topic in load(folder) for document in topic.documents]
    return [Article(document, parse(text_of(document)[1])) for document in documents]


def held_out(articles: Sequence[Article]) -> list[dict[str, float]]:
    """For each article, weights that never saw it."""
    return [fit([other for other in articles if other is not article]) for article in articles]


def score(
    articles: Sequence[Article], models: Sequence[Mapping[str, float]], *, augmented: bool
) -> LinkScore:
    pairs = zip(articles, models, strict=True)
    resolved = [article.resolved(model, augmented=augmented) for article, model in pairs]
    return link_score(resolved, [article.document for article in articles])


def main(folder: Path) -> None:
    articles = read(folder)
    weights = fit(articles)
    WEIGHTS.write_text(json.dumps(weights, indent=0, sort_keys=True) + "\n", encoding="utf-8")
    for name, models in (("in sample", [weights] * len(articles)), ("cross-validated", held_out(articles))):
        for augmented in (False, True):
            report(f"{name}, {augmented=}", score(articles, models, augmented=augmented))
    report("bridging", bridging_score(articles))


if __name__ == "__main__":
    main(Path(sys.argv[1]))

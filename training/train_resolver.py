"""Fit the resolver's two networks, and write them to `models/data`.

    python -m training.train_resolver COREF_FOLDER PARSES_FILE

The folder has `gum/train`, `gum/dev`, `litbank` and `tne`. The file keeps their parses between runs.
"""

import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from discourse_tui.engine.discourse.link_score import Marked
from discourse_tui.engine.discourse.resolver.candidates import PRESUMED
from discourse_tui.engine.discourse.resolver.document import DocumentMentions, Question
from discourse_tui.models import links
from training import coreference_corpora
from training.coreference_corpora import Text
from training.link_network import Example, fit

CORPORA = {"gum": 1.0, "tne": 0.7, "litbank": 0.2}
"""The weight of each. The first sets the conventions."""
PREPOSITIONS = "of in at on from for against to with by about near during after into".split()
_EPOCHS = 6


class Labelled:
    """A document's detected mentions, each with the gold mention that it is, if any."""

    def __init__(self, text: Text) -> None:
        self.text, self.gold = text, Marked(text.document)
        self.found = DocumentMentions(text.parses, headline=text.document.headline is not None)
        self.matches: dict[int, int] = {}
        taken = set()
        for *_, ours, theirs in sorted(self._overlaps(), reverse=True):
            if ours not in self.matches and theirs not in taken:
                self.matches[ours] = theirs
                taken.add(theirs)

    def _overlaps(self) -> list[tuple[float, int, int]]:
        """Of each mention with the gold ones that hold its head. Corpora differ on trailing clauses."""
        found = []
        for markable in self.found.mentions:
            mention = markable.as_mention()
            for index, ref in self.gold.in_line(mention.line):
                if ref.start <= markable.head.start < ref.end:
                    ends = (mention.end, mention.start + len(mention.core))
                    shares = [
                        (min(end, ref.end) - max(mention.start, ref.start))
                        / (max(end, ref.end) - min(mention.start, ref.start))
                        for end in ends
                    ]
                    if max(shares) > 0.3 or (markable.form == "verb" and self.text.corpus == "gum"):
                        found.append((max(shares) + shares[0] / 10, markable.index, index))
        return found

    def attribute(self, mention: int, name: str) -> str:
        return (self.gold.refs[self.matches[mention]][1].get(name) or "") if mention in self.matches else ""

    def coreference(self) -> Example:
        pairs, labels = [], []
        for number, question in enumerate(self.found.questions):
            for pair in self._judged(question):
                pairs.append(pair)
                ends = self.matches.get(pair.anaphor), self.matches.get(pair.antecedent)
                labels.append((number, self.gold.corefer(*ends)))
        corpus = self.text.corpus
        table = np.array(labels, np.float32)
        return Example(list(CORPORA).index(corpus), self.found.features, pairs, table, CORPORA[corpus])

    def _judged(self, question: Question) -> list[links.Pair]:
        """Only GUM marks every mention, appositions and copulas. LitBank has all those of some kinds."""
        ruled = zip(question.pairs, question.candidates, strict=True)
        pairs = [pair for pair, candidate in ruled if candidate.rule not in PRESUMED]
        if self.text.corpus == "gum":
            return pairs
        if question.stated or question.mention.index not in self.matches:
            return []
        if self.text.corpus == "litbank":
            # Its "it" and "they" are marked only when they refer to such a kind.
            return [] if question.mention.word in ("it", "they", "this") else pairs
        return [pair for pair in pairs if pair.antecedent in self.matches]

    def prepositions(self, anaphor: int, anchor: int) -> list[str]:
        key = self.attribute(anaphor, "MENT_ID"), self.attribute(anchor, "ENT_ID")
        return self.text.prepositions.get(key, [])

    def bridging(self) -> Example:
        pairs = [pair for pair in self.found.bridge_pairs if pair.anaphor in self.matches]
        marked = [self.prepositions(pair.anaphor, pair.antecedent) for pair in pairs]
        labels = [[one in found for one in PREPOSITIONS] for found in marked]
        return Example(0, self.found.features, pairs, np.array(labels, np.float32))


def ranking_loss(logits: Tensor, labels: Tensor) -> Tensor:
    """Any right antecedent gives the right chain, so their probabilities add up. Having none has odds 1."""
    _, question = labels[:, 0].unique(return_inverse=True)
    odds, zeros = logits[:, 0].clamp(-20, 20).exp(), torch.zeros(int(question.max()) + 1)
    total, right = zeros.index_add(0, question, odds), zeros.index_add(0, question, odds * labels[:, 1])
    return (total.log1p() - (right + (right == 0)).log()).sum()


def bridging_loss(logits: Tensor, labels: Tensor) -> Tensor:
    """Whether there is a link; and if so, that the preposition is one of those given."""
    linked = labels.any(dim=1)
    given = (logits[linked, 1:].softmax(dim=1) * labels[linked]).sum(dim=1)
    return binary_cross_entropy_with_logits(logits[:, 0], linked.float(), reduction="sum") - given.log().sum()


def train(documents: Sequence[Labelled]) -> None:
    ranker = fit([one.coreference() for one in documents], ["link"], ranking_loss, _EPOCHS)
    np.savez_compressed(links.path("coreference"), **ranker)
    articles = [one.bridging() for one in documents if one.text.corpus == "tne"]
    np.savez_compressed(
        links.path("bridging"), **fit(articles, ["link", *PREPOSITIONS], bridging_loss, _EPOCHS)
    )


if __name__ == "__main__":
    train(
        [Labelled(text) for text in coreference_corpora.read(*map(Path, sys.argv[1:3])) if not text.held_out]
    )

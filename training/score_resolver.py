"""Score the shipped resolver on what it was not trained on: `gum/dev`, and a fifth of TNE.

python -m training.score_resolver COREF_FOLDER PARSES_FILE
"""

import sys
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from statistics import mean

from scorch import scores

from discourse_tui.engine.core.references import References
from discourse_tui.engine.discourse.annotation import annotate
from discourse_tui.engine.discourse.link_score import link_score
from discourse_tui.models import links
from training import coreference_corpora
from training.train_resolver import Labelled

_BANDS = (0.0, 0.6, 0.7, 0.8, 0.9, 1.0)
_Entities = list[set[tuple[int, ...]]]


def resolved(document: Labelled, *, augmented: bool = True) -> References:
    found = document.found
    resolution = found.resolution(found.choices(links.shipped("coreference")), iter(()))
    return resolution.under(coref=True, augmented=augmented, bridging=False)


def report_links(name: str, documents: Sequence[Labelled], *, augmented: bool = True) -> None:
    ours = [annotate(one.text.document, resolved(one, augmented=augmented)) for one in documents]
    score = link_score(ours, [one.text.document for one in documents])
    print(f"links, {name}: P {score.precision:.1f} R {score.recall:.1f} F1 {score.f1:.1f}")


def report_calibration(documents: Sequence[Labelled]) -> None:
    judged = []
    for document in documents:
        references, gold = resolved(document), document.gold
        matches = [gold.match(one.line, one.start, one.end) for one in references.mentions]
        judged += [
            (x.confidence, gold.corefer(matches[x.anaphor], matches[x.antecedent])) for x in references.links
        ]
    for low, high in pairwise(_BANDS):
        stated, right = zip(*(link for link in judged if low <= link[0] < high), strict=True)
        print(
            f"confidence under {high}: {len(right)} links, mean {mean(stated):.2f}, right {mean(right):.2f}"
        )


def report_conll(documents: Sequence[Labelled], *, exact: bool) -> None:
    """Singletons are left out. Unless `exact`, a mention counts as the gold one that it overlaps most."""
    key: _Entities = []
    response: _Entities = []
    for number, document in enumerate(documents):
        gold, references = document.gold, resolved(document)
        spans = [(number, line, ref.start, ref.end) for line, ref in gold.refs]
        key += [{spans[member] for member in chain} for chain in gold.chains]
        ours = [(number, one.line, one.start, one.end) for one in references.mentions]
        for member in () if exact else sorted(references.chain_of):
            match = gold.match(*ours[member][1:])
            if match is not None and spans[match] not in ours:
                ours[member] = spans[match]
        response += [{ours[member] for member in chain} for chain in references.chains]
    parts = {"MUC": scores.muc, "B3": scores.b_cubed, "CEAF-e": scores.ceaf_e}
    f1s = {name: 100 * score(key, response)[2] for name, score in parts.items()}
    listed = ", ".join(f"{name} {f1:.1f}" for name, f1 in f1s.items())
    print(f"CoNLL, {'exact' if exact else 'overlapping'} spans: {mean(f1s.values()):.1f} ({listed})")


def report_bridges(articles: Sequence[Labelled]) -> None:
    """Recall is over the phrases that TNE links to anything, whether or not the sentence already says so."""
    counts: defaultdict[str, int] = defaultdict(int)
    for article in articles:
        made = list(article.found.bridges(links.shipped("bridging")))
        marked = [article.prepositions(link.anaphor, link.antecedent) for link in made]
        counts["made"] += len(made)
        counts["right"] += sum(map(bool, marked))
        counts["worded"] += sum(link.preposition in found for link, found in zip(made, marked, strict=True))
        counts["phrases"] += len({link.anaphor for link, found in zip(made, marked, strict=True) if found})
        counts["gold phrases"] += len({phrase for phrase, _ in article.text.prepositions})
        counts["gold"] += len(article.text.prepositions)
    ratios = {"P": ("right", "made"), "P with the preposition": ("worded", "made"),
              "R of links": ("right", "gold"), "R of phrases": ("phrases", "gold phrases")}  # fmt: skip
    listed = ", ".join(f"{name} {100 * counts[a] / counts[b]:.1f}" for name, (a, b) in ratios.items())
    print(f"bridges, {counts['made']} made: {listed}")


def report(texts: Sequence[coreference_corpora.Text]) -> None:
    gum, tne = ([Labelled(t) for t in texts if t.held_out and t.corpus == name] for name in ("gum", "tne"))
    report_links("coref", gum, augmented=False)
    report_links("coref and augmented-coref", gum)
    report_calibration(gum)
    report_conll(gum, exact=True)
    report_conll(gum, exact=False)
    report_bridges(tne)


if __name__ == "__main__":
    report(coreference_corpora.read(*map(Path, sys.argv[1:3])))

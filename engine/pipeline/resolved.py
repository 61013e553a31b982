"""A topic with its references resolved, in Abad et al.'s scheme."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from discourse_tui.engine.core.exceptions import SettingsError
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Document, Ref, Sentence, Topic
from discourse_tui.engine.discourse.analysis import Analysis
from discourse_tui.engine.discourse.annotation import annotate, with_refs
from discourse_tui.engine.discourse.link_score import Difference, LinkScore, Marked, differences, link_score
from discourse_tui.engine.entailment.edits.explicit import explicit
from discourse_tui.engine.entailment.edits.operations import Change
from discourse_tui.engine.formats import augmented, coreference
from discourse_tui.engine.formats.text import outer_first
from discourse_tui.engine.pipeline.system import require
from discourse_tui.engine.pipeline.topic_cache import TopicCache
from discourse_tui.models.progress import Progress, silent


class LinkScores(NamedTuple):
    plain: LinkScore
    augmented: LinkScore


def annotation(topic: Topic, settings: Settings, progress: Progress = silent) -> Topic:
    """With the resolver's `REF` in place of the file's; under `gold-refs`, with the file's."""
    if "gold-refs" in settings:
        require(topic, settings.with_oracle(None))
        return topic
    documents, first_id = [], 1
    for analysis in _analyses(topic, progress):
        references, sure = analysis.references(settings), analysis.sure_references(settings)
        changes = {str(first_id + i): made for i, made in explicit(analysis, sure).items()}
        documents.append(_replaced(annotate(analysis.document, references, first_id), changes))
        first_id += len(references.mentions)
    return replace(topic, documents=tuple(documents))


def augmentation(topic: Topic, settings: Settings, progress: Progress = silent) -> Topic:
    """With every replacement of `annotation` made, and no `REF` left."""
    return augmented(annotation(topic, settings, progress))


def corefud(topic: Topic, settings: Settings, progress: Progress = silent) -> str:
    """The references of a setting, as CorefUD CoNLL-U."""
    require(topic, settings.with_oracle(None))
    analyses = _analyses(topic, progress)
    return coreference.corefud((one.document, one.parses, one.references(settings)) for one in analyses)


def agreement(topics: Sequence[Topic]) -> tuple[LinkScore, list[tuple[Topic, Difference]]]:
    """The supplied chains against the topics' own, which count as gold. No model is needed."""
    pairs = [
        (topic, with_refs(document, document.supplied or [()] * len(document.lines)), document)
        for topic in _with_chains(topics)
        for document in topic.documents
    ]
    score = link_score((supplied for _, supplied, _ in pairs), (gold for *_, gold in pairs))
    return score, [(topic, one) for topic, supplied, gold in pairs for one in differences(supplied, gold)]


def link_scores(topics: Sequence[Topic], progress: Progress = silent) -> LinkScores:
    """Coreference without and with augmentation, over those topics whose `REF` form chains."""
    analyses = [analysis for topic in _with_chains(topics) for analysis in _analyses(topic, progress)]

    def score(*components: str) -> LinkScore:
        settings = Settings(components=frozenset(components))
        ours = (annotate(one.document, one.references(settings)) for one in analyses)
        return link_score(ours, (one.document for one in analyses))

    return LinkScores(score("coref"), score("coref", "augmented-coref"))


def _with_chains(topics: Sequence[Topic]) -> list[Topic]:
    marked = [topic for topic in topics if any(Marked(document).chains for document in topic.documents)]
    if not marked:
        raise SettingsError(
            "the link score needs REF annotation with chains (ENT_ID or ANTE_ID), and there is none"
        )
    return marked


def _analyses(topic: Topic, progress: Progress) -> list[Analysis]:
    study = TopicCache(topic.documents)
    study.progress = progress
    return study.analyses


def _replaced(document: Document, changes: dict[str, list[Change]]) -> Document:
    """`changes` is by `MENT_ID`."""

    def rewritten(sentence: Sentence) -> Sentence:
        return replace(sentence, refs=outer_first(list(_with_replacements(sentence, changes))))

    headline = document.headline and rewritten(document.headline)
    return replace(document, headline=headline, sentences=tuple(map(rewritten, document.sentences)))


def _with_replacements(sentence: Sentence, changes: dict[str, list[Change]]) -> Iterator[Ref]:
    made = {ref: changes[name] for ref in sentence.refs if (name := ref.get("MENT_ID")) in changes}
    spans = [(ref.start, ref.end) for ref in sentence.refs]
    extents = {}
    for ref, own in made.items():
        extents[ref] = _extent(ref, own, spans)
        spans.append(extents[ref])
    # An extent comes first, so that it encloses a markable that has the same span.
    for ref, (start, end) in extents.items():
        if (start, end) != (ref.start, ref.end):
            yield Ref(start, end, (("ID", ref.get("MENT_ID") or ""),), "EXT_MENT")
    for ref in sentence.refs:
        if ref not in made:
            yield ref
            continue
        start, end = extents[ref]
        # Of two replacements that nest only the outer is made, so it takes in the inner one.
        inside = [c for other, (a, b) in extents.items() if start <= a and b <= end for c in made[other]]
        text = sentence.text[start:end]
        for change in sorted(inside, key=lambda change: (change.start, change.end), reverse=True):
            text = text[: change.start - start] + change.text + text[change.end - start :]
        attributes = dict(ref.attributes)
        comment = ": ".join(filter(None, (made[ref][0].operation, attributes.pop("COMM", None))))
        if (start, end) != (ref.start, ref.end):
            attributes["TO_REPLACE"] = attributes["MENT_ID"]
        yield replace(ref, attributes=(*attributes.items(), ("REPLACEMENT", text), ("COMM", comment)))


def _extent(ref: Ref, changes: Sequence[Change], spans: Sequence[tuple[int, int]]) -> tuple[int, int]:
    """The least that holds a markable and its changes and crosses no other element, as XML requires."""
    start, end = min(ref.start, *(c.start for c in changes)), max(ref.end, *(c.end for c in changes))
    while crossed := [(a, b) for a, b in spans if a < start < b < end or start < a < end < b]:
        start, end = min(start, crossed[0][0]), max(end, crossed[0][1])
    return start, end

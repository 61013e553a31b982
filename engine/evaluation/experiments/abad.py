"""Table 2 of Abad et al., and the table of reference type against operation that they call for."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np

from discourse_tui.engine.core.exceptions import SettingsError
from discourse_tui.engine.core.reading import OPERATIONS, Edit, named_in
from discourse_tui.engine.core.references import COREFERRING, References
from discourse_tui.engine.core.settings import Settings
from discourse_tui.engine.core.topic import Ref, Topic
from discourse_tui.engine.discourse.annotation import FORMS, is_bridging, markables
from discourse_tui.engine.evaluation.exhibits import Cell, Column, Table
from discourse_tui.engine.pipeline import resolved
from discourse_tui.engine.pipeline.system import System
from discourse_tui.models.progress import Progress, silent

_COUNTS = (
    "Sentences",
    "Sentences with a markable",
    "Sentences that entail a hypothesis",
    "Entailing sentences with a markable",
    "Markables",
    "Coreferential anaphors",
    "Bound-variable anaphors",
    "Bridging anaphors",
    "Anaphors",
)
_UNNAMED = "unnamed"


def statistics(
    system: System, topics: Sequence[Topic], settings: Settings, progress: Progress = silent
) -> Table:
    ours = [resolved.annotation(topic, settings.off("gold-refs"), progress) for topic in topics]
    marked = any(topic.annotated for topic in topics)
    theirs = _statistics(topics, marked=marked)
    return Table(
        "Annotation statistics",
        "The file's own REF, and what the resolver marks under this setting (Abad, Table 2).",
        (Column("count", "Count"), Column("file", "File", ","), Column("resolver", "Resolver", ",")),
        tuple(zip(_COUNTS, theirs, _statistics(ours, marked=True), strict=True)),
        () if marked else ("The topics have no REF annotation of their own.",),
    )


def operations(
    system: System, topics: Sequence[Topic], settings: Settings, progress: Progress = silent
) -> Table:
    settings = settings.off("gold-refs")
    sources = {
        "file": Counter(_annotated(topics)),
        "system": Counter(_made(system, topics, settings, progress) if "rewrite" in settings else ()),
    }
    reasons = {
        "file": "the topics have no REF with a REPLACEMENT",
        "system": "the system edited no entailing sentence" if "rewrite" in settings else "rewrite is off",
    }
    if not any(sources.values()):
        raise SettingsError(f"there are no operations to count: {' and '.join(reasons.values())}")
    names = [*OPERATIONS, *[_UNNAMED] * any(name == _UNNAMED for _, name in sources["file"])]
    return Table(
        "Reference type against operation",
        "The file's replacements, by the operation that COMM names, and the system's own edits to the "
        "sentences that it finds entailing (Abad, 4).",
        (Column("source", "From"), Column("type", "Reference"), *(Column(n, n.title(), ",") for n in names)),
        tuple(
            (source, kind, *(counts[kind, name] for name in names))
            for source, counts in sources.items()
            for kind in sorted({kind for kind, _ in counts})
        ),
        tuple(f"Nothing from the {name}: {reasons[name]}." for name in sources if not sources[name]),
    )


def _statistics(topics: Sequence[Topic], *, marked: bool) -> list[Cell]:
    sentences = []
    for topic in topics:
        entailing = {key for hypothesis in topic.hypotheses for key in hypothesis.entailing}
        for place in topic.places:
            sentences.append((any(ref.tag == "REF" for ref in place.sentence.refs), place.key in entailing))
    refs = [ref for topic in topics for document in topic.documents for _, ref in markables(document)]
    anaphors = Counter(_anaphora(ref) for ref in refs if ref.get("ANTE_ID"))
    judged = any(topic.judged for topic in topics)
    kinds = [anaphors[kind] for kind in ("coreference", "bound variable", "bridging")]
    return [
        len(sentences),
        sum(has for has, _ in sentences) if marked else None,
        sum(entails for _, entails in sentences) if judged else None,
        sum(map(all, sentences)) if marked and judged else None,
        *(count if marked else None for count in (len(refs), *kinds, anaphors.total())),
    ]


def _anaphora(ref: Ref) -> str:
    if is_bridging(ref):
        return "bridging"
    return "bound variable" if "bound" in (ref.get("REF_TYPE") or "").lower() else "coreference"


def _annotated(topics: Sequence[Topic]) -> Iterator[tuple[str, str]]:
    for ref in (ref for topic in topics for document in topic.documents for _, ref in markables(document)):
        if ref.get("REPLACEMENT"):
            kind = _anaphora(ref)
            form = FORMS.get((ref.get("SYNT_TYPE") or "").upper())
            detail = (ref.get("REL_SEM") or "").lower() if kind == "bridging" else form
            yield f"{kind}: {detail}" if detail else kind, named_in(ref.get("COMM")) or _UNNAMED


def _made(
    system: System, topics: Sequence[Topic], settings: Settings, progress: Progress
) -> Iterator[tuple[str, str]]:
    """An edit that several hypotheses ask for counts once."""
    for topic in topics:
        references = system.context(topic, settings, progress).references
        pairs = np.argwhere(system.score(topic, settings, progress).entails).tolist()
        edits = set()
        for done, (row, column) in enumerate(pairs):
            progress("reading edits", done, len(pairs))
            reading = system.explain(topic, row, column, settings, progress).reading
            edits |= {(column, edit) for edit in reading.edits}
        for column, edit in edits:
            place = topic.places[column]
            yield _reference(edit, place.line, references[place.document]), edit.operation


def _reference(edit: Edit, line: int, references: References) -> str:
    """The type of the link that an edit followed, which is the nearest one from its line to its source."""
    if edit.component == "global":
        return "global term"
    mentions = references.mentions
    sources = {
        member
        for index, mention in enumerate(mentions)
        if (mention.line, mention.start, mention.end) == edit.source
        for member in references.chain_of.get(index, (index,))
    }
    if edit.component == "bridging":
        found = {
            link.anaphor: f"bridging: {link.relation}"
            for link in references.links
            if link.antecedent in sources and link.relation not in COREFERRING
        }
    else:
        found = {index: f"coreference: {mentions[index].form}" for index in sources}
    here = [index for index in found if mentions[index].line == line]
    nearest = min(here, key=lambda index: abs(mentions[index].start - edit.start), default=None)
    # A merge of predicates joins two verbs that no link does.
    return "coreference: verb" if nearest is None else found[nearest]

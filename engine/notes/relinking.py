"""Corrects one link among a document's references."""

from discourse_tui.engine.core.references import Link, References
from discourse_tui.engine.core.topic import Document, Ref
from discourse_tui.engine.discourse.annotation import annotate
from discourse_tui.engine.discourse.chains import chains_of
from discourse_tui.engine.formats.text import outer_first


def relinked(
    document: Document, references: References, mention: int, antecedent: int | None
) -> tuple[tuple[Ref, ...], ...]:
    """By line, for `Document.supplied`. With no antecedent, the mention's links are cut.

    A mention that had only a bridge keeps its relation. Later mentions that point at it go with it.
    Doubtful links are dropped, or they would pass for sure ones and drive edits.
    """
    relations = [link.relation for link in references.links if link.anaphor == mention]
    links = [link for link in references.links if link.anaphor != mention and not link.doubtful]
    if antecedent is not None:
        relation = relations[0] if relations and "identity" not in relations else "identity"
        links.append(Link(mention, antecedent, "coref", "corrected", relation))
    corrected = References(references.mentions, tuple(links), (), chains_of(links))
    lines = [list(line.refs) for line in annotate(document, corrected).lines]
    # Unlinked mentions are kept too, so that a later correction can choose them.
    for number, one in enumerate(references.mentions, 1):
        if all(ref.get("MENT_ID") != str(number) for ref in lines[one.line]):
            lines[one.line].append(Ref(one.start, one.end, (("MENT_ID", str(number)),)))
    return tuple(map(outer_first, lines))

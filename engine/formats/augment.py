"""The augmented data set of Abad et al. (their section 3.3): a file's own `REPLACEMENT`s, made."""

from dataclasses import replace

from discourse_tui.engine.core.topic import Ref, Sentence, Topic


def replacements(sentence: Sentence) -> list[tuple[int, int, str, Ref]]:
    """The span, the new text and the `REF` of each replacement, in order and without overlaps.

    The span is the markable's, or that of the `EXT_MENT` that its `TO_REPLACE` names. A replacement is
    the whole new wording of its span, so of two that nest the outer one is made.
    """
    extents = {ref.get("ID"): ref for ref in sentence.refs if ref.tag == "EXT_MENT" and ref.get("ID")}
    offered = []
    for ref in sentence.refs:
        span = extents.get(ref.get("TO_REPLACE"), ref)
        text = ref.get("REPLACEMENT")
        if text and text != sentence.text[span.start : span.end]:
            offered.append((span.start, span.end, _spaced(text, sentence.text, span), ref))
    made: list[tuple[int, int, str, Ref]] = []
    for replacement in sorted(offered, key=lambda found: (found[0], -found[1])):
        if not made or replacement[0] >= made[-1][1]:
            made.append(replacement)
    return made


def augmented(topic: Topic) -> Topic:
    """The topic with every replacement made, and no annotation left."""
    documents = tuple(
        replace(
            document,
            headline=document.headline and _augmented(document.headline),
            sentences=tuple(map(_augmented, document.sentences)),
        )
        for document in topic.documents
    )
    return replace(topic, documents=documents)


def _augmented(sentence: Sentence) -> Sentence:
    text = sentence.text
    for start, end, new, _ in reversed(replacements(sentence)):
        text = text[:start] + new + text[end:]
    return Sentence(text, sentence.s_id)


def _spaced(new: str, text: str, span: Ref) -> str:
    """A ZERO markable has no words, and so no spaces of its own around them."""
    if span.start < span.end:
        return new
    before, after = text[: span.start][-1:], text[span.end :][:1]
    return " " * (before.isalnum() or before in (",", ";", ":")) + new + " " * after.isalnum()

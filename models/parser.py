"""spaCy's small English model, behind plain values."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

from discourse_tui.models.syntax import Parse, Token

if TYPE_CHECKING:
    from spacy.language import Language


@cache
def _pipeline() -> "Language":
    import spacy

    return spacy.load("/tmp/sp/en_core_web_sm/en_core_web_sm-3.8.0")


def parse(sentences: Sequence[str]) -> list[Parse]:
    """One parse per string; a string is never split."""
    pipeline = _pipeline()
    docs = [pipeline.make_doc(sentence) for sentence in sentences]
    for doc in docs:
        for token in doc[1:]:
            token.is_sent_start = False
    return [
        Parse(
            doc.text,
            tuple(
                Token(
                    t.i,
                    t.text,
                    t.idx,
                    t.lemma_.lower(),
                    t.pos_,
                    t.tag_,
                    t.dep_,
                    t.head.i,
                    t.ent_type_,
                    t.ent_iob_ == "B",
                )
                for t in doc
            ),
        )
        for doc in pipeline.pipe(docs)
    ]

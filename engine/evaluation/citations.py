"""A verdict's evidence as sentences with their places, for `verify` and the report."""

from typing import Literal, NamedTuple

from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.core.verification import Verification

Relation = Literal["supports", "supports part", "contradicts"]


class Citation(NamedTuple):
    relation: Relation
    doc_id: str
    s_id: str
    page: int | None
    sentence: str

    @property
    def place(self) -> str:
        return f"{self.doc_id}:{self.s_id}" + (f", page {self.page}" if self.page else "")


def citations(topic: Topic, verification: Verification) -> list[Citation]:
    """What supports it, and then what contradicts it."""

    def cite(relation: Relation, columns: tuple[int, ...]) -> list[Citation]:
        places = (topic.places[column] for column in columns)
        return [Citation(relation, *one.key, one.sentence.page, one.sentence.text) for one in places]

    whole = not (verification.together or verification.unsupported)
    return cite("supports" if whole else "supports part", verification.evidence) + cite(
        "contradicts", verification.against
    )

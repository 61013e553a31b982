"""Finds what a side file speaks of in a topic that may have been edited since."""

import hashlib
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from discourse_tui.engine.core.topic import Document, Place, SentenceKey, Topic
from discourse_tui.engine.formats import clean, plain_quotes
from discourse_tui.engine.notes.side_file import Anchor, Section

_CLUES = ("text", "document", "before", "position")
_SAMPLE_SIZE = 8
_HASH_LENGTH = 8


def wording(text: str) -> str:
    """Equal for two texts that differ only in how they were saved."""
    return plain_quotes(clean(text))


def version(document: Document) -> str:
    return _hash("\n".join(wording(line.text) for line in document.lines))


class Finder:
    def __init__(self, topic: Topic) -> None:
        self._topic = topic

    def anchor(self, key: SentenceKey) -> Anchor:
        place = self._topic.places[self._topic.columns[key]]
        clues = self._clues(place)
        rivals = [self._clues(other) for other in self._copies[wording(place.sentence.text)]]
        needed = next(n for n in range(len(_CLUES)) if sum(r[: n + 1] == clues[: n + 1] for r in rivals) == 1)
        return Anchor(*clues, unique_by=_CLUES[needed])  # type: ignore[arg-type]

    def find(self, anchor: Anchor) -> SentenceKey | None:
        """None unless exactly one sentence fits.

        A clue that was needed once is always needed, or a note would move to a copy of a deleted sentence.
        """
        clues = tuple(wording(getattr(anchor, name)) for name in _CLUES)
        for used in range(_CLUES.index(anchor.unique_by) + 1, len(_CLUES) + 1):
            fitting = [p for p in self._copies.get(clues[0], ()) if self._clues(p)[:used] == clues[:used]]
            if len(fitting) == 1:
                return fitting[0].key
        return None

    def section(self, sections: Sequence[Section]) -> Section | None:
        """The one with the topic's id, or else one that was saved on mostly these sentences."""
        named = (section for section in sections if section.t_id == self._topic.t_id)
        alike = (s for s in sections if 2 * len(self._hashes.intersection(s.sample)) > len(s.sample))
        return next(named, None) or next(alike, None)

    def sample(self) -> list[str]:
        return sorted(self._hashes)[:_SAMPLE_SIZE]

    def _clues(self, place: Place) -> tuple[str, str, str, str]:
        document = self._topic.documents[place.document]
        lines = document.lines
        return (
            wording(place.sentence.text),
            wording(lines[0].text),
            wording(lines[place.line - 1].text) if place.line else "",
            f"{wording(document.doc_id)}, line {place.line} of {self._versions[place.document]}",
        )

    @cached_property
    def _copies(self) -> dict[str, list[Place]]:
        copies = defaultdict(list)
        for place in self._topic.places:
            copies[wording(place.sentence.text)].append(place)
        return copies

    @cached_property
    def _versions(self) -> list[str]:
        return list(map(version, self._topic.documents))

    @cached_property
    def _hashes(self) -> set[str]:
        return {_hash(text) for text in self._copies}


def _hash(text: str) -> str:
    """Part of the side file's format."""
    return hashlib.sha256(text.encode()).hexdigest()[:_HASH_LENGTH]

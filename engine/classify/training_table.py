"""A trained model: the training pairs as numbers, from which any setting is fitted on demand."""

import hashlib
import io
import json
import re
from collections.abc import Mapping
from dataclasses import fields
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.stamps import stamp
from discourse_tui.engine.core.topic import Document, Topic
from discourse_tui.engine.entailment.answers import StoredAnswers
from discourse_tui.engine.evidence.columns import Evidence
from discourse_tui.engine.evidence.table import Table
from discourse_tui.models import cache

SHIPPED = Path(__file__).parent.parent / "data" / "default.model"
FORMAT = 1
"""The layout of the header, which every later release must read. The arrays are rebuilt as needed."""

_SHARED_PART = 0.25
_SHORTEST_SENTENCE = 20


def features_stamp() -> str:
    """Names everything that made the table's numbers."""
    return stamp("pipeline")


def fingerprints(document: Document) -> list[int]:
    """A hash of each sentence that is long enough to tell documents apart, whatever its case and spacing."""
    letters = {re.sub(r"\W", "", sentence.text.casefold()) for sentence in document.sentences}
    telling = [text for text in letters if len(text) >= _SHORTEST_SENTENCE] or letters
    return sorted(int(hashlib.sha256(text.encode()).hexdigest()[:12], 16) for text in telling)


def pack(header: Mapping[str, Any], arrays: Mapping[str, NDArray[Any]]) -> bytes:
    text = json.dumps({"kind": "discourse-tui model", "format": FORMAT, **header})
    file = io.BytesIO()
    np.savez_compressed(file, allow_pickle=False, header=np.frombuffer(text.encode(), np.uint8), **arrays)
    return file.getvalue()


class TrainingTable:
    """A NumPy archive, read without pickle. Its table is unpacked only when a setting has to be fitted."""

    def __init__(self, content: bytes, path: Path | None = None) -> None:
        self.content, self.path = content, path
        try:
            header = json.loads(self._arrays("header")["header"].tobytes())
            if header["format"] > FORMAT:
                raise InputError("this model was made by a later release; upgrade discourse-tui", path)
            self.stamp: str = header["features"]
            self.topics: list[dict[str, Any]] = header["topics"]
            """For each training topic: its `id`, number of `rows`, `documents`' hashes, and `sources`."""
            self.fits: dict[str, str] = header["fits"]
            """The default setting's fit, which spares a first run the import of scikit-learn."""
            self.nli: dict[str, str] | None = header.get("nli")
            """The `name` and `kind` of the NLI model that it was fitted around, unless built in."""
            self._documents = [[set(hashes) for hashes in topic["documents"]] for topic in self.topics]
        except (ValueError, KeyError, TypeError):
            raise self._damaged() from None

    @classmethod
    def open(cls, path: Path) -> "TrainingTable":
        try:
            return cls(path.read_bytes(), path)
        except OSError as error:
            raise InputError(error.strerror or "cannot be read", path) from None

    @cached_property
    def name(self) -> str:
        return cache.digest(self.content)

    def overlapping(self, topic: Topic) -> tuple[int, ...]:
        """The training topics that share a good part of some document with this topic."""
        scored = [set(fingerprints(document)) for document in topic.documents]
        everything = set().union(*scored)

        def shares(trained: set[int]) -> bool:
            # Either document may have been cut up or joined to others since.
            common = trained & everything
            sizes = [
                (len(common), len(trained)),
                *((len(common & one), len(one)) for one in scored if common),
            ]
            return any(shared > _SHARED_PART * size for shared, size in sizes)

        return tuple(
            number for number, documents in enumerate(self._documents) if any(map(shares, documents))
        )

    def rows(self, *, without: tuple[int, ...]) -> NDArray[np.bool_]:
        kept = [number not in without for number in range(len(self.topics))]
        return np.repeat(kept, [topic["rows"] for topic in self.topics])

    @cached_property
    def table(self) -> Table:
        evidence = Evidence(**self._arrays(*(field.name for field in fields(Evidence))))
        return Table(evidence, **self._arrays("paired", "entailing", "contradicting", "bm25"))

    @cached_property
    def answers(self) -> StoredAnswers:
        return StoredAnswers(**self._arrays("first", "second"))

    def _arrays(self, *names: str) -> dict[str, NDArray[Any]]:
        try:
            with np.load(io.BytesIO(self.content), allow_pickle=False) as archive:
                return {name: archive[name] for name in names}
        except Exception:  # zipfile, zlib and NumPy each have their own errors for a damaged file.
            raise self._damaged() from None

    def _damaged(self) -> InputError:
        return InputError("this is not a model, or it is damaged; `discourse-tui train` makes one", self.path)

"""Sentence and word vectors from MiniLM."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from discourse_tui.models import downloads, folders, runtime
from discourse_tui.models.progress import Progress, silent
from discourse_tui.models.syntax import Parse

_REPOSITORY = "Xenova/all-MiniLM-L6-v2"
_REVISION = "751bff37182d3f1213fa05d7196b954e230abad9"
_FILES = (
    downloads.File(
        "tokenizer.json", 711_661, "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0"
    ),
    downloads.File(
        "onnx/model_quantized.onnx",
        22_972_370,
        "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    ),
)
_MODEL = f"all-MiniLM-L6-v2-int8-{_REVISION[:8]}"

DIMENSIONS = 384
# The model's own limit is 256 pieces, two of which mark the ends.
_WINDOW = 254


@dataclass(frozen=True, eq=False)
class Encoding:
    sentence: NDArray[np.float32]
    """A unit vector."""
    tokens: NDArray[np.float16]
    """A unit row per token of the parse: the mean of its word pieces in context, or zeros if it has none."""


class _Encoder:
    def __init__(self, home: Path) -> None:
        self._pieces = runtime.WordPieces(home / "tokenizer.json")
        self._session = runtime.open_session(home / "model_quantized.onnx")

    def encode(self, parse: Parse) -> Encoding:
        ids, starts, ends = self._locate(parse.text)
        pieces = np.zeros((len(ids), DIMENSIONS), np.float32)
        readings = np.zeros((len(ids), 1), np.float32)
        marks = []
        for window in runtime.windows(len(ids), _WINDOW):
            states = self._states(ids[window])
            pieces[window] += states[1:-1]
            readings[window] += 1
            marks.append(states[0] + states[-1])
        pieces /= readings
        firsts = np.searchsorted(ends, [token.start for token in parse.tokens], side="right")
        lasts = np.searchsorted(starts, [token.end for token in parse.tokens])
        tokens = np.zeros((len(parse.tokens), DIMENSIONS), np.float32)
        for row, first, last in zip(tokens, firsts, lasts, strict=True):
            pieces[first:last].sum(axis=0, out=row)
        # The model was trained on the mean of all its states, the end marks included.
        sentence = pieces.sum(axis=0) + np.mean(marks, axis=0)
        return Encoding(_unit(sentence), _unit(tokens).astype(np.float16))

    def _states(self, ids: list[int]) -> NDArray[np.float32]:
        row = np.array([[self._pieces.opener, *ids, self._pieces.separator]], np.int64)
        inputs = {"input_ids": row, "attention_mask": np.ones_like(row), "token_type_ids": np.zeros_like(row)}
        states: NDArray[np.float32] = self._session.run(None, inputs)[0][0]
        return states

    def _locate(self, text: str) -> tuple[list[int], list[int], list[int]]:
        """The word pieces with their first and last offsets, which the tokenizer does not report."""
        ids, starts, ends = [], [], []
        for word in re.finditer(r"\S+", text):
            # Lower case and unaccented like the pieces, but letter for letter, so that offsets hold.
            folded = "".join(unicodedata.normalize("NFD", letter.lower())[0] for letter in word[0])
            end = 0
            for piece in self._pieces.ids(word[0]):
                spelling = self._pieces.spelling(piece).removeprefix("##")
                found = folded.find(spelling, end)
                start = found if found >= 0 else min(end, len(folded) - 1)
                end = start + (len(spelling) if found >= 0 else 1)
                ids.append(piece)
                starts.append(word.start() + start)
                ends.append(word.start() + end)
        return ids, starts, ends


def is_ready() -> bool:
    return folders.is_complete(_MODEL)


def fetch(progress: Progress = silent) -> Path:
    def fill(draft: Path) -> None:
        downloads.from_hub("embeddings", _REPOSITORY, _REVISION, _FILES, draft, progress)
        runtime.add_probe(draft)

    return folders.ensure("embeddings", _MODEL, fill, progress)


load = runtime.Lazy("embeddings", fetch, _Encoder).load


def encode(sentences: Sequence[Parse], progress: Progress = silent) -> list[Encoding]:
    """One model call per sentence, so that its vectors do not depend on the others."""
    if not sentences:
        return []
    encodings = []
    with runtime.on_every_core(load(progress).encode, sentences) as results:
        for encoding in results:
            encodings.append(encoding)
            progress("encoding", len(encodings), len(sentences))
    return encodings


def _unit(vectors: NDArray[np.float32]) -> NDArray[np.float32]:
    lengths = np.linalg.norm(vectors, axis=-1, keepdims=True)
    scaled: NDArray[np.float32] = vectors / np.maximum(lengths, 1e-12)
    return scaled

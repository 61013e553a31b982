"""spaCy's small English model, behind plain values."""

import shutil
import threading
from collections.abc import Iterator, Sequence
from importlib import metadata
from pathlib import Path
from typing import TYPE_CHECKING

from discourse_tui.models import downloads, folders, runtime
from discourse_tui.models.progress import Progress, silent
from discourse_tui.models.syntax import Parse, Token

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

_PACKAGE, _RELEASE = "en_core_web_sm", "3.8.0"
_MODEL = f"{_PACKAGE}-{_RELEASE}"

_ARCHIVE = downloads.File(
    f"noarch/spacy-model-{_MODEL}-pyhd8ed1ab_0.conda",
    12_733_133,
    "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121",
)
# A fifth of a second of work, between two chances to cancel.
_BATCH_CHARACTERS = 8000
_LABELLERS = ("tagger", "attribute_ruler", "lemmatizer", "ner")
# A pipeline's components hand results to each other through shared state.
_in_use = threading.Lock()


def is_ready() -> bool:
    return _installed() is not None or folders.is_complete(_MODEL)


def fetch(progress: Progress = silent) -> Path:
    """The model's folder: that of the installed package, or else a download from conda-forge."""

    def fill(draft: Path) -> None:
        unpacked = draft / "unpacked"
        downloads.from_conda_forge("parser", _ARCHIVE, unpacked, progress)
        (unpacked / "site-packages" / _PACKAGE / _MODEL).rename(draft / "pipeline")
        shutil.rmtree(unpacked)

    return _installed() or folders.ensure("parser", _MODEL, fill, progress) / "pipeline"


def _open(path: Path) -> "Language":
    import spacy
    from thinc.api import use_ops

    # NumPy's matrix product is faster than BLIS, which has only plain C for processors it does not know.
    with use_ops("numpy", use_blis=False):
        return spacy.load(path, exclude=["senter"])


load = runtime.Lazy("parser", fetch, _open).load


def parse(sentences: Sequence[str], progress: Progress = silent) -> list[Parse]:
    """One parse per string; a string is never split."""
    distinct = list(dict.fromkeys(sentences))
    docs = _docs(distinct, progress, whole=True)
    parses = {text: Parse(text, _tokens(doc)) for text, doc in zip(distinct, docs, strict=True)}
    return [parses[sentence] for sentence in sentences]


def split_sentences(paragraphs: Sequence[str], progress: Progress = silent) -> list[list[tuple[int, int]]]:
    """The character spans of each paragraph's sentences, without the space around them."""
    return [_spans(doc) for doc in _docs(paragraphs, progress, whole=False)]


def _docs(texts: Sequence[str], progress: Progress, *, whole: bool) -> Iterator["Doc"]:
    if not texts:
        return
    pipeline = load(progress)
    done = 0
    for batch in _batches(texts):
        progress("parsing", done, len(texts))
        with _in_use, runtime.one_blas_thread():
            docs = [pipeline.make_doc(text) for text in batch]
            docs = list(
                pipeline.pipe(map(_unsplittable, docs)) if whole else pipeline.pipe(docs, disable=_LABELLERS)
            )
        yield from docs
        done += len(batch)
    progress("parsing", done, len(texts))


def _batches(texts: Sequence[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    length = 0
    for text in texts:
        if batch and length + len(text) > _BATCH_CHARACTERS:
            yield batch
            batch, length = [], 0
        batch.append(text)
        length += len(text) + 1
    yield batch


def _installed() -> Path | None:
    try:
        package = metadata.distribution(_PACKAGE)
    except metadata.PackageNotFoundError:
        return None
    return Path(str(package.locate_file(f"{_PACKAGE}/{_MODEL}"))) if package.version == _RELEASE else None


def _spans(doc: "Doc") -> list[tuple[int, int]]:
    sentences = ([token for token in sentence if not token.is_space] for sentence in doc.sents)
    return [(words[0].idx, words[-1].idx + len(words[-1])) for words in sentences if words]


def _unsplittable(doc: "Doc") -> "Doc":
    for token in doc[1:]:
        token.is_sent_start = False
    return doc


def _tokens(doc: "Doc") -> tuple[Token, ...]:
    return tuple(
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
    )

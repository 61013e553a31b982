"""spaCy's small English model, behind plain values."""

import shutil
import threading
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path
from typing import TYPE_CHECKING

from discourse_tui.models import downloads
from discourse_tui.models.progress import Progress, silent
from discourse_tui.models.runtime import once
from discourse_tui.models.syntax import Parse, Token

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

_PACKAGE, _RELEASE = "en_core_web_sm", "3.8.0"
_MODEL = f"{_PACKAGE}-{_RELEASE}"
VERSION = f"{_MODEL}/1"

_ARCHIVE = downloads.File(
    f"noarch/spacy-model-{_MODEL}-pyhd8ed1ab_0.conda",
    12_733_133,
    "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121",
)
_BATCH = 64
# A pipeline's components hand results to each other through shared state.
_in_use = threading.Lock()


def is_ready() -> bool:
    return _installed() is not None or downloads.is_complete(_MODEL)


def fetch(progress: Progress = silent) -> Path:
    """The model's folder: that of the installed package, or else a download from conda-forge."""

    def fill(draft: Path) -> None:
        from rattler import Channel
        from rattler.package_streaming import extract

        downloads.download("parser", Channel("conda-forge").base_url, [_ARCHIVE], draft, progress)
        archive, unpacked = draft / Path(_ARCHIVE.path).name, draft / "unpacked"
        extract(archive, unpacked)
        (unpacked / "site-packages" / _PACKAGE / _MODEL).rename(draft / "pipeline")
        shutil.rmtree(unpacked)
        archive.unlink()

    return _installed() or downloads.ensure("parser", _MODEL, fill, progress) / "pipeline"


def load(progress: Progress = silent) -> "Language":
    return _pipeline(fetch(progress))


def parse(sentences: Sequence[str], progress: Progress = silent) -> list[Parse]:
    """One parse per string; a string is never split."""
    if not sentences:
        return []
    pipeline = load(progress)
    distinct = list(dict.fromkeys(sentences))
    parses: dict[str, Parse] = {}
    for start in range(0, len(distinct), _BATCH):
        progress("parsing", start, len(distinct))
        batch = distinct[start : start + _BATCH]
        with _in_use:
            docs = pipeline.pipe([_unsplittable(pipeline.make_doc(sentence)) for sentence in batch])
            parses.update((text, Parse(text, _tokens(doc))) for text, doc in zip(batch, docs, strict=True))
    progress("parsing", len(distinct), len(distinct))
    return [parses[sentence] for sentence in sentences]


def split_sentences(paragraphs: Sequence[str], progress: Progress = silent) -> list[list[tuple[int, int]]]:
    """The character spans of each paragraph's sentences, without the space around them."""
    if not paragraphs:
        return []
    pipeline = load(progress)
    with _in_use:
        return [[(s.start_char, s.end_char) for s in doc.sents] for doc in pipeline.pipe(paragraphs)]


def _installed() -> Path | None:
    try:
        package = metadata.distribution(_PACKAGE)
    except metadata.PackageNotFoundError:
        return None
    return Path(str(package.locate_file(f"{_PACKAGE}/{_MODEL}"))) if package.version == _RELEASE else None


@once
def _pipeline(path: Path) -> "Language":
    import spacy

    return spacy.load(path, exclude=["senter"])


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

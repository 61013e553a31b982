"""Paragraphs into sentences. Punctuation settles most ends, and the parser is asked about the rest."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from discourse_tui.engine.core.stamps import stamp
from discourse_tui.engine.core.topic import Document
from discourse_tui.engine.formats import limits, prose, sentence_ends
from discourse_tui.engine.formats.text import clean_marked, plain_quotes
from discourse_tui.models.progress import Progress

_PLAIN_END = re.compile(r"[a-z]{4}[.!?][\"”]?\s+[\"“]?[A-Z]")
_PLAIN_BLOCK = re.compile(r"\n[ \t]*+(?:\n[ \t]*+\S|(?:[-*•|]|#+|\d+[.)]) )")
_BATCH = 64
_STAGE = "splitting sentences"


class _Run(NamedTuple):
    """Text between two certain ends."""

    start: int
    text: str
    doubts: tuple[int, ...]
    """Where in `text` another sentence may start."""


class Allowance:
    """Refuses too much unsplit text from a glance at it, before any is cleaned or parsed."""

    def __init__(self, hypotheses: int) -> None:
        self._hypotheses = hypotheses
        self._characters = self._lines = self._sentences = 0

    def spend(self, raw: str, path: Path) -> None:
        self._characters += len(raw)
        limits.UNSPLIT_LENGTH.enforce(self._characters, path)
        self._lines += raw.count("\n")
        limits.UNSPLIT_LINES.enforce(self._lines, path)
        self._sentences += max(len(_PLAIN_END.findall(raw)), len(_PLAIN_BLOCK.findall(raw)), 1)
        limits.enforce_size(self._sentences, self._hypotheses, path)


def split(drafts: Sequence[prose.Draft], hypotheses: int, progress: Progress) -> list[Document]:
    """The documents, with their paragraphs as sentences."""
    runs: dict[str, list[_Run]] = {}
    total = 0
    for document, paragraphs, path, _ in drafts:
        total += len(document.sentences)
        for content, line, kind, *_ in paragraphs:
            if kind == "row":
                total += 1
                limits.enforce_size(total, hypotheses, path)
                continue
            runs[content.text] = []
            for run in _runs(content.text):
                total += 1
                limits.SENTENCE_LENGTH.enforce(len(run.text), path, line)
                limits.enforce_size(total, hypotheses, path)
                runs[content.text].append(run)
    doubtful = list(dict.fromkeys(run.text for found in runs.values() for run in found if run.doubts))
    parsed = _parser_starts(doubtful, progress) if doubtful else {}
    starts = {
        text: [
            run.start + at for run in found for at in (0, *run.doubts) if not at or at in parsed[run.text]
        ][1:]
        for text, found in runs.items()
    }
    return [_finished(draft, starts) for draft in drafts]


def _finished(draft: prose.Draft, starts: dict[str, list[int]]) -> Document:
    sentences = list(draft.document.sentences)
    taken = draft.document.headline.s_id if draft.document.headline else None
    number = 0
    for paragraph in draft.paragraphs:
        content, speaker = paragraph.content, f"{paragraph.speaker}: " if paragraph.speaker else ""
        cuts = [] if paragraph.kind == "row" else starts[content.text]
        for start, end, refs in prose.cut(len(content.text), cuts, content.refs):
            number += str(number) == taken
            sentence = clean_marked(speaker + content.text[start:end], refs, str(number))
            sentences.append(
                replace(sentence, page=paragraph.page_at(start)) if paragraph.pages else sentence
            )
            number += 1
    return replace(draft.document, sentences=tuple(sentences))


def _runs(text: str) -> Iterator[_Run]:
    start, plain = 0, plain_quotes(text)
    doubts: list[int] = []
    for stop, following, certain in sentence_ends.stops(text):
        if certain:
            yield _Run(start, plain[start:following].rstrip(), tuple(doubts))
            start, doubts = following, []
        elif stop - start > limits.SENTENCE_LENGTH.most:
            break
        else:
            doubts.append(following - start)
    yield _Run(start, plain[start:], tuple(doubts))


def _parser_starts(texts: list[str], progress: Progress) -> dict[str, set[int]]:
    from discourse_tui.models import cache, parser

    found = {text: cache.recall("sentence-starts", (stamp("formats"), text)) for text in texts}
    missing = [text for text, starts in found.items() if starts is None]
    for done in range(0, len(missing), _BATCH):
        progress(_STAGE, done, len(missing))
        batch = missing[done : done + _BATCH]
        for text, spans in zip(batch, parser.split_sentences(batch, progress), strict=True):
            found[text] = {start for start, _ in spans}
            cache.store("sentence-starts", (stamp("formats"), text), found[text])
        progress(_STAGE, done + len(batch), len(missing))
    return {text: starts or set() for text, starts in found.items()}

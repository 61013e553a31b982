"""Paragraphs into sentences. Punctuation settles most ends, and the parser is asked about the rest."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from discourse_tui.engine.core.stamps import stamp
from discourse_tui.engine.core.topic import Document
from discourse_tui.engine.formats import limits, prose
from discourse_tui.engine.formats.text import clean_marked, plain_quotes
from discourse_tui.models.progress import Progress

_STOP = re.compile(
    r"""(?<![.!?…])([.!?…]++)(["')\]]*+)(?:\[\d+\])*+[ ]  # The marks, closing quotes and footnote numbers.
        (?=["'(\[¿¡$£€]*+(?:\.\.\.|…)?(?:\][ ])?(\w+))     # The next word.
      | [。！？]++(?=\w)""",
    re.VERBOSE,
)
_LAST_WORD = re.compile(r"[\w.]*$")
_BEFORE_A_NAME = re.compile(
    r"Adm|Amb|Brig|Capt|Cdr|Cmdr|Col|Cpl|Det|Dr|Fr|Ft|Gen|Gov|Hon|Insp|Lt|Maj|Messrs|Mr|Mrs|Ms|Mt|Pres|Prof"
    r"|Pvt|Reps?|Rev|Sens?|Sgt|Supt|cf|e\.g|i\.e|vs?"
)
_BEFORE_A_NUMBER = re.compile(
    r"(?i)approx|apr|art|aug|ca?|ch|dec|est|feb|fig|jan|jul|jun|mar|nos?|nov|oct|op|pp?|sec|sept?|vol"
)
_ABBREVIATION = re.compile(
    r"(?:[^\W\d_]{1,2}\.)*[^\W\d_]|al|etc|Assn|Ave|Blvd|Bros|Co|Corp|Dept|Esq|Inc|Jr|Ltd|Rd|Sr|St|Univ"
    r"|Ala|Ariz|Calif|Colo|Conn|Fla|Ga|Ill|Kan|Ky|La|Mass|Md|Mich|Minn|Mo|Neb|Nev|Okla|Pa|Tenn|Va|Wash|Wis"
)
# The parser is too ready to end a sentence inside "U.S. Navy" or "10 a.m. Eastern time".
_ACRONYM = re.compile(r"(?:[A-Z]\.)+[A-Z]|[ap]\.m")
_OPENER = re.compile(
    r"""["']|(?:A|After|An|And|As|At|But|For|He|Her|His|However|I|If|In|It|Its|Many|Most|On|Police|Officials"""
    r"|She|Some|That|The|Their|There|These|They|This|Those|We|When|While)[ ,']"
)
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
    for document, paragraphs, path in drafts:
        total += len(document.sentences)
        for content, line in paragraphs:
            runs[content.text] = []
            for run in _runs(plain_quotes(content.text)):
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
    for content, _ in draft.paragraphs:
        for start, end, refs in prose.cut(len(content.text), starts[content.text], content.refs):
            number += str(number) == taken
            sentences.append(clean_marked(content.text[start:end], refs, str(number)))
            number += 1
    return replace(draft.document, sentences=tuple(sentences))


def _runs(text: str) -> Iterator[_Run]:
    start = 0
    doubts: list[int] = []
    for stop in _STOP.finditer(text):
        certain = _ends_sentence(stop, start)
        if certain:
            yield _Run(start, text[start : stop.end()].rstrip(), tuple(doubts))
            start, doubts = stop.end(), []
        elif stop.start() - start > limits.SENTENCE_LENGTH.most:
            break
        elif certain is None:
            doubts.append(stop.end() - start)
    yield _Run(start, text[start:], tuple(doubts))


def _ends_sentence(stop: re.Match[str], start: int) -> bool | None:
    """None if only the grammar can tell."""
    marks, closers, following = stop.groups()
    if marks is None:
        return True
    if following.islower() and following[0].isalpha():
        return False
    if marks != ".":
        return True if stop[0] == "? " else None
    before = stop.string[max(start, stop.start() - 20) : stop.start()]
    word = next(_LAST_WORD.finditer(before))[0]
    if word == before and word.isdigit() and len(word) < 3:  # The number of a list item.
        return False
    if not closers and _BEFORE_A_NAME.fullmatch(word):
        return False
    if _BEFORE_A_NUMBER.fullmatch(word) and following[0].isdigit():
        return False
    if not closers and _ACRONYM.fullmatch(word) and not _OPENER.match(stop.string, stop.end()):
        return False
    if _ABBREVIATION.fullmatch(word):
        return None
    return None if before.endswith(" ") else True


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

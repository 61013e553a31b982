"""What every kind of document shares once it is paragraphs: its headline, its lists and its speakers."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from discourse_tui.engine.core.topic import Sentence
from discourse_tui.engine.formats import lines, prose
from discourse_tui.engine.formats.prose import Paragraph

_LONGEST_HEADLINE_WORDS = 20
_SENTENCE_PUNCTUATION = re.compile(r"""[.!:;,…。]["'”’)]*$""")
_INITIALS = re.compile(r"\b(?:[A-Z]\.){2,}$")
_PAGE_NUMBER = r"[ \t\f]*(?:[Pp]age |- )?\d{1,4}(?: of \d+| -)?[ \t]*\n"
_FOOTER_LINE = r"[^\n]{1,80}(?<![.\n])\n"
# Text pasted from a PDF has each page's footer in the middle of a sentence.
_FOOTER_IN_A_SENTENCE = re.compile(
    rf"(?<=[a-z,-]\n)\n+(?:{_FOOTER_LINE})?{_PAGE_NUMBER}(?:\n*{_FOOTER_LINE})?\n+(?=[a-z])"
)
_RULE = re.compile(r"^[ \t]*(?:[-=_*~][ \t]?){3,}$", re.MULTILINE)
_FIRST_PERSON = re.compile(r"(?i)\b(?:i|me|my|mine|we|our)\b")


class Article(NamedTuple):
    headline: Sentence | None
    paragraphs: Sequence[Paragraph]


def read_plain(text: str) -> Article:
    text = _RULE.sub("", _FOOTER_IN_A_SENTENCE.sub("", text))
    return headed(prose.paragraphs(lines.boxes_apart(text), 1))


def headed(paragraphs: Sequence[Paragraph], title: str = "") -> Article:
    """The headline is a heading that comes first, the stated `title`, or a first line that looks like one."""
    if len(paragraphs) > 1 and (
        paragraphs[0].kind == "heading" or (not title and _opens_with_title(paragraphs))
    ):
        first = paragraphs[0]
        return Article(Sentence(first.content.text, page=first.page_at(0)), paragraphs[1:])
    return Article(Sentence(title) if title else None, paragraphs)


def asserted(paragraphs: Sequence[Paragraph]) -> list[Paragraph]:
    """Without list marks and unticked items, and with the speakers of a dialogue."""
    kept = []
    for paragraph in paragraphs:
        text = paragraph.content.text
        if not lines.is_unticked(text):
            mark = lines.MARK.match(text)
            kept.append(paragraph.after(mark.end()) if mark else paragraph)
    return [paragraph for paragraph in _with_speakers(kept) if paragraph.content.text]


def _opens_with_title(paragraphs: Sequence[Paragraph]) -> bool:
    """It is short and does not end like a sentence, nor is it merely the first of several such lines."""
    first, second = (paragraph.content.text for paragraph in paragraphs[:2])
    if paragraphs[0].kind != "prose" or lines.starts_item(first) or lines.may_start_item(first):
        return False
    if lines.TURN.match(first) and lines.TURN.match(second):
        return False
    punctuated = _SENTENCE_PUNCTUATION.search(first) and not _INITIALS.search(first[-20:])
    if punctuated or first.count(" ") >= _LONGEST_HEADLINE_WORDS:
        return False
    line, next_line = paragraphs[0].line, paragraphs[1].line
    adjacent = line is not None and next_line == line + 1
    ends = [lines.is_finished(paragraph.content.text) for paragraph in paragraphs[1:5]]
    return not adjacent or (2 * sum(ends) >= len(ends) and not first[0].islower())


def _with_speakers(paragraphs: Sequence[Paragraph]) -> Iterator[Paragraph]:
    turns = [
        lines.TURN.match(one.content.text) if one.kind == "prose" and not one.speaker else None
        for one in paragraphs
    ]
    names = Counter(turn["name"] or turn["nick"] for turn in turns if turn)
    timed = sum(bool(turn["before"] or turn["after"]) for turn in turns if turn)
    mostly = 2 * names.total() >= len(paragraphs)
    alternating = len(names) > 1 and (mostly or sum(count > 1 for count in names.values()) > 1)
    if not (alternating or timed > 1):
        yield from paragraphs
        return
    speaker, waiting = "", False
    for paragraph, turn in zip(paragraphs, turns, strict=True):
        if turn:
            speaker, paragraph = turn["name"] or turn["nick"], paragraph.after(turn.end())
        elif paragraph.kind != "prose":
            speaker = ""
        # A paragraph with no name may be the editor's, unless it says "I" or its name stood alone above it.
        spoken = turn or waiting or _FIRST_PERSON.search(paragraph.content.text)
        waiting = not paragraph.content.text
        yield paragraph._replace(speaker=speaker) if spoken and not paragraph.speaker else paragraph

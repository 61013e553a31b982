"""Carries references over to documents that have the same text, however it is tokenised and split."""

import re
import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.topic import Document, Ref, Sentence
from discourse_tui.engine.formats.coreference.columns import Annotated
from discourse_tui.engine.formats.text import outer_first, plain_quotes, quoted

_NOT_A_LETTER = re.compile(r"[\W_]+")
_NAMING = ("MENT_ID", "ENT_ID", "ANTE_ID")
_KEPT = (*_NAMING, "REF_TYPE", "REL_SEM", "SYNT_TYPE", "ENT_SEM")
_NO_ACCIDENT = 20
"""The letters that two texts must share before they are taken for versions of one."""


def _letters(text: str) -> str:
    """Tokenisers change spaces, quotes and case, but not letters and digits."""
    return _NOT_A_LETTER.sub("", unicodedata.normalize("NFKD", text)).casefold()


def _offsets(text: str) -> list[int]:
    """Where each of its `_letters` is."""
    if text.isascii():
        return [at for at, character in enumerate(text) if character.isalnum()]
    return [at for at, character in enumerate(text) for _ in _letters(character)]


class _Line(NamedTuple):
    owner: int
    """Which of the annotated documents it is in."""
    number: int
    sentence: Sentence


class Alignment:
    """All the annotated text as one run of letters, in which each document is looked for."""

    def __init__(self, sources: Sequence[Annotated], path: Path) -> None:
        self._sources, self._path = sources, path
        self._lines = [
            _Line(owner, number, sentence)
            for owner, source in enumerate(sources)
            for number, sentence in enumerate(source.document.lines)
        ]
        letters = [_letters(line.sentence.text) for line in self._lines]
        self._text = "".join(letters)
        self._starts = [0, *accumulate(map(len, letters))]
        self._openings = [self._starts[i] for i, line in enumerate(self._lines) if line.number == 0]

    def references(self, document: Document) -> tuple[tuple[Ref, ...], ...]:
        """By line. A headline that the annotation leaves out has none."""
        letters = [_letters(sentence.text) for sentence in document.sentences]
        start = self._find(document, "".join(letters))
        starts = list(accumulate(map(len, letters), initial=start))[:-1]
        if document.headline:
            opening = self._starts[self._at(start) - self._lines[self._at(start)].number]
            starts.insert(0, self._text.find(_letters(document.headline.text), opening, start))
        return tuple(
            outer_first(list(self._carried(sentence.text, at))) if at >= 0 else ()
            for sentence, at in zip(document.lines, starts, strict=True)
        )

    def _at(self, position: int) -> int:
        return min(bisect_right(self._starts, position), len(self._lines)) - 1

    def _find(self, document: Document, body: str) -> int:
        """Of several places, one in a document of the same id, and then one that ends a document."""
        places = [found.start() for found in re.finditer(re.escape(body), self._text)] if body else [0]
        if not places:
            raise self._mismatch(document, body)
        ends = {*self._openings, len(self._text)}

        def fit(place: int) -> tuple[bool, bool]:
            source = self._sources[self._lines[self._at(place)].owner].document
            return source.doc_id == document.doc_id, place + len(body) in ends

        return max(places, key=fit)

    def _carried(self, text: str, start: int) -> Iterator[Ref]:
        """The mentions that start in one line. One that runs on into the next is cut short."""
        offsets = _offsets(text)
        stop = start + len(offsets)
        for index in range(self._at(start), self._at(stop - 1) + 1) if offsets else ():
            owner, _, sentence = self._lines[index]
            theirs, shift = _offsets(sentence.text), self._starts[index] - start
            for ref in (ref for ref in sentence.refs if ref.tag == "REF"):
                first, last = bisect_left(theirs, ref.start), bisect_left(theirs, ref.end)
                if first == last:
                    # It has no letters, so it hangs on the one before it.
                    if not (0 < first + shift <= len(offsets) or first == shift == 0):
                        continue
                    at = offsets[first + shift - 1] + 1 if first + shift else 0
                    symbol = sentence.text[ref.start : ref.end]
                    found = text.find(symbol, at, [*offsets, len(text)][first + shift])
                    span = (found, found + len(symbol)) if found >= 0 else (at, at)
                elif 0 <= first + shift < len(offsets):
                    before = sentence.text[ref.start : theirs[first]]
                    after = sentence.text[theirs[last - 1] + 1 : ref.end]
                    end = offsets[min(last + shift, len(offsets)) - 1] + 1
                    span = _widened(text, offsets[first + shift], end, before, after)
                else:
                    continue
                yield replace(ref, start=span[0], end=span[1], attributes=_scoped(ref, owner))

    def _mismatch(self, document: Document, body: str) -> InputError:
        agreed = bisect_left(range(len(body) + 1), True, key=lambda size: body[:size] not in self._text) - 1
        place = self._text.find(body[:agreed]) + agreed
        if agreed < _NO_ACCIDENT:
            # Too little to tell which document is meant, unless its end is there.
            ending = self._text.find(body[-2 * _NO_ACCIDENT :])
            agreed, place = (
                0,
                max(ending + len(body[-2 * _NO_ACCIDENT :]) - len(body), 0) if ending >= 0 else -1,
            )
        for sentence in document.sentences:
            if agreed < len(offsets := _offsets(sentence.text)):
                break
            agreed -= len(offsets)
        ours = f"sentence {sentence.s_id} of {quoted(document.doc_id)}"
        words = _around(sentence.text, offsets[agreed])
        if not 0 <= place < len(self._text):
            return InputError(f"these references do not have the text of {ours}: {words}", self._path)
        owner, number, other = self._lines[self._at(place)]
        theirs = _around(other.text, _offsets(other.text)[place - self._starts[self._at(place)]])
        _, path, rows = self._sources[owner]
        message = f"the references have {theirs} where {ours} has {words}; they must be of the same text"
        return InputError(message, path, rows[number] if rows else None)


def _around(text: str, at: int) -> str:
    """From the word before the one at this offset."""
    return quoted(text[text.rfind(" ", 0, max(text.rfind(" ", 0, at), 0)) + 1 :])


def _widened(text: str, start: int, end: int, before: str, after: str) -> tuple[int, int]:
    """With the marks that the mention has at its edges, as in "$5" and "U.S."."""
    text = plain_quotes(text)
    for mark in reversed(plain_quotes(before).replace(" ", "")):
        start = len(head) - 1 if (head := text[:start].rstrip()).endswith(mark) else start
    for mark in plain_quotes(after).replace(" ", ""):
        end = len(text) - len(tail) + 1 if (tail := text[end:].lstrip()).startswith(mark) else end
    return start, end


def _scoped(ref: Ref, owner: int) -> tuple[tuple[str, str], ...]:
    """Its links, with ids that no other annotated document shares. Replacements are left to `gold-refs`."""
    kept = {name: value for name, value in ref.attributes if name in _KEPT and value}
    for name in kept.keys() & _NAMING:
        ids = kept[name].replace(",", " ").split() if name == "ANTE_ID" else [kept[name]]
        kept[name] = " ".join(f"{owner}.{one}" for one in ids)
    return tuple(kept.items())

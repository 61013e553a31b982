"""The layout that says who is writing: a transcript's labels, and a letter's greeting and signature."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from discourse_tui.engine.language import lexicon, meaning
from discourse_tui.models.syntax import Parse

_NAME = r"(?P<name>[^\W\d_][\w.'-]*(?: [^\W\d_][\w.'-]*){0,3}?)"
_TIME = r"[\[(]?\d[\d:./, -]*(?:[AaPp][Mm])?[\])]?"
_LABEL = re.compile(rf"(?:{_TIME} (?:- )?)?<?{_NAME}(?: {_TIME}| \([^()]*\))?[:>](?: |$)")
_GREETING = re.compile(rf"(?i:{'|'.join(lexicon.GREETINGS)}),? {_NAME}(?:[,:!]|\.?$)")
_CLOSING = rf"(?:^|(?<=[.!?] ))(?i:{'|'.join(lexicon.CLOSINGS)})"
_SIGNED, _CLOSED = re.compile(rf"{_CLOSING},? {_NAME}\.?$"), re.compile(rf"{_CLOSING}[,.!]?$")
_ALONE = re.compile(rf"(?:[-–—]+ ?)?{_NAME}(?:,|\.?$)")
_HEADER = re.compile(rf"(?P<field>From|To): {_NAME}(?: <|\.?$| (?=\w+:))")
_SPOKEN_SHARE = 0.2


class Party(NamedTuple):
    """A name that the layout gives a part."""

    part: Literal["speaker", "writer", "addressee"]
    line: int
    start: int
    end: int


def parties(parses: Sequence[Parse]) -> list[Party]:
    """In reading order."""
    labels = [_party("speaker", line, _LABEL.match(parse.text)) for line, parse in enumerate(parses)]
    speakers = [one for one in labels if one and _is_somebody(parses[one.line].text[one.start : one.end])]
    spoken = sum(map(_is_spoken, (parses[one.line] for one in speakers)))
    # A glossary or a price list has labels too.
    speakers = speakers if spoken >= _SPOKEN_SHARE * len(speakers) else []
    return sorted([*speakers, *_correspondents(parses)], key=lambda party: party[1:])


def _is_spoken(parse: Parse) -> bool:
    return parse.text.endswith("?") or any(token.lower in ("i", "my", "me", "we") for token in parse.tokens)


def _correspondents(parses: Sequence[Parse]) -> Iterator[Party]:
    for line, parse in enumerate(parses):
        closed = line > 0 and _CLOSED.search(parses[line - 1].text)
        found = [
            _party("addressee", line, _GREETING.match(parse.text)),
            _party("writer", line, (closed and _ALONE.match(parse.text)) or _SIGNED.search(parse.text)),
        ]
        for header in _HEADER.finditer(parse.text):
            found.append(_party("writer" if header["field"] == "From" else "addressee", line, header))
        yield from (one for one in found if one and _is_somebody(parse.text[one.start : one.end]))


def _party(
    part: Literal["speaker", "writer", "addressee"], line: int, found: re.Match[str] | None
) -> Party | None:
    return Party(part, line, *found.span("name")) if found else None


def _is_somebody(name: str) -> bool:
    """ "Anna", "MR OYE" and "Host" are, and "Note", "Key points" and "She said" are not."""
    words = [word.rstrip(".") for word in name.lower().split()]
    if len(words) > 1 and not (name[0].isupper() and name.split()[-1][0].isupper()):
        return False
    if words[0] in lexicon.GIVEN_NAMES or words[0] in lexicon.HONORIFICS or words[0] in ("q", "a"):
        return True
    return words[-1] not in lexicon.NOBODY and any(
        meaning.of_noun(word) == "person" or not meaning.is_common_word(word) for word in words
    )

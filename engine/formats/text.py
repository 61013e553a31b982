"""The one place where text is normalised on reading, and where values are put into words for messages."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from difflib import get_close_matches

from discourse_tui.engine.core.topic import Ref, Sentence

_ESCAPE_SEQUENCE = r"\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)"
_CONTROL = r"\x00-\x08\x0e-\x1b\x7f\x81\x8d\x8f\x90\x9d"
_BIDI = r"\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069"
# The joiners U+200C and U+200D stay: Persian, Indic scripts and emoji are spelt with them.
_INVISIBLE = r"\xad\u200b\u2060-\u2064\u206a-\u206f\ufeff\ufff9-\ufffb\U000e0000-\U000e007f"
_NOT_CHARACTERS = r"\ud800-\udfff\ufffe\uffff"
_DROPPED = re.compile(f"{_ESCAPE_SEQUENCE}|[{_CONTROL}{_BIDI}{_INVISIBLE}{_NOT_CHARACTERS}]")
# Files that declare Latin-1 are often Windows-1252, whose quotes and dashes then arrive as these controls.
_WINDOWS_PUNCTUATION = re.compile(r"[\x80-\x84\x86-\x9f]")
_SPACE = re.compile(r"\s+")
_WIDE_SPACE = re.compile(r"[\xa0\u2000-\u200a\u202f\u3000]")
_LIGATURE = re.compile(r"[\ufb00-\ufb06]")
_STRAIGHT = str.maketrans(dict.fromkeys("‘’‚‛ʼ′", "'") | dict.fromkeys("“”„‟«»″", '"'))
_COMPOSING_REACH = 8
_QUOTED_LENGTH = 60
_LIKENESS = 0.8


def clean(text: str) -> str:
    """One line in NFC, with single spaces and nothing that could drive a terminal or reorder the screen."""
    if text.isascii() and text.isprintable():
        return " ".join(text.split()) if "  " in text else text.strip()
    return _normalised(text).strip()


def clean_layout(text: str) -> str:
    """A first cleaning that keeps lines and indents, so that nothing invisible hides a file's structure."""
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\xad\n", "")
    text = _LIGATURE.sub(lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return _WIDE_SPACE.sub(" ", _DROPPED.sub("", text))


def plain_quotes(text: str) -> str:
    """Straight quotes and apostrophes in place of curly ones. Offsets do not move."""
    return text if text.isascii() else text.translate(_STRAIGHT)


def quoted(value: str) -> str:
    """A user's value, short and harmless, for a message."""
    text = clean(value[: _QUOTED_LENGTH * 2])
    return f'"{text[:_QUOTED_LENGTH]}…"' if len(text) > _QUOTED_LENGTH else f'"{text}"'


def near_miss(name: str, known: Sequence[str]) -> str | None:
    """The known name that this one is probably a misspelling of."""
    return None if name in known else next(iter(get_close_matches(name, known, 1, _LIKENESS)), None)


def hypothesis_name(h_id: str) -> str:
    """`H3` for the id 3. One that starts with a letter is a name already."""
    return f"H{h_id}" if h_id[:1].isdigit() else h_id


def counted(number: int, noun: str, plural: str = "") -> str:
    plural = plural or (f"{noun[:-2]}es" if noun.endswith("is") else f"{noun}s")
    return f"{number:,} {noun if number == 1 else plural}"


def clean_marked(raw: str, refs: Sequence[Ref], s_id: str | None = None) -> Sentence:
    """`clean(raw)`, with each ref still around the same words."""
    text = clean(raw)
    if not refs:
        return Sentence(text, s_id)
    offsets = None if text == raw else _moved(raw, {at for ref in refs for at in (ref.start, ref.end)})
    placed = []
    for ref in refs:
        start, end = ref.start, ref.end
        if offsets:
            start, end = min(offsets[start], len(text)), min(offsets[end], len(text))
        if start < end and text[start] == " ":
            start += 1
        if start < end and text[end - 1] == " ":
            end -= 1
        placed.append(ref if (start, end) == (ref.start, ref.end) else replace(ref, start=start, end=end))
    return Sentence(text, s_id, outer_first(placed))


def outer_first(refs: Sequence[Ref]) -> tuple[Ref, ...]:
    return tuple(sorted(refs, key=lambda ref: (ref.start, -ref.end)))


def _normalised(text: str) -> str:
    text = _WINDOWS_PUNCTUATION.sub(lambda c: c[0].encode("latin-1").decode("cp1252"), _DROPPED.sub("", text))
    return _SPACE.sub(" ", unicodedata.normalize("NFC", text))


def _moved(raw: str, positions: set[int]) -> dict[int, int]:
    """Where each position falls once the text is clean. Only the last few characters can still change."""
    offsets = {}
    settled, tail, previous = 0, "", 0
    for position in sorted(positions):
        tail = _normalised(tail + raw[previous:position])
        if not settled:
            tail = tail.lstrip()
        offsets[position] = settled + len(tail)
        tail, previous = tail[-_COMPOSING_REACH:], position
        settled = offsets[position] - len(tail)
    return offsets

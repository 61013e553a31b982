"""Reads CoNLL-2012: the word in the fourth column, and coreference in the last."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.formats.coreference.columns import Block, Bracket, Section, Word
from discourse_tui.engine.formats.text import quoted

_BEGIN = re.compile(r"#\s*begin document\s*\(?(.*?)\)?;?\s*(?:part\s+(\d+))?$")
_BRACKET = re.compile(r"\(([\w#]+)(\)?)|([\w#]+)\)")
_WORD_COLUMN = 3
_ESCAPES = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}",
            "``": "“", "''": "”", "/.": ".", "/?": "?", "/-": "-"}  # fmt: skip
_CLOSE_UP = re.compile(r"[.,;:!?%)\]}”’]+|n['’]t|['’](s|m|d|re|ve|ll)|-", re.IGNORECASE)
_OPENERS = frozenset("([{“‘$£-")


def sections(text: str, path: Path) -> list[Section]:
    """Each part of a document has its own chains, and so is a document here."""
    found = [Section(path.stem)]
    for is_word, group in groupby(enumerate(text.split("\n"), 1), lambda row: row[1].strip()[:1] not in "#"):
        rows = list(group)
        if is_word:
            found[-1].blocks.append(_block(rows, path))
        for begin in filter(None, (_BEGIN.match(line.strip()) for _, line in rows)):
            name, part = begin[1] or path.stem, int(begin[2] or 0)
            found.append(Section(f"{name}-{part}" if part else name))
    return found


def _block(rows: Sequence[tuple[int, str]], path: Path) -> Block:
    """The format has no spaces, so they are put where English has them."""
    text, words, attached = "", [], True
    for row, line in rows:
        columns = line.split()
        if len(columns) <= _WORD_COLUMN:
            raise InputError("not CoNLL-2012: a row needs a document, a part, a number and a word", path, row)
        form = _ESCAPES.get(columns[_WORD_COLUMN], columns[_WORD_COLUMN])
        closing_quote = form == '"' and text.count('"') % 2 == 1
        text += form if attached or closing_quote or _CLOSE_UP.fullmatch(form) else f" {form}"
        attached = form in _OPENERS or (form == '"' and not closing_quote)
        marks = columns[-1] if len(columns) > _WORD_COLUMN + 1 else "-"
        words.append(Word(len(text) - len(form), len(text), list(_brackets(marks, path, row)), row))
    return Block(text, words)


def _brackets(marks: str, path: Path, row: int) -> Iterator[Bracket]:
    if _BRACKET.sub("", marks).strip("|-_*"):
        raise InputError(
            f"the last column should be coreference, such as (3), not {quoted(marks)}", path, row
        )
    for opened, closed_at_once, closed in _BRACKET.findall(marks):
        yield Bracket(opened or closed, bool(opened), bool(closed_at_once or closed))

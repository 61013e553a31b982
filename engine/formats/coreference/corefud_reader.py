"""Reads CoNLL-U, with CorefUD's `Entity`, `Bridge` and `SplitAnte`."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from conllu import Token, TokenList, parse_token_and_metadata
from conllu.exceptions import ParseException

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.formats.coreference.columns import Block, Bracket, Section, Word
from discourse_tui.engine.formats.text import clean, quoted

_BRACKET = re.compile(r"\(([^()]+)(\)?)|([^()]+)\)")
_LINK = re.compile(r"([^,<]+)<([^,:]+)")
_COLUMNS = 10


def sections(text: str, path: Path) -> list[Section]:
    found = [Section(path.stem)]
    id_field = 0
    for filled, group in groupby(enumerate(text.split("\n"), 1), lambda row: bool(row[1].strip())):
        if not filled:
            continue
        tokens, rows = _sentence(list(group), path)
        comments = tokens.metadata
        if "newdoc id" in comments or "newdoc" in comments:
            found.append(Section(clean(comments.get("newdoc id") or "") or f"{path.stem}-{len(found)}"))
        fields = (comments.get("global.Entity") or "").split("-")
        id_field = next((i for i, name in enumerate(fields) if name in ("eid", "GRP")), id_field)
        if tokens:
            section = found[-1]
            section.has_headline |= not section.blocks and (comments.get("newpar_block") or "")[:4] == "head"
            block = _block(tokens, rows, id_field, path)
            block.s_id = clean(comments.get("sent_id") or "").removeprefix(f"{section.doc_id}-") or None
            section.blocks.append(block)
    return found


def _sentence(lines: Sequence[tuple[int, str]], path: Path) -> tuple[TokenList, list[int]]:
    """Its tokens, and the file's line for each."""
    rows = [(row, line) for row, line in lines if not line.lstrip().startswith("#")]
    for row, line in rows:
        if (columns := line.strip().count("\t") + 1) != _COLUMNS:
            raise InputError(f"not CoNLL-U: {columns} columns with tabs between them, not 10", path, row)
    try:
        return parse_token_and_metadata("\n".join(line for _, line in lines)), [row for row, _ in rows]
    except ParseException as error:
        raise InputError(f"not CoNLL-U in this sentence: {clean(str(error))}", path, lines[0][0]) from None


def _block(tokens: TokenList, rows: Sequence[int], id_field: int, path: Path) -> Block:
    surface = _surface(tokens)
    text = tokens.metadata.get("text") or ""
    if "".join(text.split()) != "".join("".join(token["form"] for token in surface).split()):
        text = "".join(t["form"] + " " * (_misc(t, "SpaceAfter") != "No") for t in surface)
    written = set(map(id, surface))
    words = []
    start = end = inside = 0
    for token, row in zip(tokens, rows, strict=True):
        form = token["form"]
        if id(token) in written:
            start = inside = max(text.find(form, end), end)
            end = min(start + len(form), len(text))
            span = start, end
        elif isinstance(token["id"], tuple):
            span = end, end
        elif text.startswith(form, inside, end):
            span = inside, (inside := inside + len(form))
        else:
            span = start, end  # A word that its multiword token does not spell out.
        brackets = list(_brackets(_misc(token, "Entity"), id_field, path, row))
        bridges, splits = (_LINK.findall(_misc(token, name)) for name in ("Bridge", "SplitAnte"))
        words.append(Word(*span, brackets, row, bridges, splits))
    return Block(text, words)


def _surface(tokens: TokenList) -> list[Token]:
    """Those that the text shows: a multiword token in place of its words, and no empty node."""
    shown, covered = [], 0
    for token in tokens:
        match token["id"]:
            case (_, "-", last):
                shown.append(token)
                covered = last
            case int(number) if number > covered:
                shown.append(token)
    return shown


def _misc(token: Token, name: str) -> str:
    return (token.get("misc") or {}).get(name) or ""


def _brackets(marks: str, id_field: int, path: Path, row: int) -> Iterator[Bracket]:
    if _BRACKET.sub("", marks):
        raise InputError(f"Entity should be brackets, such as (e3-person), not {quoted(marks)}", path, row)
    for opened, closed_at_once, closed in _BRACKET.findall(marks):
        fields = (opened or closed).split("-")
        entity = fields[id_field if id_field < len(fields) else 0]
        yield Bracket(entity, bool(opened), bool(closed_at_once or closed))

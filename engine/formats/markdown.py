"""The prose of a Markdown file, without its markup."""

import re
from itertools import pairwise
from typing import TYPE_CHECKING

from discourse_tui.engine.core.topic import Sentence
from discourse_tui.engine.formats import prose
from discourse_tui.engine.formats.text import clean

if TYPE_CHECKING:
    from markdown_it.token import Token

_FRONT_MATTER = re.compile(
    r"\A\s*---[ \t]*\n(?=[\w-]+:)(.*?\n)(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE
)
_TITLE = re.compile(r"^title:[ \t]*(.+)", re.MULTILINE | re.IGNORECASE)
_FOOTNOTE_MARK = re.compile(r"\[\^\w+\]:?")


def read_markdown(text: str) -> tuple[Sentence | None, list[prose.Paragraph]]:
    """The headline and the paragraphs. Code, pictures and tables' rules are not prose."""
    from markdown_it import MarkdownIt

    title = ""
    if front := _FRONT_MATTER.match(text):
        title = clean(found[1]).strip("\"'") if (found := _TITLE.search(front[1])) else ""
        text = "\n" * front[0].count("\n") + text[front.end() :]
    # Without the rule for indented code, a paragraph that starts with a tab is still prose.
    parser = MarkdownIt().enable(["table", "strikethrough"]).disable("code")
    headline = None
    paragraphs: list[prose.Paragraph] = []
    for previous, token in pairwise([None, *parser.parse(_FOOTNOTE_MARK.sub("", text))]):
        if token is None or token.type not in ("inline", "html_block"):
            continue
        words = _inline(token) if token.type == "inline" else _html(token.content)
        if previous and previous.type == "heading_open" and not (headline or paragraphs):
            headline = clean(words)
        else:
            paragraphs += prose.paragraphs(words, token.map[0] + 1 if token.map else 1)
    headline = headline or title
    return Sentence(headline) if headline else None, paragraphs


def _inline(token: "Token") -> str:
    pieces = []
    for child in token.children or ():
        if child.type in ("text", "code_inline"):
            pieces.append(child.content)
        elif child.type in ("softbreak", "hardbreak") or child.content.lower().startswith("<br"):
            pieces.append("\n")
    return "".join(pieces)


def _html(block: str) -> str:
    from lxml import etree, html

    root = etree.fromstring(f"<div>{block}</div>".encode(errors="ignore"), html.HTMLParser(encoding="utf-8"))
    etree.strip_elements(root, "script", "style", "pre", etree.Comment, with_tail=False)
    return "".join(root.itertext())

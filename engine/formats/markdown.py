"""The prose of a Markdown file, without its markup."""

import re
from pathlib import Path

from markdown_it import MarkdownIt

from discourse_tui.engine.formats import articles, limits, markup
from discourse_tui.engine.formats.text import clean

_FRONT_MATTER = re.compile(
    r"\A\s*---[ \t]*\n(?=[\w-]+:)(.*?\n)(?:---|\.\.\.)[ \t]*$", re.DOTALL | re.MULTILINE
)
_TITLE = re.compile(r"^title:[ \t]*(.+)", re.MULTILINE | re.IGNORECASE)
_FOOTNOTE_MARK = re.compile(r"\[\^\w+\]:?")


def read_markdown(text: str, path: Path) -> articles.Article:
    title = ""
    if front := _FRONT_MATTER.match(text):
        title = clean(found[1]).strip("\"'") if (found := _TITLE.search(front[1])) else ""
        text = text[front.end() :]
    # Without the rule for indented code, a paragraph that starts with a tab is still prose.
    parser = MarkdownIt(options_update={"maxNesting": limits.NESTING.most})
    parser.enable(["table", "strikethrough"]).disable("code")
    # A line end inside a paragraph may be a wrap or a new turn, so HTML must not take it for a space.
    parser.add_render_rule("softbreak", lambda *_: "<wrap></wrap>")
    parser.add_render_rule("html_inline", lambda _, tokens, at, *__: _inline_tag(tokens[at].content))
    tokens = parser.parse(_FOOTNOTE_MARK.sub("", text))
    # The parser drops what lies deeper than its limit.
    limits.NESTING.enforce(max((token.level + 2 for token in tokens), default=0), path)
    html = parser.renderer.render(tokens, parser.options, {})
    return articles.headed(markup.paragraphs_in(markup.parse(html, path)), title)


def _inline_tag(tag: str) -> str:
    """In running text, `<title>` or `<script>` is a word, and would swallow the rest of the file."""
    return tag if re.match(r"(?i)</?(?:br|s|del|strike|sup|input|span)\b", tag) else ""

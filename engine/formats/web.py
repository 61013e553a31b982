"""A saved web page, without what surrounds its article."""

import re
from pathlib import Path

from discourse_tui.engine.formats import articles, markup
from discourse_tui.engine.formats.sentences import Allowance
from discourse_tui.engine.formats.text import clean
from discourse_tui.engine.formats.xml_tree import Element

_ROLES = frozenset(
    "navigation banner contentinfo complementary search dialog alertdialog menu menubar".split()
)
_NAMES = re.compile(
    r"(?i)(?:^|[\s_-])(?:nav|navbar|navbox|navigation|menu|breadcrumbs?|sidebar|footer|cookies?|share|sharing|social"
    r"|ads?|advert|advertisement|promo|newsletter|related|skip|editsection|toc|pagination)(?=$|[\s_-])"
)
_SITE_NAME = re.compile(r" [|·»] .*")
_MOSTLY = 0.8


def read_html(text: str, path: Path, allowance: Allowance) -> articles.Article:
    root = markup.parse(text, path)
    title = _SITE_NAME.sub("", clean(root.findtext(".//title") or ""))
    for element in list(root.iter("script", "style", "template")):
        markup.remove(element)
    content = next(iter(root.xpath("//main | //*[@role='main']")), root)
    whole = _length(content)
    for element in list(content.iterdescendants("*")):
        if _surrounds(element, whole):
            markup.remove(element)
    allowance.spend(" ".join(clean(piece) for piece in content.itertext()), path)
    paragraphs = markup.paragraphs_in(content)
    # The page's main heading may follow a date or a section's name, or stand outside its main part.
    heading = next((words for one in root.iter("h1") if (words := clean("".join(one.itertext())))), "")
    if heading and len(paragraphs) > 1:
        listed = (one for one in paragraphs[:4] if one.kind == "heading" and one.content.text == heading)
        if first := next(listed, None):
            paragraphs.remove(first)
            paragraphs.insert(0, first)
    return articles.headed(paragraphs, title if content is root or not heading else heading)


def _surrounds(element: Element, whole: int) -> bool:
    """Navigation, banners and the like, as the page itself marks them or as rows of links."""
    tag = element.tag
    if tag == "nav" or element.get("role") in _ROLES:
        return True
    if tag in ("header", "footer") and element.xpath(
        "ancestor::article | ancestor::main | ancestor::blockquote"
    ):
        return False
    if tag == "header":
        # Without an article to hold it, the heading up here may be the article's own.
        return not element.xpath(".//h1") or len(element.xpath("//h1")) > 1
    if tag in ("footer", "aside") or _NAMES.search(f"{element.get('class', '')} {element.get('id', '')}"):
        # A wrapper of the whole page may be called "has-sidebar".
        small = tag in ("footer", "aside") or 2 * _length(element) < whole
        return small and tag not in ("body", "article") and not element.xpath("self::h1 | .//h1")
    if tag in ("ul", "ol", "div", "p", "td") and len(links := element.xpath("a[@href] | li/a[@href]")) > 1:
        words = "".join(element.itertext())
        return not words.rstrip().endswith(".") and sum(map(_length, links)) > _MOSTLY * _length(element)
    return False


def _length(element: Element) -> int:
    return sum(len(word) for piece in element.itertext() for word in re.findall(r"\w+", piece))

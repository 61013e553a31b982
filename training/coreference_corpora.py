"""GUM, LitBank and TNE as parsed documents whose `REF` are the gold mentions."""

import gzip
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import joblib

from discourse_tui.engine.core.topic import Document, Ref, Sentence
from discourse_tui.engine.discourse.analysis import text_of
from discourse_tui.engine.formats.coreference import read_topic
from discourse_tui.engine.formats.text import clean_marked
from discourse_tui.models import parser
from discourse_tui.models.syntax import Parse

_SET_ASIDE = 5
"""One TNE article in so many is kept for scoring."""


class Text(NamedTuple):
    corpus: str
    held_out: bool
    document: Document
    parses: list[Parse]
    prepositions: dict[tuple[str, str], list[str]]
    """TNE's links, by the `MENT_ID` of a phrase and the `ENT_ID` of what completes it."""


def read(folder: Path, cache: Path) -> list[Text]:
    """`folder` has `gum/train`, `gum/dev`, `litbank` and `tne`. The parses are kept in the file `cache`."""
    if not cache.exists():
        joblib.dump([tuple(text) for text in _texts(folder)], cache)
    return [Text(*fields) for fields in joblib.load(cache)]


def _texts(folder: Path) -> Iterator[Text]:
    for part in ("gum/train", "gum/dev", "litbank"):
        for path in sorted((folder / part).glob("*.conll*")):
            for document in read_topic(path).documents:
                parses = parser.parse(text_of(document)[1])
                yield Text(part.split("/")[0], part == "gum/dev", document, parses, {})
    # GUM's news is from Wikinews too, and its held-out part must stay unseen.
    unseen = "\n".join(path.read_text("utf-8") for path in (folder / "gum/dev").glob("*.conllu"))
    for path in sorted((folder / "tne").glob("*.jsonl.gz")):
        for number, line in enumerate(gzip.decompress(path.read_bytes()).splitlines()):
            article = json.loads(line)
            if f"= {article['metadata']['url']}\n" not in unseen:
                yield _article(article, held_out=number % _SET_ASIDE == 0)


def _article(article: dict[str, Any], *, held_out: bool) -> Text:
    text, phrases = article["text"], article["nps"]
    phrases = list(phrases.values()) if isinstance(phrases, dict) else phrases
    entities = {member: cluster["id"] for cluster in article["coref"] for member in cluster["members"]}
    paragraphs = list(re.finditer(r"\S[^\n]*", text))
    spans = [paragraphs[0].span()]
    for paragraph, found in zip(
        paragraphs[1:], parser.split_sentences([p[0] for p in paragraphs[1:]]), strict=True
    ):
        spans += [(paragraph.start() + start, paragraph.start() + end) for start, end in found]
    lines: list[Sentence] = []
    for start, end in spans:
        refs = [
            Ref(
                one["first_char"] - start,
                min(one["last_char"], end) - start,
                (("MENT_ID", one["id"]), ("ENT_ID", entities.get(one["id"], one["id"]))),
            )
            for one in phrases
            if start <= one["first_char"] < end
        ]
        lines.append(clean_marked(text[start:end], refs, str(len(lines))))
    document = Document(article["id"], tuple(lines[1:]), lines[0])
    prepositions: dict[tuple[str, str], list[str]] = {}
    for link in article.get("np_relations", ()):
        key = link["anchor"], entities.get(link["complement"], link["complement"])
        prepositions.setdefault(key, []).append(link["preposition"])
    return Text("tne", held_out, document, parser.parse(text_of(document)[1]), prepositions)

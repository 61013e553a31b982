"""Writes CorefUD CoNLL-U."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import count

from discourse_tui.engine.core.references import Mention, References
from discourse_tui.engine.core.topic import Document
from discourse_tui.models.syntax import Parse

_TYPES = {"organisation": "organization", "location": "place", "entity": "other"}
_Node = tuple[int, int]
"""A word's id and 0; for an empty node, the id of the word before it and 1."""


def corefud(documents: Iterable[tuple[Document, Sequence[Parse], References]]) -> str:
    """Each linked mention, in the parser's words and tree. Its labels are not UD's, so all are `dep`."""
    numbers = count(1)
    names: set[str] = set()
    rows = []
    for document, parses, references in documents:
        name = stem = "_".join(document.doc_id.replace("/", " ").split())
        while name in names:
            name = f"{stem}-{len(names)}" if name == stem else f"{name}+"
        names.add(name)
        rows += [f"# newdoc id = {name}", "# global.Entity = eid-etype-head-other"]
        rows += ["# newpar", "# newpar_block = head (1 s)"] if document.headline else []
        marks = _marks(parses, references, numbers)
        for line, (sentence, parse) in enumerate(zip(document.lines, parses, strict=True)):
            s_id = "_".join((sentence.s_id or "headline").split())
            if parse.tokens:
                rows += [f"# sent_id = {name}-{s_id}", f"# text = {sentence.text}"]
                rows += [*_words(sentence.text, parse, marks[line]), ""]
    return "".join(f"{row}\n" for row in rows)


class _Marks:
    """What one node's last column says of references."""

    def __init__(self) -> None:
        self.opening: list[str] = []
        self.whole: list[str] = []
        self.closing: list[str] = []
        self.links: defaultdict[str, list[str]] = defaultdict(list)

    def attributes(self) -> dict[str, str]:
        closing = self.closing[::-1]
        brackets = [*closing, *self.opening, *self.whole] if self.opening else [*self.whole, *closing]
        return {"Entity": "".join(brackets)} | {name: ",".join(links) for name, links in self.links.items()}


def _marks(
    parses: Sequence[Parse], references: References, numbers: Iterator[int]
) -> list[dict[_Node, _Marks]]:
    mentions = references.mentions
    linked = sorted({end for link in references.links for end in (link.anaphor, link.antecedent)})
    first = {index: references.chain_of.get(index, (index,))[0] for index in linked}
    entities = {index: f"e{next(numbers)}" for index in linked if first[index] == index}
    marks: list[dict[_Node, _Marks]] = [defaultdict(_Marks) for _ in parses]
    starts = {}
    for index in linked:
        mention, entity, kind = mentions[index], entities[first[index]], mentions[first[index]].semantics
        start, end, head = _nodes(parses[mention.line], mention)
        starts[index] = opener = marks[mention.line][start]
        label = f"({entity}-{_TYPES.get(kind, kind)}-{head}"
        if start == end:
            opener.whole.append(f"{label})")
        else:
            opener.opening.append(label)
            marks[mention.line][end].closing.append(f"{entity})")
    for link in references.links:
        anchor, entity = entities[first[link.antecedent]], entities[first[link.anaphor]]
        if anchor != entity:
            attribute = "SplitAnte" if link.relation == "split" else "Bridge"
            starts[link.anaphor].links[attribute].append(f"{anchor}<{entity}")
    return marks


def _nodes(parse: Parse, mention: Mention) -> tuple[_Node, _Node, int]:
    """Its first and last nodes, and the place of its head among them."""
    inside = [t.i for t in parse.tokens if max(t.start, mention.start) < min(t.end, mention.end)]
    if not inside:
        empty = sum(token.start < mention.start for token in parse.tokens), 1
        return empty, empty, 1
    return (inside[0] + 1, 0), (inside[-1] + 1, 0), mention.head - inside[0] + 1


def _words(text: str, parse: Parse, marks: dict[_Node, _Marks]) -> Iterator[str]:
    for number, empty in sorted({*marks, *((token.i + 1, 0) for token in parse.tokens)}):
        misc = marks[number, empty].attributes()
        if empty:
            columns = [f"{number}.1", *"_" * 7, f"{max(number, 1)}:dep"]
        else:
            token = parse.tokens[number - 1]
            head, relation = (0, "root") if token.head == token.i else (token.head + 1, "dep")
            word = text[token.start : token.end]
            columns = [str(number), word, token.lemma, token.pos, token.tag, "_", str(head), relation, "_"]
            misc["SpaceAfter"] = "No" if text[token.end : token.end + 1].strip() else ""
        attributes = "|".join(f"{name}={value}" for name, value in sorted(misc.items()) if value)
        yield "\t".join(column or "_" for column in (*columns, attributes))

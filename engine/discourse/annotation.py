"""References to and from the `REF` elements of Abad et al.'s scheme (their Table 1)."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from discourse_tui.engine.core.references import (
    COREFERRING,
    Form,
    Link,
    LinkKind,
    Mention,
    References,
    Relation,
    Semantics,
)
from discourse_tui.engine.core.topic import Document, Ref
from discourse_tui.engine.discourse.chains import Partition, chains_of, most_explicit
from discourse_tui.engine.language import lexicon, meaning
from discourse_tui.models.syntax import Parse, Token

_SYNT_TYPES: dict[Form, str] = {"pronoun": "PRON", "name": "PROPNAME", "nominal": "NP", "verb": "VP"}
FORMS: dict[str, Form] = {value: form for form, value in _SYNT_TYPES.items()} | {"APNAME": "name"}
_REL_SEMS: dict[Relation, str] = {
    "identity": "Identity",
    "split": "Split-antecedent",
    "place": "Space-Located",
    "time": "Time-Located",
    "part": "Part-of",
    "participant": "Participant",
    "event": "Event-of",
}
_RELATIONS: dict[str, Relation] = {value.lower(): key for key, value in _REL_SEMS.items()} | {
    "sub-event": "event"
}
_ENT_SEMS: dict[str, Semantics] = {
    "event": "event",
    "time": "time",
    "location": "location",
    "main location": "location",
}


def markables(document: Document) -> list[tuple[int, Ref]]:
    """Every `REF` with its line, in reading order."""
    return [(line, ref) for line, s in enumerate(document.lines) for ref in s.refs if ref.tag == "REF"]


def marked_links(refs: Sequence[Ref]) -> list[Link]:
    """The links that `ANTE_ID` states, then those that only a shared `ENT_ID` implies."""
    at = {ref.get("MENT_ID"): index for index, ref in enumerate(refs)}
    links, joined = [], Partition()
    entities = defaultdict(list)
    for index, ref in enumerate(refs):
        if entity := ref.get("ENT_ID"):
            entities[entity].append(index)
        for antecedent in (at.get(name) for name in (ref.get("ANTE_ID") or "").replace(",", " ").split()):
            if antecedent is not None and antecedent != index:
                relation = _relation(ref, refs[antecedent])
                kind = "coreference" if relation == "identity" else "bridging"
                links.append(Link(index, antecedent, "gold-refs", f"annotated as {kind}", relation))
                if relation == "identity":
                    joined.join(index, antecedent)
    for members in entities.values():
        for earlier, later in pairwise(members):
            if joined.find(earlier) != joined.find(later):
                joined.join(later, earlier)
                links.append(Link(later, earlier, "gold-refs", "annotated as the same entity"))
    return sorted(links, key=lambda link: link.anaphor)


def is_bridging(ref: Ref) -> bool:
    """Whether it says so, or states any relation but identity."""
    stated = (ref.get("REL_SEM") or "identity").lower()
    return stated != "identity" or "bridging" in (ref.get("REF_TYPE") or "").lower()


def _relation(ref: Ref, antecedent: Ref) -> Relation:
    if not is_bridging(ref):
        return "identity"
    stated = _RELATIONS.get((ref.get("REL_SEM") or "").lower())
    if stated and stated != "identity":
        return stated
    by_anchor: dict[Semantics | None, Relation] = {
        "location": "place",
        "time": "time",
        "event": "participant",
    }
    return by_anchor.get(_stated_semantics(antecedent), "part")


def _stated_semantics(ref: Ref) -> Semantics | None:
    return _ENT_SEMS.get((ref.get("ENT_SEM") or "").lower())


def with_refs(document: Document, refs: Sequence[Sequence[Ref]]) -> Document:
    """The document with these, by line, in place of its own."""
    lines = [replace(line, refs=tuple(own)) for line, own in zip(document.lines, refs, strict=True)]
    if document.headline:
        return replace(document, headline=lines[0], sentences=tuple(lines[1:]))
    return replace(document, sentences=tuple(lines))


def supplied(parses: Sequence[Parse], document: Document) -> References:
    """`Document.supplied`, with each link owed to the component that would have made it."""
    found = annotated(parses, with_refs(document, document.supplied or ()))

    def owed(link: Link) -> Link:
        ends = found.mentions[link.anaphor], found.mentions[link.antecedent]
        nouns = [parses[end.line].tokens[end.head].lemma for end in ends if end.form == "nominal"]
        kind: LinkKind = "augmented-coref" if len(nouns) > len(set(nouns)) else "coref"
        return replace(link, kind=kind if link.relation in COREFERRING else "bridging", reason="supplied")

    return replace(found, links=tuple(map(owed, found.links)))


def annotated(parses: Sequence[Parse], document: Document) -> References:
    """The document's own annotation, in the shape of the resolver's output."""
    marked = markables(document)
    links = marked_links([ref for _, ref in marked])
    mentions = tuple(_mention(parses[line], line, ref) for line, ref in marked)
    return References(mentions, tuple(links), (), chains_of(links))


def _mention(parse: Parse, line: int, ref: Ref) -> Mention:
    text = parse.text[ref.start : ref.end]
    inside = [token for token in parse.tokens if max(token.start, ref.start) < min(token.end, ref.end)]
    if not inside:  # A ZERO markable has no words: it hangs on the token before it.
        before = max((token.i for token in parse.tokens if token.start < ref.start), default=0)
        return Mention(line, ref.start, ref.end, before, text, "pronoun")
    head = min(inside, key=lambda token: (not any(map(str.isalnum, token.text)), len(parse.ancestors(token))))
    form = FORMS.get((ref.get("SYNT_TYPE") or "").upper()) or _form(head)
    guess = meaning.of_entity(head.entity) if head.pos == "PROPN" else meaning.of_noun(head.lemma)
    semantics = _stated_semantics(ref) or (
        "event" if form == "verb" else "entity" if form == "pronoun" else guess
    )
    core_end = head.end
    for token in parse.tokens[head.i + 1 : inside[-1].i + 1]:
        if not token.entity or token.opens_entity or token.tag == "POS":
            break
        core_end = token.end
    return Mention(line, ref.start, ref.end, head.i, text, form, semantics, text[: core_end - ref.start])


def _form(head: Token) -> Form:
    if head.pos == "PROPN":
        return "name"
    return (
        "pronoun" if head.lower in lexicon.PRONOUNS else "verb" if head.pos in ("VERB", "AUX") else "nominal"
    )


def annotate(document: Document, references: References, first_id: int = 1) -> Document:
    """The document with a `REF` for each linked mention, in place of any that it had.

    Mention `i` gets the MENT_ID `first_id + i`: start the next one `len(references.mentions)` further on.
    """
    refs = defaultdict(list)
    for index, attributes in _attributes(references, first_id):
        mention = references.mentions[index]
        refs[mention.line].append(Ref(mention.start, mention.end, tuple(attributes.items())))
    return with_refs(document, [refs[line] for line in range(len(document.lines))])


def _attributes(references: References, first_id: int) -> Iterator[tuple[int, dict[str, str]]]:
    mentions = references.mentions
    # A markable has one antecedent. A bridge takes it, since ENT_ID keeps the identity.
    links = {
        link.anaphor: link for link in sorted(references.links, key=lambda link: link.relation != "identity")
    }
    entities: dict[int, str] = {}
    for chain in references.chains:
        best = mentions[most_explicit(references, chain[0])]
        entities |= dict.fromkeys(chain, f"{(best.core or best.text).upper()} {first_id + chain[0]}")
    places = Counter(link.antecedent for link in references.links if link.relation == "place")
    main_location = max(places, key=places.__getitem__, default=None)
    split = defaultdict(list)
    for one in (link for link in references.links if link.relation == "split"):
        split[one.anaphor].append(str(first_id + one.antecedent))
    antecedents = {x.antecedent for x in references.links if x.relation == "split" or links[x.anaphor] is x}
    for index in sorted({*links, *antecedents, *entities}):
        mention = mentions[index]
        abbreviated = mention.form == "name" and mention.core.removeprefix("the ").isupper()
        found = {
            "MENT_ID": str(first_id + index),
            "SYNT_TYPE": "APNAME" if abbreviated else _SYNT_TYPES[mention.form],
            "ENT_SEM": "main location" if index == main_location else _ent_sem(mention),
        }
        if link := links.get(index):
            found |= _anaphora(link, mention, mentions[link.antecedent], first_id)
            found |= {"ANTE_ID": " ".join(split[index])} if link.relation == "split" else {}
        if index in entities:
            found["ENT_ID"] = entities[index]
        yield index, found | ({"COMM": link.reason} if link else {})


def _ent_sem(mention: Mention) -> str:
    return mention.semantics if mention.semantics in _ENT_SEMS else "entity"


def _anaphora(link: Link, mention: Mention, antecedent: Mention, first_id: int) -> dict[str, str]:
    identity = link.relation in COREFERRING
    if identity and mention.form == "name":
        return {}  # A complete name corefers, but is never anaphoric.
    bound = mention.form == "pronoun" and antecedent.text.lower().startswith(
        ("every", "each ", "no ", "any ")
    )
    kind = "Bridging" if not identity else "Bound-variable" if bound else "Co-Referential"
    sub_event = link.relation == "event" and antecedent.semantics == "event"
    return {
        "ANTE_ID": str(first_id + link.antecedent),
        "REF_TYPE": f"{kind} anaphora",
        "REL_SEM": "Sub-event" if sub_event else _REL_SEMS[link.relation],
        "ENTITIES_SEM": f"{_ent_sem(mention)}-{_ent_sem(antecedent)}",
        "SCOPE": "Intra" if mention.line == antecedent.line else "Extra",
        "DIRECTION": "Backward" if link.antecedent < link.anaphor else "Forward",
    }

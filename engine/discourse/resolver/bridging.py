"""What a phrase leaves unsaid: "the captain" of which ship, "the protest" in which city (Abad et al. 3)."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence

from discourse_tui.engine.core.references import Link, Relation
from discourse_tui.engine.discourse.resolver import events, names
from discourse_tui.engine.discourse.resolver.features import step
from discourse_tui.engine.discourse.resolver.markable import Markable
from discourse_tui.engine.discourse.resolver.resolution import rounded
from discourse_tui.engine.language import meaning, news
from discourse_tui.models.links import Pair

_LIKELY, _LIKELY_IF_CALLED_FOR = 0.75, 0.5
"""The probability from which a bridge is made. Less will do where the lexicon bears it out."""
_OPENING, _RECENT, _NEAR = 10, 10, 3


def candidates(mentions: Sequence[Markable], lead: int) -> Iterator[Pair]:
    """Each phrase that lacks a complement, with the phrases of the opening and the latest ones."""
    opening: dict[str, Markable] = {}
    recent: deque[Markable] = deque(maxlen=_RECENT)
    for mention in mentions:
        if _is_incomplete(mention):
            near = {other.word: other for other in recent if mention.line - other.line <= _NEAR}
            others = sorted((opening | near).values(), key=lambda other: -other.index)
            yield from _pairs(mention, [other for other in others if _may_complete(other, mention)])
        noun = mention.form == "nominal" and not (mention.members or mention.in_compound)
        if noun or (mention.name and not mention.part):
            recent.append(mention)
            # The lead says it better than the headline.
            if mention.line <= lead and (len(opening) < _OPENING or mention.word in opening):
                opening[mention.word] = mention


def _is_incomplete(mention: Markable) -> bool:
    if mention.form != "nominal" or mention.in_compound or mention.members or mention.semantics == "time":
        return False
    completed = mention.parse.children(mention.head, "prep") or mention.determiner == "owned"
    new = mention.quantified or (mention.determiner == "a" and mention.word not in news.BELONGING)
    # "The Spanish offensive" says whose it is, but not where.
    owned = mention.word not in news.EVENTS and any(t.entity == "NORP" for t in mention.modifiers)
    owned = owned or any(token.pos == "PROPN" for token in mention.modifiers)
    unfit = completed or new or owned or mention.role == "attr" or events.in_idiom(mention)
    return mention.head.pos == "NOUN" and not unfit


def _may_complete(other: Markable, mention: Markable) -> bool:
    said = other.word == mention.word or other.word in mention.content
    return not (said or other.contains(mention) or other.semantics == "time")


def _pairs(mention: Markable, others: Sequence[Markable]) -> Iterator[Pair]:
    ranks: Counter[str] = Counter()
    classes = Counter(other.semantics for other in others)
    for other in others:
        features: dict[str, str | int] = {
            "lines": min(step(mention.line - other.line), 5),
            "mentions": min(step(mention.index - other.index), 8),
            "rank in class": min(ranks[other.semantics], 3),
            "rivals in class": min(classes[other.semantics], 4),
            "called for": _is_called_for(other, mention),
            "shared": bool(mention.content & other.content),
            "names it": mention.word in other.content,
            "country": bool(other.name) and meaning.is_country(" ".join(other.name)),
            "noun and class": f"{mention.word} {other.semantics}",
            "noun and category": f"{mention.word} {meaning.category(other.word)}",
            "categories": f"{meaning.category(mention.word)} {meaning.category(other.word)}",
        }
        ranks[other.semantics] += 1
        yield Pair(mention.index, other.index, features)


def _is_called_for(other: Markable, mention: Markable) -> bool:
    """As a vehicle is by "the crew", and a room by "the ceiling"."""
    # A rescue crew is not the ferry's.
    if any(token.lemma in news.BELONGING for token in mention.modifiers):
        return False
    match news.BELONGING.get(mention.word):
        case "vehicle":
            return not news.VEHICLES.isdisjoint(other.nouns)
        case "harm":
            return not news.HARMS.isdisjoint(other.nouns)
        case "occasion":
            return not (news.EVENTS - news.HARMS).isdisjoint(other.nouns)
        case "organisation":
            return bool(other.name) and other.semantics == "organisation"
        case "town":
            return other.head.entity == "GPE"
        case "place" | "country":
            return bool(other.name) and meaning.is_country(names.canonical(other))
    return not meaning.wholes(mention.word).isdisjoint(meaning.kinds(other.word))


def likeliest(mentions: Sequence[Markable], scored: Iterable[tuple[Pair, float, str]]) -> Iterator[Link]:
    """At most one place and one other anchor for a mention. Pairs come with probability and preposition."""
    best: dict[tuple[int, bool], tuple[float, int, str]] = {}
    for (anaphor, anchor, features), probability, preposition in scored:
        if probability >= (_LIKELY_IF_CALLED_FOR if features["called for"] else _LIKELY):
            owned = news.BELONGING.get(mentions[anaphor].word) not in (None, "harm", "occasion")
            preposition = "of" if owned and features["called for"] else preposition
            key, found = (
                (anaphor, mentions[anchor].semantics == "location"),
                (probability, anchor, preposition),
            )
            best[key] = max(best.get(key, found), found)
    for (anaphor, _), (probability, anchor, preposition) in best.items():
        yield _link(mentions[anaphor], mentions[anchor], preposition, probability)


def _link(mention: Markable, anchor: Markable, preposition: str, probability: float) -> Link:
    relation: Relation = "part"
    if anchor.semantics == "location" and preposition in ("in", "at", "near", "on"):
        relation = "place"
    elif mention.semantics == "event":
        relation = "event"
    elif anchor.semantics == "event":
        relation = "participant"
    reason = f'read as "{mention.head.lower} {preposition} {anchor.head.text}"'
    return Link(mention.index, anchor.index, "bridging", reason, relation, rounded(probability), preposition)

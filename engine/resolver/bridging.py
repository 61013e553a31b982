"""Links other than identity: what a phrase is a part of, takes part in, or is placed by (Abad et al. 3)."""

from collections import Counter, deque
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from discourse_tui.engine.resolver import meaning, words
from discourse_tui.engine.resolver.links import Link, Relation
from discourse_tui.engine.resolver.phrase import Phrase
from discourse_tui.models import wordnet

_LEAD_LINES = 2
_RECENT = 40
_LEAD_BONUS = 2
_FADING = 0.85
"""What is left of an anchor's salience one sentence later."""

_Found = tuple[Phrase | None, Relation, str, float]


def bridges(lines: Sequence[Sequence[Phrase]], *, headline: bool) -> Iterator[Link]:
    """At most one for a phrase. They are found without the chains, so they hold whatever else is on."""
    context = _Context(lines, headline)
    for line in lines:
        for phrase in line:
            if phrase.form in ("nominal", "name") and not phrase.in_compound and not phrase.coordinated:
                for anchor, relation, reason, confidence in _anchors(phrase, context):
                    if anchor and not anchor.contains(phrase):
                        yield Link(phrase.index, anchor.index, "bridging", reason, relation, confidence)
                        break
            context.see(phrase)


class _Context:
    """The phrases that the reader has in mind: those of the lead and the latest."""

    def __init__(self, lines: Sequence[Sequence[Phrase]], headline: bool) -> None:
        self._lead_lines = _LEAD_LINES + headline
        self._counts = Counter(phrase.word for line in lines for phrase in line)
        self._lead: list[Phrase] = []
        self._recent: deque[Phrase] = deque(maxlen=_RECENT)

    def see(self, phrase: Phrase) -> None:
        if phrase.form in ("nominal", "name") and not phrase.coordinated:
            leads = phrase.line < self._lead_lines and len(self._lead) < _RECENT
            (self._lead if leads else self._recent).append(phrase)

    def best(
        self, phrase: Phrase, fits: Callable[[Phrase], bool], *, same_head: bool = False
    ) -> Phrase | None:
        def salience(other: Phrase) -> float:
            recency = _FADING ** (phrase.line - other.line)
            leads = other.line < self._lead_lines
            return self._counts[other.word] * (recency + leads / _LEAD_BONUS) * (1 + bool(other.content) / 2)

        fitting = (
            p for p in (*self._lead, *self._recent) if fits(p) and (p.word == phrase.word) == same_head
        )
        return max((p for p in fitting if p.word not in phrase.content), key=salience, default=None)


def _anchors(phrase: Phrase, context: _Context) -> Iterator[_Found]:
    word = phrase.word
    if phrase.name:
        if phrase.semantics == "location" and (wholes := _containing_places(" ".join(phrase.name))):
            anchor = context.best(
                phrase, lambda p: _is_place(p) and not wholes.isdisjoint(meaning.places(" ".join(p.name)))
            )
            yield anchor, "part", "a place within it", 0.8
        return
    if phrase.semantics == "time":
        around = phrase.parse.tokens[phrase.first : phrase.last + 2]
        if any(token.lower in words.RELATIVE_TIMES for token in around[:-1]) or around[-1].lower in (
            "later",
            "earlier",
        ):
            yield context.best(phrase, _is_date), "time", "counted from that time", 0.6
        return
    if phrase.determiner == "other":
        yield (
            context.best(phrase, lambda p: not p.in_compound, same_head=True),
            "part",
            "others of the same kind",
            0.6,
        )
    if _is_anchored(phrase):
        return
    if word in words.OF_A_VEHICLE:
        yield context.best(phrase, _is_vehicle), "part", "belongs to the vehicle", 0.7
    if word in words.OF_AN_EVENT or word in words.SUB_EVENTS:
        event = context.best(phrase, lambda p: _is_event(p) and p.word not in words.OF_AN_EVENT)
        if word in words.SUB_EVENTS:
            yield event, "event", "part of the event", 0.5
        else:
            yield event, "participant", "has a role in the event", 0.6
    if word in words.OF_AN_ORGANISATION:
        yield (
            context.best(phrase, lambda p: bool(p.name) and p.semantics == "organisation"),
            "part",
            "belongs to the organisation",
            0.5,
        )
    if word in words.OF_A_PLACE and phrase.determiner in ("the", "bare"):
        yield context.best(phrase, _is_place), "part", "belongs to the place", 0.6
    if phrase.definite and (wholes := _wholes(word)):
        yield (
            context.best(phrase, lambda p: not wholes.isdisjoint(meaning.kinds(p.word))),
            "part",
            "a part of it",
            0.6,
        )
    if phrase.definite and _is_event(phrase):
        if word in ("crash", "flight", "landing", "collision", "sinking", "voyage", "launch"):
            yield context.best(phrase, _is_vehicle), "event", "happened to it", 0.6
        yield context.best(phrase, _is_place), "place", "happens in the main location", 0.5


def _is_anchored(phrase: Phrase) -> bool:
    """Whether it already says whose, of what or where it is."""
    inside = phrase.parse.tokens[phrase.first : phrase.last + 1]
    return (
        phrase.determiner == "owned"
        or phrase.word in words.EMPTY_NOUNS
        or any(token.lower == "of" or token.pos == "PROPN" or token.entity == "NORP" for token in inside)
    )


def _is_place(phrase: Phrase) -> bool:
    return bool(phrase.name) and phrase.semantics == "location"


def _is_date(phrase: Phrase) -> bool:
    return phrase.semantics == "time" and (bool(phrase.name) or phrase.head.pos == "NUM")


def _is_vehicle(phrase: Phrase) -> bool:
    if phrase.name:
        return phrase.word == "flight" or phrase.head.entity == "PRODUCT"
    return (
        not phrase.in_compound
        and meaning.category(phrase.word) == "noun.artifact"
        and meaning.is_a(phrase.word, "conveyance")
    )


def _is_event(phrase: Phrase) -> bool:
    if phrase.in_compound or phrase.word in words.SHELL_NOUNS or phrase.word in words.EMPTY_NOUNS:
        return False
    return phrase.semantics == "event" or any(
        meaning.of_noun(word) == "event" for word in (*phrase.titles, *phrase.name[:-1][-1:])
    )


@lru_cache(maxsize=50_000)
def _wholes(noun: str) -> frozenset[int]:
    if meaning.category(noun) not in ("noun.artifact", "noun.body", "noun.person"):
        return frozenset()
    return frozenset(wordnet.wholes(meaning.senses(noun)[0]))


@lru_cache(maxsize=50_000)
def _containing_places(name: str) -> frozenset[int]:
    near = [whole for place in meaning.places(name) for whole in wordnet.wholes(place)]
    return frozenset(near).union(*map(wordnet.wholes, near))

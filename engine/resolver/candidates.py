"""The earlier phrases that each phrase might refer to. Every look-back is bounded."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from discourse_tui.engine.resolver import constructions, events, meaning, names, news, words
from discourse_tui.engine.resolver.clashes import clash
from discourse_tui.engine.resolver.phrase import Phrase
from discourse_tui.engine.resolver.quotes import Quote

SAME_HEAD = "same head"
TITLE = "title"
KIND_OF_PLACE = "kind of place"
DESCRIBES_NAME = "description of the name"
KINDRED = "another word for it"
STORY_EVENT = "the event of the story"
_KEPT = 6
_PRONOUN_LINES = {"he": 8, "she": 8, "it": 2, "they": 3}
_PRONOUN_CANDIDATES = 12
_DESCRIPTION_LINES = 6


class Candidate(NamedTuple):
    phrase: Phrase
    rule: str
    """How it was found, in words for the reader."""


class Finder:
    """Is shown a document's phrases in order, and proposes antecedents for each."""

    def __init__(self, lines: Sequence[Sequence[Phrase]], quotes: dict[int, Quote], lead: int) -> None:
        self._lines, self._quotes, self._lead = lines, quotes, lead
        self._first: dict[Hashable, Phrase] = {}
        self._seen: defaultdict[Hashable, deque[Phrase]] = defaultdict(lambda: deque(maxlen=_KEPT))
        self._recent: deque[Phrase] = deque(maxlen=60)

    def propose(self, phrase: Phrase) -> list[Candidate]:
        """Nearest first, each under the first rule that finds it."""
        search = {"pronoun": self._pronoun, "name": self._name, "nominal": self._nominal, "verb": self._verb}
        found: dict[int, Candidate] = {}
        for other, rule in search[phrase.form](phrase):
            if not other.contains(phrase):
                found.setdefault(other.index, Candidate(other, rule))
        self._remember(phrase)
        return [found[index] for index in sorted(found, reverse=True)]

    def _remember(self, phrase: Phrase) -> None:
        if phrase.form != "verb":
            self._recent.append(phrase)
        if phrase.determiner == "none":
            return
        keys: list[Hashable] = [(phrase.form, phrase.word)]
        if events.is_story(phrase):
            keys.append("story")
        if phrase.form in ("name", "nominal"):
            keys += [("variant", key) for key in names.keys(phrase)] if phrase.name else []
            if not phrase.in_compound or phrase.name:
                keys += [("title", title) for title in phrase.titles]
                keys += [("noun", noun) for noun in phrase.nouns]
                keys += [("class", phrase.semantics, bool(phrase.name))]
                if not (phrase.name and phrase.semantics in ("person", "location")):
                    keys += meaning.kinds(phrase.word)
        for key in keys:
            self._seen[key].append(phrase)
            # The mention that introduces a thing stays in mind, and the lead says more than the headline.
            if key not in self._first or self._first[key].line < phrase.line == self._lead:
                self._first[key] = phrase

    def _earlier(self, keys: Iterable[Hashable], since: int = 0) -> list[Phrase]:
        """The first and the latest phrases under each key, from line `since` on or from the lead."""
        found = (
            other for key in keys if key in self._first for other in (self._first[key], *self._seen[key])
        )
        return [other for other in dict.fromkeys(found) if other.line >= since or other.line == self._lead]

    def _pronoun(self, phrase: Phrase) -> Iterator[tuple[Phrase, str]]:
        if phrase.word in ("i", "we", "you"):
            yield from self._participant(phrase)
        elif phrase.word == "this":
            yield from events.just_said(phrase, self._lines)
        elif not constructions.is_pleonastic(phrase):
            near = [p for p in reversed(self._recent) if phrase.line - p.line <= _PRONOUN_LINES[phrase.word]]
            agreeing = [other for other in near if _agrees(phrase, other)][:_PRONOUN_CANDIDATES]
            yield from ((other, "agreeing pronoun") for other in agreeing)
            for other in self._earlier([("class", "person", True)]):
                if other.gender == phrase.gender and _agrees(phrase, other):
                    yield other, "agreeing pronoun"
            ahead = constructions.postponed_subject(phrase, self._lines[phrase.line])
            if ahead and _agrees(phrase, ahead):
                yield ahead, "pronoun before its subject"

    def _participant(self, phrase: Phrase) -> Iterator[tuple[Phrase, str]]:
        quote = self._quotes.get(phrase.index)
        speaker = quote.speaker if quote else None
        if speaker and phrase.word != "you":
            collective = speaker.plural or speaker.semantics == "organisation"
            if collective if phrase.word == "we" else not speaker.plural and speaker.gender != "neuter":
                yield speaker, "speaker of the quotation"
        for other in self._earlier([("pronoun", phrase.word)], phrase.line - _DESCRIPTION_LINES):
            if self._quotes.get(other.index) == quote:
                yield other, "same speaker"
            elif phrase.word == "we" and phrase.line - other.line <= 2:
                yield other, "same pronoun"

    def _name(self, phrase: Phrase) -> Iterator[tuple[Phrase, str]]:
        alike = self._earlier(("variant", key) for key in names.keys(phrase))
        rules = [(other, names.variant(phrase, other)) for other in alike]
        # After "Ida Brenn", "Brenn" is taken: "Tom Brenn" is somebody else.
        taken = any(p.word == phrase.word and p.name[0] != phrase.name[0] and not rule for p, rule in rules)
        for other, rule in rules:
            if rule and not (taken and rule == "surname" and len(other.name) == 1):
                yield other, rule
        if phrase.semantics != "person" or names.is_office(phrase):
            yield from (
                (other, "name of the same thing")
                for other in self._earlier([("nominal", phrase.word)])
                if other.in_compound <= phrase.in_compound and phrase.semantics != "time"
            )
        if phrase.semantics != "person" and not phrase.in_compound:
            yield from self._kindred(phrase)
        if names.is_office(phrase):
            for other in self._earlier([("title", phrase.word)]):
                if set(phrase.name) - {phrase.word} <= other.content:
                    yield other, TITLE
        elif phrase.semantics == "person" and not self._seen.get(("name", phrase.word)):
            for other in self._earlier((("nominal", title) for title in phrase.titles), phrase.line - 2):
                if not other.plural and not other.in_compound:
                    yield other, TITLE
            for other in self._earlier([("class", "person", False)], phrase.line - 2):
                if not other.plural:
                    yield other, "name of the person described"

    def _nominal(self, phrase: Phrase) -> Iterator[tuple[Phrase, str]]:
        word, since = phrase.word, phrase.line - _DESCRIPTION_LINES
        same = self._earlier([("nominal", word)])
        if phrase.determiner == "such":
            yield from ((other, "more of the same kind") for other in same)
            yield from events.just_said(phrase, self._lines)
            return
        if phrase.determiner in ("other", "none") or (
            phrase.head.pos == "NUM" and phrase.semantics != "time"
        ):
            return
        yield from ((other, SAME_HEAD) for other in same if self._may_repeat(phrase, other))
        if phrase.determiner == "some":
            return
        yield from (
            (other, "noun of the name")
            for other in self._earlier([("name", word), ("name", phrase.head.lower)])
        )
        if phrase.definite or phrase.line == self._lead:
            yield from self._kindred(phrase)
        if phrase.definite or phrase.determiner == "owned":
            verbs = self._earlier(
                ("verb", verb) for verb in sorted(meaning.verbs_of(word) - words.LIGHT_VERBS)
            )
            yield from ((verb, "noun for the action") for verb in verbs if not phrase.plural)
            yield from events.just_said(phrase, self._lines)
        if not phrase.definite or phrase.semantics == "time":
            return
        if word in news.HAPPENINGS and not phrase.plural:
            yield from ((other, STORY_EVENT) for other in self._earlier(["story"], since))
        for rule, others in self._described(phrase, since):
            yield from (
                (other, rule) for other in others if _same_number(phrase, other) and other.word != word
            )

    def _may_repeat(self, phrase: Phrase, other: Phrase) -> bool:
        """Past the lead, "a goal" is a new one, and "storm" in "storm season" is no particular one."""
        if phrase.line <= self._lead or (phrase.restricting and phrase.restricting == other.restricting):
            return True
        if phrase.in_compound:
            return other.determiner == "bare" or other.plural
        return (
            phrase.determiner != "a" or bool(clash(phrase, other)) or bool(phrase.restricting & other.content)
        )

    def _kindred(self, phrase: Phrase) -> Iterator[tuple[Phrase, str]]:
        kindred = (("noun", noun) for own in phrase.nouns for noun in news.KINDRED.get(own, ()))
        for other in self._earlier(kindred):
            if _same_number(phrase, other) and (phrase.name or other.word != phrase.word):
                if phrase.name and other.name and not phrase.definite:
                    continue
                yield other, KINDRED

    def _described(self, phrase: Phrase, since: int) -> Iterator[tuple[str, list[Phrase]]]:
        word = phrase.word
        yield TITLE, self._earlier([("title", word)])
        for semantics, nouns in meaning.DESCRIPTIONS.items():
            if word in nouns or semantics == phrase.semantics == "person":
                named = self._earlier([("class", semantics, True)])
                if semantics == "location":
                    yield KIND_OF_PLACE, [p for p in named if _is_such_a_place(phrase, " ".join(p.name))]
                    named = [p for p in named if not meaning.place_words(" ".join(p.name))]
                if semantics != "person":
                    # The tagger misses or mistakes many a name that it has never seen.
                    named += self._earlier([("class", "entity", True)], phrase.line - 2)
                if semantics == "organisation":
                    named += self._earlier(
                        [("noun", noun) for noun in ("maker", "manufacturer", "operator")], since
                    )
                near = [p for p in named if p.line >= since or p.line == self._lead]
                fitting = [p for p in near if len({p.gender, phrase.gender} - {""}) < 2]
                yield DESCRIBES_NAME if word in nouns else "role of the person", fitting
        if word not in news.SHELL_NOUNS and word not in words.EMPTY_NOUNS:
            yield "more general noun", self._earlier(meaning.senses(word), since)
        if phrase.semantics == "person":
            yield "another word for the person", self._earlier([("class", "person", False)], phrase.line - 2)

    def _verb(self, phrase: Phrase) -> Iterator[tuple[Phrase, str]]:
        for other in self._earlier([("verb", phrase.word)]):
            if (events.is_story(phrase) or phrase.line == self._lead) and events.retold(phrase, other):
                yield other, "same action"
        for other in self._earlier(["story"]) if events.is_story(phrase) else ():
            if events.tells(phrase, other):
                yield other, "verb for the event"


def _same_number(phrase: Phrase, other: Phrase) -> bool:
    """The number of a name says little: "the Bahamas" is one country."""
    return phrase.plural == other.plural or bool(
        other.name and other.semantics != "person" and not phrase.plural
    )


def _is_such_a_place(description: Phrase, name: str) -> bool:
    """As London is "the British capital"."""
    regions = [token.lower for token in description.modifiers if token.entity in ("NORP", "GPE")]
    return description.word in meaning.place_words(name) and all(meaning.lies_in(name, r) for r in regions)


def _agrees(pronoun: Phrase, other: Phrase) -> bool:
    if constructions.is_disjoint(pronoun, other):
        return False
    if other.form == "pronoun":
        return other.word == pronoun.word or (other.word, pronoun.word) in (("it", "they"), ("this", "it"))
    if other.semantics == "time" or (other.in_compound and not other.name):
        return False
    if pronoun.word == "they":
        return (
            other.plural
            or other.semantics == "organisation"
            or bool(other.name and other.semantics == "location")
        )
    if pronoun.word == "it":
        doubtful = len(other.name) == 1 and not other.titles  # The tagger takes many a firm for a person.
        thing = other.gender == "neuter" or not (
            other.gender or (other.semantics == "person" and not doubtful)
        )
        return thing and (not other.plural or bool(other.name))
    unknown = bool(other.name) and other.determiner == "bare" and not other.head.text.isupper()
    human = other.semantics == "person" or unknown
    return human and not other.plural and other.gender in ("", pronoun.gender)

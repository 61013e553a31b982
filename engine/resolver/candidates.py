"""The earlier phrases that each phrase might refer to. Every look-back is bounded."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

from discourse_tui.engine.resolver import constructions, events, meaning, names, words
from discourse_tui.engine.resolver.phrase import Phrase
from discourse_tui.engine.resolver.quotes import Quote

SAME_HEAD = "same head"
_KEPT = 6
_PRONOUN_LINES = 3
_PRONOUN_CANDIDATES = 12
_DESCRIPTION_LINES = 6


class Candidate(NamedTuple):
    phrase: Phrase
    rule: str
    """How it was found, in words for the reader."""


class Finder:
    """Is shown a document's phrases in order, and proposes antecedents for each."""

    def __init__(self, lines: Sequence[Sequence[Phrase]], quotes: dict[int, Quote]) -> None:
        self._lines, self._quotes = lines, quotes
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
        keys: list[Hashable] = [(phrase.form, phrase.word)]
        if phrase.form in ("name", "nominal"):
            keys += [("variant", key) for key in names.keys(phrase)] if phrase.name else []
            if not phrase.in_compound or phrase.name:
                keys += [("title", title) for title in phrase.titles]
                keys += [("class", phrase.semantics, bool(phrase.name))]
                if not (phrase.name and phrase.semantics in ("person", "location")):
                    keys += [("sense", sense) for sense in meaning.senses(phrase.word)]
                    keys += meaning.kinds(phrase.word)
        if phrase.form != "verb":
            self._recent.append(phrase)
        for key in keys:
            self._seen[key].append(phrase)

    def _earlier(self, keys: Iterable[Hashable], since: int = 0) -> list[Phrase]:
        return [other for key in keys for other in self._seen.get(key, ()) if other.line >= since]

    def _pronoun(self, phrase: Phrase) -> Iterator[tuple[Phrase, str]]:
        if phrase.word in ("i", "we", "you"):
            yield from self._participant(phrase)
        elif phrase.word == "this":
            yield from events.just_said(phrase, self._lines)
        elif not constructions.is_pleonastic(phrase):
            near = [p for p in reversed(self._recent) if phrase.line - p.line <= _PRONOUN_LINES]
            agreeing = [other for other in near if _agrees(phrase, other)][:_PRONOUN_CANDIDATES]
            yield from ((other, "agreeing pronoun") for other in agreeing)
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
            elif phrase.word == "we":
                yield other, "same pronoun"

    def _name(self, phrase: Phrase) -> Iterator[tuple[Phrase, str]]:
        for other in dict.fromkeys(self._earlier(("variant", key) for key in names.keys(phrase))):
            if rule := names.variant(phrase, other):
                yield other, rule
        if phrase.semantics != "person" or names.is_office(phrase):
            yield from (
                (other, "name of the same thing") for other in self._earlier([("nominal", phrase.word)])
            )
        if names.is_office(phrase):
            yield from ((other, "title") for other in self._earlier([("title", phrase.word)]))
        elif phrase.semantics == "person" and not self._seen.get(("name", phrase.word)):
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
        yield from ((other, SAME_HEAD) for other in same)
        yield from (
            (other, "noun of the name")
            for other in self._earlier([("name", word), ("name", phrase.head.lower)])
        )
        if not phrase.definite or phrase.semantics == "time":
            return
        yield from ((other, "title") for other in self._earlier([("title", word)]) if not phrase.plural)
        for rule, others in self._described(phrase, since):
            yield from (
                (other, rule) for other in others if other.plural == phrase.plural and other.word != word
            )
        verbs = self._earlier(("verb", verb) for verb in meaning.verbs_of(word) - words.LIGHT_VERBS)
        yield from ((verb, "noun for the action") for verb in verbs)
        yield from events.just_said(phrase, self._lines)

    def _described(self, phrase: Phrase, since: int) -> Iterator[tuple[str, list[Phrase]]]:
        word = phrase.word
        senses = meaning.senses(word)
        yield "synonym", self._earlier(("sense", sense) for sense in senses)
        yield "more general noun", self._earlier(senses, since)
        yield (
            "more specific noun",
            self._earlier((("sense", above) for above in meaning.parents(word)), since),
        )
        for semantics, nouns in meaning.DESCRIPTIONS.items():
            if word in nouns or semantics == phrase.semantics == "person":
                named = self._earlier([("class", semantics, True)])
                if semantics == "location":
                    yield "kind of place", [p for p in named if word in meaning.place_words(" ".join(p.name))]
                    named = [p for p in named if not meaning.place_words(" ".join(p.name))]
                yield "description of the name", [other for other in named if other.line >= since]
        if phrase.semantics == "person" or word in words.SHELL_NOUNS:
            kind = "person" if phrase.semantics == "person" else "event"
            yield f"another word for the {kind}", self._earlier([("class", kind, False)], phrase.line - 2)

    def _verb(self, phrase: Phrase) -> Iterator[tuple[Phrase, str]]:
        return (
            (v, "same action") for v in self._earlier([("verb", phrase.word)]) if events.retold(phrase, v)
        )


def _agrees(pronoun: Phrase, other: Phrase) -> bool:
    if other.form == "pronoun":
        return (
            other.word == pronoun.word
            or {other.word, pronoun.word} == {"it", "they"}
            or (other.word, pronoun.word) == ("this", "it")
        )
    if other.semantics == "time" or (other.in_compound and not other.name):
        return False
    if pronoun.word == "they":
        return (
            other.plural
            or other.semantics == "organisation"
            or bool(other.name and other.semantics == "location")
        )
    if pronoun.word == "it":
        return (
            (not other.plural or bool(other.name))
            and not other.gender
            and (other.semantics != "person" or bool(other.name))
        )
    human = other.semantics == "person" or bool(
        other.name and other.determiner == "bare" and not meaning.places(other.word)
    )
    return human and not other.plural and other.gender in ("", pronoun.gender)

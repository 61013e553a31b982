"""The earlier phrases that each phrase might refer to, by the rules for its form."""

from collections.abc import Sequence
from typing import NamedTuple

from discourse_tui.engine.discourse.resolver import descriptions, events, names, pronouns
from discourse_tui.engine.discourse.resolver.clashes import clash
from discourse_tui.engine.discourse.resolver.descriptions import TITLE
from discourse_tui.engine.discourse.resolver.memory import NEAR, Memory, Proposals
from discourse_tui.engine.discourse.resolver.phrase import Phrase
from discourse_tui.engine.discourse.resolver.quotes import Quote
from discourse_tui.engine.language import closed_classes as words
from discourse_tui.engine.language import meaning, news

SAME_HEAD = "same head"
STORY_EVENT = "the event of the story"


class Candidate(NamedTuple):
    phrase: Phrase
    rule: str
    """How it was found, in words for the reader."""


class Finder:
    """Is shown a document's phrases in order, and proposes antecedents for each."""

    def __init__(self, lines: Sequence[Sequence[Phrase]], quotes: dict[int, Quote], lead: int) -> None:
        self._lines, self._quotes, self._lead = lines, quotes, lead
        self._memory = Memory(lead)

    def propose(self, phrase: Phrase) -> list[Candidate]:
        """Nearest first, each under the first rule that finds it."""
        search = {"pronoun": self._pronoun, "name": self._name, "nominal": self._nominal, "verb": self._verb}
        found: dict[int, Candidate] = {}
        for other, rule in search[phrase.form](phrase):
            if not other.contains(phrase) and not (phrase.members and phrase.contains(other)):
                found.setdefault(other.index, Candidate(other, rule))
        self._memory.add(phrase)
        return [found[index] for index in sorted(found, reverse=True)]

    def _pronoun(self, phrase: Phrase) -> Proposals:
        if phrase.word in ("i", "we", "you"):
            return pronouns.participant(phrase, self._quotes, self._memory)
        if phrase.word == "this":
            return events.just_said(phrase, self._lines)
        if phrase.word == "both":
            return descriptions.listed(phrase, self._memory)
        return pronouns.third_person(phrase, self._lines[phrase.line], self._memory)

    def _name(self, phrase: Phrase) -> Proposals:
        earlier, office = self._memory.under, names.is_office(phrase)
        if office and _has_holder(phrase):
            return
        rules = [
            (p, names.variant(phrase, p)) for p in earlier(("variant", key) for key in names.keys(phrase))
        ]
        # After "Ida Brenn", "Brenn" is taken: "Tom Brenn" is somebody else.
        taken = any(p.word == phrase.word and p.name[0] != phrase.name[0] and not rule for p, rule in rules)
        for other, rule in rules:
            lengthens = rule == "surname" or phrase.name[0] != phrase.word
            if rule and not (taken and lengthens and other.name == (phrase.word,)):
                yield other, rule
        if (phrase.semantics != "person" or office) and phrase.semantics != "time":
            for other in earlier([("nominal", phrase.word)]):
                if other.in_compound <= phrase.in_compound:
                    yield other, "name of the same thing"
        if phrase.semantics != "person" and not phrase.in_compound:
            yield from descriptions.kindred(phrase, self._memory)
        if office:
            for other in earlier([("title", phrase.word)]):
                if set(phrase.name) - {phrase.word} <= other.content:
                    yield other, TITLE
        elif phrase.semantics == "person" and not earlier([("name", phrase.word)]):
            for other in earlier((("nominal", title) for title in phrase.titles), phrase.line - 2):
                if not other.plural and not other.in_compound:
                    yield other, TITLE
            for other in earlier([("class", "person", False)], phrase.line - 2):
                if not other.plural:
                    yield other, "name of the person described"

    def _nominal(self, phrase: Phrase) -> Proposals:
        earlier, word = self._memory.under, phrase.word
        same = earlier([("nominal", word)])
        if phrase.determiner == "such":
            yield from ((other, "more of the same kind") for other in same)
            yield from events.just_said(phrase, self._lines)
            return
        if phrase.definite:
            yield from descriptions.listed(phrase, self._memory)
        counts = phrase.head.pos == "NUM" and phrase.semantics != "time"
        if phrase.determiner in ("other", "none") or counts:
            return
        yield from ((other, SAME_HEAD) for other in same if self._may_repeat(phrase, other))
        if phrase.determiner == "some":
            return
        for other in earlier([("name", word), ("name", phrase.head.lower)]):
            yield other, "noun of the name"
        if phrase.definite or phrase.line == self._lead:
            yield from descriptions.kindred(phrase, self._memory)
        if phrase.definite or phrase.determiner == "owned":
            verbs = earlier(("verb", verb) for verb in sorted(meaning.verbs_of(word) - words.LIGHT_VERBS))
            yield from ((verb, "noun for the action") for verb in verbs if not phrase.plural)
            yield from events.just_said(phrase, self._lines)
        if phrase.definite and phrase.semantics != "time":
            if word in news.HAPPENINGS and not (phrase.plural or (word == "event" and phrase.specified)):
                yield from ((other, STORY_EVENT) for other in earlier(["story"], phrase.line - NEAR))
            yield from descriptions.described(phrase, self._memory)

    def _may_repeat(self, phrase: Phrase, other: Phrase) -> bool:
        """Past the lead, "a goal" is a new one, and "storm" in "storm season" is no particular one."""
        if phrase.line <= self._lead or (phrase.restricting and phrase.restricting == other.restricting):
            return True
        if phrase.in_compound:
            return other.determiner == "bare" or other.plural
        return (
            phrase.determiner != "a" or bool(clash(phrase, other)) or bool(phrase.restricting & other.content)
        )

    def _verb(self, phrase: Phrase) -> Proposals:
        for other in self._memory.under([("verb", phrase.word)]):
            if (events.is_story(phrase) or phrase.line == self._lead) and events.retold(phrase, other):
                yield other, "same action"
        for other in self._memory.under(["story"]) if events.is_story(phrase) else ():
            if events.tells(phrase, other):
                yield other, "verb for the event"


def _has_holder(office: Phrase) -> bool:
    """As in "the Vice President, Ida Brenn": the name says who it is, whoever else has the title."""
    parse = office.parse
    after = (*parse.tokens[office.head.i + 1 : office.last + 1], *parse.children(office.top, "appos"))
    return any(token.entity == "PERSON" for token in after)

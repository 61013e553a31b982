"""The earlier phrases that each phrase might refer to, by the rules for its form."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from discourse_tui.engine.discourse.resolver import descriptions, events, names, pronouns
from discourse_tui.engine.discourse.resolver.clashes import clash
from discourse_tui.engine.discourse.resolver.constructions import NAMING
from discourse_tui.engine.discourse.resolver.descriptions import TITLE
from discourse_tui.engine.discourse.resolver.markable import Markable
from discourse_tui.engine.discourse.resolver.memory import NEAR, Memory, Proposals
from discourse_tui.engine.discourse.resolver.voices import Voice
from discourse_tui.engine.language import lexicon, meaning, news

SAME_HEAD = "same head"
_MOST_NEARBY = 6
_STORY_EVENT = "the event of the story"
PRESUMED = (descriptions.LISTED, events.NOMINALISED, events.POINTED_TO, events.SUMMED_UP)
"""The corpora hold too few of these links to teach their odds, and the rules are narrow."""
PRESUMED_IF_NEAR = (descriptions.KIND_OF_PLACE, descriptions.KINDRED, names.SAME, NAMING, _STORY_EVENT)
"""With one of these a few lines back, a mention is presumed to have an antecedent."""


class Candidate(NamedTuple):
    mention: Markable
    rule: str
    """How it was found, in words for the reader."""
    clash: str | None = None


class Finder:
    """Is shown a document's phrases in order, and proposes antecedents for each."""

    def __init__(self, lines: Sequence[Sequence[Markable]], voices: Sequence[Voice], lead: int) -> None:
        self._lines, self._voices, self._lead = lines, voices, lead
        self._memory = Memory(lead)

    def propose(self, mention: Markable) -> list[Candidate]:
        """Nearest first, each under the first rule that finds it."""
        search = {"pronoun": self._pronoun, "name": self._name, "nominal": self._nominal, "verb": self._verb}
        found: dict[int, tuple[Markable, str]] = {}
        for other, rule in search[mention.form](mention):
            if not other.contains(mention) and not (mention.members and mention.contains(other)):
                found.setdefault(other.index, (other, rule))
        self._memory.add(mention)
        nearest_first = (found[index] for index in sorted(found, reverse=True))
        return [Candidate(other, rule, _clash(mention, other)) for other, rule in nearest_first]

    def _pronoun(self, mention: Markable) -> Proposals:
        if mention.word in ("i", "we", "you"):
            return pronouns.participant(mention, self._voices, self._memory)
        if mention.word == "this":
            return events.just_said(mention, self._lines)
        if mention.word == "both":
            return descriptions.listed(mention, self._memory)
        return pronouns.third_person(mention, self._lines[mention.line], self._memory)

    def _name(self, mention: Markable) -> Proposals:
        earlier, office = self._memory.under, names.is_office(mention)
        if office and _has_holder(mention):
            return
        for other in earlier(("variant", key) for key in names.keys(mention)):
            if rule := names.variant(mention, other):
                yield other, rule
        if (mention.semantics != "person" or office) and mention.semantics != "time":
            for other in earlier([("nominal", mention.word)]):
                if other.in_compound <= mention.in_compound:
                    yield other, "name of the same thing"
        if mention.semantics != "person" and not mention.in_compound:
            yield from descriptions.kindred(mention, self._memory)
        if office:
            for other in earlier([("title", mention.word)]):
                if set(mention.name) - {mention.word} <= other.content:
                    yield other, TITLE
        elif mention.semantics == "person" and not earlier([("name", mention.word)]):
            for other in earlier((("nominal", title) for title in mention.titles), mention.line - 2):
                if not other.plural and not other.in_compound:
                    yield other, TITLE
            for other in earlier([("class", "person", False)], mention.line - 2):
                if not other.plural:
                    yield other, "name of the person described"

    def _nominal(self, mention: Markable) -> Proposals:
        earlier, word = self._memory.under, mention.word
        if mention.role == "attr" and mention.parse.children(mention.parse.head(mention.top), "neg"):
            return
        same = earlier([("nominal", word)])
        if mention.determiner == "such":
            yield from ((other, "more of the same kind") for other in same)
            yield from events.just_said(mention, self._lines)
            return
        if mention.definite:
            yield from descriptions.listed(mention, self._memory)
        counts = mention.head.pos == "NUM" and mention.semantics != "time"
        if mention.determiner in ("other", "none") or counts:
            return
        yield from ((other, SAME_HEAD) for other in same if self._may_repeat(mention, other))
        if mention.determiner == "some":
            return
        for other in earlier([("name", word), ("name", mention.head.lower)]):
            yield other, "noun of the name"
        if mention.definite or mention.line == self._lead:
            yield from descriptions.kindred(mention, self._memory)
        if mention.definite or mention.determiner == "owned":
            actions = (
                sorted(meaning.verbs_of(word) - lexicon.LIGHT_VERBS) if not (mention.plural or same) else []
            )
            verbs = earlier((("verb", verb) for verb in actions), mention.line - 2)
            if mention.semantics == "event" and not mention.in_compound:
                yield from ((verb, events.NOMINALISED) for verb in verbs[-1:] if verb.line < mention.line)
            yield from events.just_said(mention, self._lines)
        if mention.definite and mention.semantics != "time":
            if word in news.HAPPENINGS and not (mention.plural or (word == "event" and mention.specified)):
                yield from ((other, _STORY_EVENT) for other in earlier(["story"], mention.line - NEAR))
            yield from descriptions.described(mention, self._memory)
        if mention.semantics == "time" and (mention.determiner == "this" or word == "today"):
            yield from ((other, "the time just given") for other in earlier([("class", "time", True)]))
        if mention.determiner == "this" and not same:
            yield from self._nearby(mention)

    def _may_repeat(self, mention: Markable, other: Markable) -> bool:
        """Past the lead, "a goal" is a new one. A clash is kept so that the reader is shown it."""
        return mention.determiner != "a" or mention.line <= self._lead or bool(clash(mention, other))

    def _nearby(self, mention: Markable) -> Proposals:
        near = (one for one in reversed(self._memory.recent) if mention.line - one.line <= 1)
        nouns = (one for one in near if one.form != "pronoun" and not one.in_compound)
        apart = {"person", "time"}
        alike = (one for one in nouns if apart & {one.semantics} == apart & {mention.semantics})
        fitting = (one for one in alike if one.plural == mention.plural)
        yield from ((other, "just mentioned") for other in islice(fitting, _MOST_NEARBY))

    def _verb(self, mention: Markable) -> Proposals:
        for other in self._memory.under([("verb", mention.word)]):
            if (events.is_story(mention) or mention.line == self._lead) and events.retold(mention, other):
                yield other, "same action"
        for other in self._memory.under(["story"]) if events.is_story(mention) else ():
            if events.tells(mention, other):
                yield other, "verb for the event"


def _clash(mention: Markable, other: Markable) -> str | None:
    by_name = mention.name and other.name and mention.semantics in ("person", "location")
    return None if by_name or mention.form == "pronoun" else clash(mention, other)


def _has_holder(office: Markable) -> bool:
    """As in "the Vice President, Ida Brenn": the name says who it is, whoever else has the title."""
    parse = office.parse
    after = (*parse.tokens[office.head.i + 1 : office.last + 1], *parse.children(office.top, "appos"))
    return any(token.entity == "PERSON" for token in after)

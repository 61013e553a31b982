"""What the ranker is told about a phrase and a candidate antecedent, as named binary features."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence

from discourse_tui.engine.discourse.resolver import events
from discourse_tui.engine.discourse.resolver.candidates import SAME_HEAD, STORY_EVENT, Candidate
from discourse_tui.engine.discourse.resolver.descriptions import (
    DESCRIBES_NAME,
    KIND_OF_PLACE,
    KINDRED,
    LISTED,
    TITLE,
)
from discourse_tui.engine.discourse.resolver.phrase import Phrase
from discourse_tui.engine.discourse.resolver.pronouns import AGREEING
from discourse_tui.engine.discourse.resolver.quotes import Quote
from discourse_tui.engine.language import closed_classes as words
from discourse_tui.engine.language import meaning, news
from discourse_tui.models.syntax import Token

_DISTANCES = (0, 1, 2, 4, 9)
_ROLES = frozenset({"subject", "dobj", "pobj", "poss", "appos", "attr", "compound", "conj"})


class Features:
    def __init__(
        self, phrases: Sequence[Phrase], quotes: dict[int, Quote], stated: set[int], lead: int
    ) -> None:
        self._quotes, self._stated, self._lead = quotes, stated, lead
        self._counts = Counter(phrase.word for phrase in phrases)
        self._leading = {phrase.word for phrase in phrases if phrase.line <= lead}

    def of(self, phrase: Phrase, candidates: Sequence[Candidate]) -> Iterator[list[str]]:
        """One list for each candidate. Having no antecedent scores zero."""
        ranks: Counter[str] = Counter()
        for other, rule in candidates:
            if rule == AGREEING:
                family, found = "pronoun", self._pronoun(phrase, other)
            elif rule == SAME_HEAD:
                family, found = "head", self._same_head(phrase, other)
            elif rule == LISTED:
                family, found = "list", [f"antecedent subject {other.role == 'subject'}"]
            elif rule == KINDRED:
                family, found = "kindred", self._kindred(phrase, other)
            elif rule in (KIND_OF_PLACE, DESCRIBES_NAME, TITLE):
                family, found = "label", self._label(phrase, other)
            elif phrase.name and other.name:
                family, found = "name", _name(phrase, other, rule)
            elif is_about_an_event(phrase, other, rule):
                family, found = "event", self._event(phrase, other)
            elif phrase.form == "pronoun":
                family, found = "other", [f"{rule} {phrase.word}"]
            else:
                family, found = "description", self._description(phrase, other, rule)
            if phrase.line == self._lead > other.line:
                found.append("headline retold")
            found += (
                f"lines {bisect_left(_DISTANCES, phrase.line - other.line)}",
                f"rank {min(ranks[family], 4)}",
                f"stated {phrase.index in self._stated}",
            )
            ranks[family] += 1
            yield [f"rule: {rule}", *(f"{family}: {feature}" for feature in found)]

    def _salience(self, other: Phrase) -> list[str]:
        found = [f"antecedent role {_role(other)}"]
        if other.form != "pronoun":
            found.append(f"antecedent count {bisect_left((1, 2, 4), self._counts[other.word])}")
            found.append(f"antecedent leads {other.word in self._leading}")
        if other.role == "subject" and other.parse.head(other.top).dep == "ROOT":
            found.append("antecedent main subject")
        return found

    def _pronoun(self, phrase: Phrase, other: Phrase) -> list[str]:
        group = "he" if phrase.word == "she" else phrase.word
        kind = (
            f"pronoun {other.word == phrase.word}"
            if other.form == "pronoun"
            else f"{other.form} {other.semantics}"
        )
        owner = phrase.role == "poss"
        found = [
            *self._salience(other),
            f"{group} to {kind}",
            f"{group} plural {other.plural}",
            f"antecedent determiner {other.determiner}",
            f"possessive {owner} lines {min(phrase.line - other.line, 2)}",
            f"quoted {phrase.index in self._quotes} {other.index in self._quotes}",
        ]
        if other.gender and other.gender == phrase.gender:
            found.append("same gender")
        if group == "he" and other.parse.head(other.top).lower in ("at", "in"):
            found.append("antecedent where a place would be")
        if other.members:
            found.append("coordination")
        if other.top.dep == "pobj" and other.parse.head(other.parse.head(other.top)).pos in ("NOUN", "PROPN"):
            found.append("antecedent embedded")
        governor = phrase.parse.head(phrase.top)
        if (quote := self._quotes.get(phrase.index)) and quote.speaker is other:
            found.append("antecedent is speaking")
        if group == "it" and governor.lemma == "be":
            found.append("it is")
        if phrase.role == other.role == "subject":
            found.append("both subjects")
            if {governor.lemma, other.parse.head(other.top).lemma} <= words.REPORTING:
                found.append("both report")
        if phrase.line == other.line:
            found += _binding(phrase, other)
        return found

    def _same_head(self, phrase: Phrase, other: Phrase) -> list[str]:
        overlap = _overlap(phrase, other)
        ours, theirs = (set(map(words.key, p.modifiers)) for p in (phrase, other))
        found = [
            overlap,
            f"{overlap} {phrase.determiner}",
            f"adds words {not phrase.content <= other.content} drops {not other.content <= phrase.content}",
            f"determiner {phrase.determiner}",
            f"antecedent determiner {other.determiner}",
            f"both definite {phrase.definite} {other.definite}",
            f"plural {phrase.plural} {other.plural}",
            f"same number {phrase.plural == other.plural}",
            f"compound {phrase.in_compound} {other.in_compound}",
            f"class {phrase.semantics}",
            f"antecedent predicate {other.role == 'attr'}",
            f"specified {phrase.specified} {other.specified}",
            f"new modifier {bool(ours - other.content)} lost {bool(theirs - phrase.content)}",
            f"count {bisect_left((2, 4, 8), self._counts[phrase.word])}",
            f"leads {phrase.word in self._leading}",
        ]
        if phrase.content and phrase.core.lower() == other.core.lower():
            found.append("same text")
        if ours and ours == theirs:
            found.append("same modifiers")
        if (
            phrase.definite
            and phrase.restricting <= other.content
            and phrase.plural == other.plural
            and not other.in_compound
        ):
            found.append("short definite")
        if phrase.semantics == "time":
            found.append(f"same time {phrase.core.lower() == other.core.lower()}")
        if (
            phrase.word in news.KINDRED
            and phrase.word in self._leading
            and not (phrase.in_compound or other.in_compound)
        ):
            found.append("subject of the story")
        found += _differences(phrase, other)
        if phrase.word in words.EMPTY_NOUNS:
            found.append("empty noun")
        if phrase.head.pos == "NUM":
            found.append(f"number {phrase.semantics}")
        return found

    def _kindred(self, phrase: Phrase, other: Phrase) -> list[str]:
        bare = other.determiner == "bare" and not (other.content or other.name or other.line < self._lead)
        generic = bare or other.quantified
        return [
            _overlap(phrase, other),
            f"definite {phrase.definite}",
            f"antecedent leads {other.word in self._leading}",
            f"antecedent generic {generic}",
            f"same sentence {phrase.line == other.line}",
            f"named {bool(phrase.name)}",
            *_differences(phrase, other),
        ]

    def _label(self, phrase: Phrase, other: Phrase) -> list[str]:
        """Only what speaks against the link, or for one name over another: the phrase needs some name."""
        found = {
            "says more": not phrase.name and not phrase.restricting <= other.content and _is_specific(phrase),
            "antecedent has a title": phrase.word in meaning.DESCRIPTIONS["person"]
            and not set(other.titles) <= words.HONORIFICS,
            "antecedent subject": other.role == "subject",
            "antecedent leads": other.word in self._leading,
            "antecedent recurs": self._counts[other.word] > 2,
            "antecedent compound": other.in_compound,
            "antecedent says where": other.parse.head(other.top).lower == "in",
            "antecedent unclassed": other.semantics == "entity",
            "same clause": phrase.line == other.line
            and "same clause reflexive False" in _binding(phrase, other),
        }
        return [name for name, holds in found.items() if holds]

    def _event(self, phrase: Phrase, other: Phrase) -> list[str]:
        return [
            f"bare {not phrase.restricting}",
            f"owned {phrase.determiner == 'owned'}",
            f"antecedent in lead {other.line <= self._lead}",
            f"same sentence {phrase.line == other.line}",
            f"story {events.is_story(other)}",
        ]

    def _description(self, phrase: Phrase, other: Phrase, rule: str) -> list[str]:
        found = [
            *self._salience(other),
            _overlap(phrase, other),
            f"determiner {phrase.determiner}",
            f"antecedent determiner {other.determiner}",
            f"role {_role(phrase)}",
            f"specified {phrase.specified}",
            f"same number {phrase.plural == other.plural}",
            f"same class {phrase.semantics == other.semantics}",
            f"class {phrase.semantics}",
            f"{rule} bare {not phrase.content}",
            f"antecedent compound {other.in_compound}",
        ]
        if meaning.senses(phrase.word)[:1] and meaning.senses(phrase.word)[0] in meaning.kinds(other.word):
            found.append("commonest sense")
            if phrase.definite and not phrase.content and phrase.line - other.line == 1:
                found.append("kind of the thing just mentioned")
        if phrase.line == other.line:
            found += _binding(phrase, other)
        return found


def is_about_an_event(phrase: Phrase, other: Phrase, rule: str) -> bool:
    return "verb" in (phrase.form, other.form) or rule == STORY_EVENT


def _role(phrase: Phrase) -> str:
    return phrase.role if phrase.role in _ROLES else "other"


def _overlap(phrase: Phrase, other: Phrase) -> str:
    ours, theirs = phrase.restricting, other.restricting
    if not ours:
        return "shorter and bare" if theirs else "both bare"
    if ours <= other.content:
        return "same words" if ours == theirs else "fewer words"
    if not theirs:
        return "antecedent bare"
    return (
        "more words"
        if theirs <= phrase.content
        else "some words shared"
        if ours & theirs
        else "no word shared"
    )


def _differences(phrase: Phrase, other: Phrase) -> Iterator[str]:
    added = [token for token in phrase.modifiers if words.key(token) not in other.content]
    if any(token.lower in words.CONTRASTING or token.lower in words.ORDINALS for token in added):
        yield "set apart"
    if len({_owner(phrase), _owner(other)} - {""}) > 1:
        yield "other owner"
    if any(map(_specifies, added)):
        rival = any(_specifies(token) and words.key(token) not in phrase.content for token in other.modifiers)
        yield "rival name or number" if rival else "new name or number"


def _is_specific(phrase: Phrase) -> bool:
    return phrase.specified or any(t.pos == "PROPN" or t.lower in words.CONTRASTING for t in phrase.modifiers)


def _owner(phrase: Phrase) -> str:
    owners = (words.PRONOUNS.get(token.lower) for token in phrase.parse.children(phrase.top, "poss"))
    return next((pronoun.group for pronoun in owners if pronoun), "")


def _specifies(token: Token) -> bool:
    return token.pos in ("PROPN", "NUM") or token.entity == "NORP"


def _name(phrase: Phrase, other: Phrase, rule: str) -> list[str]:
    return [
        f"{rule} same class {phrase.semantics == other.semantics}",
        f"{rule} shorter {len(phrase.name) <= len(other.name)}",
        f"{rule} {max((phrase, other), key=lambda p: len(p.name)).semantics}",
        f"{rule} place {any(p.semantics == 'location' for p in (phrase, other))}",
        f"compound {phrase.in_compound} {other.in_compound}",
        _overlap(phrase, other),
    ]


def _binding(phrase: Phrase, other: Phrase) -> list[str]:
    parse = phrase.parse
    above = parse.ancestors(phrase.top)
    if other.top.head not in (token.i for token in above):
        return []
    clause = next((token for token in above if token.pos in ("VERB", "AUX")), None)
    if clause and other.top.head == clause.i and phrase.role != "poss":
        return [f"same clause reflexive {phrase.head.lower.endswith(('self', 'selves'))}"]
    return [f"commanded by subject {other.role == 'subject'}"]

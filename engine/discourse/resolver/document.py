"""One pass over a document: its phrases, and everything that each might be linked to."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from discourse_tui.engine.core.references import Link
from discourse_tui.engine.discourse.resolver.bridging import bridges
from discourse_tui.engine.discourse.resolver.candidates import SAME_HEAD, Candidate, Finder
from discourse_tui.engine.discourse.resolver.clashes import clash
from discourse_tui.engine.discourse.resolver.constructions import stated_links
from discourse_tui.engine.discourse.resolver.detection import detect
from discourse_tui.engine.discourse.resolver.features import Features
from discourse_tui.engine.discourse.resolver.phrase import MEASURES, Phrase
from discourse_tui.engine.discourse.resolver.quotes import quotations
from discourse_tui.engine.discourse.resolver.resolution import Choice, Option, Resolution
from discourse_tui.engine.language import meaning, news
from discourse_tui.models.links import odds, shipped_weights
from discourse_tui.models.syntax import Parse

_NEGLIGIBLE_ODDS = 0.02
_LONGEST_HEADING = 4


def resolve(parses: Sequence[Parse], *, headline: bool) -> Resolution:
    """Resolve one document, whose line 0 is its headline if `headline`."""
    return DocumentMentions(parses, headline=headline).resolution(shipped_weights())


class DocumentMentions:
    def __init__(self, parses: Sequence[Parse], *, headline: bool) -> None:
        self.phrases = detect(parses)
        self._lead = _lead(parses, headline)
        self._lines: list[list[Phrase]] = [[] for _ in parses]
        for phrase in self.phrases:
            self._lines[phrase.line].append(phrase)
        self._quotes = quotations(parses, self._lines)
        self._stated = [link for line in self._lines for link in stated_links(line)]

    def questions(self) -> Iterator[tuple[Phrase, list[Candidate], list[list[str]]]]:
        """Each phrase that has candidate antecedents, with them and their features."""
        finder = Finder(self._lines, self._quotes, self._lead)
        features = Features(self.phrases, self._quotes, {link.anaphor for link in self._stated}, self._lead)
        for phrase in self.phrases:
            if candidates := finder.propose(phrase):
                yield phrase, candidates, list(features.of(phrase, candidates))

    def resolution(self, weights: Mapping[str, float]) -> Resolution:
        choices = []
        for phrase, candidates, features in self.questions():
            weighed = zip(candidates, (odds(row, weights) for row in features), strict=True)
            options = [option for pair in weighed if (option := _option(phrase, *pair))]
            if options:
                choices.append(Choice(phrase.index, tuple(options)))
        return self._without_idle_verbs(choices, list(bridges(self._lines, self._lead)))

    def _without_idle_verbs(self, choices: list[Choice], bridging: list[Link]) -> Resolution:
        used = {option.antecedent for choice in choices for option in choice.options}
        used |= {choice.anaphor for choice in choices} | {
            end for link in bridging for end in (link.anaphor, link.antecedent)
        }
        kept = [phrase for phrase in self.phrases if phrase.form != "verb" or phrase.index in used]
        at = {phrase.index: index for index, phrase in enumerate(kept)}

        def moved(links: list[Link]) -> tuple[Link, ...]:
            return tuple(replace(x, anaphor=at[x.anaphor], antecedent=at[x.antecedent]) for x in links)

        return Resolution(
            tuple(phrase.mention() for phrase in kept),
            tuple(map(_gender, kept)),
            moved(self._stated),
            tuple(
                Choice(at[anaphor], tuple(Option(at[option.antecedent], *option[1:]) for option in options))
                for anaphor, options in choices
            ),
            moved(bridging),
        )


def _lead(parses: Sequence[Parse], headline: bool) -> int:
    """The line of the first full sentence, past a headline and a date even where they are not marked."""
    opening = range(int(headline), min(len(parses), _LONGEST_HEADING + 1))
    full = (line for line in opening if parses[line].text.rstrip("\"') ").endswith((".", "!", "?")))
    return next(full, int(headline))


def _gender(phrase: Phrase) -> str:
    """A bare singular may be generic, and a name's number and class are often mistaken: they say nothing."""
    if phrase.name:
        return "thing" if phrase.semantics == "event" and phrase.titles else phrase.gender
    if phrase.gender or phrase.in_compound or phrase.form == "verb":
        return phrase.gender
    if phrase.plural:
        return "" if phrase.word == "we" else "many"
    if phrase.form == "pronoun" or phrase.determiner == "bare":
        return ""
    if phrase.word in news.EVENTS or phrase.word in news.VEHICLES:
        return "thing"
    describes_firms = phrase.word in meaning.DESCRIPTIONS["organisation"]
    return "person" if phrase.semantics == "person" and not describes_firms else ""


def _option(phrase: Phrase, candidate: Candidate, weight: float) -> Option | None:
    other, rule = candidate
    if rule == SAME_HEAD:
        # A clash is kept however unlikely the link: it bars the whole chain, and the reader is shown it.
        reason = clash(phrase, other)
        if reason and phrase.head.entity in MEASURES:
            return None
        if reason or weight >= _NEGLIGIBLE_ODDS:
            return Option(other.index, "augmented-coref", f'{rule}, "{phrase.head.lower}"', weight, reason)
    elif weight >= _NEGLIGIBLE_ODDS:
        by_name = phrase.name and other.name and phrase.semantics in ("person", "location")
        return Option(other.index, "coref", rule, weight, None if by_name else clash(phrase, other))
    return None

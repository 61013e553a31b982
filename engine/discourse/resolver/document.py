"""One pass over a document: its mentions, and how likely each is to be linked to each candidate."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from discourse_tui.engine.core.references import Link
from discourse_tui.engine.discourse.resolver import bridging, features
from discourse_tui.engine.discourse.resolver.candidates import (
    PRESUMED,
    PRESUMED_IF_NEAR,
    SAME_HEAD,
    Candidate,
    Finder,
)
from discourse_tui.engine.discourse.resolver.constructions import stated_links
from discourse_tui.engine.discourse.resolver.detection import detect
from discourse_tui.engine.discourse.resolver.markable import MEASURES, Markable
from discourse_tui.engine.discourse.resolver.resolution import Choice, Option, Resolution, Traits
from discourse_tui.engine.discourse.resolver.settled import settled_links
from discourse_tui.engine.discourse.resolver.voices import voices
from discourse_tui.engine.language import news
from discourse_tui.models import links
from discourse_tui.models.syntax import Parse

_NEGLIGIBLE_ODDS = 0.01
_PRESUMED_ODDS = 3.0
_NEAR = 3
_LONGEST_HEADING = 4


def resolve(parses: Sequence[Parse], *, headline: bool) -> Resolution:
    """Resolve one document, whose line 0 is its headline if `headline`."""
    found = DocumentMentions(parses, headline=headline)
    return found.resolution(
        found.choices(links.shipped("coreference")), found.bridges(links.shipped("bridging"))
    )


class Question(NamedTuple):
    """Which of the candidates a mention refers to, if any."""

    mention: Markable
    candidates: list[Candidate]
    pairs: list[links.Pair]
    stated: bool
    """Whether the sentence seems to say so, with an apposition or a copula."""


class DocumentMentions:
    def __init__(self, parses: Sequence[Parse], *, headline: bool) -> None:
        self.mentions = detect(parses)
        self._lead = _lead(parses, headline)
        self._lines: list[list[Markable]] = [[] for _ in parses]
        for mention in self.mentions:
            self._lines[mention.line].append(mention)
        self._voices = voices(parses, self._lines)
        self._settled = list(settled_links(self._lines, self._voices))
        self.features = list(features.of_mentions(self.mentions, self._voices, self._lead))

    @cached_property
    def questions(self) -> list[Question]:
        """The stated ones first, since a name in apposition tells what its partner can be."""
        settled = {link.anaphor for link in self._settled}
        stated = {
            mention.index: Candidate(other, rule)
            for line in self._lines
            for mention, other, rule in stated_links(line)
            if mention.index not in settled
        }
        asked = [(self.mentions[index], [candidate], True) for index, candidate in stated.items()]
        finder = Finder(self._lines, self._voices, self._lead)
        for mention in self.mentions:
            partner = stated[mention.index].mention if mention.index in stated else None
            candidates = [one for one in finder.propose(mention) if one.mention is not partner]
            # A defined term may have been used before its definition.
            if candidates and (mention.index not in settled or (mention.name and not mention.part)):
                asked.append((mention, candidates, False))
        return [
            Question(
                mention, candidates, list(features.of_pairs(mention, candidates, self._voices)), is_stated
            )
            for mention, candidates, is_stated in asked
        ]

    @cached_property
    def bridge_pairs(self) -> list[links.Pair]:
        return list(bridging.candidates(self.mentions, self._lead))

    def choices(self, network: links.Network) -> Iterator[Choice]:
        logits = network.logits(self.features, [pair for one in self.questions for pair in one.pairs])
        odds = iter(np.exp(logits[:, 0].astype(float)).tolist())
        for mention, candidates, _, stated in self.questions:
            weighed = _presumed(mention, candidates, [next(odds) for _ in candidates])
            if options := tuple(filter(None, map(partial(_option, mention), candidates, weighed))):
                yield Choice(mention.index, options, stated)

    def bridges(self, network: links.Network) -> Iterator[Link]:
        """The first output is whether there is a link, and the others are its prepositions."""
        logits = network.logits(self.features, self.bridge_pairs)
        probabilities = ((1 + np.tanh(logits[:, 0] / 2)) / 2).tolist()
        prepositions = [network.outputs[1 + best] for best in logits[:, 1:].argmax(axis=1)]
        return bridging.likeliest(
            self.mentions, zip(self.bridge_pairs, probabilities, prepositions, strict=True)
        )

    def resolution(self, choices: Iterator[Choice], bridges: Iterator[Link]) -> Resolution:
        """A verb is a mention only if something may refer to it."""
        chosen = list(choices)
        used = {end for one in chosen for option in one.options for end in (one.anaphor, option.antecedent)}
        kept = [mention for mention in self.mentions if mention.form != "verb" or mention.index in used]
        at = {mention.index: index for index, mention in enumerate(kept)}

        def moved(link: Link) -> Link:
            return replace(link, anaphor=at[link.anaphor], antecedent=at[link.antecedent])

        return Resolution(
            tuple(mention.as_mention() for mention in kept),
            tuple(map(_traits, kept)),
            tuple(map(moved, self._settled)),
            tuple(
                Choice(at[anaphor], tuple(Option(at[one.antecedent], *one[1:]) for one in options), stated)
                for anaphor, options, stated in chosen
            ),
            tuple(map(moved, bridges)),
        )


def _lead(parses: Sequence[Parse], headline: bool) -> int:
    """The line of the first full sentence, past a headline and a date even where they are not marked."""
    opening = range(int(headline), min(len(parses), _LONGEST_HEADING + 1))
    full = (line for line in opening if parses[line].text.rstrip("\"') ").endswith((".", "!", "?")))
    return next(full, int(headline))


def _traits(mention: Markable) -> Traits:
    full = len(mention.name) > 1 and mention.semantics == "person" and not mention.definite
    return Traits(
        frozenset({_gender(mention)}), frozenset([frozenset(mention.name)] * full), bool(mention.name)
    )


def _gender(mention: Markable) -> str:
    """A bare singular may be generic, and a name's number and class are often mistaken: they say nothing."""
    if mention.name:
        return "thing" if mention.semantics == "event" and mention.titles else mention.gender
    if mention.gender or mention.in_compound or mention.form == "verb":
        return mention.gender
    if mention.plural:
        return "" if mention.word == "we" else "many"
    if mention.form == "pronoun" or mention.determiner == "bare":
        return ""
    if mention.word in news.EVENTS or mention.word in news.VEHICLES:
        return "thing"
    describes_firms = mention.word in news.DESCRIPTIONS["organisation"]
    return "person" if mention.semantics == "person" and not describes_firms else ""


def _presumed(mention: Markable, candidates: Sequence[Candidate], odds: list[float]) -> list[float]:
    """The network's odds, raised where plain text is surer than the corpora, whose marking has gaps."""
    odds = [
        _PRESUMED_ODDS if one.rule in PRESUMED else own for one, own in zip(candidates, odds, strict=True)
    ]
    other, rule, _ = candidates[odds.index(max(odds))]
    pronoun = mention.form == "pronoun" and mention.word in ("he", "she", "they", "it")
    if pronoun:
        verb = mention.parse.head(mention.top)
        referring = (
            mention.word != "it" or mention.role == "poss" or (mention.role, verb.pos) == ("subject", "VERB")
        )
        plain = referring and other.role == "subject"
    else:
        plain = rule in PRESUMED_IF_NEAR and not (mention.in_compound or other.in_compound)
    if plain and mention.line - other.line <= (1 if pronoun else _NEAR):
        return [own * max(_PRESUMED_ODDS / (sum(odds) or 1), 1) for own in odds]
    return odds


def _option(mention: Markable, candidate: Candidate, odds: float) -> Option | None:
    other, rule, clash = candidate
    if rule != SAME_HEAD:
        return Option(other.index, "coref", rule, odds, clash) if odds >= _NEGLIGIBLE_ODDS else None
    # A clash is kept however unlikely the link: it bars the whole chain, and the reader is shown it.
    kept = mention.head.entity not in MEASURES if clash else odds >= _NEGLIGIBLE_ODDS
    reason = f'{rule}, "{mention.head.lower}"'
    return Option(other.index, "augmented-coref", reason, odds, clash) if kept else None

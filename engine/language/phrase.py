"""Takes phrases out of a parse and words them for use elsewhere."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from discourse_tui.engine.core.reading import Span
from discourse_tui.engine.language import grammar, lexicon, meaning
from discourse_tui.engine.language.words import PLACE_ENTITIES, is_name
from discourse_tui.models import wordnet
from discourse_tui.models.syntax import Parse, Token

PREMODIFIERS = ("compound", "amod", "nmod", "nummod", "poss")
_ARGUMENTS = ("dobj", "dative", "attr", "acomp", "oprd", "xcomp", "prt", "agent", "prep")
_NOUN_ARGUMENTS = ("nsubj", "nsubjpass", "dobj", "pobj")
_UNCOUNTED = ("noun.feeling", "noun.attribute", "noun.state", "noun.substance")
_AUXILIARIES = ("aux", "auxpass", "neg")
_ASIDES = frozenset({"relcl", "acl", "advcl", "appos", "parataxis"})
_LONGEST_CLAUSE, _LONGEST_COMPLEMENT = 22, 12
_DEFINITE = ("the", "this", "that", "these", "those", "both")


@dataclass(frozen=True)
class Phrase:
    """A word with what depends on it."""

    parse: Parse
    head: Token
    headline: bool = False

    def at(self, token: Token) -> "Phrase":
        return Phrase(self.parse, token, self.headline)

    def children(self, *deps: str) -> list["Phrase"]:
        return [self.at(child) for child in self.parse.children(self.head, *deps)]

    @property
    def tokens(self) -> list[Token]:
        """All of it but its asides, which say more of the thing rather than which thing it is."""
        found = [self.head]
        for token in found:
            found += [child for child in self.parse.children(token) if child.dep not in _ASIDES]
        return sorted(
            token for token in found if token.pos != "PUNCT" or token.tag == "HYPH" or token == self.head
        )

    @property
    def modifiers(self) -> list["Phrase"]:
        return [child for child in self.children(*PREMODIFIERS) if child.head.i < self.head.i]

    @property
    def complements(self) -> list["Phrase"]:
        return [child for child in self.children("prep") if child.head.i > self.head.i]

    @property
    def is_fragment(self) -> bool:
        """Whether it is only the start of a longer noun or name, and so cannot be changed by itself."""
        after = self.parse.tokens[self.head.i + 1 : self.head.i + 2]
        runs_on = self.head.pos in ("PROPN", "NOUN") and any(token.pos == self.head.pos for token in after)
        hyphenated = self.parse.text[self.head.end : self.head.end + 1] == "-"
        return runs_on or hyphenated or self.head.dep in ("compound", "nmod", "amod")

    @property
    def is_hyphenated(self) -> bool:
        """Whether it is half of a word, as "pro" is in "pro-democracy"."""
        tokens, text = self.tokens, self.parse.text
        start, end = tokens[0].start, tokens[-1].end
        return "-" in text[max(start - 1, 0) : start + 1] + text[end - 1 : end + 1]

    @property
    def is_movable(self) -> bool:
        """Whether a modifier or complement would still say which one is meant beside another mention."""
        if any(token.tag in ("PRP", "PRP$") or token.dep == "conj" for token in self.tokens):
            return False
        if self.head.dep != "prep":
            # In "Senator from Ohio Ada Quill" the parser gives the place to the name.
            above = self.parse.head(self.head)
            if above.entity == "PERSON" and self.head.pos == "PROPN" and self.is_named_place:
                return False
            # The parser takes a headline's verb, and that of "the first charged Holt", for a modifier.
            verbal = self.head.tag in ("VBZ", "VBD") or (
                self.head.pos == "VERB" and is_name(self.parse.head(self.head))
            )
            return not (verbal or self.is_hyphenated)
        whole = bool(self.children("pobj", "pcomp")) and self.text() != "in question"
        return (
            whole
            and self.head.lower in lexicon.IDENTIFYING_PREPOSITIONS
            and len(self.tokens) <= _LONGEST_COMPLEMENT
        )

    @property
    def is_garbled(self) -> bool:
        """As "jet crashes" is, where the parser took a headline's verb for a noun."""
        root = self.headline and self.head.dep == "ROOT" and self.head.tag == "NNS"
        return root and bool(wordnet.senses(self.head.lemma, "VERB"))

    @property
    def is_plural(self) -> bool:
        return self.head.tag in ("NNS", "NNPS")

    @property
    def counts_as_plural(self) -> bool:
        """For its verb: "Corvid Labs is"."""
        return self.is_plural and self.head.entity not in ("ORG", "GPE", "PERSON", "WORK_OF_ART")

    @property
    def is_definite(self) -> bool:
        return self.determiner is not None and self.determiner.lower in _DEFINITE

    @property
    def is_other(self) -> bool:
        return any(token.lower in ("other", "another") for token in self.base)

    @property
    def is_explained(self) -> bool:
        """Whether its sentence says which one it is, as in "the mayor, Ada Quill" and "is the mayor"."""
        return self.head.dep in ("attr", "appos", "oprd") or bool(self.children("appos"))

    @property
    def is_place(self) -> bool:
        return self.head.entity in PLACE_ENTITIES or self._is_country

    @property
    def is_named_place(self) -> bool:
        """Also where the tagger ran it into a longer name."""
        words = (self.head.lower, self.text().lower())
        return self.is_place or (not meaning.senses(words[0]) and any(map(meaning.places, words)))

    @property
    def is_placed(self) -> bool:
        """Whether it is followed by "in" and a place, or by any country: a town may still need its region."""
        inside = (p for one in self.complements if one.head.lower == "in" for p in one.children("pobj"))
        after = (self.at(token) for one in self.complements for token in one.tokens)
        return any(p.is_place for p in inside) or any(p._is_country for p in after)

    @property
    def _is_country(self) -> bool:
        return (
            self.head.pos == "PROPN" and self.head.entity != "PERSON" and meaning.is_country(self.head.lower)
        )

    def has_preposition(self, preposition: str) -> bool:
        return any(one.head.lower == preposition for one in self.complements)

    def span(self, line: int) -> Span:
        return Span(line, self.tokens[0].start, self.tokens[-1].end)

    @property
    def is_title(self) -> bool:
        """As "Senator" is before a name: capitalised, and yet no name."""
        return self.head.pos == "PROPN" and not self.head.entity and self.is_fragment

    @property
    def is_such(self) -> bool:
        return any(token.lower == "such" for token in self.base)

    @property
    def determiner(self) -> Token | None:
        return next(iter(self.parse.children(self.head, "det")), None)

    @property
    def nucleus(self) -> list[Token]:
        """The head with the rest of its name: "Hong Kong", "Flight 447"."""
        first = last = self.head.i
        tokens = self.parse.tokens
        while (
            first and tokens[first].entity and not tokens[first].opens_entity and is_name(tokens[first - 1])
        ):
            if tokens[first - 1].pos in ("DET", "PART", "ADP"):
                break
            first -= 1
        while first and self._opens_name(tokens[first - 1]):
            first -= 1
        # The tagger runs the place into the name in "Senator from Ohio Ada Quill".
        for start in range(first + 1, last) if self.head.entity == "PERSON" else ():
            if meaning.places(self.parse.words(first, start).lower()):
                first = start
        if any(child.i == last + 1 for child in self.parse.children(self.head, "nummod")):
            last += 1
        return list(tokens[first : last + 1])

    @property
    def rest_of_name(self) -> list["Phrase"]:
        """As "of Justice" is to "Department"."""
        if self.head.entity not in ("ORG", "FAC", "LAW", "EVENT", "GPE", "LOC"):
            return []
        return [
            one for one in self.complements[:1] if all(t.entity and not t.opens_entity for t in one.tokens)
        ]

    @property
    def base(self) -> list[Token]:
        """From the determiner to the head."""
        left = [c for c in self.children("det", "predet", *PREMODIFIERS) if c.head.i < self.head.i]
        first = min([self.nucleus[0].i, *(token.i for child in left for token in child.tokens)])
        return list(self.parse.tokens[first : self.nucleus[-1].i + 1])

    @property
    def subject(self) -> "Phrase | None":
        """A verb's subject, also where it shares another verb's or is a relative clause."""
        token = self.head
        while True:
            above = self.parse.head(token)
            own = self.parse.children(token, "nsubj", "nsubjpass")
            if token.dep in ("relcl", "acl") and (not own or own[0].tag in ("WDT", "WP")):
                return self.at(above)
            if own or token.dep not in ("conj", "xcomp", "advcl") or above == token:
                return self.at(own[0]) if own else None
            token = above

    @property
    def arguments(self) -> list["Phrase"]:
        return [child for child in self.children(*_ARGUMENTS, "ccomp") if child.head.i > self.head.i]

    def predicate(self) -> list[Token]:
        """A verb with its auxiliaries and as many whole arguments as keep it short."""
        tokens = [self.head, *self.parse.children(self.head, *_AUXILIARIES)]
        for argument in self.arguments:
            if len(tokens) + len(argument.tokens) > _LONGEST_CLAUSE:
                break
            tokens += argument.tokens
        return sorted(tokens)

    @property
    def agreeing_verbs(self) -> list[Token]:
        """The tensed verbs and auxiliaries of which it is the subject."""
        verbs = [self.at(self.parse.head(self.head))] if self.head.dep.startswith("nsubj") else []
        for verb in verbs:
            verbs += [one for one in verb.children("conj") if not one.children("nsubj", "nsubjpass")]
        firsts = (min([verb.head, *self.parse.children(verb.head, "aux", "auxpass")]) for verb in verbs)
        return [token for token in firsts if token.tag in ("VBP", "VBZ", "VBD", "MD")]

    def finite(self) -> "Phrase":
        """The verb that carries this one's tense, so that "plans to leave" never becomes "leaves"."""
        token = self.head
        while token.dep == "xcomp" and token.head != token.i:
            token = self.parse.head(token)
        return self.at(token)

    def text(self, tokens: Iterable[Token] | None = None) -> str:
        """The whole phrase, worded for use elsewhere; or just these tokens, with no article added."""
        return self.worded(self.tokens) if tokens is None else self._joined(tokens, set())

    def worded(self, tokens: Sequence[Token]) -> str:
        """The tokens with the articles that a headline leaves out."""
        nouns = (self.at(token) for token in tokens if self.headline and token.dep in _NOUN_ARGUMENTS)
        return self._joined(tokens, {noun.base[0] for noun in nouns if noun._lacks_article})

    @property
    def _lacks_article(self) -> bool:
        counted = self.head.tag == "NN" and meaning.category(self.head.lemma) not in _UNCOUNTED
        counted = counted or (self.head.pos == "PROPN" and grammar.takes_article(self.head))
        return counted and not self.children("det", "poss", "nummod") and self.head.entity != "DATE"

    def _opens_name(self, token: Token) -> bool:
        """As "Prime" does in "Prime Minister", where the tagger saw no entity."""
        above = self.parse.head(token)
        joined = token.dep in ("compound", "amod") and above.i == token.i + 1 and above.pos == "PROPN"
        plain = token.text.istitle() and not token.entity and token.lower not in lexicon.GREETINGS
        return joined and plain and above.entity not in ("PERSON", "GPE")

    def _joined(self, tokens: Iterable[Token], articled: set[Token]) -> str:
        """As they would stand in the middle of a sentence."""
        words = ""
        last = None
        for token in tokens:
            opens = not any(map(str.isalnum, self.parse.text[: token.start]))
            named = is_name(token) or self._opens_name(token)
            word = token.lower if opens and token.text.istitle() and not named else token.text
            word = f"the {word}" if token in articled else word
            words += word if last is None or last.end == token.start else f" {word}"
            last = token
        return words

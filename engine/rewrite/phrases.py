"""Takes phrases out of a parse and words them for use elsewhere."""

from collections.abc import Iterable
from dataclasses import dataclass

from discourse_tui.engine.words import is_name
from discourse_tui.models.syntax import Parse, Token

PREMODIFIERS = ("compound", "amod", "nmod", "nummod", "poss")
_ARGUMENTS = ("dobj", "dative", "attr", "acomp", "oprd", "xcomp", "prt", "agent", "prep")
_AUXILIARIES = ("aux", "auxpass", "neg")
_ASIDES = frozenset({"relcl", "acl", "advcl", "appos", "parataxis"})
_LONGEST_CLAUSE = 22


@dataclass(frozen=True)
class Phrase:
    """A word with what depends on it."""

    parse: Parse
    head: Token

    def children(self, *deps: str) -> list["Phrase"]:
        return [Phrase(self.parse, child) for child in self.parse.children(self.head, *deps)]

    @property
    def tokens(self) -> list[Token]:
        """All of it but its asides, which say more of the thing rather than which thing it is."""
        found = [self.head]
        for token in found:
            found += [child for child in self.parse.children(token) if child.dep not in _ASIDES]
        return sorted(token for token in found if token.pos != "PUNCT" or token.tag == "HYPH")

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
        runs_on = self.head.pos == "PROPN" and any(token.pos == "PROPN" for token in after)
        return runs_on or self.head.dep in ("compound", "nmod", "amod")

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
        if any(child.i == last + 1 for child in self.parse.children(self.head, "nummod")):
            last += 1
        return list(tokens[first : last + 1])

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
                return Phrase(self.parse, above)
            if own or token.dep not in ("conj", "xcomp", "advcl") or above == token:
                return Phrase(self.parse, own[0]) if own else None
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

    def finite(self) -> "Phrase":
        """The verb that carries this one's tense, so that "plans to leave" never becomes "leaves"."""
        token = self.head
        while token.dep == "xcomp" and token.head != token.i:
            token = self.parse.head(token)
        return Phrase(self.parse, token)

    def text(self, tokens: Iterable[Token] | None = None) -> str:
        """Its tokens as they would stand in the middle of a sentence."""
        words = ""
        last = None
        for token in self.tokens if tokens is None else tokens:
            opens = not any(map(str.isalnum, self.parse.text[: token.start]))
            word = token.lower if opens and token.text.istitle() and not is_name(token) else token.text
            words += word if last is None or last.end == token.start else f" {word}"
            last = token
        return words

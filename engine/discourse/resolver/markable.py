"""A possible mention, with everything that the resolver asks about it."""

from dataclasses import dataclass, field
from functools import cached_property

from discourse_tui.engine.core.references import Form, Mention, Semantics
from discourse_tui.models.syntax import Parse, Token

SUBJECTS = ("nsubj", "nsubjpass")
MEASURES = ("QUANTITY", "MONEY", "PERCENT")


@dataclass(eq=False)
class Markable:
    parse: Parse
    line: int
    first: int
    last: int
    """Its first and last tokens."""
    head: Token
    top: Token
    """The token that attaches it to the sentence: "student" in "student Ida Brenn"."""
    form: Form
    word: str
    """The head's lemma; for a pronoun its subject form, and for a coordination all the heads."""
    semantics: Semantics = "entity"
    determiner: str = "bare"
    plural: bool = False
    gender: str = ""
    name: tuple[str, ...] = ()
    """The words of its name, without titles."""
    titles: tuple[str, ...] = ()
    modifiers: tuple[Token, ...] = ()
    """The content words before the head."""
    content: frozenset[str] = field(default_factory=frozenset)
    """The lemmas of all its content words but the head."""
    restricting: frozenset[str] = field(default_factory=frozenset)
    """Those of them that say which one is meant: not a trailing clause, which often only adds news."""
    specified: bool = False
    """Whether a phrase or clause follows the head."""
    members: tuple[Token, ...] = ()
    """The heads that it joins with "and"."""
    part: str = ""
    """The part that the layout gives it: "speaker", "writer" or "addressee"."""
    core_last: int = 0
    index: int = -1

    @property
    def role(self) -> str:
        return "subject" if self.top.dep in SUBJECTS else self.top.dep

    @property
    def in_compound(self) -> bool:
        return self.top.dep in ("compound", "nmod", "amod")

    @property
    def definite(self) -> bool:
        return self.determiner in ("the", "this")

    @property
    def quantified(self) -> bool:
        """As "no ferry", "many ferries" and "another ferry" are: it is not a known one."""
        return self.determiner in ("none", "some", "other")

    @property
    def nouns(self) -> tuple[str, ...]:
        """The common nouns that say what it is: "storm" for "Storm Ida", none for "Ida Storm"."""
        if self.name and self.semantics in ("person", "time"):
            return self.titles
        return tuple(dict.fromkeys((self.word, *self.titles)))

    @cached_property
    def core(self) -> str:
        return self.parse.words(self.first, self.core_last + 1)

    @property
    def around(self) -> tuple[str, str]:
        """The text before it and after its core, in lower case."""
        text, tokens = self.parse.text, self.parse.tokens
        return text[: tokens[self.first].start].strip().lower(), text[
            tokens[self.core_last].end :
        ].strip().lower()

    def contains(self, other: "Markable") -> bool:
        return self.line == other.line and self.first <= other.first and other.last <= self.last

    def as_mention(self) -> Mention:
        start, end = self.parse.tokens[self.first].start, self.parse.tokens[self.last].end
        text = self.parse.text[start:end]
        return Mention(self.line, start, end, self.head.i, text, self.form, self.semantics, self.core)

"""A hypothesis taken apart: its words, the edges between them, and which of them it asserts."""

from dataclasses import dataclass
from functools import cached_property

from discourse_tui.engine.core.stamps import stamp
from discourse_tui.engine.formats import plain_quotes
from discourse_tui.engine.language.words import content, expressions, governor, is_content, is_name, spellings
from discourse_tui.models import cache, frequencies, parser
from discourse_tui.models.progress import Progress, silent
from discourse_tui.models.syntax import Parse, Token

_COMPLEMENTS = ("attr", "acomp", "oprd", "xcomp", "ccomp")


@dataclass(frozen=True)
class ParsedHypothesis:
    parse: Parse
    weights: tuple[float, ...]
    """The idf of each of `words`."""

    @cached_property
    def words(self) -> list[Token]:
        return content(self.parse.tokens)

    @cached_property
    def edges(self) -> list[tuple[int, int]]:
        """Dependent and governor, as indices into `words`. The parts of one name make no edge."""
        number = {word.i: index for index, word in enumerate(self.words)}
        edges = []
        for word in self.words:
            above = governor(self.parse, word) or next(iter(self.predicates), word)
            if above != word and not (word.dep == "compound" and is_name(word) and is_name(above)):
                edges.append((number[word.i], number[above.i]))
        return edges

    @cached_property
    def predicates(self) -> list[Token]:
        """The words that say what is so: the main verb and its complements, as in "is the president"."""
        found = [token for token in self.parse.tokens if token.head == token.i]
        for token in found:
            found += self.parse.children(token, *_COMPLEMENTS)
            for preposition in self.parse.children(token, "prep"):
                if preposition.lower == "as" or token.lemma == "be":
                    found += self.parse.children(preposition, "pobj")
        return [token for token in found if is_content(token)]

    @cached_property
    def subject(self) -> list[Token]:
        roots = [token for token in self.parse.tokens if token.head == token.i]
        heads = [head for root in roots for head in self.parse.children(root, "nsubj", "nsubjpass")]
        return content(token for head in heads for token in self.parse.subtree(head))

    @cached_property
    def entries(self) -> dict[str, set[int]]:
        """Each word or phrase that WordNet may name, with the indices into `words` that it covers."""
        entries: dict[str, set[int]] = {}
        for index, word in enumerate(self.words):
            for expression in (*spellings(word), *expressions(self.parse, word)):
                reach = 0 if word.pos == "VERB" else expression.count(" ")
                covered = {i for i in range(index + 1) if self.words[i].i >= word.i - reach}
                entries.setdefault(expression, set()).update(covered)
        return entries


def parse_hypothesis(hypothesis: str, progress: Progress = silent) -> ParsedHypothesis:
    text = _as_sentence(plain_quotes(hypothesis))

    def compute() -> tuple[Parse, tuple[float, ...]]:
        (parse,) = parser.parse([text], progress)
        return parse, tuple(frequencies.idf(word.lemma) for word in content(parse.tokens))

    return ParsedHypothesis(*cache.remember("hypothesis", (stamp("language"), text), compute))


def _as_sentence(text: str) -> str:
    """People type claims without the capital and the full stop, and the models read them worse so."""
    first = text[:1].upper()
    # Offsets must hold, and "iPhones" must stay as it is.
    if len(first) == 1 and not text[1:2].isupper():
        text = first + text[1:]
    return f"{text}." if text[-1:].isalnum() or text[-1:] in ("%", ")") else text

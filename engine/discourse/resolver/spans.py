"""Where a phrase begins and ends."""

from discourse_tui.models.syntax import Parse, Token

_LEFT = frozenset({"det", "predet", "poss", "amod", "compound", "nmod", "nummod", "quantmod", "punct"})
_RIGHT = frozenset({"prep", "relcl", "acl", "nummod", "case", "amod", "punct"})
_JOINING = frozenset({"cc", "conj"})
_CLOSERS = {"(": ")", "[": "]", "“": "”", '"': '"'}


class Spans:
    def __init__(self, parse: Parse) -> None:
        self._parse = parse
        self._low = list(range(len(parse.tokens)))
        self._high = self._low.copy()
        order = [token for token in parse.tokens if token.head == token.i]
        for token in order:
            order.extend(parse.children(token))
        for token in reversed(order):
            self._low[token.head] = min(self._low[token.head], self._low[token.i])
            self._high[token.head] = max(self._high[token.head], self._high[token.i])

    def of(self, head: Token, through: int, *, coordinated: bool = False) -> tuple[int, int]:
        """The head with its modifiers, up to an apposition or a conjunct, and at least up to `through`."""
        first, last = head.i, through
        children = self._parse.children(head)
        for child in reversed(children):
            if child.i < head.i:
                if child.dep not in _LEFT:
                    break
                first = self._low[child.i]
        # Whatever the parser made of the words between, a phrase starts at its article: "the 45-year-old".
        first = min([first, *(child.i for child in children if child.dep == "det")])
        if (
            not coordinated
            and self._parse.tokens[first].lower == "both"
            and self._parse.children(head, "conj")
        ):
            first = min(first + 1, head.i)
        for child in children:
            if child.i > through:
                if head.entity == "PERSON" and child.dep == "prep" and child.lower not in ("of", "from"):
                    break
                if child.dep not in _RIGHT and not (coordinated and child.dep in _JOINING):
                    break
                last = max(last, self._high[child.i])
        return self.trimmed(first, last, head.i)

    def trimmed(self, first: int, last: int, head: int) -> tuple[int, int]:
        """Without punctuation at its edges, except what closes a bracket or quotation inside it."""
        tokens = self._parse.tokens
        while first < head and tokens[first].pos in ("PUNCT", "SPACE"):
            first += 1
        while last > head and tokens[last].pos in ("PUNCT", "SPACE", "CCONJ"):
            last -= 1
        if last + 1 < len(tokens):
            inside = [token.text for token in tokens[first : last + 1]]
            for opener, closer in _CLOSERS.items():
                if (
                    tokens[last + 1].text == closer
                    and (inside.count(opener) + inside.count(closer) * (opener != closer)) % 2
                ):
                    return first, last + 1
        return first, last

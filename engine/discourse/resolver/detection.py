"""Finds a document's noun phrases, names and pronouns, and the verbs that they may refer to."""

from collections.abc import Iterator, Sequence

from discourse_tui.engine.discourse.resolver import names
from discourse_tui.engine.discourse.resolver.phrase import SUBJECTS, Phrase
from discourse_tui.engine.discourse.resolver.spans import Spans
from discourse_tui.engine.language import closed_classes as words
from discourse_tui.engine.language import meaning, news
from discourse_tui.models.syntax import Parse, Token

_NOUNS = ("NOUN", "PROPN")
_CONTENT = frozenset({"NOUN", "PROPN", "ADJ", "NUM", "VERB"})
_INNER = frozenset({"compound", "nmod", "amod", "nummod", "quantmod"})
_ARGUMENTS = frozenset({*SUBJECTS, "dobj", "pobj", "attr", "appos", "dative"})
_NAMED = frozenset({"PERSON", "ORG", "GPE", "LOC", "FAC", "EVENT", "PRODUCT", "WORK_OF_ART", "LAW"})


def detect(parses: Sequence[Parse]) -> list[Phrase]:
    """In reading order, outer before inner; no two cross or coincide."""
    parses = names.retagged(parses)
    alone = {
        key
        for parse in parses
        for token in parse.tokens
        if token.pos in _NOUNS and token.dep not in _INNER and (key := _standing(parse, token))
    }
    phrases = [p for line, parse in enumerate(parses) for p in _nested(list(_phrases(parse, line, alone)))]
    for index, phrase in enumerate(phrases):
        phrase.index = index
    names.agree(phrases)
    return phrases


def _standing(parse: Parse, token: Token) -> str:
    """What a noun stands for: its lemma, or the last two words of its name."""
    if token.pos == "NOUN":
        return token.lemma
    before = parse.tokens[token.i - 1]
    return f"{before.text} {token.text}" if token.i and before.pos == "PROPN" else token.text


def _phrases(parse: Parse, line: int, alone: set[str]) -> Iterator[Phrase]:
    spans = Spans(parse)
    absorbed = {name.i for token in parse.tokens if (name := _numbered_name(parse, token))}
    for token in parse.tokens:
        at = token.i
        if at in absorbed:
            continue
        if _is_pronoun(parse, token):
            group, gender, plural = words.PRONOUNS[token.lower]
            pronoun = Phrase(parse, line, at, at, token, token, "pronoun", group, core_last=at)
            pronoun.semantics = "person" if group in ("he", "she", "i") else "entity"
            pronoun.gender, pronoun.plural = gender, plural
            yield pronoun
        elif token.pos == "VERB" and token.dep not in _INNER:
            yield Phrase(parse, line, at, at, token, token, "verb", token.lemma, "event", core_last=at)
        elif _heads_phrase(parse, token, alone):
            head = _close_name(parse, token) or _numbered_name(parse, token) or token
            absorbed.add(head.i)
            yield _noun_phrase(parse, line, spans, token, head)
            if (
                token.dep != "conj"
                and token.dep not in _INNER
                and (group_ := _coordination(parse, line, spans, token))
            ):
                yield group_


def _is_pronoun(parse: Parse, token: Token) -> bool:
    if token.lower not in words.PRONOUNS or token.text in ("US", "IT") or token.pos not in ("PRON", "DET"):
        return False
    if words.PRONOUNS[token.lower].group not in ("this", "both"):
        return True
    return token.tag == "DT" and token.dep in _ARGUMENTS and not parse.children(token, "relcl", "acl", "prep")


def _heads_phrase(parse: Parse, token: Token, alone: set[str]) -> bool:
    if parse.head(token).lower in ("per", "/") or token.text.startswith("/"):
        return False
    if token.i == 0 and token.pos == "NOUN" and [t.text for t in parse.tokens[1:2]] in ([], [":"]):
        return False  # A label, such as "Image:" or "Sources".
    if token.pos == "NOUN" and parse.text[token.end : token.end + 1] == "-":
        return False  # Half a word, as in "man-made".
    if token.pos == "NUM":
        return token.dep in _ARGUMENTS or (token.entity == "DATE" and len(token.text) == 4)
    if token.pos == "ADJ":
        return token.dep in _ARGUMENTS and bool(parse.children(token, "det"))
    if token.pos not in _NOUNS or not any(map(str.isalnum, token.text)):
        return False
    if token.dep not in _INNER:
        return True
    governor = parse.head(token)
    if governor.entity == "PERSON" and (token.entity == "PERSON" or names.is_title(token)):
        return False
    if token.pos == "NOUN":
        return token.lemma in alone
    if names.is_title(token) and token.entity not in _NAMED:
        return False
    following = parse.tokens[min(token.i + 1, len(parse.tokens) - 1)]
    if following.pos == "PROPN" and (
        token.lower in news.STORMS or following.lower.rstrip(".") in words.NAME_FILLERS
    ):
        return False
    if token.entity in _NAMED and (not following.entity or following.opens_entity):
        return True
    # Inside a longer name, a word is a mention only if the document also uses it alone.
    standing = _standing(parse, token)
    return following.pos == "NOUN" or (standing in alone and token.lemma not in alone)


def _close_name(parse: Parse, token: Token) -> Token | None:
    """The name in "student Ida Brenn", which is one mention, unlike "a student, Ida Brenn"."""
    for name in parse.children(token, "appos")[:1]:
        between = parse.tokens[token.i : name.i]
        if name.pos == "PROPN" and between and not any(t.pos == "PUNCT" and t.tag != "HYPH" for t in between):
            return None if parse.children(token, "det", "poss") else name
    return None


def _numbered_name(parse: Parse, token: Token) -> Token | None:
    """The name in "Apollo 11", where the parser took the number for the head."""
    if token.pos != "NUM" or token.dep not in _ARGUMENTS or token.i == 0:
        return None
    before = parse.tokens[token.i - 1]
    return before if before.pos == "PROPN" and before.head == token.i else None


def _name_end(parse: Parse, head: Token) -> int:
    """Names run on past their head: "Bank of England", "Flight 447"."""
    last = head.i
    if head.pos == "PROPN" and head.entity:
        for token in parse.tokens[head.i + 1 :]:
            if not token.entity or token.opens_entity or token.text in (",", "(", ":"):
                break
            last = token.i if token.pos in ("PROPN", "NOUN", "NUM") else last
        if last > head.i and head not in parse.ancestors(parse.tokens[last]):
            last = head.i
    following = parse.tokens[last + 1 : last + 2]
    return last + sum(token.dep == "nummod" and token.head == head.i for token in following)


def _noun_phrase(parse: Parse, line: int, spans: Spans, top: Token, head: Token) -> Phrase:
    core_last = max(_name_end(parse, head), top.i)
    first, last = spans.of(top, core_last)
    if head is not top:
        first, last = min(first, head.i), max(last, spans.of(head, core_last)[1])
    core_last = min(core_last, last)
    inside = parse.tokens[first : last + 1]
    owner_end = max((t.i for t in parse.children(top, "poss")), default=-1)
    phrase = Phrase(parse, line, first, last, head, top, "nominal", head.lemma, core_last=core_last)
    # In the headline "Jet crashes in Peru" the parser takes the verb for a noun: there is one crash.
    misread = line == 0 and head.dep == "ROOT" and head.lemma in news.STORY_VERBS
    phrase.plural = head.tag in ("NNS", "NNPS") and not misread
    phrase.modifiers = tuple(
        t for t in inside if t.i <= core_last and t.i != head.i and (t.pos in _CONTENT or t.i == owner_end)
    )
    phrase.content = frozenset(words.key(t) for t in inside if t.pos in _CONTENT and t.i != head.i)
    phrase.restricting = frozenset(map(words.key, (*phrase.modifiers, *_complements(parse, head, last))))
    phrase.specified = any(t.pos in _CONTENT for t in parse.tokens[core_last + 1 : last + 1])
    markers = [words.DETERMINERS.get(t.lower) for t in parse.children(top, "det", "predet", "amod")]
    found = [kind for kind in ("such", "none", "other", "some", "this", "the", "a") if kind in markers]
    counted = any(t.i < top.i for t in parse.children(top, "nummod"))
    phrase.determiner = "owned" if owner_end >= 0 else found[0] if found else "counted" if counted else "bare"
    capitalised = line > 0 and head.i > 0 and head.text.istitle() and parse.tokens[head.i - 1].text == "the"
    if (head.pos == "PROPN" and not head.text.islower()) or (head.pos == "NOUN" and capitalised):
        names.read(phrase, max(first, owner_end + 1))
    else:
        phrase.semantics = "time" if head.entity in ("DATE", "TIME") else meaning.of_noun(phrase.word)
        phrase.gender = words.GENDERS.get(phrase.word, "")
        if head.lower.endswith("old") and "year" in phrase.core:
            phrase.semantics, phrase.word = "person", "old"
            phrase.modifiers, phrase.restricting = (), frozenset()
    return phrase


def _complements(parse: Parse, head: Token, last: int) -> Iterator[Token]:
    """The objects of its prepositions: any after "of", otherwise names and numbers."""
    for preposition in parse.children(head, "prep"):
        for noun in parse.children(preposition, "pobj"):
            if noun.i <= last and (preposition.lower == "of" or noun.pos in ("PROPN", "NUM")):
                yield noun


def _coordination(parse: Parse, line: int, spans: Spans, token: Token) -> Phrase | None:
    members = [token]
    for member in members:
        members.extend(child for child in parse.children(member, "conj") if child.pos in _NOUNS)
    if len(members) == 1 or not any(c.lower == "and" for m in members for c in parse.children(m, "cc")):
        return None
    first, last = spans.of(token, token.i, coordinated=True)
    end = max(members).i
    if end > last:
        return None
    word = " and ".join(sorted(member.lemma for member in members))
    semantics = meaning.of_entity(token.entity) if token.entity else meaning.of_noun(token.lemma)
    return Phrase(
        parse,
        line,
        first,
        last,
        token,
        token,
        "nominal",
        word,
        semantics,
        plural=True,
        members=tuple(members),
        core_last=end,
    )


def _nested(phrases: list[Phrase]) -> Iterator[Phrase]:
    enclosing: list[Phrase] = []
    for phrase in sorted(phrases, key=lambda phrase: (phrase.first, -phrase.last)):
        while enclosing and enclosing[-1].last < phrase.first:
            enclosing.pop()
        outer = enclosing[-1] if enclosing else None
        if outer is None or (phrase.last <= outer.last and not phrase.contains(outer)):
            enclosing.append(phrase)
            yield phrase

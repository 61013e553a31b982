"""Finds a document's noun phrases, names and pronouns, and the verbs that they may refer to."""

from collections.abc import Iterator, Sequence

from discourse_tui.engine.discourse.resolver import names, turns
from discourse_tui.engine.discourse.resolver.markable import SUBJECTS, Markable
from discourse_tui.engine.discourse.resolver.spans import Spans
from discourse_tui.engine.language import lexicon, meaning, news
from discourse_tui.engine.language.words import word_key
from discourse_tui.models.syntax import Parse, Token

_NOUNS = ("NOUN", "PROPN")
_CONTENT = frozenset({"NOUN", "PROPN", "ADJ", "NUM", "VERB"})
_INNER = frozenset({"compound", "nmod", "amod", "nummod", "quantmod"})
_ARGUMENTS = frozenset({*SUBJECTS, "dobj", "pobj", "attr", "appos", "dative"})
_NAMED = frozenset({"PERSON", "ORG", "GPE", "LOC", "FAC", "EVENT", "PRODUCT", "WORK_OF_ART", "LAW"})


def detect(parses: Sequence[Parse]) -> list[Markable]:
    """In reading order, outer before inner; no two cross or coincide."""
    parses = names.retagged(parses)
    alone = {
        key
        for parse in parses
        for token in parse.tokens
        if token.pos in _NOUNS and token.dep not in _INNER and (key := _standing(parse, token))
    }
    found = [list(_phrases(parse, line, alone)) for line, parse in enumerate(parses)]
    for party in turns.parties(parses):
        if named := _party(parses[party.line], party):
            others = (one for one in found[party.line] if one.last < named.first or one.first > named.last)
            found[party.line] = [named, *others]
    mentions = [mention for line in found for mention in _nested(line)]
    for index, mention in enumerate(mentions):
        mention.index = index
    names.agree(mentions)
    return mentions


def _party(parse: Parse, party: turns.Party) -> Markable | None:
    """A label or a signature is a person's name, whatever the tagger made of it."""
    tokens = [token for token in parse.tokens if party.start <= token.start < party.end and token.text != "."]
    if not tokens:
        return None
    words = [token.lower.replace(".", "") for token in tokens]
    titles = tuple(word for word in words[:-1] if word in lexicon.HONORIFICS)
    name, head = tuple(word for word in words if word not in titles) or (words[-1],), tokens[-1]
    gender = next(
        (lexicon.GENDERS[t] for t in titles if t in lexicon.GENDERS), lexicon.GIVEN_NAMES.get(name[0], "")
    )
    top = head._replace(dep="npadvmod")
    return Markable(
        parse, party.line, tokens[0].i, head.i, head, top, "name", name[-1], "person",
        gender=gender, name=name, titles=titles, part=party.part, core_last=head.i,
    )  # fmt: skip


def _standing(parse: Parse, token: Token) -> str:
    """What a noun stands for: its lemma, or the last two words of its name."""
    if token.pos == "NOUN":
        return token.lemma
    before = parse.tokens[token.i - 1]
    return f"{before.text} {token.text}" if token.i and before.pos == "PROPN" else token.text


def _phrases(parse: Parse, line: int, alone: set[str]) -> Iterator[Markable]:
    spans = Spans(parse)
    absorbed = {name.i for token in parse.tokens if (name := _numbered_name(parse, token))}
    for token in parse.tokens:
        at = token.i
        if at in absorbed:
            continue
        if _is_pronoun(parse, token):
            group, gender, plural = lexicon.PRONOUNS[token.lower]
            pronoun = Markable(parse, line, at, at, token, token, "pronoun", group, core_last=at)
            pronoun.semantics = "person" if group in ("he", "she", "i") else "entity"
            pronoun.gender, pronoun.plural = gender, plural
            yield pronoun
        elif token.pos == "VERB" and token.dep not in _INNER:
            yield Markable(parse, line, at, at, token, token, "verb", token.lemma, "event", core_last=at)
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
    if token.lower not in lexicon.PRONOUNS or token.text in ("US", "IT") or token.pos not in ("PRON", "DET"):
        return False
    if lexicon.PRONOUNS[token.lower].group not in ("this", "both"):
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
        token.lower in news.STORMS or following.lower.rstrip(".") in lexicon.NAME_FILLERS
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


def _noun_phrase(parse: Parse, line: int, spans: Spans, top: Token, head: Token) -> Markable:
    core_last = max(_name_end(parse, head), top.i)
    first, last = spans.of(top, core_last)
    if head is not top:
        first, last = min(first, head.i), max(last, spans.of(head, core_last)[1])
    before = parse.tokens[head.i - 1]
    if line == 0 and head.dep == "ROOT" and head.pos == "PROPN" and first < head.i and before.tag == "NNS":
        first = head.i  # In the headline "River floods Kelby" the parser takes the verb for a modifier.
    core_last = min(core_last, last)
    inside = parse.tokens[first : last + 1]
    owner_end = max((t.i for t in parse.children(top, "poss")), default=-1)
    mention = Markable(parse, line, first, last, head, top, "nominal", head.lemma, core_last=core_last)
    # In the headline "Jet crashes in Peru" the parser takes the verb for a noun: there is one crash.
    misread = line == 0 and head.dep == "ROOT" and head.lemma in news.STORY_VERBS
    mention.plural = head.tag in ("NNS", "NNPS") and not misread
    mention.modifiers = tuple(
        t for t in inside if t.i <= core_last and t.i != head.i and (t.pos in _CONTENT or t.i == owner_end)
    )
    mention.content = frozenset(word_key(t) for t in inside if t.pos in _CONTENT and t.i != head.i)
    mention.restricting = frozenset(map(word_key, (*mention.modifiers, *_complements(parse, head, last))))
    mention.specified = any(t.pos in _CONTENT for t in parse.tokens[core_last + 1 : last + 1])
    markers = [lexicon.DETERMINERS.get(t.lower) for t in parse.children(top, "det", "predet", "amod")]
    found = [kind for kind in ("such", "none", "other", "some", "this", "the", "a") if kind in markers]
    counted = any(t.i < top.i for t in parse.children(top, "nummod"))
    mention.determiner = (
        "owned" if owner_end >= 0 else found[0] if found else "counted" if counted else "bare"
    )
    capitalised = line > 0 and head.i > 0 and head.text.istitle() and parse.tokens[head.i - 1].text == "the"
    if (head.pos == "PROPN" and not head.text.islower()) or (head.pos == "NOUN" and capitalised):
        names.read(mention, max(first, owner_end + 1))
    else:
        mention.semantics = "time" if head.entity in ("DATE", "TIME") else meaning.of_noun(mention.word)
        mention.gender = lexicon.GENDERS.get(mention.word, "")
        if head.lower.endswith("old") and "year" in mention.core:
            mention.semantics, mention.word = "person", "old"
            mention.modifiers, mention.restricting = (), frozenset()
    return mention


def _complements(parse: Parse, head: Token, last: int) -> Iterator[Token]:
    """The objects of its prepositions: any after "of", otherwise names and numbers."""
    for preposition in parse.children(head, "prep"):
        for noun in parse.children(preposition, "pobj"):
            if noun.i <= last and (preposition.lower == "of" or noun.pos in ("PROPN", "NUM")):
                yield noun


def _coordination(parse: Parse, line: int, spans: Spans, token: Token) -> Markable | None:
    members = [token]
    for member in members:
        bearers = (member, *filter(None, [_close_name(parse, member)]))
        members.extend(
            child for one in bearers for child in parse.children(one, "conj") if child.pos in _NOUNS
        )
    if len(members) == 1 or not any(c.lower == "and" for m in members for c in parse.children(m, "cc")):
        return None
    first, last = spans.of(token, token.i, coordinated=True)
    end = max(members).i
    if end > last:
        return None
    for name in parse.children(max(members), "appos")[:1]:
        if not any(token.pos == "PUNCT" for token in parse.tokens[end : name.i]):
            end, last = max(end, name.i), max(last, name.i)
    word = " and ".join(sorted(member.lemma for member in members))
    semantics = meaning.of_entity(token.entity) if token.entity else meaning.of_noun(token.lemma)
    return Markable(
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


def _nested(mentions: list[Markable]) -> Iterator[Markable]:
    enclosing: list[Markable] = []
    for mention in sorted(mentions, key=lambda mention: (mention.first, -mention.last)):
        while enclosing and enclosing[-1].last < mention.first:
            enclosing.pop()
        outer = enclosing[-1] if enclosing else None
        if outer is None or (mention.last <= outer.last and not mention.contains(outer)):
            enclosing.append(mention)
            yield mention

"""What the networks are told of each mention, and of a mention with a candidate antecedent."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator, Sequence

from discourse_tui.engine.discourse.resolver import constructions
from discourse_tui.engine.discourse.resolver.candidates import Candidate
from discourse_tui.engine.discourse.resolver.markable import Markable
from discourse_tui.engine.discourse.resolver.voices import Voice
from discourse_tui.engine.language import lexicon, meaning, news
from discourse_tui.engine.language.words import word_key
from discourse_tui.models import frequencies
from discourse_tui.models.links import Features, Pair
from discourse_tui.models.syntax import Token

_STEPS = (0, 1, 2, 3, 4, 6, 9, 15, 30, 60)


def step(count: int) -> int:
    """Large counts and distances differ less than small ones."""
    return bisect_left(_STEPS, count) if count >= 0 else -1


def of_mentions(mentions: Sequence[Markable], voices: Sequence[Voice], lead: int) -> Iterator[Features]:
    counts = Counter(mention.word for mention in mentions)
    subjects = Counter(mention.word for mention in mentions if mention.role == "subject")
    leading = {mention.word for mention in mentions if mention.line <= lead}
    most = max((counts[mention.word] for mention in mentions if mention.name), default=0)
    seen: Counter[str] = Counter()
    for mention in mentions:
        parse, word = mention.parse, mention.word
        governor, tokens = parse.head(mention.top), parse.tokens
        above = parse.ancestors(mention.top)
        verb = next((token for token in above if token.pos in ("VERB", "AUX")), governor)
        yield {
            "form": mention.form,
            "word": mention.head.lower if mention.form == "pronoun" else "" if mention.name else word,
            "pronoun": word if mention.form == "pronoun" else "",
            "class": mention.semantics,
            "entity": mention.head.entity,
            "category": meaning.category(word) if mention.form != "pronoun" else "",
            "rarity": int(10 * frequencies.idf(mention.head.lemma)),
            "kind": _kind(word),
            "belongs": news.BELONGING.get(word, ""),
            "determiner": mention.determiner,
            "opener": tokens[mention.first].lower if tokens[mention.first].pos in ("DET", "PRON") else "",
            "plural": mention.plural,
            "gender": mention.gender and ("neuter" if mention.gender == "neuter" else "human"),
            "name": min(len(mention.name), 4),
            "titled": bool(mention.titles),
            "length": step(mention.last - mention.first),
            "modifiers": min(len(mention.modifiers), 3),
            "set apart": any(map(_sets_apart, mention.modifiers)),
            "specific": any(map(_specifies, mention.modifiers)),
            "complement": tokens[mention.core_last + 1].tag if mention.specified else "",
            "list": bool(mention.members),
            "role": mention.top.dep,
            "governor": governor.lemma if governor.pos in ("ADP", "AUX") else governor.pos,
            "above": parse.head(governor).pos if mention.role == "pobj" else "",
            "clause": verb.dep,
            "tense": verb.tag,
            "reports": verb.lemma in lexicon.REPORTING,
            "hedged": any(token.dep == "neg" or token.tag == "MD" for token in parse.children(verb)),
            "depth": min(len(above), 5),
            "before": tokens[mention.first - 1].tag if mention.first else "",
            "after": next((token.tag for token in tokens[mention.last + 1 : mention.last + 2]), ""),
            "apposed": bool(parse.children(mention.top, "appos")),
            "empty": constructions.is_pleonastic(mention) or word in lexicon.EMPTY_NOUNS,
            "voice": voices[mention.index].kind == "quotation",
            "place": "headline" if mention.line < lead else "lead" if mention.line == lead else "",
            "uses": step(counts[word]),
            "as subject": step(subjects[word]),
            "seen": step(seen[word]),
            "leads": word in leading,
            "main name": bool(mention.name) and counts[word] == most,
        }
        seen[word] += 1


def of_pairs(mention: Markable, candidates: Sequence[Candidate], voices: Sequence[Voice]) -> Iterator[Pair]:
    """The candidates come nearest first, so each can be told what stands between."""
    ranks: Counter[str] = Counter()
    subjects = alike = repeats = 0
    voice, governor = voices[mention.index], mention.parse.head(mention.top)
    near = (one.mention for one in candidates if one.mention.form != "pronoun")
    gendered = any(one.gender == mention.gender and mention.line - one.line <= 1 for one in near)
    for rank, (other, rule, clash) in enumerate(candidates):
        same_text = mention.core.lower() == other.core.lower()
        features: dict[str, str | int] = {
            "rule": rule,
            "lines": step(mention.line - other.line),
            "mentions": step(mention.index - other.index),
            "rank": step(rank),
            "rank in rule": min(ranks[rule], 4),
            "rivals": step(len(candidates)),
            "subjects between": min(subjects, 3),
            "same word": mention.word == other.word,
            "same word between": min(alike, 2),
            "same text": same_text,
            "same text between": bool(repeats),
            "same number": mention.plural == other.plural,
            "same class": mention.semantics == other.semantics,
            "same gender": bool(mention.gender) and mention.gender == other.gender,
            "a rival has the gender": mention.word in ("he", "she") and gendered and not other.gender,
            "same role": mention.role == other.role,
            "same governor": governor.lemma == other.parse.head(other.top).lemma,
            "voices": _voices(voice, voices[other.index], other),
            "binding": _binding(mention, other) if mention.line == other.line else "",
        }
        if mention.form != "pronoun":
            features |= _wording(mention, other)
            features["clash"] = bool(clash)
        yield Pair(mention.index, other.index, features)
        ranks[rule] += 1
        subjects += other.role == "subject"
        alike += mention.word == other.word
        repeats += same_text


def _kind(word: str) -> str:
    kinds = {"harm": news.HARMS, "event": news.EVENTS, "vehicle": news.VEHICLES, "shell": news.SHELL_NOUNS}
    return next((kind for kind, words in (kinds | news.DESCRIPTIONS).items() if word in words), "")


def _voices(ours: Voice, theirs: Voice, other: Markable) -> str:
    if ours.speaker is other:
        return "its speaker"
    if ours is theirs:
        return "one"
    if ours.speaker and theirs.speaker:
        return "same speaker" if ours.speaker.word == theirs.speaker.word else "another speaker"
    return "two"


def _wording(mention: Markable, other: Markable) -> dict[str, str | int]:
    added = [token for token in mention.modifiers if word_key(token) not in other.content]
    lost = [token for token in other.modifiers if word_key(token) not in mention.content]
    sense = meaning.senses(mention.word)[:1]
    return {
        "overlap": _overlap(mention, other),
        "rarity": int(5 * frequencies.idf(mention.head.lemma)) + 1 if mention.word == other.word else 0,
        "shared": min(len(mention.content & other.content), 3),
        "adds": _weightiest(added),
        "drops": _weightiest(lost),
        "says more": not mention.content <= other.content,
        "says less": not other.content <= mention.content,
        "names it": mention.word in other.content or other.word in mention.content,
        "owners": len({_owner(mention), _owner(other)} - {""}),
        "longer name": min(max(len(mention.name) - len(other.name), -2), 2),
        "commonest sense": bool(sense) and sense[0] in meaning.kinds(other.word),
    }


def _overlap(mention: Markable, other: Markable) -> str:
    ours, theirs = mention.restricting, other.restricting
    if not ours:
        return "shorter and bare" if theirs else "both bare"
    if ours <= other.content:
        return "same words" if ours == theirs else "fewer words"
    if not theirs:
        return "antecedent bare"
    return "more words" if theirs <= mention.content else "some shared" if ours & theirs else "none shared"


def _weightiest(modifiers: Sequence[Token]) -> str:
    if any(map(_sets_apart, modifiers)):
        return "contrast"
    return "specific" if any(map(_specifies, modifiers)) else modifiers[-1].pos if modifiers else ""


def _sets_apart(token: Token) -> bool:
    return token.lower in lexicon.CONTRASTING or token.lower in lexicon.ORDINALS


def _specifies(token: Token) -> bool:
    return token.pos in ("PROPN", "NUM") or token.entity == "NORP"


def _owner(mention: Markable) -> str:
    owners = (lexicon.PRONOUNS.get(token.lower) for token in mention.parse.children(mention.top, "poss"))
    return next((pronoun.group for pronoun in owners if pronoun), "")


def _binding(mention: Markable, other: Markable) -> str:
    if mention.contains(other) or other.contains(mention):
        return "nested"
    above = mention.parse.ancestors(mention.top)
    if other.top.head not in (token.i for token in above):
        return "apart"
    clause = next((token for token in above if token.pos in ("VERB", "AUX")), None)
    return "same clause" if clause and other.top.head == clause.i else "commanded"

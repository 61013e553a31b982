"""Edits that say who or what a phrase is, from the other mentions of its chain."""

from collections.abc import Sequence

from discourse_tui.engine.core.references import Link, Mention
from discourse_tui.engine.entailment.edits import operations, permission
from discourse_tui.engine.entailment.edits.draft import Draft
from discourse_tui.engine.entailment.edits.operations import Change
from discourse_tui.engine.entailment.edits.sources import Source, best_source
from discourse_tui.engine.language.lexicon import PARTICIPANTS
from discourse_tui.engine.language.phrase import Phrase
from discourse_tui.engine.language.words import is_name

_LONGEST_LIST = 16


def identify(draft: Draft, number: int, link: Link) -> None:
    mention = draft.references.mentions[number]
    target = draft.phrase(mention)
    # Once is enough for a sentence: "Ada Quill said she would".
    repeated = mention.form == "pronoun" and number in draft.identified
    if repeated or _is_list(draft, mention) or not permission.may_identify(target):
        return
    others = [other for other in draft.chain(number) if other.line != draft.line]
    others = [other for other in others if permission.may_stand_for(draft.phrase(other), target)]
    listed = next((other for other in others if _is_list(draft, other)), None)
    if listed and mention.form != "name":
        members = draft.phrase(listed)
        tokens = [token for token in members.parse.tokens if listed.start <= token.start < listed.end]
        gain = draft.missing & draft.coverage.said(members.parse, tokens)
        if gain - draft.coverage.asserted and len(tokens) <= _LONGEST_LIST:
            draft.make(operations.substitute_list(target, members.text(tokens)), link.kind, listed, gain)
    elif source := best_source(draft, [one for one in others if not _is_list(draft, one)], pooled=True):
        changes = _changes(draft, target, source, mention)
        if changes and _is_participant(target):
            # "Brenn sold my car" would say something else.
            rest = (draft.references.mentions[member] for member in draft.references.chain_of[number])
            same = (draft.phrase(one) for one in rest if one.line == draft.line and one is not mention)
            changes += [c for one in same if _is_participant(one) for c in _substituted(draft, one, source)]
        draft.make(changes, link.kind, source.mention, draft.gain(source.parts))
        draft.identified.update(draft.references.chain_of[number] if changes else ())
    for other in others:
        if other.form == "verb":
            spell_out(draft, target, other, link)


def name_members(draft: Draft, split: Sequence[Link]) -> None:
    """Put the names of those who were named apart in the place of "they"."""
    target = draft.phrase(draft.references.mentions[split[0].anaphor])
    named = [next((one for one in draft.chain(x.antecedent) if one.form == "name"), None) for x in split]
    members = list(filter(None, named))
    if len(members) < max(len(split), 2) or not permission.may_identify(target):
        return
    phrases = [draft.phrase(member) for member in members]
    if gain := set[int]().union(*(draft.gain([phrase]) for phrase in phrases)):
        text = " and ".join(operations.noun_phrase(phrase, [], []) for phrase in phrases)
        draft.make(operations.substitute_list(target, text), split[0].kind, members[0], gain)


def _is_participant(target: Phrase) -> bool:
    return target.head.lower in PARTICIPANTS


def _changes(draft: Draft, target: Phrase, source: Source, mention: Mention) -> list[Change]:
    """The gentlest operation that brings the words: the author's stay if they still say something."""
    if target.head.pos in ("PRON", "DET") or target.head.lower in ("former", "latter"):
        return _substituted(draft, target, source)
    if not target.is_definite:
        # "Officers" and "most officers" need not be the two that were counted before.
        source = source._replace(modifiers=[one for one in source.modifiers if one.head.dep != "nummod"])
    named = is_name(target.head) or mention.form == "name"
    return _renamed(draft, target, source) if named else _described(draft, target, source)


def _described(draft: Draft, target: Phrase, source: Source) -> list[Change]:
    named = is_name(source.phrase.head)
    replaceable = target.is_definite and not target.children("nummod", "poss")
    if target.head.lemma == source.phrase.head.lemma and not named:
        return operations.merge(target, source.modifiers, source.complements)
    if not draft.gain([source.phrase]):
        titled = named and any(one.head.lower == target.head.lower for one in source.modifiers)
        if not (titled and replaceable):
            return operations.merge(target, source.modifiers, source.complements)
        return _substituted(draft, target, source)
    if replaceable and not _says_more(draft, target, source):
        return _substituted(draft, target, source)
    return (
        _glossed(target, source) if named else operations.merge(target, source.modifiers, source.complements)
    )


def _renamed(draft: Draft, target: Phrase, source: Source) -> list[Change]:
    """A name is spelt out, or exchanged for another."""
    same = target.head.lower == source.phrase.head.lower
    # "Northern Peru" and "oil-rich Peru" say more than which place is meant.
    more = source.modifiers + source.complements and not (same and target.is_place)
    kept = _says_more(draft, target, source) or target.children("nummod")
    office = target.head.entity == "PERSON" != source.phrase.head.entity and not same
    if is_name(source.phrase.head) and (more or not same) and not (kept or office):
        complements = [one for one in source.complements if not target.has_preposition(one.head.lower)]
        return _substituted(draft, target, source._replace(complements=complements))
    if same:
        completed = [operations.complete_name(target, source.phrase)] if draft.gain([source.phrase]) else []
        return completed + operations.merge(target, [], source.complements if more else [])
    return []


def _says_more(draft: Draft, target: Phrase, source: Source) -> bool:
    """Whether the target has a hypothesis word that would be lost with it."""
    said = draft.coverage.said
    return bool(said(target.parse, target.base) - said(source.phrase.parse, source.phrase.nucleus))


def _substituted(draft: Draft, target: Phrase, source: Source) -> list[Change]:
    if target.head.dep == "poss":
        source = source._replace(complements=[])
    if not draft.gain(source.parts):
        return []
    return operations.substitute(target, source.text(), plural=source.phrase.counts_as_plural)


def _glossed(target: Phrase, source: Source) -> list[Change]:
    """Both phrases, the other in brackets, where there is room for them."""
    if target.head.dep == "poss" or not target.is_definite:
        return []
    return [operations.append(target, f"({source.text()})", "insertion")]


def spell_out(draft: Draft, target: Phrase, source: Mention, link: Link) -> None:
    """Naming an event presupposes it, so only a phrase that is the event may bring in a predicate."""
    verb, said = draft.phrase(source), draft.coverage.said
    if target.is_such:
        # "Such laws" are those that ban, not those that want a ban.
        verb = next((one for one in verb.children("xcomp", "ccomp") if said(one.parse, [one.head])), verb)
    about = said(verb.parse, [verb.head, *(argument.head for argument in verb.arguments)])
    gain = draft.gain([verb, *filter(None, [verb.subject]), *verb.arguments])
    if link.relation == "identity":
        change = operations.insert_event(target, verb)
    else:
        change = None if gain & draft.coverage.asserted else operations.insert_occasion(target, verb)
    if about and gain and change:
        draft.make([change], link.kind, source, gain)


def merge_predicates(draft: Draft) -> None:
    """A verb without its complement takes the one that the same word last had, in the sentence before."""
    before = (
        draft.analysis.parses[draft.line - 1].tokens if draft.line > draft.analysis.first_sentence else ()
    )
    latest = {token.lemma: token for token in before}
    for token in draft.parse.tokens:
        if token.pos != "VERB" or token.dep in ("amod", "relcl") or token.lemma not in latest:
            continue
        target = draft.analysis.phrase(draft.line, token.i)
        if target.arguments or target.children("ccomp", "auxpass"):
            continue
        for complement in _complements(draft.analysis.phrase(draft.line - 1, latest[token.lemma].i))[:1]:
            if gain := draft.gain([complement], whole=True):
                change = operations.append(target, complement.text(), "merge")
                draft.make([change], "augmented-coref", complement.span(draft.line - 1), gain)


def _complements(word: Phrase) -> list[Phrase]:
    """Those of a verb, or of its noun, that the verb could take."""
    infinitives = [one for one in word.children("acl", "relcl") if one.children("aux")]
    prepositions = [one for one in word.complements if one.head.lower != "of" and one.is_movable]
    return [one for one in (*word.children("xcomp"), *prepositions, *infinitives) if one.head > word.head]


def _is_list(draft: Draft, mention: Mention) -> bool:
    conjuncts = draft.phrase(mention).children("conj")
    return mention.form != "verb" and any(one.head.end <= mention.end for one in conjuncts)

"""The likely cause of one error, read from its explanation."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from discourse_tui.engine.core.explanation import Explanation, Source, Word
from discourse_tui.engine.core.pair import ScoredPair
from discourse_tui.engine.core.topic import Hypothesis

CAUSES = {
    "unresolved reference": "Missed: the document says who, which or where, and no link brought that in.",
    "missing entity": "The hypothesis names something that the sentence neither names nor refers to.",
    "vocabulary gap": "Missed: the sentence says it in other words than the hypothesis, or only implies it.",
    "context credited": "False: words from elsewhere in the document were credited to the sentence.",
    "number or negation": "The sentence lacks a number of the hypothesis, or only one of the two is negated.",
    "cut by retrieval": "Missed: it is not among BM25's top k, so it could not entail.",
    "not a candidate": "Missed: the topic does not list it among the hypothesis's candidates.",
    "partial match": "False: the sentence is about the same things, but lacks part of what is asserted.",
    "contradiction taken for support": "False: the sentence is labelled as contradicting the hypothesis.",
    "missed contradiction": "The sentence is labelled as contradicting, and was not found to.",
    "false contradiction": "The sentence was found to contradict, and is not labelled so.",
    "other": "Every word is covered: look at roles, tense, plans, conditions or the label.",
}

_LINKED: tuple[Source, ...] = ("chain", "bridge", "global")
# The previous sentence adds to a score, but does not say that this one refers to what it names.
_LACKING: tuple[Source, ...] = ("previous", "document", "nothing")


def diagnose(explanation: Explanation) -> tuple[str, str]:
    """A key of `CAUSES` and what points to it, given that the decision is wrong."""
    if explanation.cut:
        return "cut by retrieval", "BM25 ranked it too low"
    words = explanation.words
    names = list(_names(words))
    named = {word for name in names for word in name}
    plain = [word for word in words if word not in named]
    # Between sentences that share little, a stray "not" is not what went wrong.
    if explanation.negation_clash and 3 * len(_from(words, _LACKING)) <= len(words):
        return "number or negation", "only one of the two is negated"
    return (_false if explanation.entails else _missed)(names, plain) or ("other", "every word is covered")


def diagnose_by_labels(pair: ScoredPair, hypothesis: Hypothesis) -> tuple[str, str] | None:
    """For a wrong pair that needs no explanation; None for any other."""
    key = pair.doc_id, pair.s_id
    if hypothesis.candidates is not None and key not in hypothesis.candidates:
        return "not a candidate", "it was never scored"
    scored = "not scored" if pair.contradiction is None else f"{pair.contradiction:.2f}"
    reason = f"entailment {pair.score:.2f}, contradiction {scored}"
    if key in hypothesis.contradicting:
        return "contradiction taken for support" if pair.entails else "missed contradiction", reason
    return ("false contradiction", reason) if pair.contradicts else None


def _missed(names: Sequence[list[Word]], plain: Sequence[Word]) -> tuple[str, str] | None:
    absent, lacking = _mostly_from(names, _LACKING), _from(plain, _LACKING)
    unsaid = any(word.predicate for word in lacking)
    if absent and (not unsaid or len(absent) > len(lacking)):
        if known := [word for word in absent if word.source != "nothing"]:
            return "unresolved reference", f"the document has {_listed(known)}, with no link to the sentence"
        return "missing entity", f"the document never names {_listed(absent)}"
    if not unsaid and (numbers := [word for word in lacking if word.kind == "number"]):
        return "number or negation", f"the sentence does not give {_listed(numbers)}"
    if lacking := lacking or [word for name in names for word in _from(name, _LACKING)]:
        return "vocabulary gap", f"nothing in the sentence matches {_listed(lacking)}"
    return None


def _false(names: Sequence[list[Word]], plain: Sequence[Word]) -> tuple[str, str] | None:
    lacking = _from(plain, _LACKING)
    borrowed = _from(plain, (*_LINKED, "previous"))
    if numbers := [word for word in lacking if word.kind == "number" and word not in borrowed]:
        return "number or negation", f"the sentence does not give {_listed(numbers)}"
    if absent := _mostly_from(names, ("document", "nothing")):
        known = all(word.source == "document" for word in absent)
        elsewhere = ", which the document has only elsewhere" if known else ""
        return "missing entity", f"the sentence does not refer to {_listed(absent)}{elsewhere}"
    unsaid = [word for word in lacking if word not in borrowed]
    # A name brought in by a link is the lesser suspect while the claim itself is not there.
    if len(borrowed) < len(unsaid) and any(word.predicate for word in unsaid):
        return "partial match", f"nothing in the sentence matches {_listed(unsaid)}"
    if borrowed := sorted(borrowed + _mostly_from(names, (*_LINKED, "previous")), key=lambda w: w.start):
        return "context credited", f"only the context has {_listed(borrowed)}"
    if unsaid := unsaid or [word for name in names for word in _from(name, _LACKING)]:
        return "partial match", f"nothing in the sentence matches {_listed(unsaid)}"
    return None


def _names(words: Sequence[Word]) -> Iterator[list[Word]]:
    """Each run of names, with any number that is part of it: "Lion Air Flight 610"."""
    runs: list[list[Word]] = []
    for word in (word for word in words if word.kind != "common"):
        if runs and word.start <= runs[-1][-1].start + len(runs[-1][-1].text) + 1:
            runs[-1].append(word)
        else:
            runs.append([word])
    return (run for run in runs if any(word.kind == "name" for word in run))


def _from(words: Iterable[Word], sources: Collection[Source]) -> list[Word]:
    return [word for word in words if word.source in sources]


def _mostly_from(names: Iterable[list[Word]], sources: Collection[Source]) -> list[Word]:
    """A sentence that says "Trump" has said "Donald Trump", so a name counts by its end or its bulk."""
    return [
        word
        for name in names
        if name[-1].source in sources or 2 * len(_from(name, sources)) > len(name)
        for word in _from(name, sources)
    ]


def _listed(words: Iterable[Word]) -> str:
    """Neighbours are quoted together."""
    phrases: list[str] = []
    end = -2
    for word in words:
        if word.start == end + 1:
            phrases[-1] += f" {word.text}"
        else:
            phrases.append(word.text)
        end = word.start + len(word.text)
    return ", ".join(f"“{phrase}”" for phrase in phrases)

"""The likely cause of one error, read from its explanation."""

from collections.abc import Iterable

from discourse_tui.engine.explanation import Explanation, Word

CAUSES = {
    "unresolved reference": "Missed: the document says who, which or where, and no link brought that in.",
    "missing entity": "The hypothesis names something that the sentence neither names nor refers to.",
    "vocabulary gap": "Missed: the sentence says it in other words than the hypothesis.",
    "context credited": "False: part of what the hypothesis asserts comes from elsewhere in the document.",
    "number or negation": "The two differ in a number, or one of them is negated.",
    "cut by retrieval": "Missed: it is not among BM25's top k, so it could not entail.",
    "other": "No rule fits: look at roles, tense, modality, the threshold or the label.",
}

_OWN = ("sentence", "wordnet", "soft")
_LINKED = ("chain", "bridge", "global")
_ELSEWHERE = ("previous", "document")


def diagnose(explanation: Explanation) -> tuple[str, str]:
    """A key of `CAUSES` and what points to it, given that the decision is wrong."""
    return _false(explanation) if explanation.entails else _missed(explanation)


def _missed(explanation: Explanation) -> tuple[str, str]:
    if explanation.cut:
        return "cut by retrieval", "BM25 ranked it too low"
    if explanation.negation_clash:
        return "number or negation", "only one of the two is negated"
    lacking = [word for word in explanation.words if word.source not in _OWN + _LINKED]
    if words := [word for word in lacking if word.predicate]:
        return "vocabulary gap", f"nothing in the sentence matches {_listed(words)}"
    if words := [word for word in lacking if word.kind == "number"]:
        return "number or negation", f"the sentence does not give {_listed(words)}"
    if words := [word for word in lacking if word.source in _ELSEWHERE]:
        return "unresolved reference", f"the document has {_listed(words)}, with no link to the sentence"
    if words := [word for word in lacking if word.kind == "name"]:
        return "missing entity", f"the document never names {_listed(words)}"
    if lacking:
        return "vocabulary gap", f"nothing in the document matches {_listed(lacking)}"
    return "other", "every word is covered"


def _false(explanation: Explanation) -> tuple[str, str]:
    if explanation.negation_clash:
        return "number or negation", "only one of the two is negated"
    borrowed = [word for word in explanation.words if word.source not in _OWN]
    if words := [word for word in borrowed if word.kind == "number"]:
        return "number or negation", f"the sentence does not give {_listed(words)}"
    if words := [word for word in borrowed if word.kind == "name" and word.source == "nothing"]:
        return "missing entity", f"the document never names {_listed(words)}"
    if words := [word for word in borrowed if word.source != "nothing"]:
        return "context credited", f"only the context has {_listed(words)}"
    return "other", "every word is covered"


def _listed(words: Iterable[Word]) -> str:
    return ", ".join(f"“{word.text}”" for word in words)

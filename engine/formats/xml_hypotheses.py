"""The `H` element: a hypothesis, its judgements and its candidates, in one file or in three."""

from collections.abc import Container
from dataclasses import dataclass, replace
from typing import get_args

from discourse_tui.engine.core.topic import Hypothesis, SentenceKey, Verdict
from discourse_tui.engine.formats import limits
from discourse_tui.engine.formats.text import clean, near_miss, quoted
from discourse_tui.engine.formats.xml_tree import Element, XmlFile, attributes, identified, text_of

_ANSWERS = dict.fromkeys(("yes", "y", "true", "1"), True) | dict.fromkeys(("no", "n", "false", "0"), False)
_LABELS = {word: "YES" if yes else "NO" for word, yes in _ANSWERS.items()} | {
    "contradiction": "CONTRADICTION",
    "partial": "PARTIAL",
}
_ATTRIBUTES = {
    "H": ("H_ID", "JUDGED", "VERDICT", "CANDIDATES"),
    "TEXT": ("DOC_ID", "S_ID", "EVALUATION", "SET"),
    "CANDIDATE": ("DOC_ID", "S_ID"),
}
_VERDICTS: dict[str, Verdict] = {verdict: verdict for verdict in get_args(Verdict)}


@dataclass(frozen=True)
class Judgements:
    labels: dict[SentenceKey, str]
    """YES, NO or CONTRADICTION."""
    partial: tuple[frozenset[SentenceKey], ...]
    verdict: Verdict | None

    def __bool__(self) -> bool:
        return bool(self.labels or self.partial or self.verdict)

    def labelled(self, label: str) -> frozenset[SentenceKey]:
        return frozenset(key for key, given in self.labels.items() if given == label)


def by_id(file: XmlFile, parent: Element) -> dict[str, Element]:
    elements = list(parent.iter("H"))
    limits.HYPOTHESES.enforce(len(elements), file.path)
    return dict(identified(file, elements, "h_id"))


def wording(element: Element) -> str:
    for child in (*element.iter("H_SENTENCE"), *element.iter("TEXT")):
        if not _is_judgement(child):
            return text_of(child)
    # Beside bare words, a `ref` with a doc_id points outside the corpus, and one without is a markable.
    own = ".//text()[not(ancestor::TEXT or ancestor::REF[@doc_id or @DOC_ID])]"
    return clean("".join(element.xpath(own)))


def statement(file: XmlFile, element: Element) -> str:
    """The wording, which must be there."""
    text = wording(element)
    if not text:
        file.error("a hypothesis with no text; put it in <H_sentence>", element)
    with file.problems.contained():
        limits.SENTENCE_LENGTH.enforce(len(text), file.path, element.sourceline)
    return text


def judgements(file: XmlFile, element: Element, known: Container[SentenceKey] | None) -> Judgements:
    """A sentence listed with no `evaluation` entails, as in a submission."""
    _check_spelling(file, element)
    labels: dict[SentenceKey, str] = {}
    sets: dict[str, set[SentenceKey]] = {}
    for child in filter(_is_judgement, element.iter("TEXT")):
        key, label = _key(file, child, known, "judgement"), _label(file, child)
        if key and label == "PARTIAL":
            sets.setdefault(attributes(child).get("SET", ""), set()).add(key)
        elif key and label and labels.setdefault(key, label) != label:
            both = " and ".join(sorted((labels[key], label), reverse=True))
            file.error(f"{_described(key)} is judged both {both}", child)
    return Judgements(labels, tuple(map(frozenset, sets.values())), _verdict(file, element))


def labelled(file: XmlFile, element: Element, hypothesis: Hypothesis, found: Judgements) -> Hypothesis:
    hypothesis = replace(
        hypothesis,
        entailing=found.labelled("YES"),
        contradicting=found.labelled("CONTRADICTION"),
        partial=found.partial,
        stated_verdict=found.verdict,
    )
    _check_reachable(file, element, hypothesis.entailing, hypothesis.candidates)
    return hypothesis


def candidates(file: XmlFile, element: Element, known: Container[SentenceKey]) -> frozenset[SentenceKey]:
    return frozenset(
        key for child in element.iter("CANDIDATE") if (key := _key(file, child, known, "candidate"))
    )


def answer(file: XmlFile, element: Element, name: str) -> bool | None:
    value = attributes(element).get(name.upper())
    if value is not None and value.lower() not in _ANSWERS:
        file.error(f"{name} is {quoted(value)}; type YES or NO", element)
    return _ANSWERS.get((value or "").lower())


def _check_reachable(
    file: XmlFile, element: Element, entailing: frozenset[SentenceKey], listed: frozenset[SentenceKey] | None
) -> None:
    for key in sorted(entailing - listed) if listed is not None else ():
        file.warn(f"{_described(key)} entails but is not a candidate, so it counts as missed", element)


def _check_spelling(file: XmlFile, hypothesis: Element) -> None:
    """A misspelt name would be passed over, and the labels would change unseen."""
    for element in (hypothesis, *hypothesis.iterchildren("*")):
        tag, found = str(element.tag), attributes(element)
        if likely := near_miss(tag, list(_ATTRIBUTES)):
            file.error(f"unknown element {quoted(tag)}; did you mean <{likely.lower()}>?", element)
        for name, value in found.items():
            likely = near_miss(name, _ATTRIBUTES.get(tag, ()))
            if tag == "TEXT" and name not in _ATTRIBUTES[tag] and _is_a_label(value):
                likely = "EVALUATION"
            if likely and likely not in found:
                file.error(
                    f"unknown attribute {quoted(name.lower())}; did you mean {likely.lower()}?", element
                )


def _is_a_label(value: str) -> bool:
    return value.lower() in _LABELS and not value.isdigit()


def _label(file: XmlFile, element: Element) -> str | None:
    value = attributes(element).get("EVALUATION", "YES")
    if value.lower() not in _LABELS:
        file.error(f"evaluation is {quoted(value)}; type YES or NO, or CONTRADICTION or PARTIAL", element)
    return _LABELS.get(value.lower())


def _verdict(file: XmlFile, element: Element) -> Verdict | None:
    value = attributes(element).get("VERDICT", "")
    if value and value.lower() not in _VERDICTS:
        file.error(f"verdict is {quoted(value)}; type one of {', '.join(_VERDICTS)}", element)
    return _VERDICTS.get(value.lower())


def _is_judgement(element: Element) -> bool:
    return element.tag == "TEXT" and bool(attributes(element).keys() & {"DOC_ID", "S_ID", "EVALUATION"})


def _key(
    file: XmlFile, element: Element, known: Container[SentenceKey] | None, role: str
) -> SentenceKey | None:
    found = attributes(element)
    key = found.get("DOC_ID", ""), found.get("S_ID", "")
    if not all(key):
        file.error(f"a {role} needs both doc_id and s_id", element)
    elif known is not None and key not in known:
        file.error(f"{role} of an unknown sentence: there is no {_described(key)}", element)
    else:
        return key
    return None


def _described(key: SentenceKey) -> str:
    return f"sentence {quoted(key[1])} in document {quoted(key[0])}"

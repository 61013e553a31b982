"""The ways in which data sets spell a verdict."""

import re
from collections.abc import Sequence

from discourse_tui.engine.core.topic import Verdict
from discourse_tui.engine.formats.files import TRUTH, field_name
from discourse_tui.engine.formats.problems import Problems
from discourse_tui.engine.formats.records import Record
from discourse_tui.engine.formats.text import clean, quoted

_SPELLINGS: dict[Verdict | None, str] = {
    "supported": "supported supports support entailment entails entailed entail e consistent faithful "
    "factual attributable correct",
    "contradicted": "contradicted contradicts contradict contradiction contradictory c refuted refutes "
    "refute",
    "unsupported": "unsupported neutral unknown nei notenoughinfo notenoughinformation notenoughevidence "
    "noinfo notmentioned notsupported partiallysupported notentailment nonentailment noentailment "
    "notentailed inconsistent unfaithful hallucinated notattributable incorrect unverifiable unrelated",
    "disputed": "disputed conflicting",
    None: "- hidden none null na n/a nan unlabelled unlabeled",
}
_VERDICTS: dict[str, Verdict | None] = {
    **{word: "supported" if truth else "unsupported" for word, truth in TRUTH.items()},
    **{word: verdict for verdict, words in _SPELLINGS.items() for word in words.split()},
    "": None,
}
_NUMBER = re.compile(r"-?\d+(?:[.,]\d+)?")
_REMEDY = "write entailment, neutral or contradiction"


def read_verdicts(records: Sequence[Record], column: str, problems: Problems) -> list[Verdict | None]:
    """One for each record, and None where it is not labelled."""
    labels = [_label(record, column) for record in records]
    numbers = {label for label in labels if _NUMBER.fullmatch(label)}
    for record, label in zip(records, labels, strict=True):
        if label in numbers - {"0", "1"}:
            listed = ", ".join(sorted(numbers)[:5])
            raise record.fault(f"the labels are {listed}, and data sets differ in what these mean; {_REMEDY}")
    if numbers:
        problems.warn(f"{quoted(column)} is read as 1 for supported and 0 for not", records[0].path)
    verdicts = []
    for record, label in zip(records, labels, strict=True):
        word = field_name(label).replace("_", "")
        if word not in _VERDICTS:
            problems.error(*record.placed(f"unknown label {quoted(label)}; {_REMEDY}"))
        verdicts.append(_VERDICTS.get(word))
    return verdicts


def _label(record: Record, column: str) -> str:
    value = record.fields.get(column)
    return "" if value is None else re.sub(r"(?<=\d)[.,]0+$", "", clean(str(value)))

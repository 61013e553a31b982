"""A table of documents, hypotheses and labels, as one topic for each document."""

import re
from bisect import bisect_right
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.topic import Document, Hypothesis, Sentence, SentenceKey, Topic, Verdict
from discourse_tui.engine.formats import limits, prose, sentences
from discourse_tui.engine.formats.files import document_name
from discourse_tui.engine.formats.label_words import read_verdicts
from discourse_tui.engine.formats.problems import Problems
from discourse_tui.engine.formats.records import Record, names_in
from discourse_tui.engine.formats.text import clean, clean_layout, near_miss, quoted
from discourse_tui.models.progress import Progress

# For each role, names in order of rank. Two of one rank in a file are ambiguous.
_DOCUMENT = (
    "document doc premise context passage article sentence1 sentence_a text_a text1 source_text grounding",
    "text contexts documents passages sentences",
    "source evidence",
)
_HYPOTHESIS = ("hypothesis claim statement", "sentence2 sentence_b text_b text2")
_HYPOTHESIS_IF_LABELLED = ("summary summary_sentence response answer",)
_LABEL = (
    "gold_label",
    "label verdict gold",
    "labels entailment entails entailment_label entailment_judgment evaluation judgement judgment "
    "supported is_supported annotation class relation",
)
_EVIDENCE = (
    "evidence evidence_text evidence_sentence evidence_sentences evidence_ids rationale supporting_sentences",
)
_NOT_A_LETTER = re.compile(r"[\W_]+")
_NUMBERS = re.compile(r"[\[(]?\s*\d{1,6}(?:[\s,;]+\d{1,6})*\s*[\])]?")


class _Columns(NamedTuple):
    document: str
    hypothesis: str
    label: str | None
    evidence: str | None


def is_labelled(names: Collection[str]) -> bool:
    def has(ranks: Sequence[str]) -> bool:
        return any(name in names for rank in ranks for name in rank.split())

    if has(_HYPOTHESIS):
        return has(_DOCUMENT) or has(_LABEL)
    return has(_HYPOTHESIS_IF_LABELLED) and has(_DOCUMENT) and has(_LABEL)


def read_labelled(
    records: Sequence[Record], path: Path, added: int, problems: Problems, progress: Progress
) -> Iterator[Topic]:
    """`added` hypotheses will join each topic's own, and count towards the limits."""
    columns = _columns(names_in(records), path)
    verdicts = read_verdicts(records, columns.label, problems) if columns.label else [None] * len(records)
    groups: dict[tuple[str, str | tuple[str, ...]], list[tuple[Record, Verdict | None]]] = {}
    for record, verdict in zip(records, verdicts, strict=True):
        with problems.contained():
            key = clean(record.first("title", "headline")), _body(record, columns.document)
            groups.setdefault(key, []).append((record, verdict))
    limits.TOPICS.enforce(len(groups), path)
    taken: set[str] = set()
    for number, ((title, body), rows) in enumerate(groups.items(), 1):
        first = rows[0][0]
        doc_id = clean(first.first("doc_id", "document_id")) or f"d{number}"
        doc_id = f"{doc_id}-{number}" if doc_id in taken else doc_id
        taken.add(doc_id)
        draft = _draft(Document(doc_id, (), Sentence(title) if title else None), body, first)
        [document] = sentences.split([draft], added, progress)
        hypotheses = _hypotheses(rows, columns, document, problems)
        yield Topic(f"{document_name(path)}-{doc_id}", (document,), hypotheses, source=path)


def _columns(names: list[str], path: Path) -> _Columns:
    def column(role: str, ranks: Sequence[str], *, besides: str | None = None) -> str | None:
        for rank in ranks:
            found = [name for name in names if name in rank.split() and name != besides]
            if len(found) > 1:
                either = " and ".join(map(quoted, found))
                raise InputError(f"{either} could each be the {role}; keep one, or rename the other", path)
            if found:
                return found[0]
        for name in names:
            if name != besides and near_miss(name, [role]):
                raise InputError(f"unknown column {quoted(name)}; did you mean {role}?", path)
        return None

    document = column("document", _DOCUMENT)
    hypothesis = column("hypothesis", (*_HYPOTHESIS, *_HYPOTHESIS_IF_LABELLED))
    if not (document and hypothesis):
        listed = ", ".join(map(quoted, names[:12]))
        raise InputError(f'no column holds the document, among {listed}; name one "document"', path)
    return _Columns(
        document, hypothesis, column("label", _LABEL), column("evidence", _EVIDENCE, besides=document)
    )


def _body(record: Record, column: str) -> str | tuple[str, ...]:
    """Running text, or a list's items."""
    value = record.fields.get(column)
    parts: list[Any] = value if isinstance(value, list) else [value]
    if not all(isinstance(part, str) for part in parts) or not clean("".join(parts)):
        raise record.fault(f"{quoted(column)} must hold the document: text, or a list of its sentences")
    return tuple(value) if isinstance(value, list) else clean_layout(parts[0]).strip()


def _draft(document: Document, body: str | tuple[str, ...], record: Record) -> prose.Draft:
    if isinstance(body, str):
        sentences.Allowance(0).spend(body, record.path)
        return prose.Draft(document, prose.paragraphs_at(body, record.line), record.path)
    limits.SENTENCE_LENGTH.enforce(max(map(len, body)), record.path, record.line)
    given = (Sentence(text, str(number)) for number, part in enumerate(body) if (text := clean(part)))
    return prose.Draft(replace(document, sentences=tuple(given)), (), record.path)


def _hypotheses(
    rows: Sequence[tuple[Record, Verdict | None]], columns: _Columns, document: Document, problems: Problems
) -> tuple[Hypothesis, ...]:
    """Rows that repeat a hypothesis add to its evidence."""
    finder = _EvidenceFinder(document)
    found: dict[str, Hypothesis] = {}
    for record, verdict in rows:
        with problems.contained():
            if not (text := clean(record.first(columns.hypothesis))):
                raise record.fault(f"{quoted(columns.hypothesis)} must hold the hypothesis, as text")
            limits.SENTENCE_LENGTH.enforce(len(text), record.path, record.line)
            limits.HYPOTHESES.enforce(len(found), record.path, record.line)
            h_id = clean(record.first("h_id", "claim_id", "hypothesis_id", "pair_id", "pairid", "uid", "id"))
            hypothesis = found.setdefault(text, Hypothesis(h_id, text))
            if verdict:
                listed = record.fields.get(columns.evidence or "") if verdict != "unsupported" else None
                sets = finder.sets(listed, record, problems)
                found[text] = _judged(hypothesis, verdict, sets, record, problems)
    ids = {hypothesis.h_id for hypothesis in found.values()}
    if len(ids - {""}) == len(found):
        return tuple(found.values())
    return tuple(replace(one, h_id=str(number)) for number, one in enumerate(found.values(), 1))


def _judged(
    earlier: Hypothesis,
    verdict: Verdict,
    sets: list[frozenset[SentenceKey]],
    record: Record,
    problems: Problems,
) -> Hypothesis:
    if earlier.stated_verdict not in (None, verdict):
        message = f"{quoted(earlier.text)} has another label in an earlier row, which is the one kept"
        problems.warn(*record.placed(message))
        return earlier
    judged = replace(earlier, judged=True, stated_verdict=verdict)
    if verdict == "contradicted":
        return replace(judged, contradicting=earlier.contradicting.union(*sets))
    if verdict != "supported":
        return judged
    return replace(
        judged,
        entailing=earlier.entailing.union(*(keys for keys in sets if len(keys) == 1)),
        partial=tuple(dict.fromkeys((*earlier.partial, *(keys for keys in sets if len(keys) > 1)))),
    )


class _EvidenceFinder:
    """Finds quoted evidence by its letters and digits, however it is spaced and punctuated."""

    def __init__(self, document: Document) -> None:
        self._keys = [(document.doc_id, sentence.s_id or "") for sentence in document.sentences]
        letters = [_letters(sentence.text) for sentence in document.sentences]
        self._letters, self._ends = "".join(letters), list(accumulate(map(len, letters)))

    def sets(self, listed: Any, record: Record, problems: Problems) -> list[frozenset[SentenceKey]]:
        """A list is one set of sentences, and a list of lists is several."""
        if len(self._keys) == 1:
            return [frozenset(self._keys)]
        if not isinstance(listed, list):
            listed = [] if listed is None or not _letters(str(listed)) else [listed]
        found = []
        for items in listed if all(isinstance(item, list) for item in listed) else [listed]:
            located = {str(item): self._locate(str(item)) for item in items}
            if lost := [item for item, keys in located.items() if not keys]:
                message = f"the evidence {quoted(lost[0])} is not in the document, so only the label is used"
                problems.warn(*record.placed(message))
            elif located:
                found.append(frozenset(key for keys in located.values() for key in keys))
        return found

    def _locate(self, item: str) -> list[SentenceKey]:
        if _NUMBERS.fullmatch(item.strip()):
            numbers = set(re.findall(r"\d+", item))
            keys = [key for key in self._keys if key[1] in numbers]
            return keys if len(keys) == len(numbers) else []
        letters = _letters(item)
        if letters and (start := self._letters.find(letters)) >= 0:
            first, last = (bisect_right(self._ends, at) for at in (start, start + len(letters) - 1))
            return self._keys[first : last + 1]
        # Sentences from different places, joined in one cell.
        pieces = [piece for piece in re.split(r"(?<=[.!?])[\s'\",]+(?=[A-Z])|\n|\|", item) if _letters(piece)]
        located = [self._locate(piece) for piece in pieces] if len(pieces) > 1 else []
        return [key for keys in located for key in keys] if all(located) else []


def _letters(text: str) -> str:
    return _NOT_A_LETTER.sub("", clean(text).casefold())

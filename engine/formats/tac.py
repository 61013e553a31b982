"""Reads one topic of an RTE-5 Search, RTE-6 or RTE-7 set. Files are known by their root elements."""

import re
from collections.abc import Container
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.topic import Hypothesis, Topic
from discourse_tui.engine.formats import discovery, sentences, xml_hypotheses, xml_tree
from discourse_tui.engine.formats.problems import Problems
from discourse_tui.engine.formats.prose import Draft
from discourse_tui.engine.formats.text import clean, quoted
from discourse_tui.engine.formats.xml_documents import check_size, read_document
from discourse_tui.engine.formats.xml_tree import Element, XmlFile, attributes
from discourse_tui.models.progress import Progress

_LEVELS_UP_TO_THE_SET = 2


class _Gold(NamedTuple):
    file: XmlFile
    topic: Element


def official_files(folder: Path) -> list[Path]:
    """The XML files that came with a topic. What the product wrote among them is not counted."""
    paths = [*discovery.xml_files(folder, depth=1), *_judging_files(folder)]
    return [path for path in paths if not _is_a_result(path)]


def _is_a_result(path: Path) -> bool:
    """A submission, or an imported topic."""
    try:
        root = xml_tree.read(path, Problems()).root if xml_tree.root_name(path) != "DOC" else None
    except InputError:
        return False
    return root is not None and (_is_a_submission(root) or root.find("DOC") is not None)


def _is_a_submission(root: Element) -> bool:
    return root.tag == "ENTAILMENT_CORPUS" and root.find(".//H_SENTENCE") is None


def _judging_files(folder: Path) -> list[Path]:
    """Gold files and submissions, in or above a topic's folder, the nearest first."""
    paths = list(discovery.xml_files(folder, depth=1))
    for above in folder.resolve().parents[:_LEVELS_UP_TO_THE_SET]:
        try:
            paths += discovery.xml_files(above)
        except InputError:  # A folder above the one named need not be ours to read.
            break
    return [path for path in paths if xml_tree.root_name(path) == "ENTAILMENT_CORPUS"]


class TacReader:
    """Parses a set's gold file once for all its topics."""

    def __init__(self, problems: Problems, added: int, progress: Progress) -> None:
        self._problems, self._added, self._progress = problems, added, progress
        self._gold: dict[Path, list[_Gold]] = {}

    def read(self, folder: Path) -> Topic:
        corpus = discovery.corpus_of(folder) or folder
        task = [
            xml_tree.read(path, self._problems)
            for path in discovery.xml_files(folder, depth=1)
            if path.parent != corpus and _is_main(path)
        ]
        listed, pairs = _only(task, "HYPOTHESES", "hypotheses"), _only(task, "TOPIC", "candidates")
        elements = xml_hypotheses.by_id(listed, listed.root) if listed else {}
        texts = {h_id: xml_hypotheses.statement(listed, h) for h_id, h in elements.items()} if listed else {}
        count = len(texts) + self._added
        documents = sentences.split(self._drafts(corpus, count), count, self._progress)
        stated = next(filter(None, (_topic_id(file.root) for file in (pairs, listed) if file)), None)
        named = re.sub(r"(?i)^topic[-_ ](?=.)", "", clean(folder.resolve().name)) or "topic"
        topic = Topic(stated or named, tuple(documents), source=folder)
        gold = self._gold_for(topic, folder, texts, certain=bool(stated))
        if gold:
            topic = replace(topic, t_id=_topic_id(gold.topic) or topic.t_id)
            judged = xml_hypotheses.by_id(gold.file, gold.topic)
            texts = texts or {h_id: xml_hypotheses.statement(gold.file, h) for h_id, h in judged.items()}
        elif texts:
            self._problems.warn("no gold file lists this topic, so it has scores and no F1", folder)
        return replace(topic, hypotheses=_hypotheses(topic, texts, pairs, gold))

    def _drafts(self, corpus: Path, hypotheses: int) -> list[Draft]:
        allowance = sentences.Allowance(hypotheses)
        drafts: dict[str, Draft] = {}
        total = 0
        for path in discovery.xml_files(corpus):
            with self._problems.contained():
                file = xml_tree.read(path, self._problems)
                total = check_size(file, hypotheses, total)
                doc_id = attributes(file.root).get("DOC_ID")
                if file.root.tag != "DOC" or not doc_id:
                    file.error('a document of a TAC corpus must start with <DOC doc_id="…">', file.root)
                elif doc_id in drafts:
                    file.error(
                        f"duplicate doc_id {quoted(doc_id)}, also in {drafts[doc_id].path.name}", file.root
                    )
                elif draft := read_document(file, file.root, doc_id, allowance):
                    drafts[doc_id] = draft
        return list(drafts.values())

    def _gold_for(self, topic: Topic, folder: Path, texts: dict[str, str], *, certain: bool) -> _Gold | None:
        """The one with the topic's id or, where only the folder's name gives that, with its content."""
        every = [gold for path in _judging_files(folder) if _is_main(path) for gold in self._gold_in(path)]
        by_id = [gold for gold in every if _topic_id(gold.topic) == topic.t_id]
        worded = [gold for gold in (by_id if certain else every) if texts and _wordings(gold) == texts]
        found = [gold for gold in worded if gold in by_id] or worded or by_id
        if not (found or certain):
            doc_ids = {document.doc_id for document in topic.documents}
            found = [gold for gold in every if any(doc_id in doc_ids for _, doc_id, *_ in _verdicts(gold))]
        for other in found[1:]:
            equally_near = other.file.path.parent == found[0].file.path.parent
            if equally_near and _verdicts(other) != _verdicts(found[0]):
                message = f"judges topic {quoted(topic.t_id)} differently from {found[0].file.path.name}"
                other.file.error(f"{message}; move one of the two out of the set", other.topic)
        return found[0] if found else None

    def _gold_in(self, path: Path) -> list[_Gold]:
        if path not in self._gold:
            self._gold[path] = []
            with self._problems.contained():
                file = xml_tree.read(path, self._problems)
                if not _is_a_submission(file.root):
                    self._gold[path] = [_Gold(file, topic) for topic in file.root.iter("TOPIC")]
        return self._gold[path]


def _hypotheses(
    topic: Topic, texts: dict[str, str], pairs: XmlFile | None, gold: _Gold | None
) -> tuple[Hypothesis, ...]:
    offered = _known(pairs, pairs.root, texts) if pairs else {}
    judged = _known(gold.file, gold.topic, texts) if gold else {}
    hypotheses = []
    for h_id, text in texts.items():
        hypothesis = Hypothesis(h_id, text, judged=bool(gold), candidates=frozenset() if pairs else None)
        if pairs and h_id in offered:
            candidates = xml_hypotheses.candidates(pairs, offered[h_id], topic.columns)
            hypothesis = replace(hypothesis, candidates=candidates)
        if gold and h_id in judged:
            found = xml_hypotheses.judgements(gold.file, judged[h_id], topic.columns)
            hypothesis = xml_hypotheses.labelled(gold.file, judged[h_id], hypothesis, found)
        hypotheses.append(hypothesis)
    return tuple(hypotheses)


def _known(file: XmlFile, parent: Element, h_ids: Container[str]) -> dict[str, Element]:
    elements = xml_hypotheses.by_id(file, parent)
    for h_id, element in elements.items():
        if h_id not in h_ids:
            file.error(f"h_id {quoted(h_id)} is not among the topic's hypotheses", element)
    return elements


def _only(task: list[XmlFile], root: str, content: str) -> XmlFile | None:
    # A topic.xml that was imported into the folder has the root of a candidate list.
    found = [file for file in task if file.root.tag == root and file.root.find("DOC") is None]
    for other in found[1:]:
        other.error(f"a second file of {content}, beside {found[0].path.name}; keep one", other.root)
    return found[0] if found else None


def _is_main(path: Path) -> bool:
    """The Novelty task's files have the Main task's root elements, so only names tell them apart."""
    folder = path.parent.name.lower()
    return "novelty" not in path.name.lower() and not re.fullmatch(r"novelty([-_ ]?(sub)?task)?", folder)


def _topic_id(element: Element) -> str | None:
    found = attributes(element)
    return found.get("T_ID") or found.get("ID")


def _wordings(gold: _Gold) -> dict[str | None, str]:
    return {attributes(h).get("H_ID"): xml_hypotheses.wording(h) for h in gold.topic.iter("H")}


def _verdicts(gold: _Gold) -> set[tuple[str | None, ...]]:
    listed = ((attributes(h), attributes(text)) for h in gold.topic.iter("H") for text in h.iter("TEXT"))
    return {
        (h.get("H_ID"), text.get("DOC_ID"), text.get("S_ID"), text.get("EVALUATION", "YES").upper())
        for h, text in listed
    }

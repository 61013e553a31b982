"""Reads topic.xml."""

from dataclasses import replace

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.topic import Hypothesis, Topic
from discourse_tui.engine.formats import sentences, xml_hypotheses
from discourse_tui.engine.formats.files import document_name
from discourse_tui.engine.formats.text import quoted
from discourse_tui.engine.formats.xml_documents import check_antecedents, check_size, read_document
from discourse_tui.engine.formats.xml_tree import XmlFile, attributes, identified
from discourse_tui.models.progress import Progress

_CHILDREN = {
    "TOPIC": ("DOC", "HYPOTHESES", "H"),
    "DOC": ("HEADLINE", "DATELINE", "TEXT", "S", "P"),
    "HYPOTHESES": ("H",),
    "H": ("H_SENTENCE", "TEXT", "CANDIDATE", "REF"),
}
_PART_OF_A_SET = "open the folder of the set or of one topic"


def read_topic(file: XmlFile, added: int, progress: Progress) -> Topic:
    """`added` hypotheses will join the file's own, and count towards the limits."""
    root = file.root
    if reason := not_a_topic(file):
        raise InputError(reason, file.path, root.sourceline)
    hypotheses = added + int(root.xpath("count(.//H)"))
    check_size(file, hypotheses)
    _check_structure(file)
    allowance = sentences.Allowance(hypotheses)
    drafts = [
        draft
        for doc_id, element in identified(file, list(root.iter("DOC")), "doc_id", "d")
        if (draft := read_document(file, element, doc_id, allowance))
    ]
    check_antecedents(file)
    found = attributes(root)
    topic = Topic(
        found.get("T_ID") or found.get("ID") or document_name(file.path) or "topic",
        tuple(sentences.split(drafts, hypotheses, progress)),
        title=found.get("TITLE") or None,
        source=file.path,
    )
    return replace(topic, hypotheses=_hypotheses(file, topic))


def not_a_topic(file: XmlFile) -> str | None:
    """What the file is instead."""
    root = file.root
    if root.tag == "TOPIC":
        if root.find(".//DOC") is not None:
            return None
        if root.find("H/CANDIDATE") is not None:
            return f"a TAC candidate list, which holds no documents; {_PART_OF_A_SET}"
        return "the topic has no documents; put each in a <DOC>"
    if root.find("PAIR") is not None:
        return "classic RTE pairs, which hold no documents; give a topic.xml, a TAC search set or text files"
    if root.tag == "ENTAILMENT_CORPUS":
        return f"a TAC gold file or submission, which holds no documents; {_PART_OF_A_SET}"
    if root.tag == "HYPOTHESES":
        return f"a TAC list of hypotheses, which holds no documents; {_PART_OF_A_SET}"
    return f"the root element is {quoted(str(root.tag))}, where a topic has <TOPIC>"


def _check_structure(file: XmlFile) -> None:
    for parent in file.root.iter(*_CHILDREN):
        for child in parent.iterchildren("*"):
            if child.tag not in _CHILDREN[str(parent.tag)]:
                # Under these two, a misspelt name would lose a hypothesis or a judgement unseen.
                report = file.error if parent.tag in ("HYPOTHESES", "H") else file.warn
                report(f"unknown element {quoted(str(child.tag))} in <{parent.tag!s}>", child)
    for stray in file.root.xpath(".//S[not(ancestor::DOC)] | .//DOC//DOC | .//H//H | .//TOPIC"):
        file.error(f"<{stray.tag}> cannot be inside <{stray.getparent().tag}>", stray)


def _hypotheses(file: XmlFile, topic: Topic) -> tuple[Hypothesis, ...]:
    elements = xml_hypotheses.by_id(file, file.root)
    judgements = {h_id: xml_hypotheses.judgements(file, h, topic.columns) for h_id, h in elements.items()}
    any_judgement = any(judgements.values())
    hypotheses = []
    for h_id, element in elements.items():
        listed = xml_hypotheses.candidates(file, element, topic.columns)
        candidates = listed if listed or xml_hypotheses.answer(file, element, "candidates") is False else None
        stated = xml_hypotheses.answer(file, element, "judged")
        judged = any_judgement if stated is None else stated
        hypothesis = Hypothesis(
            h_id, xml_hypotheses.statement(file, element), judged=judged, candidates=candidates
        )
        hypotheses.append(xml_hypotheses.labelled(file, element, hypothesis, judgements[h_id]))
    return tuple(hypotheses)

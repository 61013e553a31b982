"""Writes topic.xml."""

from collections.abc import Iterable

from lxml import etree

from discourse_tui.engine.core.topic import Document, Hypothesis, Sentence, SentenceKey, Topic
from discourse_tui.engine.formats.text import outer_first
from discourse_tui.engine.formats.xml_tree import Element, serialised


def topic_xml(topic: Topic) -> str:
    """The file that `load` reads back as an equal topic."""
    root = etree.Element("TOPIC", _given(t_id=topic.t_id, title=topic.title))
    for document in topic.documents:
        _add_document(root, document)
    if topic.hypotheses:
        listed = etree.SubElement(root, "HYPOTHESES")
        implied = any(
            h.entailing or h.contradicting or h.partial or h.stated_verdict for h in topic.hypotheses
        )
        for hypothesis in topic.hypotheses:
            _add_hypothesis(listed, hypothesis, topic, implied=implied)
    return serialised(root)


def _add_document(root: Element, document: Document) -> None:
    element = etree.SubElement(root, "DOC", _given(doc_id=document.doc_id, url=document.url))
    if document.headline:
        _add_sentence(element, "HEADLINE", document.headline)
    if document.dateline:
        etree.SubElement(element, "DATELINE").text = document.dateline
    body = etree.SubElement(element, "TEXT")
    for sentence in document.sentences:
        _add_sentence(body, "S", sentence)


def _add_sentence(parent: Element, tag: str, sentence: Sentence) -> None:
    page = None if sentence.page is None else str(sentence.page)
    opened = [(etree.SubElement(parent, tag, _given(s_id=sentence.s_id, page=page)), len(sentence.text))]
    written = 0

    def write_up_to(position: int) -> None:
        nonlocal written
        element, text, written = opened[-1][0], sentence.text[written:position], position
        if len(element):
            element[-1].tail = (element[-1].tail or "") + text
        else:
            element.text = (element.text or "") + text

    def close() -> None:
        write_up_to(opened[-1][1])
        opened.pop()

    for ref in outer_first(sentence.refs):
        while len(opened) > 1 and opened[-1][1] <= ref.start and opened[-1][1] < ref.end:
            close()
        write_up_to(ref.start)
        outer, outer_end = opened[-1]
        # XML cannot hold markables that cross: the later one ends with the one that it starts in.
        opened.append((etree.SubElement(outer, ref.tag, dict(ref.attributes)), min(ref.end, outer_end)))
    while opened:
        close()


def _add_hypothesis(parent: Element, hypothesis: Hypothesis, topic: Topic, *, implied: bool) -> None:
    """`implied` is what a reader takes `judged` to be when it is not stated."""
    element = etree.SubElement(parent, "H", _given(h_id=hypothesis.h_id, verdict=hypothesis.stated_verdict))
    if hypothesis.judged != implied:
        element.set("judged", "yes" if hypothesis.judged else "no")
    if hypothesis.candidates == frozenset():
        element.set("candidates", "no")
    etree.SubElement(element, "H_sentence").text = hypothesis.text

    def add(tag: str, keys: Iterable[SentenceKey], **attributes: str) -> None:
        for doc_id, s_id in sorted(keys, key=topic.columns.__getitem__):
            etree.SubElement(element, tag, {"doc_id": doc_id, "s_id": s_id, **attributes})

    add("text", hypothesis.entailing, evaluation="YES")
    for number, keys in enumerate(hypothesis.partial, 1):
        add("text", keys, evaluation="PARTIAL", set=str(number))
    add("text", hypothesis.contradicting, evaluation="CONTRADICTION")
    add("CANDIDATE", hypothesis.candidates or ())


def _given(**attributes: str | None) -> dict[str, str]:
    return {name: value for name, value in attributes.items() if value is not None}

"""The `DOC` element, which topic.xml and TAC sets share."""

import re
from dataclasses import replace
from typing import Literal

from discourse_tui.engine.core.topic import Document, Ref, Sentence
from discourse_tui.engine.formats import limits, prose
from discourse_tui.engine.formats.sentences import Allowance
from discourse_tui.engine.formats.text import clean_marked, quoted
from discourse_tui.engine.formats.xml_tree import Element, XmlFile, attributes, identified, text_of

_PAGE = re.compile(r"[0-9]{1,9}")


def read_document(file: XmlFile, element: Element, doc_id: str, allowance: Allowance) -> prose.Draft | None:
    """None if it has no sentences."""
    _check_markables(file, element)
    heading, dateline = (next(element.iter(name), None) for name in ("HEADLINE", "DATELINE"))
    units = list(element.iter("S"))
    for unit in units:
        if len(unit) and (inner := unit.find(".//S")) is not None:
            file.error("a sentence inside a sentence; close the first <S> before this one", inner)
    given = {unit: s_id for s_id, unit in identified(file, units, "s_id", first=0)}
    headline = None
    if heading is not None:
        unit = next(heading.iter("S"), heading)
        s_id = given.pop(unit, None) if unit is not heading else attributes(heading).get("S_ID") or None
        if s_id in given.values():
            file.error(f"duplicate s_id {quoted(s_id or '')}: the headline has a sentence's", heading)
        if s_id or text_of(unit):
            headline = _sentence(file, unit, s_id)
    document = Document(
        doc_id,
        tuple(_sentence(file, unit, s_id) for unit, s_id in given.items()),
        headline,
        text_of(dateline) or None if dateline is not None and dateline.find(".//S") is None else None,
        attributes(element).get("URL") or None,
    )
    paragraphs = []
    for body in element.xpath(".//TEXT[not(ancestor::TEXT)]") or [element]:
        if given:
            _check_nothing_is_left_out(file, body)
        else:
            raw, refs = _marked(body)
            allowance.spend(raw, file.path)
            paragraphs += prose.paragraphs(raw, body.sourceline or 1, refs, measured=False)
    if not (given or paragraphs or (headline and headline.s_id)):
        file.warn(f"document {quoted(doc_id)} has no text and is left out", element)
        return None
    return prose.Draft(document, paragraphs, file.path)


def check_size(file: XmlFile, hypotheses: int, earlier: int = 0) -> int:
    """Tests the limits before any sentence is read. Counts the sentences, on from `earlier`."""
    count = earlier + int(file.root.xpath("count(.//S)"))
    limits.enforce_size(count, hypotheses, file.path)
    too_long = f"[string-length(normalize-space()) > {limits.SENTENCE_LENGTH.most}]"
    for element in file.root.xpath(f"descendant::*[self::S or self::HEADLINE]{too_long}"):
        file.error(limits.SENTENCE_LENGTH.message, element)
    return count


def check_antecedents(file: XmlFile) -> None:
    refs = [(attributes(element), element) for element in file.root.iter("REF")]
    known = {found.get("MENT_ID") for found, _ in refs}
    for found, element in refs:
        for name in found.get("ANTE_ID", "").replace(",", " ").split():
            if name not in known:
                file.warn(f"ANTE_ID {quoted(name)} is no MENT_ID of this file, so it links nothing", element)


def _sentence(file: XmlFile, element: Element, s_id: str | None) -> Sentence:
    sentence = clean_marked(*_marked(element), s_id)
    if not sentence.text:
        file.warn("an empty sentence", element)
    page = attributes(element).get("PAGE", "")
    return replace(sentence, page=int(page)) if _PAGE.fullmatch(page) else sentence


def _marked(element: Element) -> tuple[str, list[Ref]]:
    """Its text as typed, and the markables in it."""
    if not len(element):
        return element.text or "", []
    pieces: list[str] = []
    refs: list[Ref] = []

    def add(text: str | None, at: int) -> int:
        pieces.append(text or "")
        return at + len(pieces[-1])

    def visit(parent: Element, at: int) -> int:
        at = add(parent.text, at)
        for child in parent:
            if child.tag in ("REF", "EXT_MENT"):
                slot, start = len(refs), at
                refs.append(Ref(start, start))
                at = visit(child, at)
                tag: Literal["REF", "EXT_MENT"] = "REF" if child.tag == "REF" else "EXT_MENT"
                refs[slot] = Ref(start, at, tuple(attributes(child).items()), tag)
            elif child.tag not in ("HEADLINE", "DATELINE"):
                gap = prose.PARAGRAPH_BREAK if child.tag == "P" else " " if child.tag == "BR" else ""
                at = add(gap, visit(child, add(gap, at)))
            at = add(child.tail, at)
        return at

    visit(element, 0)
    return "".join(pieces), refs


def _check_nothing_is_left_out(file: XmlFile, body: Element) -> None:
    outside = ".//text()[normalize-space()][not(ancestor::S or ancestor::HEADLINE or ancestor::DATELINE)]"
    for text in body.xpath(outside):
        if any(character.isalnum() for character in text):
            report = file.error if file.root.tag == "TOPIC" else file.warn  # Official files cannot be edited.
            report(f"{quoted(text.strip())} is outside every sentence; put it in an <S>", text.getparent())


def _check_markables(file: XmlFile, document: Element) -> None:
    markables = {element: attributes(element) for element in document.iter("REF", "EXT_MENT")}
    for tag, name in (("REF", "MENT_ID"), ("EXT_MENT", "ID")):
        named = [element for element, found in markables.items() if element.tag == tag and found.get(name)]
        list(identified(file, named, name))
    for element, found in markables.items():
        if target := found.get("TO_REPLACE"):
            sentence = next(element.iterancestors("S", "HEADLINE", "TEXT"), document)
            extents = sentence.iter("EXT_MENT")
            if not any(markables.get(extent, {}).get("ID") == target for extent in extents):
                file.error(
                    f"TO_REPLACE {quoted(target)} is the ID of no <EXT_MENT> in this sentence", element
                )

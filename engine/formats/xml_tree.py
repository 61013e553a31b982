"""XML as people save it, parsed safely, with names in one spelling: upper case with underscores."""

import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from lxml import etree

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.formats import files, limits
from discourse_tui.engine.formats.problems import Problems
from discourse_tui.engine.formats.text import clean, quoted

Element = etree._Element

_LATE_DECLARATION = re.compile(rb"\A(\xef\xbb\xbf)?(\s+)(<\?xml\s[^>]*>)")
_TOO_DEEP = "/*" * (limits.NESTING.most + 1)
_BARE_AMPERSAND = "a bare & is not allowed in XML; type &amp;"
_BARE_AND = re.compile(r"&(?![^\W\d]|#)")
_BARE_LESS_THAN = re.compile(r"<(?![^\W\d]|[/!?])")
_ENTITY = re.compile(r"&(?!(?:amp|lt|gt|quot|apos);)([\w.:-]+);")
# Older versions of libxml2 give the last three where newer ones give the first.
LIMIT_CODES = ("ERR_RESOURCE_LIMIT", "ERR_ENTITY_LOOP", "ERR_INTERNAL_ERROR", "ERR_NO_MEMORY")
_ADVICE = {
    "ERR_LT_IN_ATTRIBUTE": "a bare < or an unclosed quote in an attribute; type &lt; or close the quote",
    "ERR_INVALID_ENCODING": "not in the encoding that it declares (UTF-8 if none); save it as UTF-8",
    "ERR_INVALID_CHAR": "a control character, which XML does not allow; delete it",
    "ERR_ATTRIBUTE_NOT_STARTED": 'an attribute\'s value needs straight quotes, as in s_id="1"',
    "ERR_DOCUMENT_END": "something follows the root element's end; keep one topic in each file",
}
_NEVER_EXPANDED = "entities are never expanded; type the text itself"


@dataclass(frozen=True)
class XmlFile:
    path: Path
    root: Element
    problems: Problems

    def error(self, message: str, element: Element) -> None:
        self.problems.error(message, self.path, element.sourceline)

    def warn(self, message: str, element: Element) -> None:
        self.problems.warn(message, self.path, element.sourceline)


def parse(data: bytes, path: Path, problems: Problems) -> XmlFile:
    if not data.removeprefix(BOM_UTF8).strip():
        raise InputError("the file is empty", path)
    limits.TAGS.enforce(data.count(b"<"), path)
    parser = _parser()
    try:
        root = etree.fromstring(_LATE_DECLARATION.sub(rb"\1\3\2", data), parser)
    except etree.XMLSyntaxError:
        root = None
    _report_syntax(parser, data, root, path, problems)
    if root is None:
        raise InputError("not XML", path)
    for element in root.xpath(f"({_TOO_DEEP})[1]"):
        raise InputError(limits.NESTING.message, path, element.sourceline)
    _refuse_entities(root, path)
    for element in root.iter("*"):
        if (name := _name(str(element.tag))) != element.tag:
            element.tag = name
    return XmlFile(path, root, problems)


def read(path: Path, problems: Problems) -> XmlFile:
    return parse(files.read_bytes(path), path, problems)


def root_name(path: Path) -> str | None:
    """From the file's beginning alone. None if it cannot be told."""
    try:
        with path.open("rb") as file:
            root = etree.fromstring(file.read(files.HEAD), _parser())
    except (OSError, etree.XMLSyntaxError):
        return None
    return None if root is None else _name(str(root.tag))


def attributes(element: Element) -> dict[str, str]:
    return {_name(name): clean(value) for name, value in element.items()}


def text_of(element: Element) -> str:
    return clean("".join(element.itertext()))


def identified(
    file: XmlFile, elements: list[Element], name: str, prefix: str = "", first: int = 1
) -> Iterator[tuple[str, Element]]:
    """Each element with its id, which is unique among them. If none has one, they are numbered."""
    ids = [attributes(element).get(name.upper()) for element in elements]
    if not any(ids):
        ids = [f"{prefix}{number}" for number in range(first, first + len(elements))]
    seen: dict[str, Element] = {}
    for given, element in zip(ids, elements, strict=True):
        if not given:
            file.error(f"<{element.tag!s}> has no {name}; give it one, as the others have", element)
        elif given in seen:
            file.error(
                f"duplicate {name} {quoted(given)}, first used on line {seen[given].sourceline}", element
            )
        else:
            seen[given] = element
            yield given, element


def serialised(root: Element) -> str:
    """Indented, except inside elements whose `text` is set, even to nothing."""
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + etree.tostring(root, encoding=str, pretty_print=True)


def _parser() -> etree.XMLParser:
    # Recovery only lets the parser go on to the later faults. Every fault is still an error.
    return etree.XMLParser(
        resolve_entities=False,
        load_dtd=False,
        no_network=True,
        remove_comments=True,
        remove_pis=True,
        recover=True,
    )


@lru_cache(maxsize=1024)
def _name(name: str) -> str:
    plain = re.sub(r"\W", "_", re.split("[}:]", name)[-1].upper(), flags=re.ASCII)
    return plain if plain[:1].isalpha() or plain.startswith("_") else f"_{plain}"


def _report_syntax(
    parser: etree.XMLParser, data: bytes, root: Element | None, path: Path, problems: Problems
) -> None:
    """Every wrong `&`, up to the first fault of another kind: what follows that is its echo.

    libxml2's wording changes between versions, so its codes decide, and then the file's own text.
    """
    faults = dict.fromkeys(
        (fault.type_name, fault.line, fault.level_name, fault.message) for fault in parser.error_log
    )
    lines = data.replace(b"\0", b"").split(b"\n") if faults else []
    for code, line, level, message in faults:
        typed = b"".join(lines[line - 1 : line]).decode(errors="replace")
        if code.endswith("UNDECLARED_ENTITY"):
            for name in dict.fromkeys(_ENTITY.findall(typed) or [""]):
                problems.error(_entity_advice(name), path, line)
        elif code == "ERR_ENTITYREF_SEMICOL_MISSING" or (
            code == "ERR_NAME_REQUIRED" and _BARE_AND.search(typed)
        ):
            problems.error(_BARE_AMPERSAND, path, line)
        elif code == "ERR_NAME_REQUIRED" and _BARE_LESS_THAN.search(typed):
            raise InputError("a bare < is not allowed in XML; type &lt;", path, line)
        elif code in LIMIT_CODES:
            if root is not None and root.xpath(f"boolean({_TOO_DEEP})"):
                raise InputError(limits.NESTING.message, path, line)
            raise InputError(
                _NEVER_EXPANDED if b"<!ENTITY" in data else limits.UNSPLIT_LENGTH.message, path, line
            )
        elif level == "FATAL":
            raise InputError(_ADVICE.get(code, f"malformed XML: {clean(message)[:200]}"), path, line)


def _entity_advice(name: str) -> str:
    from html.entities import html5

    if characters := html5.get(f"{name};"):
        numeric = "".join(f"&#{ord(character)};" for character in characters)
        return f"&{name}; is HTML, not XML; type {clean(characters) or 'a space'} or {numeric}"
    return f"unknown entity {quoted(f'&{name};')}; type the character itself, or &amp; for &"


def _refuse_entities(root: Element, path: Path) -> None:
    """A DOCTYPE may declare entities, but nothing may use them."""
    doctype = root.getroottree().docinfo.internalDTD
    declared = {entity.name for entity in doctype.iterentities()} if doctype is not None else set()
    if declared := declared - {"amp", "lt", "gt", "quot", "apos"}:
        # Serialising is the one way to see an entity in an attribute without expanding it.
        written = etree.tostring(root, encoding=str)
        for use in re.finditer(r"&([^;&]+);", written):
            if use[1] in declared:
                line = (root.sourceline or 1) + written.count("\n", 0, use.start())
                raise InputError(f"{quoted(use[0])}: {_NEVER_EXPANDED}", path, line)

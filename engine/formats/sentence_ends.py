"""Whether a full stop ends a sentence. sentencex is asked about each, after the kinds that it gets wrong."""

import re
from collections.abc import Iterator
from functools import lru_cache

from discourse_tui.engine.formats.text import plain_quotes

# Asking about one stop at a time, without its quotes and brackets, lets a quotation be split too.
_STOP = re.compile(
    r"""(?<![.!?…])(?P<marks>[.!?…]++)(?P<closers>["')\]]*+)
        (?P<notes>(?:\[(?:\d+(?:[,–-][ ]?\d+)*|[a-z][a-z\d ]{0,24}\??)\]|[⁰¹²³⁴-⁹†‡])*+)
        (?:[ ](?=["'(\[¿¡$£€]*+(?:\.\.\.|…)?(?:\][ ])?(?P<next>\w+))
          |(?=(?P<joined>[A-Z][a-z]+(?=[ ,'!?]|\.$)|[AI](?=[ ][a-z]))))
      | [。！？]++(?=\w)""",
    re.VERBOSE,
)
_LAST_WORD = re.compile(r"[\w.]*$")
_NUMBERING = re.compile(r"\d\d?(?:\.\d\d?)*")
_ADDRESS = re.compile(r"(?:[/@_\\`=]|\w\.\w)\S*$")
_ENDING = re.compile(r"Com|Net|Org|Js|Io|Pdf")
_BEFORE_A_NAME = re.compile(
    r"Adm|Amb|Brig|Capt|Cdr|Cmdr|Col|Cpl|Det|Dr|Fr|Ft|Gen|Gov|Hon|Insp|Lt|Maj|Messrs|Mr|Mrs|Ms|Mt|Pres|Prof"
    r"|Pvt|Reps?|Rev|Sens?|Sgt|Supt|cf|e\.g|i\.e|vs?"
)
_BEFORE_A_NUMBER = re.compile(
    r"(?i)al|approx|apr|art|aug|ca?|ch|chap|dec|eqn?s?|est|ext|feb|figs?|jan|jul|jun|mar|max|min|nos?|nov|oct|op"
    r"|para|pp?|refs?|sect?|sept?|tab|tel|vols?"
)
# The parser is too ready to end a sentence inside "U.S. Navy" or "10 a.m. Eastern time".
_ACRONYM = re.compile(r"(?:[A-Z]\.)+[A-Z]|[ap]\.m")
_OPENER = re.compile(
    r"""["']|(?:A|After|An|And|As|At|But|For|He|Her|His|However|I|If|In|It|Its|Many|Most|On|Police|Officials"""
    r"|She|Some|That|The|Their|There|These|They|This|Those|We|When|While)[ ,']"
)
_UNIT = re.compile(
    r"(?i)al|approx|etc|mins?|hrs?|secs?|lbs?|oz|ft|dept|incl|esp|govt|inc|ltd|co|corp|jr|sr|st"
)


def stops(text: str) -> Iterator[tuple[int, int, bool | None]]:
    """Where each stop is, where the next sentence would start, and whether one does.

    The last is None if only grammar can tell. The text is clean.
    """
    start = 0
    for stop in _STOP.finditer(plain_quotes(text)):
        certain = _ends_sentence(stop, start)
        if certain is not False:
            opening_quote = bool(stop["joined"]) and text[stop.end() - 1] in "“‘"
            yield stop.start(), stop.end() - opening_quote, certain
        start = stop.end() if certain else start


def _ends_sentence(stop: re.Match[str], start: int) -> bool | None:
    text, marks, closers = stop.string, stop["marks"], stop["closers"]
    if marks is None:
        return True
    following = stop["next"] or stop["joined"]
    before = text[max(start, stop.start() - 30) : stop.start()]
    word = next(_LAST_WORD.finditer(before))[0]
    if stop["joined"] and (
        len(word) < 2 or len(marks) > 1 or _ADDRESS.search(before) or _ENDING.fullmatch(following)
    ):
        return False
    if following.islower() and following[0].isalpha():
        # Only a writer who opens one sentence in lower case opens the next so.
        casual = text[start].islower() or following == "i"
        plain = len(marks) == 1 and not closers and "." not in word and len(word) > 1
        known = _UNIT.fullmatch(word) or _BEFORE_A_NAME.fullmatch(word.capitalize()) or word == "vs"
        return casual and plain and not known
    if marks != ".":
        return True if stop[0] == "? " or (marks in "!?" and _OPENER.match(text, stop.end())) else None
    if word == before and _NUMBERING.fullmatch(word):
        return False
    if _BEFORE_A_NUMBER.fullmatch(word) and following[0].isdigit():
        return False
    if not (closers or stop["notes"]):
        if _BEFORE_A_NAME.fullmatch(word):
            return False
        if _ACRONYM.fullmatch(word):
            return None if _OPENER.match(text, stop.end()) else False
        if before.endswith(" "):
            return None
    context = " ".join(re.findall(r"[\w.]+", before)[-2:])
    return True if not word or _library_splits(context, following) else None


@lru_cache(maxsize=4096)
def _library_splits(before: str, following: str) -> bool:
    from sentencex import segment  # type: ignore[import-untyped]

    return bool(segment("en", f"{before}. {following} was")[-1].startswith(following))

"""What a line of text shows by its ends: a list item, a speaker's turn, a finished sentence, or a wrap."""

import re
from collections.abc import Iterator, Sequence

from discourse_tui.engine.formats.text import clean

# Word's bullets are pasted as letters of the private use area, or as an "o" before a tab.
_BULLET = r"[•‣◦▪▫■●○◆◇►▶➢➤✓✔·\uf000-\uf0ff]\s*|[*]\s+|o\t\s*|\(?\d{1,3}\)\s+"
_DASH_OR_NUMBER = r"[-–—+]\s+|\d{1,3}\.\s+|\(?(?:[a-z]|[ivx]{2,4})\)\s+"
_SURE_MARK, _POSSIBLE_MARK = re.compile(_BULLET), re.compile(_DASH_OR_NUMBER)
_BOXES = "☐□☑☒"
_ASIDE = re.compile(r"[–—] [a-z]")
_LATER_NUMBER = re.compile(r"(?!1\.)\d")
_TICKED, _UNTICKED = r"\[[xX✓]\]\s|[☑☒✅]\ufe0f?", r"\[ ?\]\s|\[ ?\]$|[☐□⬜]"
MARK = re.compile(rf"(?:{_BULLET}|{_DASH_OR_NUMBER}|o (?=[A-Z]))?(?:(?:{_TICKED})\s*)?")
"""Matches at the start of any paragraph, if only nothing."""
_EMPTY_BOX = re.compile(rf"(?:{_BULLET}|{_DASH_OR_NUMBER})?(?:{_UNTICKED})")
_BOX = re.compile(f"{_TICKED}|{_UNTICKED}")
_HYPOTHESIS_NAME = re.compile(r"[HC]?\d{1,3}(?:\t|:\s)\s*|H\d{1,3}[.)]\s+")

_TIME = r"(?:\d{1,4}[-/.]\d\d?[-/.]\d{1,4},?[ T])?\d\d?:\d\d(?::\d\d)?(?: ?[APap][Mm])?"
_STAMP = rf"(?:\[{_TIME}\]|\({_TIME}\)|{_TIME})"
_NAME = r"[^\W\d][\w.'’-]{0,24}(?: (?:[A-ZÀ-Þ\d][\w.'’-]{0,24}|van|von|de|da|al|bin)){0,3}"
TURN = re.compile(
    rf"(?P<before>{_STAMP} +(?:- )?)?"
    rf"(?:<(?P<nick>[^\W\d][\w-]{{0,24}})>"
    rf"|(?P<name>{_NAME})(?P<after> {_STAMP})?(?: \([^()]{{1,30}}\))?:)(?: +|$)"
)

_FINISHED = re.compile(r"""[.!?…。]["'”’)\]]*(?:\[\w+\])*$""")
_INNER_END = re.compile(r"[a-z]{3}[.!?] +[A-Z]")
_DANGLING = re.compile(
    r"(?:[,(&/-]|\b(?:a|an|the|of|to|in|on|at|by|for|with|from|and|or|but|that|as|than|is|are|was|were|has|have"
    r"|had|its|his|her|their|[MD]rs?\.?))$"
)
_OPENER = re.compile(
    r"(?:A|An|He|Her|His|However|In|It|Its|On|She|That|The|Their|There|These|They|This|We)\b[ ,]"
)
_WIDEST_WRAP = 160
_SHORT_FOR_A_WRAP = 0.75


def is_unticked(text: str) -> bool:
    return bool(_EMPTY_BOX.match(text)) or text.endswith(" [ ]")


def has_empty_box(text: str) -> bool:
    return is_unticked(text.strip()) or "☐" in text


def has_ticked_box(text: str) -> bool:
    return bool(re.search(_TICKED, f"{text} "))


def starts_item(text: str) -> bool:
    return bool(_SURE_MARK.match(text) or _BOX.match(text))


def may_start_item(text: str) -> bool:
    """A dash or a number may also open a wrapped line by chance."""
    return bool(_POSSIBLE_MARK.match(text))


def boxes_apart(text: str) -> str:
    """Each box of a form opens a paragraph of its own, also where it was typed after its words."""

    def parted(line: re.Match[str]) -> str:
        words = line[0].strip()
        if words[-1] in _BOXES and words[0] not in _BOXES:
            words = re.sub(f"([^{_BOXES}]*)([{_BOXES}])", r"\2 \1", words)
        return re.sub(f"(?=[{_BOXES}])", "\n\n", words)

    return re.sub(f"(?m)^[^{_BOXES}\n]*+[{_BOXES}].*", parted, text)


def is_finished(text: str) -> bool:
    return bool(_FINISHED.search(text[-20:]))


def dangles(text: str) -> bool:
    """Whether it ends with a word or mark that cannot end a sentence."""
    return bool(_DANGLING.search(text[-12:]))


def listed_statement(line: str) -> str:
    """A line of a list of hypotheses, without its number or bullet."""
    line = line.lstrip()
    mark = _HYPOTHESIS_NAME.match(line) or MARK.match(line)
    return clean(line[mark.end() if mark else 0 :])


def paragraph_starts(block: Sequence[str], *, measured: bool) -> Iterator[int]:
    """The later lines of a block that are not wraps. `measured` if they have their typed lengths."""
    lines = [line.strip() for line in block]
    widest = max(map(len, lines))
    turns = [bool(TURN.match(line)) for line in lines]
    dialogue = sum(turns) > 1 and (turns[0] or 2 * sum(turns) > len(lines))
    apart = not dialogue and _one_to_a_line(lines)
    in_list = may_start_item(lines[0])
    for number, line in enumerate(lines[1:], 1):
        previous, following = lines[number - 1], "".join(lines[number + 1 : number + 2])
        short = measured and len(f"{previous} {line.partition(' ')[0]}") < _SHORT_FOR_A_WRAP * widest
        introduced = previous.endswith(":") or short or (may_start_item(following) and not _ASIDE.match(line))
        item = may_start_item(line) and (
            in_list or introduced or (is_finished(previous) and not _LATER_NUMBER.match(line))
        )
        in_list = in_list or item
        if item or starts_item(line) or (dialogue and turns[number]):
            starts = True
        elif line[:1].islower():
            starts = apart and not dangles(previous) and (lines[0][:1].islower() or len(lines) > 3)
        else:
            indented = block[number].startswith("\t") and not block[0].startswith("\t")
            under_a_title = number == 1 and previous[-1:].isalnum() and _OPENER.match(line)
            set_apart = apart or short or indented or bool(under_a_title)
            starts = widest > _WIDEST_WRAP or (set_apart and not dangles(previous))
        if starts:
            yield number


def _one_to_a_line(lines: Sequence[str]) -> bool:
    """Wrapped prose has full stops, opens with a capital, and begins few of its other lines with one."""
    one_sentence = len(lines) < 5 and is_finished(lines[-1]) and not any(map(is_finished, lines[:-1]))
    if len(lines) > 2 and all(line[:1].isupper() for line in lines) and not one_sentence:
        return True
    if any(_INNER_END.search(line) or may_start_item(line) or starts_item(line) for line in lines):
        return False
    unpunctuated = not any(is_finished(line) or line.endswith(":") for line in lines)
    casual = len(lines) > 2 and lines[0][:1].islower()
    return (unpunctuated or casual) and 4 * sum(map(dangles, lines)) < len(lines)

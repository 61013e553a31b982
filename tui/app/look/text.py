"""Lines made of styled parts. A part's text is never read as markup."""

from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from itertools import zip_longest

from rich.cells import cell_len
from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual.strip import Strip

from discourse_tui.engine.core.topic import Document

Part = tuple[str, Style]

BLANK = Strip([], 0)
_NONE = Style.null()
_CONSOLE = Console(color_system=None, width=80, height=24)
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def line(*parts: Part | Strip | str) -> Strip:
    segments: list[Segment] = []
    length = 0
    for part in parts:
        if isinstance(part, Strip):
            segments += part
            length += part.cell_length
        elif (segment := Segment(part, _NONE) if isinstance(part, str) else Segment(*part)).text:
            segments.append(segment)
            length += cell_len(segment.text)
    return Strip(segments, length)


def fit(strip: Strip, width: int) -> Strip:
    """Padded, or cut with an ellipsis."""
    if strip.cell_length == width:
        return strip
    if strip.cell_length < width:
        return line(strip, " " * (width - strip.cell_length))
    kept = strip.crop(0, max(width - 1, 0))
    return line(kept, ("…"[:width], next((s.style for s in reversed(kept) if s.style), _NONE)))


def colourless(strip: Strip) -> Strip:
    """For a row that is to be reversed, where each colour would become a patch of background."""
    return Strip(Segment.remove_color(strip), strip.cell_length)


def spread(left: Strip, right: Strip, width: int, gap: int = 2) -> Strip:
    """One at each end. The left gives way."""
    if (between := width - left.cell_length - right.cell_length) >= gap:
        return line(left, " " * between, right)
    gap = gap if right.cell_length else 0
    return fit(line(fit(left, max(width - right.cell_length - gap, 0)), " " * gap, right), width)


def joined(strips: Iterable[Strip], separator: Part | str) -> Strip:
    return line(*[part for strip in strips for part in (separator, strip)][1:])


def flow(strips: Iterable[Strip], width: int, separator: Part | str = "   ") -> list[Strip]:
    """As many whole items on each line as fit."""
    lines: list[Strip] = []
    for strip in strips:
        if lines and (longer := line(lines[-1], separator, strip)).cell_length <= width:
            lines[-1] = longer
        else:
            lines.append(strip)
    return lines


def wrap(parts: Iterable[Part], width: int) -> list[Strip]:
    lines = Text.assemble(*parts).wrap(_CONSOLE, max(width, 4))
    for text in lines:
        text.rstrip()
    return [Strip(Segment(s.text, s.style or _NONE) for s in text.render(_CONSOLE)) for text in lines]


def at_most(lines: list[Strip], most: int, gap: str = " ") -> list[Strip]:
    """The last line takes all that is left, so that fitting it ends in an ellipsis."""
    return [*lines[: most - 1], joined(lines[most - 1 :], gap)] if len(lines) > most else lines


def labelled(label: Part | Strip, lines: Sequence[Strip], indent: int) -> list[Strip]:
    """The lines indented, with the label beside the first."""
    return [line(fit(line(label) if not y else BLANK, indent), strip) for y, strip in enumerate(lines)]


def columns(stacks: Sequence[Sequence[Strip]], stride: int) -> list[Strip]:
    """Side by side, one every `stride` cells."""
    rows = zip_longest(*stacks, fillvalue=BLANK)
    return [line(*(fit(strip, stride) for strip in row[:-1]), row[-1]) for row in rows]


@lru_cache(maxsize=4096)
def link(kind: str, value: Hashable) -> Style:
    """Makes text answer a click. `DiscourseApp.follow_link` knows the kinds."""
    return Style(meta={kind: value})


def where(document: Document, number: int) -> str:
    """A name for one of its lines."""
    s_id = document.lines[number].s_id
    return "the headline" if s_id is None else f"s{s_id}" if s_id[:1].isdigit() else s_id


def superscript(number: int) -> str:
    return str(number).translate(_SUPERSCRIPTS)


def decimal(score: float) -> str:
    """Three characters wide."""
    return "1.0" if score >= 0.995 else f"{score:.2f}"[1:]


def signed(value: float, digits: int = 1) -> str:
    return f"{round(value, digits) + 0:+.{digits}f}".replace("-", "−")

"""Lines of styled text. They are always `Text`, so that a user's words are never read as markup."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

from rich.console import Console
from rich.segment import Segment
from rich.style import Style
from rich.text import Text
from textual.strip import Strip

from discourse_tui.engine.core.topic import Document, Hypothesis
from discourse_tui.engine.formats.text import hypothesis_name

Part = tuple[str, Style]

BLANK = Text()
_CONSOLE = Console(color_system=None, width=80, height=24)
_LONGEST_ID = 8

line = Text.assemble


def fit(text: Text, width: int) -> Text:
    """Padded, or cut with an ellipsis."""
    fitted = text.copy()
    fitted.truncate(max(width, 1), overflow="ellipsis", pad=True)
    return fitted


def spread(left: Text, right: Text, width: int, gap: int = 2) -> Text:
    """One at each end. The left gives way."""
    return line(fit(left, width - right.cell_len - gap), " " * gap, right) if right else fit(left, width)


def joined(texts: Iterable[Text], separator: Part | str) -> Text:
    return line(separator).join(filter(None, texts))


def flow(texts: Iterable[Text], width: int, separator: Part | str = "   ") -> list[Text]:
    """As many whole items on each line as fit."""
    lines: list[Text] = []
    for text in texts:
        if lines and (longer := line(lines[-1], separator, text)).cell_len <= width:
            lines[-1] = longer
        else:
            lines += wrap([text], width) if text.cell_len > width else [text]
    return lines


def wrap(parts: Iterable[Part | Text], width: int) -> list[Text]:
    lines = list(line(*parts).wrap(_CONSOLE, max(width, 4)))
    for text in lines:
        text.rstrip()
    return lines


def at_most(lines: list[Text], most: int, width: int) -> list[Text]:
    """The last ends in an ellipsis if any is left out."""
    return [*lines[: most - 1], fit(joined(lines[most - 1 :], " "), width)] if len(lines) > most else lines


def labelled(label: Part | Text, lines: Sequence[Text], indent: int) -> list[Text]:
    """The lines indented, with the label beside the first."""
    return [line(" " * indent if y else fit(line(label), indent), text) for y, text in enumerate(lines)]


def strip(text: Text) -> Strip:
    return Strip(Segment(part.text, part.style or Style.null()) for part in text.render(_CONSOLE))


@lru_cache(maxsize=4096)
def link(action: str) -> Style:
    """Makes text run a Textual action when it is clicked."""
    return Style(meta={"@click": action})


def command(name: str) -> Style:
    """A link to one of the keymap's commands."""
    return link(f"app.perform({name!r})")


def where(document: Document, number: int) -> str:
    """A name for one of its lines."""
    s_id = document.lines[number].s_id
    return "the headline" if s_id is None else f"s{s_id}" if s_id[:1].isdigit() else s_id


def name_of(hypothesis: Hypothesis) -> str:
    return fit(Text(hypothesis_name(hypothesis.h_id)), _LONGEST_ID).plain.rstrip()


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def decimal(score: float) -> str:
    """Three characters wide."""
    return "1.0" if score >= 0.995 else f"{score:.2f}"[1:]


def signed(value: float, digits: int = 1) -> str:
    return f"{round(value, digits) + 0:+.{digits}f}".replace("-", "−")

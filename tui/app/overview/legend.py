"""What the marks on the screen mean."""

from rich.text import Text

from discourse_tui.tui.app.overview import tiles
from discourse_tui.tui.app.state.cells import Cell, Mark
from discourse_tui.tui.app.state.chains import SIGNS
from discourse_tui.tui.app.widgets.look import Look
from discourse_tui.tui.app.widgets.text import Part, labelled, line
from discourse_tui.tui.app.widgets.views import Readout

_MARKS: dict[tuple[bool, bool], dict[Mark, str]] = {
    (False, True): {"right": "rightly found", "false": "wrongly found", "missed": "missed"},
    (False, False): {"found": "found"},
    (True, True): {"fixed": "fixed since the pin", "broke": "broken since it"},
    (True, False): {"gained": "found since the pin", "lost": "lost since it"},
}
"""By whether something is pinned, and whether there is gold to show."""


class Legend(Readout):
    def basis(self) -> dict[Mark, str]:
        state = self.state
        judged = state.hypothesis and state.hypothesis.judged and not state.hide_gold
        return _MARKS[bool(state.pinned), bool(judged)]

    def draw(self, width: int) -> list[Text]:
        look = self.look
        self.caption(line(("Legend", look.dim)))
        rows = [
            *((look.mark(mark), meaning) for mark, meaning in self.basis().items()),
            (look.mark("contradicts"), "contradicts"),
            (("she¹", look.chain(1)), "same ¹, same thing"),
            (("[Ann]", look.added), "put in from context"),
            (("⊕term", look.added), "a document's subject"),
        ]
        return [text for sign, meaning in rows for text in labelled(sign, [line((meaning, look.dim))], 6)]


def in_full(look: Look) -> list[tuple[Part | Text, str]]:
    signs = ", ".join(f"{sign} {name}" for sign, name in SIGNS.values())
    return [
        (tiles.scale(look), "The score from 0 to 1, on a square-root scale"),
        (line(tiles.cursor_on(Cell(), look), (" ▲", look.accent)), "The selected sentence, on the map"),
        (("gold", look.text), "The topic's own labels: the answer key"),
        (look.mark("right"), "Right: found, and gold agrees"),
        (look.mark("false"), "False: found, but gold says no"),
        (look.mark("missed"), "Missed: gold says yes, but not found"),
        (look.mark("found"), "Found, with no gold to judge it by"),
        (look.mark("contradicts"), "It contradicts the hypothesis"),
        (look.mark("overlooked"), "Gold says that it contradicts; not found"),
        (look.mark("cited"), "Part of the verdict's evidence, though not enough alone"),
        (look.mark("gold"), "Gold says yes; not scored yet"),
        (("·", look.dim), "Not one of the hypothesis's candidates"),
        (
            ("P R F1", look.text),
            "The share of found sentences that are right, of gold that is found, and a mean of both",
        ),
        (
            line(("▲ ", look.good), ("▼ ", look.bad), "="),
            "F1 is up, down or the same since the last change, or the pin",
        ),
        (("she¹ it²?", look.chain(1)), "Mentions of one thing share a number; ? marks a doubtful link"),
        (("[Ann]", look.added), "Words put into the sentence from its context"),
        (
            ("⊕term", look.added),
            "A global term: a subject of the whole document, taken to hold in each sentence",
        ),
        (("⊕term", look.lit), "A global term that is in the hypothesis"),
        (("✎", look.warn), "Text that you edited"),
        (("links", look.text), signs),
    ]

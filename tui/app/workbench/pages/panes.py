"""The line of tabs, and the list of pairs under it."""

from rich.cells import cell_len
from textual.strip import Strip

from discourse_tui.engine.formats.text import counted
from discourse_tui.engine.notes.notes import flag
from discourse_tui.tui.app.look.text import (
    BLANK,
    decimal,
    fit,
    joined,
    line,
    link,
    spread,
    where,
    wrap,
)
from discourse_tui.tui.app.look.view import Captions, Pane, View
from discourse_tui.tui.app.overview.hypotheses import name_of
from discourse_tui.tui.app.workbench import scope
from discourse_tui.tui.app.workbench.errors.search import highlighted
from discourse_tui.tui.app.workbench.pages import turning
from discourse_tui.tui.app.workbench.pages.page import Entry, Listing, selected

_NAMES_FROM, _HYPOTHESES_FROM = 100, 130
_LONGEST_NAME = 18


class Tabs(View):
    def draw(self, width: int, height: int) -> list[Strip]:
        state, ink = self.state, self.ink
        if not (here := turning.PAGES.get(state.mode)):
            return []
        tabs = [
            line((f" {page.tab} ", ink.key + ink.row if page.tab == here.tab else ink.dim)).apply_style(
                link("action", f"page {page.mode}")
            )
            for page in turning.TABS
        ]
        covers = BLANK
        if len(state.topics) > 1:
            words = "all topics" if state.bench.everywhere else "this topic"
            covers = line(("A", ink.key), (f" {words}", ink.dim)).apply_style(link("action", "scope"))
        return [spread(line(*tabs), covers, width - 1)]


class PagePane(Pane):
    """Any figure on it may rest on corrected labels, so its frame says when it does."""

    @property
    def has_keys(self) -> bool:
        return not self.state.bench.prompt

    def flagged(self, caption: Strip = BLANK) -> Strip:
        state = self.state
        said = "" if state.hide_gold else flag(state.bench.notes[index] for index in scope.indices(state))
        return joined(filter(None, (line((f"with {said}", self.ink.warn)) if said else BLANK, caption)), "  ")


class ListPane(PagePane):
    def __init__(self, *, id: str) -> None:
        super().__init__(id=id)
        self._listing = Listing("")
        self._here: int | None = None

    def subject(self) -> object:
        return self.state.mode, self.state.bench.choices[self.state.mode]

    def captions(self) -> Captions:
        state, ink, shown = self.state, self.ink, self._listing
        title = line((shown.title[:1].upper() + shown.title[1:], ink.strong))
        if shown.counts:
            filters = zip(turning.PAGES[state.mode].filters, shown.counts, strict=True)
            title = joined((self._filter(n, *one) for n, one in enumerate(filters)), " ")
        total = len(shown.entries)
        place = counted(total, "row") if self._here is None else f"{self._here + 1:,} of {total:,}"
        return Captions(title, BLANK, self.flagged(line((place, ink.dim)) if total else BLANK))

    def body(self, width: int, height: int) -> list[Strip]:
        state, ink = self.state, self.ink
        self._listing = shown = turning.listing(state) or Listing("")
        self._here = here = selected(state, shown.entries)
        styles = [ink.text, *[ink.dim] * len(shown.says)]
        lines = [strip for said in zip(shown.says, styles, strict=False) for strip in wrap([said], width)]
        if not shown.entries:
            return self.scrolled(lines, height)
        lines = lines[: height - 3]
        lines += [BLANK] if lines and height > 10 else []
        tall = any(entry.aside for entry in shown.entries[:1])
        keep = None if here is None else range(max(here - 1, 0), here + 2)
        places = self.window(len(shown.entries), (height - len(lines)) // (1 + tall), keep)
        labels = {n: self._labels(shown.entries[n], width) for n in places}
        strides = [max(map(cell_len, column)) + 1 for column in zip(*labels.values(), strict=True)]
        for n in places:
            label = line(
                *(fit(line((t, ink.dim)), s) for t, s in zip(labels[n], strides, strict=True) if s > 1)
            )
            lines += self._entry(shown.entries[n], label, n == here, width)[: 1 + tall]
        return lines

    def roll(self, lines: int) -> None:
        turning.move(self.state, 1 if lines > 0 else -1)

    def _filter(self, number: int, name: str, count: int) -> Strip:
        state, ink = self.state, self.ink
        chosen = number == state.bench.choices[state.mode]
        text = f"{'▸' if chosen else ' '}{name} {count:,}"
        return line((text, (ink.key if chosen else ink.dim) + link("action", f"{state.mode} {name}")))

    def _labels(self, entry: Entry, width: int) -> tuple[str, ...]:
        topic = self.state.topics[entry.topic]
        place = topic.places[entry.column]
        doc_id = (
            place.key[0] if len(place.key[0]) <= _LONGEST_NAME else f"…{place.key[0][1 - _LONGEST_NAME :]}"
        )
        # Padded for every topic, so that the columns hold still while the list scrolls.
        longest = max(len(one.t_id) for one in self.state.topics)
        name = topic.t_id.ljust(longest) if width >= _NAMES_FROM else f"#{entry.topic + 1}"
        return (
            name[:_LONGEST_NAME] if len(scope.indices(self.state)) > 1 else "",
            "" if entry.row is None else name_of(topic.hypotheses[entry.row]).ljust(3),
            f"{doc_id} {where(topic.documents[place.document], place.line)}",
        )

    def _entry(self, entry: Entry, label: Strip, chosen: bool, width: int) -> list[Strip]:
        ink, topic = self.ink, self.state.topics[entry.topic]
        edge = line(("▌" if chosen else " ", ink.accent))
        verdict = BLANK
        if entry.row is not None:
            score = "   " if entry.score is None else decimal(entry.score)
            was = "" if entry.was is None else f"{decimal(entry.was)}→"
            verdict = line(ink.mark(entry.mark), (f" {was}", ink.dim), (f"{score}  ", ink.text))
        head = line(edge, verdict, label, " ")
        text = topic.places[entry.column].sentence.text
        said = line((text, ink.text))
        if entry.row is None:
            said = highlighted(text, self.state.bench.query, width - head.cell_length, ink)
        elif width >= _HYPOTHESES_FROM:
            said = line(fit(line((topic.hypotheses[entry.row].text, ink.dim)), width * 3 // 10), "  ", said)
        ground = link("pair", entry[:3]) + (ink.cursor if chosen else None)
        aside = line(fit(edge, head.cell_length), (entry.aside, ink.added))
        return [fit(strip, width).apply_style(ground) for strip in (line(head, said), aside)]

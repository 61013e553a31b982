"""Finding sentences by their text."""

import re
from functools import lru_cache, partial

from textual.strip import Strip

from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.formats import clean, plain_quotes
from discourse_tui.tui.app.look.identity import Same
from discourse_tui.tui.app.look.ink import Ink
from discourse_tui.tui.app.look.text import line
from discourse_tui.tui.app.state import State
from discourse_tui.tui.app.workbench import scope
from discourse_tui.tui.app.workbench.pages.page import Entry, Listing, Page, Record, open_page
from discourse_tui.tui.app.workbench.prompt.editing import Prompt
from discourse_tui.tui.app.workbench.prompt.pane import ask


def start(state: State) -> None:
    def typed(text: str) -> None:
        state.bench.query = clean(text)
        open_page(state, "search")

    typed("")
    hint = "Words as the sentence has them, in any letter case."
    ask(state, Prompt("Search", typed, lambda _: hint, verb="go to the list", typed=typed))


def highlighted(text: str, query: str, width: int, ink: Ink) -> Strip:
    """Cut at the front where the match would be out of sight."""
    if not (match := _pattern(query).search(plain_quotes(text))):
        return line((text, ink.text))
    start, end = match.span()
    before = text[:start] if end + 2 < width else f"…{text[max(start - width // 3, 0) : start]}"
    return line((before, ink.text), (text[start:end], ink.lit), (text[end:], ink.text))


def _listing(state: State) -> Listing:
    if not (query := state.bench.query):
        return Listing("search", says=["Press / and type what to look for."])
    entries = _matches(query, tuple((index, Same(state.topics[index])) for index in scope.indices(state)))
    return Listing(f"“{query}”", entries, [] if entries else ["No sentence has that."])


@lru_cache(maxsize=4)
def _matches(query: str, topics: tuple[tuple[int, Same[Topic]], ...]) -> list[Entry]:
    pattern = _pattern(query)
    return [
        Entry(index, None, column, partial(_record, topic.value, column))
        for index, topic in topics
        for column, place in enumerate(topic.value.places)
        if pattern.search(plain_quotes(place.sentence.text))
    ]


def _pattern(query: str) -> re.Pattern[str]:
    return re.compile(re.escape(plain_quotes(query)), re.IGNORECASE)


def _record(topic: Topic, column: int) -> Record:
    place = topic.places[column]
    return {
        "topic": topic.t_id,
        "doc_id": place.key[0],
        "s_id": place.key[1],
        "sentence": place.sentence.text,
    }


SEARCH = Page("search", "Search", listing=_listing)

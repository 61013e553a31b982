"""Finding sentences by their text."""

import re
from functools import lru_cache, partial

from rich.text import Text

from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.formats import clean, plain_quotes
from discourse_tui.tui.app.state import scope
from discourse_tui.tui.app.state.identity import Same
from discourse_tui.tui.app.state.state import State
from discourse_tui.tui.app.widgets.dialogs import Prompt
from discourse_tui.tui.app.widgets.text import line
from discourse_tui.tui.app.workbench.page import Entry, Listing, PairsPage, Record


class SearchPage(PairsPage):
    NAME = "search"

    @classmethod
    def listing(cls, state: State) -> Listing:
        if not (query := state.pages.query):
            return Listing("search", says=["Press / and type what to look for."])
        entries = _matches(query, tuple((index, Same(state.topics[index])) for index in scope.indices(state)))
        return Listing(f"“{query}”", entries, [] if entries else ["No sentence has that."])

    def prompt(self) -> Prompt:
        """The list follows the text as it is typed."""

        def typed(text: str) -> str:
            self.state.pages.query = clean(text)
            self.landing = True
            self.state.changed()
            return "Words as the sentence has them, in any letter case."

        return Prompt("Search", typed, typed, verb="go to the list")

    def sentence(self, text: str, width: int) -> Text:
        """Cut at the front where the match would be out of sight."""
        match = _pattern(self.state.pages.query).search(plain_quotes(text))
        start, end = match.span() if match else (0, 0)
        before = text[:start] if end + 2 < width else f"…{text[max(start - width // 3, 0) : start]}"
        return line((before, self.look.text), (text[start:end], self.look.lit), (text[end:], self.look.text))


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

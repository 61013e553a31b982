"""The vocabulary of news. `data/news.toml` says what each list is for."""

from discourse_tui.engine.language.word_lists import WordLists

_NEWS = WordLists("news")
_ROWS = _NEWS.rows("harms", "contests", "gatherings", "vehicles", "others")

KINDRED = {
    word: tuple(sorted(frozenset().union(*(other for other in _ROWS if word in other))))
    for row in _ROWS
    for word in row
}
"""The words that a reporter uses in turn for one thing, the word itself included."""
HARMS = frozenset[str]().union(*_NEWS.rows("harms"))
EVENTS = HARMS.union(*_NEWS.rows("contests", "gatherings"))
"""What a story can be about."""
VEHICLES = frozenset[str]().union(*_NEWS.rows("vehicles"))
STORMS = frozenset(KINDRED["storm"])
"""Before a name they make it a storm's: "Hurricane Ida" is no woman."""

STORY_VERBS = _NEWS.words("story_verbs")
TOLD_BY = _NEWS.table("told_by")
DEEDS = _NEWS.words("deeds")
RULES = DEEDS | _NEWS.words("rules")
HAPPENINGS = _NEWS.words("happenings")
SHELL_NOUNS = DEEDS | HAPPENINGS
SPEECH_NOUNS = _NEWS.words("speech_nouns")
DESCRIPTIONS = _NEWS.table("descriptions")
CLASSES = _NEWS.keys("classes")
BELONGING = _NEWS.keys("belonging")
PREPOSITIONS = _NEWS.keys("prepositions")

"""How much input is accepted. Each limit is tested before the work that it guards."""

from pathlib import Path
from typing import NamedTuple

from discourse_tui.engine.core.exceptions import InputError


class Limit(NamedTuple):
    most: int
    counted: str
    remedy: str

    @property
    def message(self) -> str:
        return f"over the limit of {self.most:,} {self.counted}; {self.remedy}"

    def enforce(self, found: int, path: Path | None, line: int | None = None) -> None:
        if found > self.most:
            raise InputError(self.message, path, line)


_DIVIDE = "divide it into smaller topics"

FILE_BYTES = Limit(64_000_000, "bytes in a file", _DIVIDE)
SCORES_BYTES = Limit(1_000_000_000, "bytes in a file of scores", "keep only the topics to compare")
FILES = Limit(50_000, "files in a folder and its subfolders", "name the folder that holds the documents")
TAGS = Limit(1_000_000, "XML or HTML tags in a file", _DIVIDE)
NESTING = Limit(100, "levels of nested elements", "look for elements that are not closed")
HTML_NESTING = Limit(255, "levels of nested elements in HTML", NESTING.remedy)
RECORDS = Limit(50_000, "rows or records in a file", "divide the file")
COLUMNS = Limit(1_000, "columns in a table", "keep only those that matter")
PAGES = Limit(2_000, "pages in a PDF", "divide the file")
PAGE_LENGTH = Limit(100_000, "characters on a page of a PDF", "export it on pages of an ordinary size")
UNPACKED_PART = Limit(
    32_000_000, "unpacked bytes in one part of a PDF or Word file, pictures aside", "divide the file"
)
UNPACKED = Limit(
    256_000_000, "unpacked bytes in a PDF or Word file", "divide the file, or save it without pictures"
)
JSON_VALUES = Limit(1_000_000, "lists, objects and strings in a JSON file", "divide the file")
TOPICS = Limit(10_000, "different documents in a labelled file", "divide the file")
SENTENCE_LENGTH = Limit(10_000, "characters in a sentence or hypothesis", "break it up")
UNSPLIT_LENGTH = Limit(8_000_000, "characters of unsplit text in a topic", _DIVIDE)
UNSPLIT_LINES = Limit(250_000, "lines of unsplit text in a topic", _DIVIDE)
SENTENCES = Limit(50_000, "sentences in a topic", _DIVIDE)
HYPOTHESES = Limit(1_000, "hypotheses in a topic", "search for fewer at a time")
PAIRS = Limit(5_000_000, "pairs (sentences times hypotheses) in a topic", "use fewer of either")


def enforce_size(sentences: int, hypotheses: int, path: Path | None) -> None:
    SENTENCES.enforce(sentences, path)
    HYPOTHESES.enforce(hypotheses, path)
    PAIRS.enforce(sentences * hypotheses, path)

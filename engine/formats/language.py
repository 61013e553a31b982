"""Notices text that is plainly not English, from its script and its commonest words."""

import re
from itertools import islice

from discourse_tui.engine.core.topic import Topic
from discourse_tui.engine.formats.text import quoted

_ENGLISH = frozenset(
    "the and of to that it for with by from at on is are were has have had been be said he she they "
    "his her their this not you who which after".split()
)
# Common in Spanish, French, Portuguese, Italian, German, Dutch, the Nordic and Slavic languages, Turkish
# and Indonesian. Only lower case counts, which spares names such as Los Angeles.
_FOREIGN = frozenset(
    "el la los las de del que en y un una por con para se le les des du et est une dans pour au à sur "
    "os da dos em uma não com il di che della è der die das und ist nicht mit von den dem ein eine zu im "
    "auf het een van op zijn och att på og det som er av na się nie w z je ve bir bu için yang dan".split()
)
_WORD = re.compile(r"\w+")
_LETTER = re.compile(r"[^\W\d_]")
_LAST_LATIN_LETTER = "\u024f"
_SENTENCES_SAMPLED = 8
_CHARACTERS_SAMPLED = 600
_FEWEST_FOREIGN_WORDS = 3
_WORDS_THAT_NEED_ENGLISH = 25


def language_warning(topic: Topic) -> str | None:
    documents = {
        document.doc_id: " ".join(line.text for line in islice(document.lines, _SENTENCES_SAMPLED))
        for document in topic.documents
    }
    foreign = [doc_id for doc_id, text in documents.items() if _is_foreign(text)]
    hypotheses = [hypothesis.h_id for hypothesis in topic.hypotheses if _is_foreign(hypothesis.text)]
    if len(foreign) == len(documents) or (not foreign and _is_foreign(" ".join(documents.values()))):
        what = "the text does"
    elif foreign:
        what = _some("document", "documents", foreign)
    elif hypotheses:
        what = _some("hypothesis", "hypotheses", hypotheses)
    else:
        return None
    return f"{what} not look like English, the only language the models read; scores will mean little"


def _some(one: str, many: str, ids: list[str]) -> str:
    return (
        f"{one} {quoted(ids[0])} does" if len(ids) == 1 else f"{len(ids)} {many}, from {quoted(ids[0])}, do"
    )


def _is_foreign(text: str) -> bool:
    text = text[:_CHARACTERS_SAMPLED]
    if not text.isascii():
        letters = _LETTER.findall(text)
        if 2 * sum(letter > _LAST_LATIN_LETTER for letter in letters) > len(letters):
            return True
    words = _WORD.findall(text)
    english = sum(map(_ENGLISH.__contains__, map(str.lower, words)))
    foreign = sum(map(_FOREIGN.__contains__, words))
    if foreign >= _FEWEST_FOREIGN_WORDS and foreign > 2 * english:
        return True
    # Counting only lower-case words spares lists of names and figures.
    return not english and sum(word.islower() for word in text.split()) >= _WORDS_THAT_NEED_ENGLISH

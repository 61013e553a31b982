"""Compile WordNet 3.0 into the lexicon that ships in models/data.

    python training/compile_wordnet.py /usr/share/wordnet

The folder is WordNet's `dict`, as Debian's wordnet-base and wordnet-sense-index install it.
"""

import shutil
import sys
import tempfile
from collections.abc import Iterable
from itertools import accumulate, chain
from pathlib import Path

import nltk
import numpy as np
from nltk.corpus.reader.wordnet import WordNetCorpusReader

from discourse_tui.models.wordnet import CATEGORIES, LEXICON


class EnglishReader(WordNetCorpusReader):
    def map_wn(self, version: str = "wordnet") -> None:
        """NLTK would download its own copy, to align other languages with it."""


def ragged(name: str, rows: Iterable[Iterable[int]]) -> dict[str, np.ndarray]:
    lists = [list(dict.fromkeys(row)) for row in rows]
    return {
        name: np.array(list(chain.from_iterable(lists)), dtype=np.int32),
        f"{name}_sizes": np.diff([0, *accumulate(map(len, lists))]).astype(np.uint8),
    }


def compile_lexicon(folder: Path) -> None:
    (folder / "lexnames").write_text("".join(f"{i:02}\t{name}\t0\n" for i, name in enumerate(CATEGORIES)))
    nltk.data.path.append(str(folder))
    reader = EnglishReader(str(folder), None)
    synsets = list(reader.all_synsets())
    sense = {synset: i for i, synset in enumerate(synsets)}
    names = sorted(set(reader.all_lemma_names()))
    word = {name: i for i, name in enumerate(names)}

    def linked(name: str, *relations: str) -> list[int]:
        found = [other for lemma in reader.lemmas(name) for r in relations for other in getattr(lemma, r)()]
        return sorted(word[other.name().lower()] for other in found)

    def related(*relations: str) -> list[list[int]]:
        return [sorted(sense[other] for r in relations for other in getattr(s, r)()) for s in synsets]

    np.savez_compressed(
        LEXICON,
        names=np.frombuffer("\n".join(names).replace("_", " ").encode(), dtype=np.uint8),
        category=np.array([CATEGORIES.index(s.lexname()) for s in synsets], dtype=np.uint8),
        instance=np.array([bool(s.instance_hypernyms()) for s in synsets]),
        **ragged("senses", ([sense[lemma.synset()] for lemma in reader.lemmas(name)] for name in names)),
        **ragged("words", ([word[name.lower()] for name in s.lemma_names()] for s in synsets)),
        **ragged("hypernyms", related("hypernyms", "instance_hypernyms")),
        **ragged("wholes", related("part_holonyms", "member_holonyms")),
        **ragged("consequences", related("entailments", "causes")),
        **ragged("derivations", (linked(n, "derivationally_related_forms", "pertainyms") for n in names)),
        **ragged("antonyms", (linked(name, "antonyms") for name in names)),
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        compile_lexicon(Path(shutil.copytree(sys.argv[1], Path(scratch, "dict"))))

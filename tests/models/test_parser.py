from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st

from discourse_tui.models import parser

SENTENCES = [
    f"Tugs freed {number} ferries in London on Monday, and the crews went home." for number in range(8)
]


def test_a_parse_has_lemmas_heads_and_entities():
    (parse,) = parser.parse(["The crews freed two ferries in New York."])
    _, crews, freed, _, ferries, _, new, york, _ = parse.tokens
    assert (freed.lemma, freed.pos, ferries.lemma) == ("free", "VERB", "ferry")
    assert parse.children(freed, "nsubj", "dobj") == [crews, ferries]
    assert [(token.entity, token.opens_entity) for token in (new, york)] == [("GPE", True), ("GPE", False)]


def test_a_given_sentence_is_never_split():
    (parse,) = parser.parse(["The ferry sank. Nobody was hurt. The port reopened."])
    assert sum(token.head == token.i for token in parse.tokens) == 1


def test_a_parse_depends_on_neither_company_nor_thread():
    with ThreadPoolExecutor(4) as pool:
        alone = [parse for (parse,) in pool.map(parser.parse, [[sentence] for sentence in SENTENCES])]
    assert parser.parse(SENTENCES * 2) == alone * 2


@given(st.text(max_size=40))
def test_offsets_hold_for_any_text(text):
    (parse,) = parser.parse([text])
    assert all(text[token.start : token.end] == token.text for token in parse.tokens)
    (spans,) = parser.split_sentences([text])
    assert all(text[start:end] == text[start:end].strip() != "" for start, end in spans)
    assert "".join("".join(text[start:end] for start, end in spans).split()) == "".join(text.split())


def test_sentences_are_split_without_the_space_around_them():
    text = "  Dr. Ames paid $3.50 for it.   Then she left.\n"
    spans, none = parser.split_sentences([text, " "])
    assert [text[start:end] for start, end in spans] == ["Dr. Ames paid $3.50 for it.", "Then she left."]
    assert none == []


@pytest.mark.parametrize("work", [parser.parse, parser.split_sentences])
def test_long_work_can_be_cancelled_early(work, cancels):
    texts = [f"{number}: {' '.join(SENTENCES)}" for number in range(500)]
    done, total = cancels(lambda progress: work(texts, progress), "parsing")
    assert done < 20 and total == 500
    assert parser.parse(["It still works."])[0].tokens

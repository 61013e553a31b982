import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from discourse_tui.models import encoder, parser

SENTENCES = ["The ferry ran aground.", "The ship was stranded.", "Parliament raised taxes."]


def encode(*sentences):
    return encoder.encode(parser.parse(sentences))


def test_paraphrases_are_nearer_than_strangers():
    ferry, ship, taxes = encode(*SENTENCES)
    assert ferry.sentence @ ship.sentence > ferry.sentence @ taxes.sentence + 0.3
    assert ferry.tokens[1] @ ship.tokens[1] > ferry.tokens[1] @ taxes.tokens[0] + 0.2


def test_vectors_do_not_depend_on_company_or_order():
    for sentence, together in zip(SENTENCES[::-1], encode(*SENTENCES[::-1]), strict=True):
        (alone,) = encode(sentence)
        assert np.array_equal(alone.sentence, together.sentence)
        assert np.array_equal(alone.tokens, together.tokens)


@pytest.mark.parametrize("start", ["Zoë's İzmir café/", "北京 😀 ﬁne ", "It  didn't\t", "[SEP] 한국-"])
def test_a_word_keeps_its_vector_after_unusual_text(start):
    odd, plain = encode(start + "ferry sank", "The ferry sank")
    assert (odd.tokens[-2:] @ plain.tokens.T).argmax(axis=1).tolist() == [1, 2]


def test_the_end_of_a_long_sentence_is_read():
    long, short = encode("the council met and " * 150 + "the ferry sank", "the ferry sank")
    assert np.linalg.norm(long.tokens, axis=1) == pytest.approx(1, abs=0.01)
    assert (long.tokens @ short.tokens[1]).argmax() == len(long.tokens) - 2


@given(st.text(max_size=30))
def test_any_text_gets_a_unit_vector_and_a_row_per_token(text):
    parses = parser.parse([text])
    (encoding,) = encoder.encode(parses)
    assert np.linalg.norm(encoding.sentence) == pytest.approx(1, abs=1e-4)
    assert encoding.tokens.shape == (len(parses[0].tokens), encoder.DIMENSIONS)
    assert np.isfinite(encoding.tokens).all()


def test_encoding_can_be_cancelled(cancels):
    parses = parser.parse(SENTENCES) * 100
    assert cancels(lambda progress: encoder.encode(parses, progress), "encoding") == (1, 300)

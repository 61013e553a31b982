import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from discourse_tui.engine.classify.locality import FARTHEST, second_closest, smoothed

documents = st.lists(st.lists(st.booleans(), min_size=1, max_size=30), min_size=1, max_size=4)


def end_to_end(documents):
    return np.concatenate(documents), np.repeat(np.arange(len(documents)), list(map(len, documents)))


def test_the_last_column_of_figure_1():
    entails = [6 <= sentence <= 9 for sentence in range(1, 12)]
    assert second_closest(*end_to_end([entails])).tolist() == [6, 5, 4, 3, 2, 1, 1, 1, 1, 2, 3]


@given(documents)
def test_second_closest_follows_its_definition_within_each_document(documents):
    expected = [
        sorted([*(abs(i - j) for j, entails in enumerate(document) if entails), FARTHEST, FARTHEST])[1]
        for document in documents
        for i in range(len(document))
    ]
    assert second_closest(*end_to_end(documents)).tolist() == expected


def test_smoothing_is_renormalised_at_a_documents_edges():
    scores, numbers = end_to_end([[1.0, 0, 0, 0, 0], [1.0, 1.0]])
    found = smoothed(scores, numbers)
    assert found[0] == pytest.approx(1 / (1 + 0.9 + 0.81 + 0.729))
    assert found[3] == pytest.approx(0.729 / (0.729 + 0.81 + 0.9 + 1 + 0.9))
    assert found[4:].tolist() == pytest.approx([0, 1, 1])


@given(documents, st.data())
def test_without_itself_a_sentence_cannot_change_its_own_value(documents, data):
    labels, numbers = end_to_end(documents)
    own = data.draw(st.integers(0, len(labels) - 1))
    flipped = labels ^ (np.arange(len(labels)) == own)
    before, after = (smoothed(one * 1.0, numbers, itself=False)[own] for one in (labels, flipped))
    assert before == pytest.approx(after)

"""Notes are found again after the topic is edited, or reported: they never land on another sentence."""

from dataclasses import replace

from hypothesis import given
from hypothesis import strategies as st

from discourse_tui.engine.core.topic import Document, Hypothesis, Sentence, Topic
from discourse_tui.engine.notes.matching import Finder
from discourse_tui.engine.notes.notes import Notes

CLAIMS = (Hypothesis("1", "It rained.", judged=True), Hypothesis("2", "It’s cold.", judged=True))


def topic(*documents, source=None, hypotheses=CLAIMS, t_id="t", first=0):
    made = (
        Document(f"d{number}", tuple(Sentence(text, str(i)) for i, text in enumerate(texts, first)))
        for number, texts in enumerate(documents, first)
    )
    return Topic(t_id, tuple(made), hypotheses, source=source)


def test_renumbered_and_moved_sentences_and_hypotheses_are_found(copy):
    Notes.open(topic(["A.", "B’s."], ["C."], source=copy)).set_label("2", ("d0", "1"), True)
    swapped = (replace(CLAIMS[1], h_id="1", text="It's cold."), replace(CLAIMS[0], h_id="2"))
    notes = Notes.open(topic(["New.", "A."], ["B's.", "C."], source=copy, hypotheses=swapped, first=7))
    assert (notes.labels, notes.problems) == ({("1", ("d8", "7")): True}, ())


def test_what_cannot_be_placed_is_reported_and_kept_through_later_saves(copy):
    whole = topic(["A.", "B."], source=copy)
    Notes.open(whole).annotate("1", ("d0", "1"), note="on B").annotate("2", ("d0", "0"), note="on cold")
    notes = Notes.open(topic(["A.", "Other."], source=copy, hypotheses=CLAIMS[:1]))
    assert notes.remarks == {}
    assert ['"B."' in notes.problems[0], "cold" in notes.problems[1]] == [True, True]
    notes.annotate("1", ("d0", "1"), note="on Other")
    assert {remark.note for remark in Notes.open(whole).remarks.values()} == {"on B", "on cold"}


def test_a_note_never_moves_to_a_copy_of_its_deleted_sentence(copy):
    Notes.open(topic(["A.", "Same."], ["B.", "Same."], source=copy)).set_label("1", ("d0", "1"), True)
    assert Notes.open(topic(["B.", "Same."], ["A.", "Same."], source=copy)).labels == {
        ("1", ("d1", "1")): True
    }
    notes = Notes.open(topic(["A."], ["B.", "Same."], source=copy))
    assert (notes.labels, len(notes.problems)) == ({}, 1)


def test_sentences_added_after_a_full_judgement_are_pointed_out(copy):
    Notes.open(topic(["A."], source=copy)).add_hypothesis("New.").mark_judged("u1")
    notes = Notes.open(topic(["A.", "B."], source=copy))
    assert "gained 1 sentence" in notes.problems[0]
    assert notes.mark_judged("u1").problems == ()


def test_another_topic_from_the_same_source_keeps_its_notes_apart(copy):
    first, second = topic(["A."], source=copy), topic(["Z."], source=copy, t_id="other")
    Notes.open(first).add_hypothesis("Of the first.")
    Notes.open(second).add_hypothesis("Of the second.")
    typed = [[h.text for h in Notes.open(one).corrected.hypotheses[2:]] for one in (first, second)]
    assert typed == [["Of the first."], ["Of the second."]]


DOCUMENTS = st.lists(st.lists(st.sampled_from("ABC"), min_size=1, max_size=5), min_size=1, max_size=4)


@given(DOCUMENTS)
def test_every_sentence_is_found_among_any_number_of_copies(documents):
    unchanged = topic(*documents)
    finder = Finder(unchanged)
    assert [finder.find(finder.anchor(key)) for key in unchanged.columns] == list(unchanged.columns)


@given(DOCUMENTS, st.data())
def test_shuffling_and_deleting_documents_never_misplaces_a_sentence(documents, data):
    documents = [[f"Title {number}", *texts] for number, texts in enumerate(documents)]
    kept = data.draw(st.lists(st.sampled_from(range(len(documents))), unique=True, min_size=1))
    old, new = topic(*documents), topic(*(documents[number] for number in kept), first=1)
    for place in old.places:
        found = Finder(new).find(Finder(old).anchor(place.key))
        moved = place.document in kept and (f"d{kept.index(place.document) + 1}", str(place.line + 1))
        assert found in (None, moved)

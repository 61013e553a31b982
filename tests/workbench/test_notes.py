import json
import os
import pickle
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from filelock import FileLock

from discourse_tui.engine import load
from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.core.references import Link, Mention, References
from discourse_tui.engine.core.topic import Document, Sentence
from discourse_tui.engine.formats import topic_xml
from discourse_tui.engine.notes import side_file
from discourse_tui.engine.notes.notes import Conflict, Notes, Remark, apply, flag
from discourse_tui.engine.notes.relinking import relinked

SHELTER, TOUR = ("d1", "4"), ("d1", "3")
WRITER = """
import itertools, sys
from discourse_tui.engine import load
from discourse_tui.engine.notes.notes import Notes
notes = Notes.open(load(sys.argv[1])[0])
for i in range(int(sys.argv[3])):
    notes.add_hypothesis(f"Claim {i} of {sys.argv[2]}.")
    print(i, flush=True)
"""


def opened(path):
    return Notes.open(load(path)[0])


def writer(path, name, count):
    return subprocess.Popen([sys.executable, "-c", WRITER, path, name, str(count)], stdout=subprocess.PIPE)


def test_opening_writes_nothing_and_changes_nothing(copy):
    notes = opened(copy)
    assert (notes.corrected, notes.corrections, flag([notes])) == (notes.topic, 0, "")
    assert list(copy.parent.iterdir()) == [copy]


def test_work_is_saved_as_it_happens_and_the_topic_is_untouched(copy):
    before = copy.read_bytes()
    notes = opened(copy).add_hypothesis(" A museum  is planned. ").set_label("2", TOUR, True)
    notes = notes.annotate("2", SHELTER, tags=["pronoun", "pronoun", " "], note="She?\r\nÉ \x1b[31mred")
    assert notes == opened(copy) == pickle.loads(pickle.dumps(notes))
    assert notes.path == copy.with_name("tiny.xml.notes.json")
    assert notes.labels == {("2", TOUR): True}
    assert notes.remarks == {("2", SHELTER): Remark(("pronoun",), "She?\nÉ red")}
    assert notes.corrected.hypotheses[-1].text == "A museum is planned."
    assert [row["corrected_gold"] for row in notes.records()] == [True, None]
    assert copy.read_bytes() == before
    assert load(copy.parent) == [notes.topic]


def test_a_typed_hypothesis_enters_f1_only_once_marked(copy):
    notes = opened(copy).add_hypothesis("A museum is planned.").set_label("u1", ("d3", "3"), True)
    assert not notes.corrected.hypotheses[-1].judged
    assert notes.corrections == 0
    notes = notes.mark_judged("u1").set_label("2", SHELTER, False).mark_judged("1", False)
    assert [h.judged for h in apply(notes.topic).hypotheses] == [False, True, True, True, True]
    assert notes.corrections == 3
    assert flag([notes]) == "1 corrected label, 1 hypothesis judged in notes, 1 hypothesis left out"


def test_everything_can_be_taken_back(copy):
    notes = opened(copy).add_hypothesis("A museum is planned.").annotate("u1", TOUR, note="x")
    notes = notes.set_label("2", SHELTER, False).annotate("2", TOUR, tags=["a"])
    notes = notes.remove_hypothesis("u1").set_label("2", SHELTER, True).annotate("2", TOUR, tags=[])
    assert (notes.corrected, notes.remarks, notes.problems) == (notes.topic, {}, ())
    assert json.loads(notes.path.read_text())["topics"][0].get("hypotheses", []) == []


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda notes: notes.add_hypothesis(" \n"), "empty"),
        (lambda notes: notes.add_hypothesis("Ida Brenn  opened a shelter."), "already hypothesis 2"),
        (lambda notes: notes.add_hypothesis("long " * 3000), "limit"),
        (lambda notes: notes.remove_hypothesis("1"), "not typed"),
        (lambda notes: notes.mark_judged("9"), "no hypothesis"),
        (lambda notes: notes.set_label("1", ("d9", "0"), True), "does not pair"),
    ],
)
def test_a_change_that_makes_no_sense_is_refused(copy, change, message):
    with pytest.raises(InputError, match=message):
        change(opened(copy))
    assert not opened(copy).path.exists()


def test_an_exported_topic_needs_no_more_correcting(copy):
    notes = opened(copy).add_hypothesis("A museum is planned.").set_label("u1", TOUR, True).mark_judged("u1")
    copy.write_text(topic_xml(notes.corrected))
    again = opened(copy)
    assert (again.corrected, again.corrections, again.typed) == (notes.corrected, 0, frozenset())


def test_two_windows_keep_each_other_s_work(copy):
    one, other = opened(copy), opened(copy)
    one.add_hypothesis("First claim.").annotate("2", TOUR, tags=["one"])
    other.add_hypothesis("Second claim.")
    notes = other.annotate("2", TOUR, note="other")
    assert [(h.h_id, h.text) for h in notes.corrected.hypotheses[4:]] == [
        ("u1", "First claim."),
        ("u2", "Second claim."),
    ]
    assert notes.remarks["2", TOUR] == Remark(("one",), "other")


def test_a_label_brings_back_a_hypothesis_that_another_window_removed(copy):
    one = opened(copy).add_hypothesis("First claim.")
    opened(copy).remove_hypothesis("u1")
    assert one.set_label("u1", TOUR, True).labels == {("u1", TOUR): True}


def test_racing_processes_lose_nothing(copy):
    writers = [writer(copy, name, 10) for name in "ab"]
    for one in writers:
        one.communicate()
    assert len(opened(copy).typed) == 20


def test_a_kill_loses_nothing_that_was_saved_and_leaves_no_lock(copy):
    with writer(copy, "a", 900) as process:
        for _ in range(5):
            process.stdout.readline()
        process.kill()
    assert len(opened(copy).add_hypothesis("After the kill.").typed) >= 6


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ('{"format": 1,\n"topics": [oops', r":2: these notes are damaged"),
        ('{"format": 1, "topics": [{"t_id": 3}]}', "damaged"),
        ('{"format": 1, "topics": [], "mine": true}', "unknown field"),
        ("[" * 100_000, "damaged"),
        ("", "damaged"),
        ('{"format": 3, "anything": 0}', "later release"),
    ],
    ids=range(6),
)
def test_a_file_that_cannot_be_read_is_never_overwritten(copy, content, message):
    empty = Notes(load(copy)[0])
    empty.path.write_text(content)
    for attempt in (lambda: opened(copy), lambda: empty.set_label("2", TOUR, True)):
        with pytest.raises(InputError, match=message):
            attempt()
    assert empty.path.read_text() == content


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_still_reads(copy, encoding):
    notes = opened(copy).annotate("2", TOUR, note="café")
    notes.path.write_text(notes.path.read_text("utf-8"), encoding, newline="\r\n")
    assert opened(copy) == notes


def test_a_full_disk_is_reported_at_once_and_spoils_nothing(copy, monkeypatch):
    notes = opened(copy).set_label("2", TOUR, True)

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="no space left"):
        notes.add_hypothesis("A museum is planned.")
    assert opened(copy) == notes


def test_a_window_that_holds_the_lock_is_reported(copy, monkeypatch):
    monkeypatch.setattr(side_file, "_PATIENCE_SECONDS", 0.05)
    with FileLock(copy.with_name(".tiny.xml.notes.json.lock")), pytest.raises(InputError, match="window"):
        opened(copy).set_label("2", TOUR, True)


def test_a_topic_from_no_file_cannot_be_saved(tiny):
    with pytest.raises(InputError, match="nowhere to go"):
        Notes.open(replace(tiny, source=None)).set_label("2", TOUR, True)


def test_notes_on_a_shipped_sample_go_to_the_user_s_folder(tiny, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_data_path", lambda name: tmp_path / name)
    notes = Notes.open(tiny).set_label("2", TOUR, True)
    assert notes.path == tmp_path / "discourse-tui" / "notes" / "tiny.xml.notes.json"
    assert Notes.open(tiny).corrections == 1


def test_notes_move_with_a_folder_that_is_renamed(tmp_path):
    (tmp_path / "old").mkdir()
    (tmp_path / "old" / "a.txt").write_text("The dam burst on Monday. Nobody was hurt.")
    notes = opened(tmp_path / "old").add_hypothesis("A dam burst.")
    notes = notes.set_label("u1", notes.topic.places[0].key, True)
    moved = opened((tmp_path / "old").rename(tmp_path / "new"))
    assert (moved.labels, moved.problems, len(moved.topic.documents)) == (notes.labels, (), 1)


def test_each_topic_of_a_tac_set_has_its_own_notes(shared, tmp_path):
    folder = shutil.copytree(
        shared / "formats" / "tac-example", tmp_path / "set", copy_function=shutil.copyfile
    )
    for path in (folder, *folder.rglob("*")):
        path.chmod(0o700)
    topics = load(folder)
    notes = Notes.open(topics[0]).add_hypothesis("Something happened.")
    assert notes.path.parent == topics[0].source
    assert load(folder) == topics


def test_format_1_will_always_be_read(tmp_path):
    for name in ("format-1.xml", "format-1.xml.notes.json"):
        shutil.copyfile(Path(__file__).with_name(name), tmp_path / name)
    notes = opened(tmp_path / "format-1.xml")
    assert notes.problems == ()
    assert notes.labels == {("1", ("a", "0")): False, ("1", ("b", "1")): True, ("u1", ("a", "1")): True}
    assert notes.remarks == {("1", ("a", "4")): Remark(("quote", "label"), "Which “no”?\nCheck.")}
    assert [(h.text, h.judged) for h in notes.corrected.hypotheses[1:]] == [("Nobody was hurt.", True)]
    changed = notes.edit_sentence(("a", "0"), "It was dry.")
    assert json.loads(notes.path.read_text())["format"] == 2
    assert (changed.labels, changed.remarks, changed.typed) == (notes.labels, notes.remarks, notes.typed)


def test_two_windows_writing_on_one_pair_lose_nothing(copy):
    one, other = opened(copy), opened(copy)
    one.annotate("2", TOUR, tags=["one"], note="First thought.")
    notes = other.annotate("2", TOUR, tags=["other"], note="Second thought.")
    assert notes.remarks["2", TOUR] == Remark(("one", "other"), "First thought.\nSecond thought.")
    assert notes.annotate("2", TOUR, tags=[], note="Mine.").remarks["2", TOUR] == Remark((), "Mine.")


@pytest.mark.parametrize(
    "edit", [lambda n, text: n.edit_sentence(TOUR, text), lambda n, text: n.edit_hypothesis("2", text)]
)
def test_an_edit_from_another_window_is_replaced_only_once_it_was_seen(copy, edit):
    one, other = opened(copy), opened(copy)
    first = edit(one, "First words.")
    with pytest.raises(Conflict, match="First words"):
        edit(other, "Second words.")
    assert opened(copy) == first
    assert "Second words." in topic_xml(edit(opened(copy), "Second words.").corrected)


def test_drafts_of_a_killed_write_are_cleared(copy):
    own, old, live = (copy.with_name(f".{name}.0badf00d.draft") for name in ("tiny.xml.notes.json", "a", "b"))
    for draft in (own, old, live):
        draft.touch()
    os.utime(old, (0, 0))
    opened(copy).set_label("2", TOUR, True)
    assert list(copy.parent.glob("*.draft")) == [live]


def test_edits_keep_labels_and_the_references_whose_words_remain(copy):
    notes = opened(copy).annotate("2", SHELTER, note="kept").edit_hypothesis("2", "Ida Brenn shut a shelter.")
    notes = notes.edit_sentence(TOUR, "On Monday, Mayor Ida Brenn rowed.").edit_sentence(
        SHELTER, "Shelley left."
    )
    topic = apply(notes.topic)
    tour, shelter = (topic.places[topic.columns[key]].sentence for key in (TOUR, SHELTER))
    assert [tour.text[ref.start : ref.end] for ref in tour.refs] == ["Mayor Ida Brenn"]
    assert (shelter.text, shelter.refs) == ("Shelley left.", ())
    assert topic.hypotheses[1] == replace(notes.topic.hypotheses[1], text="Ida Brenn shut a shelter.")
    assert (flag([notes]), notes.problems) == ("2 edited sentences, 1 edited hypothesis", ())
    notes = notes.edit_sentence(TOUR, None).edit_sentence(SHELTER, None).edit_hypothesis("2", None)
    assert (notes.corrected, notes.remarks["2", SHELTER].note) == (notes.topic, "kept")


def test_a_pasted_document_takes_labels_and_edits_and_leaves_with_them(copy):
    pasted = Document("any", (Sentence("It rained.", "7"), Sentence("Homes were flooded.", "8")))
    notes = opened(copy).add_document(pasted).set_label("1", ("u1", "1"), True)
    notes = notes.edit_sentence(("u1", "0"), "It poured.")
    assert [one.text for one in apply(notes.topic).documents[-1].lines] == [
        "It poured.",
        "Homes were flooded.",
    ]
    assert notes.labels == {("1", ("u1", "1")): True}
    with pytest.raises(InputError, match="already"):
        notes.add_document(pasted)
    notes = notes.remove_document("u1")
    assert (notes.corrected, notes.problems) == (notes.topic, ())


def test_corrected_links_are_supplied_follow_edits_and_export_as_ref(copy):
    notes = opened(copy)
    mentions = (
        Mention(1, 0, 14, 2, "The river Senn", "name"),
        Mention(4, 0, 15, 2, "Mayor Ida Brenn", "name"),
        Mention(5, 0, 3, 0, "She", "pronoun"),
    )
    found = References(mentions, (Link(2, 0, "coref", "wrong"),), (), ((0, 2),))
    notes = notes.set_links("d1", relinked(notes.topic.documents[0], found, 2, 1))
    notes = notes.edit_sentence(TOUR, "Then Mayor Ida Brenn rowed.")
    assert [len(refs) for refs in apply(notes.topic).documents[0].supplied] == [0, 1, 0, 0, 1, 1, 0, 0]
    copy.with_name("out.xml").write_text(topic_xml(notes.exported))
    lines = load(copy.with_name("out.xml"))[0].documents[0].lines
    [mayor], [she] = lines[4].refs, lines[5].refs
    assert (mayor.start, she.get("ANTE_ID"), lines[1].refs) == (5, mayor.get("MENT_ID"), ())
    copy.write_text(copy.read_text().replace("before dawn", "at dawn"))
    assert "has changed since its links" in opened(copy).problems[0]


def test_changes_are_undone_in_turn_unless_another_window_came_between(copy):
    first = opened(copy).add_hypothesis("First claim.")
    second = first.edit_sentence(TOUR, "Nobody came.")
    assert second.undo() == first
    assert first.undo().corrected == first.topic
    last = opened(copy).set_label("2", TOUR, True)
    theirs = opened(copy).annotate("1", TOUR, note="theirs")
    with pytest.raises(Conflict):
        last.undo()
    assert opened(copy) == theirs


def test_contradictions_partial_sets_and_verdicts_survive_corrections(copy):
    [topic] = load(copy)
    labels = {"contradicting": frozenset({TOUR}), "partial": (frozenset({("d1", "0"), ("d1", "1")}),)}
    marked = replace(topic.hypotheses[1], stated_verdict="disputed", **labels)
    notes = Notes.open(replace(topic, hypotheses=(marked,))).set_label("2", SHELTER, False)
    assert notes.corrected.hypotheses == (replace(marked, entailing=marked.entailing - {SHELTER}),)
    [one] = notes.set_label("2", TOUR, True).corrected.hypotheses
    assert (one.contradicting, one.verdict) == (frozenset(), "supported")
    [one] = notes.set_contradiction("2", ("d2", "3"), True).corrected.hypotheses
    assert ("d2", "3") in one.contradicting - one.entailing


def test_notes_that_are_not_kept_write_no_file(copy):
    notes = Notes(load(copy)[0], kept=False).add_hypothesis("First claim.").set_label("u1", TOUR, True)
    assert notes.labels == {("u1", TOUR): True} and notes.undo().labels == {}
    assert list(copy.parent.iterdir()) == [copy]

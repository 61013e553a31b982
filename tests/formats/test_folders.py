import shutil
from dataclasses import replace

import pytest

from discourse_tui.engine.core.exceptions import InputError
from discourse_tui.engine.formats import check, load, tac_submission, topic_xml, write_file


@pytest.fixture
def topic(save, ferry):
    [read] = load(save(ferry))
    first, second = read.hypotheses
    return replace(
        read,
        title=None,
        hypotheses=(
            replace(first, candidates=frozenset(read.columns)),
            replace(second, candidates=frozenset()),
        ),
    )


@pytest.fixture
def tac_set(tmp_path, topic, write_tac):
    return write_tac(tmp_path / "rte" / "set", topic)


def test_a_folder_gives_its_topics_in_natural_order_and_skips_the_rest(save, ferry, tmp_path):
    for name in ("t10", "t2", "z/t1"):
        save(ferry.replace('"ferry"', f'"{name}"'), f"{name}.xml")
    for name in ("README.md", "LICENSE.txt", "t2.notes.json", ".hidden.xml", "__MACOSX/t2.xml", "todo.txt"):
        save("Not a topic.", name)
    save("<entailment_corpus/>", "submission.xml")
    save('{"topic": "t2", "h_id": "1"}', "z/deeper/scores.jsonl")
    (tmp_path / "z" / "loop").symlink_to(tmp_path)
    assert [topic.t_id for topic in load(tmp_path, tmp_path / "t2.xml")] == ["t2", "t10", "z/t1"]
    assert [problem.path.name for problem in check(tmp_path).problems] == ["todo.txt", "scores.jsonl"]


def test_two_topics_with_one_id_are_refused(save, ferry, refusal):
    error = refusal(save(ferry, "a.xml"), save(ferry, "b.xml"))
    assert error.path.name == "b.xml"
    assert 'duplicate topic id "ferry"' in error.message and "a.xml" in error.message


def test_paths_that_hold_nothing_are_named(save, tmp_path, refusal):
    assert "no such file" in refusal(tmp_path / "absent.xml").message
    assert "holds no" in refusal(tmp_path).message
    assert "save it as CSV" in refusal(save("PK", "a.xlsx")).message


def test_a_set_and_one_of_its_topics_both_find_the_gold(tac_set, topic):
    assert load(tac_set) == load(tac_set / "Topic_0") == [topic]


def test_a_set_as_unpacked(tac_set, topic):
    folder = tac_set / "data" / "Topic_0"
    shutil.move(tac_set / "Topic_0", folder)
    shutil.copytree(folder / "Main_Task", folder / "Novelty_Task")
    gold = (tac_set / "Main_GS.xml").read_text("utf-8")
    (tac_set / "A_Novelty_GS.xml").write_text(gold.replace('s_id="1"', 's_id="0"'), "utf-8")
    (tac_set / "A_run.xml").write_text(tac_submission([], [topic]), "utf-8")
    (folder / "imported.xml").write_text(topic_xml(topic), "utf-8")
    (tac_set / "guidelines.txt").write_text("Not a document.")
    assert load(tac_set) == load(folder) == [topic]


def test_rte5_judges_every_pair_and_may_count_the_headline(tac_set):
    (tac_set / "Topic_0/Main_Task/Main_pairs.xml").unlink()
    document = tac_set / "Topic_0/Corpus/0.xml"
    marked = document.read_text().replace("<HEADLINE>", '<HEADLINE><S s_id="h">')
    document.write_text(marked.replace("</HEADLINE>", "</S></HEADLINE>"))
    [topic] = load(tac_set)
    assert topic.t_id == "ferry"
    assert [s_id for _, s_id in topic.columns] == ["h", "0", "1"]
    assert [(h.candidates, h.judged) for h in topic.hypotheses] == [(None, True)] * 2


def test_a_set_without_gold_is_unjudged(tac_set):
    (tac_set / "Main_GS.xml").unlink()
    assert not load(tac_set)[0].judged
    assert "no gold file" in check(tac_set).problems[0].message


def test_gold_files_that_disagree_are_refused(tac_set, refusal):
    gold = (tac_set / "Main_GS.xml").read_text("utf-8")
    (tac_set / "Main_GS_correct.xml").write_text(gold.replace('s_id="1"', 's_id="0"'), "utf-8")
    assert "differently from Main_GS.xml" in refusal(tac_set).message


def test_a_missing_document_is_blamed_on_the_file_that_names_it(tac_set, refusal):
    document = tac_set / "Topic_0/Corpus/0.xml"
    document.write_text(document.read_text().replace('"d1"', '"d2"'))
    error = refusal(tac_set)
    assert (error.path.name, error.line) == ("Main_pairs.xml", 1)


def test_the_example_set(shared):
    [topic] = load(shared / "formats" / "tac-example")
    assert (topic.t_id, topic.documents[0].dateline) == ("D9901", "PORT ALDER, Jan 1")
    assert [(len(h.entailing), len(h.candidates)) for h in topic.hypotheses] == [(1, 2), (0, 1)]


@pytest.mark.parametrize(
    ("name", "topics", "pairs", "positives"),
    [
        ("wikinews/dev", 8, 9492, 371),
        ("wikinews/unlabelled", 8, 0, 0),
        ("spark", 42, 36889, 436),
        ("gum", 12, 0, 0),
    ],
)
def test_the_research_data_opens_without_a_problem(shared, name, topics, pairs, positives):
    findings = check(shared / "data" / name)
    assert findings.problems == []
    assert (len(findings.topics), findings.total.pairs, findings.total.positives) == (
        topics,
        pairs,
        positives,
    )


def test_the_pool_of_articles_opens_but_for_its_empty_one(shared):
    findings = check(shared / "data/wikinews/pool.jsonl")
    assert [(problem.severity, problem.line) for problem in findings.problems] == [("warning", 203)]
    assert findings.total.documents == 532


def test_a_side_file_that_a_shell_pattern_caught_is_skipped_and_still_protected(save, ferry, refusal):
    topic, notes = save(ferry), save("{}", "topic.xml.notes.json")
    assert load(notes, topic) == load(topic)
    assert check(topic, notes).problems == []
    assert "open the topic" in refusal(notes).message
    with pytest.raises(InputError, match="is an input"):
        write_file(notes, "", inputs=[topic, notes])


def test_a_pattern_over_documents_finds_the_notes_of_their_folder(save, tmp_path):
    paths = [save("Tugs came.", "a.txt"), save("Rain fell.", "b.txt"), save("{}", "topic.notes.json")]
    assert load(*paths)[0].source == tmp_path
    assert load(*paths, save("{}", "a.txt.notes.json"))[0].source == paths[0]

"""The commands that read and write topics, and those that look after the installation."""

import json

import pytest

from discourse_tui.engine import load
from discourse_tui.engine.pipeline import resources
from discourse_tui.tui import app


def test_import_converts_loose_documents(cli, article, tmp_path):
    words = ("import", article, "--hypothesis", "A ferry ran aground.")
    cli(*words, "-o", "topic.xml")
    assert load("topic.xml") == load(article, hypotheses=["A ferry ran aground."])
    assert cli(*words).stdout_bytes == (tmp_path / "topic.xml").read_bytes()


def test_several_topics_go_to_a_folder_whatever_their_ids(cli, tiny, ferry, tmp_path):
    ferry.write_text(ferry.read_text().replace('t_id="ferry"', 't_id="../TINY"'))
    assert "-o FOLDER/" in cli.refusal("import", tiny, ferry, "-o", "both.xml")
    cli("import", tiny, ferry, "-o", "both")
    assert sorted(path.name for path in (tmp_path / "both").iterdir()) == ["TINY-2.xml", "tiny.xml"]
    assert load("both") == load(tiny, ferry)


def test_a_write_that_fails_leaves_the_old_file_and_no_draft(cli, tiny, tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    (tmp_path / "out.xml").write_text("mine")
    monkeypatch.setattr("os.fsync", full)
    assert "out.xml: cannot be written: no space" in cli.refusal("import", tiny, "-o", "out.xml")
    assert (tmp_path / "out.xml").read_text() == "mine"
    assert sorted(path.name for path in tmp_path.iterdir()) == ["out.xml", "tiny.xml"]


def test_resolve_annotates_the_same_text_and_reads_back_unchanged(cli, tiny, tmp_path):
    cli("resolve", tiny, "-o", "resolved.xml")
    (before,), (after,) = load(tiny), load("resolved.xml")
    assert [place.sentence.text for place in after.places] == [place.sentence.text for place in before.places]
    assert any(ref.get("ENT_ID") for place in after.places for ref in place.sentence.refs)
    assert cli("import", "resolved.xml").stdout_bytes == (tmp_path / "resolved.xml").read_bytes()


def test_resolve_makes_the_replacements(cli, tiny):
    assert "Brenn opened a shelter in the school." in cli("resolve", tiny, "--augmented").stdout
    gold = cli("resolve", tiny, "--augmented", "--with", "gold-refs").stdout
    assert "Water poured into forty houses in Kelderby before dawn." in gold
    assert "<REF" not in gold


def test_the_link_score_needs_annotation(cli, tiny, ferry):
    rows = cli.json("resolve", tiny, "--score")["rows"]
    assert [(row["system"], row["gold"]) for row in rows] == [("coref", 4), ("coref +augmented-coref", 4)]
    assert f"{rows[1]['f1']:.1f}" in cli("resolve", tiny, "--score").stdout
    assert f" {rows[1]['f1']:.1f} |" in cli("resolve", tiny, "--score", "--format", "markdown").stdout
    assert "needs REF" in cli.refusal("resolve", ferry, "--score")


def test_check_lists_every_problem_and_counts_the_rest(cli, tiny, ferry):
    assert cli.json("check", tiny)["total"]["sentences"] == 16
    ferry.write_text(ferry.read_text().replace('s_id="1" evaluation', 's_id="7" evaluation'))
    result = cli.run("check", "ferry.xml", "gone.txt", "tiny.xml")
    places = [line.split(" ")[0] for line in result.stdout.splitlines() if "error" in line]
    assert (result.exit_code, places) == (2, ["ferry.xml:14:", "ferry.xml:15:", "gone.txt:"])
    assert "tiny 3 16 4 64 64 8 13" in " ".join(result.stdout.split())
    problems = json.loads(cli.run("check", "ferry.xml", "--json").stdout)["problems"]
    assert [(problem["path"], problem["line"]) for problem in problems] == [
        ("ferry.xml", 14),
        ("ferry.xml", 15),
    ]


def test_every_shared_topic_opens(cli, shared):
    for folder in {path.parent for path in (shared / "data").rglob("*.xml")}:
        assert len(cli.json("check", folder)["topics"]) == len(list(folder.glob("*.xml")))


def test_samples_are_copied_and_a_changed_copy_is_kept(cli, samples, tmp_path):
    assert cli("samples", "new/folder").stdout.count(".xml") == 4
    assert (tmp_path / "new" / "folder" / "summary" / "sources" / "news.txt").is_file()
    (changed := tmp_path / "new" / "folder" / "tiny.xml").write_text("mine")
    (removed := changed.with_name("topic.xml")).unlink()
    assert "tiny.xml differs" in cli("samples", "new/folder").stderr
    assert changed.read_text() == "mine"
    assert removed.read_bytes() == (samples / "topic.xml").read_bytes()
    assert "is a file" in cli.refusal("samples", changed)


def test_the_cache_is_measured_and_cleared(cli, tmp_path, monkeypatch):
    monkeypatch.setenv("DISCOURSE_TUI_CACHE", str(tmp_path))
    (tmp_path / "mine.txt").write_text("kept")
    resources.cache.store("test", "key", bytes(50_000))
    assert cli("cache").stdout.startswith("53.2 kB of at most")
    assert "Freed 53.2 kB" in cli("cache", "clear").stdout
    assert cli("cache", "size").stdout.startswith("0 bytes")
    assert (tmp_path / "mine.txt").read_text() == "kept"


def test_setup_fetches_each_model_and_logs_a_download_in_a_few_lines(cli, monkeypatch):
    def fetch(name, progress):
        for done in range(101):
            progress(f"downloading the {name} model", done * 10**6, 10**8)

    monkeypatch.setattr(resources, "fetch", fetch)
    result = cli("setup", "--without", "embeddings", "--without", "confirm")
    assert result.stdout == "The parser model is ready.\nThe nli model is ready.\n"
    assert result.stderr.splitlines()[5:] == [
        f"note: downloading the nli model: {done} of 100 MB" for done in (0, 25, 50, 75, 100)
    ]
    assert cli("setup").stdout.endswith("The confirm model is ready.\n")
    assert cli("setup", "--without", "nli").stdout.endswith("The embeddings model is ready.\n")


@pytest.fixture
def opened(cli, monkeypatch):
    """What the app is started with."""

    def opened(*words):
        calls = []
        monkeypatch.setattr("discourse_tui.tui.cli.launch.has_terminal", lambda: True)
        monkeypatch.setattr(app, "run", lambda _, topics, **given: calls.append((topics, given)) or 0)
        cli(*words)
        return [topic.t_id for topic in calls[0][0]], calls[0][1]

    return opened


def test_with_no_path_the_app_opens_the_samples(opened):
    ids, given = opened()
    assert (len(ids), given["paths"][0].name, given["tour"]) == (4, "topic.xml", False)
    ids, given = opened("--tour")
    assert (ids[0], given["tour"]) == ("tour", True)


def test_a_folder_named_like_a_command_is_opened_by_its_path(opened, ferry, tmp_path):
    (tmp_path / "train").mkdir()
    ferry.rename(tmp_path / "train" / "ferry.xml")
    ids, given = opened("--preset", "no-loc", "./train")
    assert (ids, given["settings"].preset) == (["ferry"], "no-loc")


@pytest.mark.parametrize(
    "command", ["search --preset all-yes", "evaluate --preset all-yes", "import -o out/"]
)
def test_a_skipped_file_is_named_once_in_every_command(cli, tiny, ferry, tmp_path, command):
    (tmp_path / "photo.jpg").write_bytes(b"\xff\xd8\xff\xe0\0\0")
    assert cli(*command.split(), ".").stderr.count("warning: photo.jpg: skipped") == 1


def test_the_app_opens_a_summarys_sentences_as_hypotheses(cli, article, tmp_path, monkeypatch):
    (tmp_path / "summary.txt").write_text("A ferry ran aground. Bread is dearer.")
    opened = []
    monkeypatch.setattr("discourse_tui.tui.cli.launch.has_terminal", lambda: True)
    monkeypatch.setattr(app, "run", lambda _, topics, **given: opened.extend(topics) or 0)
    cli(article, "--text", "summary.txt")
    assert [one.stated for one in opened[0].hypotheses] == ["A ferry ran aground.", "Bread is dearer."]

import os
import subprocess
import sys

import pytest

from discourse_tui.engine.formats import check_writable, load, write_file


def test_a_file_is_replaced_through_its_link_and_keeps_its_permissions(save, tmp_path):
    target, link = save("old", "out.csv"), tmp_path / "link.csv"
    target.chmod(0o640)
    link.symlink_to(target)
    check_writable(link)
    write_file(link, "é\n")
    assert (target.read_bytes(), target.stat().st_mode & 0o777) == (b"\xc3\xa9\n", 0o640)
    assert link.is_symlink()
    assert set(tmp_path.iterdir()) == {target, link}


def test_a_full_disk_leaves_the_old_file(save, tmp_path, refusal, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = save("old", "out.csv")
    monkeypatch.setattr(os, "fsync", full)
    assert "no space left" in refusal(path, "new", reader=write_file).message
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_a_kill_while_writing_leaves_the_old_file_and_a_folder_that_opens(save, ferry, tmp_path):
    path = save(ferry)
    code = (
        "import os, sys; from discourse_tui.engine.formats import write_file;"
        "os.fsync = lambda _: os.kill(os.getpid(), 9); write_file(sys.argv[1], '<TOPIC')"
    )
    assert subprocess.run([sys.executable, "-c", code, path]).returncode != 0
    assert path.read_text("utf-8") == ferry
    assert len(load(tmp_path)) == 1


def test_an_input_is_never_overwritten_under_any_name(save, ferry, tmp_path, refusal):
    path = save(ferry, "in/topic.xml")
    (tmp_path / "soft.xml").symlink_to(path)
    (tmp_path / "hard.xml").hardlink_to(path)
    for name in ("in/topic.xml", "in/../soft.xml", "hard.xml"):
        for given in (path, path.parent):
            assert "is an input" in refusal(tmp_path / name, "x", reader=write_file, inputs=[given]).message
    assert path.read_text("utf-8") == ferry


def test_a_tac_set_is_protected_but_a_submission_in_it_is_not(save, ferry, tmp_path, refusal, write_tac):
    root = write_tac(tmp_path / "set", *load(save(ferry)))
    inputs = [root / "Topic_0"]
    official = list(root.rglob("*.xml"))
    assert ["is an input" in refusal(p, reader=check_writable, inputs=inputs).message for p in official] == [
        True
    ] * 3
    for content in ("<entailment_corpus/>", "<entailment_corpus></entailment_corpus>"):
        write_file(root / "run.xml", content, inputs=inputs)
        assert (root / "run.xml").read_text() == content


@pytest.mark.parametrize(
    ("name", "words"), [("", "is a folder"), ("absent/out.csv", "folder does not exist")]
)
def test_a_path_that_cannot_be_written_is_refused_ahead(tmp_path, refusal, name, words):
    assert words in refusal(tmp_path / name, reader=check_writable).message


@pytest.mark.skipif(os.name != "posix", reason="needs /dev/stdout")
def test_standard_output_is_appended_to(save):
    log = save("earlier\n", "log")
    code = "from discourse_tui.engine.formats import write_file; write_file('/dev/stdout', 'new')"
    with log.open("a") as stream:
        subprocess.run([sys.executable, "-c", code], stdout=stream, check=True)
    assert log.read_text() == "earlier\nnew"

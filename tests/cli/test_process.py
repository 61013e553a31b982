"""What only a real process shows."""

import json
import os
import re
import select
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from importlib.metadata import version
from pathlib import Path

import psutil
import pytest

from discourse_tui.engine import load
from discourse_tui.engine.notes.notes import Notes
from discourse_tui.engine.pipeline import resources
from discourse_tui.models import folders

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's signals, devices and folders")

PATIENCE = 120


def finish(process):
    out, err = process.communicate(timeout=PATIENCE)
    return process.returncode, out, err.decode(errors="replace")


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def imports(start, *words):
    status, _, log = finish(start(*words, python=["-X", "importtime"]))
    assert status == 0
    return set(re.findall(r"\| +(\w+)", log))


@contextmanager
def terminal():
    """The end that a process is given, a way to read until some text appears, and a way to type."""
    ours, theirs = os.openpty()

    def read_until(text):
        shown = b""
        while text not in shown:
            assert select.select([ours], [], [], PATIENCE)[0], shown
            shown += os.read(ours, 65536)
        return shown

    try:
        yield theirs, read_until, lambda keys: os.write(ours, keys)
    finally:
        os.close(ours)
        os.close(theirs)


@pytest.mark.parametrize("words", ["--help", "--version", "evaluate --help"])
def test_help_and_version_load_nothing_heavy(start, words):
    assert not imports(start, *words.split()) & {"numpy", "joblib", "lxml", "rich", "textual"}


def test_a_warm_evaluate_loads_no_model_library(cli, start, tiny):
    cli("evaluate", tiny)
    loaded = imports(start, "evaluate", tiny)
    assert "numpy" in loaded
    assert not loaded & {"spacy", "nltk", "sklearn", "scipy", "onnxruntime", "textual"}


def test_the_first_frame_does_not_wait_for_numpy():
    code = "import sys, discourse_tui.tui.cli.request, discourse_tui.tui.app.app; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert not re.findall(r"numpy|joblib", loaded)


def test_the_version_is_the_packages(start):
    assert finish(start("--version")) == (0, f"discourse-tui {version('discourse-tui')}\n".encode(), "")


@pytest.mark.parametrize("form", ["table", "jsonl"])
@pytest.mark.parametrize("unbuffered", ["", "1"])
def test_a_closed_pipe_is_quiet(start, samples, form, unbuffered):
    words = ("search", samples / "topic.xml", "--preset", "all-yes", "--format", form)
    process = start(*words, env={"PYTHONUNBUFFERED": unbuffered})
    process.stdout.readline()
    process.stdout.close()
    assert (process.stderr.read(), process.wait(PATIENCE)) == (b"", 141)


def test_a_full_disk_gives_one_line(start, tiny):
    with Path("/dev/full").open("wb") as full:
        status, _, err = finish(start("import", tiny, stdout=full))
    assert (status, err) == (1, "error: the output: no space left on device\n")


def test_any_locale_gets_readable_text_and_utf8_data(start, tiny):
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": ""}
    words = (tiny, "--hypothesis", "Zoë sailed to 東京 on Monday.")
    status, out, _ = finish(start("search", *words, "--preset", "all-yes", env=locale))
    assert (status, out.splitlines()[0]) == (0, b"H5 Zo? sailed to ?? on Monday.  16 found")
    assert "Zoë sailed to 東京".encode() in finish(start("import", *words, env=locale))[1]


@pytest.mark.parametrize(
    ("jobs", "stop"),
    [(1, signal.SIGINT), (2, signal.SIGINT), (2, signal.SIGTERM)],
    ids=["alone", "jobs", "kill"],
)
def test_an_interrupt_ends_an_analysis_quietly_and_leaves_no_process(start, samples, tmp_path, jobs, stop):
    (tmp_path / "run.csv").write_text("mine")
    process = start(
        "search",
        samples,
        "--jobs",
        jobs,
        "-o",
        "run.csv",
        env={"DISCOURSE_TUI_CACHE": str(tmp_path / "cache")},
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )
    wait_for(lambda: any(tmp_path.glob("cache/*/*.joblib")))
    children = psutil.Process(process.pid).children(recursive=True)
    assert bool(children) == (jobs > 1)
    # A terminal signals the whole group, and `kill` only the one process.
    (os.killpg if stop == signal.SIGINT else os.kill)(process.pid, stop)
    assert finish(process) == (128 + stop, b"", "")
    assert (tmp_path / "run.csv").read_text() == "mine"
    wait_for(lambda: all(map(has_ended, children)))


def test_jobs_give_the_same_numbers(cli, start, tiny, ferry, tmp_path):
    words = ("evaluate", tiny, ferry, "--preset", "baseline")
    status, out, err = finish(
        start(*words, "--json", "-j", 2, env={"DISCOURSE_TUI_CACHE": str(tmp_path / "new")})
    )
    assert (status, err) == (0, "")
    assert json.loads(out) == cli.json(*words)


def test_progress_is_shown_on_a_terminal_and_stays_out_of_the_results(start, tiny, ferry):
    with terminal() as (screen, read_until, _):
        words = ("evaluate", tiny, ferry, "--preset", "all-yes", "--json")
        process = start(*words, stderr=screen, env={"TERM": "xterm"})
        assert b"scoring topics" in read_until(b"\x1b[?25h")
        assert json.loads(process.communicate(timeout=PATIENCE)[0])["pairs"] == 76


def test_the_app_opens_scores_of_a_hypothesis_that_was_typed_in_it(cli, start, tiny):
    Notes.open(load(tiny)[0]).add_hypothesis("Police closed a bridge.")
    cli("search", tiny, "--all", "--notes", "--preset", "all-yes", "-o", "run.csv")
    assert "--notes" in cli.refusal("evaluate", tiny, "--scores", "run.csv")
    with terminal() as (screen, read_until, _):
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), screen)
        start(tiny, "--scores", "run.csv", env={"COLUMNS": "100", "LINES": "30"}, **streams)
        assert b"decisions from run.csv" in read_until(b"run.csv")


@pytest.mark.parametrize("key", [b"q", b"\x03"])
def test_the_app_opens_and_gives_the_terminal_back_mid_analysis(start, tiny, tmp_path, key):
    with terminal() as (screen, read_until, press):
        environment = {"TERM": "xterm-256color", "DISCOURSE_TUI_CACHE": str(tmp_path / "new")}
        process = start(
            tiny,
            stdin=screen,
            stdout=screen,
            stderr=screen,
            env=environment | {"COLUMNS": "100", "LINES": "30"},
        )
        read_until(b"Kelderby")
        press(key)
        read_until(b"\x1b[?1049l")
        assert process.wait(PATIENCE) == 0


def test_a_model_that_cannot_be_fetched_stops_a_command_and_names_the_way_round(start, tiny, tmp_path):
    resources.fetch("parser")
    root = tmp_path / "data" / "discourse-tui" / "models"
    root.mkdir(parents=True)
    for home in folders.root().glob("en_core_web_sm*"):
        (root / home.name).symlink_to(home)
    offline = {
        "XDG_DATA_HOME": str(tmp_path / "data"),
        "HF_HUB_CACHE": str(tmp_path / "hub"),
        "HF_HUB_OFFLINE": "1",
        "DISCOURSE_TUI_CACHE": str(tmp_path / "cache"),
    }
    for command in (["evaluate"], ["experiments", "--only", "micro"]):
        status, out, err = finish(start(*command, tiny, env=offline))
        assert (status, out) == (1, b"")
        assert err.splitlines()[-1].endswith("--without embeddings --without nli")
    assert finish(start("evaluate", tiny, "--without", "embeddings", "--without", "nli", env=offline))[0] == 0

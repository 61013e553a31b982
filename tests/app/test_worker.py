"""The worker process: its order of work, its faults, and its end."""

import os
import select
import shutil
import signal
import subprocess
import sys
import time
from dataclasses import replace
from operator import truediv

import pytest

from discourse_tui.engine import Settings
from discourse_tui.engine.core.topic import Hypothesis
from discourse_tui.tui.app.work import jobs
from discourse_tui.tui.app.work.worker import Worker

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and a pseudo-terminal")

APP = """
import os, sys
from discourse_tui.engine import Settings, load
from discourse_tui.tui import app
from discourse_tui.tui.app.work.worker import Worker

listen = Worker.listen
def first_frame(worker, wake):
    slow = [m for m in ("numpy", "joblib", "discourse_tui.engine.pipeline.system") if m in sys.modules]
    os.write(1, f"<{worker.pid} {slow}>".encode())
    listen(worker, wake)
Worker.listen = first_frame
assert "textual" not in sys.modules
with Worker() as worker:
    sys.exit(app.run(worker, load(sys.argv[1]), settings=Settings(), model=None))
"""


def asking(topic, text):
    return replace(topic, hypotheses=(Hypothesis("new", text),))


async def test_the_map_comes_from_the_cheap_stage_and_then_sharpens(using, tiny):
    async with using(tiny) as user:
        state, seen = user.state, []
        header = user.app.main.get_child_by_id("header")
        draw = header.draw

        def watched(*size):
            lines = draw(*size)
            seen.append((state.result and "nli" in state.result.settings, "first pass" in lines[1].text))
            return lines

        header.draw = watched
        state.replace_topic(
            0, asking(tiny, f"A mayor opened {os.getpid()} shelters on day {time.time_ns()}.")
        )
        await user.wait()
        assert list(dict.fromkeys(seen)) == [(None, False), (False, True), (True, False)]


async def test_any_job_runs_and_a_faulty_one_is_reported(using, tiny):
    async with using(tiny) as user:
        answers = []
        user.app.planner.submit(truediv, answers.append)
        cancel = user.app.planner.submit(jobs.score(tiny, Settings().off("coref")), answers.append)
        user.app.planner.submit(jobs.score(tiny, Settings().off("wordnet")), answers.append)
        cancel()
        await user.wait()
        failure, result = answers
        assert "unexpected TypeError" in failure.message
        assert result.topic is tiny and result.settings == Settings().off("wordnet")


async def test_settings_that_were_passed_over_are_never_scored(using, tiny):
    async with using(tiny) as user:
        passed = [replace(Settings().on("retrieval"), k=k) for k in range(2, 9)]
        for settings in passed:
            user.state.choose(settings)
        await user.wait()
        assert [bool(user.state.answers.result(tiny, one)) for one in passed] == [False] * 6 + [True]


async def test_a_topic_that_a_setting_cannot_score_says_why_and_shows_no_scores(using, tiny):
    unjudged = replace(asking(tiny, tiny.hypotheses[0].text), t_id="other")
    async with using(tiny, unjudged) as user:
        await user.press("o", "]")
        assert "No scores: the oracle needs judgements" in user.view("header")
        assert user.state.result is None
        await user.press("o")
        assert user.state.settled


@posix_only
async def test_a_worker_that_dies_is_replaced(using, tiny):
    with Worker() as worker:
        async with using(tiny, worker=worker, wait=False) as user:
            first = worker.pid
            os.kill(first, signal.SIGKILL)
            await user.until(lambda: user.state.settled and worker.pid != first)
            assert "stopped, and was started again" in user.view("footer")


@pytest.mark.skipif(sys.platform != "linux", reason="moves the downloads with XDG_CACHE_HOME")
async def test_a_model_that_cannot_be_fetched_is_marked_and_left_out(using, tiny, tmp_path, monkeypatch):
    topic = asking(tiny, f"The river flooded {time.time_ns()} homes.")
    async with using(topic, settings=Settings().off("nli")):
        pass
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("HF_HOME", str(tmp_path))
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    with Worker() as worker:
        async with using(topic, worker=worker) as user:
            assert user.state.settled and user.state.settings == Settings().off("nli")
            assert "nli is off, because the nli model is not available" in user.view("header")
            assert "no model" in user.view("panel")


@posix_only
@pytest.mark.parametrize("ending", [b"q", b"\x03", signal.SIGKILL])
def test_text_comes_before_numpy_and_leaving_mid_analysis_leaves_no_process(samples, tmp_path, ending):
    ours, theirs = os.openpty()
    environment = os.environ | {"DISCOURSE_TUI_CACHE": str(tmp_path), "COLUMNS": "120", "LINES": "35"}
    command = [sys.executable, "-c", APP, str(samples / "topic.xml")]
    app = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment)
    written = b""

    def read_until(condition):
        nonlocal written
        deadline = time.monotonic() + 120
        while not condition():
            assert time.monotonic() < deadline, written[-2000:]
            if select.select([ours], [], [], 0.05)[0]:
                written += os.read(ours, 1 << 16)

    def running(pid):
        state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
        return state.strip()[:1] not in ("", "Z")

    try:
        read_until(lambda: b"]>" in written and b"explorers" in written)
        worker, heavy = written[: written.index(b"]>") + 1].rpartition(b"<")[2].decode().split(" ", 1)
        assert heavy == "[]" and running(worker)
        os.write(ours, ending) if isinstance(ending, bytes) else app.send_signal(ending)
        read_until(lambda: app.poll() is not None and not running(worker))
        if isinstance(ending, bytes):
            read_until(lambda: b"\x1b[?1049l" in written)
            assert app.returncode == 0
    finally:
        app.kill()
        os.close(ours)
        os.close(theirs)


@posix_only
@pytest.mark.parametrize("keys", [b"q", b"jj?\x1b[Bq", b"zmq", b"hTyped ahead\x03"])
def test_keys_pressed_at_the_first_frame_are_answered(samples, tmp_path, keys):
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "discourse_tui.tui", shutil.copy(samples / "tiny.xml", tmp_path)]
    environment = os.environ | {"COLUMNS": "120", "LINES": "35"}
    app = subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=environment)
    written, deadline = b"", time.monotonic() + 120
    try:
        while app.poll() is None:
            assert time.monotonic() < deadline, written[-2000:]
            if select.select([ours], [], [], 0.05)[0]:
                written += os.read(ours, 1 << 16)
            if keys and b"Kelderby" in written:
                os.write(ours, keys)
                keys = b""
        assert app.returncode == 0 and b"Traceback" not in written
    finally:
        app.kill()
        os.close(ours)
        os.close(theirs)

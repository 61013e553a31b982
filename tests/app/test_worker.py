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
from pathlib import Path

import pytest

from discourse_tui.engine import PRESETS, Settings, load
from discourse_tui.engine.core.exceptions import Unavailable
from discourse_tui.engine.core.topic import Hypothesis
from discourse_tui.tui.app.worker import jobs
from discourse_tui.tui.app.worker.process import Worker

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and a pseudo-terminal")

BM25 = PRESETS["bm25"]
NOISY = """
import os, sys
print("noise")
def judge(pairs):
    print("noise", sys.stdin.read())
    os.write(1, b"noise")
    return [(0.75, 0.2, 0.05) for _ in pairs]
"""
APP = """
import os, sys
from discourse_tui.engine import load
from discourse_tui.tui import app
from discourse_tui.tui.app.worker.process import Worker

listen = Worker.listen
def first_frame(worker, wake):
    slow = [m for m in ("numpy", "joblib", "discourse_tui.engine.pipeline.system") if m in sys.modules]
    os.write(1, f"<{worker.pid} {slow}>".encode())
    listen(worker, wake)
Worker.listen = first_frame
assert "textual" not in sys.modules
with Worker() as worker:
    sys.exit(app.run(worker, load(sys.argv[1])))
"""


def asking(topic, text):
    return replace(topic, hypotheses=(Hypothesis("new", text),))


async def test_a_provisional_map_with_no_contradictions_comes_first(using, tiny, worker, monkeypatch):
    [topic] = load(tiny)
    topic = replace(
        asking(topic, f"A mayor opened {time.time_ns()} shelters."), documents=topic.documents[2:]
    )
    async with using(topic, worker=worker, wait=False) as user:
        state, run = user.state, worker.run
        monkeypatch.setattr(worker, "run", lambda job: run(None if state.first_pass else job))
        await user.until(lambda: state.first_pass)
        assert "provisional" in user.reads("Header") and state.result.contradiction is None
        monkeypatch.setattr(worker, "run", run)
        await user.press("down")
        assert state.settled and "provisional" not in user.reads("Header")
        assert state.result.contradiction is not None


async def test_any_job_runs_and_a_faulty_one_is_reported(using, tiny, worker):
    async with using(tiny, worker=worker, settings=BM25) as user:
        answers, topic = [], user.state.topic
        user.app.planner.submit(truediv, answers.append)
        user.app.planner.submit(jobs.score(topic, replace(BM25, k=3)), answers.append)
        await user.wait()
        failure, result = answers
        assert "unexpected TypeError" in failure.message and result.topic is topic


async def test_settings_that_were_passed_over_are_never_scored(using, tiny, worker):
    async with using(tiny, worker=worker, settings=BM25) as user:
        passed = [replace(BM25, k=k) for k in range(6, 13)]
        for settings in passed:
            user.state.choose(settings)
        await user.wait()
        assert [bool(user.state.answers.result(user.state.topic, one)) for one in passed] == [False] * 6 + [
            True
        ]


async def test_a_topic_that_a_setting_cannot_score_says_why_and_shows_no_scores(using, tiny, worker):
    unjudged = asking(load(tiny)[0], "Homes were flooded.")
    async with using(unjudged, worker=worker, settings=PRESETS["discourse"].with_oracle(1)) as user:
        assert "No scores: the oracle needs judgements" in user.reads("Header") and user.state.result is None
        await user.press("o")
        assert user.state.settled
        await user.press("o")
        assert "The oracle needs judgements" in user.reads("Notice")


@posix_only
async def test_a_users_function_may_print_and_read_and_a_worker_that_dies_is_replaced(using, tiny):
    Path("mine.py").write_text(NOISY)
    with Worker(nli="mine.py:judge") as worker:
        async with using(tiny, worker=worker, nli="mine.py:judge", wait=False) as user:
            first = worker.pid
            os.kill(first, signal.SIGKILL)
            await user.until(lambda: user.state.settled or user.state.failure)
            assert "stopped, and was started again" in user.reads("Notice") and worker.pid != first
            assert user.state.result.scores.max() == pytest.approx(0.75) and "noise" not in user.reads()
            assert "wordnet not applied" in user.reads("Panel")


async def test_a_model_that_cannot_be_fetched_is_marked_and_left_out(using, tiny, made_up):
    score = made_up.score

    def offline(topic, settings, progress):
        if "nli" in settings:
            raise Unavailable("nli", "offline")
        return score(topic, settings, progress)

    made_up.score = offline
    async with using(tiny, worker=made_up) as user:
        assert user.state.settled and user.state.settings == Settings().off("nli")
        await user.until(lambda: "nli is off, because the nli model is not available" in user.reads("Header"))
        assert "no model" in user.reads("Panel")


@posix_only
@pytest.mark.parametrize("ending", [b"\x03", signal.SIGKILL])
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
@pytest.mark.parametrize("keys", [b"jj?\x1b[Bzmq", b"hTyped ahead\x03"])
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

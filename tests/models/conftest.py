import os
import subprocess
import sys
import textwrap
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from discourse_tui.models import encoder, folders


@pytest.fixture
def empty_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("DISCOURSE_TUI_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / "discourse-tui-entries"


@pytest.fixture
def empty_root(tmp_path, monkeypatch):
    """This process keeps its models where those of `machine` are kept."""
    root = tmp_path / "data" / "discourse-tui" / "models"
    monkeypatch.setattr(folders, "root", lambda: root)
    return root


@pytest.fixture(scope="session")
def encoder_files():
    return {path.name: path.read_bytes() for path in encoder.fetch().iterdir()}


class Mirror(ThreadingHTTPServer):
    """Serves files by the last part of their path, and goes wrong as `fault` says."""

    def __init__(self, files):
        super().__init__(("127.0.0.1", 0), Handler)
        self.files, self.fault, self.requests = files, None, []
        self.stalled, self.resume = threading.Event(), threading.Event()
        self.url = f"http://127.0.0.1:{self.server_port}"


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        mirror = self.server
        mirror.requests.append((self.path, self.headers))
        body = mirror.files.get(self.path.rpartition("/")[2])
        if body is None or mirror.fault == "refuses":
            self.send_error(404 if body is None else 503)
            return
        body = {"alters": body[:-1] + b"?", "pads": body * 2}.get(mirror.fault, body)
        self.send_response(200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        with suppress(OSError):
            self.wfile.write(body[: len(body) // 2])
            if mirror.fault == "stalls":
                mirror.stalled.set()
                mirror.resume.wait()
            if mirror.fault != "hangs up":
                self.wfile.write(body[len(body) // 2 :])

    def log_message(self, *_):
        pass


@pytest.fixture
def mirror(encoder_files):
    with Mirror(dict(encoder_files)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.resume.set()
        server.shutdown()


class Machine:
    """Runs Python in real processes that have no models yet and can download only from the mirror."""

    def __init__(self, folder, mirror):
        self.models = folder / "data" / "discourse-tui" / "models"
        kept = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith("HF_") and not name.lower().endswith("_proxy")
        }
        self.environment = kept | {
            "XDG_DATA_HOME": str(folder / "data"),
            "DISCOURSE_TUI_CACHE": str(folder / "cache"),
            "HF_HOME": str(folder / "hub"),
            "HF_ENDPOINT": mirror.url,
            "CONDA_CHANNEL_ALIAS": mirror.url,
        }
        self.processes = []

    def start(self, code, **variables):
        process = subprocess.Popen(
            [sys.executable, "-uc", textwrap.dedent(code)],
            env=self.environment | variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.processes.append(process)
        return process

    def finish(self, process):
        output, errors = process.communicate(timeout=120)
        assert (process.returncode, errors) == (0, "")
        return output.strip()

    def run(self, code, **variables):
        return self.finish(self.start(code, **variables))


@pytest.fixture
def machine(tmp_path, mirror):
    if sys.platform != "linux":
        pytest.skip("the models' folder is moved with XDG_DATA_HOME")
    machine = Machine(tmp_path, mirror)
    yield machine
    for process in machine.processes:
        with process:
            process.kill()


class Cancelled(Exception):
    pass


@pytest.fixture
def cancels():
    """Calls `work(progress)`, cancels it at the first step of `stage` that is done, and gives that step."""

    def run(work, stage):
        def progress(name, done, total):
            if name.startswith(stage) and done:
                raise Cancelled(done, total)

        with pytest.raises(Cancelled) as stopped:
            work(progress)
        return stopped.value.args

    return run

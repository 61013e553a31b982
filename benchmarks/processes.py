"""Times whole processes. Peak memory comes from `wait4`, so it needs POSIX."""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

COMMAND = str(Path(sys.executable).with_name("discourse-tui"))
SAMPLES = Path(__file__).parent.parent / "sample_data"


class Run(NamedTuple):
    seconds: float
    gigabytes: float


def run(command: Sequence[str | Path], cache: str | None = None) -> Run:
    """With no `cache`, the joblib cache is empty."""
    with tempfile.TemporaryDirectory() as empty:
        environment = os.environ | {"DISCOURSE_TUI_CACHE": cache or empty}
        start = time.perf_counter()
        process = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Run(seconds, usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e9)


def median(command: Sequence[str | Path], times: int, cache: str | None = None) -> Run:
    return Run(*map(statistics.median, zip(*(run(command, cache) for _ in range(times)), strict=True)))


def cold(path: Path, times: int = 3) -> Run:
    return median([COMMAND, "search", path], times)

"""Starts the worker process. Its two arguments are `--model` and `--nli`, each empty if not given."""

import gc
import os
import sys
from pathlib import Path

if __name__ == "__main__":
    gc.set_threshold(50_000)  # Loading libraries and models makes many objects and little garbage.
    # Read when NumPy is imported. Its idle threads would spin on the core that draws the screen.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    # A library or a user's function may print or read, which must not touch the two pipes.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)

    from discourse_tui.tui.app.worker.serve import Server

    model, nli = sys.argv[1:]
    Server(Path(model) if model else None, nli or None, requests, replies).serve()

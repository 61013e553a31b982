"""Starts the worker process, with the path of a model if it is not the shipped one."""

import gc
import os
import sys
from pathlib import Path

if __name__ == "__main__":
    gc.set_threshold(50_000)  # Loading libraries and models makes many objects and little garbage.
    # Read when NumPy is imported. Its idle threads would spin on the core that draws the screen.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    replies = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Whatever a library prints must stay out of the replies.

    from discourse_tui.tui.app.work.serve import Server

    Server(Path(sys.argv[1]) if sys.argv[1:] else None, replies).serve()

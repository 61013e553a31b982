"""A name for a set of source and data files, for the keys of what they compute."""

import hashlib
from functools import cache
from pathlib import Path

MODELS = Path(__file__).parent


def source_digest(*paths: Path) -> str:
    """Of files, and of all the files in folders."""
    return hashlib.sha256(b"".join(map(_digest, paths))).hexdigest()[:32]


@cache
def _digest(path: Path) -> bytes:
    if not path.is_dir():
        return hashlib.sha256(path.read_bytes()).digest()
    members = sorted(one for one in path.iterdir() if not one.name.startswith((".", "__pycache__")))
    return hashlib.sha256(b"".join(map(_digest, members))).digest()

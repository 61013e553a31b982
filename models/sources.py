"""A name for a set of source and data files, for the keys of what they compute."""

import hashlib
from functools import cache
from pathlib import Path

MODELS = Path(__file__).parent


def source_digest(*paths: Path) -> str:
    """Of files, and of all the files in folders."""
    return content_digest(*map(_digest, paths))


@cache
def _digest(path: Path) -> bytes:
    if not path.is_dir():
        return hashlib.sha256(path.read_bytes()).digest()
    members = sorted(one for one in path.iterdir() if not one.name.startswith((".", "__pycache__")))
    return hashlib.sha256(b"".join(map(_digest, members))).digest()


def content_digest(*contents: bytes) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(one).digest() for one in contents)).hexdigest()[:32]


def file_digest(path: Path) -> str:
    """Of a file that may be large, and may change while the program runs."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()

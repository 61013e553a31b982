"""Averages adapters from separate runs, which is more accurate than any one of them.

python training/average_adapters.py models/data/adapter.npz RUN.npz...
"""

import sys
from pathlib import Path

import numpy as np

RANK = 32
"""The mean is cut to its strongest directions, to keep the file small."""


def main(target: Path, *sources: Path) -> None:
    runs = [np.load(source) for source in sources]
    parts = {}
    for name in (name.removesuffix(".up") for name in runs[0].files if name.endswith(".up")):
        changes = [run[f"{name}.up"].astype(np.float32) @ run[f"{name}.down"] for run in runs]
        left, strengths, right = np.linalg.svd(np.mean(changes, axis=0), full_matrices=False)
        scale = np.sqrt(strengths[:RANK])
        parts |= {f"{name}.up": left[:, :RANK] * scale, f"{name}.down": scale[:, None] * right[:RANK]}
    np.savez_compressed(target, **{name: part.astype(np.float16) for name, part in parts.items()})


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))

"""The manual's accuracy figures, beside the strong peer's.

    python -m benchmarks.accuracy SHARED PEER_PYTHON [TABLE...]

SHARED holds the folders `data` and `claims`. PEER_PYTHON is an interpreter that has the `peer` extra. With no
TABLE it prints all but `sealed`, which is scored only when a design is settled. `verdicts:wice` and
`ablation:rewrite:omission` print only the rows named.
"""

import sys
from collections.abc import Iterable, Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np

from benchmarks import peers
from discourse_tui.engine import PRESETS, Result, Settings, System, Topic, configure, evaluate, load
from discourse_tui.engine.core.components import COMPONENTS, DISCOURSE
from discourse_tui.engine.core.result import judged_pairs
from discourse_tui.engine.evaluation import verdicts
from training.topics import labelled

LABELS = Path(__file__).with_name("data")
BANDS = (0, 0.05, 0.2, 0.4, 0.6, 0.8, 0.95, 1.001)


def table(title: str, rows: Iterable[tuple[str, Sequence[Result]]]) -> None:
    print(f"\n| {title} | P | R | F1 | AP | Contradiction F1 | True believed | Others believed |")
    print("| --- |" + " --: |" * 7)
    for name, results in rows:
        found, believed = evaluate(results), verdicts.believed(results)
        against = found.contradiction and found.contradiction.f1
        figures = (*found.micro, found.average_precision, against, *(share.percent for share in believed))
        print(
            f"| {name} | {' | '.join('–' if one is None else f'{one:.1f}' for one in figures)} |", flush=True
        )


def calibration(results: Sequence[Result]) -> None:
    scores, _, gold = judged_pairs(results)
    print("\n| Score | Pairs | Mean score | Entail |\n| --- | --: | --: | --: |")
    for low, high in pairwise(BANDS):
        band = (scores >= low) & (scores < high)
        means = f"{scores[band].mean():.2f} | {gold[band].mean():.2f}"
        print(f"| {low} to {min(high, 1)} | {band.sum():,} | {means} |")


class Tables:
    def __init__(self, shared: Path, python: Path) -> None:
        self._shared, self._python, self._system = shared, python, System()
        self._dev = load(shared / "data/wikinews/dev")

    def sealed(self) -> None:
        calibration(self._beside_peer("Sealed set", self._ours("sealed")))

    def tuning(self) -> None:
        self._beside_peer("Tuning set", self._ours("tuning"))

    def wikinews(self) -> None:
        self._beside_peer("wikinews/dev", self._dev)

    def spark(self) -> None:
        self._beside_peer("spark/dev", load(self._shared / "data/spark/dev"))

    def ablation(self, *names: str) -> None:
        settings = {"all discourse off": Settings().off(*DISCOURSE)}
        for name in names or COMPONENTS:
            settings[f"{'without' if name in Settings() else 'with'} `{name}`"] = Settings().toggle(name)
        self._by_setting("wikinews/dev", settings)

    def papers(self) -> None:
        settings = {f"`{name}`": preset for name, preset in PRESETS.items() if name != "best"}
        settings |= {f"`discourse`, oracle at {p}": configure("discourse", oracle=p) for p in (0.5, 0.9, 1.0)}
        self._by_setting("wikinews/dev", settings)

    def verdicts(self, *names: str) -> None:
        print("\n| Balanced accuracy | discourse-tui | Strong peer |\n| --- | --: | --: |")
        for name in names or ("fever", "contractnli", "wice"):
            topics = load(self._shared / "claims" / name / "dev")
            gold = np.array([one.verdict == "supported" for topic in topics for one in topic.hypotheses])
            ours = [one.verdict == "supported" for topic in topics for one in self._system.verify(topic)]
            right = (np.array(given) == gold for given in (ours, peers.supported(self._python, topics)))
            figures = (f"{50 * (one[gold].mean() + one[~gold].mean()):.1f}" for one in right)
            print(f"| {name} | {' | '.join(figures)} |", flush=True)

    def _ours(self, name: str) -> list[Topic]:
        return [one.topic for one in labelled(LABELS / f"{name}.jsonl", self._shared / "data")]

    def _beside_peer(self, title: str, topics: list[Topic]) -> list[Result]:
        results = self._system.score_all(topics)
        table(title, [("discourse-tui", results), ("strong peer", peers.pairs(self._python, topics))])
        return results

    def _by_setting(self, title: str, settings: dict[str, Settings]) -> None:
        table(title, ((name, self._system.score_all(self._dev, one)) for name, one in settings.items()))


if __name__ == "__main__":
    tables = Tables(*map(Path, sys.argv[1:3]))
    for chosen in sys.argv[3:] or ("tuning", "wikinews", "spark", "ablation", "papers", "verdicts"):
        method, *rows = chosen.split(":")
        getattr(tables, method)(*rows)

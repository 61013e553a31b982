"""The neural entailment model: DeBERTa-v3-xsmall with the project's adapter, on ONNX Runtime."""

import shutil
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from discourse_tui.models import cache, downloads, folders, runtime
from discourse_tui.models.progress import Progress, silent
from discourse_tui.models.sources import MODELS, source_digest
from discourse_tui.models.syntax import BAR

REPOSITORY = "cross-encoder/nli-deberta-v3-xsmall"
REVISION = "a150876415327c80daeff35ca6f68f5ed8cf5c24"
_FILES = (
    downloads.File("config.json", 1_053, "8d9f07bf7ba54a6fc3b1962483056f94c39dcf188db4cf61843e1c88f94b2342"),
    downloads.File(
        "tokenizer.json", 8_656_624, "5124ef2ead1a10a717703bc436de7f353da76d6340e4587719b42b1693707964"
    ),
    downloads.File(
        "model.safetensors", 283_353_172, "4e4fc4977f8d29d2a164255c8f69b9d6c158deeb309bb5e70445b94666ccd9e9"
    ),
)
_MODEL = f"nli-deberta-v3-xsmall-{REVISION[:8]}"
ADAPTER = Path(__file__).parent / "data" / "adapter.npz"

_HEADS = 6
# The model has 512 positions, three of which mark the ends and the middle.
_ROOM = 509
# Well before that, it starts to overlook a fact among many unrelated words.
_ATTENTION_SPAN = 96
_LONGEST_BACKGROUND = 128

Pair = tuple[str, str]
"""A premise and a hypothesis."""
Logits = NDArray[np.float32]
"""Entailment, neutral and contradiction, along the last axis."""


class _Network:
    def __init__(self, built: Path) -> None:
        self._pieces = runtime.WordPieces(built / "tokenizer.json")
        self._words = np.load(built / "words.npy", mmap_mode="r")
        self._buckets = np.load(built / "buckets.npy")
        self._session = runtime.open_session(built / "graph.onnx")

    def read(self, pair: Pair) -> Logits:
        """When too long, every part of the hypothesis must be entailed, each by some part of the sentence."""
        before, bar, after = pair[0].rpartition(BAR)
        background = self._pieces.ids(before.strip())[:_LONGEST_BACKGROUND] + self._pieces.ids(bar)
        hypothesis, room = self._pieces.ids(pair[1]), _ROOM - len(background)
        # The adapter attends to the last statement, so those that semicolons join are also read one by one.
        texts = dict.fromkeys([after.strip(), *after.strip().split("; ")])
        statements = list(map(self._pieces.ids, texts))
        parts = runtime.windows(len(hypothesis), room - min(len(statements[0]), room // 2))
        return min((self._best(background, statements, hypothesis[part]) for part in parts), key=_log_odds)

    def _best(self, background: list[int], statements: list[list[int]], hypothesis: list[int]) -> Logits:
        # A long claim needs a long stretch of the sentence to say it.
        width = min(max(_ATTENTION_SPAN, 2 * len(hypothesis)), _ROOM - len(background) - len(hypothesis))
        stretches = (one[window] for one in statements for window in runtime.windows(len(one), max(width, 2)))
        return max((self._run(background + stretch, hypothesis) for stretch in stretches), key=_log_odds)

    def _run(self, premise: list[int], hypothesis: list[int]) -> Logits:
        ids = [self._pieces.opener, *premise, self._pieces.separator, *hypothesis, self._pieces.separator]
        buckets = self._buckets[: len(ids), : len(ids)]
        low, high = buckets[0, -1], buckets[-1, 0] + 1
        inputs = {
            "words": self._words[ids].astype(np.float32),
            "buckets": np.tile((buckets - low).astype(np.int32), (_HEADS, 1, 1)),
            "low": np.array([low], np.int64),
            "high": np.array([high], np.int64),
        }
        logits: Logits = self._session.run(None, inputs)[0][0]
        return logits


class Reader:
    """One variant of the model. Nothing is fetched or loaded until a pair has to be computed."""

    def __init__(self, adapter: Path | None = None, quantised: bool = True) -> None:
        self._adapter, self._quantised = adapter, quantised
        self._family = f"nli-{'int8' if quantised else 'fp32'}-{'adapted' if adapter else 'plain'}"
        self.load = runtime.Lazy("nli", self.fetch, _Network).load

    @cached_property
    def version(self) -> str:
        code = (MODELS / f"{name}.py" for name in ("deberta", "graph", "nli", "runtime"))
        return f"{self._family}-{source_digest(*code, *filter(None, [self._adapter]))[:12]}"

    def is_ready(self) -> bool:
        return folders.is_complete(self.version)

    def fetch(self, progress: Progress = silent) -> Path:
        """The folder of the built graph. The download is needed only to build it."""

        def download(draft: Path) -> None:
            downloads.from_hub("nli", REPOSITORY, REVISION, _FILES, draft, progress)

        def build(draft: Path) -> None:
            from discourse_tui.models import deberta

            source = folders.ensure("nli", _MODEL, download, progress)
            # A product's last bits vary with the number of threads, and int8 rounding magnifies them.
            with runtime.one_blas_thread():
                deberta.build(source, self._adapter, draft, quantised=self._quantised, progress=progress)
            shutil.copy(source / "tokenizer.json", draft)
            runtime.add_probe(draft)
            folders.remove(self._family)

        return folders.ensure("nli", self.version, build, progress)

    def read(self, pairs: Sequence[Pair], progress: Progress = silent) -> Logits:
        """Each answer is cached as it arrives, so cancelling loses nothing."""
        answers = {pair: cache.recall("nli", (self.version, pair)) for pair in dict.fromkeys(pairs)}

        def keep(pair: Pair, logits: Logits) -> None:
            answers[pair] = logits.tolist()
            cache.store("nli", (self.version, pair), answers[pair])

        self._compute([pair for pair, answer in answers.items() if answer is None], keep, progress)
        return _table([answers[pair] for pair in pairs])

    def read_uncached(self, pairs: Sequence[Pair], progress: Progress = silent) -> Logits:
        """The same answers, with the cache neither read nor written."""
        answers: dict[Pair, Logits] = {}
        self._compute(list(dict.fromkeys(pairs)), answers.__setitem__, progress)
        return _table([answers[pair] for pair in pairs])

    def _compute(self, pairs: list[Pair], keep: Callable[[Pair, Logits], None], progress: Progress) -> None:
        if not pairs:
            return
        network = self.load(progress)
        progress("reading", 0, len(pairs))
        # int8 scales are set per call, so pairs that shared a call would change each other's answers.
        with runtime.on_every_core(lambda pair: keep(pair, network.read(pair)), pairs) as finished:
            for done, _ in enumerate(finished, 1):
                progress("reading", done, len(pairs))


_DEFAULT = Reader(ADAPTER)


def default_reader() -> Reader:
    return _DEFAULT


def version() -> str:
    """Changes with the model's revision, the graph and the adapter's content."""
    return default_reader().version


def read(pairs: Sequence[Pair], progress: Progress = silent) -> Logits:
    """A row of logits per pair: entailment, neutral, contradiction."""
    return default_reader().read(pairs, progress)


def log_odds(logits: Logits) -> NDArray[np.float32]:
    """Of entailment, for one answer or a row of them."""
    return np.asarray(logits[..., 0] - np.logaddexp(logits[..., 1], logits[..., 2]))


def _log_odds(logits: Logits) -> float:
    return float(log_odds(logits))


def _table(rows: Sequence[object]) -> Logits:
    return np.array(rows, np.float32).reshape(-1, 3)

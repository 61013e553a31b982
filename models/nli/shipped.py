"""The two built-in models, each a published DeBERTa-v3 with the project's adapter."""

import shutil
from collections.abc import Generator
from functools import cached_property, partial
from pathlib import Path
from typing import NamedTuple

from discourse_tui.models import downloads, folders, runtime
from discourse_tui.models.downloads import File
from discourse_tui.models.nli.labels import Logits, Pair
from discourse_tui.models.nli.model import NliModel
from discourse_tui.models.nli.network import Network
from discourse_tui.models.progress import Progress, silent
from discourse_tui.models.sources import MODELS, source_digest


class Pinned(NamedTuple):
    resource: str
    repository: str
    revision: str
    files: tuple[File, ...]
    span: int
    """Past so many word pieces, it starts to overlook a fact among unrelated words."""

    def download(self, progress: Progress = silent) -> Path:
        def fill(draft: Path) -> None:
            downloads.from_hub(self.resource, self.repository, self.revision, self.files, draft, progress)

        name = f"{self.repository.partition('/')[2]}-{self.revision[:8]}"
        return folders.ensure(self.resource, name, fill, progress)


# fmt: off
PINNED = {
    "quick": Pinned("nli", "cross-encoder/nli-deberta-v3-xsmall",
                    "a150876415327c80daeff35ca6f68f5ed8cf5c24", (
        File("config.json", 1_053, "8d9f07bf7ba54a6fc3b1962483056f94c39dcf188db4cf61843e1c88f94b2342"),
        File("tokenizer.json", 8_656_624,
             "5124ef2ead1a10a717703bc436de7f353da76d6340e4587719b42b1693707964"),
        File("model.safetensors", 283_353_172,
             "4e4fc4977f8d29d2a164255c8f69b9d6c158deeb309bb5e70445b94666ccd9e9"),
    ), span=96),
    "confirm": Pinned("confirm", "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli",
                      "6f5cf0a2b59cabb106aca4c287eed12e357e90eb", (
        File("config.json", 1_090, "a6c616d6dabeacf90fd0e776c741d3f0f30a05533ccf0bd3b5b62e94cfaa8d57"),
        File("model.safetensors", 368_877_646,
             "06d6fd89edd4f97816831626daafbdb0b029cf63bae8edc0bccab1d64e2e7707"),
    ), span=160),
}
# fmt: on
GRAPH_CODE = (
    *(MODELS / "nli" / f"{name}.py" for name in ("deberta", "labels", "network")),
    *(MODELS / f"{name}.py" for name in ("graph", "runtime")),
)


class Shipped(NliModel):
    knows_background = True

    def __init__(self, pinned: Pinned, adapter: Path | None, *, quantised: bool = True) -> None:
        self.name = pinned.repository
        self._pinned, self._adapter, self._quantised = pinned, adapter, quantised
        self._family = (
            f"{pinned.resource}-{'int8' if quantised else 'fp32'}-{'adapted' if adapter else 'plain'}"
        )
        opener = partial(Network, span=pinned.span, knows_background=True)
        self.load = runtime.Lazy(pinned.resource, self.fetch, opener).load

    @cached_property
    def identity(self) -> str:
        sources = (*GRAPH_CODE, Path(__file__), *filter(None, [self._adapter]))
        return f"{self._family}-{source_digest(*sources)[:12]}"

    def compute(self, pairs: list[Pair], progress: Progress) -> Generator[tuple[Pair, Logits], None, None]:
        return self.load(progress).read_all(pairs)

    def is_ready(self) -> bool:
        return folders.is_complete(self.identity)

    def fetch(self, progress: Progress = silent) -> Path:
        """The folder of the built graph. The download is needed only to build it."""

        def build(draft: Path) -> None:
            from discourse_tui.models.nli import deberta

            source = self._pinned.download(progress)
            deberta.build(source, self._adapter, draft, quantised=self._quantised, progress=progress)
            # The two models have one vocabulary.
            shutil.copy(PINNED["quick"].download(progress) / "tokenizer.json", draft)
            folders.remove(self._family)

        return folders.ensure(self._pinned.resource, self.identity, build, progress)


QUICK, CONFIRM = (Shipped(PINNED[name], MODELS / "data" / f"{name}-adapter.npz") for name in PINNED)

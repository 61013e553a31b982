"""Someone else's sequence classifier, from the Hugging Face Hub or a folder."""

import json
import shutil
from collections.abc import Generator
from functools import cached_property
from pathlib import Path
from typing import Any

from discourse_tui.models import cache, folders, runtime
from discourse_tui.models.errors import BadModel
from discourse_tui.models.nli import hub
from discourse_tui.models.nli.labels import LABELS, Logits, Pair, answer_of_each
from discourse_tui.models.nli.model import NliModel
from discourse_tui.models.nli.network import Network
from discourse_tui.models.nli.shipped import GRAPH_CODE
from discourse_tui.models.progress import Progress
from discourse_tui.models.sources import MODELS, file_digest, source_digest

_DEBERTA_V3 = {
    "model_type": "deberta-v2",
    "relative_attention": True,
    "position_biased_input": False,
    "share_att_key": True,
    "norm_rel_ebd": "layer_norm",
    "type_vocab_size": 0,
    "hidden_act": "gelu",
    "pooler_hidden_act": "gelu",
    "max_position_embeddings": 512,
    "position_buckets": 256,
}
"""What the built-in graph takes for granted."""


class Pretrained(NliModel):
    def __init__(self, source: str) -> None:
        self._repository = None if Path(source).is_dir() else source
        self._folder = hub.configuration(source) if self._repository else Path(source).resolve()
        self.name = self._repository or self._folder.name
        try:
            self._config: dict[str, Any] = dict(json.loads((self._folder / "config.json").read_bytes()))
            labels = {int(output): label for output, label in self._config.get("id2label", {}).items()}
        except (OSError, ValueError, TypeError, AttributeError):
            raise BadModel(f"{source} has no readable config.json, so it is not a saved model") from None
        answers = answer_of_each(labels)
        if answers is None:
            names = ", ".join(map(str, labels.values())) or "nothing"
            raise BadModel(
                f"{self.name} calls its outputs {names}, which does "
                f"not tell which means entailment; name them {', '.join(LABELS)} under id2label in its "
                "config.json, or wrap it in a function"
            )
        self._answers = answers

    def __getstate__(self) -> dict[str, object]:
        return {name: value for name, value in vars(self).items() if name != "_runner"}

    @cached_property
    def kind(self) -> str:
        if self._repository:
            return cache.digest((self._repository, self._folder.name))  # The folder is named by its commit.
        files = sorted(one for one in self._folder.iterdir() if one.is_file() and one.suffix in hub.SUFFIXES)
        return cache.digest([(one.name, file_digest(one)) for one in files])

    @cached_property
    def identity(self) -> str:
        return cache.digest((self.kind, source_digest(*GRAPH_CODE, MODELS / "nli" / "transformer.py")))

    def compute(self, pairs: list[Pair], progress: Progress) -> Generator[tuple[Pair, Logits], None, None]:
        if "_runner" not in vars(self):
            self._runner = self._open(progress)
        yield from self._runner.read_all(pairs)

    def _open(self, progress: Progress) -> Any:
        fits_graph = (
            self._config.items() >= _DEBERTA_V3.items()
            and not self._config.get("conv_kernel_size")
            and all(side in self._config.get("pos_att_type", ()) for side in ("c2p", "p2c"))
        )
        if not fits_graph:
            self._require_transformers()
        if self._repository:
            hub.complete(self._repository, self._folder, progress)
        if fits_graph and all(
            (self._folder / one).exists() for one in ("model.safetensors", "tokenizer.json")
        ):
            return Network(self._graph(progress))
        self._require_transformers()
        from discourse_tui.models.nli.transformer import Transformer

        return Transformer(self.name, self._folder, self._answers)

    def _require_transformers(self) -> None:
        if not runtime.is_installed("transformers", "torch"):
            raise BadModel(
                f"{self.name} is not a model that the built-in graph can run, so it needs the `transformers` "
                "extra: pip install '.[transformers]' in your clone of discourse-tui"
            )

    def _graph(self, progress: Progress) -> Path:
        family = f"own-{cache.digest(self._repository or str(self._folder))[:12]}"

        def build(draft: Path) -> None:
            from discourse_tui.models.nli import deberta

            try:
                # In float32, since the score is to be the model's own probability.
                deberta.build(self._folder, None, draft, quantised=False, progress=progress)
            except deberta.DAMAGED as error:
                raise BadModel(f"the weights of {self.name} cannot be read ({error})") from error
            shutil.copy(self._folder / "tokenizer.json", draft)
            folders.remove(family)

        return folders.ensure(self.name, f"{family}-{self.identity[:12]}", build, progress)

"""Runs any sequence classifier under `transformers`. Only this module needs that extra."""

from collections.abc import Generator
from importlib import import_module
from pathlib import Path

from discourse_tui.models.errors import BadModel
from discourse_tui.models.nli.labels import Logits, Pair, in_order

_BATCH = 16


class Transformer:
    def __init__(self, name: str, folder: Path, answers: list[int]) -> None:
        # By name, so that type checks and import contracts are the same with and without the extra.
        self._torch, transformers = import_module("torch"), import_module("transformers")
        transformers.logging.set_verbosity_error()
        transformers.logging.disable_progress_bar()
        self._name, self._answers = name, answers
        try:
            self._tokenizer = transformers.AutoTokenizer.from_pretrained(folder, trust_remote_code=False)
            model, found = transformers.AutoModelForSequenceClassification.from_pretrained(
                folder, trust_remote_code=False, output_loading_info=True
            )
        except Exception as error:  # Each architecture has errors of its own.
            cause = str(error).strip().partition("\n")[0]
            raise BadModel(f"{name} cannot be loaded ({cause})") from error
        if found["missing_keys"]:
            raise BadModel(f"{name} has no weights for {min(found['missing_keys'])}, so it would guess")
        self._model = model.float().eval()
        self._longest = min(
            self._tokenizer.model_max_length, getattr(model.config, "max_position_embeddings", 512)
        )

    def read_all(self, pairs: list[Pair]) -> Generator[tuple[Pair, Logits], None, None]:
        # Batches of like length waste least on padding.
        ordered = sorted(pairs, key=lambda pair: sum(map(len, pair)))
        for start in range(0, len(ordered), _BATCH):
            batch = ordered[start : start + _BATCH]
            inputs = self._tokenizer(
                *map(list, zip(*batch, strict=True)),
                padding=True,
                split_special_tokens=True,
                return_tensors="pt",
            )
            if inputs["input_ids"].shape[1] > self._longest:
                raise BadModel(
                    f"{self._name} reads at most {self._longest} word pieces, and a pair has more: "
                    f"“…{batch[-1][0][-60:]}”; split that sentence"
                )
            with self._torch.inference_mode():
                logits = self._model(**inputs).logits.numpy()
            yield from zip(batch, in_order(logits, self._answers), strict=True)

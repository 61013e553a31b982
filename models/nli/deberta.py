"""Writes DeBERTa-v3's classifier as an ONNX graph that reads one unpadded pair.

It computes what `transformers` does with less work: position projections are made here once, position
attention covers only the distances that the pair has, and the last layer computes only the first token.
"""

import json
from pathlib import Path

import numpy as np
from safetensors import SafetensorError
from safetensors.numpy import load_file

from discourse_tui.models import runtime
from discourse_tui.models.graph import Array, Graph
from discourse_tui.models.nli.labels import answer_of_each, in_order
from discourse_tui.models.progress import Progress

_STAGE = "preparing the nli model"
DAMAGED = (KeyError, TypeError, ValueError, SafetensorError)
"""What `build` raises for weights that are not what their configuration says."""


def build(source: Path, adapter: Path | None, target: Path, *, quantised: bool, progress: Progress) -> None:
    """Fills `target` with the graph, and the word and distance tables that are looked up outside it."""
    # A product's last bits vary with the number of threads, and int8 rounding magnifies them.
    with runtime.one_blas_thread():
        _write(source, adapter, target, quantised, progress)
    runtime.add_probe(target)


def _write(source: Path, adapter: Path | None, target: Path, quantised: bool, progress: Progress) -> None:
    progress(_STAGE, 0, 1)
    config = json.loads((source / "config.json").read_bytes())
    weights = load_file(source / "model.safetensors")
    words = weights.pop("deberta.embeddings.word_embeddings.weight")
    np.save(target / "words.npy", words.astype(np.float16, copy=False) if quantised else words)
    del words
    for name in weights:
        weights[name] = weights[name].astype(np.float32, copy=False)
    if adapter:
        _adapt(weights, adapter)
    np.save(target / "buckets.npy", _buckets(config["max_position_embeddings"], config["position_buckets"]))

    graph = Graph(quantised=quantised)
    writer = _Writer(graph, weights, config["num_attention_heads"], config["layer_norm_eps"])
    layers = config["num_hidden_layers"]
    states = writer.embeddings()
    for layer in range(layers):
        progress(_STAGE, layer, layers)
        states = writer.layer(f"deberta.encoder.layer.{layer}", states, first_only=layer == layers - 1)
    answers = answer_of_each({int(row): label for row, label in config["id2label"].items()}) or []
    graph.save(writer.classifier(states, answers), target / "graph.onnx")
    progress(_STAGE, layers, layers)


def _adapt(weights: dict[str, Array], adapter: Path) -> None:
    with np.load(adapter) as stored:
        changes = {name: stored[name].astype(np.float32) for name in stored.files}
    for name in (name.removesuffix(".up") for name in changes if name.endswith(".up")):
        weights[name] = weights[name] + changes[f"{name}.up"] @ changes[f"{name}.down"]


def _buckets(positions: int, span: int) -> Array:
    """The row of the position table for each query and key: exact when near, logarithmic when far."""
    distance = np.subtract.outer(np.arange(positions), np.arange(positions))
    near = span // 2
    growth = np.log(np.maximum(np.abs(distance), near) / near) / np.log((positions - 1) / near)
    far = np.sign(distance) * (np.ceil(growth * (near - 1)) + near)
    rows: Array = np.where(np.abs(distance) <= near, distance, far) + span
    return rows.astype(np.int16)


class _Writer:
    def __init__(self, graph: Graph, weights: dict[str, Array], heads: int, epsilon: float) -> None:
        self._graph, self._weights, self._heads, self._epsilon = graph, weights, heads, epsilon
        table = weights["deberta.encoder.rel_embeddings.weight"]
        standard = (table - table.mean(1, keepdims=True)) / np.sqrt(table.var(1, keepdims=True) + epsilon)
        gain, bias = self._parameters("deberta.encoder.LayerNorm")
        self._positions = standard * gain + bias
        self._width = table.shape[1]
        self._words = graph.input("words", np.float32, "tokens", self._width)
        # The pair uses the position table's rows from `low` up to `high`; `buckets` counts from `low`.
        self._buckets = graph.add(
            "Tile", graph.input("buckets", np.int32, 1, "tokens", "tokens"), [heads, 1, 1]
        )
        self._used = graph.input("low", np.int64, 1), graph.input("high", np.int64, 1)

    def embeddings(self) -> str:
        parameters = self._parameters("deberta.embeddings.LayerNorm")
        return self._graph.add("LayerNormalization", self._words, *parameters, epsilon=self._epsilon)

    def layer(self, name: str, states: str, *, first_only: bool) -> str:
        add = self._graph.add
        asking, buckets = states, self._buckets
        if first_only:
            asking, buckets = add("Slice", states, [0], [1], [0]), add("Slice", buckets, [0], [1], [1])
        attended = self._attention(f"{name}.attention.self", states, buckets, first_only=first_only)
        states = self._residual(f"{name}.attention.output", attended, asking)
        weight, bias = self._parameters(f"{name}.intermediate.dense")
        inner = add("BiasGelu", self._graph.product(states, weight), bias)
        return self._residual(f"{name}.output", inner, states)

    def classifier(self, first: str, answers: list[int]) -> str:
        weight, bias = self._parameters("pooler.dense")
        pooled = self._graph.add("BiasGelu", self._graph.add("MatMul", first, weight.T), bias)
        weight, bias = self._parameters("classifier")
        ordered = np.zeros((weight.shape[1], 3), np.float32)
        ordered[:, answers] = weight.T
        return self._graph.add("Gemm", pooled, ordered, in_order(bias, answers))

    def _attention(self, name: str, states: str, buckets: str, *, first_only: bool) -> str:
        add = self._graph.add
        size = self._width // self._heads

        def positions(weight: Array, bias: Array) -> str:
            table = (self._positions @ weight.T + bias).reshape(-1, self._heads, size).transpose(1, 0, 2)
            return add("Slice", table, *self._used, [1])

        def match(left: str, right: str) -> str:
            return add("FusedMatMul", left, right, transB=1, alpha=(3 * size) ** -0.5)

        query, key, value = (self._parameters(f"{name}.{part}_proj") for part in ("query", "key", "value"))
        weight, bias = map(np.concatenate, zip(query, key, value, strict=True))
        projected = add("Add", self._graph.product(states, weight), bias)
        by_head = add("Transpose", add("Reshape", projected, [-1, 3 * self._heads, size]), perm=[1, 0, 2])
        queries, keys, values = self._graph.split(by_head, 3)
        if first_only:
            queries = add("Slice", queries, [0], [1], [1])
        to_position = add("GatherElements", match(queries, positions(*key)), buckets, axis=2)
        from_position = add("GatherElements", match(positions(*query), keys), buckets, axis=1)
        scores = add("Add", add("Add", match(queries, keys), to_position), from_position)
        mixed = add("MatMul", add("Softmax", scores), values)
        return add("Reshape", add("Transpose", mixed, perm=[1, 0, 2]), [-1, self._width])

    def _residual(self, name: str, rows: str, skipped: str) -> str:
        add = self._graph.add
        weight, bias = self._parameters(f"{name}.dense")
        total = add("Add", add("Add", self._graph.product(rows, weight), bias), skipped)
        return add("LayerNormalization", total, *self._parameters(f"{name}.LayerNorm"), epsilon=self._epsilon)

    def _parameters(self, name: str) -> tuple[Array, Array]:
        return self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]

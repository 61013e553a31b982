"""A small vocabulary for writing ONNX graphs of transformers, in float32 or with int8 weights."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

Array = NDArray[Any]

_RUNTIME_DOMAIN = "com.microsoft"
_FUSED = {"BiasGelu", "DynamicQuantizeMatMul", "FusedMatMul"}


class Graph:
    def __init__(self, *, quantised: bool) -> None:
        self._quantised = quantised
        self._inputs: list[onnx.ValueInfoProto] = []
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[onnx.TensorProto] = []

    def input(self, name: str, dtype: type, *shape: int | str) -> str:
        kind = helper.np_dtype_to_tensor_dtype(np.dtype(dtype))
        self._inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def add(self, operator: str, *inputs: str | Array | list[int], **attributes: Any) -> str:
        """Appends a node and names its output. Inputs are such names, or constants."""
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        output = f"{operator}{len(self._nodes)}"
        domain = _RUNTIME_DOMAIN if operator in _FUSED else None
        self._nodes.append(helper.make_node(operator, names, [output], domain=domain, **attributes))
        return output

    def split(self, value: str, parts: int) -> list[str]:
        """Equal parts along the first axis."""
        outputs = [f"{value}.{part}" for part in range(parts)]
        self._nodes.append(helper.make_node("Split", [value], outputs))
        return outputs

    def product(self, rows: str, weight: Array) -> str:
        """`rows @ weight.T`."""
        if not self._quantised:
            return self.add("MatMul", rows, weight.T)
        scale = np.abs(weight).max(axis=1) / 127
        steps = np.rint(weight.T / scale).astype(np.int8)
        # The operator has one scale for all rows, and a few tokens' outliers would coarsen it for the rest.
        peaks = self.add("ReduceMax", self.add("Abs", rows), axes=[1])
        levelled = self.add("Mul", rows, self.add("Reciprocal", peaks))
        zeros = np.zeros(len(scale), np.int8)
        return self.add("Mul", self.add("DynamicQuantizeMatMul", levelled, steps, scale, zeros), peaks)

    def save(self, output: str, path: Path) -> None:
        result = helper.make_tensor_value_info(output, onnx.TensorProto.FLOAT, None)
        graph = helper.make_graph(self._nodes, path.stem, self._inputs, [result], self._constants)
        opsets = [helper.make_opsetid("", 17), helper.make_opsetid(_RUNTIME_DOMAIN, 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=8)
        # Weights in a file of their own are memory-mapped rather than parsed.
        onnx.save(model, path, save_as_external_data=True, location=f"{path.stem}.weights")

    def _constant(self, value: Array | list[int]) -> str:
        name = f"constant{len(self._constants)}"
        self._constants.append(numpy_helper.from_array(np.ascontiguousarray(value), name))
        return name


def save_probe(path: Path) -> None:
    """A graph that takes `ones`, of shape (1, 64), and gives their mean by the largest int8 products."""
    graph = Graph(quantised=True)
    ones = graph.input("ones", np.float32, 1, 64)
    graph.save(graph.product(ones, np.full((1, 64), 1 / 64, np.float32)), path)

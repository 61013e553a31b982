"""A small vocabulary for writing ONNX graphs of transformers, in float32 or with int8 weights."""

from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper

Array = NDArray[Any]

_RUNTIME_DOMAIN = "com.microsoft"
_FUSED = {"BiasGelu", "DynamicQuantizeMatMul", "FusedMatMul", "MatMulNBits", "SkipLayerNormalization"}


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

    def dense(self, rows: str, weight: Array, bias: Array, *, exact: bool = False) -> str:
        """`rows @ weight.T + bias`."""
        if exact or not self._quantised:
            return self.add("Gemm", rows, weight.T, bias)
        scale = np.abs(weight).max(axis=1) / 127
        steps = np.rint(weight.T / scale).astype(np.int8)
        return self.add("DynamicQuantizeMatMul", rows, steps, scale, np.zeros(len(scale), np.int8), bias)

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

"""The adapter for Newton."""

from typing import Any

import newton
import numpy as np

from replay.engines.adapter import Adapter, Options, Sample
from replay.errors import ReplayError
from replay.geometry import Geometry, Mesh, Shape

_KINDS: Any = {
    1: "plane",
    3: "sphere",
    4: "capsule",
    5: "ellipsoid",
    6: "cylinder",
    7: "box",
    8: "mesh",
    9: "cone",
    10: "mesh",
}


class NewtonAdapter(Adapter):
    def __init__(self, m: Any, options: Options) -> None:
        shapes = []
        for s in range(m.shape_count):
            kind = _KINDS.get(int(m.shape_type.numpy()[s]))
            if kind is None or not m.shape_flags.numpy()[s] & newton.ShapeFlags.VISIBLE:
                continue
            size, source, mesh = m.shape_scale.numpy()[s], m.shape_source[s], None
            if kind == "mesh":
                mesh = Mesh(np.array(source.vertices), np.array(source.indices).reshape(-1, 3))
            size = tuple((size / 2 if kind == "plane" else size).tolist())
            pose = tuple(m.shape_transform.numpy()[s].tolist())
            shapes.append(
                Shape(kind, size, int(m.shape_body.numpy()[s]), pose, None, m.shape_label[s], mesh)
            )
        super().__init__(Geometry(tuple(m.body_label), tuple(shapes)))

    def sample(self, state: Any) -> Sample:
        if not isinstance(state, newton.State):
            raise ReplayError("the state is not a newton.State.")
        return Sample(np.empty((0, 7)) if state.body_q is None else state.body_q.numpy().copy())


def create(model: Any, options: Options) -> Adapter:
    """The adapter for `model`."""
    return NewtonAdapter(model, options)

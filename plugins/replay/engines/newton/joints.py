"""The axes of a Newton model's joints."""

from collections.abc import Iterator
from typing import Any, Literal

import newton
import numpy as np

from replay.data.common_types import Joint
from replay.data.geometry import Ints
from replay.data.transforms import as_vec3, rotate
from replay.engines.newton.layout import column

_WITH_AXES = (newton.JointType.REVOLUTE, newton.JointType.PRISMATIC, newton.JointType.D6)


def joint_label(model: Any, joint: int) -> str:
    """The joint's label, or one made from its index."""
    return str(model.joint_label[joint] or f"joint {joint}")


def joints(model: Any, places: Ints) -> Iterator[Joint]:
    """Those that move a recorded body. `places` has each body's index in the recording, or -1."""
    types, children = column(model, "joint_type"), column(model, "joint_child")
    frames, axes = column(model, "joint_X_c"), column(model, "joint_axis")
    starts, counts = column(model, "joint_qd_start"), column(model, "joint_dof_dim")
    for joint in np.flatnonzero(places[children] >= 0).tolist():
        body, frame, name = int(places[children[joint]]), frames[joint], joint_label(model, joint)
        if types[joint] == newton.JointType.BALL:
            yield Joint(body, "ball", as_vec3(frame[:3]), (0.0, 0.0, 1.0), name)
        elif types[joint] in _WITH_AXES:
            slides, hinges = counts[joint]
            for dof in range(slides + hinges):
                kind: Literal["slide", "hinge"] = "slide" if dof < slides else "hinge"
                axis = rotate(frame, axes[starts[joint] + dof])
                yield Joint(body, kind, as_vec3(frame[:3]), as_vec3(axis), name)

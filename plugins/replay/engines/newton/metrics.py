"""What is worth charting of any Newton model: energy, and joint positions or heights."""

from typing import Any

import newton
import numpy as np

from replay.data.common_types import IDENTITY
from replay.data.header import Quantity
from replay.data.transforms import compose, inverse, move, rotate
from replay.engines.common import metrics
from replay.engines.newton.joints import joint_label
from replay.engines.newton.layout import SHARED, column

_TURN = 2 * np.pi


class NewtonMetrics(metrics.Series):
    """Those of one world."""

    def __init__(self, model: Any, world: int, names: list[str]) -> None:
        super().__init__()
        self._model = model
        self._bodies, self._points, joints = (
            np.flatnonzero(np.isin(column(model, f"{family}_world"), [world, SHARED]))
            for family in ("body", "particle", "joint")
        )
        if len(self._bodies) or len(self._points):
            # A state does not tell what springs and cloth have stored.
            total = Quantity("Kinetic + gravitational energy", "J")
            self.quantities = metrics.ENERGY | {"energy": total}
        types = column(model, "joint_type")
        simple = np.isin(types[joints], [newton.JointType.REVOLUTE, newton.JointType.PRISMATIC])
        self._joints = joints[simple][: metrics.MAX_JOINTS]
        self._hinges = types[self._joints] == newton.JointType.REVOLUTE
        self._angles = np.zeros(len(self._joints))
        for joint, hinge in zip(self._joints.tolist(), self._hinges, strict=True):
            self._joint(joint_label(model, joint), hinge)
        self._heights = self._bodies[: 0 if len(self._joints) else metrics.MAX_HEIGHTS]
        for body in self._heights:
            self._height(names[body])

    def _energy(self, state: Any) -> list[float]:
        kinetic = potential = 0.0
        gravity = self._model.gravity.numpy()
        for family, rows in (("body", self._bodies), ("particle", self._points)):
            if not len(rows):
                continue
            places, speeds = (
                column(state, f"{family}_{q}")[rows].astype(float) for q in ("q", "qd")
            )
            mass, world = (column(self._model, f"{family}_{of}")[rows] for of in ("mass", "world"))
            if family == "body":
                spin = rotate(inverse(places), speeds[:, 3:])
                inertia = self._model.body_inertia.numpy()[rows]
                kinetic += np.einsum("ni,nij,nj->", spin, inertia, spin) / 2
                places = move(places, self._model.body_com.numpy()[rows])
            kinetic += (mass * (speeds[:, :3] ** 2).sum(axis=1)).sum() / 2
            potential -= (mass * (gravity[world] * places).sum(axis=1)).sum()
        return [kinetic + potential, kinetic]

    def _joint_positions(self, state: Any) -> Any:
        """From the bodies' poses, since solvers such as XPBD leave `joint_q` as it was."""
        parent, child, on_parent, on_child, coordinate, dof = (
            column(self._model, f"joint_{name}")[self._joints]
            for name in ("parent", "child", "X_p", "X_c", "q_start", "qd_start")
        )
        poses, axes = (
            np.vstack([state.body_q.numpy(), IDENTITY]),
            self._model.joint_axis.numpy()[dof],
        )
        across = compose(
            inverse(compose(poses[parent], on_parent)), compose(poses[child], on_child)
        )
        angles = 2 * np.arctan2((across[:, 3:6] * axes).sum(axis=1), across[:, 6])
        # Whole turns come from joint_q where that is up to date, and else from the last frame.
        stated = state.joint_q.numpy()[coordinate]
        near = np.where(np.cos(stated - angles) > 1 - 1e-9, stated, self._angles)
        self._angles = angles + _TURN * np.rint((near - angles) / _TURN)
        return np.where(self._hinges, self._angles, (across[:, :3] * axes).sum(axis=1))

    def read(self, state: Any) -> dict[str, float]:
        """The values now."""
        if not self.quantities:
            return {}
        values = self._energy(state)
        if len(self._joints):
            values += self._joint_positions(state).tolist()
        values += column(state, "body_q", 7)[self._heights, int(self._model.up_axis)].tolist()
        return dict(zip(self.quantities, map(float, values), strict=True))

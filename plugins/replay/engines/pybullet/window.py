"""What PyBullet's window would hold: sliders, a camera, and the lines that a script draws."""

import math
from itertools import count
from typing import Any, NamedTuple

import numpy as np
import pybullet

from replay.capture.marks import marks_of
from replay.data.common_types import Camera, MarkKind
from replay.data.geometry import Floats
from replay.data.tracks import Marks
from replay.data.transforms import as_vec3, move, rotate
from replay.engines.pybullet.calls import Call
from replay.engines.pybullet.world import BulletWorld

_WIDTH, _HEIGHT, _FOV = 1024, 768, 90
_OUR_FOV = 45


class _Drawing(NamedTuple):
    kind: MarkKind
    points: Floats
    colors: Floats
    until: float
    body: int
    link: int


class BulletWindow:
    """Nobody touches it, so each slider stays where it starts. Its methods have PyBullet's names.

    Attributes:
        now: The time of the replay, by which drawings expire.
    """

    def __init__(self, world: BulletWorld) -> None:
        self._world, self.now, self._ids = world, 0.0, count()
        self._sliders: list[float] = []
        self._drawings: dict[int, _Drawing] = {}
        self._view: tuple[float, float, float, Any] = (5.0, 50.0, -35.0, (0.0, 0.0, 0.0))
        self._has_view = False

    def addUserDebugParameter(self, call: Call) -> int:
        self._sliders.append(float(call.given.get("startValue", 0)))
        return len(self._sliders) - 1

    def readUserDebugParameter(self, call: Call) -> Any:
        number = call.given["itemUniqueId"]
        return self._sliders[number] if 0 <= number < len(self._sliders) else call()

    def _draw(self, call: Call, kind: MarkKind, points: Any, colors: Any) -> int:
        given = call.given
        number: int = given.get("replaceItemUniqueId", -1)
        number = next(self._ids) if number < 0 else number
        rgb = np.array(colors, float).reshape(len(points), -1)[:, :3]
        self._drawings[number] = _Drawing(
            kind,
            np.array(points, float),
            np.column_stack([rgb, np.ones(len(rgb))]),
            self.now + (given.get("lifeTime") or math.inf),
            given.get("parentObjectUniqueId", -1),
            given.get("parentLinkIndex", -1),
        )
        return number

    def addUserDebugLine(self, call: Call) -> int:
        ends = call.given["lineFromXYZ"], call.given["lineToXYZ"]
        return self._draw(call, "lines", [ends], call.given.get("lineColorRGB", (0.5, 0.5, 0.5)))

    def addUserDebugPoints(self, call: Call) -> int:
        points = np.reshape(call.given["pointPositions"], (-1, 1, 3))
        return self._draw(call, "points", points, call.given["pointColorsRGB"])

    def addUserDebugText(self, call: Call) -> int:
        return next(self._ids)

    def removeUserDebugItem(self, call: Call) -> None:
        self._drawings.pop(call.given["itemUniqueId"], None)

    def removeAllUserDebugItems(self, call: Call | None = None) -> None:
        self._drawings.clear()

    def _in_world(self, drawing: _Drawing) -> Floats:
        """A drawing on a link is in the frame of its centre of mass."""
        api, body, link = self._world.api, drawing.body, drawing.link
        try:
            if body >= 0:
                state = api.getLinkState(body, link) if link >= 0 else None
                position, turn = (state or api.getBasePositionAndOrientation(body))[:2]
                return move(np.array(position + turn), drawing.points)
        except pybullet.error:  # Its body has been removed.
            return drawing.points * np.nan
        return drawing.points

    def marks(self, turn: Floats) -> list[Marks]:
        """All that is on show."""
        self._drawings = {n: each for n, each in self._drawings.items() if each.until > self.now}
        marks = []
        for kind in dict.fromkeys(each.kind for each in self._drawings.values()):
            own = [each for each in self._drawings.values() if each.kind == kind]
            points = np.concatenate(list(map(self._in_world, own)))
            colors, seen = (
                np.concatenate([each.colors for each in own]),
                np.isfinite(points[:, 0, 0]),
            )
            marks += marks_of("debug", kind, rotate(turn, points[seen]), colors[seen])
        return marks

    def resetDebugVisualizerCamera(self, call: Call) -> None:
        names = ("cameraDistance", "cameraYaw", "cameraPitch", "cameraTargetPosition")
        distance, yaw, pitch, target = (call.given[name] for name in names)
        self._view, self._has_view = (distance, yaw, pitch, as_vec3(target)), True

    def getDebugVisualizerCamera(self, call: Call) -> tuple[Any, ...]:
        distance, yaw, pitch, target = self._view
        axis, aspect, far = 1 if self._world.y_up else 2, _WIDTH / _HEIGHT, 10000.0
        view = self._world.api.computeViewMatrixFromYawPitchRoll(
            target, distance, yaw, pitch, 0, axis
        )
        right, up, back = np.reshape(view, (4, 4))[:3, :3].T
        return (
            *(
                _WIDTH,
                _HEIGHT,
                view,
                self._world.api.computeProjectionMatrixFOV(_FOV, aspect, 0.01, 1000),
            ),
            *map(as_vec3, (np.eye(3)[axis], -back, 2 * far * aspect * right, 2 * far * up)),
            *(yaw, pitch, distance, target),
        )

    def camera(self, turn: Floats) -> Camera | None:
        """The script's view, if it set one: from farther off, through a lens that distorts less."""
        distance, yaw, pitch, target = self._view
        if not (self._has_view and distance > 0):
            return None
        zoom = math.tan(math.radians(_FOV / 2)) / math.tan(math.radians(_OUR_FOV / 2))
        return Camera(
            azimuth=round((yaw + (-90 if self._world.y_up else 90)) % 360, 2),
            elevation=round(float(np.clip(pitch, -89.9, 89.9)), 2),
            distance=round(distance * zoom, 4),
            target=as_vec3(rotate(turn, np.array(target)).round(5)),
            fov=_OUR_FOV,
        )

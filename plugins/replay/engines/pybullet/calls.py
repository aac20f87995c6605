"""Calling PyBullet's functions, and standing between them and a script."""

import inspect
from collections.abc import Callable
from functools import partial, update_wrapper
from types import BuiltinFunctionType
from typing import Any

import pybullet

_SHAPE = "shapeType radius halfExtents length fileName meshScale planeNormal flags"
_SHAPES = "shapeTypes radii halfExtents lengths fileNames meshScales planeNormals flags"
_DEBUG = "lifeTime parentObjectUniqueId parentLinkIndex replaceItemUniqueId"
# In the order of PyBullet's C source. The client's id comes after them.
_PARAMETERS = {
    "addUserDebugLine": f"lineFromXYZ lineToXYZ lineColorRGB lineWidth {_DEBUG}",
    "addUserDebugParameter": "paramName rangeMin rangeMax startValue",
    "addUserDebugPoints": f"pointPositions pointColorsRGB pointSize {_DEBUG}",
    "changeDynamics": "bodyUniqueId linkIndex mass " + "_ " * 21,
    "changeVisualShape": "objectUniqueId linkIndex shapeIndex textureUniqueId rgbaColor _ _",
    "configureDebugVisualizer": "flag enable _ _ _ _ _ _",
    "createCollisionShape": f"{_SHAPE} _ _ vertices indices _ heightfieldData numHeightfieldRows "
    "numHeightfieldColumns replaceHeightfieldIndex",
    "createCollisionShapeArray": f"{_SHAPES} _ _",
    "createMultiBody": "baseMass baseCollisionShapeIndex baseVisualShapeIndex _ _ "
    "baseInertialFramePosition baseInertialFrameOrientation _ "
    "linkCollisionShapeIndices linkVisualShapeIndices _ _ _ _ linkParentIndices _ _ _ _ _",
    "createVisualShape": f"{_SHAPE} _ _ _ _ vertices indices normals uvs",
    "getCameraImage": "width height" + " _" * 13,
    "loadMJCF": "mjcfFileName _ _",
    "loadSoftBody": "fileName " + "_ " * 19 + "simFileName",
    "loadURDF": "fileName" + " _" * 6,
    "loadTexture": "textureFilename",
    "readUserDebugParameter": "itemUniqueId",
    "removeBody": "bodyUniqueId",
    "removeUserDebugItem": "itemUniqueId",
    "resetBasePositionAndOrientation": "bodyUniqueId _ _",
    "resetBaseVelocity": "objectUniqueId _ _",
    "resetDebugVisualizerCamera": "cameraDistance cameraYaw cameraPitch cameraTargetPosition",
    "resetSimulation": "_",
    "setAdditionalSearchPath": "path",
    "setRealTimeSimulation": "enableRealTimeSimulation",
    "setTimeStep": "_",
    **dict.fromkeys(["disconnect", "getConnectionInfo", "isConnected", "stepSimulation"], ""),
}


class Call:
    """One call by the script. Calling it passes it on.

    Attributes:
        given: Its arguments by name, as far as `_PARAMETERS` names those given by position.
    """

    def __init__(self, name: str, real: Any, args: tuple[Any, ...], keys: dict[str, Any]) -> None:
        self.name, self.real, self.args, self.keys = name, real, args, keys
        self.given = keys
        if args and name in _PARAMETERS:
            names = [*_PARAMETERS[name].split(), "physicsClientId"]
            self.given = dict(zip(names, args, strict=False)) | keys
        self.client: int = self.given.get("physicsClientId", 0)

    def __call__(self) -> Any:
        return self.real(*self.args, **self.keys)


class Intercepted:
    """Takes the place of one of PyBullet's functions, and gives each call to `around`."""

    def __init__(self, name: str, around: Callable[[Call], Any]) -> None:
        self._name, self._real, self._around = name, getattr(pybullet, name), around
        update_wrapper(self, self._real, updated=())

    def __call__(self, *args: Any, **keys: Any) -> Any:
        return self._around(Call(self._name, self._real, args, keys))

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        # BulletClient passes its id only to built-in functions. All others would get client 0.
        return BuiltinFunctionType

    def __reduce__(self) -> str:
        return self._name


class Api:
    """PyBullet's own functions for one client, past all that intercepts them."""

    def __init__(self, client: int) -> None:
        self._client = client

    def __getattr__(self, name: str) -> Any:
        function = partial(inspect.unwrap(getattr(pybullet, name)), physicsClientId=self._client)
        setattr(self, name, function)
        return function

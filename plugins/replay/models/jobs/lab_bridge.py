"""Running a lab's `setup` and controls at build time, so that its opening scene shows them.

The code runs in QuickJS, where player/src/lab/build/native.ts stands in for MuJoCo's JavaScript
bindings and passes each read, write and call to this end.
"""

import copy
import json
from collections.abc import Callable
from importlib.resources import files
from typing import Any

import mujoco
import numpy as np

_BUFFERS = {"DoubleBuffer": "f8", "FloatBuffer": "f4", "IntBuffer": "i4", "Uint8Buffer": "u1"}
# A model's or data's named parts give these as arrays in JavaScript, even of one number.
_PER_DEGREE = {"data", "armature", "damping", "frictionloss", "qpos0", "qpos_spring", "user"}


class UnsupportedError(Exception):
    """The code may be right in a browser, but does something that cannot be done here."""


class _Bridge:
    def __init__(self, model: Any, data: Any, rewind: Callable[[], None]) -> None:
        self._model, self._data = model, data
        self.rewind = rewind
        self._objects: list[Any] = []
        self.unsupported = ""

    def __call__(self, operation: str, *args: Any) -> dict[str, Any]:
        try:
            return self._encode(getattr(self, operation)(*map(self._decode, args)))
        except KeyError as error:  # A name that the model does not have.
            return {"error": error.args[0]}
        except Exception as error:
            self.unsupported = self.unsupported or str(error).partition("\n")[0] or repr(error)
            return {"error": self.unsupported}

    def _decode(self, value: Any) -> Any:
        return self._objects[value["id"]] if isinstance(value, dict) else value

    def _encode(self, value: Any) -> dict[str, Any]:
        if isinstance(value, np.generic):
            value = value.item()
        if value is None:
            return {}
        if type(value) in (bool, int, float, str):
            json.dumps(value, allow_nan=False)
            return {"value": value}
        handle: dict[str, Any] = {"id": len(self._objects)}
        if isinstance(value, np.ndarray):
            value = value.reshape(-1)
        if hasattr(type(value), "__len__"):
            handle["length"] = len(value)
        self._objects.append(value)
        return {"handle": handle | {"callable": callable(value)}}

    def root(self, name: str) -> Any:
        return {"mj": mujoco, "model": self._model, "data": self._data}[name]

    def forwarded(self) -> Any:
        current = copy.copy(self._data)
        mujoco.mj_forward(self._model, current)
        return current

    def get(self, owner: Any, name: str) -> Any:
        value: Any = getattr(owner, name, None)
        if value is None and any(owner is each for each in (mujoco, self._model, self._data)):
            raise UnsupportedError(f"MuJoCo's Python bindings have no {name}")
        kind = type(owner).__name__
        if kind.endswith("Views") and "DataJoint" not in kind and name not in _PER_DEGREE:
            return value[0] if np.shape(value) == (1,) else value
        return value

    def set(self, owner: Any, name: str, value: Any) -> None:
        setattr(owner, name, value)

    def item(self, array: Any, index: int) -> Any:
        return array[index]

    def view(self, array: Any, start: int, end: int) -> Any:
        return array[start:end]

    def write(self, array: Any, start: int, values: list[float]) -> None:
        array[start : start + len(values)] = values

    def buffer(self, kind: str, content: int | list[float]) -> Any:
        return np.array([0] * content if isinstance(content, int) else content, _BUFFERS[kind])

    def call(self, function: Any, *args: Any) -> Any:
        name = getattr(function, "__name__", "")
        if name == "mj_setConst":  # In a lab it leaves qpos alone.
            return function(self._model, mujoco.MjData(self._model))
        given = [np.array(each, float) if isinstance(each, list) else each for each in args]
        if name.startswith("mj_jac") or name == "mj_fullM":  # Python's take matrices.
            given[2:4] = [a if a is None else a.reshape(-1, self._model.nv) for a in given[2:4]]
        return function(*given)


def start_lab(model: Any, data: Any, rewind: Callable[[], None], program: str) -> list[str]:
    """Change `model` and `data` as the lab whose JSON is `program` does when it starts.

    Returns:
        What went wrong in its code, a sentence each.

    Raises:
        UnsupportedError: If only a browser can run it.
    """
    import dukpy

    bridge, engine = _Bridge(model, data, rewind), dukpy.JSInterpreter()
    engine.export_function("mujoco", bridge)
    script = files("replay").joinpath("site/static/lab-opening.js").read_text(encoding="utf-8")
    problems: list[str] = engine.evaljs([script, "startLab(dukpy.lab)"], lab=json.loads(program))
    # The build has checked every name, so one that is missing is a browser's own.
    if reason := bridge.unsupported or next((p for p in problems if "is not defined" in p), ""):
        raise UnsupportedError(reason)
    return problems

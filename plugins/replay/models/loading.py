"""Opening an MJCF or a URDF in MuJoCo, with its errors at the author's file and line."""

import re
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import mujoco
import numpy as np

from replay.core.errors import ReplayError
from replay.core.files import shown
from replay.models.source import ModelSource, read_source, with_floor
from replay.models.xml_tree import Node

_ELEMENT_TAIL = re.compile(r"\s*Element (?:name )?'.*", re.DOTALL)
_DIGEST = re.compile(r"-[0-9a-f]{8}\b")
UNBALANCED = "A + B >= C"
"""In MuJoCo's refusal of an impossible inertia."""
_CURES = {
    "mass and inertia of moving bodies": "Give it a geom or an <inertial>.",
    UNBALANCED: 'Mend the moments, or set <compiler balanceinertia="true"/> inside <mujoco>.',
    "free joint can only be used on top level": "Make the body a child of <worldbody>.",
    "repeated name": "Rename one of them.",
}


@dataclass(frozen=True, eq=False)
class LoadedModel:
    """A compiled model: `spec` is its `mujoco.MjSpec`, and `model` its `mujoco.MjModel`.

    `warnings` are MuJoCo's, which were not printed. `floor` is the height of one that was added.
    """

    source: ModelSource
    spec: Any
    model: Any
    warnings: tuple[str, ...] = ()
    floor: float | None = None


def load_model(path: Path, packages: Mapping[str, Path] | None = None) -> LoadedModel:
    """Read and compile a model. What had to be repaired is in `source.repairs`."""
    return load_source(read_source(path, packages))


def load_source(source: ModelSource, *, balance: bool = False) -> LoadedModel:
    """Compile a model that has been read. `balance` evens out moments that no body can have."""
    with caught_warnings() as said:
        spec, model = _compile(source, balance)
    texts = dict.fromkeys(map(_plain, said))
    # Some come twice: the first line while parsing, and the whole while compiling.
    whole = [text for text in texts if not any(other.startswith(f"{text} ") for other in texts)]
    return LoadedModel(source, spec, model, tuple(whole))


def posed(model: Any, key: int | None = None) -> Any:
    """New `mujoco.MjData`, in a keyframe or as the model is written."""
    data = mujoco.MjData(model)
    if key is not None:
        mujoco.mj_resetDataKeyframe(model, data, key)
    return data


def floor_height(model: Any) -> float | None:
    """Where a model that would fall for ever needs a floor: at 0, or under its lowest point."""
    grounds = map(int, (mujoco.mjtGeom.mjGEOM_PLANE, mujoco.mjtGeom.mjGEOM_HFIELD))
    falls = model.opt.gravity[2] < 0 and int(mujoco.mjtJoint.mjJNT_FREE) in model.jnt_type
    if not falls or any(kind in model.geom_type for kind in grounds):
        return None
    mujoco.mj_kinematics(model, data := posed(model))
    up, boxes = data.geom_xmat[:, 6:], model.geom_aabb
    reach = (up * boxes[:, :3] - np.abs(up) * boxes[:, 3:]).sum(axis=1)
    return round(float((data.geom_xpos[:, 2] + reach).min(initial=0)), 6)


def on_floor(loaded: LoadedModel) -> LoadedModel:
    """For running it. A URDF describes no world, so one that floats is given a floor."""
    source = loaded.source
    if source.kind != "urdf" or (height := floor_height(loaded.model)) is None:
        return loaded
    return replace(load_source(replace(source, xml=with_floor(source.xml, height))), floor=height)


@contextmanager
def caught_warnings() -> Iterator[list[str]]:
    """Collect what MuJoCo would print, and log to a file in the working folder."""
    said: list[str] = []
    handler = mujoco.get_mju_user_warning()
    mujoco.set_mju_user_warning(said.append)
    try:
        with warnings.catch_warnings(record=True, action="always") as raised:
            yield said
        said += [str(item.message) for item in raised if item.category is UserWarning]
    finally:
        mujoco.set_mju_user_warning(handler)


def _plain(message: str) -> str:
    return " ".join(_DIGEST.sub("", message).split()).rstrip(".")


def _compile(source: ModelSource, balance: bool) -> tuple[Any, Any]:
    attached = {name: text for name, text in source.assets.items() if name.endswith(".xml")}
    assets = {name: content for name, content in source.assets.items() if name not in attached}
    try:
        spec = mujoco.MjSpec.from_string(source.xml, include=attached, assets=assets)
        spec.assets = assets
        spec.compiler.balanceinertia |= balance
        return spec, spec.compile()
    except (ValueError, mujoco.FatalError) as error:
        raise _located(source, str(error)) from None


def _located(source: ModelSource, message: str) -> ReplayError:
    node = _node_named(source, message) or _broken_mesh(source, message)
    text = _plain(re.sub(r"^(?:(?:XML )?Error: )+", "", _ELEMENT_TAIL.sub("", message)))
    cure = next((f" {cure}" for sign, cure in _CURES.items() if sign in text), "")
    if node is None:
        return ReplayError(f"{shown(source.path)}: MuJoCo refuses the model: {text}.{cure}")
    name = f' name="{node.get("name")}"' if node.get("name") else ""
    if node.get("filename"):
        name = f' filename="{node.get("filename")}"'
    return ReplayError(f"{node.place}: MuJoCo refuses <{node.tag}{name}>: {text}.{cure}")


def _node_named(source: ModelSource, message: str) -> Node | None:
    """MuJoCo gives a line for most errors, and only a name for some."""
    for line in re.findall(r"\bline (\d+)", message):
        if 0 < int(line) <= len(source.origins):
            return source.origins[int(line) - 1]
    quoted = re.findall(r"Element name '(.+)', id", message) + re.findall(r"'([^']+)'", message)
    nodes = list(dict.fromkeys(source.origins))
    for name in quoted:
        named = [n for n in nodes if name in (n.get("name"), n.get("file"), n.get("filename"))]
        if named:
            return named[-1 if "repeated" in message else 0]
    return None


def _broken_mesh(source: ModelSource, message: str) -> Node | None:
    """Some errors in a mesh name nothing. Then it is the mesh that fails in that way alone."""
    for node in dict.fromkeys(source.origins):
        file = node.get("file")
        if node.tag == "mesh" and file in source.assets:
            alone = f'<mujoco><asset><mesh file="{file}"/></asset></mujoco>'
            try:
                mujoco.MjModel.from_xml_string(alone, {file: source.assets[file]})
            except ValueError as error:
                if str(error).splitlines()[0] in message:
                    return node
    return None

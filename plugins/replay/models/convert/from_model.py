"""Reading a compiled model, where defaults, frames, units and masses are all worked out."""

from dataclasses import replace
from itertools import combinations
from typing import Any, get_args

import numpy as np

from replay.data.transforms import frame_at
from replay.models.convert.drives import efforts, mimics
from replay.models.convert.from_geoms import GeomReader
from replay.models.convert.report import Notes
from replay.models.convert.robot import Body, Inertial, JointKind, Robot, RobotJoint
from replay.models.loading import LoadedModel
from replay.models.names import Names


def read_robot(loaded: LoadedModel, notes: Notes) -> Robot:
    """A URDF's efforts and mimics are left to `from_urdf`, which has them from the file."""
    model = loaded.model
    body_names = _named(model.body, [f"body_{i}" for i in range(model.nbody)], notes)
    joint_names = _named(model.joint, [f"{body_names[b]}_joint" for b in model.jnt_bodyid], notes)
    urdf = loaded.source.kind == "urdf"
    effort = {} if urdf else efforts(model, joint_names, notes)
    mimic = {} if urdf else mimics(model, joint_names, notes)
    for index in mimic:
        text = "Each is now a mimic, without its softness."
        notes.changed("joint equalities", text, joint_names[index])
    joints = [
        replace(_joint(model, i, name, notes), effort=effort.get(i, 0.0), mimic=mimic.get(i))
        for i, name in enumerate(joint_names)
    ]
    geoms = GeomReader(model, notes, urdf=urdf)
    bodies = tuple(
        Body(
            name=name,
            parent=body_names[model.body_parentid[i]] if i else "",
            pose=frame_at(model.body_pos[i], model.body_quat[i]),
            joints=tuple(joints[j] for j in np.flatnonzero(model.jnt_bodyid == i)),
            inertial=_inertial(model, i),
            shapes=geoms.shapes_of(i, name),
        )
        for i, name in enumerate(body_names)
    )
    return Robot(
        name=loaded.source.roots[0].get("name" if urdf else "model") or loaded.source.path.stem,
        bodies=bodies,
        meshes=geoms.meshes,
        textures=geoms.textures,
        gravity=model.opt.gravity.copy(),
        neighbours=_neighbours(model, bodies),
    )


def _named(element: Any, otherwise: list[str], notes: Notes) -> list[str]:
    given = [element(index).name for index in range(len(otherwise))]
    free = Names(given)
    names = [name or free.claim(other) for name, other in zip(given, otherwise, strict=True)]
    for name in (name for name, old in zip(names, given, strict=True) if not old):
        notes.added("names", "Bodies and joints that had no name were given one.", name)
    return names


def _inertial(model: Any, body: int) -> Inertial | None:
    if not body or not model.body_mass[body]:
        return None
    frame = frame_at(model.body_ipos[body], model.body_iquat[body])
    tensor = frame.rotation @ np.diag(model.body_inertia[body]) @ frame.rotation.T
    return Inertial(float(model.body_mass[body]), frame.position, tensor)


def _joint(model: Any, index: int, name: str, notes: Notes) -> RobotJoint:
    dof, address = model.jnt_dofadr[index], model.jnt_qposadr[index]
    low, high = model.jnt_range[index].tolist()
    joint = RobotJoint(
        name=name,
        kind=get_args(JointKind)[model.jnt_type[index]],
        anchor=model.jnt_pos[index].copy(),
        axis=model.jnt_axis[index].copy(),
        limits=(low, high) if model.jnt_limited[index] else None,
        damping=float(model.dof_damping[dof]),
        friction=float(model.dof_frictionloss[dof]),
        armature=float(model.dof_armature[dof]),
        stiffness=float(model.jnt_stiffness[index]),
    )
    for array, row in (("dof_dampingpoly", dof), ("jnt_stiffnesspoly", index)):
        if hasattr(model, array) and getattr(model, array)[row].any():
            notes.lost("nonlinear joints", "Only linear stiffness and damping are kept.", name)
    if not joint.has_axis:
        return joint
    return replace(
        joint, ref=float(model.qpos0[address]), spring_rest=float(model.qpos_spring[address])
    )


def _neighbours(model: Any, bodies: tuple[Body, ...]) -> tuple[tuple[str, str], ...]:
    group = model.body_weldid.tolist()
    solid = [i for i, body in enumerate(bodies) if i and any(s.collides for s in body.shapes)]
    solid_groups = {0, *(group[i] for i in solid)}
    above = {0: 0}
    for root in sorted(set(group) - {0}):
        # The empty links of a universal joint do not make its two ends strangers.
        parent = group[model.body_parentid[root]]
        above[root] = parent if parent in solid_groups else above[parent]
    tree = model.body_rootid.tolist()
    return tuple(
        (bodies[a].name, bodies[b].name)
        for a, b in combinations(solid, 2)
        if tree[a] == tree[b]
        and (group[a] in (group[b], above[group[b]]) or group[b] == above[group[a]])
    )

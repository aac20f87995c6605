"""What actuators and equalities mean for single joints."""

import math
from typing import Any

import mujoco
import numpy as np

from replay.models.convert.report import Notes
from replay.models.convert.robot import Mimic

Span = tuple[float, float]
_ANY: Span = (-math.inf, math.inf)
_AXIAL = (int(mujoco.mjtJoint.mjJNT_HINGE), int(mujoco.mjtJoint.mjJNT_SLIDE))


def efforts(model: Any, joint_names: list[str], notes: Notes) -> dict[int, float]:
    """The most that its actuators together can apply to each joint that has any."""
    direct = (int(mujoco.mjtTrn.mjTRN_JOINT), int(mujoco.mjtTrn.mjTRN_JOINTINPARENT))
    spans: dict[int, Span] = {}
    for index, (joint, _) in enumerate(model.actuator_trnid.tolist()):
        name = mujoco.mj_id2name(model, mujoco.mjtObj.mjOBJ_ACTUATOR, index)
        name = name or f"actuator {index}"
        if int(model.actuator_trntype[index]) not in direct or model.jnt_type[joint] not in _AXIAL:
            text = "Those that do not drive one hinge or slide directly are left out."
            notes.lost("actuators", text, name)
            continue
        text = (
            "Each is now only its joint's effort limit. Gears, gains, control ranges and "
            "dynamics are not kept."
        )
        notes.changed("actuators", text, name)
        low, high = _applied(model, index)
        others = spans.get(joint, (0.0, 0.0))
        spans[joint] = (others[0] + low, others[1] + high)
    # A joint may state a limit and leave its actuators to another file.
    spans = dict.fromkeys(np.flatnonzero(model.jnt_actfrclimited).tolist(), _ANY) | spans
    most = {}
    for joint, span in spans.items():
        low, high = _clamp(span, model.jnt_actfrclimited[joint], model.jnt_actfrcrange[joint])
        most[joint] = max(abs(low), abs(high))
        if not math.isclose(-low, high):
            text = "The limit differs by direction. The larger now holds for both."
            notes.changed("uneven efforts", text, f"{joint_names[joint]} ({low:g} to {high:g})")
    return most


def _clamp(span: Span, limited: bool, limits: Any) -> Span:
    low, high = np.clip(span, *limits).tolist() if limited else span
    return low, high


def _scale(span: Span, factor: float) -> Span:
    ends = [float(factor * end) if factor else 0.0 for end in span]
    return min(ends), max(ends)


def _applied(model: Any, index: int) -> Span:
    """The range of force at the joint. Where state enters, only `forcerange` bounds it."""
    # Since MuJoCo 4, an actuator may have several controls and outputs.
    control = model.actuator_ctrladr[index] if hasattr(model, "actuator_ctrladr") else index
    output = model.actuator_outadr[index] if hasattr(model, "actuator_outadr") else index
    force = _ANY
    gain, bias = int(model.actuator_gaintype[index]), int(model.actuator_biastype[index])
    if (gain, bias) == (int(mujoco.mjtGain.mjGAIN_FIXED), int(mujoco.mjtBias.mjBIAS_NONE)):
        kinds = mujoco.mjtDyn
        following = map(int, (kinds.mjDYN_NONE, kinds.mjDYN_FILTER, kinds.mjDYN_FILTEREXACT))
        if int(model.actuator_dyntype[index]) in following:
            limited = model.actuator_ctrllimited[control]
            force = _clamp(force, limited, model.actuator_ctrlrange[control])
        force = _clamp(force, model.actuator_actlimited[index], model.actuator_actrange[index])
        force = _scale(force, model.actuator_gainprm[index, 0])
    force = _clamp(force, model.actuator_forcelimited[index], model.actuator_forcerange[index])
    return _scale(force, model.actuator_gear[output, 0])


def mimics(model: Any, joint_names: list[str], notes: Notes) -> dict[int, Mimic]:
    """The joint equalities that a mimic can state, by the joint that follows."""
    found: dict[int, Mimic] = {}
    leaders: dict[int, int] = {}
    for index in range(model.neq):
        kind = mujoco.mjtEq(int(model.eq_type[index])).name.removeprefix("mjEQ_").lower()
        name = model.equality(index).name or f"{kind} {index}"
        follower, leader = int(model.eq_obj1id[index]), int(model.eq_obj2id[index])
        constant, slope, *curve = model.eq_data[index, :5].tolist()
        if kind in ("connect", "weld"):
            text = "These constraints are left out, so the chain is open and its parts move freely."
            notes.lost("closed chains", text, name)
        elif kind != "joint":
            notes.lost("equalities", "Those between tendons or in a flex are left out.", name)
        elif not model.eq_active0[index]:
            notes.lost("equalities", "Those that start inactive are left out.", name)
        elif leader < 0:
            notes.lost("equalities", "Those that lock a single joint are left out.", name)
        elif any(curve):
            notes.lost("equalities", "A mimic is linear, so curved ones are left out.", name)
        elif follower in found or _first_leader(leader, leaders) == follower:
            text = "A joint can follow only one other, and not in a circle."
            notes.lost("equalities", text, name)
        else:
            # MuJoCo's polynomial relates the joints' distances from their `ref`.
            ref, other = model.qpos0[model.jnt_qposadr[[follower, leader]]].tolist()
            found[follower] = Mimic(joint_names[leader], slope, ref + constant - slope * other)
            leaders[follower] = leader
    for follower, leader in leaders.items():
        while leader in leaders:  # Few readers follow a mimic of a mimic.
            own, step = found[follower], found[leader]
            offset = own.multiplier * step.offset + own.offset
            found[follower] = Mimic(step.joint, own.multiplier * step.multiplier, offset)
            leader = joint_names.index(step.joint)
    return found


def _first_leader(joint: int, leaders: dict[int, int]) -> int:
    while joint in leaders:
        joint = leaders[joint]
    return joint

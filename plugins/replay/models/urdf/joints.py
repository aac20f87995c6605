"""A URDF's joints as MJCF's, with their limits and mimics."""

import math
from collections.abc import Iterator, Sequence

from replay.models.names import Names
from replay.models.urdf.links import WORLD, Link
from replay.models.urdf.repairs import Repair
from replay.models.urdf.values import number, pose_of, vector, written
from replay.models.xml_tree import Node

AXIAL = {"revolute": "hinge", "continuous": "hinge", "prismatic": "slide"}
_NO_LIMIT = 1e10


def _axis(joint: Node) -> list[float]:
    axis = vector(joint.first("axis"), "xyz", (1, 0, 0))
    return [part / math.hypot(*axis) for part in axis] if any(axis) else [1, 0, 0]


def _across(axis: list[float]) -> tuple[list[float], list[float]]:
    """Where x and y go under the least turn that takes z to this axis."""
    x, y, z = axis
    if z < 1e-12 - 1:
        return [1, 0, 0], [0, -1, 0]
    return [1 - x * x / (1 + z), -x * y / (1 + z), -x], [-x * y / (1 + z), 1 - y * y / (1 + z), -y]


def range_of(joint: Node) -> tuple[float, float] | None:
    low, high = (number(joint.first("limit"), end) for end in ("lower", "upper"))
    if joint.get("type") == "continuous" or low >= high or high == math.inf == -low:
        return None
    return max(low, -_NO_LIMIT), min(high, _NO_LIMIT)


class Joints:
    """Making one repairs the URDF's own joints, where the converter finds them too."""

    def __init__(self, links: Sequence[Link], repairs: list[Repair]) -> None:
        self._repairs = repairs
        jointed = sorted(((k.joint, k) for k in links if k.joint), key=lambda pair: pair[0].line)
        self._names, seen = Names(joint.get("name") for joint, _ in jointed), set()
        for joint, link in jointed:
            if (name := joint.get("name")) in seen:
                repairs.append(Repair("repeated joint names", name, link.name))
                joint.attributes["name"] = self._names.claim(name)
            seen.add(name)
        self._axial = {j.get("name"): j for j, _ in jointed if j.get("type") in AXIAL}
        for joint, link in jointed:
            repairs += [Repair(kind, joint.get("name"), link.name) for kind in self._repair(joint)]

    def _leader(self, joint: Node) -> Node | None:
        mimic = joint.first("mimic")
        return self._axial.get(mimic.get("joint")) if mimic else None

    def _repair(self, joint: Node) -> Iterator[str]:
        kind, limit = joint.get("type"), joint.first("limit")
        if kind in (*AXIAL, "planar") and not any(vector(joint.first("axis"), "xyz", [1])):
            yield "zero axes"
        if kind in ("revolute", "prismatic") and number(limit, "lower") >= number(limit, "upper"):
            yield "empty ranges"
        if kind in AXIAL and joint.first("mimic"):
            chain = [joint]
            while (leader := self._leader(chain[-1])) and leader not in chain:
                chain.append(leader)
            if leader is joint or not self._leader(joint):
                joint.children = [child for child in joint.children if child.tag != "mimic"]
                yield "ignored mimics"

    def _start(self, joint: Node) -> float:
        """Its value while every joint that follows no other is at 0."""
        leader, mimic = self._leader(joint), joint.first("mimic")
        if not leader or joint.get("type") not in AXIAL:
            return 0
        return number(mimic, "multiplier", 1) * self._start(leader) + number(mimic, "offset")

    def add_body(self, link: Link, parent: Node) -> Node:
        """The link's body, with its joints, inside its parent's."""
        joint = link.joint
        if joint is None or not (start := self._start(joint)):
            body = parent.add("body", link.node, name=link.name, **pose_of(joint) if joint else {})
        else:
            # MuJoCo takes a body to be written with its joint at `ref`.
            moved = {"axisangle": written(*_axis(joint), start)}
            if link.joint_type == "prismatic":
                moved = {"pos": written(*(start * part for part in _axis(joint)))}
            frame = parent.add("frame", joint, **pose_of(joint))
            body = frame.add("body", link.node, name=link.name, **moved)
        if joint:
            self._add_joints(link, joint, body)
        return body

    def _add_joints(self, link: Link, joint: Node, body: Node) -> None:
        name, kind, dynamics = joint.get("name"), link.joint_type, joint.first("dynamics")
        losses = {
            "damping": written(number(dynamics, "damping")),
            "frictionloss": written(number(dynamics, "friction")),
        }

        def add(kind: str, axis: Sequence[float] = (0, 0, 1), suffix: str = "") -> Node:
            own = self._names.claim(name + suffix) if suffix else name
            return body.add("joint", joint, name=own, type=kind, axis=written(*axis), **losses)

        if kind in AXIAL:
            attributes = add(AXIAL[kind], _axis(joint)).attributes
            if limits := range_of(joint):
                attributes["range"] = written(*limits)
            if 0 < (effort := abs(number(joint.first("limit"), "effort"))) < math.inf:
                attributes["actuatorfrcrange"] = written(-effort, effort)
            attributes["ref"] = written(self._start(joint))
        elif kind == "planar":
            for axis, suffix in zip(_across(_axis(joint)), ("_TX", "_TY"), strict=True):
                add("slide", axis, suffix)
            add("hinge", _axis(joint), "_RZ")
        elif kind == "spherical":
            add("ball")
        elif kind == "floating" and link.parent and link.parent.name == WORLD:
            add("free")
        elif kind == "floating":
            self._repairs.append(Repair("inner floating joints", name, link.name))
            for letter in "XYZ":
                add("slide", [letter == each for each in "XYZ"], f"_T{letter}")
            add("ball")

    def add_equalities(self, section: Node) -> None:
        """The polynomial relates the joints' distances from `ref`, which holds the offset."""
        for name, joint in self._axial.items():
            if leader := self._leader(joint):
                slope = number(joint.first("mimic"), "multiplier", 1)
                ends = {"joint1": name, "joint2": leader.get("name")}
                section.add("joint", joint, **ends, polycoef=written(0, slope, 0, 0, 0))

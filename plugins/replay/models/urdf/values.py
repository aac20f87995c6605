"""A URDF's numbers, read as leniently as other readers do where that is no guess."""

import math
import re
from collections.abc import Iterable, Sequence

from replay.core.errors import ReplayError
from replay.models.urdf.repairs import Repair
from replay.models.xml_tree import Node

_OPTENV = re.compile(r"\$\(optenv\s+[^\s)]+\s*([^)]*)\)")
_NUMBER = re.compile(r"([+-]?(?:(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?|inf(?:inity)?))([.,f]?)", re.I)
# For the elements that are read: each numeric attribute, and how many numbers it holds.
_COUNTS = {
    "origin": {"xyz": 3, "rpy": 3},
    "axis": {"xyz": 3},
    "mass": {"value": 1},
    "inertia": dict.fromkeys(("ixx", "ixy", "ixz", "iyy", "iyz", "izz"), 1),
    "box": {"size": 3},
    "plane": {"normal": 3},
    **{tag: {"radius": 1, "length": 1} for tag in ("sphere", "cylinder", "capsule")},
    "mesh": {"scale": 3},
    "color": {"rgba": 4},
    "limit": dict.fromkeys(("lower", "upper", "effort", "velocity"), 1),
    "dynamics": {"damping": 1, "friction": 1},
    "mimic": {"multiplier": 1, "offset": 1},
}


def described(robot: Node) -> Iterable[Node]:
    """The elements of its links, joints and materials. The rest is for other programs."""
    parts = (child for child in robot.children if child.tag in ("link", "joint", "material"))
    return (node for part in parts for node in part.walk())


def fill_in_defaults(robot: Node) -> Iterable[Repair]:
    """Replace each `$(optenv NAME DEFAULT)`. The shell is not asked, so all machines agree."""
    for node in described(robot):
        for key, text in node.attributes.items():
            if _OPTENV.search(text):
                node.attributes[key] = _OPTENV.sub(r"\1", text)
                yield Repair("leftover substitutions", f'{key}="{text}"')


def _clean(node: Node, key: str, count: int) -> list[str]:
    text = node.get(key)
    words = text.split()
    if len(words) == 1 and count > 1:  # Alone, "1,5" would be a decimal comma.
        words = words[0].split(",")
    if len(words) == 1 and key == "scale":
        words *= count
    if len(words) == 3 and key == "rgba":
        words.append("1")
    found = [match[1] for word in words[:count] if (match := _NUMBER.fullmatch(word))]
    is_finite = node.tag == "limit" or all(math.isfinite(float(word)) for word in found)
    if len(found) < count or not is_finite:
        wanted = "a number" if count == 1 else f"{count} numbers"
        raise ReplayError(
            f'{node.place}: {key}="{text}" of <{node.tag}> is not {wanted}. '
            "Write a number as 1.5 or 2e-3."
        )
    return found


def clean_numbers(robot: Node) -> Iterable[Repair]:
    """Leave each numeric attribute well formed, or absent."""
    for node in described(robot):
        for key, count in _COUNTS.get(node.tag, {}).items():
            if not (text := node.get(key)).strip():
                node.attributes.pop(key, None)
            elif (words := _clean(node, key, count)) != text.split():
                node.attributes[key] = " ".join(words)
                yield Repair("malformed numbers", f'{key}="{text}"')


def vector(node: Node | None, key: str, default: Sequence[float] = (0, 0, 0)) -> list[float]:
    """An attribute that has been cleaned."""
    return list(map(float, node.get(key).split() if node and node.get(key) else default))


def number(node: Node | None, key: str, default: float = 0) -> float:
    return vector(node, key, [default])[0]


def written(*values: float) -> str:
    return " ".join(repr(float(value)) for value in values)


def pose_of(node: Node) -> dict[str, str]:
    """Its <origin>, as the attributes of an MJCF element."""
    origin = node.first("origin")
    return {"pos": written(*vector(origin, "xyz")), "euler": written(*vector(origin, "rpy"))}

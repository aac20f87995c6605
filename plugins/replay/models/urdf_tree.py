"""What a URDF needs before MuJoCo shows it as its author meant it."""

from dataclasses import dataclass

from replay.core.errors import ReplayError, did_you_mean
from replay.models.names import Names
from replay.models.xml_tree import Node

TOKEN_MASS = 1e-9
"""In kg, for a link that moves and has no mass: few simulators take none at all."""
TOKEN_INERTIA = 1e-12


@dataclass(frozen=True)
class Mended:
    """What had to change in a URDF.

    Attributes:
        weighed: Moving links with no mass, which were given a token one.
        grounded: An empty root link that became the world, so that a link could float in it.
    """

    weighed: tuple[str, ...] = ()
    grounded: str = ""


def prepare(robot: Node) -> Mended:
    """Keep visuals and fixed links, and mend what URDF allows and MuJoCo does not."""
    _refuse_xacro(robot)
    _check_links(robot)
    extension = robot.first("mujoco") or robot.add("mujoco")
    compiler = extension.first("compiler") or extension.add("compiler")
    compiler.attributes |= {"discardvisual": "false", "fusestatic": "false"}
    for joint in robot.all("joint"):
        if joint.get("type") == "continuous" and (limit := joint.first("limit")):
            # URDF ignores these on such a joint. MuJoCo would apply them.
            limit.attributes.pop("lower", None)
            limit.attributes.pop("upper", None)
    _name_shapes(robot)
    return Mended(_weigh_massless(robot), _ground_root(robot))


def end_of(joint: Node, end: str) -> str:
    """The name of the joint's "parent" or "child" link."""
    node = joint.first(end)
    return node.get("link") if node else ""


def _refuse_xacro(robot: Node) -> None:
    for node in robot.walk():
        if node.tag.startswith("xacro:") or any("${" in v for v in node.attributes.values()):
            raise ReplayError(
                f"{node.place}: this is xacro, not yet URDF. "
                f"Expand it first: xacro {node.file.name} -o expanded.urdf"
            )


def _check_links(robot: Node) -> None:
    """MuJoCo refuses these too, but names neither the link nor the line."""
    links = {link.get("name"): link for link in robot.all("link")}
    parents: dict[str, Node] = {}
    for joint in robot.all("joint"):
        for end in ("parent", "child"):
            if (name := end_of(joint, end)) not in links:
                raise ReplayError(
                    f'{joint.place}: the {end} of joint "{joint.get("name")}" is "{name}", '
                    f"which is no link. {did_you_mean(name, links, 'The links are')}"
                )
        if (other := parents.setdefault(name, joint)) is not joint:
            raise ReplayError(
                f'{joint.place}: link "{name}" is already the child of "{other.get("name")}". '
                "A URDF is a tree: remove one of the two joints."
            )
    for name in links:
        for _ in links:
            if name not in parents:
                break
            name = end_of(parents[name], "parent")
        else:
            raise ReplayError(
                f'{parents[name].place}: link "{name}" is its own ancestor. '
                "A URDF is a tree: remove a joint of the loop."
            )


def _name_shapes(robot: Node) -> None:
    """MuJoCo warns unless each shape has a name of its own, which URDF does not ask for."""
    names = Names()
    for kind in ("collision", "visual"):
        for link in robot.all("link"):
            for shape in link.all(kind):
                wanted = shape.get("name") or f"{link.get('name')}_{kind}"
                shape.attributes["name"] = names.claim(wanted)


def _weigh_massless(robot: Node) -> tuple[str, ...]:
    links = {link.get("name"): link for link in robot.all("link")}
    welded: dict[str, list[str]] = {}
    for joint in robot.all("joint"):
        if joint.get("type") == "fixed":
            welded.setdefault(end_of(joint, "parent"), []).append(end_of(joint, "child"))

    def has_mass(name: str) -> bool:
        mass = links[name].first("inertial", "mass")
        own = mass.number("value") != 0 if mass else bool(links[name].all("collision"))
        return own or any(map(has_mass, welded.get(name, ())))

    moving = [end_of(j, "child") for j in robot.all("joint") if j.get("type") != "fixed"]
    massless = tuple(name for name in moving if not has_mass(name))
    for name in massless:
        link = links[name]
        link.children = [child for child in link.children if child.tag != "inertial"]
        inertial = link.add("inertial")
        inertial.add("mass", value=repr(TOKEN_MASS))
        moments = dict.fromkeys(("ixx", "iyy", "izz"), repr(TOKEN_INERTIA))
        inertial.add("inertia", **moments, ixy="0", ixz="0", iyz="0")
    return massless


def _ground_root(robot: Node) -> str:
    """MuJoCo has free joints only directly in the world, which is the link named "world"."""
    joints = robot.all("joint")
    links = {link.get("name"): link for link in robot.all("link")}
    roots = set(links) - {end_of(joint, "child") for joint in joints}
    floats_in = {end_of(joint, "parent") for joint in joints if joint.get("type") == "floating"}
    if "world" in links or len(roots) != 1 or not roots <= floats_in:
        return ""
    (root,) = roots
    if links[root].children:
        return ""
    links[root].attributes["name"] = "world"
    for parent in robot.all("joint", "parent"):
        if parent.get("link") == root:
            parent.attributes["link"] = "world"
    return root

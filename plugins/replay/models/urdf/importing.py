"""From a URDF's tree to an MJCF's. Each new element remembers the one that it stands for."""

from collections.abc import Iterator, Sequence
from itertools import product

from replay.models.assets import Assets
from replay.models.urdf.inertia import add_inertial, repair_inertia
from replay.models.urdf.joints import Joints
from replay.models.urdf.links import WORLD, Link, read_links
from replay.models.urdf.repairs import Repair
from replay.models.urdf.shapes import Shapes
from replay.models.urdf.values import clean_numbers
from replay.models.xml_tree import Node

MASS_SETTINGS = ("balanceinertia", "boundinertia", "boundmass", "inertiafromgeom", "settotalmass")
"""Those of a URDF's own <mujoco><compiler> that are passed on."""
SECTIONS = ("option", "size", "contact")
"""What else is, of its <mujoco>."""


def _ground_root(links: Sequence[Link]) -> Iterator[Repair]:
    """MuJoCo has free joints only directly in the world."""
    root, *others = (link for link in links if not link.parent)
    floats = any(child.joint_type == "floating" for child in root.children)
    if floats and not (others or root.node.children or any(k.name == WORLD for k in links)):
        yield Repair("root link", root.name)
        root.node.attributes["name"] = WORLD


def _exclusions(links: Sequence[Link]) -> Iterator[tuple[Link, Link]]:
    """Neighbours that MuJoCo would let collide, and so jam the joint between them.

    It spares only a parent that moves. A fixed base is not spared, nor a link past an empty one.
    """
    solid: dict[Link | None, list[Link]] = {}
    for link in links:
        if link.node.first("collision") and link.name != WORLD:
            solid.setdefault(link.weld_root, []).append(link)
    for group, members in solid.items():
        if not (group and group.parent) or group.joint_type == "floating":
            continue
        above = parent = group.parent.weld_root
        while above and above.parent and above not in solid and above.joint_type != "floating":
            above = above.parent.weld_root
        if above is None or above is not parent:
            yield from product(solid.get(above, ()), members)


def as_mjcf(robot: Node, assets: Assets) -> tuple[Node, list[Repair]]:
    """Repair the URDF in place, and restate it."""
    repairs = list(clean_numbers(robot))
    links = read_links(robot)
    repairs += _ground_root(links)
    root = Node("mujoco", {"model": robot.get("name")}, robot.file, robot.line, origin=robot)
    compiler = root.add("compiler", angle="radian", eulerseq="XYZ")
    for own in robot.all("mujoco", "compiler"):
        compiler.attributes |= {key: own.get(key) for key in MASS_SETTINGS if own.get(key)}
    root.children += [section for tag in SECTIONS for section in robot.all("mujoco", tag)]
    shapes, joints = Shapes(robot, root.add("asset"), assets, repairs), Joints(links, repairs)
    geoms = {link: shapes.geoms_of(link) for link in links}
    for link in links:
        repairs += repair_inertia(link)

    drawn = {link.weld_root for link in links if link.node.first("visual")}
    bodies: dict[Link | None, Node] = {None: root.add("worldbody")}
    for link in links:
        if link.name == WORLD and not link.parent:
            bodies[link] = bodies[None]
        else:
            bodies[link] = joints.add_body(link, bodies[link.parent])
            add_inertial(link.node, bodies[link])
        bodies[link].children += geoms[link]
        # What has no visual is drawn as it collides.
        for geom in (node for part in geoms[link] for node in part.walk() if node.tag == "geom"):
            geom.attributes.setdefault("group", "3" if link.weld_root in drawn else "0")
    contact = root.add("contact")
    stated = [{e.get("body1"), e.get("body2")} for e in robot.all("mujoco", "contact", "exclude")]
    for first, second in _exclusions(links):
        if {first.name, second.name} not in stated:
            contact.add("exclude", second.node, body1=first.name, body2=second.name)
    joints.add_equalities(root.add("equality"))
    return root, list(dict.fromkeys(repairs))

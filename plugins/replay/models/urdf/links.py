"""A URDF's links as a tree, and the mistakes in it that no reader forgives."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from replay.core.errors import ReplayError, did_you_mean
from replay.models.xml_tree import Node

WORLD = "world"
"""A root link of this name is the world itself."""
JOINT_TYPES = ("revolute", "continuous", "prismatic", "fixed", "floating", "planar", "spherical")
_MAX_DEPTH = 400  # MuJoCo reads elements 500 levels deep.


@dataclass(eq=False)
class Link:
    """`joint` is the one that it is the child of."""

    node: Node
    joint: Node | None = None
    parent: "Link | None" = None
    children: list["Link"] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.node.get("name")

    @property
    def joint_type(self) -> str:
        return self.joint.get("type") if self.joint else "fixed"

    @property
    def weld_root(self) -> "Link | None":
        """The nearest link at or above it that has a moving joint. None if it cannot move."""
        link: Link | None = self
        while link and link.joint_type == "fixed":
            link = link.parent
        return link

    def welded(self) -> Iterator["Link"]:
        """It, and the links below it that never move against it."""
        yield self
        for child in self.children:
            if child.joint_type == "fixed":
                yield from child.welded()


def end_of(joint: Node, end: str) -> str:
    """The name of the joint's "parent" or "child" link."""
    node = joint.first(end)
    return node.get("link") if node else ""


def _connect(joint: Node, links: dict[str, Link]) -> None:
    subject = f'joint "{joint.get("name")}"'
    if joint.get("type") not in JOINT_TYPES:
        choices = did_you_mean(joint.get("type"), JOINT_TYPES)
        raise ReplayError(
            f'{joint.place}: the type of {subject} is "{joint.get("type")}". {choices}'
        )
    for end in ("parent", "child"):
        if (name := end_of(joint, end)) not in links:
            raise ReplayError(
                f'{joint.place}: the {end} of {subject} is "{name}", which is no link. '
                + did_you_mean(name, links, "The links are")
            )
    parent, child = links[end_of(joint, "parent")], links[end_of(joint, "child")]
    if child.joint:
        raise ReplayError(
            f'{joint.place}: link "{child.name}" is already the child of '
            f'"{child.joint.get("name")}". A URDF is a tree: remove one of the two joints.'
        )
    above: Link | None = parent
    while above and above is not child:
        above = above.parent
    if above:
        raise ReplayError(
            f'{joint.place}: link "{child.name}" is its own ancestor. '
            "A URDF is a tree: remove a joint of the loop."
        )
    child.joint, child.parent = joint, parent
    parent.children.append(child)


def read_links(robot: Node) -> list[Link]:
    """Each comes after its parent, in the order that MuJoCo will give their bodies."""
    links: dict[str, Link] = {}
    for node in robot.all("link"):
        if (first := links.setdefault(node.get("name"), Link(node))).node is not node:
            raise ReplayError(
                f'{node.place}: there is a link "{first.name}" already, at {first.node.place}. '
                "Rename one."
            )
    if not links:
        raise ReplayError(f"{robot.place}: this <robot> has no <link>. Open the file that does.")
    for joint in robot.all("joint"):
        _connect(joint, links)
    ordered: list[Link] = []
    waiting = [(link, 0) for link in reversed(links.values()) if not link.parent]
    while waiting:
        link, depth = waiting.pop()
        if depth > _MAX_DEPTH:
            raise ReplayError(f"{link.node.place}: a chain can have at most {_MAX_DEPTH} links.")
        ordered.append(link)
        waiting += [(child, depth + 1) for child in reversed(link.children)]
    return ordered

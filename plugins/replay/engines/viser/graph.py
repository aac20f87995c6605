"""A viser scene as its messages leave it: a tree of named nodes."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np

from replay.data.common_types import IDENTITY
from replay.data.geometry import Floats
from replay.data.transforms import compose


def _copied(values: dict[str, Any]) -> dict[str, Any]:
    """Scripts write into their arrays and send them again."""
    return {k: v.copy() if isinstance(v, np.ndarray) else v for k, v in values.items()}


@dataclass(frozen=True, eq=False)
class Content:
    """What a node looks like. `kind` is its message's name: "Box" for a `BoxMessage`."""

    kind: str
    props: dict[str, Any] = field(default_factory=dict)

    @cached_property
    def numbers(self) -> int:
        """About how many a frame must store for it."""
        return 7 + int(np.size(self.props.get("points", self.props.get("batched_positions", ()))))


@dataclass(frozen=True)
class _Node:
    content: Content
    position: tuple[float, ...] = (0.0, 0.0, 0.0)
    wxyz: tuple[float, ...] = (1.0, 0.0, 0.0, 0.0)
    visible: bool = True


Snapshot = dict[str, tuple[Content, Floats]]
"""Each node that can be seen, with its pose in the world."""

_SETS = {"SetPosition": "position", "SetOrientation": "wxyz", "SetSceneNodeVisibility": "visible"}


class SceneGraph:
    """The nodes, parents first.

    Attributes:
        root: The turn that takes the scene's up to y, as w x y z.
    """

    def __init__(self) -> None:
        self._nodes: dict[str, _Node] = {}
        self.root: tuple[float, ...] | None = None

    def change_by(self, kind: str, message: Any) -> tuple[str, _Node | None] | None:
        """What the message would set, and its node after that. None if it changes no node."""
        name = getattr(message, "name", None)
        node = self._nodes.get(name or "")
        if name == "" and kind == "SetOrientation":
            self.root = tuple(message.wxyz)
        if name and hasattr(message, "props"):
            content = Content(kind, _copied(vars(message.props)))
            return "content", replace(node, content=content) if node else _Node(content)
        if node is None:
            return None
        if kind == "RemoveSceneNode":
            return "removed", None
        if kind == "SceneNodeUpdate":
            content = Content(node.content.kind, node.content.props | _copied(message.updates))
            return " ".join(message.updates), replace(node, content=content)
        if (key := _SETS.get(kind)) and getattr(node, key) != (value := getattr(message, key)):
            return key, replace(node, **{key: value})
        return None

    def put(self, name: str, node: _Node | None) -> None:
        """Set a node, or remove it with all below it."""
        if node is not None:
            self._nodes[name] = node
            return
        below = f"{name}/"
        self._nodes = {
            n: v for n, v in self._nodes.items() if n != name and not n.startswith(below)
        }

    def snapshot(self) -> Snapshot:
        """All that can be seen now."""
        shown: Snapshot = {}
        for name in sorted(self._nodes, key=lambda name: name.count("/")):
            node, parent = self._nodes[name], name.rpartition("/")[0]
            while parent and parent not in self._nodes:
                parent = parent.rpartition("/")[0]
            if node.visible and (not parent or parent in shown):
                turn = np.roll(node.wxyz, -1) / (np.linalg.norm(node.wxyz) or 1)
                pose = np.concatenate([node.position, turn if turn.any() else IDENTITY[3:]])
                shown[name] = node.content, compose(shown[parent][1], pose) if parent else pose
        return shown

"""A model's XML with its includes in place, and the files that it names. It opens no mesh."""

from collections.abc import Mapping
from pathlib import Path

from replay.core.errors import ReplayError
from replay.core.files import read_bytes, shown
from replay.models.locating import Locator
from replay.models.urdf import macros
from replay.models.urdf.repairs import Repair
from replay.models.urdf.values import fill_in_defaults
from replay.models.xml_tree import Node, parse

_FOLDER_SETTING = {
    "mesh": "meshdir",
    "hfield": "meshdir",
    "skin": "meshdir",
    "flexcomp": "meshdir",
    "texture": "texturedir",
}
_PATH_SETTINGS = ("assetdir", "meshdir", "texturedir", "strippath")


class ModelTree:
    """It takes any top element. With `text`, that is read as if it were the file at `path`.

    Attributes:
        attached: For each <model> that attaches another, the tree of that.
        paths: The file that each element names, by the element and its attribute.
    """

    def __init__(self, path: Path, packages: Mapping[str, Path] = {}, text: str | None = None):
        self.locator = Locator(packages)
        self.attached: dict[Node, Node] = {}
        self.paths: dict[tuple[Node, str], Path] = {}
        self.repairs: list[Repair] = []
        path = path.absolute()
        self._own = (path,) if text is None else ()
        if text is None and read_bytes(path).rstrip().endswith(b"\0"):
            self.repairs.append(Repair("trailing zero bytes", path.name))
        self.root = self._gather(parse(path, text), self._own)
        self.missing = tuple(self.locator.missing.values())

    @property
    def files(self) -> tuple[Path, ...]:
        """Those that have been found, the model's own first."""
        return tuple(dict.fromkeys((*self._own, *self.locator.found)))

    def _gather(self, root: Node, trail: tuple[Path, ...]) -> Node:
        top, urdf = root.file.parent, root.tag == "robot"
        if urdf:
            root = macros.expand(root, self.locator) if macros.is_xacro(root) else root
            self.repairs += fill_in_defaults(root)
        else:
            self._expand(root, top, trail)
        settings: dict[str, str] = {}
        for compiler in root.all("mujoco", "compiler") if urdf else root.all("compiler"):
            stated = (key for key in _PATH_SETTINGS if key in compiler.attributes)
            settings |= {key: compiler.attributes.pop(key).replace("\\", "/") for key in stated}
        if urdf:
            folders = [top / settings.get("meshdir", settings.get("assetdir", "")), top]
            for kind in ("visual", "collision"):
                for node in root.all("link", kind, "geometry", "mesh"):
                    found = self.locator.find(
                        node.get("filename"), node, folders, by_last_part=True
                    )
                    self.paths |= {(node, "filename"): found} if found else {}
            return root
        for node in root.walk():
            if node.tag == "model" and node.get("file"):
                if other := self._open(node, top, trail):
                    self.attached[node] = self._gather(other, (*trail, other.file))
            elif node.tag in _FOLDER_SETTING:
                self._find_assets(node, top, settings)
        return root

    def _find_assets(self, node: Node, top: Path, settings: Mapping[str, str]) -> None:
        below = settings.get(_FOLDER_SETTING[node.tag], settings.get("assetdir", ""))
        folders = [top / below] + ([node.file.parent] if node.file.parent != top else [])
        for key, name in list(node.attributes.items()):
            if key.startswith("file") and name:
                last_part = Path(name.replace("\\", "/"))
                if key == "file" and node.tag != "flexcomp":
                    node.attributes.setdefault("name", last_part.stem)
                if settings.get("strippath") == "true":
                    name = last_part.name
                if found := self.locator.find(name, node, folders):
                    self.paths[node, key] = found

    def _open(self, node: Node, top: Path, trail: tuple[Path, ...]) -> Node | None:
        path = self.locator.find(node.get("file"), node, [top, node.file.parent])
        if path and any(path.samefile(earlier) for earlier in trail):
            raise ReplayError(f"{node.place}: {shown(path)} includes itself. Remove this line.")
        return parse(path) if path else None

    def _expand(self, node: Node, top: Path, trail: tuple[Path, ...]) -> None:
        children = []
        for child in node.children:
            if child.tag != "include":
                self._expand(child, top, trail)
                children.append(child)
            elif included := self._open(child, top, trail):
                self._expand(included, top, (*trail, included.file))
                children += included.children
        node.children = children

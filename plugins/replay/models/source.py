"""A model file and all that it names, gathered into one text and a flat set of assets.

This needs no engine. MuJoCo then reads nothing from disk, so the list of files is complete in
every version, and each line of the text leads back to a line of the author's.
"""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from replay.core.errors import ReplayError
from replay.core.files import read_bytes, shown
from replay.models import mesh_colors, mesh_files, urdf_tree
from replay.models.locating import Locator, refuse_missing
from replay.models.names import Names, identifier
from replay.models.xml_tree import Node, one_per_line, parse

_FOLDER_SETTING = {
    "mesh": "meshdir",
    "hfield": "meshdir",
    "skin": "meshdir",
    "flexcomp": "meshdir",
    "texture": "texturedir",
}
_PATH_SETTINGS = ("assetdir", "meshdir", "texturedir", "strippath")
_NUMERIC = {"pos", "quat", "euler", "axis", "xyz", "rpy", "size", "mass", "value", "diaginertia"}
_NUMERIC |= {"fullinertia", "ixx", "ixy", "ixz", "iyy", "iyz", "izz"}


@dataclass(frozen=True, eq=False)
class Bundle:
    """A model, ready for MuJoCo here or in a browser.

    Attributes:
        xml: The model with its includes in place. It names only files in `assets`.
        assets: Meshes and textures, as STEM-DIGEST.EXT, and attached models, as STEM.xml.
    """

    path: Path
    xml: str
    assets: Mapping[str, bytes]


@dataclass(frozen=True, eq=False)
class ModelSource(Bundle):
    """That, with where its parts came from.

    Attributes:
        files: Every file that was read, the model's own first.
        roots: The tree of `xml`, then those of the models that it attaches.
        origins: The element on each line of `xml`. Attached models number on from there.
        coloured: Meshes whose own colours have each become a visual of a URDF.
        mended: What had to change in a URDF.
    """

    kind: Literal["mjcf", "urdf"]
    files: tuple[Path, ...]
    roots: tuple[Node, ...]
    origins: tuple[Node, ...]
    coloured: tuple[Path, ...]
    mended: urdf_tree.Mended


def read_source(
    path: Path, packages: Mapping[str, Path] | None = None, *, text: str | None = None
) -> ModelSource:
    """Read an MJCF or a URDF, whatever its extension. `packages` places `package://NAME`.

    With `text`, the model is that, and is read as if it were the file at `path`.
    """
    outline = Outline(path, packages or {}, text)
    root = outline.roots[0]
    if root.tag not in ("mujoco", "robot"):
        raise ReplayError(
            f"{root.place}: the top element is <{root.tag}>, so this is not a whole model. "
            "An MJCF starts with <mujoco>, and a URDF with <robot>."
        )
    mended = urdf_tree.prepare(root) if root.tag == "robot" else urdf_tree.Mended()
    refuse_missing(root.file, outline.missing)
    coloured = outline.read_coloured(root)
    assets = outline.read_assets()
    origins: list[Node] = []
    texts = {}
    for name, tree in {"": root, **outline.attached}.items():
        lines, nodes = zip(*one_per_line(tree), strict=True)
        texts[name] = "\n" * len(origins) + "\n".join(lines)
        origins += nodes
    _refuse_nan(origins)
    return ModelSource(
        path=root.file,
        kind="urdf" if root.tag == "robot" else "mjcf",
        xml=texts.pop(""),
        assets=assets | {name: text.encode() for name, text in texts.items()},
        files=outline.files,
        roots=outline.roots,
        origins=tuple(origins),
        coloured=coloured,
        mended=mended,
    )


def _refuse_nan(nodes: list[Node]) -> None:
    """MuJoCo only warns of one, and it then spreads to every pose below it."""
    for node in nodes:
        for key, value in node.attributes.items():
            if key in _NUMERIC and "nan" in value.lower():
                raise ReplayError(f'{node.place}: {key}="{value}" is not a number. Give it one.')


class Outline:
    """A model's XML, with its includes in place, and the files that it names. It opens no mesh."""

    def __init__(self, path: Path, packages: Mapping[str, Path] = {}, text: str | None = None):
        self.locator = Locator(packages)
        self.attached: dict[str, Node] = {}
        self._stems = Names(any_case=True)
        self._assets: dict[str, bytes] = {}
        self._uses: dict[Path, list[tuple[Node, str]]] = {}
        root = parse(path.absolute(), text)
        own = (root.file,) if text is None else ()
        self._gather(root, own)
        self.roots = (root, *self.attached.values())
        self.files = tuple(dict.fromkeys((*own, *self.locator.found)))
        self.missing = tuple(self.locator.missing.values())

    def _gather(self, root: Node, trail: tuple[Path, ...]) -> None:
        urdf = root.tag == "robot"
        if not urdf:
            self._expand(root, root.file.parent, trail)
        settings: dict[str, str] = {}
        for compiler in root.all("mujoco", "compiler") if urdf else root.all("compiler"):
            settings |= {
                key: compiler.attributes.pop(key).replace("\\", "/")
                for key in _PATH_SETTINGS
                if key in compiler.attributes
            }
        if urdf:
            folder = root.file.parent / settings.get("meshdir", settings.get("assetdir", ""))
            for kind in ("visual", "collision"):
                for node in root.all("link", kind, "geometry", "mesh"):
                    folders = [folder, root.file.parent]
                    path = self.locator.find(node.get("filename"), node, folders, by_last_part=True)
                    self._use(path, node, "filename")
            return
        for node in root.walk():
            if node.tag == "model" and node.get("file"):
                self._attach(node, root.file.parent, trail)
            elif node.tag in _FOLDER_SETTING:
                self._find_assets(node, root.file.parent, settings)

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
                self._use(self.locator.find(name, node, folders), node, key)

    def _use(self, path: Path | None, node: Node, attribute: str) -> None:
        if path:
            self._uses.setdefault(path, []).append((node, attribute))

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

    def _attach(self, node: Node, top: Path, trail: tuple[Path, ...]) -> None:
        if root := self._open(node, top, trail):
            if root.tag == "robot":
                urdf_tree.prepare(root)
            self._gather(root, (*trail, root.file))
            node.attributes["file"] = self._stems.claim(identifier(root.file.stem)) + ".xml"
            self.attached[node.get("file")] = root

    def _add_asset(self, path: Path, content: bytes, suffix: str) -> str:
        """Each gets a stem of its own, or MuJoCo takes visual/a.stl for collision/a.stl."""
        # MuJoCo 3.3 caches an asset by its name alone, so the name must follow the content.
        digest = hashlib.sha256(content).hexdigest()[:8]
        name = f"{self._stems.claim(identifier(path.stem))}-{digest}{suffix}"
        self._assets[name] = content
        return name

    def read_coloured(self, root: Node) -> tuple[Path, ...]:
        """Split a URDF's visuals by the colours in their files, and return those files."""
        visuals, coloured = {mesh for mesh, _, _ in mesh_colors.visuals_of(root)}, []
        for path, uses in self._uses.items():
            meshes = [node for node, _ in uses if node in visuals]
            if meshes and path.suffix.lower() in mesh_colors.SUFFIXES:
                parts = mesh_colors.parts_by_colour(path)
                files = {rgba: self._add_asset(path, obj, ".obj") for rgba, obj in parts.items()}
                mesh_colors.split(root, meshes, files)
                uses[:] = [use for use in uses if use[0] not in visuals]
                coloured += [path] * any(parts)
        return tuple(coloured)

    def read_assets(self) -> dict[str, bytes]:
        for path, uses in self._uses.items():
            if not uses:
                continue
            content, suffix = read_bytes(path), path.suffix.lower()
            if uses[0][0].tag == "mesh" and (obj := mesh_files.as_obj(path, content)):
                content, suffix = obj, ".obj"
                for node, _ in uses:
                    node.attributes.pop("content_type", None)
            if suffix == ".obj" and uses[0][1] == "filename":  # A URDF means the whole file.
                content = mesh_files.as_one_object(content)
            name = self._add_asset(path, content, suffix)
            for node, attribute in uses:
                node.attributes[attribute] = name
        return self._assets

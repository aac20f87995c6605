"""The importer: a model and all that it names, as one MJCF text and a flat set of assets.

This needs no engine. MuJoCo then reads nothing from disk, so the list of files is complete in
every version, and each line of the text leads back to a line of the author's.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from replay.core.errors import ReplayError
from replay.core.files import read_bytes
from replay.models import mesh_files
from replay.models.assets import Assets
from replay.models.locating import refuse_missing
from replay.models.model_tree import ModelTree
from replay.models.names import identifier
from replay.models.urdf.importing import as_mjcf
from replay.models.urdf.repairs import Repair
from replay.models.xml_tree import Node, one_per_line

_NUMERIC = {"pos", "quat", "euler", "axis", "size", "mass", "diaginertia", "fullinertia"}


@dataclass(frozen=True, eq=False)
class Bundle:
    """A model, ready for MuJoCo here or in a browser.

    Attributes:
        xml: MJCF, with its includes in place. It names only files in `assets`.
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
        roots: The author's tree, once repaired, then those of the models that it attaches.
        origins: The author's element behind each line of `xml`. Attached models number on.
    """

    kind: Literal["mjcf", "urdf"]
    files: tuple[Path, ...]
    roots: tuple[Node, ...]
    origins: tuple[Node, ...]
    repairs: tuple[Repair, ...]


def read_source(
    path: Path, packages: Mapping[str, Path] | None = None, *, text: str | None = None
) -> ModelSource:
    """Read an MJCF, a URDF or xacro, whatever its extension. `packages` places `package://NAME`.

    With `text`, the model is that, and is read as if it were the file at `path`.
    """
    tree = ModelTree(path, packages or {}, text)
    root, repairs = tree.root, tree.repairs
    if root.tag not in ("mujoco", "robot"):
        raise ReplayError(
            f"{root.place}: the top element is <{root.tag}>, so this is not a whole model. "
            "An MJCF starts with <mujoco>, and a URDF with <robot>."
        )
    refuse_missing(root.file, tree.missing)
    assets = Assets(tree.locator, tree.paths)
    for (node, key), file in tree.paths.items():
        if key != "filename":  # A URDF's meshes are read with its shapes.
            node.attributes[key] = _add_asset(node, file, assets)
    for node, other in tree.attached.items():
        node.attributes["file"] = assets.stems.claim(identifier(other.file.stem)) + ".xml"
    roots = {"": root, **{node.get("file"): other for node, other in tree.attached.items()}}
    origins: list[Node] = []
    texts = {}
    for name, model in roots.items():
        if model.tag == "robot":
            model, made = as_mjcf(model, assets)
            repairs += made
        lines, nodes = zip(*one_per_line(model), strict=True)
        texts[name] = "\n" * len(origins) + "\n".join(lines)
        origins += (node.origin or node for node in nodes)
    _refuse_nan(origins)
    return ModelSource(
        path=root.file,
        kind="urdf" if root.tag == "robot" else "mjcf",
        xml=texts.pop(""),
        assets=assets.files | {name: text.encode() for name, text in texts.items()},
        files=tree.files,
        roots=tuple(roots.values()),
        origins=tuple(origins),
        repairs=tuple(repairs),
    )


def with_floor(xml: str, height: float) -> str:
    """A source's text, with a plane added on its last line."""
    plane = f'<worldbody><geom type="plane" size="0 0 1" pos="0 0 {height}"/></worldbody>'
    return f"{xml.removesuffix('</mujoco>')}{plane}</mujoco>"


def _add_asset(node: Node, path: Path, assets: Assets) -> str:
    content = read_bytes(path)
    if node.tag != "mesh" or not mesh_files.needs_conversion(path, content):
        return assets.add(path, content, path.suffix.lower())
    if not (meshes := [piece.mesh for piece in assets.pieces(path)[0]]):
        raise ReplayError(f"{node.place}: the triangles of this mesh have no area.")
    node.attributes.pop("content_type", None)
    return assets.add(path, mesh_files.msh_bytes(mesh_files.joined(meshes)), ".msh")


def _refuse_nan(nodes: list[Node]) -> None:
    """MuJoCo only warns of one, and it then spreads to every pose below it."""
    for node in nodes:
        for key, value in node.attributes.items():
            if key in _NUMERIC and "nan" in value.lower():
                raise ReplayError(f'{node.place}: {key}="{value}" is not a number. Give it one.')

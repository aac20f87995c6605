"""The colours inside a URDF's DAE and glTF visuals. MuJoCo gives a geom only one."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import numpy as np

from replay.models.mesh_files import as_bytes, joined, read_pieces
from replay.models.names import Names
from replay.models.xml_tree import Node

SUFFIXES = (".dae", ".glb", ".gltf")
_FEWEST_VERTICES = 4  # MuJoCo's limit.


def _colour(piece: Any, *, linear: bool) -> str:
    """As URDF's rgba, or nothing. It is opaque: exporters disagree about transparency."""
    material = getattr(piece.visual, "material", None)
    factor = getattr(material, "baseColorFactor", None)
    if factor is None or getattr(material, "baseColorTexture", None) is not None:
        return ""
    rgb = np.asarray(factor[:3]) / 255
    if linear:
        rgb = np.where(rgb <= 0.0031308, 12.92 * rgb, 1.055 * rgb ** (1 / 2.4) - 0.055)
    return " ".join(f"{part:.3g}" for part in (*rgb, 1))


def parts_by_colour(path: Path) -> dict[str, bytes]:
    """An OBJ for each rgba, the largest first. What has no colour of its own is under ""."""
    pieces = sorted(read_pieces(path), key=lambda piece: -piece.area)
    groups: dict[str, list[Any]] = {}
    for piece in pieces:
        groups.setdefault(_colour(piece, linear=path.suffix.lower() != ".dae"), []).append(piece)
    main, *others = groups
    for colour in others:
        vertices = np.unique(joined(groups[colour]).vertices, axis=0)
        if len(vertices) < _FEWEST_VERTICES or groups[colour][0].area < 1e-9 * pieces[0].area:
            groups[main] += groups.pop(colour)
    return {colour: as_bytes(joined(group)) for colour, group in groups.items()}


def visuals_of(robot: Node) -> Iterator[tuple[Node, Node, Node]]:
    """Each <mesh> that is a visual's, with that visual and its link."""
    for link in robot.all("link"):
        for visual in link.all("visual"):
            for mesh in visual.all("geometry", "mesh"):
                yield mesh, visual, link


def split(robot: Node, meshes: list[Node], files: Mapping[str, str]) -> None:
    """Replace the visual of each of `meshes` by one for each colour of `files`."""
    shapes = (*robot.all("link", "visual"), *robot.all("link", "collision"))
    names = Names(shape.get("name") for shape in shapes)
    for mesh, visual, link in list(visuals_of(robot)):
        if mesh not in meshes:
            continue
        parts: list[Node] = []
        for colour, file in files.items():
            name = names.claim(visual.get("name")) if parts else visual.get("name")
            part = Node("visual", visual.attributes | {"name": name}, visual.file, visual.line)
            replaced = ("geometry", "material") if colour else ("geometry",)
            part.children = [child for child in visual.children if child.tag not in replaced]
            part.add("geometry").add("mesh").attributes = mesh.attributes | {"filename": file}
            if colour:
                part.add("material", name=f"rgba {colour}").add("color", rgba=colour)
            parts.append(part)
        index = link.children.index(visual)
        link.children[index : index + 1] = parts

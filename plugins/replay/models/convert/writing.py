"""What the writers share: numbers as text, legal names, and the files beside the output."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import PurePosixPath
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import ArrayLike

from replay.data.geometry import Floats, Mesh
from replay.models.convert.report import Notes
from replay.models.convert.robot import Robot, RobotShape
from replay.models.names import Names

Files = dict[str, bytes | Mesh]


@dataclass(frozen=True)
class Output:
    """Where a writer's files go, and what was asked of it. `name` has no folder."""

    name: str
    source_kind: str
    physics: bool = False

    @property
    def folder(self) -> str:
        """Named for the extension too, so that converting back cannot touch these files."""
        path = PurePosixPath(self.name)
        return re.sub(r"[^\w.-]", "_", f"{path.stem}_{path.suffix[1:].lower()}_assets")

    def mesh(self, key: str) -> str:
        return f"{self.folder}/{key}.obj"

    def texture(self, key: str) -> str:
        return f"{self.folder}/{key}.png"

    def texture_files(self, robot: Robot) -> dict[str, bytes]:
        return {self.texture(key): content for key, content in robot.textures.items()}

    def xml_files(self, root: Element, robot: Robot, notes: Notes) -> Files:
        """The document, then its meshes and textures."""
        for key in robot.meshes:
            notes.changed("meshes", "Each is written as OBJ, with its scale applied.", key)
        ElementTree.indent(root)
        text = ElementTree.tostring(root, encoding="unicode").replace(" />", "/>")
        return {
            self.name: f'<?xml version="1.0" encoding="utf-8"?>\n{text}\n'.encode(),
            **{self.mesh(key): mesh for key, mesh in robot.meshes.items()},
            **self.texture_files(robot),
        }


def numbers(values: ArrayLike) -> str:
    return " ".join(f"{value + 0.0:.12g}" for value in np.ravel(values).tolist())


def tidy(values: ArrayLike) -> list[float]:
    """Lengths and angles without the dust of rounding, such as 6e-17 for 0."""
    return [value + 0.0 for value in np.round(np.ravel(values), 13).tolist()]


def placed(values: ArrayLike) -> str:
    return numbers(tidy(values))


def tensor_parts(tensor: Floats) -> dict[str, str]:
    """ixx to izz."""
    clean = np.where(np.abs(tensor) > 1e-13 * np.abs(tensor).max(), tensor, 0.0)
    return {
        f"i{'xyz'[row]}{'xyz'[column]}": numbers(clean[row, column])
        for row in range(3)
        for column in range(row, 3)
    }


def dimensions(shape: RobotShape, output: Output, file_key: str) -> dict[str, str]:
    """A shape's size or file, as URDF and SDF state it."""
    rod = {"radius": numbers(shape.size[0]), "length": numbers(2 * shape.size[1])}
    return {
        "plane": {"normal": "0 0 1", "size": numbers(2 * shape.size[:2])},
        "box": {"size": numbers(2 * shape.size)},
        "sphere": {"radius": rod["radius"]},
        "ellipsoid": {"radii": numbers(shape.size)},
        "mesh": {file_key: output.mesh(shape.mesh)},
    }.get(shape.kind, rod)


def legal_names(
    wanted: Iterable[str], clean: Callable[[str], str], names: Names, notes: Notes
) -> dict[str, str]:
    """A free name that the format allows for each. Those that are legal already come first."""
    legal = {}
    for name in sorted(wanted, key=lambda name: clean(name) != name):
        legal[name] = names.claim(clean(name))
        if legal[name] != name:
            text = f"{notes.target_format} does not allow these, or not twice."
            notes.changed("names", text, f"{name} -> {legal[name]}")
    return legal


def note_collisions(robot: Robot, output: Output, notes: Notes) -> None:
    """How MuJoCo collides by itself, which URDF and SDF leave to their reader."""
    if output.source_kind != "mjcf":
        return
    for shape in robot.shapes:
        if shape.collides and shape.mesh:
            text = "MuJoCo collides with the convex hull. A reader may use the triangles."
            notes.changed("collision meshes", text, shape.name)
    if sum(any(shape.collides for shape in body.shapes) for body in robot.bodies) > 1:
        notes.changed("self-collision", "Most readers keep a model's own links from colliding.")

"""A soft body's skin: that of the mesh that is simulated, since PyBullet's other one lags."""

from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pybullet

from replay.data.geometry import Floats, Ints
from replay.engines.pybullet.world import BodyNotes, BulletWorld

_FACES_OF_TETRAHEDRON = [[0, 2, 1], [0, 1, 3], [1, 2, 3], [0, 3, 2]]


def _obj_faces(path: Path) -> Ints:
    """By the file's own vertex numbers, which a reader that splits vertices would lose."""
    lines = (line.split() for line in path.read_bytes().splitlines())
    faces = ([int(c.split(b"/")[0]) - 1 for c in line[1:]] for line in lines if line[:1] == [b"f"])
    return np.array([(face[0], *pair) for face in faces for pair in pairwise(face[1:])])


def _vtk_faces(path: Path) -> Ints:
    """Those that belong to only one tetrahedron."""
    _, size, *numbers = path.read_bytes().partition(b"CELLS")[2].split()
    cells = np.array(list(map(int, numbers[: int(size)]))).reshape(-1, 5)[:, 1:]
    faces: Ints = cells[:, _FACES_OF_TETRAHEDRON].reshape(-1, 3)
    _, first, uses = np.unique(np.sort(faces), return_index=True, return_counts=True, axis=0)
    outside: Ints = faces.take(first[uses == 1], axis=0)
    return outside


def _simulated_mesh(path: Path, name: str, world: BulletWorld) -> Path:
    if path.suffix.lower() == ".urdf":
        parts = (ElementTree.parse(path).find(f".//{tag}") for tag in ("collision", "visual"))
        name = next((part.get("filename", "") for part in parts if part is not None), "")
    beside = path.parent / name
    return path if not name else beside if beside.is_file() else world.find(name)


class SoftSurface:
    """PyBullet tells only where the nodes are, so the triangles come from the file.

    Attributes:
        triangles: None where they cannot be known, and then only the nodes are drawn.
    """

    def __init__(self, body: BodyNotes, world: BulletWorld) -> None:
        self._api, self._number = world.api, body.id
        self.triangles: Ints | None = None
        with suppress(OSError, ValueError, ElementTree.ParseError):
            path = _simulated_mesh(body.file or Path(), body.simulated, world)
            faces = (_vtk_faces if path.suffix.lower() == ".vtk" else _obj_faces)(path)
            self.triangles = faces if 0 <= faces.min() <= faces.max() < len(self.points()) else None

    def points(self) -> Floats:
        """Where its nodes are now."""
        found = self._api.getMeshData(self._number, -1, flags=pybullet.MESH_DATA_SIMULATION_MESH)
        return np.array(found[1]).reshape(-1, 3)

"""PyBullet's visual shapes as ours, each in the frame of its link."""

import io
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import numpy as np
import pybullet
from PIL import Image as Pillow

from replay.core.errors import ReplayError
from replay.data.geometry import Floats, Material, Mesh, Shape
from replay.data.transforms import along, as_pose, as_vec3, compose
from replay.engines.common.surfaces import height_field, make_mesh
from replay.engines.common.textures import encode
from replay.engines.pybullet.world import Arguments, BodyNotes, BulletWorld
from replay.models.locating import Locator
from replay.models.mesh_files import joined, read_pieces

_FLOOR_METRES = 20
_WHITE = (1.0, 1.0, 1.0, 1.0)


@lru_cache(256)
def _mesh_file(path: Path, modified: int) -> tuple[Mesh, Material | None]:
    """As PyBullet draws it: in one colour, and with a texture only if it is OBJ."""
    pieces, _ = read_pieces(path, Locator({}))
    picture = next((piece.texture for piece in pieces if piece.texture), None)
    meshes, material = [piece.mesh for piece in pieces], None
    if picture and path.suffix.lower() == ".obj":
        material = _material(io.BytesIO(picture))
        meshes = [m if m.uvs is not None else replace(m, uvs=m.vertices[:, :2] * 0) for m in meshes]
    whole = joined(meshes)
    return make_mesh(whole.vertices, whole.triangles, whole.uvs), material


def _material(source: Path | io.BytesIO) -> Material:
    with Pillow.open(source) as picture:
        return Material(encode(np.asarray(picture.convert("RGB"))))


@lru_cache(64)
def _texture(path: Path, modified: int) -> Material:
    return _material(path)


def _given_mesh(given: Arguments) -> Mesh:
    if "vertices" not in given:
        raise ReplayError("it was made before `replay` was imported")
    vertices = np.array(given["vertices"], float)
    if given.get("indices") is None:
        from trimesh import PointCloud

        hull = PointCloud(vertices).convex_hull
        return make_mesh(hull.vertices, hull.faces)
    uvs = None if given.get("uvs") is None else np.array(given["uvs"]) * (1, -1) + (0, 1)
    return make_mesh(vertices, np.array(given["indices"]), uvs)


def _terrain(given: Arguments, world: BulletWorld) -> Mesh:
    heights: Floats
    if given.get("heightfieldData") is not None:
        heights = np.reshape(given["heightfieldData"], (-1, given["numHeightfieldRows"]))
    elif "fileName" not in given:
        raise ReplayError("it was made before `replay` was imported")
    elif (path := world.find(given["fileName"])).suffix.lower() == ".txt":
        # PyBullet reads a value only where a comma follows, and stores them by columns.
        rows = [line.strip().strip(",").split(",") for line in path.read_text().split("\n")]
        table = np.array([row for row in rows if row[0]], float)
        heights = table.T.reshape(table.shape)
    else:
        with Pillow.open(path) as picture:
            heights = np.asarray(picture.convert("RGB"))[:, ::-1, 0] / 255
    x, y, z = given.get("meshScale", (1, 1, 1))
    heights = (heights - (heights.min() + heights.max()) / 2) * z
    half_y, half_x = (np.array(heights.shape) - 1) / 2 * (y, x)
    return height_field(heights, half_x, half_y, heights.min() - 1e-3)


class _Segments:
    """An MJCF file's geoms that have `fromto`. PyBullet tells only their length."""

    def __init__(self, path: Path | None) -> None:
        self._left: list[tuple[str, Floats]] = []
        for body in ElementTree.parse(path).iter() if path else ():
            ends = filter(None, (geom.get("fromto") for geom in body.findall("geom")))
            name = body.get("name", "")
            self._left += [(name, np.array(each.split(), float).reshape(2, 3)) for each in ends]
        self._names = {name for name, _ in self._left}

    def take(self, link: str, length: float) -> Floats | None:
        """The pose of the next such geom on this link. PyBullet names a body that has no name."""
        for index, (name, (start, end)) in enumerate(self._left):
            here = name == link if link in self._names else not name
            if here and np.isclose(np.linalg.norm(end - start), length, rtol=1e-4):
                del self._left[index]
                return along(end - start, (start + end) / 2)
        return None


def _form(visual: tuple[Any, ...], given: Arguments, world: BulletWorld) -> Shape:
    _, _, kind, (a, b, c), file, *_ = visual
    match kind:
        case pybullet.GEOM_SPHERE:
            return Shape("sphere", (a, 0, 0))
        case pybullet.GEOM_BOX:
            return Shape("box", (a / 2, b / 2, c / 2))
        case pybullet.GEOM_CYLINDER:
            return Shape("cylinder", (b, a / 2, 0))
        case pybullet.GEOM_CAPSULE:
            return Shape("capsule", (b, a / 2, 0))
        case pybullet.GEOM_PLANE:
            normal = np.array(given.get("planeNormal", (0, 0, 1)), float)
            return Shape("plane", (0, 0, 0), pose=as_pose(along(normal)))
        case pybullet.GEOM_HEIGHTFIELD:
            return Shape("mesh", (1, 1, 1), mesh=_terrain(given, world))
        case pybullet.GEOM_MESH if file:
            path = world.find(file.decode(errors="surrogateescape"))
            mesh, material = _mesh_file(path, path.stat().st_mtime_ns)
            width, depth, height = np.ptp(mesh.vertices, axis=0) * np.abs((a, b, c))
            if height == 0 and min(width, depth) >= _FLOOR_METRES:  # Such as plane.urdf.
                return Shape("plane", (0, 0, 0), pose=(0, 0, mesh.vertices[0, 2] * c, 0, 0, 0, 1))
            return Shape("mesh", as_vec3((a, b, c)), mesh=mesh, material=material)
        case pybullet.GEOM_MESH:
            if "mesh" not in given:  # Many bodies may share it.
                given["mesh"] = _given_mesh(given)
            return Shape("mesh", as_vec3((a, b, c)), mesh=given["mesh"])
    raise ReplayError("it is of a kind that has no surface")


def colors_of(visuals: tuple[Any, ...]) -> Floats:
    """Their colours. White all over is what PyBullet gives a body that has none, and is NaN."""
    colors = np.array([visual[7] for visual in visuals], float).reshape(-1, 4).clip(0, 1)
    return colors * np.nan if (colors == _WHITE).all() else colors


def shapes_of(
    body: BodyNotes, visuals: tuple[Any, ...], links: dict[int, str], world: BulletWorld
) -> Iterator[Shape | str]:
    """A shape for each of `getVisualShapeData`'s rows, with its link as `body`; or why not."""
    segments = _Segments(body.mjcf)
    for visual in visuals:
        link, place = visual[1], np.array([*visual[5], *visual[6]])
        try:
            shape = _form(visual, body.made_from.get(link, {}), world)
            if texture := body.textures.get(link):
                material = _texture(texture, texture.stat().st_mtime_ns)
                shape = shape if shape.kind == "plane" else replace(shape, material=material)
        except (ReplayError, OSError) as error:
            yield f'a shape of "{links[link]}", because {error}'
            continue
        is_rod = shape.kind in ("capsule", "cylinder")
        if is_rod and (segment := segments.take(links[link], 2 * shape.size[1])) is not None:
            place = compose(place, segment)
        if shape.mesh is not None and shape.mesh.uvs is None:
            shape = replace(shape, material=None)
        pose = as_pose(compose(place, np.array(shape.pose)))
        yield replace(shape, body=link, pose=pose, name=links[link])

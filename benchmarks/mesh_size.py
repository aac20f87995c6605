"""The weight and the accuracy of a real robot's meshes: robosuite's UR5e.

uv pip install --no-deps --target /tmp/robosuite robosuite
python benchmarks/mesh_size.py /tmp/robosuite
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import mujoco
import numpy as np
from robot_site import UR5E, build_page, fetched, until_refined
from scene_site import report, serving
from scipy.spatial import KDTree

import replay
from replay.data.transforms import face_normals
from replay.engines.common.surfaces import unit
from replay.export.browser import chromium

MAX_BYTES = 260_000
MAX_ERROR = 1e-4
SHARP_DEGREES = 45
MIN_SHARP_KEPT = 0.99


def sharp_edges(vertices, faces, rounded, crease):
    """The length of the edges that MuJoCo's mesh has sharp, and of those that stay sharp."""
    places = np.unique(vertices, axis=0, return_inverse=True)[1].ravel()[faces]
    ends = np.sort(np.stack([places, np.roll(places, -1, axis=1)], axis=2).reshape(-1, 2))
    order = np.lexsort(ends.T)
    shared = np.flatnonzero((ends[order[1:]] == ends[order[:-1]]).all(axis=1))
    one, other = order[shared], order[shared + 1]
    lengths = np.linalg.norm(vertices[faces] - vertices[np.roll(faces, -1, axis=1)], axis=2)

    def degrees(points):
        normals = unit(face_normals(points, faces))
        cosines = (normals[one // 3] * normals[other // 3]).sum(axis=1)
        return np.degrees(np.arccos(cosines.clip(-1, 1)))

    # Both sides of a face may move by the tolerance, so a narrower one has no direction to keep.
    areas = np.linalg.norm(face_normals(vertices, faces), axis=1)
    real = areas > 2 * MAX_ERROR * lengths.max(axis=1)
    sharp = (degrees(vertices) > SHARP_DEGREES) & real[one // 3] & real[other // 3]
    kept = degrees(rounded) > crease
    return lengths.ravel()[one[sharp]].sum(), lengths.ravel()[one[sharp & kept]].sum()


def compare(model, shapes):
    """The worst error of a vertex or a face's middle, and the share of sharp edges that is kept."""
    geoms = np.flatnonzero((model.geom_group < 3) & (model.geom_dataid >= 0))
    errors, edges = [], []
    for mesh, shape in zip(model.geom_dataid[geoms], [s for s in shapes if s.mesh], strict=True):
        vertices = model.mesh_vert[model.mesh_vertadr[mesh] :][: model.mesh_vertnum[mesh]]
        faces = model.mesh_face[model.mesh_faceadr[mesh] :][: model.mesh_facenum[mesh]]
        # The codec reorders both, so each is matched with the nearest that is drawn.
        drawn = shape.mesh.vertices * shape.size
        apart, nearest = KDTree(drawn).query(vertices)
        whole = faces[np.linalg.norm(face_normals(drawn, nearest[faces]), axis=1) > 0]
        middles = KDTree(drawn[shape.mesh.triangles].mean(axis=1))
        errors += [apart[whole].max(), middles.query(vertices[whole].mean(axis=1))[0].max()]
        edges.append(sharp_edges(vertices, faces, drawn[nearest], shape.mesh.crease))
    sharp, kept = np.sum(edges, axis=0)
    return max(errors), kept / sharp


def main():
    if len(sys.argv) != 2 or not (path := Path(sys.argv[1], UR5E)).is_file():
        sys.exit(__doc__)
    with TemporaryDirectory() as folder, chromium() as browser:
        with serving(build_page(Path(folder), path)) as url:
            sizes = fetched(browser, url, until_refined)
        shapes = replay.load(next(Path(folder, "replays").glob("*.json"))).variants[0].shapes
    decoder = sizes["assets/replay/draco.js"]
    size = decoder + sum(n for name, n in sizes.items() if name.startswith("assets/replay/runs/"))
    error, kept = compare(mujoco.MjModel.from_xml_path(str(path)), shapes)
    triangles = sum(len(shape.mesh.triangles) for shape in shapes if shape.mesh)
    print(f"{triangles:,} triangles. The data includes the preview, and {decoder:,} of decoder.")
    targets = {
        f"data, gzipped: {size:,} bytes (at most {MAX_BYTES:,})": size <= MAX_BYTES,
        f"worst point: {error * 1e3:.3f} mm (at most {MAX_ERROR * 1e3})": error <= MAX_ERROR,
        f"sharp edges kept: {kept:.1%} (at least {MIN_SHARP_KEPT:.0%})": kept >= MIN_SHARP_KEPT,
    }
    report(targets)


if __name__ == "__main__":
    main()

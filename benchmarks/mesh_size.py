"""The weight and the accuracy of a real robot's meshes: robosuite's UR5e.

uv pip install --no-deps --target /tmp/robosuite robosuite
python benchmarks/mesh_size.py /tmp/robosuite
"""

import sys
import tempfile
from pathlib import Path

import mujoco
import numpy as np
from scene_site import gzipped, report

import replay
from replay.data.geometry import Mesh
from replay.engines.common.surfaces import face_normals, unit
from replay.format import pack, write

MODEL = "robosuite/models/assets/robots/ur5e/robot.xml"
MAX_BYTES = 650_000
MAX_ERROR = 1e-4
SHARP_DEGREES = 45
MIN_SHARP_KEPT = 0.99


def record(model, folder):
    """Let the arm fall for 3 s, and store it as a site does."""
    data, rec = mujoco.MjData(model), replay.Recorder(fps=30)
    run = rec.variant("UR5e", model)
    for frame in range(rec.frames(3)):
        while data.time < frame / rec.fps:
            mujoco.mj_step(model, data)
        run.frame(data)
    write(pack(rec.recording()), folder / "ur5e.json", share_assets=True)
    return replay.load(folder / "ur5e.json")


def sharp_edges(vertices, faces, stored):
    """The length of the edges that MuJoCo's mesh has sharp, and of those that stay sharp."""
    places = np.unique(vertices, axis=0, return_inverse=True)[1].ravel()[faces]
    ends = np.sort(np.stack([places, np.roll(places, -1, axis=1)], axis=2).reshape(-1, 2))
    order = np.lexsort(ends.T)
    shared = np.flatnonzero((ends[order[1:]] == ends[order[:-1]]).all(axis=1))
    one, other = order[shared], order[shared + 1]
    lengths = np.linalg.norm(vertices[faces] - vertices[np.roll(faces, -1, axis=1)], axis=2)

    def degrees(normals):
        cosines = (normals[one // 3] * normals[other // 3]).sum(axis=1)
        return np.degrees(np.arccos(cosines.clip(-1, 1)))

    areas = face_normals(vertices, faces)
    # Both sides of a face may move by the tolerance, so a narrower one has no direction to keep.
    flat, real = unit(areas), np.linalg.norm(areas, axis=1) > 2 * MAX_ERROR * lengths.max(axis=1)
    sharp = (degrees(flat) > SHARP_DEGREES) & real[one // 3] & real[other // 3]
    if stored.normals is None:
        kept = degrees(unit(face_normals(stored.vertices, stored.triangles))) > stored.crease
    else:
        kept = degrees(unit(stored.normals[stored.triangles].sum(axis=1))) > Mesh.crease
    return lengths.ravel()[one[sharp]].sum(), lengths.ravel()[one[sharp & kept]].sum()


def compare(model, shapes):
    """The worst vertex's error, and the share of the sharp edges' length that is kept."""
    geoms = np.flatnonzero((model.geom_group < 3) & (model.geom_dataid >= 0))
    errors, edges = [], []
    for mesh, shape in zip(model.geom_dataid[geoms], [s for s in shapes if s.mesh], strict=True):
        vertices = model.mesh_vert[model.mesh_vertadr[mesh] :][: model.mesh_vertnum[mesh]]
        faces = model.mesh_face[model.mesh_faceadr[mesh] :][: model.mesh_facenum[mesh]]
        drawn = shape.mesh.vertices[shape.mesh.triangles] * shape.size
        errors.append(np.linalg.norm(drawn - vertices[faces], axis=2).max())
        edges.append(sharp_edges(vertices, faces, shape.mesh))
    sharp, kept = np.sum(edges, axis=0)
    return max(errors), kept / sharp


def main():
    if len(sys.argv) != 2 or not (path := Path(sys.argv[1], MODEL)).is_file():
        sys.exit(__doc__)
    model = mujoco.MjModel.from_xml_path(str(path))
    with tempfile.TemporaryDirectory() as folder:
        shapes = record(model, Path(folder)).variants[0].shapes
        size = sum(gzipped(file.read_bytes()) for file in Path(folder).rglob("*.json"))
    error, kept = compare(model, shapes)
    print(f"{sum(len(s.mesh.triangles) for s in shapes if s.mesh):,} triangles")
    targets = {
        f"data, gzipped: {size:,} bytes (at most {MAX_BYTES:,})": size <= MAX_BYTES,
        f"worst vertex: {error * 1e3:.3f} mm (at most {MAX_ERROR * 1e3})": error <= MAX_ERROR,
        f"sharp edges kept: {kept:.1%} (at least {MIN_SHARP_KEPT:.0%})": kept >= MIN_SHARP_KEPT,
    }
    report(targets)


if __name__ == "__main__":
    main()

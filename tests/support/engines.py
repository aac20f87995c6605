"""Recording real engines, and measuring what comes back from the file."""

import io
import tempfile
from dataclasses import replace
from itertools import product
from pathlib import Path

import mujoco
import numpy as np
from PIL import Image

import replay
from replay.format import pack, write
from replay.record.adapter import Options
from replay.record.registry import adapter_for

CORNERS = np.array(list(product((-1, 1), repeat=3)))
CLOSE = 3e-4
"""A pose is within 0.1 mm and 0.05°, which at 0.2 m from a body's origin is this much."""
TETRAHEDRON = 'vertex="0 0 0  .3 0 0  0 .2 0  0 0 .1"'


def mjcf(world="", rest="", files=None):
    """A model and its data."""
    xml = f"<mujoco>{rest}<worldbody>{world}</worldbody></mujoco>"
    model = mujoco.MjModel.from_xml_string(xml, files)
    return model, mujoco.MjData(model)


def start(model, *, auto_metrics=False, **options):
    """A recorder and its one run."""
    rec = replay.Recorder(fps=50)
    if auto_metrics:
        model = adapter_for(model, Options(auto_metrics=True, **options))
        options = {}
    return rec, rec.variant("run", model, **options)


def stored(rec):
    """The recording, after packing, writing and loading."""
    with tempfile.TemporaryDirectory() as folder:
        write(pack(rec.recording()), Path(folder) / "run.json", share_assets=True)
        return replay.load(Path(folder) / "run.json")


def snapshot(model, state, **options):
    """The stored variant of one frame."""
    rec, run = start(model, **options)
    run.frame(state)
    return stored(rec).variants[0]


def stepped(model, data, frames, steps=10, **options):
    """The stored recording of a MuJoCo run, which leaves `data` at its last frame."""
    rec, run = start(model, **options)
    run.frame(data)
    for _ in range(frames - 1):
        mujoco.mj_step(model, data, nstep=steps)
        run.frame(data)
    return stored(rec)


def named(items, name):
    (item,) = (item for item in items if item.name == name)
    return item


def carried(pose, points):
    """Worked out by MuJoCo, so that the tests do not lean on the arithmetic that they check."""
    matrix = np.empty(9)
    mujoco.mju_quat2Mat(matrix, np.roll(np.asarray(pose[3:], dtype=float), 1))
    return np.asarray(points, dtype=float) @ matrix.reshape(3, 3).T + pose[:3]


def in_world(variant, shape, points=None, frame=-1):
    """Where points of a shape are drawn: by default, its mesh's triangles."""
    if points is None:
        points = shape.mesh.vertices[shape.mesh.triangles] * shape.size
    on_body = carried(shape.pose, points)
    return on_body if shape.body < 0 else carried(variant.poses[frame, shape.body], on_body)


def as_drawn(variant, frame):
    """The shapes, with the pose and the size that they have in one frame."""
    shapes, track = list(variant.shapes), variant.reshaping
    for column, index in enumerate(track.shapes if track else ()):
        pose, size = track.poses[frame, column], track.sizes[frame, column]
        shapes[index] = replace(shapes[index], pose=pose, size=size)
    return shapes


def on_geom(data, name, points):
    """Where MuJoCo has points of a geom."""
    geom = data.geom(name)
    return np.asarray(points) @ geom.xmat.reshape(3, 3).T + geom.xpos


def in_frame(marks, frame=-1):
    """One frame's marks."""
    return np.split(marks.points, np.cumsum(marks.counts)[:-1])[frame]


def height_at(triangles, x, y):
    """The top of the triangles over a point."""
    a, b, c = triangles.transpose(1, 0, 2)
    sides = np.stack([b - a, c - a], axis=2)
    upward = np.linalg.det(sides[:, :2]) > 1e-12
    a, sides = a[upward], sides[upward]
    weights = np.linalg.solve(sides[:, :2], ((x, y) - a[:, :2])[..., None])[..., 0]
    over = (weights >= -1e-9).all(axis=1) & (weights.sum(axis=1) <= 1 + 1e-9)
    return (a[:, 2] + (sides[:, 2] * weights).sum(axis=1))[over].max()


def volume(triangles):
    """Positive if the triangles are closed and face outward."""
    return np.linalg.det(triangles).sum() / 6


def pixels_of(image):
    return np.asarray(Image.open(io.BytesIO(image.content)).convert("RGB"))


def texel(material, uv):
    pixels = pixels_of(material.texture)
    return tuple(pixels[int(uv[1] * pixels.shape[0]), int(uv[0] * pixels.shape[1])])


RED, GREEN, BLUE, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 255)
QUARTERS = np.array([[RED, GREEN], [BLUE, WHITE]], dtype=np.uint8).repeat(8, 0).repeat(8, 1)

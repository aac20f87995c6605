"""A recording that uses every field of the format, in numbers that a formula gives again."""

import numpy as np

from replay.data.common_types import Camera, Joint, ModelCamera, WeightedPoint
from replay.data.drift import with_drift
from replay.data.geometry import Geometry, Image, Material, Mesh, Shape
from replay.data.header import Claim, Column, Fact, Note, Param, Quantity, RunSpec
from replay.data.recording import Recording
from replay.data.tracks import Deformable, Marks, Recoloring, Variant
from support.pictures import png

TIMES = np.array([0, 0.1, 0.25, 0.3, 0.4, 0.5])
CORNERS = np.array([[0, 0, 0], [0.2, 0, 0], [0, 0.3, 0], [0, 0, 0.4]])
FACES = np.array([[0, 2, 1], [0, 1, 3], [0, 3, 2], [1, 2, 3]])


def poses(gravity):
    track = np.zeros((len(TIMES), 2, 7))
    track[:, 0, 2], track[:, 1, 0] = 2 - gravity / 2 * TIMES**2, 1
    track[..., 5], track[..., 6] = np.sin(3 * TIMES)[:, None], np.cos(3 * TIMES)[:, None]
    return track


def _picture():
    return Image(png(np.full((2, 2, 3), (255, 128, 0))))


def full_recording(gravity=9.81):
    mesh = Mesh(CORNERS, FACES, uvs=CORNERS[:, :2] * 2, normals=np.eye(4)[:, :3])
    material = Material(_picture(), "uv", (2.0, 3.0), 0.4, 0.5, 0.1)
    geometry = Geometry(
        ("ball", "wedge"),
        (
            Shape("plane", (0, 0, 0)),
            Shape("sphere", (0.1, 0, 0), 0, color=(1, 0, 0, 0.5), name="skin"),
            Shape("mesh", (1, 1, 1), 1, (0, 0, 1, 1, 0, 0, 0), mesh=mesh, material=material),
            Shape("box", (0.01, 0.02, 0.03), 1, layer="sites"),
        ),
        joints=(Joint(1, "hinge", (0, 0, 0.1), (0, 0, 1), "pin"),),
        centers=((0, 0, 0), (0.05, 0.075, 0.1)),
        hidden=("sites",),
        cameras=(
            ModelCamera(
                "chase", (0, 0, 2, 0, 0, 0, 1), 50, 1, aims=(WeightedPoint(0, (0, 0, 0), 1),)
            ),
        ),
    )
    sheet = CORNERS + TIMES[:, None, None]
    solid = Variant(
        "solid",
        geometry,
        TIMES,
        poses(gravity),
        {"height": poses(gravity)[:, 0, 2], "tiny": 1e-200 * np.exp(TIMES)},
        scene="drop",
        color=(0, 0.5, 1, 1),
        camera=Camera(azimuth=90, elevation=-20, distance=3, target=(0, 0, 1)),
        awake=np.column_stack([TIMES < 0.3, TIMES >= 0]),
        deformables=(
            Deformable("cloth", sheet, triangles=FACES, uvs=CORNERS[:, :2], material=material),
            Deformable("cable", sheet, 0.01, edges=np.array([[0, 1], [1, 2]])),
        ),
        marks=(
            Marks(
                "hits", "points", np.array([0, 3, 0, 0, 1, 0]), CORNERS[:, None], colors=np.eye(4)
            ),
            Marks("pull", "arrows", np.ones(6, int), sheet[:, :2], layer="forces"),
        ),
        recoloring=Recoloring((1,), np.repeat(TIMES[:, None, None], 4, axis=2)),
    )
    labels = Marks("names", "labels", np.ones(6, int), sheet[:, :1], texts=("é", "b", "é") * 2)
    ghost = Variant(
        "ghost",
        geometry,
        TIMES,
        poses(gravity + 1),
        ghost=True,
        deformables=solid.deformables,
        marks=(labels,),
    )
    return Recording(
        fps=10,
        device="A GPU",
        engines={"newton": "1.9.0"},
        commits={"newton": "abc123"},
        run=RunSpec(script="tutorials/drop.py", args=("--high",), env={"A": "1"}),
        sources={"tutorials/drop.py": "0" * 64},
        facts={
            "gravity": Fact(gravity, "m/s²", 3, "Gravity"),
            "rows": Fact(((1, "a"), (None, "b")), columns=(Column("n", "m", 2), Column("name"))),
        },
        claims=(Claim("It falls", True),),
        params=(Param("g", 9.81, (1.62, 9.81), "Gravity", "m/s²"),),
        values={"g": gravity},
        quantities={"height": Quantity("Height", "m")},
        notes=(Note("overflow", "rows were dropped", "solid", 2, intended=True),),
        output="héllo\n",
        variants=with_drift([solid, ghost]),
        figures=(_picture(),),
    )

"""PyBullet's shapes through a Recorder, each held against PyBullet's own collision detection."""

import numpy as np
import pybullet as p
import pybullet_data
import pytest
from PIL import Image

from replay import Recorder, ReplayError
from replay.data.transforms import compose, move

pytestmark = pytest.mark.engine

TURN = p.getQuaternionFromEuler([0.3, 0.2, 1.0])
TETRAHEDRON = [[0, 0, 0], [1, 0, 0], [0, 2, 0], [0, 0, 3]]


@pytest.fixture
def client():
    client = p.connect(p.DIRECT)
    p.setAdditionalSearchPath(pybullet_data.getDataPath())
    return client


def recorded(client, **options):
    rec = Recorder(fps=10)
    rec.variant("all", client, **options).frame()
    return rec.recording().variants[0]


def placed(variant, shape):
    body = variant.poses[0, shape.body] if shape.body >= 0 else np.array([0, 0, 0, 0, 0, 0, 1.0])
    return compose(body, np.array(shape.pose))


def surface(variant, shape):
    """Some points on it, in the world."""
    a, b, _ = shape.size
    own = {
        "box": np.diag(shape.size),
        "sphere": np.eye(3) * a,
        "cylinder": np.diag([a, a, b]),
        "capsule": np.diag([a, a, a + b]),
    }.get(shape.kind)
    own = shape.mesh.vertices * shape.size if own is None else np.vstack([own, -own])
    return move(placed(variant, shape), own)


def distance(body, point, link=-2):
    probe = p.createCollisionShape(p.GEOM_SPHERE, radius=0.01)
    found = p.getClosestPoints(
        body, -1, 9, link, collisionShapeB=probe, collisionShapePositionB=point
    )
    return min(each[8] for each in found) + 0.01


@pytest.mark.parametrize("maximal", [False, True])
@pytest.mark.parametrize(
    "form",
    [
        {"shapeType": p.GEOM_BOX, "halfExtents": [0.1, 0.2, 0.3]},
        {"shapeType": p.GEOM_SPHERE, "radius": 0.2},
        {"shapeType": p.GEOM_CAPSULE, "radius": 0.1, "height": 0.6},
        {"shapeType": p.GEOM_CYLINDER, "radius": 0.1, "height": 0.6},
        {"shapeType": p.GEOM_MESH, "vertices": TETRAHEDRON, "meshScale": [1, 0.5, 0.2]},
        {"shapeType": p.GEOM_MESH, "fileName": "cube.obj", "meshScale": [1, 0.5, 0.2]},
    ],
)
def test_a_shape_lies_where_pybullet_collides_with_it(client, form, maximal):
    shape = p.createCollisionShape(
        **form, collisionFramePosition=[0, 0.3, 0], collisionFrameOrientation=TURN
    )
    body = p.createMultiBody(
        1, shape, -1, [1, 2, 3], TURN, [0.2, 0, 0.1], TURN, useMaximalCoordinates=maximal
    )
    variant = recorded(client)
    assert variant.poses[0, 0] == pytest.approx([1, 2, 3, *TURN], abs=1e-6)
    for point in surface(variant, variant.shapes[0]):
        assert distance(body, point) == pytest.approx(0, abs=5e-3)


def test_mjcf_capsules_run_between_their_ends(client):
    (hopper,) = p.loadMJCF("mjcf/hopper.xml")
    variant = recorded(client)
    assert [shape.name for shape in variant.shapes] == ["torso", "thigh", "leg", "foot"]
    for shape in variant.shapes:
        for point in surface(variant, shape):
            assert distance(hopper, point, shape.body - 1) == pytest.approx(0, abs=5e-3)


def test_each_link_has_the_mesh_that_it_was_made_with(client):
    meshes = [
        p.createCollisionShape(p.GEOM_MESH, vertices=np.multiply(TETRAHEDRON, n).tolist())
        for n in (1, 2, 3)
    ]
    zeros, turns = [[0, 0, 0]] * 3, [[0, 0, 0, 1]] * 3
    body = p.createMultiBody(
        1, -1, -1, [0, 0, 0], turns[0], zeros[0], turns[0], [1] * 3, meshes, [-1] * 3,
        zeros, turns, zeros, turns, [0, 0, 1], [p.JOINT_FIXED] * 3, [[0, 0, 1]] * 3,
    )  # fmt: skip
    variant = recorded(client)
    tops = {shape.body - 1: shape.mesh.vertices[:, 2].max() for shape in variant.shapes}
    assert tops == pytest.approx({n: p.getAABB(body, n)[1][2] for n in range(3)}, abs=0.02)


@pytest.mark.parametrize("source", ["numbers", "picture", "text"])
def test_a_height_field_is_where_rays_hit_it(client, source, tmp_path):
    heights = np.random.default_rng(0).integers(0, 255, (4, 6), np.uint8)
    Image.fromarray(heights).save(tmp_path / "h.png")
    (tmp_path / "h.txt").write_text(
        "".join(",".join(map(str, row / 255)) + ",\n" for row in heights)
    )
    given = {
        "numbers": {
            "heightfieldData": (heights.ravel() / 255).tolist(),
            "numHeightfieldRows": 6,
            "numHeightfieldColumns": 4,
        },
        "picture": {"fileName": str(tmp_path / "h.png")},
        "text": {"fileName": str(tmp_path / "h.txt")},
    }[source]
    p.createMultiBody(0, p.createCollisionShape(p.GEOM_HEIGHTFIELD, meshScale=[1, 2, 3], **given))
    variant = recorded(client)
    for x, y, z in (
        surface(variant, variant.shapes[0])[:24].reshape(4, 6, 3)[1:-1, 1:-1].reshape(-1, 3)
    ):
        assert p.rayTest([x + 1e-4, y + 2e-4, 9], [x + 1e-4, y + 2e-4, -9])[0][3][
            2
        ] == pytest.approx(z, abs=2e-3)


def test_floors_textures_colours_and_y_up(client):
    p.configureDebugVisualizer(p.COV_ENABLE_TINY_RENDERER, 0)
    p.setGravity(0, -9, 0)
    p.loadURDF("plane.urdf", [0, 0, 0], p.getQuaternionFromEuler([-np.pi / 2, 0, 0]))
    p.loadURDF("duck_vhacd.urdf", [0, 1, 0])
    p.createMultiBody(1, -1, p.createVisualShape(p.GEOM_SPHERE, rgbaColor=[1, 0, 0, 0.5]))
    p.createMultiBody(1, p.createCollisionShape(p.GEOM_SPHERE))
    variant = recorded(client)
    floor, duck, red, plain = variant.shapes
    assert (floor.kind, floor.body, floor.pose) == (
        "plane",
        -1,
        pytest.approx((0, 0, 0, 0, 0, 0, 1), abs=1e-6),
    )
    assert variant.poses[0, 0, :3] == pytest.approx([0, 0, 1])
    assert (bool(duck.material.texture), red.color, plain.color) == (True, (1, 0, 0, 0.5), None)


@pytest.mark.parametrize(("file", "warnings"), [("r2d2.urdf", 1), ("cube.urdf", 0)])
def test_links_in_maximal_coordinates_get_a_warning(client, file, warnings):
    p.loadURDF(file, useMaximalCoordinates=True)
    rec = Recorder()
    rec.variant("all", client).frame()
    assert ["useMaximalCoordinates" in n.text for n in rec.recording().notes] == [True] * warnings


def test_a_cloth_has_the_triangles_of_its_file(client):
    p.resetSimulation(p.RESET_USE_DEFORMABLE_WORLD)
    p.loadSoftBody("cloth_z_up.obj", basePosition=[0, 0, 2], scale=0.5)
    (cloth,) = recorded(client).deformables
    a, b, c = cloth.positions[0][cloth.triangles.T]
    assert (len(cloth.positions[0]), np.linalg.norm(np.cross(b - a, c - a), axis=1).sum() / 2) == (
        25,
        pytest.approx(1),
    )


def test_a_soft_solid_is_its_outer_faces(client, tmp_path):
    (tmp_path / "two.vtk").write_text(
        "# vtk DataFile Version 2.0\ntwo\nASCII\nDATASET UNSTRUCTURED_GRID\nPOINTS 5 double\n"
        "0 0 0\n1 0 0\n0 1 0\n0 0 1\n1 1 1\n\n"
        "CELLS 2 10\n4 0 1 2 3\n4 1 2 3 4\n\nCELL_TYPES 2\n10\n10\n"
    )
    p.resetSimulation(p.RESET_USE_DEFORMABLE_WORLD)
    p.loadSoftBody(str(tmp_path / "two.vtk"))
    (solid,) = recorded(client).deformables
    volume = np.linalg.det(solid.positions[0][solid.triangles]).sum() / 6
    assert (len(solid.triangles), volume) == (6, pytest.approx(1 / 6 + 1 / 3))


def test_a_recorder_keeps_pybullets_time_and_contacts_and_says_what_it_leaves_out(client):
    p.setGravity(0, 0, -10)
    p.setTimeStep(0.005)
    p.loadURDF("plane.urdf")
    marker = p.createMultiBody(0, -1, p.createVisualShape(p.GEOM_SPHERE))
    p.loadURDF("sphere2.urdf", [0, 0, 0.5])
    rec = Recorder(fps=10)
    run = rec.variant("ball", p, overlays=["contacts", "forces"])
    for frame in range(3):
        run.frame()
        p.resetBasePositionAndOrientation(marker, [frame + 1, 0, 0], [0, 0, 0, 1])
        p.loadURDF("cube_small.urdf", [3, frame, 9])
        for _ in range(40):
            p.stepSimulation()
    recording = rec.recording()
    (variant,) = recording.variants
    assert variant.times == pytest.approx([0, 0.2, 0.4])
    assert variant.reshaping.poses[:, 0, 0].tolist() == [0, 1, 2]
    dots, arrows = variant.marks
    assert dots.points[-1, 0] == pytest.approx([0, 0, 0], abs=1e-3)
    assert abs(arrows.points[-1, 1]) == pytest.approx([0, 0, 1], abs=0.02)  # Its weight: two radii.
    assert "added after the variant's first frame" in recording.notes[0].text
    with pytest.raises(ReplayError, match="PyBullet has no client 5"):
        rec.variant("none", 5)

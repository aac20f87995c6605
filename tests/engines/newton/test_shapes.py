"""What is stored of a Newton model lies where Newton has it, and looks as it does."""

import newton
import numpy as np
import pytest
import warp as wp
from numpy.testing import assert_allclose

from support.engines import (
    BLUE,
    CLOSE,
    CORNERS,
    QUARTERS,
    RED,
    carried,
    height_at,
    in_world,
    mjcf,
    named,
    snapshot,
    start,
    stored,
    texel,
    volume,
)
from support.pictures import png

pytestmark = pytest.mark.engine

TURNED = wp.transform((0.1, 0.2, 1), wp.quat_rpy(0.3, 0.5, 0.7))
ASIDE = wp.transform((0.05, 0, 0.02), wp.quat_rpy(0.2, -0.9, 1.2))
VERTICES = np.array([(0, 0, 0), (0.3, 0, 0), (0, 0.2, 0), (0, 0, 0.1)])
FACES = np.array([(0, 2, 1), (0, 1, 3), (0, 3, 2), (1, 2, 3)])
UVS = np.array([(0.2, 0.8), (0.8, 0.8), (0.2, 0.2), (0.8, 0.2)])
HIDDEN = newton.ModelBuilder.ShapeConfig(is_visible=False)


def wedge(**look):
    return newton.Mesh(VERTICES, FACES.ravel(), compute_inertia=False, **look)


def seen(builder, **options):
    model = builder.finalize("cpu")
    return snapshot(model, model.state(), **options)


def by_warp(points):
    return np.array([wp.transform_point(TURNED * ASIDE, wp.vec3(*point)) for point in points])


def test_an_oblique_box_has_the_same_corners_in_each_engine():
    builder = newton.ModelBuilder()
    builder.add_shape_box(builder.add_body(xform=TURNED), xform=ASIDE, hx=0.1, hy=0.05, hz=0.02)

    def placed(pose):
        x, y, z, *turn = pose
        return f'pos="{x} {y} {z}" quat="{" ".join(map(str, np.roll(turn, 1)))}"'

    box = f'<body {placed(TURNED)}><geom type="box" size=".1 .05 .02" {placed(ASIDE)}/></body>'
    for variant in (seen(builder), snapshot(*mjcf(box))):
        corners = in_world(variant, variant.shapes[0], CORNERS * variant.shapes[0].size)
        assert_allclose(corners, by_warp(CORNERS * (0.1, 0.05, 0.02)), atol=CLOSE)


def test_every_primitive():
    builder = newton.ModelBuilder()
    builder.add_ground_plane()
    builder.add_shape_plane(width=4, length=2)
    builder.add_shape_sphere(-1, radius=0.5)
    builder.add_shape_ellipsoid(-1, rx=1, ry=2, rz=3)
    for add in (builder.add_shape_capsule, builder.add_shape_cylinder, builder.add_shape_cone):
        add(-1, radius=0.25, half_height=2)
    assert [(shape.kind, shape.size) for shape in seen(builder).shapes] == [
        ("plane", (0, 0, 0)),
        ("plane", tuple(newton.Mesh.create_plane(4, 2).vertices.max(axis=0))),
        ("sphere", (0.5, 0, 0)),
        ("ellipsoid", (1, 2, 3)),
        *((kind, (0.25, 2, 0)) for kind in ("capsule", "cylinder", "cone")),
    ]


def test_a_barrel_bulges():
    builder = newton.ModelBuilder()
    builder.add_shape_cylinder(-1, radius=0.2, half_height=0.3, barrel_radius=0.5)
    assert seen(builder).shapes[0].mesh.vertices[:, 0].max() == pytest.approx(0.3, abs=5e-3)


def test_one_mesh_at_three_scales():
    builder, mesh = newton.ModelBuilder(), wedge()
    body, scales = builder.add_body(xform=TURNED), [(0.1, 0.1, 0.1), (1, 1, 1), (-1, 0.5, 1)]
    for scale in scales:
        builder.add_shape_mesh(body, xform=ASIDE, mesh=mesh, scale=scale)
    variant = seen(builder)
    assert variant.shapes[0].mesh is variant.shapes[1].mesh
    for shape, scale in zip(variant.shapes, scales, strict=True):
        drawn, wanted = in_world(variant, shape), by_warp(VERTICES * scale)[FACES]
        assert_allclose(drawn.mean(axis=1), wanted.mean(axis=1), atol=CLOSE)
        assert volume(drawn) == pytest.approx(0.001 * abs(np.prod(scale)), rel=0.02)


@pytest.mark.parametrize("from_file", [False, True])
def test_green_mesh_beside_a_textured_one(from_file, tmp_path):
    (tmp_path / "q.png").write_bytes(png(QUARTERS))
    texture = str(tmp_path / "q.png") if from_file else QUARTERS
    builder = newton.ModelBuilder()
    builder.add_shape_mesh(-1, mesh=wedge(color=(0, 1, 0), uvs=UVS))
    builder.add_shape_mesh(-1, mesh=wedge(uvs=UVS, texture=texture, roughness=0.25))
    green, textured = seen(builder).shapes
    assert (green.color, green.material) == ((0, 1, 0, 1), None)
    assert (textured.color, textured.material.roughness) == ((1, 1, 1, 1), 0.25)
    for vertex, color in ((0, RED), (2, BLUE)):
        nearest = np.abs(textured.mesh.vertices - VERTICES[vertex]).sum(axis=1).argmin()
        assert texel(textured.material, textured.mesh.uvs[nearest]) == color


@pytest.mark.parametrize("corner", [0.4, 0])
def test_height_field(corner):
    heights = np.zeros((3, 5), np.float32)
    heights[0, 4] = corner
    builder = newton.ModelBuilder()
    field = newton.Heightfield(heights, nrow=3, ncol=5, hx=1, hy=0.5)
    builder.add_shape_heightfield(heightfield=field, scale=(2, 1, 1))
    variant = seen(builder)
    triangles = in_world(variant, variant.shapes[0])
    tops = [height_at(triangles, 1.999 * x, 0.499 * y) for x in (-1, 1) for y in (-1, 1)]
    assert_allclose(tops, [0, 0, corner, 0], atol=2e-3)


def test_only_chosen_colours_are_kept():
    part, builder = newton.ModelBuilder(), newton.ModelBuilder()
    for _ in range(3):
        part.add_shape_sphere(-1)
    builder.add_ground_plane()
    builder.add_shape_sphere(-1, color=(1, 0, 0), opacity=0.5)
    builder.add_shape_sphere(-1, color=(238 / 255, 153 / 255, 51 / 255))  # Also in the palette.
    builder.add_builder(part)
    ground, red, orange, *others = (shape.color for shape in seen(builder).shapes)
    assert (ground, red, others) == (None, (1, 0, 0, 0.5), [None] * 3)
    assert orange == pytest.approx((0.9333, 0.6, 0.2, 1))


def test_each_world_counts_the_palette_from_its_own_start():
    world, builder = newton.ModelBuilder(), newton.ModelBuilder()
    world.add_ground_plane()
    world.add_shape_sphere(world.add_body())
    builder.replicate(world, 3)
    assert {shape.color for shape in seen(builder).shapes} == {None}


def test_changes_to_the_model():
    builder = newton.ModelBuilder()
    builder.add_shape_sphere(-1, label="ball")
    builder.add_shape_sphere(-1, color=(1, 0, 0))
    model = builder.finalize("cpu")
    rec, run = start(model)
    for value in (0.25, 0.5):
        model.shape_color.numpy()[1, 0] = model.shape_scale.numpy()[0, 0] = value
        run.frame(model.state())
    recording = stored(rec)
    (variant,) = recording.variants
    assert variant.recoloring.shapes == (1,)
    assert_allclose(variant.recoloring.colors[:, 0, 0], (0.25, 0.5), atol=3e-3)
    assert variant.shapes[0].size[0] == 0.25
    assert recording.notes == ()


def test_colliders_sites_joints_and_centres():
    builder = newton.ModelBuilder()
    link = builder.add_link()
    builder.add_shape_sphere(link, xform=ASIDE, radius=0.1)
    builder.add_shape_mesh(-1, mesh=wedge(), cfg=HIDDEN)
    builder.add_site(link, label="tip")
    hinge = builder.add_joint_revolute(-1, link, axis=(0, 1, 0), child_xform=ASIDE)
    builder.add_articulation([hinge])
    assert [shape.layer for shape in seen(builder).shapes] == [""]
    full = seen(builder, overlays=["collision", "sites", "joints", "com"]).geometry
    assert [shape.layer for shape in full.shapes] == ["", "collision", "sites"]
    assert (full.hidden, named(full.shapes, "tip").body) == (("collision",), 0)
    (joint,) = full.joints
    assert_allclose(np.add(joint.anchor, joint.axis), carried(list(ASIDE), (0, 1, 0)), atol=1e-6)
    assert_allclose(full.centers, [ASIDE.p], atol=1e-6)


def test_what_cannot_be_drawn_is_named():
    builder = newton.ModelBuilder()
    builder.add_shape_gaussian(-1, gaussian=newton.Gaussian(VERTICES), label="splat")
    builder.add_shape_mesh(-1, mesh=wedge(texture=QUARTERS), label="unmapped")
    model = builder.finalize("cpu")
    rec, run = start(model)
    run.frame(model.state())
    notes = stored(rec).notes
    assert [(n.kind, n.text.split('"')[1]) for n in notes] == [
        ("undrawn", "splat"),
        ("undrawn", "unmapped"),
    ]


@pytest.mark.parametrize("up", [newton.Axis.X, newton.Axis.Y])
def test_another_up_axis_is_turned_to_z(up):
    builder, high = newton.ModelBuilder(up_axis=up), 2 * np.eye(3)[up]
    builder.add_ground_plane()
    builder.add_shape_sphere(builder.add_body(xform=wp.transform(high, wp.quat_identity())))
    builder.add_particle(high, (0, 0, 0), 1)
    variant = seen(builder)
    assert_allclose(in_world(variant, variant.shapes[0], (0, 0, 1)), (0, 0, 1), atol=1e-6)
    assert_allclose(variant.poses[0, 0, :3], (0, 0, 2), atol=1e-4)
    assert_allclose(variant.deformables[0].positions[0, 0], (0, 0, 2), atol=1e-4)

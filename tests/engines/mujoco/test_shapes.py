"""What is stored of a MuJoCo model lies where MuJoCo has it, and looks as it does."""

import mujoco
import numpy as np
import pytest
from numpy.testing import assert_allclose

from replay.format import pack
from support.engines import (
    BLUE,
    CLOSE,
    CORNERS,
    GREEN,
    QUARTERS,
    RED,
    TETRAHEDRON,
    WHITE,
    height_at,
    in_world,
    mjcf,
    named,
    on_geom,
    pixels_of,
    snapshot,
    start,
    stepped,
    stored,
    texel,
    volume,
)
from support.pictures import png

pytestmark = [pytest.mark.engine, pytest.mark.oldest]

TUMBLING = '<body pos=".1 .2 1" euler="20 30 40"><freejoint/>{}</body>'
# Each face of a tetrahedron has three UVs of its own, inside one quarter of the texture.
OBJ = "v 0 0 0\nv .3 0 0\nv 0 .2 0\nv 0 0 .1\n" + "".join(
    f"vt {u} {v}\nvt {u + 0.1} {v}\nvt {u} {v + 0.1}\n"
    for u, v in ((0.2, 0.7), (0.7, 0.7), (0.2, 0.2), (0.7, 0.2))
)
OBJ += "f 1/1 3/2 2/3\nf 1/4 2/5 4/6\nf 1/7 4/8 3/9\nf 2/10 3/11 4/12\n"
FILES = {"quarters.png": png(QUARTERS), "wedge.obj": OBJ.encode()}
TEXTURED = (
    '<texture name="t" type="2d" file="quarters.png"/><material name="m" texture="t"/>'
    '<mesh name="wedge" file="wedge.obj"/>'
)


def tumbled(geoms, rest="", files=None):
    model, data = mjcf(TUMBLING.format(geoms), rest, files)
    data.qvel[3:] = 3, -2, 1
    variant = stepped(model, data, 5).variants[0]
    mujoco.mj_forward(model, data)
    return model, data, variant


def faces_of(model, name):
    mesh = model.geom(name).dataid[0]
    faces = model.mesh_face[model.mesh_faceadr[mesh] :][: model.mesh_facenum[mesh]]
    return model.mesh_vert[model.mesh_vertadr[mesh] + faces]


@pytest.mark.parametrize("end", [(0.2, 0, 0), (0, 0, 0.2), (0.1, -0.1, 0.1)])
@pytest.mark.parametrize("kind", ["capsule", "cylinder"])
def test_fromto_ends(kind, end):
    geom = f'<geom type="{kind}" size=".02" fromto="0 0 0 {" ".join(map(str, end))}"/>'
    _, data, variant = tumbled(geom)
    (shape,) = variant.shapes
    ends = in_world(variant, shape, [(0, 0, shape.size[1]), (0, 0, -shape.size[1])])
    wanted = np.array([(0, 0, 0), end]) @ data.xmat[1].reshape(3, 3).T + data.xpos[1]
    assert (shape.kind, shape.size[0]) == (kind, 0.02)
    assert_allclose(ends[ends[:, 0].argsort()], wanted[wanted[:, 0].argsort()], atol=CLOSE)


@pytest.mark.parametrize("kind", ["box", "ellipsoid"])
def test_oblique_corners(kind):
    geom = f'<geom name="g" type="{kind}" size=".1 .05 .02" pos=".05 0 .02" euler="10 50 -70"/>'
    _, data, variant = tumbled(geom)
    (shape,) = variant.shapes
    wanted = on_geom(data, "g", CORNERS * (0.1, 0.05, 0.02))
    assert shape.kind == kind
    assert_allclose(in_world(variant, shape, CORNERS * shape.size), wanted, atol=CLOSE)


def test_obj_with_more_uvs_than_vertices():
    geom = '<geom type="mesh" mesh="wedge" material="m"/>'
    variant = snapshot(*mjcf(geom, f"<asset>{TEXTURED}</asset>", FILES))
    (shape,) = variant.shapes
    middles = in_world(variant, shape).mean(axis=1)
    uvs = shape.mesh.uvs[shape.mesh.triangles].mean(axis=1)
    # An OBJ's v runs upward, so its first face, in the plane z = 0, is in the top left quarter.
    for axis, color in ((2, RED), (1, GREEN), (0, BLUE)):
        assert texel(shape.material, uvs[np.abs(middles[:, axis]).argmin()]) == color
    assert texel(shape.material, uvs[middles.min(axis=1).argmax()]) == WHITE


def test_green_mesh_beside_a_textured_one():
    geoms = '<geom type="mesh" mesh="wedge" rgba="0 1 0 1"/>'
    geoms += '<geom type="mesh" mesh="wedge" material="m"/>'
    green, textured = snapshot(*mjcf(geoms, f"<asset>{TEXTURED}</asset>", FILES)).shapes
    assert (green.color, green.material, green.mesh.uvs) == ((0, 1, 0, 1), None, None)
    assert textured.color == (1, 1, 1, 1)
    assert np.array_equal(pixels_of(textured.material.texture), QUARTERS)


def test_one_mesh_at_two_scales_is_stored_once_and_holds_in_every_frame():
    assets = f'<mesh name="a" {TETRAHEDRON} scale=".1 .1 .1"/><mesh name="b" {TETRAHEDRON}/>'
    geoms = '<geom name="a" type="mesh" mesh="a"/><geom name="b" type="mesh" mesh="b"/>'
    model, data = mjcf(TUMBLING.format(geoms), f"<asset>{assets}</asset>")
    data.qvel[3:] = 3, -2, 1
    (rec, run), wanted = start(model), []
    for _ in range(5):
        mujoco.mj_step(model, data, nstep=20)
        mujoco.mj_forward(model, data)
        run.frame(data)
        wanted.append([on_geom(data, name, faces_of(model, name)) for name in "ab"])
    variant = stored(rec).variants[0]
    drawn = [[in_world(variant, shape, frame=i) for shape in variant.shapes] for i in range(5)]
    assert_allclose(drawn, wanted, atol=CLOSE)
    assert len(pack(rec.recording()).assets) == 1


def test_mirrored_mesh_faces_outward():
    assets = '<asset><mesh name="a" file="wedge.obj" scale="-1 1 2"/></asset>'
    variant = snapshot(*mjcf('<geom type="mesh" mesh="a"/>', assets, FILES))
    assert volume(in_world(variant, variant.shapes[0])) == pytest.approx(0.002, rel=1e-2)


@pytest.mark.parametrize("corner", [1, 0])
def test_height_field_is_where_rays_hit_it(corner):
    assets = '<asset><hfield name="h" nrow="3" ncol="5" size="1 .5 .4 .1"/></asset>'
    model, data = mjcf('<geom type="hfield" hfield="h" pos=".2 0 .1"/>', assets)
    model.hfield_data[4] = corner
    mujoco.mj_forward(model, data)
    variant = snapshot(model, data)
    triangles = in_world(variant, variant.shapes[0])
    points = [(1.15, -0.45), (1.1, -0.2), (0.8, -0.45), (-0.7, -0.45), (1.15, 0.45)]
    hit, down = np.zeros(1, np.int32), np.array([0.0, 0, -1])
    wanted = [2 - mujoco.mj_ray(model, data, [*xy, 2], down, None, 1, -1, hit) for xy in points]
    assert_allclose([height_at(triangles, *xy) for xy in points], wanted, atol=2e-4)
    assert (wanted[0] > 0.3) == corner
    assert volume(triangles) >= 0.2 - 1e-3


def test_planes_finite_endless_and_tilted():
    world = (
        '<geom type="plane" size="0 0 1"/><geom name="p" type="plane" size="2 1 1" euler="20 0 0"/>'
    )
    model, data = mjcf(world)
    mujoco.mj_forward(model, data)
    variant = snapshot(model, data)
    endless, tilted = variant.shapes
    assert (endless.size, tilted.size) == ((0, 0, 0), (2, 1, 0))
    assert_allclose(in_world(variant, tilted, CORNERS), on_geom(data, "p", CORNERS), atol=1e-6)


def test_colours_and_materials():
    finish = 'emission=".25" metallic="1" roughness=".3"'
    assets = f'<asset><material name="m" rgba="0 0 1 .5" {finish}/></asset>'
    world = (
        '<geom size="1"/><geom size="1" material="m"/><geom size="1" material="m" rgba="1 0 0 1"/>'
    )
    plain, glass, red = snapshot(*mjcf(world, assets)).shapes
    assert (plain.color, glass.color, red.color) == (None, (0, 0, 1, 0.5), (1, 0, 0, 1))
    finish = glass.material
    assert (finish.emission, finish.metallic, finish.roughness) == (0.25, 1, 0.3)


def test_colours_that_change():
    assets = '<asset><material name="m" rgba="0 0 1 1"/></asset>'
    model, data = mjcf(
        '<geom size="1"/><geom size="1" material="m"/><site rgba="1 1 0 1"/>', assets
    )
    rec, run = start(model)
    for blue in (1, 0, 0, 1):
        model.mat_rgba[0, 2] = blue
        run.frame(data)
    recoloring = stored(rec).variants[0].recoloring
    assert recoloring.shapes == (1,)
    assert_allclose(recoloring.colors[:, 0, 2], [1, 0, 0, 1])


def test_built_in_textures():
    assets = (
        '<asset><texture name="grid" type="2d" builtin="checker" width="2048" height="2048" '
        'rgb1="1 0 0" rgb2="0 0 1"/><material name="grid" texture="grid" texrepeat="4 6"/>'
        '<texture name="die" builtin="flat" width="16" rgb1="0 1 0" rgb2="1 1 1"/>'
        '<material name="die" texture="die"/></asset>'
    )
    world = '<geom type="plane" size="0 0 1" material="grid"/>'
    world += '<geom type="box" size=".1 .2 .4" material="die"/>'
    floor, box = (shape.material for shape in snapshot(*mjcf(world, assets)).shapes)
    assert (floor.projection, floor.repeat) == ("planar", (2, 3))
    assert pixels_of(floor.texture).shape == (1024, 1024, 3)
    assert [texel(floor, (u, 0.25)) for u in (0.25, 0.75)] == [RED, BLUE]
    assert (box.projection, box.repeat) == ("cube", (4, 2))
    sides = [texel(box, (0.5, (side + 0.5) / 6)) for side in range(6)]
    assert sides == [GREEN, GREEN, GREEN, WHITE, GREEN, GREEN]


def test_texrepeat_follows_the_installed_renderer():
    assets = f"<asset>{TEXTURED}</asset>".replace('texture="t"', 'texture="t" texrepeat="2 3"')
    world = (
        '<geom type="mesh" mesh="wedge" material="m"/><geom type="box" size="2 1 1" material="m"/>'
    )
    looks = [
        (s.material.projection, s.material.repeat)
        for s in snapshot(*mjcf(world, assets, FILES)).shapes
    ]
    old = tuple(map(int, mujoco.__version__.split(".")[:2])) < (3, 12)
    assert looks == ([("uv", (1, 1)), ("planar", (0.5, 1.5))] if old else [("uv", (2, 3))] * 2)


def test_other_texture_maps_are_named():
    assets = (
        '<asset><texture name="t" type="2d" file="quarters.png"/><material name="bumpy">'
        '<layer texture="t" role="rgb"/><layer texture="t" role="normal"/></material></asset>'
    )
    (note,) = stepped(*mjcf('<geom size="1" material="bumpy"/>', assets, FILES), 2).notes
    assert note.kind == "undrawn" and '"bumpy"' in note.text


@pytest.mark.parametrize(
    ("collider", "overlays", "layers"),
    [
        ('size="1"', [], ["", "collision"]),
        ('type="mesh" mesh="a"', [], [""]),
        ('type="mesh" mesh="a"', ["collision"], ["", "collision"]),
    ],
)
def test_hidden_groups_weigh_nothing_unless_asked_for(collider, overlays, layers):
    world = f'<geom size="1" group="2"/><geom group="3" {collider}/>'
    model, data = mjcf(world, f'<asset><mesh name="a" {TETRAHEDRON}/></asset>')
    geometry = snapshot(model, data, overlays=overlays).geometry
    assert [shape.layer for shape in geometry.shapes] == layers
    assert list(geometry.hidden) == layers[1:]


@pytest.mark.parametrize(("group", "layer"), [(1, "collision"), (0, "")])
def test_a_collider_under_a_visual_mesh_of_another_group_starts_off(group, layer):
    looks = f'<geom type="mesh" mesh="a" group="{group}" contype="0" conaffinity="0"/>'
    world = f'<body><geom type="mesh" mesh="a"/>{looks}</body><body><geom size="1"/></body>'
    variant = snapshot(*mjcf(world, f'<asset><mesh name="a" {TETRAHEDRON}/></asset>'))
    assert [shape.layer for shape in variant.shapes] == [layer, "", ""]


def test_a_group_can_be_hidden_until_the_first_frame():
    model, data = mjcf('<geom size="1"/><geom size="1" group="1"/>')
    rec, run = start(model)
    model.geom_group[model.geom_group == 0] = 3
    run.frame(data)
    assert [shape.layer for shape in stored(rec).variants[0].shapes] == ["collision", ""]


def test_sites_joints_and_centres():
    body = (
        '<body name="arm" pos="0 0 1"><joint name="j" pos="0 0 .1" axis="0 1 0"/>'
        '<geom size=".1" pos=".2 0 0"/>'
        '<site name="tip" pos=".3 0 0"/><site name="spare" group="4"/>'
        '<body><joint type="ball"/><geom size=".1"/></body></body>'
    )
    model, data = mjcf(body)
    plain = stepped(model, data, 10).variants[0]
    mujoco.mj_forward(model, data)
    assert plain.bodies == ["arm", "body 2"]
    assert [shape.name for shape in plain.shapes if shape.layer == "sites"] == ["tip"]
    tip = in_world(plain, named(plain.shapes, "tip"), (0, 0, 0))
    assert_allclose(tip, data.site("tip").xpos, atol=CLOSE)
    assert (plain.geometry.joints, plain.geometry.centers) == ((), ())
    full = snapshot(model, data, overlays=["sites", "joints", "com"]).geometry
    assert named(full.shapes, "spare").layer == "sites"
    assert [(j.body, j.kind) for j in full.joints] == [(0, "hinge"), (1, "ball")]
    assert (full.joints[0].anchor, full.joints[0].axis) == ((0, 0, 0.1), (0, 1, 0))
    assert full.centers == ((0.2, 0, 0), (0, 0, 0))


def test_the_models_own_view():
    camera = snapshot(*mjcf(rest='<visual><global azimuth="160" elevation="-20"/></visual>')).camera
    assert (camera.azimuth, camera.elevation) == (160, -20)
    assert snapshot(*mjcf()).camera is None

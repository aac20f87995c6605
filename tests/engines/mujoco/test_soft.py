"""Flexes, skins and tendons."""

import mujoco
import numpy as np
import pytest
from numpy.testing import assert_allclose

from support.engines import QUARTERS, in_frame, mjcf, pixels_of, snapshot, stepped, volume
from support.pictures import png

pytestmark = pytest.mark.engine


def flex(count, dim, more=""):
    return (
        f'<flexcomp name="f" type="grid" count="{count}" spacing=".1 .1 .1" dim="{dim}" '
        f'radius=".01" pos="0 0 1" {more}><pin id="0"/><edge equality="true"/></flexcomp>'
    )


def fallen(world, rest="", files=None):
    model, data = mjcf(world, rest, files)
    variant = stepped(model, data, 4).variants[0]
    mujoco.mj_forward(model, data)
    return model, data, variant


def test_rope():
    model, data, variant = fallen(flex("5 1 1", 1, 'rgba="1 0 0 1"'))
    (rope,) = variant.deformables
    assert (rope.name, rope.radius, rope.color) == ("f", 0.01, (1, 0, 0, 1))
    ends = data.flexvert_xpos[model.flex_elem.reshape(-1, 2)]
    assert_allclose(rope.positions[-1][rope.edges], ends, atol=1e-4)
    assert np.abs(rope.positions[-1] - rope.positions[0]).max() > 0.01


def test_textured_cloth():
    assets = (
        '<asset><texture name="t" type="2d" file="q.png"/><material name="m" texture="t"/></asset>'
    )
    model, data, variant = fallen(
        flex("4 3 1", 2, 'material="m"'), assets, {"q.png": png(QUARTERS)}
    )
    (cloth,) = variant.deformables
    elements = model.flex_elem.reshape(-1, 3)
    assert_allclose(cloth.positions[-1][cloth.triangles], data.flexvert_xpos[elements], atol=1e-4)
    assert_allclose(cloth.uvs[cloth.triangles], model.flex_texcoord[elements], atol=1e-3)
    assert np.array_equal(pixels_of(cloth.material.texture), QUARTERS)


def test_a_solid_keeps_only_its_outside():
    (block,) = snapshot(*mjcf(flex("3 3 3", 3))).deformables
    assert block.positions.shape == (1, 26, 3)
    assert volume(block.positions[0][block.triangles]) == pytest.approx(0.2**3, rel=1e-2)


@pytest.mark.parametrize(("count", "dim"), [("3 2 1", 2), ("3 2 2", 3)])
def test_a_flex_of_two_materials(count, dim):
    assets = '<asset><material name="a" rgba="1 0 0 1"/><material name="b" rgba="0 0 1 1"/></asset>'
    model, data = mjcf(flex(count, dim, 'material="a"'), assets)
    if len(model.flex_matid) == 1:
        pytest.skip("this MuJoCo has one material for a whole flex")
    mujoco.mj_forward(model, data)
    middles = data.flexvert_xpos[model.flex_elem.reshape(-1, dim + 1)].mean(axis=1)
    model.flex_matid[middles[:, 0] > 0] = 1
    red, blue = snapshot(model, data).deformables
    assert (red.color, blue.color) == ((1, 0, 0, 1), (0, 0, 1, 1))
    assert red.positions[..., 0].max() < 1e-3 and blue.positions[..., 0].min() > -1e-3


def test_skin_follows_its_bones():
    bone = '<bone body="{}" bindpos="0 0 1" bindquat="1 0 0 0" vertid="{}" vertweight="1 .5"/>'
    skin = (
        '<deformable><skin name="s" vertex="0 0 1  1 0 1  0 1 1" face="0 1 2" rgba="0 1 0 1">'
        f"{bone.format('held', '0 2')}{bone.format('falling', '1 2')}</skin></deformable>"
    )
    world = (
        '<body name="held" pos="0 0 1"/>'
        '<body name="falling" pos="0 0 1"><freejoint/><geom size=".1"/></body>'
    )
    _, data, variant = fallen(world, skin)
    (drawn,), drop = variant.deformables, 1 - data.qpos[2]
    assert drop > 0.01 and drawn.color == (0, 1, 0, 1)
    assert_allclose(drawn.positions[-1, :, 2], [1, 1 - drop, 1 - drop / 2], atol=1e-4)


def test_a_tendon_goes_round_its_pulley():
    world = (
        '<site name="a" pos="-.5 0 1"/><site name="over" pos="0 0 1.5"/>'
        '<geom name="wheel" type="cylinder" size=".1 .02" pos="0 0 1" euler="90 0 0"/>'
        '<body pos=".5 0 1"><freejoint/><geom size=".02"/><site name="b"/></body>'
    )
    tendons = (
        '<tendon><spatial width=".005" rgba="1 0 0 1"><site site="a"/>'
        '<geom geom="wheel" sidesite="over"/><site site="b"/></spatial>'
        '<spatial group="4"><site site="a"/><site site="b"/></spatial></tendon>'
    )
    _, data, variant = fallen(world, tendons)
    assert {marks.layer for marks in variant.marks} == {"tendons"}
    pieces = np.concatenate([in_frame(marks) for marks in variant.marks])
    path = data.wrap_xpos.reshape(-1, 3)[:4]
    pieces = pieces[pieces[:, 0, 0].argsort()]
    assert_allclose(pieces[[0, -1]], path.reshape(2, 2, 3), atol=1e-4)
    assert_allclose(pieces[1:, 0], pieces[:-1, 1], atol=1e-4)
    assert variant.marks[0].radius == 0.005
    assert_allclose(variant.marks[0].colors[0], (1, 0, 0, 1))

"""Newton's cloth, soft bodies, cables and grains."""

import newton
import numpy as np
import pytest
import warp as wp
from numpy.testing import assert_allclose

from support.engines import QUARTERS, in_world, pixels_of, snapshot, start, stored, volume

pytestmark = pytest.mark.engine

AT_REST = {"pos": wp.vec3(0, 0, 1), "rot": wp.quat_identity(), "vel": wp.vec3()}
CELLS = {"dim_x": 2, "dim_y": 2, "cell_x": 0.1, "cell_y": 0.1}


def cloth(**look):
    builder = newton.ModelBuilder()
    builder.add_cloth_grid(**AT_REST, **CELLS, mass=0.1, fix_left=True, **look)
    return builder


def test_cloth_and_grains_come_from_the_state():
    builder = cloth(color=(1, 0, 0))
    for radius in (0.25, 0.5, 0.25):
        builder.add_particle((radius, 0, 2), (0, 0, 0), 1, radius=radius)
    model = builder.finalize("cpu")
    state, (rec, run) = model.state(), start(model)
    run.frame(state)
    points = state.particle_q.numpy()
    points[:, 2] -= points[:, 0] ** 2
    run.frame(state)
    sheet, small, large = stored(rec).variants[0].deformables
    assert (sheet.color, small.radius, large.radius) == ((1, 0, 0, 1), 0.25, 0.5)
    assert_allclose(
        sheet.positions[1][sheet.triangles], points[model.tri_indices.numpy()], atol=1e-4
    )
    assert_allclose(sheet.positions[0, :, 2], 1, atol=1e-4)
    assert_allclose(small.positions[1], points[[9, 11]], atol=1e-4)


def test_a_scripts_own_particles_take_the_models_look():
    model = cloth().finalize("cpu")
    rec, run = start(model)
    run.frame(model.state(), particles=model.particle_q.numpy() + 1)
    (sheet,) = stored(rec).variants[0].deformables
    assert (len(sheet.triangles), sheet.color) == (8, None)
    assert_allclose(sheet.positions[0], model.particle_q.numpy() + 1, atol=1e-4)


def test_a_soft_body_keeps_only_its_outside():
    builder = newton.ModelBuilder()
    builder.add_soft_grid(
        **AT_REST, **CELLS, dim_z=2, cell_z=0.1, density=100, k_mu=1e3, k_lambda=1e3, k_damp=0
    )
    model = builder.finalize("cpu")
    (block,) = snapshot(model, model.state()).deformables
    assert block.positions.shape == (1, 26, 3)
    assert volume(block.positions[0][block.triangles]) == pytest.approx(0.2**3, rel=1e-2)


def test_particles_appear_as_they_are_emitted():
    builder = newton.ModelBuilder()
    for flags in (newton.ParticleFlags.ACTIVE, 0, 0):
        builder.add_particle((0, 0, 1), (0, 0, 0), 1, flags=flags)
    model = builder.finalize("cpu")
    rec, run = start(model)
    run.frame(model.state())
    model.particle_flags.fill_(int(newton.ParticleFlags.ACTIVE))
    run.frame(model.state())
    assert stored(rec).variants[0].marks[0].counts.tolist() == [1, 3]


def test_a_skin_is_drawn_in_place_of_its_cloth():
    builder, corners = cloth(), [0, 2, 8]
    builder.add_deformable_visual_mesh(
        np.array(builder.particle_q)[corners],
        [0, 1, 2],
        kind="particle",
        parent=corners,
        uvs=np.array([(0, 0), (1, 0), (1, 1)]),
        texture=QUARTERS,
        label="flag",
    )
    model = builder.finalize("cpu")
    state = model.state()
    state.particle_q.numpy()[8] = 1, 2, 3
    (skin,) = snapshot(model, state).deformables
    assert skin.name == "flag" and np.array_equal(pixels_of(skin.material.texture), QUARTERS)
    assert_allclose(skin.positions[0], state.particle_q.numpy()[corners], atol=1e-4)
    both = snapshot(model, state, overlays=["collision"])
    assert (both.deformables[0].layer, both.geometry.hidden) == ("collision", ("collision",))


def test_a_cable_is_its_capsules():
    builder = newton.ModelBuilder()
    rod = newton.Rod.create_straight((0, 0, 1), (1, 0, 0), 0.4, segment_count=4, radius=0.01)
    builder.add_rod(rod=rod)
    model = builder.finalize("cpu")
    variant = snapshot(model, model.state())
    tips = [in_world(variant, shape, (0, 0, shape.size[1])) for shape in variant.shapes]
    assert {shape.kind for shape in variant.shapes} == {"capsule"}
    assert_allclose(tips, [(x, 0, 1) for x in (0.1, 0.2, 0.3, 0.4)], atol=2e-4)

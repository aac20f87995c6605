"""Shapes that move, change size or differ between worlds, against the engine's own state."""

import mujoco
import mujoco_warp
import newton
import numpy as np
import pytest
import warp as wp
from numpy.testing import assert_allclose

from support.capture import captured
from support.engines import (
    CLOSE,
    CORNERS,
    TETRAHEDRON,
    as_drawn,
    carried,
    in_world,
    mjcf,
    start,
    stored,
)

pytestmark = pytest.mark.engine

TURN = np.array([0.6, 0.8, 0, 0])
WORLD = (
    '<geom name="goal" type="box" size=".1 .1 .1" pos="0 0 1"/><geom name="origin" size=".1"/>'
    '<site name="mark" size=".02" pos="1 0 0" euler="0 0 30"/>'
    '<body name="arm" pos="0 0 -1"><joint axis="0 1 0"/><geom name="bob" size=".1" pos=".3 0 0"/>'
    '<geom name="fin" type="box" size=".1 .02 .02" pos=".1 0 0" euler="0 20 0"/></body>'
)


def assert_as_in(data, variant, frame):
    for shape in as_drawn(variant, frame):
        own = data.site(shape.name) if shape.layer else data.geom(shape.name)
        wanted = CORNERS / 10 @ own.xmat.reshape(3, 3).T + own.xpos
        assert_allclose(in_world(variant, shape, CORNERS / 10, frame), wanted, atol=2 * CLOSE)


@pytest.mark.parametrize("field", ["pos", "quat"])
@pytest.mark.parametrize("name", ["goal", "origin", "mark", "bob", "fin"])
def test_mujoco_shapes_go_where_the_engine_puts_them(name, field):
    model, data = mjcf(WORLD)
    (rec, run), seen = start(model), []
    edited = getattr(model.site(name) if name == "mark" else model.geom(name), field)
    for frame in range(4):
        if frame == 2:
            edited[:] = TURN[: len(edited)]
        mujoco.mj_step(model, data, nstep=10)
        mujoco.mj_forward(model, data)
        run.frame(data)
        seen.append(mujoco.MjData(model))
        mujoco.mj_copyData(seen[-1], model, data)
    recording = stored(rec)
    assert recording.notes == ()
    for frame, then in enumerate(seen):
        assert_as_in(then, recording.variants[0], frame)


def test_mujoco_sizes_are_followed_and_other_changes_are_named():
    model, data = mjcf('<geom name="ball" size="1"/><geom size="1"/>')
    rec, run = start(model)
    for radius in (2, 2, 3, 2):
        model.geom_size[0, 0] = radius
        run.frame(data)
    variant = stored(rec).variants[0]
    assert variant.reshaping.shapes == (0,) and stored(rec).notes == ()
    assert [as_drawn(variant, frame)[0].size[0] for frame in range(4)] == [2, 2, 3, 2]
    model.geom_type[0] = mujoco.mjtGeom.mjGEOM_BOX
    run.frame(data)
    (note,) = stored(rec).notes
    assert note.kind == "undrawn" and "geom_type" in note.text


def test_a_changed_mesh_is_named():
    model, data = mjcf(
        '<geom type="mesh" mesh="m"/>', f'<asset><mesh name="m" {TETRAHEDRON}/></asset>'
    )
    rec, run = start(model)
    for _ in range(3):
        model.mesh_vert[:] *= 2
        run.frame(data)
    (note,) = stored(rec).notes
    assert "mesh_vert" in note.text


def vary(model, name, index, values):
    array = getattr(model, name)
    rows = np.resize(array.numpy(), (len(values), *array.numpy().shape[1:]))
    rows[:, index] = values
    setattr(model, name, wp.array(rows, dtype=array.dtype))


def test_each_world_of_mujoco_warp_has_its_own_model():
    host, data = mjcf(WORLD)
    model, batch = mujoco_warp.put_model(host), mujoco_warp.put_data(host, data, nworld=2)
    mujoco_warp.put_model(host)  # A later one, which does not move this data.
    bob = host.geom("bob").id
    vary(model, "body_pos", 1, [(0, 0, -1), (0, 0, -2)])
    vary(model, "body_quat", 1, [(1, 0, 0, 0), TURN])
    vary(model, "geom_quat", bob, [TURN, (1, 0, 0, 0)])
    vary(model, "geom_size", bob, [(0.1, 0, 0), (0.25, 0, 0)])
    vary(model, "geom_size", 0, [(0.1, 0.1, 0.1), (0.5, 0.1, 0.1)])
    vary(model, "geom_rgba", bob, [(1, 0, 0, 1), (0, 0, 1, 1)])
    (rec, run), seen = start(host), []
    for x in (0.3, 0.6):
        vary(model, "geom_pos", bob, [(0.3, 0, 0), (x, 0, 0)])
        vary(model, "geom_pos", 0, [(0, 0, 1), (x, 0, 1)])  # The engine leaves a static geom be.
        mujoco_warp.kinematics(model, batch)
        run.frame(batch)
        seen.append(np.dstack([batch.geom_xpos.numpy(), np.roll(batch.geom_xquat.numpy(), -1, 2)]))
    variant = stored(rec).variants[0]
    assert_allclose(variant.poses[0, :, 2], [-1, -2], atol=CLOSE)
    offsets = variant.poses[0, :, :3] - batch.xpos.numpy()[:, 1]
    for frame, poses in enumerate(seen):
        for geom in range(host.ngeom):
            twins = [s for s in as_drawn(variant, frame) if s.name == host.geom(geom).name]
            for shape, pose, offset in zip(twins, poses[:, geom], offsets, strict=True):
                drawn = in_world(variant, shape, CORNERS / 10, frame) - offset
                assert_allclose(drawn, carried(pose, CORNERS / 10), atol=2 * CLOSE)
    bobs = [(s.size[0], s.color) for s in variant.shapes if s.name == "bob"]
    assert bobs == [(0.1, (1, 0, 0, 1)), (0.25, (0, 0, 1, 1))]
    assert [s.size[0] for s in variant.shapes if s.name == "goal"] == [0.1, 0.5]
    assert host.body_pos[1, 2] == -1


def test_an_unedited_script_shows_its_worlds_as_they_differ(monkeypatch):
    def step(model, data):  # The real one takes minutes to compile.
        data.time.numpy()[:] += 0.02

    monkeypatch.setattr(mujoco_warp, "step", step)
    script = f"""
        import mujoco, mujoco_warp as mjw, warp as wp
        m = mujoco.MjModel.from_xml_string('<mujoco><worldbody>{WORLD}</worldbody></mujoco>')
        wm, wd = mjw.put_model(m), mjw.make_data(m, nworld=2)
        wm.body_pos = wp.array([[(0, 0, 0), (0, 0, z)] for z in (-1, -2)], dtype=wp.vec3)
        for _ in range(3): mjw.step(wm, wd)
    """
    assert_allclose(captured(script, "").variant.poses[..., 2], [[-1, -2]] * 4, atol=CLOSE)


def test_the_energy_of_a_world_is_that_of_its_own_mass_and_gravity():
    host, data = mjcf('<body pos="0 0 2"><freejoint/><geom size=".1" mass="1"/></body>')
    data.qvel[0] = 2
    model, batch = mujoco_warp.put_model(host), mujoco_warp.put_data(host, data, nworld=2)
    vary(model, "body_mass", 1, [1, 3])
    model.opt.gravity = wp.array([(0, 0, -10), (0, 0, -5)], dtype=wp.vec3)
    rec, run = start(host, worlds=[1], auto_metrics=True)
    run.frame(batch)
    metrics = stored(rec).variants[0].metrics
    assert_allclose([metrics["kinetic_energy"][0], metrics["energy"][0]], [6, 6 + 30])


@pytest.mark.parametrize("up", ["Z", "Y"])
def test_newton_shapes_are_followed(up):
    def record(edit_at):
        world, builder = newton.ModelBuilder(up_axis=up), newton.ModelBuilder(up_axis=up)
        world.add_shape_capsule(world.add_body(), radius=0.1, half_height=0.2)
        world.add_shape_mesh(-1, mesh=newton.Mesh.create_box(0.1, compute_inertia=False))
        builder.replicate(world, 2, spacing=(5, 0, 0))
        model = builder.finalize("cpu")
        rec, run = start(model)
        for frame in range(2):
            if frame == edit_at:
                model.shape_transform.numpy()[2:] = (5.1, 0.2, 0.3, *TURN)
                model.shape_scale.numpy()[2:] *= 2
            run.frame(model.state())
        assert stored(rec).notes == ()
        return stored(rec).variants[0]

    changed = record(edit_at=1)
    assert changed.reshaping.shapes == (2, 3)
    for frame, still in enumerate([record(edit_at=None), record(edit_at=0)]):
        for drawn, wanted in zip(as_drawn(changed, frame), still.shapes, strict=True):
            assert_allclose(drawn.size, wanted.size, atol=1e-6)
            corners = (carried(shape.pose, CORNERS / 10) for shape in (drawn, wanted))
            assert_allclose(*corners, atol=CLOSE)

"""MJX, unedited and with a Recorder. Compiling is slow, so each script serves many checks."""

import mujoco
import numpy as np
import pytest

import replay
from replay.capture import ending
from support.capture import captured, plain

pytestmark = [pytest.mark.engine, pytest.mark.slow]

PRELUDE = """
import jax, mujoco, numpy as np
from jax import numpy as jnp
from mujoco import mjx
m = mujoco.MjModel.from_xml_string('''<mujoco model="drop"><option timestep=".002"/><worldbody>
  <body name="ball" pos="0 0 1"><joint name="z" type="slide"/><geom size=".1" contype="0"/></body>
  </worldbody><sensor><jointvel name="speed" joint="z"/></sensor></mujoco>''')
mx, start = mjx.put_model(m), mjx.make_data(m)
def roll(mx, d, steps=250):
    return jax.lax.scan(lambda d, _: (d := mjx.step(mx, d), d.qpos), d, length=steps)[1]
"""


def height(times, speed=0.0, gravity=9.81):
    """Semi-implicit Euler's closed form."""
    return 1 + speed * times - gravity / 2 * times * (times + 0.002)


def test_steps_under_jit_make_a_run_each_even_in_turn_and_shown():
    ran = captured(
        """
        step = jax.jit(mjx.step)
        step(mx, start)
        a, b = start, start.replace(qvel=jnp.ones(1))
        scene, camera = mujoco.MjvScene(m, 9), mujoco.MjvCamera()
        camera.azimuth = 12
        for _ in range(110):
            a, b = step(mx, a), step(mx, b)
            d = mujoco.MjData(m)
            d.qpos, d.time = a.qpos, float(a.time)
            mujoco.mjv_updateScene(m, d, mujoco.MjvOption(), None, camera, 7, scene)
        """,
        PRELUDE,
        seconds=0.2,
    )
    for variant, speed in zip(ran.recording.variants, (0, 1), strict=True):
        np.testing.assert_allclose(variant.times, np.arange(13) / 60, atol=0.00101)
        np.testing.assert_allclose(variant.poses[:, 0, 2], height(variant.times, speed), atol=1e-5)
        np.testing.assert_allclose(
            variant.metrics["speed"], speed - 9.81 * variant.times, atol=0.02
        )
        assert variant.camera.azimuth == 12


def test_a_batch_under_scan_is_worlds_with_their_own_models_and_the_same_bits():
    script = """
        def one(gravity, radius):
            down = jnp.array([0, 0, -1]) * gravity
            changes = {"opt.gravity": down, "geom_size": mx.geom_size * radius}
            return roll(mx.tree_replace(changes), start)
        over_sizes = jax.vmap(one, (None, 0))
        qpos = jax.jit(jax.vmap(over_sizes, (0, None)))(jnp.array([1., 5, 9]), jnp.array([1., 2]))
    """
    ran = captured(script, PRELUDE, worlds=(1, 2, 5))
    assert np.array_equal(ran.names["qpos"], plain(script, PRELUDE)["qpos"])
    variant = ran.variant
    assert variant.bodies == ["world 1/ball", "world 2/ball", "world 5/ball"]
    assert [shape.size[0] for shape in variant.shapes] == pytest.approx([0.2, 0.1, 0.2])
    assert variant.times[-1] == pytest.approx(0.5, abs=1e-4)
    wanted = height(variant.times[:, None], gravity=np.array([1, 5, 9]))
    np.testing.assert_allclose(variant.poses[:, :, 2], wanted, atol=1e-4)
    assert np.ptp(variant.metrics["energy"]) < 0.01 * variant.metrics["energy"][0]


@pytest.mark.parametrize("as_on_a_gpu", [False, True])
def test_gradients_pass_through(monkeypatch, as_on_a_gpu):
    if as_on_a_gpu:  # There the states come by `pure_callback`.
        monkeypatch.setattr("replay.engines.mujoco.capture.mjx_steps.find_spec", lambda _: None)
    ran = captured(
        "end = lambda v: roll(mx, start.replace(qvel=v), 50)[-1, 0]\n"
        "slope = jax.jit(jax.grad(end))(jnp.ones(1))",
        PRELUDE,
    )
    assert float(ran.names["slope"][0]) == pytest.approx(0.1, rel=1e-4)
    np.testing.assert_allclose(ran.heights, height(ran.variant.times, 1), atol=1e-5)


def test_an_endless_loop_is_ended(monkeypatch):
    monkeypatch.setattr(ending, "GRACE_SECONDS", 0.5)
    script = "step, d = jax.jit(lambda d: mjx.step(mx, d)), start\nwhile True: d = step(d)"
    ran = captured(script, PRELUDE, seconds=0.1)
    assert len(ran.variant.times) == 7
    assert "its loop has no end" in ran.notes[0][0]


def test_a_recorder_takes_its_model_its_data_and_batches():
    names = plain("", PRELUDE)
    jax, mx, start = names["jax"], names["mx"], names["start"]
    rec = replay.Recorder()
    one = rec.variant("one", mx.replace(geom_size=mx.geom_size * 3))
    many = rec.variant("many", names["m"], worlds=[0, 2])
    for time in (0.0, 0.25):
        one.frame(start.replace(qpos=start.qpos + time, time=time))
        many.frame(jax.vmap(lambda z: start.replace(qpos=z))(np.array([[1.0], [2], [3]]) * time))
    one, many = rec.recording().variants
    assert one.shapes[0].size[0] == pytest.approx(0.3)
    assert (one.times.tolist(), one.poses[:, 0, 2].tolist()) == ([0, 0.25], [1, 1.25])
    assert many.poses[-1, :, 2].tolist() == [1.25, 1.75]
    with pytest.raises(replay.ReplayError, match=r"inside jit.*rec\.trajectory"):
        jax.jit(rec.variant("traced", mx).frame)(start)
    with pytest.raises(replay.ReplayError, match="of another model"):
        rec.variant("other", mujoco.MjModel.from_xml_string("<mujoco/>")).frame(start)

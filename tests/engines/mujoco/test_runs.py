"""Sampling a MuJoCo run: the right instant, no side effects, and what went wrong."""

import copy

import mujoco
import numpy as np
import pytest
from numpy.testing import assert_allclose

from replay import Recorder, ReplayError
from replay.engines.mujoco.contacts import draw_contacts
from replay.format import dumps, pack
from support.engines import in_frame, mjcf, named, start, stepped, stored

pytestmark = [pytest.mark.engine, pytest.mark.oldest]

FLOOR = '<geom type="plane" size="0 0 1"/>'
BALL = (
    '<body name="ball" pos="0 0 {}"><freejoint/><geom size=".1" mass="2"/><site name="s"/></body>'
)
ARM = (
    '<body pos="1 0 .3"><joint name="swing" axis="0 1 0"/>'
    '<geom type="capsule" size=".02" fromto="0 0 0 .5 0 0"/><site name="tip" pos=".5 0 0"/></body>'
)
RIG = (
    '<actuator><motor joint="swing"/></actuator>'
    '<sensor><accelerometer name="imu" site="tip"/><jointvel joint="swing"/></sensor>'
    '<tendon><spatial stiffness="1"><site site="s"/><site site="tip"/></spatial></tendon>'
)
ALL = frozenset({"contacts", "forces", "joints", "com", "sites", "collision"})


@pytest.fixture(autouse=True)
def _tidy(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)  # MuJoCo logs its warnings to a file.
    yield
    for name in ("control", "passive", "sensor", "contactfilter"):
        getattr(mujoco, f"set_mjcb_{name}")(None)


def busy():
    return mjcf(FLOOR + BALL.format(0.15) + ARM, RIG)


def arrays(holder):
    found = ((name, getattr(holder, name)) for name in dir(holder))
    # In MuJoCo 3.3 an array that is not in use comes as a new one, full of garbage.
    return {
        name: a.tobytes() for name, a in found if isinstance(a, np.ndarray) and a.base is not None
    }


def test_a_pose_belongs_to_qpos_and_not_to_the_trailing_xpos():
    model, data = mjcf(BALL.format(1))
    data.qvel[0] = 10
    variant = stepped(model, data, 6, steps=7).variants[0]
    assert abs(data.xpos[1, 0] - data.qpos[0]) > 0.01
    assert_allclose(variant.poses[-1, 0, :3], data.qpos[:3], atol=1e-4)
    assert_allclose(variant.times, np.arange(6) * 0.014)


def test_mocap_bodies_move():
    model, data = mjcf('<body mocap="true"><geom size=".1"/></body>')
    rec, run = start(model)
    run.frame(data)
    data.mocap_pos[0], data.mocap_quat[0] = (1, 2, 3), (0.6, 0.8, 0, 0)
    run.frame(data)
    assert_allclose(stored(rec).variants[0].poses[1, 0], (1, 2, 3, 0.8, 0, 0, 0.6), atol=1e-3)


def test_sampling_writes_to_neither_model_nor_data():
    model, data = busy()
    _, run = start(model, auto_metrics=True, overlays=ALL)
    mujoco.mj_step(model, data, nstep=150)
    before = arrays(model), arrays(data)
    run.frame(data)
    assert data.ncon and (arrays(model), arrays(data)) == before


@pytest.mark.parametrize("callback", ["control", "passive", "sensor", "contactfilter"])
def test_callbacks_run_only_for_the_script(callback):
    def simulate(recorded):
        sensor = '<sensor><user dim="1" needstage="vel" objtype="site" objname="s"/></sensor>'
        model, data = mjcf(FLOOR + BALL.format(0.1) + ARM, RIG + sensor)
        rec, run = start(model, auto_metrics=True, overlays=ALL)
        calls = []

        def count(*_):
            calls.append(None)
            data.ctrl[0] = np.sin(len(calls))
            return 0 if callback == "contactfilter" else None

        getattr(mujoco, f"set_mjcb_{callback}")(count)
        for _ in range(10):
            mujoco.mj_step(model, data, nstep=10)
            if recorded:
                run.frame(data)
        getattr(mujoco, f"set_mjcb_{callback}")(None)
        if recorded:
            assert len(named(rec.recording().variants[0].marks, "forces").points)
        return len(calls), data.qpos.tobytes()

    assert simulate(True) == simulate(False)


@pytest.mark.parametrize("callback", ["passive", "act_bias", "contactfilter"])
def test_forces_under_a_callback_are_those_of_the_frame(callback):
    def passive(model, data):
        data.qfrc_passive[2] -= 30

    model, data = mjcf(
        FLOOR + '<body pos="0 0 .099"><freejoint name="j"/><geom size=".1"/></body>',
        '<actuator><general joint="j" gear="0 0 1 0 0 0" biastype="user"/></actuator>',
    )
    own = {"passive": passive, "act_bias": lambda *_: -30.0, "contactfilter": lambda *_: 0}
    data.qvel[[0, 2]] = 3, -0.3
    getattr(mujoco, f"set_mjcb_{callback}")(own[callback])
    try:
        mujoco.mj_step(model, data)
        rec, run = start(model, overlays=["forces"])
        run.frame(data)
        mujoco.mj_forward(model, data)
    finally:
        getattr(mujoco, f"set_mjcb_{callback}")(None)
    (wanted,) = draw_contacts(model, data, frozenset({"forces"}), np.zeros(3))
    assert len(wanted.points) == 1
    assert_allclose(rec.recording().variants[0].marks[0].points, wanted.points, atol=1e-6)


@pytest.mark.skipif(not hasattr(mujoco.mjtEnableBit, "mjENBL_SLEEP"), reason="no sleeping yet")
def test_a_body_that_starts_asleep_does_not_call_the_controller():
    ball, calls = BALL.format(0.1).replace("<body", '<body sleep="init"'), []
    model, data = mjcf(FLOOR + ball, '<option><flag sleep="enable"/></option>')
    mujoco.set_mjcb_control(lambda *_: calls.append(None))
    start(model, overlays=["forces"])[1].frame(data)
    assert not calls
    mujoco.mj_step(model, data)
    assert calls


def test_the_same_run_gives_the_same_bytes():
    def content():
        model, data = busy()
        return dumps(pack(stepped(model, data, 20, auto_metrics=True, overlays=ALL)))

    assert content() == content()


def test_the_floor_pushes_up_with_the_balls_weight():
    model, data = mjcf(FLOOR + BALL.format(0.2), '<visual><map force=".02"/></visual>')
    variant = stepped(model, data, 30, steps=20, overlays=["contacts", "forces"]).variants[0]
    contacts, forces = named(variant.marks, "contacts"), named(variant.marks, "forces")
    assert (contacts.counts[0], contacts.counts[-1], forces.layer) == (0, 1, "forces")
    assert_allclose(in_frame(contacts)[0, 0], (0, 0, 0), atol=1e-3)
    ((tail, tip),) = in_frame(forces)
    assert_allclose(tip - tail, (0, 0, 2 * 9.81 * 0.02 / model.stat.meanmass / 2), atol=1e-3)


def test_automatic_metrics_are_of_the_frames_own_instant():
    model, data = busy()
    model.opt.enableflags |= int(mujoco.mjtEnableBit.mjENBL_ENERGY)
    recording = stepped(model, data, 12, auto_metrics=True)
    mujoco.mj_forward(model, data)
    last = {name: series[-1] for name, series in recording.variants[0].metrics.items()}
    wanted = dict(zip(("imu.x", "imu.y", "imu.z", "jointvel 1"), data.sensordata, strict=True))
    wanted |= {"energy": data.energy.sum(), "kinetic_energy": data.energy[1]}
    assert last == pytest.approx(wanted | {"swing": data.qpos[7], "ball.z": data.qpos[2]}, abs=1e-5)
    units = [quantity.unit for quantity in recording.quantities.values()]
    assert units == ["m/s²"] * 3 + ["rad/s", "J", "J", "rad", "m"]


@pytest.mark.parametrize(
    "sensor",
    ["e_potential", "e_kinetic", 'subtreelinvel body="ball"', 'force site="tip"', 'touch site="s"'],
)
def test_sensors_that_mujoco_works_out_lazily(sensor):
    ball = BALL.format(0.15).replace('name="s"', 'name="s" size=".2"')
    model, data = mjcf(FLOOR + ball + ARM, f"<sensor><{sensor}/></sensor>")
    metrics = stepped(model, data, 8, auto_metrics=True).variants[0].metrics
    mujoco.mj_forward(model, data)
    last = [series[-1] for series in metrics.values()][: model.nsensordata]
    assert data.sensordata.any()
    assert_allclose(last, data.sensordata, atol=1e-5, rtol=1e-6)


def test_automatic_metrics_are_few_and_never_share_a_name():
    links = "".join(
        f'<body><joint name="{name}"/><geom size=".1" pos=".1 0 0"/></body>'
        for name in ("energy", *"abcdefghijklmnop")
    )
    metrics = stepped(*mjcf(links), 2, auto_metrics=True).variants[0].metrics
    assert list(metrics) == ["energy", "kinetic_energy", "energy 2", *"abcde"]


@pytest.mark.skipif(not hasattr(mujoco.mjtEnableBit, "mjENBL_SLEEP"), reason="no sleeping yet")
@pytest.mark.parametrize("policy", ["allowed", "init"])
def test_sleeping_bodies(policy):
    ball = BALL.format(0.1).replace("<body", f'<body sleep="{policy}"')
    model, data = mjcf(FLOOR + ball + "<body/>", '<option><flag sleep="enable"/></option>')
    rec, run = start(model, overlays=["contacts"])
    mujoco.mj_step(model, data, nstep=1000)
    run.frame(data)
    data.qpos[2] = 1
    run.frame(data)
    mujoco.mj_step(model, data, nstep=50)
    run.frame(data, awake=data.body_awake)
    variant = stored(rec).variants[0]
    assert variant.awake.tolist() == [[False, True], [False, True], [True, True]]
    assert_allclose(variant.poses[1:, 0, 2], [1, data.qpos[2]], atol=1e-4)


@pytest.mark.parametrize("value", [1e20, np.nan])
@pytest.mark.parametrize(("field", "noticed"), [("qpos", 2), ("qvel", 3)])
def test_divergence_is_noted_with_its_frame(field, noticed, value):
    model, data = busy()
    rec, run = start(model, auto_metrics=True, overlays=ALL)
    for frame in range(5):
        if frame == 2:
            getattr(data, field)[0] = value
        run.frame(data)
        mujoco.mj_step(model, data)
    assert [note.frame for note in stored(rec).notes if note.kind == "diverged"] == [noticed]


def test_dropped_contacts_are_noted():
    boxes = "".join(
        f'<body pos="{i} 0 .09"><freejoint/><geom type="box" size=".1 .1 .1"/></body>'
        for i in range(8)
    )
    model, data = mjcf(FLOOR + boxes, '<size memory="40K"/>')
    notes = stepped(model, data, 3, steps=1, overlays=["forces"]).notes
    assert data.warning.number.any()
    assert {(note.kind, note.frame) for note in notes} == {("overflow", 1)}


def test_data_of_a_copy_that_looks_the_same_will_do():
    model, _ = busy()
    slippery = copy.copy(model)
    slippery.geom_friction[:] = 0
    assert stepped(slippery, mujoco.MjData(model), 1).variants[0].bodies == ["ball", "body 2"]


@pytest.mark.parametrize(
    ("state", "message"),
    [
        (lambda: busy()[1], "another model: it has 8 position coordinates, not 7"),
        (lambda: mjcf(BALL.format(2))[1], "another model, whose body_pos differs"),
        (lambda: busy()[0], "is a mujoco.MjModel, and a mujoco.MjModel needs its mujoco.MjData"),
        (lambda: np.zeros(8), "the model has 7 position coordinates"),
        (lambda: None, "the state is None"),
    ],
)
def test_a_state_that_does_not_fit(state, message):
    _, run = start(mjcf(BALL.format(1))[0])
    with pytest.raises(ReplayError, match=f'^variant "run": .*{message}'):
        run.frame(state())


def test_swapped_arguments():
    model, data = busy()
    with pytest.raises(ReplayError, match="label comes first"):
        Recorder().variant(model, "run")
    with pytest.raises(ReplayError, match=r"the MjData to run\.frame"):
        Recorder().variant("run", data)
    with pytest.raises(ReplayError, match=r"no world 1\. The simulation has only world 0"):
        start(model, worlds=[1])[1].frame(data)

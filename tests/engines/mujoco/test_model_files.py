"""Letting a model file run."""

import mujoco
import pytest

from replay import ReplayError
from replay.engines.mujoco.capture.model_file import run_model
from support.capture import BALL, Holder

pytestmark = pytest.mark.engine

PENDULUM = """
<robot name="pendulum">
  <link name="base"/>
  <link name="bob">
    <inertial><origin xyz="1 0 0"/><mass value="1"/>
      <inertia ixx="1e-6" iyy="1e-6" izz="1e-6" ixy="0" ixz="0" iyz="0"/></inertial>
    <visual><origin xyz="1 0 0"/><geometry><sphere radius="0.1"/></geometry></visual>
  </link>
  <joint name="swing" type="continuous"><parent link="base"/><child link="bob"/>
    <axis xyz="0 1 0"/></joint>
</robot>
"""


def run(path, text=None, keyframe=None, seconds=0.1):
    if text is not None:
        path.write_text(text)
    holder = Holder(seconds=seconds)
    run_model(path, keyframe, holder)
    return holder.saved[0].variants[0]


@pytest.mark.parametrize(
    ("keyframe", "height"), [(None, 5), (0, 5), ("aside", 3), (1, 3), ("1", 3)]
)
def test_a_model_starts_from_its_keyframe(tmp_path, keyframe, height):
    variant = run(tmp_path / "ball.xml", BALL, keyframe)
    assert variant.poses[[0, -1], 0, 2] == pytest.approx([height, height - 9.81 / 2 * 0.1 * 0.102])


def test_a_urdf_runs_with_its_visuals_and_charts_its_joint(tmp_path):
    variant = run(tmp_path / "pendulum.urdf", PENDULUM)
    assert [shape.kind for shape in variant.shapes] == ["sphere"]
    assert variant.metrics["swing"][-1] == pytest.approx(9.81 / 2 * 0.1 * 0.102, rel=1e-3)


def test_a_compiled_model_runs(tmp_path):
    mujoco.mj_saveModel(mujoco.MjModel.from_xml_string(BALL), str(tmp_path / "ball.mjb"))
    assert run(tmp_path / "ball.mjb", seconds=None).times[-1] == pytest.approx(10)


@pytest.mark.parametrize(
    ("name", "text", "keyframe", "words"),
    [
        ("ball.xml", BALL, "hihg", 'no keyframe "hihg". Did you mean "high"'),
        ("ball.xml", BALL, 2, "Counted from 0, it has: high, aside"),
        ("ball.xml", BALL, -1, "no keyframe"),
        ("pendulum.urdf", PENDULUM, 0, "It has none"),
        ("ball.mjb", "not a model at all, but long enough", None, "only in the version"),
        ("ball.xml", BALL.replace("freejoint", "freejont"), None, "ball.xml:7"),
    ],
    ids=range(6),
)
def test_bad_input_gets_one_clear_message(tmp_path, monkeypatch, name, text, keyframe, words):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(ReplayError, match=words):
        run(tmp_path / name, text, keyframe)


def test_a_model_that_stands_still_is_no_mistake(tmp_path):
    holder, path = Holder(seconds=0.1), tmp_path / "still.xml"
    path.write_text(BALL.replace("<freejoint/>", "").split("<keyframe")[0] + "</mujoco>")
    run_model(path, None, holder)
    assert holder.saved[0].notes == ()


@pytest.mark.parametrize(("balls", "seconds"), [(1, 100_000), (100, 1000)])
def test_a_run_that_would_pass_a_limit_is_refused_before_a_step(
    tmp_path, monkeypatch, balls, seconds
):
    monkeypatch.setattr(mujoco, "mj_step", None)
    bodies = "".join(
        f'<body pos="{n} 0 0"><freejoint/><geom size=".1"/></body>' for n in range(balls)
    )
    with pytest.raises(ReplayError, match="Lower the seconds"):
        run(
            tmp_path / "a.xml", f"<mujoco><worldbody>{bodies}</worldbody></mujoco>", seconds=seconds
        )

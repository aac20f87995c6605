"""Efforts, limits, mimics and dynamics, as the output's readers see them."""

import math
from xml.etree import ElementTree

import mujoco
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pxr import UsdPhysics
from scipy.spatial.transform import Rotation

from replay import ReplayError
from replay.data.transforms import Frame
from replay.models.convert.conversion import convert
from support.convert_models import MODELS, UR5E, gripper, mjcf, urdf
from support.convert_readers import read, wxyz
from support.files import write

pytestmark = pytest.mark.engine


@pytest.mark.parametrize(
    ("actuators", "joint"),
    [
        ('<motor joint="a" gear="40" ctrlrange="-0.5 0.5"/>', ""),
        ('<motor joint="a" gear="-3" ctrlrange="-1 2"/>', ""),
        ('<motor joint="a" gear="2" ctrlrange="-9 9" forcerange="-4 4"/>', ""),
        ('<motor joint="a" gear="50" ctrlrange="-1 1"/>', 'actuatorfrcrange="-7 7"'),
        ('<motor joint="a"/>', 'actuatorfrcrange="-7 7"'),
        ('<general joint="a" gainprm="6" gear="2" ctrlrange="-1 1"/>', ""),
        ('<position joint="a" kp="100" gear="3" forcerange="-5 5"/>', ""),
        ('<motor jointinparent="a" ctrlrange="-1 1"/><motor joint="a" ctrlrange="-2 2"/>', ""),
        ('<motor joint="b" ctrlrange="-1 1"/>', ""),
    ],
)
def test_effort_is_the_most_that_mujoco_applies(tmp_path, actuators, joint):
    source = write(tmp_path / "m.xml", mjcf(after=f"<actuator>{actuators}</actuator>", joint=joint))
    model, applied = mujoco.MjModel.from_xml_path(str(source)), []
    data = mujoco.MjData(model)
    for control in (-1e4, 1e4):
        data.ctrl = control
        mujoco.mj_forward(model, data)
        applied.append(abs(data.qfrc_actuator[0]))
    convert(source, tmp_path / "m.urdf")
    limit = read(tmp_path / "m.urdf").urdf.joint_map["a"].limit
    assert (limit.effort if limit else 0) == pytest.approx(max(applied))


def test_the_ur5e_keeps_its_torque_limits(tmp_path):
    for name in ("r.urdf", "r.sdf", "r.usda"):
        convert(UR5E, tmp_path / name)
    stage = read(tmp_path / "r.usda").stage
    drives = [UsdPhysics.DriveAPI(prim, "angular") for prim in stage.Traverse()]
    for efforts in (
        [joint.limit.effort for joint in read(tmp_path / "r.urdf").urdf.actuated_joints],
        [float(node.text) for node in ElementTree.parse(tmp_path / "r.sdf").iter("effort")],
        [drive.GetMaxForceAttr().Get() for drive in drives if drive],
    ):
        assert efforts == [150, 150, 150, 28, 28, 28]


def test_ranges_and_damping_are_in_each_formats_units(tmp_path):
    for name in ("r.urdf", "r.sdf", "r.usda"):
        convert(MODELS / "arm.xml", tmp_path / name)
    joint = read(tmp_path / "r.urdf").urdf.joint_map["elbow"]
    axis = ElementTree.parse(tmp_path / "r.sdf").find("model/joint[@name='elbow']/axis")
    expected = pytest.approx([-math.radians(150), math.radians(150), 0.1])
    assert [joint.limit.lower, joint.limit.upper, float(joint.dynamics.damping)] == expected
    assert [float(axis.findtext(f".//{t}")) for t in ("lower", "upper", "damping")] == expected
    stage = read(tmp_path / "r.usda").stage
    prim = stage.GetPrimAtPath("/arm/Joints/elbow")
    names = ("physics:lowerLimit", "physics:upperLimit", "newton:damping")
    found = [prim.GetAttribute(name).Get() for name in names]
    assert found == pytest.approx([-150, 150, math.radians(0.1)])


def converted(source, **options):
    convert(source, source.with_suffix(".xml"), **options)
    model = mujoco.MjModel.from_xml_path(str(source.with_suffix(".xml")))
    return model, mujoco.MjData(model)


def test_urdf_efforts_become_motors(tmp_path):
    model, data = converted(gripper(tmp_path))
    data.ctrl = 1e3
    mujoco.mj_forward(model, data)
    assert data.qfrc_actuator.tolist() == [12, 4, 30]
    assert model.jnt_range[model.jnt_limited.astype(bool)].tolist() == [[-0.2, 0.9], [-0.1, 0.1]]
    assert (model.dof_damping[0], model.dof_frictionloss[0]) == (0.2, 0.05)
    assert model.geom("base_visual").rgba.tolist() == [1, 0.5, 0, 1]


def test_a_mimic_holds_in_mujoco(tmp_path):
    model, data = converted(gripper(tmp_path))
    data.joint("left").qpos, data.joint("right").qpos = 0.6, 0.6 * 0.05 + 0.01
    mujoco.mj_forward(model, data)
    assert data.ne == 1 and data.efc_pos[0] == pytest.approx(0, abs=1e-12)


def test_neighbours_do_not_jam_their_joints(tmp_path):
    # A base fixed to the world touches "a", which touches "b" across two joints.
    text = """<mujoco><worldbody><body><geom size="0.1"/>
      <body name="a" pos="0.15 0 0"><joint/><geom size="0.1"/>
        <body name="b" pos="0.15 0 0"><joint/><joint axis="0 1 0"/><geom size="0.1"/></body>
      </body></body></worldbody></mujoco>"""
    convert(write(tmp_path / "m.xml", text), tmp_path / "r.urdf")
    model, data = converted(tmp_path / "r.urdf")
    mujoco.mj_forward(model, data)
    assert data.ncon == 0
    unaided = mujoco.MjModel.from_xml_path(str(tmp_path / "r.urdf"))
    mujoco.mj_forward(unaided, data := mujoco.MjData(unaided))
    assert data.ncon == 2


def test_a_free_base_rests_on_the_floor(tmp_path):
    box = (
        '<collision><origin xyz="0 0 -0.2"/><geometry><box size="1 1 0.2"/></geometry></collision>'
    )
    source = write(tmp_path / "r.urdf", urdf(box, kind="fixed"))
    heights = {}
    for physics in (False, True):
        model, data = converted(source, physics=physics, free_base=True)
        mujoco.mj_step(model, data, 500)
        heights[physics] = data.body("base").xpos[2]
        assert model.nlight == physics
    assert heights == pytest.approx({False: -9.81 / 2, True: 0}, abs=0.02)


def test_a_free_base_needs_one_base(tmp_path):
    with pytest.raises(ReplayError, match='In the world are: "hub", "loose"'):
        convert(MODELS / "awkward.xml", tmp_path / "r.sdf", free_base=True)


def test_a_link_that_floats_in_an_empty_root(tmp_path):
    ball = '<collision><geometry><sphere radius="0.1"/></geometry></collision>'
    source = write(tmp_path / "r.urdf", urdf(ball, '<origin xyz="0 0 2"/>', "floating"))
    model, _ = converted(source, free_base=True)
    assert model.qpos0.tolist() == [0, 0, 2, 1, 0, 0, 0]


@given(
    st.floats(-4, 4),
    st.sampled_from([-1, -0.5, 0, 0.3, 0.5, 1]),
    st.sampled_from([0, 1e-15, 1e-12, -1e-9, 1e-6]),
    st.floats(-4, 4),
)
def test_angles_survive_gimbal_lock(roll, half_turns, nudge, yaw):
    rotation = Rotation.from_euler("xyz", [roll, half_turns * math.pi + nudge, yaw]).as_matrix()
    frame = Frame(np.array([0, 0, 0, *Rotation.from_matrix(rotation).as_quat()]))
    for back in (Rotation.from_euler("xyz", frame.rpy), wxyz(frame.wxyz)):
        assert np.abs(back.as_matrix() - rotation).max() < 1e-11


def test_a_wheel_with_no_limit_can_still_be_driven_in_sdf(tmp_path):
    convert(write(tmp_path / "r.urdf", urdf()), tmp_path / "r.sdf")
    limit = ElementTree.parse(tmp_path / "r.sdf").find(".//limit")
    assert {node.tag: float(node.text) for node in limit} == {"lower": -math.inf, "upper": math.inf}

"""Other people's readers find the same robot in the output as in the input."""

import os
from functools import cache

import mujoco
import numpy as np
import pytest
from scipy.spatial.transform import Rotation

from replay.models.convert.conversion import convert
from support.convert_models import MODELS, UR5E, gripper, installed
from support.convert_readers import MujocoReader, SdformatReader, reaches, read

pytestmark = pytest.mark.engine

MJCF = {
    "arm": MODELS / "arm.xml",
    "awkward": MODELS / "awkward.xml",
    "ur5e": UR5E,
    "humanoid": installed("mujoco_warp", "test_data/humanoid/humanoid.xml"),
}
URDF = {"gripper": None, "quadruped": installed("newton", "examples/assets/quadruped.urdf")}
PAIRS = [(name, suffix) for name in MJCF for suffix in ("urdf", "sdf", "usda")]
PAIRS += [(name, suffix) for name in URDF for suffix in ("xml", "sdf", "usdc")]
DIRECTIONS = Rotation.random(40, random_state=1).apply([0, 0, 1])


@pytest.fixture(scope="module")
def converted(tmp_path_factory):
    """Call it with a model's name and a suffix: the input's reader, the output, its renamings."""
    folder = tmp_path_factory.mktemp("converted")
    sources = MJCF | URDF | {"gripper": gripper(folder)}

    @cache
    def run(name, suffix):
        target = folder / f"{name}.{suffix}"
        notes = convert(sources[name], target).notes
        items = [item for note in notes if note.topic == "names" for item in note.items]
        return read(sources[name]), target, [item.split(" -> ") for item in items if " -> " in item]

    return run


def random_values(reader, rng):
    """A value for each joint that keeps the input's equalities and mimics."""
    if not isinstance(reader, MujocoReader):
        values = {name: rng.uniform(-2, 2) for name in reader.urdf.joint_map}
        for joint in reader.urdf.robot.joints:
            if mimic := joint.mimic:
                values[joint.name] = values[mimic.joint] * mimic.multiplier + mimic.offset
        return values
    model, kinds = reader.model, mujoco.mjtJoint
    values = {
        name: Rotation.random(random_state=rng) if kind == kinds.mjJNT_BALL else rng.uniform(-2, 2)
        for name, kind in zip(reader.joints, model.jnt_type, strict=True)
        if kind != kinds.mjJNT_FREE
    }
    ref = model.qpos0[model.jnt_qposadr]
    for stepper, leader, data in zip(model.eq_obj1id, model.eq_obj2id, model.eq_data, strict=True):
        moved = values[reader.joints[leader]] - ref[leader]
        values[reader.joints[stepper]] = ref[stepper] + data[0] + data[1] * moved
    return values


def assert_same_motion(before, after, renamed=()):
    rng, renamed = np.random.default_rng(0), dict(renamed)
    for _ in range(20):
        values = random_values(before, rng)
        found = after.poses(values | {renamed.get(name, name): q for name, q in values.items()})
        for name, pose in before.poses(values).items():
            other = found[name] if name in found else found[renamed[name]]
            assert np.linalg.norm(other[:3, 3] - pose[:3, 3]) < 1e-6, name
            assert np.abs(other[:3, :3] - pose[:3, :3]).max() < 2e-6, name


def assert_same_masses(before, after, renamed=()):
    left, renamed = dict(after.inertials), dict(renamed)
    assert before.inertials
    for name, (mass, center, tensor) in before.inertials.items():
        found = left.pop(name if name in left else renamed[name])
        assert found[0] == pytest.approx(mass, rel=1e-7), name
        assert found[1] == pytest.approx(center, abs=1e-7), name
        assert np.abs(found[2] - tensor).max() < 2e-6 * np.abs(tensor).max(), name
    assert sum(mass for mass, _, _ in left.values()) < 1e-7


@pytest.mark.parametrize(("name", "suffix"), PAIRS)
def test_bodies_agree_over_random_poses(converted, name, suffix):
    before, target, renamed = converted(name, suffix)
    assert_same_motion(before, read(target), renamed)


@pytest.mark.parametrize(("name", "suffix"), PAIRS)
def test_masses_and_inertias_agree(converted, name, suffix):
    before, target, renamed = converted(name, suffix)
    assert_same_masses(before, read(target), renamed)


@pytest.mark.parametrize(("name", "suffix"), PAIRS)
def test_shapes_fill_the_same_space(converted, name, suffix):
    before, target, renamed = converted(name, suffix)
    after, renamed = read(target), dict(renamed) | {"world": "ground"}
    owners = {shape[0] for shape in after.shapes}
    faceted = {shape[:2] for shape in before.shapes if shape[2] == "ellipsoid" and suffix != "sdf"}
    solids = {shape[:2] for shape in before.shapes if shape[2] != "plane"}
    assert solids
    for body, role in solids:
        found = reaches(after, body if body in owners else renamed[body], role, DIRECTIONS)
        slack = 1e-3 if (body, role) in faceted else 1e-6
        assert found == pytest.approx(reaches(before, body, role, DIRECTIONS), abs=slack), body


@pytest.mark.parametrize("name", MJCF)
def test_there_and_back_again(converted, name):
    before, target, _ = converted(name, "urdf")
    convert(target, back := target.with_suffix(".xml"))
    after = MujocoReader(back)
    assert_same_masses(before, after)
    if name != "awkward":  # Its ball joint comes back as three hinges.
        assert_same_motion(before, after)


@pytest.mark.skipif(
    "SDFORMAT_PYTHON" not in os.environ,
    reason="set SDFORMAT_PYTHON to a Python that has conda-forge's sdformat-python; .ci/run does",
)
@pytest.mark.parametrize("name", MJCF | URDF)
def test_gazebos_library_agrees(converted, name):
    before, target, renamed = converted(name, "sdf")
    after = SdformatReader(target, os.environ["SDFORMAT_PYTHON"])
    assert_same_motion(before, after, renamed)
    assert_same_masses(before, after, renamed)

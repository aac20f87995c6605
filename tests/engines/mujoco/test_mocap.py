"""The block key `mocap`, which drags a body as a person would."""

import numpy as np
import pytest

import replay
from replay.data.header import Waypoint
from support.capture import captured

pytestmark = pytest.mark.engine

XML = """<mujoco><option gravity="0 0 0"/><default><geom size=".05" contype="0"/></default>
  <worldbody><body name="target" mocap="true" pos="0 0 1"><geom/></body>
    <body name="hand" pos="0 0 1"><freejoint/><geom/></body></worldbody>
  <equality><weld body1="target" body2="hand"/></equality></mujoco>"""
PRELUDE = f"""
import time, mujoco, mujoco.viewer
m = mujoco.MjModel.from_xml_string('''{XML}''')
d = mujoco.MjData(m)
"""
PATH = (Waypoint(1, offset=(1, 0, 0), quat=(0, 0, 0, 2)), Waypoint(2, pos=(1, 1, 2)))


@pytest.mark.parametrize(
    "follow", ["mujoco.mj_step(m, d, 5)", "d.qpos[:3] = d.mocap_pos[0]; mujoco.mj_forward(m, d)"]
)
def test_the_body_follows_the_path_from_where_the_script_put_it(follow):
    script = f"""
        with mujoco.viewer.launch_passive(m, d) as viewer:
            d.mocap_pos[0, 2] = d.qpos[2] = 2
            while viewer.is_running():
                {follow}
                viewer.sync()
                time.sleep(0.01)
    """
    variant = captured(script, PRELUDE, seconds=2.5, mocap={"target": PATH}).variant
    times, (target, hand) = variant.times, variant.poses.transpose(1, 0, 2)
    wanted = np.column_stack([times.clip(0, 1), (times - 1).clip(0, 1), np.full(len(times), 2)])
    np.testing.assert_allclose(target[:, :3], wanted, atol=1e-3)
    np.testing.assert_allclose(abs(target[:, 5]), np.sin(np.pi / 2 * times.clip(0, 1)), atol=1e-3)
    np.testing.assert_allclose(hand[-1, :3], (1, 1, 2), atol=0.01)


def test_a_wrong_name_lists_the_right_ones():
    with pytest.raises(replay.ReplayError, match=r'names "targt".*Did you mean "target"'):
        captured("mujoco.mj_step(m, d, 50)", PRELUDE, mocap={"targt": PATH})


@pytest.mark.slow
def test_a_block_drags_a_model_and_names_the_line_of_a_mistake(site):
    block = "```replay\nmodel: arm.xml\nid: arm\nseconds: 1\nmocap:\n  target:\n%s```\n"
    point = "    - {time: 0.5, offset: [0, 0, 1]}\n"
    site.write("arm.xml", XML)
    site.write("docs/index.md", block % point)
    site.replay("record").ok()
    hand = replay.load(site.root / "replays/arm.json").variants[0].poses[-1, 1]
    assert hand[2] == pytest.approx(2, abs=0.01)
    site.write("docs/index.md", block % (point * 2))
    site.replay("record").fails_with("docs/index.md:8", "must be later")

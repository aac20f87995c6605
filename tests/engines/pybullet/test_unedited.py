"""PyBullet scripts with no Recorder: stepped, in real time, and posed by hand."""

import numpy as np
import pytest

import support.capture
from support.run import script as recorded_script

pytestmark = pytest.mark.engine

PRELUDE = """
import time
import pybullet as p
import pybullet_data

def ball(z=10, client=p, mass=1):
    shape = client.createCollisionShape(p.GEOM_SPHERE, radius=0.1)
    body = client.createMultiBody(mass, shape, basePosition=[0, 0, z])
    client.changeDynamics(body, -1, linearDamping=0)
    client.setGravity(0, 0, -10)
    return body
"""
GUI = "p.connect(p.GUI); ball()\n"


def captured(script, **asked):
    return support.capture.captured(script, PRELUDE, **asked)


def fallen(times, step=1 / 240):
    """Under the semi-implicit Euler method."""
    return 10 * times * (times + step) / 2


@pytest.mark.parametrize(
    "loop",
    [
        "for _ in range(240): p.stepSimulation(); time.sleep(1 / 240)\np.disconnect()",
        "while p.isConnected(): p.stepSimulation()",
        "while True: p.stepSimulation(); p.getCameraImage(640, 480)",
        "p.setRealTimeSimulation(1)\nwhile p.isConnected(): time.sleep(0.3)",
        "p.setRealTimeSimulation(1)\nwhile True: p.getKeyboardEvents()",
        "p.setRealTimeSimulation(1)\ninput('Press Enter')\np.disconnect()",
        "p.setRealTimeSimulation(1)\nwhile True:\n    pass",
        "p.setRealTimeSimulation(1)",
    ],
)
def test_a_window_shows_a_free_fall_however_the_script_keeps_it_going(loop, monkeypatch):
    monkeypatch.setattr("replay.capture.ending.GRACE_SECONDS", 1)
    ran = captured(GUI + loop, seconds=1)
    assert ran.variant.times == pytest.approx(np.arange(61) / 60)
    assert ran.heights == pytest.approx(10 - fallen(ran.variant.times))
    assert ran.variant.metrics["body 0.z"] == pytest.approx(ran.heights)
    assert not ran.session.real


def test_real_time_keeps_to_the_scripts_clock_and_only_in_a_window():
    waits = """
start = time.time()
p.setRealTimeSimulation(1)
time.sleep(0.5)
z, took = p.getBasePositionAndOrientation(0)[0][2], time.time() - start
p.setRealTimeSimulation(0)
"""
    names = captured(GUI + waits).names
    assert (names["z"], names["took"]) == pytest.approx((10 - fallen(0.5), 0.5), abs=2e-3)
    support.capture.plain("p.disconnect()", PRELUDE)
    direct = captured("p.connect(p.DIRECT); ball()" + waits.replace("0.5", "0.01"))
    assert (direct.names["z"], direct.recording) == (10, None)


def test_capture_changes_no_result_and_links_end_where_pybullet_has_them():
    arm = """
        p.connect(p.DIRECT); p.setAdditionalSearchPath(pybullet_data.getDataPath())
        arm, seen = p.loadURDF("kuka_iiwa/model.urdf", [1, 2, 0], useFixedBase=True), []
        for _ in range(48):
            seen.append(p.getLinkState(arm, 6)[0])
            p.setJointMotorControl2(arm, 1, p.POSITION_CONTROL, 1 + seen[-1][0], force=200)
            p.stepSimulation()
        links = [s[4] + s[5] for s in p.getLinkStates(arm, range(7), computeForwardKinematics=1)]
        p.disconnect()
    """
    ran = captured(arm)
    assert ran.names["seen"] == support.capture.plain(arm, PRELUDE)["seen"]
    assert ran.variant.poses[-1] == pytest.approx(
        np.array([(1, 2, 0, 0, 0, 0, 1), *ran.names["links"]]), abs=1e-6
    )
    assert (ran.variant.bodies[0], len(ran.variant.metrics)) == ("lbr_iiwa", 6)


def test_each_client_and_each_reset_is_a_variant_and_no_server_is_reached():
    ran = captured("""
        import select, socket
        from pybullet_utils.bullet_client import BulletClient
        with socket.create_server(("127.0.0.1", 0)) as server:
            refused = [p.connect(p.SHARED_MEMORY), p.connect(p.TCP, *server.getsockname())]
            reached = select.select([server], [], [], 0)[0]
        first, second = BulletClient(), BulletClient(p.GUI)
        for client, z in [(first, 1), (second, 2), (second, 3)]:
            client.resetSimulation()
            ball(z, client)
            for _ in range(24): client.stepSimulation()
        mode = second.getConnectionInfo()["connectionMethod"] == p.GUI
    """)
    # Collected later, each would disconnect whichever client had its number by then.
    ran.names["first"]._client = ran.names["second"]._client = -1
    assert not ran.names["reached"]
    assert sorted(variant.poses[0, 0, 2] for variant in ran.recording.variants) == [1, 2, 3]
    assert (ran.names["refused"], ran.names["mode"]) == ([-1, -1], True)


def test_bodies_come_go_and_change_colour_and_scenery_stays_put_unless_it_is_moved():
    ran = captured("""
        p.connect(p.DIRECT)
        still, moved, first = ball(1, mass=0), ball(2, mass=0), ball(5)
        def go():
            for _ in range(24): p.stepSimulation()
        go()
        p.removeBody(first)
        late = ball(7)
        p.changeVisualShape(late, -1, rgbaColor=[1, 0, 0, 1])
        p.resetBasePositionAndOrientation(moved, [1, 0, 2], [0, 0, 0, 1])
        go()
    """)
    variant = ran.variant
    assert ran.names["late"] == ran.names["first"]  # PyBullet has given the id out again.
    assert [shape.body for shape in variant.shapes] == [-1, 2, 0, 1]
    assert variant.poses[[0, -1], 2, :3].tolist() == [[0, 0, 2], [1, 0, 2]]
    assert variant.recoloring.shapes == (2, 3)
    assert variant.recoloring.colors[[0, -1], :, 3].tolist() == [[1, 0], [0, 1]]
    assert variant.recoloring.colors[-1, 1].tolist() == [1, 0, 0, 1]


def test_poses_by_hand_sliders_lines_and_the_camera():
    ran = captured(
        GUI
        + """
slider = p.addUserDebugParameter("speed", 0, 5, 2)
p.resetDebugVisualizerCamera(2, 30, -20, [0, 0, 1])
forward = p.getDebugVisualizerCamera()[5]
p.addUserDebugLine([0, 0, 0], [0, 0, 1], [1, 0, 0], parentObjectUniqueId=0)
p.addUserDebugLine([5, 0, 0], [5, 0, 1], lifeTime=0.25)
for n in range(11):
    x = p.readUserDebugParameter(slider) * n / 10
    p.resetBasePositionAndOrientation(0, [x, 0, 1], [0, 0, 0, 1])
    time.sleep(0.1)
"""
    )
    variant, camera = ran.variant, ran.variant.camera
    assert variant.poses[:11, 0, 0] == pytest.approx(2 * variant.times[:11], abs=1e-4)
    assert (len(ran.marks("lines", 0)), ran.marks("lines").tolist()) == (
        2,
        [[[2, 0, 1], [2, 0, 2]]],
    )
    azimuth, elevation = np.radians([camera.azimuth, camera.elevation])
    ours = (
        np.cos(elevation) * np.cos(azimuth),
        np.cos(elevation) * np.sin(azimuth),
        np.sin(elevation),
    )
    assert ours == pytest.approx(ran.names["forward"], abs=1e-5)


def test_a_picture_that_is_looked_at_is_real():
    looks = """
view = p.computeViewMatrix([0, -1, 10], [0, 0, 10], [0, 0, 1])
seen = max(np.ravel(p.getCameraImage(8, 8, view, p.computeProjectionMatrixFOV(20, 1, .1, 9))[4]))
"""
    assert captured(GUI + "import numpy as np" + looks).names["seen"] == 0


@pytest.mark.slow
def test_a_build_records_it_with_its_files_and_a_recorder_may_ask_for_a_window(shop):
    shop.write("tutorials/box.urdf", BOX)
    steps = "p.connect(p.GUI); p.setGravity(0, 0, -9); p.loadURDF('box.urdf'); p.stepSimulation()"
    file = shop.record(shop.add("a", PRELUDE + steps))
    assert (list(file.engines), "tutorials/box.urdf" in file.sources) == (["pybullet"], True)
    assert shop.value(shop.add("b", recorded_script(PRELUDE + steps, "p.getNumBodies()"))) == 1


BOX = """<robot name="box"><link name="box">
<visual><geometry><box size="1 1 1"/></geometry></visual></link></robot>"""

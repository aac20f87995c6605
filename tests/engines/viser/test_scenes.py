"""viser scenes, unedited, through the real viser."""

import numpy as np
import psutil
import pytest

import support.capture
from replay import ReplayError
from replay.data.transforms import compose, move

pytestmark = pytest.mark.engine

PRELUDE = """
import time
import numpy as np
import viser
server = viser.ViserServer()
scene = server.scene
"""
BALL = "ball = scene.add_icosphere('/ball', 0.1)\n"


def captured(script, **asked):
    return support.capture.captured(script, PRELUDE, **asked)


def in_world(variant, shape, frame=0):
    pose = np.array(shape.pose, float)
    return pose if shape.body < 0 else compose(variant.poses[frame, shape.body], pose)


@pytest.mark.parametrize(
    "loop",
    [
        "for n in range(61): ball.position = (n / 60, 0, 1); time.sleep(1 / 60)",
        "for n in range(61): ball.position = (n / 60, 0, 1)",
        "for n in range(601):\n"
        "    ball.position = (9, 9, 9); ball.position = (n / 600, 0, 1); time.sleep(1 / 600)",
        "t = time.time()\nwhile True: ball.position = (time.time() - t, 0, 1); time.sleep(0.02)",
        "s = server.get_scene_serializer()\n"
        "for n in range(11): ball.position = (n / 10, 0, 1); s.insert_sleep(0.1)",
        "for n in range(11):\n"
        "    scene.add_icosphere('/ball', 0.1, position=(n / 10, 0, 1)); time.sleep(0.1)\n"
        "server.sleep_forever()",
        "import threading\ndef go():\n"
        "    for n in range(11): ball.position = (n / 10, 0, 1); time.sleep(0.1)\n"
        "threading.Thread(target=go).start()",
    ],
    ids=["sleeps", "no sleeps", "often", "by the clock", "serializer", "added again", "thread"],
)  # fmt: skip
def test_a_ball_moves_a_metre_a_second_however_the_script_tells_the_time(loop):
    variant = captured(BALL + loop, seconds=1).variant
    assert variant.times[-1] == pytest.approx(1, abs=0.03)
    assert 11 <= len(variant.times) <= 62
    assert variant.poses[:, 0, 0] == pytest.approx(variant.times, abs=3e-3)
    assert len(variant.shapes) == 1


@pytest.mark.parametrize("end", ["", "input()", "while True: pass", "while True: time.sleep(10)"])
def test_it_opens_no_port_and_no_browser_and_a_still_scene_ends(end):
    before = psutil.Process().net_connections()
    ran = captured(f"""{BALL}
import psutil, webbrowser
webbrowser.open(f"http://127.0.0.1:{{server.get_port()}}")
while not server.get_clients(): time.sleep(0.1)
open_now, url = psutil.Process().net_connections(), server.request_share_url()
{end}""")
    assert (set(ran.names["open_now"]) - set(before), ran.names["url"]) == (set(), None)
    assert len(ran.variant.times) == 1


def test_nodes_hang_from_their_parents_and_hide_and_go_with_them():
    variant = captured("""
        arm = scene.add_frame("/arm", show_axes=False, position=(1, 0, 0), wxyz=(1, 0, 0, 1))
        scene.add_box("/arm/link/tip", (255, 0, 0), (0.2, 0.4, 0.6), position=(1, 0, 0))
        time.sleep(0.1); arm.position = (2, 0, 0)
        time.sleep(0.1); arm.visible = False
        time.sleep(0.1); arm.visible = True
        time.sleep(0.1); arm.remove()
    """).variant  # fmt: skip
    (tip,) = variant.shapes
    assert (tip.kind, tip.size, tip.color) == ("box", pytest.approx((0.1, 0.2, 0.3)), (1, 0, 0, 1))
    assert variant.poses[:2, 0] == pytest.approx(
        np.array([[x, 1, 0, 0, 0, 0.5**0.5, 0.5**0.5] for x in (1, 2)])
    )
    assert variant.recoloring.colors[:, 0, 3].tolist() == [1, 1, 0, 1, 0]


def test_meshes_batches_axes_points_and_lines_are_where_they_were_put():
    ran = captured("""
        import trimesh
        box = trimesh.creation.box((1, 2, 3), trimesh.transformations.translation_matrix((0, 0, 5)))
        box.visual.vertex_colors = (255, 0, 0, 255)
        scene.add_mesh_trimesh("/glb", box, scale=2, position=(1, 0, 0))
        copies = box.vertices, box.faces, [[1, 0, 0, 0]] * 2, [[0, 0, 0], [0, 7, 0]]
        scene.add_batched_meshes_simple("/many", *copies, batched_scales=np.array([1, 3.0]))
        scene.add_frame("/axes", axes_length=2, position=(0, 0, 1))
        scene.add_grid("/floor", position=(0, 0, -1))
        scene.add_point_cloud("/cloud", np.eye(3), (0, 255, 0), point_size=0.2, position=(0, 0, 1))
        scene.add_spline_catmull_rom("/curve", np.eye(3))
        server.initial_camera.position, server.initial_camera.look_at = (0, -3, 1), (0, 0, 1)
    """)  # fmt: skip
    variant, shapes = ran.variant, {}
    for shape in variant.shapes:
        shapes.setdefault(shape.name.split()[0].strip("/"), []).append(shape)

    def top(shape):
        return move(in_world(variant, shape), shape.mesh.vertices * shape.size).max(axis=0).tolist()

    assert [top(shape) for shape in shapes["glb"] + shapes["many"]] == [
        [2, 2, 13],
        [0.5, 1, 6.5],
        [1.5, 10, 19.5],
    ]
    assert shapes["glb"][0].color == (1, 0, 0, 1)
    tips = [move(in_world(variant, rod), np.array([0, 0, rod.size[1]])) for rod in shapes["axes"]]
    assert np.array(tips) == pytest.approx(np.eye(3) * 2 + (0, 0, 1))
    assert (shapes["floor"][0].kind, shapes["floor"][0].pose[2]) == ("plane", -1)
    assert ran.marks("points")[:, 0].tolist() == (np.eye(3) + np.array([0, 0, 1])).tolist()
    assert all((ran.marks("lines") == corner).all(axis=-1).any() for corner in np.eye(3))
    camera = variant.camera
    assert (camera.azimuth, camera.elevation, camera.distance, camera.target) == (
        90,
        0,
        3,
        (0, 0, 1),
    )


def test_a_mesh_whose_vertices_change_in_a_scene_with_y_up():
    (cloth,) = captured("""
        scene.set_up_direction("+y")
        mesh = scene.add_mesh_simple("/cloth", np.eye(3), np.array([[0, 1, 2]]))
        for n in (2, 3):
            time.sleep(0.1)
            mesh.vertices = np.eye(3, dtype="f4") * n
    """).variant.deformables
    assert cloth.positions[:, 1] == pytest.approx(
        np.array([[0, 0, n] for n in (1, 2, 3)]), abs=1e-5
    )


def test_a_server_that_shows_only_controls_leaves_the_recording_to_the_engine():
    steps = support.capture.PRELUDE + "server.gui.add_button('Go')\nmujoco.mj_step(m, d, 50)"
    assert list(captured(steps).variant.bodies) == ["ball"]


def test_a_picture_from_the_browser_is_black_and_said_so_or_refused_in_a_real_run():
    asks = BALL + "picture = server.get_clients()[0].get_render(48, 64)"
    ran = captured(asks)
    assert (ran.names["picture"].shape, ran.session.stand_ins) == ((48, 64, 3), {"black pixels"})
    assert ("the pictures that the script asked viser for were black.", True) in ran.notes
    with pytest.raises(ReplayError, match="only a browser can draw"):
        captured(asks, real=True)

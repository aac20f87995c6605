"""What an author can ask of the camera, and what it opens on when nothing is asked."""

import mujoco
import numpy as np
import pytest

import replay
from replay.data.geometry import Mesh, Shape
from support.stage import BLUE, FRONT, GREEN, RED, at, hue, outline, variant

pytestmark = [pytest.mark.engine, pytest.mark.slow]

MODES = ("fixed", "track", "trackcom", "targetbody", "targetbodycom")
ON_THE_CART = '<camera name="{0}" mode="{0}" target="arm" pos=".2 -2 .3" euler="85 0 5"/>'
CAMERAS = f"""<mujoco><worldbody>
  <camera name="world" pos="0.4 -3 1.4" euler="75 10 20" fovy="50"/>
  <camera name="above" pos="0.1 0 4" euler="0 0 30"/>
  <body name="cart" pos="0 0 1"><joint type="slide" axis="1 0 0"/><joint axis="0 1 0"/>
    <geom size=".1"/>
    {"".join(map(ON_THE_CART.format, MODES))}
    <body name="arm" pos=".3 0 0"><joint axis="0 0 1"/><geom size=".15" pos=".3 0 .1"/></body>
  </body>
</worldbody></mujoco>"""


def balls(places, radius=0.1, extra=(), **fields):
    """`places` is frames × bodies × 3."""
    places = np.asarray(places, dtype=float)
    shapes = [Shape("sphere", (radius, 0, 0), body) for body in range(places.shape[1])]
    return variant([*shapes, *extra], at(*places), **fields)


def box(size, place, body=-1, color=GREEN):
    return Shape("box", size, body, (*place, 0, 0, 0, 1), color)


def camera(view, time=None):
    return view.js("(time) => { if (time !== null) seek(time); return stage.camera; }", time)


@pytest.mark.engine
@pytest.mark.parametrize("name", ["world", "above", *MODES])
def test_a_model_s_camera_sees_what_it_does_in_mujoco(view, name):
    model = mujoco.MjModel.from_xml_string(CAMERAS)
    data, rec = mujoco.MjData(model), replay.Recorder(fps=1)
    run = rec.variant("run", model)
    run.frame(data)
    data.qpos, data.time = (0.4, 0.5, 1.1), 1
    run.frame(data)
    mujoco.mj_forward(model, data)
    view.show(*rec.recording().variants, width=700, height=400, time=1, camera={"name": name})
    seen = data.camera(name)
    scale = 200 / np.tan(np.radians(model.camera(name).fovy[0] / 2))
    for point in (*data.geom_xpos, (0, 0.2, 0.7)):
        x, y, z = (point - seen.xpos) @ seen.xmat.reshape(3, 3)
        expected = [350 - scale * x / z, 200 + scale * y / z]
        assert view.project(map(float, point)) == pytest.approx(expected, abs=0.3)


def test_a_path_passes_through_its_cameras_and_rests_at_both_ends(view):
    path = [
        {"time": 1, "azimuth": 0, "elevation": -10, "distance": 2, "target": [0, 0, 0]},
        {"time": 3, "azimuth": 360, "distance": 8, "target": [0, 0, 1]},
    ]
    view.show(balls([[(0, 0, 0)]] * 5), camera=path)
    seen = [camera(view, time) for time in (0, 1, 2, 3, 4)]
    assert [each["azimuth"] for each in seen] == pytest.approx([0, 0, 180, 360, 360])
    assert [each["distance"] for each in seen] == pytest.approx([2, 2, 4, 8, 8])
    assert [each["target"][2] for each in seen] == pytest.approx([0, 0, 0.5, 1, 1])
    assert [each["elevation"] for each in seen] == pytest.approx([-10] * 5)
    view.js("stage.viewState = [20]")
    assert camera(view, 2)["azimuth"] == pytest.approx(200)


def test_fit_end_frames_the_last_pose(view):
    run = balls([[(0, 0, 5), (0.3, 0, 5)], [(4, 0, 0), (4.3, 0, 0)]])
    left, _, right, _ = outline(view.show(run, time=1, fit="end"))
    assert 8 < left < 30 and 170 < right < 192


def test_spacing_may_be_a_step_in_any_direction(view):
    runs = [balls([[(0, 0, 0)]], label=str(i), slot=i) for i in range(3)]
    view.show(*runs, layout="row", spacing=[-0.5, 0, 0.25], camera=FRONT)
    scale = 100 / (4 * np.tan(np.radians(15)))
    for i in range(3):
        expected = [100 - 0.5 * (i - 1) * scale, 100 - 0.25 * i * scale]
        assert view.project((0, 0, 0), i) == pytest.approx(expected)


@pytest.mark.parametrize("width", [240, 358, 500, 690])
def test_a_placed_camera_keeps_its_subject_at_any_width(view, width):
    placed = FRONT | {"distance": 1.3, "fov": 20}
    run = balls([[(-0.45, 0, 0), (0.45, 0, 0), (9, 0, 0)]], 0.05)
    left, _, right, _ = outline(view.show(run, width=width, height=260, camera=placed))
    assert 0 < left < 0.2 * width and 0.8 * width < right < width
    assert camera(view)["distance"] == 1.3


def room(body):
    """Four walls and a ceiling, 6 m across."""
    sides = [((0.05, 3, 2), (3, 0, 1)), ((3, 0.05, 2), (0, 3, 1)), ((3, 3, 0.05), (0, 0, 3))]
    walls = [box(size, place, body) for size, place in sides]
    return [*walls, *(box(size, (-x, -y, z), body) for size, (x, y, z) in sides[:2])]


def room_mesh():
    corners = np.array(np.meshgrid(*[(-1.0, 1)] * 3, indexing="ij")).reshape(3, 8).T
    quads = np.array([[0, 1, 3, 2], [4, 6, 7, 5], [0, 4, 5, 1], [2, 3, 7, 6], [1, 5, 7, 3]])
    mesh = Mesh(corners, quads[:, [0, 1, 2, 0, 2, 3]].reshape(-1, 3))
    return [Shape("mesh", (2, 2, 2), mesh=mesh, color=GREEN)]


@pytest.mark.parametrize("walls", [room(-1), room(1), room_mesh()], ids=["fixed", "welded", "mesh"])
def test_what_moves_in_a_room_is_large_and_in_clear_sight_from_every_side(view, walls):
    ball = Shape("sphere", (0.3, 0, 0), 0, color=RED)
    poses = at([(-0.7, 0, 0.5), (0, 0, 0)], [(0.7, 0, 0.5), (0, 0, 0)])
    view.show(variant([ball, *walls], poses))
    assert 3 < camera(view)["distance"] < 7
    for turn, tilt in [(0, 0), (90, 0), (160, -10), (0, -60)]:
        pixels = view.pixels(f"stage.viewState = [{turn}, {tilt}]")
        assert hue(view.color_at(pixels, (-0.7, 0, 0.5))) == "r"
    assert view.js("(at) => stage.pick(...at).body", view.project((-0.7, 0, 0.5))) == 0


def test_a_robot_in_an_arena_is_framed_without_its_far_ball(view):
    robot = np.random.default_rng(0).uniform(-0.5, 0.5, (17, 3)) + np.array([-8, 3, 0.5])
    start = np.vstack([robot, (9, -6, 2)])
    view.show(balls([start, start + np.array([0.5, 0, -0.1])]))
    assert camera(view)["distance"] < 7
    assert camera(view)["target"] == pytest.approx([-7.75, 3, 0.45], abs=0.3)


def test_a_robot_that_moves_one_finger_is_shown_whole(view):
    arm = np.arange(8)[:, None] * (0, 0, 0.2)
    view.show(balls([arm, arm + np.eye(8)[:, 7:] * (0.01, 0, 0)]))
    assert camera(view)["target"][2] == pytest.approx(0.7, abs=0.1)


def test_a_body_that_is_parked_under_the_floor_is_not_framed(view):
    places = [[(0, 0, 1), (0, 0, -1)], [(0.5, 0, 1), (0, 0, -1)]]
    view.show(balls(places, extra=[Shape("plane", (0, 0, 0))]))
    assert camera(view)["target"][2] == pytest.approx(1, abs=0.1)


def test_an_unrelated_small_model_has_its_own_scale_and_a_short_run_of_the_same_does_not(view):
    def height(run):
        pixels = view.show(balls([[(0, 0, 0)], [(0, 0, 3)]], 0.3, color=RED), run, width=400)
        left, right = (outline(half) for half in np.split(pixels, 2, axis=1))
        return (right[3] - right[1]) / (left[3] - left[1])

    same = balls([[(0, 0, 0)], [(0, 0, 0.01)]], 0.3, label="same", slot=1)
    assert height(same) == pytest.approx(1, abs=0.05)
    small = balls([[(0, 0, 0), (0, 0, 0.05)]], 0.01, label="small", slot=1)
    assert height(small) > 3


@pytest.mark.parametrize("azimuth", [90, 270])
@pytest.mark.parametrize("middle", ["box", "ellipsoid"])
def test_translucent_shapes_are_blended_from_far_to_near(view, azimuth, middle):
    colors = np.array([RED, GREEN, BLUE], float) * (1, 1, 1, 0.5)
    panes = [
        Shape(kind, (0.5, 0.01, 0.5), body, color=tuple(color))
        for body, (kind, color) in enumerate(zip(["box", middle, "box"], colors, strict=True))
    ]
    places = [(0, y, 0) for y in (-0.4, 0, 0.4)]
    view.show(variant(panes, at(places, places[::-1])), camera=FRONT | {"azimuth": azimuth})
    for time in (0, 1):
        # The nearest gives a half of the colour, the next a quarter and the last an eighth.
        nearest_first = view.pixels(f"seek({time})")[100, 100, :3].astype(float)
        if (azimuth == 90) != (time == 0):
            nearest_first = nearest_first[::-1]
        assert nearest_first[0] > 1.3 * nearest_first[1] > 1.5 * nearest_first[2]


def test_what_is_inside_glass_or_under_water_shows_through_it(view):
    inner = Shape("sphere", (0.2, 0, 0), 0, (0, -0.3, 0, 0, 0, 0, 1), (1, 0, 0, 0.9))
    glass = box((0.6,) * 3, (0, 0, 0), color=(0, 0, 1, 0.8))
    assert hue(view.show(variant([glass, inner], at([(0, 0, 0)])), camera=FRONT)[100, 100]) == "b"
    water = Shape("plane", (0, 0, 0), color=(0, 0, 1, 0.3))
    sunk = balls([[(0, 0, -0.5)]], 0.2, [water], color=RED)
    assert hue(view.show(sunk, camera=FRONT | {"elevation": -90})[103, 103]) == "r"

"""`ViewerReplay`, and its place in scripts that ask for another viewer."""

import sys

import newton
import numpy as np
import pytest
import warp as wp

import replay
from replay.capture import ending
from replay.engines.newton.capture.viewer_replay import ViewerReplay
from support.capture import Holder, captured

pytestmark = pytest.mark.engine

BUILD = """
import newton, numpy as np, warp as wp
def build(worlds=1, up="Z"):
    one = newton.ModelBuilder(up_axis=up)
    one.add_shape_box(one.add_body(label="box"), hx=.1, hy=.2, hz=.3)
    builder = newton.ModelBuilder(up_axis=up)
    for _ in range(worlds):
        builder.add_world(one)
    builder.add_ground_plane()
    return builder.finalize()
def vectors(*rows):
    return wp.array(rows, dtype=wp.vec3)
def play(viewer, model, draw=lambda n: None, frames=10**6, fps=50):
    viewer.model is model or viewer.set_model(model)
    state = model.state()
    for n in range(frames):
        if not viewer.is_running():
            break
        state.body_q.numpy()[:, :3] = 0, 0, n
        viewer.begin_frame(5 + n / fps)
        viewer.log_state(state)
        draw(n)
        viewer.end_frame()
"""


def shown(script, **asked):
    return captured(script, BUILD, **asked)


def drawing(draw, frames=3, up="Z"):
    """`draw` is the body of a function of the frame's number, `n`."""
    script = f"viewer = newton.viewer.ViewerGL()\ndef draw(n):{draw}\n"
    return shown(script + f"play(viewer, build(up={up!r}), draw, {frames})")


@pytest.mark.parametrize(
    ("viewer", "frames"),
    [
        ("ViewerGL(800, 600, num_frames=3)", 11),
        ("ViewerGL(headless=True, num_frames=3)", 3),
        ("ViewerNull(4)", 4),
        ("ViewerUSD('out.usd', num_frames=5)", 5),
        ("ViewerRTX()", 11),
        ("ViewerRerun(address=None)", 11),
        ("ViewerViser()", 11),
        ("ViewerFile('out.json')", 11),
    ],
)
def test_whichever_viewer_is_asked_for_records(viewer, frames, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    kind = viewer.partition("(")[0]
    script = f"from newton.viewer import {kind}\nviewer = {viewer}\nplay(viewer, build())"
    ran = shown(script + f"\nviewer.close()\nassert isinstance(viewer, {kind})", seconds=0.2)
    assert ran.heights.tolist() == list(range(frames))
    assert ran.variant.times == pytest.approx(np.arange(frames) / 50)
    assert ran.recording.fps == 50
    assert {shape.kind for shape in ran.variant.shapes} == {"box", "plane"}
    assert "energy" in ran.variant.metrics
    assert list(tmp_path.iterdir()) == []
    assert newton.viewer.ViewerNull.__module__.startswith("newton.")


def test_a_picture_that_is_only_collected_is_black():
    ran = shown("picture = newton.viewer.ViewerGL(64, 48, headless=True).get_frame().numpy()")
    assert np.array_equal(ran.names["picture"], np.zeros((48, 64, 3)))
    assert ran.session.stand_ins == {"black pixels"}


def test_a_picture_that_is_needed_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pyglet", None)
    with pytest.raises(replay.ReplayError, match="pip install pyglet"):
        shown("newton.viewer.ViewerGL(64, 48, headless=True).get_frame()", real=True)


@pytest.mark.parametrize("why", ["output", "file"])
def test_a_viewer_writes_its_file_to_the_real_end_where_a_page_shows_that(why, tmp_path):
    from pxr import Usd

    out = tmp_path / "out.usda"
    script = f"""
        viewer = newton.viewer.ViewerUSD({str(out)!r}, fps=50, num_frames=20)
        play(viewer, build())
        viewer.close()
    """
    asked = {"real": True} if why == "output" else {"shown_files": frozenset([out])}
    ran = shown(script, seconds=0.1, **asked)
    assert Usd.Stage.Open(str(out)).GetEndTimeCode() == 5 * 50 + 19
    assert (len(ran.heights), ran.notes, ran.session.stand_ins) == (6, [], set())


def test_a_viewer_that_is_closed_before_its_last_frame_says_so():
    ran = shown("play(newton.viewer.ViewerNull(20), build())", seconds=0.1)
    assert ran.notes == [("the script was cut short: its window was closed after 0.1 s.", True)]
    assert ran.session.stand_ins == {"closed window"}


def test_the_solvers_clock_wins_over_the_time_that_the_script_gives():
    ran = shown("""
        viewer, model = newton.viewer.ViewerNull(5), build()
        solver, a, b = newton.solvers.SolverSemiImplicit(model), model.state(), model.state()
        viewer.set_model(model)
        while viewer.is_running():
            viewer.begin_frame(viewer.frame_count / 30)
            viewer.log_state(a)
            viewer.end_frame()
            solver.step(a, b, None, None, 0.01)
            solver.step(b, a, None, None, 0.01)
    """)
    assert ran.variant.times == pytest.approx(np.arange(5) * 0.02)


def test_a_lower_fps_skips_frames_but_keeps_the_last():
    ran = shown("play(newton.viewer.ViewerNull(13), build())", fps=10)
    assert ran.heights.tolist() == [0, 5, 10, 12]


def test_a_loop_that_never_asks_and_marks_no_frames_is_recorded_and_ended(monkeypatch):
    monkeypatch.setattr(ending, "GRACE_SECONDS", 1)
    script = """
        viewer, model = newton.viewer.ViewerGL(), build()
        viewer.set_model(model)
        state = model.state()
        while True:
            viewer.log_state(state)
            state.body_q.numpy()[0, 2] += 1
    """
    assert shown(script, seconds=0.1).heights.tolist() == list(range(7))


def test_points_lines_and_arrows_stay_until_replaced():
    ran = drawing("""
        if n == 0:
            viewer.log_lines("/rope", vectors((0, 0, 0)), vectors((1, 2, 3)), (1, 0, 0))
            colors = vectors((1, 0, 0), (0, 1, 0))
            radii = wp.array([.1, .1], dtype=float)
            viewer.log_points("/dots", vectors((1, 0, 0), (2, 0, 0)), radii, colors)
        if n == 1:
            viewer.log_arrows("/push", vectors((1, 1, 1)), vectors((1, 1, 2)), None)
            viewer.log_points("/dots", vectors((3, 0, 0), (4, 0, 0)), .1)
        if n == 2:
            viewer.log_lines("/rope", None, None, None)
    """)
    marks = {track.layer: track for track in ran.variant.marks}
    counts = {layer: track.counts.tolist() for layer, track in marks.items()}
    assert counts == {"rope": [1, 1, 0], "dots": [2, 2, 2], "push": [0, 1, 1]}
    assert marks["rope"].color == (1, 0, 0, 1)
    assert ran.marks("arrows").tolist() == [[[1, 1, 1], [1, 1, 2]]]
    assert ran.marks("points")[:, 0, 0].tolist() == [3, 4]
    assert marks["dots"].radius == pytest.approx(0.1)
    assert marks["dots"].colors[-2:].tolist() == [[1, 0, 0, 1], [0, 1, 0, 1]]


def test_shapes_and_instances_become_bodies_that_come_and_go():
    variant = drawing("""
        places = wp.array([(i, n, 0, 0, 0, 0, 1) for i in range(n + 1)], dtype=wp.transform)
        viewer.log_shapes("/goal", newton.GeoType.CAPSULE, (.1, .5), places[: min(n + 1, 2)])
        viewer.log_shapes("/floor", newton.GeoType.PLANE, (5, 5), [(0, 0, -1, 0, 0, 0, 1)])
        if n == 0:
            corners = vectors((0, 0, 0), (1, 0, 0), (0, 1, 0))
            viewer.log_mesh("leaf", corners, wp.array([0, 1, 2], dtype=int), hidden=True)
        viewer.log_instances("tree", "leaf", places[:1], vectors((n + 1,) * 3), None, None, n == 1)
    """).variant
    assert variant.bodies == ["box", "goal 0", "tree", "goal 1"]
    assert variant.poses[:, 3, :2].tolist() == [[1, 1], [1, 1], [1, 2]]
    floor = next(shape for shape in variant.shapes if shape.name == "floor")
    assert (floor.kind, floor.body, floor.pose[2]) == ("plane", -1, -1)
    alphas = dict(zip(variant.recoloring.shapes, variant.recoloring.colors[..., 3].T, strict=True))
    looks = [
        (shape.kind, shape.body, shape.size[1], list(alphas.get(index, [1, 1, 1])))
        for index, shape in enumerate(variant.shapes)
        if shape.body > 0
    ]
    assert looks == [
        ("capsule", 1, 0.5, [1, 1, 1]),
        ("mesh", 2, 1, [1, 0, 0]),
        ("capsule", 3, 0.5, [0, 1, 1]),
        ("mesh", 2, 3, [0, 0, 1]),
    ]


def test_a_mesh_may_stand_still_move_or_change_its_triangles():
    variant = drawing("""
        def square(z): return vectors((0, 0, z), (1, 0, z), (0, 1, z), (1, 1, z))
        both = wp.array([0, 1, 2, 1, 3, 2], dtype=int)
        uvs = wp.array([(0, 0), (1, 0), (0, 1), (1, 1)], dtype=wp.vec2)
        viewer.log_mesh("/still", square(0), both, uvs=uvs, texture=np.zeros((2, 2, 3), np.uint8))
        viewer.log_mesh("/flag", square(n), both, color=(0, 0, 1), opacity=.5)
        viewer.log_mesh("/water", square(n), both[: 3 * (1 + n % 2)], dynamic=True)
    """).variant
    still = variant.shapes[-1]
    assert (still.name, len(still.mesh.triangles)) == ("still", 2)
    assert still.material.texture is not None
    (flag,) = variant.deformables
    assert (flag.positions[:, 0, 2].tolist(), flag.color) == ([0, 1, 2], (0, 0, 1, 0.5))
    (water,) = variant.marks
    assert (water.kind, water.counts.tolist()) == ("triangles", [1, 2, 1])


def test_scalars_are_the_charts_and_what_cannot_be_drawn_is_named():
    ran = drawing("""
        if n: viewer.log_scalar("/loss", np.float32(1 / n))
        viewer.log_image("depth", np.zeros((2, 2)))
    """)
    assert list(ran.variant.metrics) == ["loss"]
    np.testing.assert_equal(ran.variant.metrics["loss"], [np.nan, 1, 0.5])
    (note,) = ran.recording.notes
    assert (note.kind, note.text) == ("undrawn", 'the image "depth" cannot be drawn.')


@pytest.mark.parametrize(
    ("up", "eye", "tip"), [("Z", (0, -3, 3), [1, 2, 3]), ("Y", (0, 3, 3), [1, -3, 2])]
)
def test_the_camera_and_the_drawings_turn_with_the_model(up, eye, tip):
    ran = drawing(
        f"""
        viewer.set_camera(wp.vec3{eye}, pitch=-45, yaw={90 if up == "Z" else -90})
        viewer.camera.fov = 60
        viewer.log_points("tip", vectors((1, 2, 3)))
        if n == 0: viewer.camera.look_at((0, 0, 0))
        """,
        up=up,
    )
    camera = ran.variant.camera
    assert (camera.azimuth, camera.elevation, camera.fov) == (90, -45, 60)
    assert (*camera.target, camera.distance) == pytest.approx((0, 0, 0, 18**0.5), abs=1e-4)
    assert ran.marks("points")[0, 0] == pytest.approx(tip)


@pytest.mark.parametrize(("worlds", "places"), [(None, [-3, -1, 1, 3]), ((1, 3), [-1, 1])])
def test_worlds_stand_where_the_viewer_puts_them(worlds, places):
    script = """
        viewer, model = newton.viewer.ViewerNull(2), build(worlds=4)
        viewer.set_model(model)
        viewer.set_world_offsets((2, 0, 0))
        play(viewer, model)
    """
    assert shown(script, worlds=worlds).variant.poses[-1, :, 0].tolist() == places


def test_each_model_is_a_variant():
    script = "viewer = newton.viewer.ViewerGL()\nfor _ in range(10): play(viewer, build())"
    recording = shown(script, seconds=0.1).recording
    assert [(v.slot, len(v.times)) for v in recording.variants] == [(n, 6) for n in range(10)]
    assert ["window was closed" in note.text for note in recording.notes] == [True]


def test_layers_in_one_place_are_ghosts():
    variants = shown("""
        viewer, model = newton.viewer.ViewerGL(), build()
        viewer.begin_frame(0)
        for name, x in (("xpbd", 0), ("steel", 0), ("apart", 5)):
            viewer.activate(name)
            viewer.set_model(model)
            viewer.set_layer_transform(name, (x, 0, 0))
            viewer.log_state(model.state())
        viewer.end_frame()
    """).recording.variants
    roles = [(v.label, v.slot, v.ghost) for v in variants]
    assert roles == [("xpbd", 0, False), ("steel", 0, True), ("apart", 1, False)]


@pytest.mark.parametrize("on_show", [False, True])
def test_contacts_are_a_layer_that_follows_show_contacts(on_show):
    ran = shown(f"""
        viewer, model = newton.viewer.ViewerGL(), build()
        viewer.set_model(model)
        viewer.show_contacts = {on_show}
        state, pipeline = model.state(), newton.CollisionPipeline(model)
        state.body_q.numpy()[0, 2] = 0.3
        contacts = pipeline.contacts()
        pipeline.collide(state, contacts)
        viewer.log_state(state)
        viewer.log_contacts(contacts, state)
    """)
    corners = np.abs(ran.marks("points")[:, 0])
    assert corners == pytest.approx(np.tile([0.1, 0.2, 0], (4, 1)), abs=1e-4)
    assert ("contacts" in ran.variant.geometry.hidden) != on_show


def test_an_error_in_an_example_is_not_swallowed_by_its_runner():
    with pytest.raises(ZeroDivisionError):
        shown("""
            import newton.examples
            class Example:
                viewer, args = newton.examples.init()
                def step(self): 1 / 0
            newton.examples.run(Example(), Example.args)
        """)


def test_beside_a_recorder_the_viewer_only_keeps_time():
    script = """
        from replay import Recorder
        rec, model = Recorder(), build()
        run = rec.variant("mine", model)
        play(newton.viewer.ViewerGL(), model, lambda n: run.frame(model.state()))
        rec.save()
    """
    variant = shown(script, seconds=0.1).variant
    assert (variant.label, len(variant.times)) == ("mine", 6)


def test_a_viewer_of_ones_own_takes_the_recorders_flags(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["script.py", "--record", str(tmp_path / "flag.json")])
    exec(BUILD, names := {})
    viewer = ViewerReplay(tmp_path / "own.json", seconds=0.1)
    assert isinstance(viewer, newton.viewer.ViewerBase)
    names["play"](viewer, names["build"]())
    viewer.close()
    viewer.close()
    assert capsys.readouterr().out.count("default: 6 frames") == 1
    for name in ("flag.json", "own.json"):
        loaded = replay.load(tmp_path / name)
        assert loaded.variants[0].poses[:, 0, 2] == pytest.approx(range(6), abs=1e-4)
        assert loaded.engines["newton"] == newton.__version__


def test_a_viewer_of_ones_own_names_the_gpu_that_its_process_used(tmp_path, monkeypatch):
    monkeypatch.setattr("replay.record.versions.gpu_in_use", lambda: "Test GPU")
    exec(BUILD, names := {})
    names["play"](viewer := ViewerReplay(tmp_path / "own.json", num_frames=2), names["build"]())
    viewer.close()
    assert replay.load(tmp_path / "own.json").device == "Test GPU"


def test_a_viewer_of_ones_own_saves_once_in_a_build():
    script = "import replay; v = replay.ViewerReplay(num_frames=4); play(v, build()); v.close()"
    assert shown(script).heights.tolist() == [0, 1, 2, 3]


@pytest.mark.parametrize(
    ("misuse", "words"),
    [
        (lambda: ViewerReplay(fps=0), "fps must be above 0"),
        (lambda: ViewerReplay().close(), "shown nothing"),
        (lambda: ViewerReplay().log_scalar("v", [1, 2]), '"v" must be one number'),
        (lambda: ViewerReplay().log_points("p", np.zeros(4)), "3 numbers to a row"),
        (lambda: ViewerReplay().log_mesh("m", np.eye(3), [0, 1, 3]), "does not have"),
        (
            lambda: ViewerReplay().log_instances("i", "m", wp.zeros(1, wp.transform), *[None] * 3),
            "Call log_mesh",
        ),
    ],
)
def test_misuse_gets_one_clear_message(misuse, words):
    replay.record.session.active = Holder()
    with pytest.raises(replay.ReplayError, match=words):
        misuse()

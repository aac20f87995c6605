"""MuJoCo scripts that open a viewer or render, on a machine with no display."""

import time

import numpy as np
import pytest

from replay.capture import ending
from replay.format import dumps, pack
from support.capture import BALL, PRELUDE, captured, plain

pytestmark = pytest.mark.engine

PASSIVE = PRELUDE + "import mujoco.viewer\nviewer = mujoco.viewer.launch_passive(m, d)\n"

PACED = {
    "sleeps what is left": """
        while viewer.is_running():
            began = time.time()
            mujoco.mj_step(m, d)
            with viewer.lock():
                viewer.opt.flags[mujoco.mjtVisFlag.mjVIS_TRANSPARENT] = int(d.time % 2)
            viewer.sync()
            if (left := m.opt.timestep - (time.time() - began)) > 0:
                time.sleep(left)
    """,
    "slow motion": "while viewer.is_running(): mujoco.mj_step(m, d); viewer.sync(); time.sleep(5)",
    "no pacing": "while viewer.is_running(): viewer.sync(); mujoco.mj_step(m, d)",
    "never syncs": "while viewer.is_running(): mujoco.mj_step(m, d)",
    "busy wait": """
        while viewer.is_running():
            until = time.perf_counter_ns() + 2_000_000
            mujoco.mj_step(m, d)
            viewer.sync()
            while time.perf_counter_ns() < until: pass
    """,
    "catches up": """
        start = time.monotonic()
        while viewer.is_running():
            before = d.time
            while d.time < time.monotonic() - start:
                mujoco.mj_step(m, d)
            assert d.time - before < 0.05
            viewer.sync()
    """,
    "plans on a copy": """
        while viewer.is_running():
            scratch = mujoco.MjData(m)
            mujoco.mj_step(m, scratch, 20)
            mujoco.mj_step(m, d, 10)
            viewer.sync()
    """,
    "two threads": """
        import threading
        def physics():
            while viewer.is_running():
                with viewer.lock():
                    mujoco.mj_step(m, d)
                time.sleep(m.opt.timestep)
        def pictures():
            while viewer.is_running():
                viewer.sync()
                time.sleep(0.02)
        for work in (pictures, physics):
            threading.Thread(target=work).start()
    """,
}


@pytest.mark.parametrize("loop", PACED.values(), ids=PACED)
def test_a_passive_loop_ends_of_itself_with_the_same_run(loop):
    ran = captured(loop, PASSIVE, seconds=1)
    assert ran.variant.times == pytest.approx(np.arange(61) / 60, abs=0.00101)
    assert ran.names["d"].time == pytest.approx(1, abs=0.03)
    reference = plain("mujoco.mj_forward(m, d); mujoco.mj_step(m, d, 500)")["d"]
    assert ran.variant.poses[-1, 0, :3].tolist() == reference.qpos[:3].tolist()


def test_a_start_time_from_before_the_viewer_holds_and_the_bytes_repeat():
    script = """
        import mujoco.viewer
        start = time.time()
        with mujoco.viewer.launch_passive(m, d) as viewer:
            while viewer.is_running() and time.time() - start < 0.5:
                d.qfrc_applied[0] = np.sin(20 * (time.time() - start))
                mujoco.mj_step(m, d)
                viewer.sync()
        closed = not viewer.is_running()
    """
    first, second = captured(script), captured(script)
    assert first.variant.times[-1] == pytest.approx(0.5, abs=0.005)
    assert first.names["closed"]
    assert dumps(pack(first.recording)) == dumps(pack(second.recording))


def test_the_standard_library_still_waits_in_real_time():
    before = time.monotonic()
    captured(
        """
        import queue
        try:
            queue.Queue().get(timeout=0.05)
        except queue.Empty:
            time.sleep(3600)
        """,
        PASSIVE,
    )
    assert 0.05 <= time.monotonic() - before < 3600


@pytest.mark.parametrize(
    ("pace", "gap"), [("time.sleep(0.1)", 0.1), ("pass", 1 / 60), ("d.time += 0.25", 0.25)]
)
def test_poses_set_by_hand_are_frames(pace, gap):
    script = f"""
        for n in range(5):
            mujoco.mj_resetData(m, d) if {gap} < 0.2 else None
            d.qpos[2] = n
            mujoco.mj_forward(m, d)
            viewer.sync()
            {pace}
    """
    ran = captured(script, PASSIVE)
    assert ran.heights.tolist() == [0, 1, 2, 3, 4]
    assert ran.variant.times == pytest.approx(np.arange(5) * gap, abs=1e-4)


def test_a_pose_that_is_held_does_not_slide_to_the_next():
    ran = captured(
        "for n in range(20): d.qpos[2] = n // 10; viewer.sync(); time.sleep(.1)", PASSIVE
    )
    assert np.interp([0.5, 0.89, 1.01], ran.variant.times, ran.heights).tolist() == [0, 0, 1]


@pytest.mark.parametrize(
    "loop", ["while viewer.is_running(): viewer.sync()", "while True: viewer.sync()"]
)
def test_a_scene_that_only_stands_there_is_one_frame(loop, monkeypatch):
    monkeypatch.setattr(ending, "GRACE_SECONDS", 20)
    assert captured(loop, PASSIVE).heights.tolist() == [1]


def test_a_viewer_that_is_never_synced_still_shows_its_model():
    assert captured("while viewer.is_running(): time.sleep(1)", PASSIVE).heights.tolist() == [1]


def test_the_viewers_camera_options_and_geoms_are_kept():
    ran = captured(
        """
        viewer.cam.azimuth, viewer.cam.elevation, viewer.cam.distance = 30, -10, 4
        viewer.cam.lookat = 0, 1, 2
        viewer.opt.flags[mujoco.mjtVisFlag.mjVIS_CONTACTPOINT] = True
        kinds, scene = mujoco.mjtGeom, viewer.user_scn
        def add(kind, size, pos=(0, 0, 0)):
            geom = scene.geoms[scene.ngeom]
            mujoco.mjv_initGeom(geom, kind, size, pos, np.eye(3).ravel(), [1, 0, 0, 1])
            scene.ngeom += 1
            return geom
        while viewer.is_running():
            mujoco.mj_step(m, d)
            scene.ngeom = 0
            add(kinds.mjGEOM_SPHERE, [.03, 0, 0], d.qpos[:3])
            add(kinds.mjGEOM_BOX, [1, 2, 3], [5, 0, 0])
            add(kinds.mjGEOM_ELLIPSOID, [1, 2, 3])
            for kind in (kinds.mjGEOM_CAPSULE, kinds.mjGEOM_LINE, kinds.mjGEOM_ARROW):
                mujoco.mjv_connector(add(kind, [0, 0, 0]), kind, .01, [1, 2, 3], [2, 0, 4])
            viewer.sync()
        """,
        PASSIVE,
        seconds=1,
    )
    camera = ran.variant.camera
    assert (camera.azimuth, camera.elevation, camera.distance) == (30, -10, 4)
    assert camera.target == (0, 1, 2)
    ball = next(marks for marks in ran.variant.marks if marks.color == (1, 0, 0, 1))
    assert ball.radius == pytest.approx(0.03)
    assert ball.points[:, 0] == pytest.approx(ran.variant.poses[1:, 0, :3], abs=1e-6)
    ends = [[1, 2, 3], [2, 0, 4]]
    assert ran.marks("lines") == pytest.approx(np.array([ends, ends]), abs=1e-6)
    assert ran.marks("arrows") == pytest.approx(np.array([ends]), abs=1e-6)
    a, b, c = (ran.marks("triangles") - [5, 0, 0]).transpose(1, 0, 2)
    assert (np.cross(a, b) * c).sum() / 6 == pytest.approx(2 * 4 * 6), "closed, and facing out"
    assert "contacts" in {marks.layer for marks in ran.variant.marks}
    (note,) = ran.recording.notes
    assert (note.kind, "ellipsoid" in note.text) == ("undrawn", True)


@pytest.mark.parametrize(
    "call",
    [
        "viewer.launch(m, d)",
        "viewer.launch(m)",
        "viewer.launch(loader=lambda: (m, d))",
        "viewer.launch_from_path('ball.xml')",
    ],
)
def test_the_managed_viewer_runs_the_model_and_returns(call, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ball.xml").write_text(BALL)
    ran = captured(f"from mujoco import viewer; {call}; after = True", seconds=0.3)
    assert ran.heights[-1] == pytest.approx(1 - 9.81 / 2 * 0.3 * 0.302)
    assert ran.names["after"]


def test_a_renderer_needs_no_display_and_its_camera_is_kept():
    ran = captured("""
        frames = []
        with mujoco.Renderer(m, 48, 64) as renderer:
            while d.time < 0.3:
                mujoco.mj_step(m, d)
                if len(frames) < d.time * 30:
                    renderer.update_scene(d, camera="side")
                    frames.append(renderer.render())
            renderer.enable_depth_rendering()
            depth = renderer.render()
    """)
    assert ran.names["frames"][0].shape == (48, 64, 3)
    assert ran.names["depth"].shape == (48, 64)
    assert ran.variant.times[-1] == pytest.approx(0.3, abs=0.003)
    camera = ran.variant.camera
    assert (camera.azimuth, camera.elevation, camera.distance, camera.fov) == (90, 0, 3, 30)


def test_poses_that_are_only_rendered_are_frames_with_the_geoms_added_to_them():
    ran = captured("""
        renderer = mujoco.Renderer(m)
        for n in range(4):
            d.qpos[2] = n
            mujoco.mj_forward(m, d)
            renderer.update_scene(d)
            scene = renderer.scene
            geom, kind = scene.geoms[scene.ngeom], mujoco.mjtGeom.mjGEOM_SPHERE
            mujoco.mjv_initGeom(geom, kind, [.1, 0, 0], [n, 0, 0], np.eye(3).ravel(), np.ones(4))
            scene.ngeom += 1
            renderer.render()
    """)
    assert ran.heights.tolist() == [0, 1, 2, 3]
    assert [ran.marks("points", n)[0, 0, 0] for n in range(4)] == [0, 1, 2, 3]
    assert ran.variant.camera is None


def test_a_window_of_the_scripts_own_needs_no_display():
    ran = captured(
        """
        from mujoco.glfw import glfw
        glfw.init()
        window = glfw.create_window(1200, 900, "Demo", None, None)
        glfw.make_context_current(window)
        glfw.set_key_callback(window, print)
        cam, opt, scene = mujoco.MjvCamera(), mujoco.MjvOption(), mujoco.MjvScene(m, 100)
        context = mujoco.MjrContext(m, mujoco.mjtFontScale.mjFONTSCALE_150.value)
        while not glfw.window_should_close(window):
            start = d.time
            while d.time - start < 1 / 60:
                mujoco.mj_step(m, d)
            viewport = mujoco.MjrRect(0, 0, *glfw.get_framebuffer_size(window))
            mujoco.mjv_updateScene(m, d, opt, None, cam, mujoco.mjtCatBit.mjCAT_ALL.value, scene)
            mujoco.mjr_render(viewport, scene, context)
            glfw.swap_buffers(window)
            glfw.poll_events()
        glfw.terminate()
        """,
        seconds=0.3,
    )
    assert ran.heights[-1] == pytest.approx(1 - 9.81 / 2 * 0.3 * 0.302)
    assert ran.names["d"].time < 0.32


def test_a_viewer_stays_headless_and_ends_in_a_script_with_a_recorder():
    ran = captured(
        """
        from replay import Recorder
        rec = Recorder(fps=50)
        run = rec.variant("mine", m)
        while viewer.is_running():
            run.frame(d)
            mujoco.mj_step(m, d, 10)
            viewer.sync()
        rec.save()
        """,
        PASSIVE,
        seconds=1,
    )
    assert (ran.variant.label, len(ran.variant.times)) == ("mine", 50)


@pytest.mark.parametrize(("leave", "runs"), [("pass", 8), ("if n == 12: break", 12)])
def test_a_window_shows_many_runs_only_if_its_loop_has_an_end(leave, runs):
    script = f"""
        import mujoco.viewer
        viewer, n = mujoco.viewer.launch_passive(m, d), 0
        while viewer.is_running():
            mujoco.mj_step(m, d, 45)
            mujoco.mj_resetData(m, d)
            n += 1
            {leave}
    """
    assert len(captured(script, seconds=0.1).recording.variants) == runs

"""Scripts that draw with `warp.render`."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from pxr import Usd, UsdGeom

from replay.data.transforms import move, rotate
from support.capture import captured

pytestmark = [pytest.mark.engine, pytest.mark.slow]

PRELUDE = """
import numpy as np, warp as wp, warp.render
STILL = (0, 0, 0, 1)
CORNERS, FACE = np.eye(3, dtype=np.float32), [0, 1, 2]
"""
FALLING = """
    renderer = wp.render.UsdRenderer("out.usd")
    renderer.render_ground()
    for n in range(11):
        renderer.begin_frame(n / 10)
        renderer.render_points("grains", CORNERS + (0, -n, 0), radius=0.1, colors=(1, 0, 0))
        renderer.render_mesh("cloth", CORNERS * (1 + n), FACE)
        renderer.render_mesh("plate", CORNERS, FACE, pos=(n, 0, 0))
        renderer.render_capsule("rod", (0, n, 0), STILL, 0.1, 0.5)
        renderer.render_line_strip("path", CORNERS, color=(0, 0, 1))
    renderer.save()
"""


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_what_is_drawn_is_recorded_upright_and_no_file_is_left(tmp_path):
    variant = captured(FALLING, PRELUDE, seconds=0.5).variant
    assert not list(tmp_path.iterdir())
    assert_allclose(variant.times, np.arange(6) / 10)
    grains, cloth = variant.deformables
    assert (grains.radius, grains.color) == (pytest.approx(0.1), (1, 0, 0, 1))
    assert_allclose(grains.positions[-1], [[1, 0, -5], [0, 0, -4], [0, -1, -5]], atol=1e-6)
    assert_allclose(cloth.positions[-1], [[6, 0, 0], [0, 0, 6], [0, -6, 0]], atol=1e-6)
    poses = dict(zip(variant.bodies, variant.poses[-1], strict=True))
    assert_allclose([poses["plate"][:3], poses["rod"][:3]], [[5, 0, 0], [0, 0, 5]], atol=1e-6)
    shapes = {shape.name: shape for shape in variant.shapes}
    assert shapes["rod"].size == pytest.approx((0.1, 0.5, 0))
    for pose in (poses["rod"], np.array(shapes["ground"].pose)):
        assert_allclose(rotate(pose, np.array([0, 0, 1.0])), (0, 0, 1), atol=1e-6)
    assert variant.marks[0].counts.tolist() == [2] * 6


def test_a_real_run_writes_the_whole_file_too():
    assert len(captured(FALLING, PRELUDE, seconds=0.5, real=True).variant.times) == 6
    assert Usd.Stage.Open("out.usd").GetEndTimeCode() == 60


def test_a_usd_file_that_is_referred_to_is_drawn():
    stage = Usd.Stage.CreateNew("square.usda")
    stage.SetDefaultPrim(UsdGeom.Xform.Define(stage, "/top").GetPrim())
    mesh = UsdGeom.Mesh.Define(stage, "/top/square")
    mesh.CreatePointsAttr([(0, 0, 0), (1, 0, 0), (1, 1, 0), (0, 1, 0)])
    mesh.CreateFaceVertexCountsAttr([4])
    mesh.CreateFaceVertexIndicesAttr([0, 1, 2, 3])
    mesh.AddTranslateOp().Set((0, 0, 1))
    stage.Save()
    script = """
        renderer = wp.render.UsdRenderer("out.usd", up_axis="Z")
        renderer.render_ref("tile", "square.usda", (5, 0, 0), STILL, (2, 2, 2))
    """
    (shape,) = captured(script, PRELUDE).variant.shapes
    corners = move(np.array(shape.pose), shape.mesh.vertices * shape.size)
    assert_allclose([corners.min(axis=0), corners.max(axis=0)], [[5, 0, 2], [7, 2, 2]])
    assert shape.mesh.triangles.tolist() == [[0, 1, 2], [0, 2, 3]]


def test_a_window_closes_and_its_bodies_carry_their_shapes():
    script = """
        renderer = wp.render.OpenGLRenderer(up_axis="Z", fps=50)
        body = renderer.register_body("cart")
        box = renderer.render_box("box", (0, 0, 0), STILL, (1, 2, 3), is_template=True)
        renderer.add_shape_instance("load", box, body, (0, 0, 1), STILL, scale=(2, 1, 1))
        while renderer.is_running():
            renderer.begin_frame(time := renderer.clock_time)
            renderer.update_body_transforms(np.array([[time, 0, 0, *STILL]]))
            renderer.end_frame()
    """
    ran = captured(script, PRELUDE, seconds=0.2)
    assert (len(ran.variant.times), ran.variant.shapes[0].size, ran.notes) == (11, (2, 2, 3), [])
    assert_allclose(ran.variant.poses[-1, 0, :3], (0.2, 0, 1))


@pytest.mark.parametrize("frames", [1, 3])
def test_one_frame_is_a_still_and_several_that_are_alike_get_a_warning(frames):
    script = f"""
        renderer = wp.render.OpenGLRenderer()
        for n in range({frames}):
            renderer.begin_frame(n)
            renderer.render_line_list("line", CORNERS, [0, 1])
            renderer.end_frame()
    """
    notes = captured(script, PRELUDE).recording.notes
    assert ["nothing moves" in note.text for note in notes] == [True] * (frames > 1)

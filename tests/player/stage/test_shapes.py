"""What is drawn, in pixels, against closed forms."""

import numpy as np
import pytest

from replay.data.common_types import Joint
from replay.data.geometry import Image, Material, Mesh, Shape
from replay.data.tracks import Deformable, Marks, Recoloring, Reshaping
from support.pictures import png
from support.stage import ABOVE, BLUE, FRONT, GREEN, RED, at, hue, outline, variant

pytestmark = pytest.mark.slow

FAR = FRONT | {"distance": 1000, "fov": np.degrees(2 * np.arctan(1 / 1000))}
"""As good as parallel, with 100 pixels a metre."""
WEDGE = Mesh(
    np.array([[0, 0, 0], [0.2, 0, 0], [0, 0.3, 0], [0, 0, 0.4]]),
    np.array([[0, 2, 1], [0, 1, 3], [0, 3, 2], [1, 2, 3]]),
)
SQUARE = np.array([[-0.5, 0, 0.5], [-0.5, 0, -0.5], [0.5, 0, 0.5], [0.5, 0, -0.5]])
HALVES = np.array([[0, 1, 2], [2, 1, 3]])
UVS = np.array([[0, 0], [0, 1], [1, 0], [1, 1]], dtype=float)
STILL = [at((0, 0, 0))]


def picture(*rows):
    """Squares of "r", "g", "b" and "w"."""
    colors = {"r": RED, "g": GREEN, "b": BLUE, "w": (1, 1, 1, 1)}
    texels = np.array([[colors[name] for name in row] for row in rows], np.uint8) * 255
    return Image(png(texels.repeat(16, 0).repeat(16, 1)))


def matrix(quaternion):
    cross = np.cross(np.eye(3), quaternion[:3])
    return np.eye(3) + 2 * quaternion[3] * cross + 2 * cross @ cross


def support(shape, d):
    """How far a shape reaches in the unit direction `d` of its own frame."""
    a, b, _ = size = np.array(shape.size)
    return {
        "sphere": a,
        "ellipsoid": np.linalg.norm(size * d),
        "box": np.abs(d) @ size,
        "capsule": a + b * abs(d[2]),
        "cylinder": a * np.hypot(*d[:2]) + b * abs(d[2]),
        "cone": max(b * d[2], a * np.hypot(*d[:2]) - b * d[2]),
        "mesh": (WEDGE.vertices * size @ d).max(),
    }[shape.kind]


@pytest.mark.parametrize(
    ("kind", "size"),
    [
        ("sphere", (0.4, 0, 0)),
        ("ellipsoid", (0.2, 0.4, 0.6)),
        ("box", (0.1, 0.3, 0.5)),
        ("capsule", (0.15, 0.5, 0)),
        ("cylinder", (0.2, 0.5, 0)),
        ("cone", (0.3, 0.5, 0)),
        ("mesh", (2, 1, 1.5)),
        ("mesh", (-2, 1, 1.5)),
    ],
)
def test_a_turned_shape_on_a_turned_body_has_its_true_outline(view, kind, size):
    own, body = np.array([1, 2, 3, 4]) / 30**0.5, np.array([-2, 1, 0, 2]) / 3
    mesh = WEDGE if kind == "mesh" else None
    shape = Shape(kind, size, 0, (0.1, 0, 0.05, *own), mesh=mesh)
    pixels = view.show(variant([shape], [[[0.1, 0, -0.1, *body]]]), camera=FAR)
    center = (0.1, 0, -0.1) + matrix(body) @ (0.1, 0, 0.05)
    rows, columns = np.nonzero(pixels[..., 3] > 60)
    x, z = (columns + 0.5) / 100 - 1, 1 - (rows + 0.5) / 100
    for angle in np.radians(np.arange(0, 360, 30)):
        d = np.array([np.cos(angle), 0, np.sin(angle)])
        expected = center @ d + support(shape, d @ matrix(body) @ matrix(own))
        assert (x * d[0] + z * d[2]).max() == pytest.approx(expected, abs=0.025)
    assert ((pixels[..., 3] > 0) & (pixels[..., 3] < 255)).sum() > 50, "edges are smooth"


def test_a_mirrored_mesh_is_lit_like_one_built_that_way(view):
    built = Mesh(WEDGE.vertices * (-2, 2, 2), WEDGE.triangles[:, ::-1])
    camera = FRONT | {"azimuth": -60, "elevation": -30}
    pictures = [
        view.show(variant([Shape("mesh", size, mesh=mesh, color=RED)]), camera=camera)
        for size, mesh in [((-2, 2, 2), WEDGE), ((1, 1, 1), built)]
    ]
    inside = np.minimum(*pictures)[..., 3] == 255
    assert inside.sum() > 500
    assert np.abs(pictures[0] - pictures[1])[inside].mean() < 1


@pytest.mark.parametrize(("crease", "sharp"), [(35, True), (60, False)])
def test_an_edge_is_sharp_past_the_crease_angle(view, crease, sharp):
    ridge = np.array([(x, abs(x) * 0.45, z) for x in (-0.5, 0, 0.5) for z in (0.5, -0.5)])
    mesh = Mesh(ridge, np.vstack([HALVES, HALVES + 2]), crease=crease)
    pixels = view.show(variant([Shape("mesh", (1, 1, 1), mesh=mesh, color=RED)]), camera=FAR)
    assert (abs(pixels[100, 98, 0] - pixels[100, 101, 0]) > 8) == sharp


def quarters(view, pixels, places):
    return [hue(view.color_at(pixels, place)) for place in places]


@pytest.mark.parametrize("kind", ["mesh", "box", "sphere", "cloth"])
def test_a_texture_lies_upright_and_unmirrored(view, kind):
    # From -y a sphere shows the second half of its picture.
    material = Material(picture("wwrg", "wwbw") if kind == "sphere" else picture("rg", "bw"))
    mesh = Mesh(SQUARE, HALVES, UVS) if kind == "mesh" else None
    if kind == "cloth":
        cloth = Deformable("cloth", SQUARE[None], triangles=HALVES, uvs=UVS, material=material)
        run = variant(deformables=(cloth,))
    else:
        run = variant([Shape(kind, (1 if mesh else 0.5,) * 3, mesh=mesh, material=material)])
    pixels = view.show(run, camera=FAR)
    assert quarters(view, pixels, SQUARE / 2) == ["r", "b", "g", ""]


@pytest.mark.parametrize(("size", "projection"), [((0.5, 0.5, 0), "uv"), ((0, 0, 0), "planar")])
def test_a_plane_s_texture(view, size, projection):
    material = Material(picture("rg", "bw"), projection)
    pixels = view.show(variant([Shape("plane", size, material=material)]), camera=ABOVE)
    assert quarters(view, pixels, SQUARE[:, [0, 2, 1]] / 2) == ["r", "b", "g", ""]
    assert hue(view.color_at(pixels, (0.6, 0.25, 0))) == ("r" if projection == "planar" else "")


def test_a_cube_texture_has_its_faces_in_order(view):
    box = Shape("box", (0.5,) * 3, material=Material(picture(*"rgbwgr"), "cube"))
    sides = [(180, 0), (0, 0), (270, 0), (90, 0), (0, -90), (0, 90)]
    seen = [
        hue(view.show(variant([box]), camera=FRONT | {"azimuth": a, "elevation": e})[100, 100])
        for a, e in sides
    ]
    assert seen == ["r", "g", "b", "", "g", "r"]


def test_each_copy_of_a_mesh_keeps_its_own_look_and_scale(view):
    mesh = Mesh(SQUARE, HALVES, UVS)
    shapes = [
        Shape("mesh", (0.1,) * 3, pose=(-0.6, 0, 0, 0, 0, 0, 1), mesh=mesh, color=GREEN),
        Shape("mesh", (1,) * 3, mesh=mesh, material=Material(picture("r"))),
    ]
    pixels = view.show(variant(shapes), camera=FAR)
    assert (hue(pixels[100, 40]), hue(pixels[100, 100])) == ("g", "r")
    np.testing.assert_allclose(outline(pixels[:, :48]), [35, 95, 45, 105], atol=1)


def test_glass_shows_what_is_behind_it_and_picking_goes_through(view):
    glass = Shape("box", (0.6, 0.01, 0.6), pose=(0, -1, 0, 0, 0, 0, 1), color=(0, 0, 1, 0.25))
    run = variant([glass, Shape("sphere", (0.2, 0, 0), 0, color=RED)], STILL)
    pixels = view.show(run, camera=FAR)
    assert pixels[100, 60, 3] == pytest.approx(64, abs=2)
    assert hue(pixels[105, 105]) == "r" and pixels[105, 105, 2] > 40
    assert view.js("[stage.pick(100, 100).shape, stage.pick(60, 100).shape]") == [1, 0]


def test_a_bin_with_no_colour_does_not_hide_what_is_in_it(view):
    ball = Shape("box", (0.1,) * 3, 0, color=RED)
    for color, expected in [(None, "r"), (GREEN, "g")]:  # The camera is the author's.
        wall = Shape("box", (0.6, 0.01, 0.6), pose=(0, -0.3, 0, 0, 0, 0, 1), color=color)
        assert hue(view.show(variant([wall, ball], STILL), camera=FAR)[100, 100]) == expected


def test_what_has_no_colour_is_the_variant_s_if_it_moves_and_else_neutral(view):
    fixed = Shape("box", (0.1,) * 3, pose=(0.5, 0, 0, 0, 0, 0, 1))
    run = variant([Shape("box", (0.1,) * 3, 0), fixed], STILL, color=GREEN)
    light = view.show(run, camera=FAR)
    assert (hue(light[100, 100]), hue(light[100, 150]), light[0, 0, 3]) == ("g", "", 0)
    dark = view.pixels("stage.setColor(0, [1, 0, 0, 1]); stage.setDark(true)")
    assert hue(dark[100, 100]) == "r" and dark[100, 150, 0] < light[100, 150, 0] - 30


def test_a_sphere_shows_that_it_spins(view):
    turned = [[0, 0, 0, 0, 0.5**0.5, 0, 0.5**0.5]]
    before = view.show(variant([Shape("sphere", (0.5, 0, 0), 0)], [*STILL, turned]), camera=FAR)
    assert np.abs(view.pixels("seek(1)") - before)[80, 80].max() > 25


def test_the_floor_takes_shadows_and_fades_out_before_the_edges(view):
    run = variant([Shape("plane", (0, 0, 0)), Shape("sphere", (0.2, 0, 0), 0)], [at((0, 0, 0.2))])
    shaded = view.show(run)[..., 3]
    plain = view.pixels("stage.setLayer('shadows', false)")[..., 3]
    assert (shaded - plain > 30).sum() > 100
    assert 5 < np.median(plain[140:150, 60:140]) < 60
    assert max(shaded[[0, -1]].max(), shaded[:, [0, -1]].max()) <= 1


def test_a_tilted_finite_plane_has_its_true_corners(view):
    upright = (0, 0, 0, 0.5, 0, 0, 0.75**0.5)  # 60° about x
    pixels = view.show(
        variant([Shape("plane", (0.3, 0.4, 0), pose=upright, color=RED)]), camera=FAR
    )
    np.testing.assert_allclose(outline(pixels), [70, 65.4, 130, 134.6], atol=1)


def test_changes_through_a_run_come_back_when_seeking_backwards(view):
    shapes = [Shape("box", (0.1,) * 3, body, color=RED) for body in range(3)]
    poses = np.array([at((-0.5, 0, 0), (0, 0, 0), (0.5, 0, 0))] * 3)
    poses[1:, 2] = np.nan
    recoloring = Recoloring((0,), np.array([[RED], [GREEN], [(0, 0, 0, 0)]], dtype=float))
    awake = np.array([[1, 1, 1], [1, 0, 1], [1, 1, 1]], dtype=bool)
    first = view.show(variant(shapes, poses, recoloring=recoloring, awake=awake), camera=FAR)
    recolored, asleep, blown_up = view.pixels("seek(1)")[100, [50, 100, 150]]
    assert hue(recolored) == "g" and blown_up[3] == 0
    assert asleep[2] > first[100, 100, 2] + 50
    assert view.pixels("seek(2)")[100, 50, 3] == 0
    np.testing.assert_array_equal(view.pixels("seek(0)"), first)


def test_a_shape_moves_and_grows_on_its_body(view):
    goal = Shape("box", (0.1, 0.1, 0.1), color=RED)
    places, sizes = at([[(0, 0, 0)], [(0.6, 0, 0)]]), np.array([[[0.1] * 3], [[0.3, 0.1, 0.1]]])
    run = variant([goal], np.empty((2, 0, 7)), reshaping=Reshaping((0,), places, sizes))
    np.testing.assert_allclose(outline(view.show(run, camera=FAR)), [90, 90, 110, 110], atol=1)
    np.testing.assert_allclose(outline(view.pixels("seek(0.5)")), [110, 90, 150, 110], atol=1)
    np.testing.assert_allclose(outline(view.pixels("seek(1)")), [130, 90, 190, 110], atol=1)


def test_the_camera_frames_where_a_shape_goes(view):
    ball = Shape("sphere", (0.1, 0, 0), color=RED)
    path = Reshaping((0,), at([[(0, 0, 0)], [(2, 0, 0)]]), np.array([[ball.size]] * 2))
    view.show(variant([ball], np.empty((2, 0, 7)), reshaping=path))
    for time in (0, 1):
        edges = outline(view.pixels(f"seek({time})"))
        assert edges.min() > 0 and edges.max() < 200


def test_cloth_is_lit_on_both_sides_and_moves(view):
    positions = np.array([SQUARE, SQUARE * 0.5])
    cloth = Deformable("sheet", positions, triangles=HALVES, color=RED)
    run = variant(poses=np.empty((2, 0, 7)), deformables=(cloth,))
    for azimuth in (90, 270):
        assert view.show(run, camera=FAR | {"azimuth": azimuth})[100, 100, 0] > 130
    np.testing.assert_allclose(outline(view.pixels("seek(1)")), [75, 75, 125, 125], atol=1)
    assert view.js("stage.pick(100, 100).name") == "sheet"


@pytest.mark.parametrize(
    ("radius", "edges", "between"),
    [(0.1, None, 0), (0, None, 0), (0.1, [[0, 1]], 255), (0.1, [[1, 0]], 255)],
)
def test_particles_and_rods(view, radius, edges, between):
    part = Deformable("part", SQUARE[None, :2], radius, edges=edges and np.array(edges))
    pixels = view.show(variant(deformables=(part,)), camera=FAR)
    expected = np.array([50, 50, 50, 150]) + np.array([-1, -1, 1, 1]) * (100 * radius or 2)
    np.testing.assert_allclose(outline(pixels), expected, atol=1)
    assert pixels[100, 50, 3] == between


@pytest.mark.parametrize(
    ("kind", "mark"),
    [
        ("points", [(0, 0, 0)]),
        ("lines", [(0, 0, -0.3), (0, 0, 0.3)]),
        ("arrows", [(0, 0, -0.3), (0, 0, 0.3)]),
        ("triangles", [(-0.2, 0, -0.2), (0.2, 0, -0.2), (0, 0, 0.2)]),
    ],
)
def test_marks_come_and_go_in_their_own_colours(view, kind, mark):
    places = np.array([(0, 0, 0), (-0.5, 0, 0), (0, 0, 0), (0.5, 0, 0)])
    colors = np.array([RED, BLUE, GREEN, RED], dtype=float)
    marks = Marks("marks", kind, np.array([1, 3, 0]), places[:, None] + mark, 0.03, colors=colors)
    view.show(variant(poses=np.empty((3, 0, 7)), marks=(marks,)), camera=FAR)
    for time, expected in [(0, ["", "r", ""]), (1, list("bgr")), (2, [""] * 3), (0, ["", "r", ""])]:
        assert quarters(view, view.pixels(f"seek({time})"), places[1:]) == expected


def test_a_force_points_to_its_tip_and_shows_through_its_body(view):
    ends = np.array([[(0, 0, -0.4), (0, 0, 0.4)]])
    force = Marks("push", "arrows", np.array([1]), ends, 0.03, GREEN, layer="forces")
    run = variant([Shape("box", (0.5,) * 3, 0, color=RED)], STILL, marks=(force,))
    widths = (view.show(run, camera=FAR)[..., 1] > 120).sum(axis=1)
    assert np.flatnonzero(widths)[[0, -1]] == pytest.approx([60, 139], abs=2)
    assert widths[:100].max() > 2 * widths[100:].max()


def test_layers_start_as_the_geometry_says_and_the_reader_toggles_them(view):
    shapes = [
        Shape("sphere", (0.1, 0, 0), 0, (0, 0, 0, 0, 0, 0, 1), (0.5, 0.5, 0.5, 1)),
        Shape("box", (0.05,) * 3, 0, (0, 0, 0.5, 0, 0, 0, 1), GREEN, layer="collision"),
    ]
    geometry = {
        "hidden": ("collision", "joints", "com"),
        "joints": (Joint(0, "hinge", (0, 0, -0.5), (1, 0, 0)),),
        "centers": ((0, 0, 0.3),),
    }
    run = variant(shapes, [at((-0.8, 0, 0)), at((0, 0, 0))], geometry=geometry)
    plain = view.show(run, camera=FAR, time=1)
    places = {
        "collision": (0, 0, 0.5),
        "frames": (0.13, 0, 0),
        "joints": (0.1, 0, -0.5),
        "com": (0, 0, 0.3),
        "trails": (-0.3, 0, 0.3),
    }
    assert set(view.js("stage.layers")) == {*places, "shadows"}
    for layer, place in places.items():
        shown = view.pixels(f"stage.setLayer('{layer}', true)")
        assert view.color_at(plain, place)[3] == 0 and view.color_at(shown, place)[3] > 40, layer
        np.testing.assert_array_equal(view.pixels(f"stage.setLayer('{layer}', false)"), plain)

"""Model files as people save them."""

import mujoco
import numpy as np
import pytest
import trimesh

from replay import ReplayError
from replay.core import paths
from replay.models.loading import load_model
from support.convert_models import WEDGE, gripper, installed, mjcf, urdf, visual
from support.files import write

pytestmark = pytest.mark.engine

NAMED = '<mujoco>\n<worldbody><body name="épaule"><geom size="1"/></body></worldbody>\n</mujoco>'


def refusal(path):
    with pytest.raises(ReplayError) as caught:
        load_model(path)
    return str(caught.value)


@pytest.fixture(autouse=True)
def _in_tmp_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    "content",
    [
        NAMED.encode("utf-8-sig"),
        "<!-- André -->".encode("cp1252") + NAMED.encode(),
        NAMED.replace("\n", "\r\n"),
        '\n <!-- ---- a -- b ---- -->\n<?xml version="1.0"?>\n<!DOCTYPE mujoco>' + NAMED,
        NAMED.replace("<mujoco>", '<mujoco model="R&D">'),
    ],
    ids=["bom", "windows comment", "crlf", "comments", "ampersand"],
)
def test_encodings_and_loose_xml(tmp_path, content):
    assert load_model(write(tmp_path / "my módel.xml", content)).model.body(1).name == "épaule"


@pytest.mark.parametrize("path", ["mug/mug.xml", "humanoid/humanoid.xml", "flex/rope.xml"])
def test_the_model_is_the_one_that_mujoco_loads(path):
    path = installed("mujoco_warp", f"test_data/{path}")
    ours, theirs = load_model(path).model, mujoco.MjModel.from_xml_path(str(path))
    assert ours.names == theirs.names
    for array in ("body_pos", "body_inertia", "geom_size", "mesh_vert", "tex_data", "qpos0"):
        assert np.array_equal(getattr(ours, array), getattr(theirs, array))


def test_files_are_listed_through_includes_and_attached_models(tmp_path):
    top = """<mujoco><compiler meshdir="shapes"/><include file="parts/assets.xml"/>
      <asset><model name="hand" file="hand/hand.xml"/></asset>
      <worldbody><attach model="hand" body="palm" prefix="left_"/></worldbody></mujoco>"""
    hand = """<mujoco><asset><mesh file="a.obj"/></asset>
      <worldbody><body name="palm"><geom type="mesh" mesh="a"/></body></worldbody></mujoco>"""
    files = {
        "top.xml": top,
        "parts/assets.xml": '<any><asset><mesh file="a.obj"/><mesh file="b.obj"/></asset></any>',
        "shapes/a.obj": WEDGE,
        "parts/b.obj": WEDGE,
        "hand/hand.xml": hand,
        "hand/a.obj": WEDGE.replace("0.3", "0.6"),
    }
    written = [write(tmp_path / name, content) for name, content in files.items()]
    loaded = load_model(written[0])
    assert sorted(loaded.source.files) == sorted(written)
    assert loaded.model.body("left_palm").mass == pytest.approx(1000 * 0.1 * 0.2 * 0.6 / 6)


def test_all_missing_files_are_listed_with_where_they_were_looked_for(tmp_path):
    path = write(
        tmp_path / "m.xml",
        """<mujoco><compiler assetdir="assets"/>
        <include file="gone.xml"/>
        <asset><mesh file="a.stl"/>
        <texture type="2d" file="b.png"/></asset></mujoco>""",
    )
    assert refusal(path).splitlines()[1:-1] == [
        '  m.xml:2: "gone.xml" was looked for at:',
        "    gone.xml",
        '  m.xml:3: "a.stl" was looked for at:',
        "    assets/a.stl",
        '  m.xml:4: "b.png" was looked for at:',
        "    assets/b.png",
    ]


@pytest.mark.parametrize(
    ("mistake", "words"),
    [
        ("<body><joint/></body>", "mass and inertia of moving bodies"),
        ('<body mass="1"/>', "unrecognized attribute: 'mass'"),
        ('<body name="first"/>', "repeated name 'first'"),
        ("<bdoy/>", "unrecognized element"),
        ('<geom type="box" size="1"/>', "size"),
        ("<body></geom>", "not valid XML: mismatched tag"),
        ('<include file="m.xml"/>', "includes itself"),
    ],
)
def test_an_error_inside_an_include_has_that_file_and_line(tmp_path, mistake, words):
    write(tmp_path / "part.xml", f'<mujoco><!--\n--><body name="first"/>\n{mistake}\n</mujoco>')
    top = '<mujoco><worldbody><include file="part.xml"/></worldbody></mujoco>'
    message = refusal(write(tmp_path / "m.xml", top))
    assert message.startswith("part.xml:3: ") and words in message


@pytest.mark.parametrize(
    ("content", "start", "words"),
    [
        (urdf(kind="hinge"), "r.urdf:4: ", "Choose from: revolute"),
        (urdf().replace('child link="arm"', 'child link="amr"'), "r.urdf:4: ", 'mean "arm"?'),
        (urdf().replace('parent link="base"', 'parent link="arm"'), "r.urdf:4: ", "own ancestor"),
        (urdf(after='<link name="arm"/>'), "r.urdf:5: ", "already, at r.urdf:3"),
        (urdf('<inertial><mass value="1,5"/></inertial>'), "r.urdf:3: ", "not a number"),
        (urdf(joint='<origin xyz="0 NaN 0"/>'), "r.urdf:4: ", "not 3 numbers"),
        ("<sdf/>", "r.urdf:1: ", "a URDF with <robot>"),
        ("", "r.urdf:1: ", "not valid XML"),
        (NAMED.encode("cp1252"), "r.urdf:2: ", "Save the file as UTF-8"),
    ],
    ids=["type", "typo", "loop", "twice", "comma", "nan", "other", "empty", "windows"],
)
def test_mistakes_in_a_urdf(tmp_path, content, start, words):
    message = refusal(write(tmp_path / "r.urdf", content))
    assert message.startswith(start) and words in message


@pytest.mark.parametrize(
    ("filename", "lies_at"),
    [
        ("package://bot/meshes/a.obj", "src/bot/meshes/a.obj"),
        ("package://parts/a.obj", "src/parts/a.obj"),
        ("package://renamed/meshes/a.obj", "src/bot/meshes/a.obj"),
        ("package://on_the_path/a.obj", "ros/on_the_path/a.obj"),
        ("package://built/a.obj", "install/share/built/a.obj"),
        ("package://pip_robot/a.obj", "site-packages/pip_robot/a.obj"),
        ("$(find bot)/meshes/a.obj", "src/bot/meshes/a.obj"),
        ("..\\Meshes\\a.obj", "src/bot/meshes/A.OBJ"),
        ("C:\\Users\\me\\a.obj", "src/bot/urdf/a.obj"),
        ("file://{root}/my%20meshes/a.obj", "my meshes/a.obj"),
    ],
)
def test_a_urdfs_mesh_is_found(tmp_path, monkeypatch, filename, lies_at):
    mesh = write(tmp_path / lies_at, WEDGE)
    monkeypatch.setenv("ROS_PACKAGE_PATH", str(tmp_path / "ros"))
    monkeypatch.setenv("AMENT_PREFIX_PATH", str(tmp_path / "install"))
    monkeypatch.setattr(paths, "_INSTALLED_PATH", [str(tmp_path / "site-packages")])
    path = write(tmp_path / "src/bot/urdf/r.urdf", urdf(visual(filename.format(root=tmp_path))))
    loaded = load_model(path)
    assert loaded.source.files == (path, mesh)
    assert loaded.model.mesh("A" if "A.OBJ" in lies_at else "a").facenum == 4


def test_a_urdf_keeps_visuals_fixed_links_and_meshes_of_one_name(tmp_path, capfd):
    model = load_model(gripper(tmp_path)).model
    assert model.body("tool").parentid == model.body("right").id
    faces = [model.mesh_facenum[model.geom(f"base_{k}").dataid[0]] for k in ("visual", "collision")]
    assert faces == [14, 12]
    assert not model.joint("wrist").limited
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("suffix", ["dae", "glb", "ply"])
def test_meshes_that_mujoco_cannot_read(tmp_path, suffix):
    trimesh.creation.box([0.2, 0.4, 0.6]).export(tmp_path / f"a.{suffix}")
    model = load_model(write(tmp_path / "r.urdf", urdf(visual(f"a.{suffix}")))).model
    assert sorted(model.geom_size[0]) == pytest.approx([0.1, 0.2, 0.3])


def test_a_flat_visual_loads(tmp_path):
    write(tmp_path / "a.obj", "v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3\nf 1 3 4\n")
    assert load_model(write(tmp_path / "r.urdf", urdf(visual("a.obj")))).model.nmeshface == 2


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.stl", "version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        ("a.stl", b"\1" * 200, "a.stl: "),
        ("a.dae", "<COLLADA", "cannot be read as a mesh"),
        ("a.obj", "", "a.obj: has no triangles"),
    ],
)
def test_a_broken_mesh_is_named(tmp_path, name, content, words):
    write(tmp_path / name, content)
    assert words in refusal(write(tmp_path / "r.urdf", urdf(visual(name))))


def test_a_mesh_that_changed_is_read_anew(tmp_path):
    text = mjcf('<geom type="mesh" mesh="a"/>', '<asset><mesh file="a.obj"/></asset>')
    path, masses = write(tmp_path / "m.xml", text), []
    for height in ("0.3", "0.6"):
        write(tmp_path / "a.obj", WEDGE.replace("0.3", height))
        masses.append(load_model(path).model.body_mass.sum())
    assert masses[1] - masses[0] == pytest.approx(1.0)


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_a_urdf_shows_every_object_of_an_obj(tmp_path, end):
    text = f"o first\n{WEDGE}o second\nv 1 1 1\nf 1/1 2/2 5/3\ng\nf 2/2 3/3 5/3\n"
    write(tmp_path / "a.obj", text.replace("\n", end))
    assert load_model(write(tmp_path / "r.urdf", urdf(visual("a.obj")))).model.nmeshface == 6

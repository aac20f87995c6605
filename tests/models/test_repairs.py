"""What the importer makes of URDFs that MuJoCo's own reader refuses or misreads."""

import math
from xml.etree import ElementTree

import mujoco
import numpy as np
import pytest
import trimesh
from pxr import Usd, UsdPhysics

from replay import ReplayError, convert
from replay.models.loading import load_model, on_floor
from replay.models.urdf.repairs import KINDS
from support.convert_models import WEDGE, urdf, visual
from support.files import write
from support.urdf_cases import CASES, CUBE, HEAVY, colored, jointed, world_vertices

pytestmark = pytest.mark.engine


@pytest.fixture
def written(tmp_path):
    def write_case(name):
        paths = [write(tmp_path / file, content) for file, content in CASES[name][0].items()]
        return paths[0]

    return write_case


def posed(model, steps=0):
    data = mujoco.MjData(model)
    if steps:
        mujoco.mj_step(model, data, steps)
    mujoco.mj_forward(model, data)
    return data


@pytest.mark.parametrize("name", CASES)
def test_it_opens_runs_and_lists_each_repair_also_when_converted(written, tmp_path, name):
    loaded = load_model(path := written(name))
    assert {f"{r.kind}: {r.item}" for r in loaded.source.repairs} == CASES[name][1]
    assert loaded.warnings == () and not posed(loaded.model, 20).warning.number.any()
    assert set(loaded.source.files) == {tmp_path / file for file in CASES[name][0]}
    report = convert(path, tmp_path / "out.xml")
    assert CASES[name][1] <= {f"{n.topic}: {item}" for n in report.notes for item in n.items}
    again = mujoco.MjModel.from_xml_path(str(tmp_path / "out.xml"))
    np.testing.assert_allclose(posed(again).xpos, posed(loaded.model).xpos, atol=1e-9)
    np.testing.assert_allclose(again.body_inertia.sum(1), loaded.model.body_inertia.sum(1), 1e-5)


def test_every_kind_of_repair_has_a_case():
    assert {each.partition(":")[0] for _, found in CASES.values() for each in found} == set(KINDS)


def test_a_sound_urdf_moves_as_in_mujocos_own_reader(written):
    keep = '<mujoco><compiler fusestatic="false" discardvisual="false"/></mujoco></robot>'
    path = written("sound")
    theirs = mujoco.MjModel.from_xml_string(path.read_text().replace("</robot>", keep))
    ours = load_model(path).model
    for array in ("jnt_range", "jnt_actfrcrange", "jnt_axis", "dof_damping", "body_mass"):
        np.testing.assert_allclose(getattr(ours, array), getattr(theirs, array), atol=1e-12)
    np.testing.assert_allclose(posed(ours, 200).xpos, posed(theirs, 200).xpos, atol=1e-5)


@pytest.mark.parametrize(
    ("name", "moments"),
    [("unbalanced", [1, 1, 2]), ("singular", [3e-6, 3e-6, 6e-6]), ("point mass", [8e-5] * 3)],
)
def test_an_inertia_changes_no_more_than_it_must(written, name, moments):
    arm = load_model(written(name)).model.body("arm")
    assert sorted(arm.inertia) == pytest.approx(moments, rel=1e-4) and arm.mass == 2


def test_a_mimic_starts_at_its_offset_and_stays(written):
    model = load_model(written("mimics")).model
    model.opt.gravity[:] = 0
    data = posed(model, 50)
    assert math.degrees(data.joint("jb").qpos[0]) == pytest.approx(57.3, abs=0.01)
    assert data.joint("jc").qpos[0] == pytest.approx(-1.5)
    assert np.abs(data.qvel).max() < 1e-9
    rolled = trimesh.transformations.euler_matrix(0.3, 0, 0)[:3, :3]
    turned = trimesh.transformations.euler_matrix(0, 0, 1)[:3, :3]
    np.testing.assert_allclose(data.body("b").xmat.reshape(3, 3), rolled @ turned, atol=1e-9)
    np.testing.assert_allclose(data.body("c").xpos, [0, 1, 0] + rolled @ [0, 0, -1.5], atol=1e-9)


def test_neighbours_do_not_jam_and_a_stated_exclusion_works(written, tmp_path):
    def touching(path):
        model = load_model(path).model
        pairs = model.geom_bodyid[posed(model).contact.geom]
        return {tuple(model.body(body).name for body in pair) for pair in pairs}

    assert touching(path := written("jammed")) == {("base", "hand")}
    stated = '<mujoco><contact><exclude body1="hand" body2="base"/></contact></mujoco></robot>'
    assert touching(write(path, path.read_text().replace("</robot>", stated))) == set()


def test_a_floating_robot_comes_to_rest_on_a_floor_under_it(tmp_path):
    text = urdf(HEAVY + CUBE, '<origin xyz="0 0 -1"/>', "floating")
    loaded = on_floor(load_model(write(tmp_path / "r.urdf", text)))
    assert loaded.floor == -1.5
    assert posed(loaded.model, 500).body("arm").xpos[2] == pytest.approx(-1, abs=1e-3)
    assert on_floor(load_model(write(tmp_path / "r.urdf", urdf(CUBE)))).floor is None


@pytest.mark.parametrize(
    ("name", "colors"),
    [
        ("mtl", [[0, 0.2, 1, 1], [1, 0, 0, 1]]),
        ("lone mtl", [[0, 1, 0, 0.5], [1, 0, 0, 1]]),
        ("no mtl", [[0.5, 0.5, 0.5, 1]]),
        ("dae", [[1, 0, 0, 1], [0, 0.502, 1, 1]]),
        ("glb", [[1, 0, 0, 1], [0, 0.737, 1, 1]]),
    ],
)
def test_colours(written, name, colors):
    np.testing.assert_allclose(load_model(written(name)).model.geom_rgba, colors, atol=2e-3)


@pytest.mark.parametrize("name", ["texture", "urdf texture"])
def test_a_texture_lies_as_mujoco_would_lay_it_on_the_obj(written, name):
    ours = load_model(written(name)).model
    xml = '<mujoco><asset><mesh file="a.obj"/></asset></mujoco>'
    theirs = mujoco.MjModel.from_xml_string(xml, {"a.obj": WEDGE.encode()})
    assert sorted(ours.mesh_texcoord.tolist()) == sorted(theirs.mesh_texcoord.tolist())
    assert ours.tex_data[:6].tolist() == [255, 0, 0, 0, 255, 0] and ours.geom_matid[0] == 0


@pytest.mark.parametrize(("name", "size"), [("glb", [0.1, 0.1, 0.6]), ("dae", [0.1, 0.6, 0.1])])
def test_gltf_stands_up(written, name, size):
    model = load_model(written(name)).model
    post = world_vertices(model, posed(model), 1)
    assert np.ptp(post, axis=0) == pytest.approx(size, abs=1e-6)
    assert post[:, np.argmax(size)].min() == pytest.approx(0, abs=1e-6)


def test_a_dae_keeps_its_triangles_when_a_material_is_broken(tmp_path):
    write(
        tmp_path / "a.dae",
        colored("dae").replace(b'<instance_effect url="#', b'<instance_effect url="#x', 1),
    )
    loaded = load_model(write(tmp_path / "r.urdf", urdf(HEAVY + visual("a.dae"))))
    assert loaded.model.nmeshface == 24
    assert [repair.kind for repair in loaded.source.repairs] == ["missing materials"]


def test_xacro_is_expanded_and_its_mistakes_name_the_file(written, tmp_path):
    path = written("xacro")
    assert posed(load_model(path).model).body("lower").xpos == pytest.approx([0, 0.25, 0.5])
    write(path, path.read_text().replace("step * 2", "stpe * 2"))
    with pytest.raises(ReplayError, match=r"r\.urdf\.xacro: xacro cannot expand this: .*stpe"):
        load_model(path)


@pytest.mark.parametrize("parts", ["$(find bot)/urdf/parts.xacro", "package://bot/parts.xacro"])
def test_a_file_outside_the_package_gives_a_xacro_its_arguments(written, tmp_path, parts):
    path = written("xacro")
    text = path.read_text().replace('<xacro:arg name="count" default="2"/>', "")
    write(path, text.replace("$(find bot)/urdf/parts.xacro", parts))
    write(tmp_path / "bot/package.xml", "<package><name>bot</name></package>")
    (tmp_path / "bot").rename(tmp_path / "download")
    with pytest.raises(ReplayError, match=r"argument count\. To give it arguments, open a file"):
        load_model(tmp_path / "download/urdf/r.urdf.xacro")
    own = """<robot name="r" xmlns:xacro="http://www.ros.org/wiki/xacro">
      <xacro:arg name="count" default="0"/>
      <xacro:include filename="../download/urdf/r.urdf.xacro"/>
    </robot>"""
    model = load_model(write(tmp_path / "site/own.xacro", own)).model
    assert [model.body(index).name for index in range(1, model.nbody)] == ["base", "upper"]


@pytest.mark.parametrize(("free", "root"), [(False, "/r/Joints/base_fixed"), (True, "/r/base")])
def test_usds_articulation_root_tells_whether_the_base_floats(tmp_path, free, root):
    convert(write(tmp_path / "r.urdf", urdf(HEAVY)), tmp_path / "r.usda", free_base=free)
    stage = Usd.Stage.Open(str(tmp_path / "r.usda"))
    roots = [prim for prim in stage.Traverse() if prim.HasAPI(UsdPhysics.ArticulationRootAPI)]
    assert [str(prim.GetPath()) for prim in roots] == [root]


@pytest.mark.parametrize("free", [False, True])
def test_a_root_that_is_welded_in_sdf_is_reported(tmp_path, free):
    source = write(tmp_path / "r.urdf", urdf(HEAVY, after=jointed("b", "arm")))
    notes = convert(source, tmp_path / "r.sdf", free_base=free).notes
    parents = [node.text for node in ElementTree.parse(tmp_path / "r.sdf").iter("parent")]
    assert ("world" in parents) == any(n.topic == "fixed base" for n in notes) == (not free)

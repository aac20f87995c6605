"""The viewer: a reader's own files, against what the build makes of the same ones."""

import mujoco
import pytest
import trimesh
from playwright.sync_api import expect

from replay.models.loading import load_model
from support.browser import axe_violations
from support.model import PROJECT, plain, zipped
from support.player import frames

pytestmark = [pytest.mark.engine, pytest.mark.slow]

ROBOT = {
    path.relative_to(PROJECT).as_posix(): path.read_bytes()
    for path in (PROJECT / "models").rglob("*.*")
}
LOOSE = {name.rpartition("/")[2]: content for name, content in ROBOT.items()}
MODEL = mujoco.MjModel.from_xml_path(str(PROJECT / "models/robot.xml"))
URDF = """<?xml version="1.0"?>
<!-- A rover -- with what URDF allows & MuJoCo does not -->
<robot name="rover">
  <link name="map"/>
  <joint name="drift" type="floating"><parent link="map"/><child link="hull"/></joint>
  <link name="hull">
    <visual><geometry><mesh filename="package://rover/visual/hull.stl"/></geometry></visual>
    <collision><geometry><mesh filename="package://rover/collision/HULL.stl"/></geometry></collision>
  </link>
  <joint name="steer" type="continuous">
    <parent link="hull"/><child link="pivot"/><origin xyz="1 0 0"/>
    <limit lower="0" upper="1" effort="1" velocity="1"/>
  </joint>
  <link name="pivot"/>
  <joint name="tilt" type="revolute">
    <parent link="pivot"/><child link="mast"/>
    <limit lower="-90" upper="90" effort="1" velocity="1"/>
  </joint>
  <link name="mast">
    <collision><geometry><mesh filename="..\\mast.dae"/></geometry></collision>
  </link>
</robot>
"""
# A pyramid in centimetres, with a square base, under a turn and a shift.
COLLADA = """<COLLADA xmlns="http://www.collada.org/2005/11/COLLADASchema" version="1.4.1">
<asset><unit name="centimeter" meter="0.01"/></asset>
<library_geometries><geometry id="g"><mesh>
<source id="p"><float_array id="a" count="15">0 0 0 30 0 0 30 20 0 0 20 0 5 5 40</float_array>
<technique_common><accessor source="#a" count="5" stride="3"><param name="X" type="float"/>
<param name="Y" type="float"/><param name="Z" type="float"/></accessor></technique_common></source>
<vertices id="v"><input semantic="POSITION" source="#p"/></vertices>
<polylist count="5"><input semantic="VERTEX" source="#v" offset="0"/><vcount>4 3 3 3 3</vcount>
<p>0 3 2 1 0 1 4 1 2 4 2 3 4 3 0 4</p></polylist></mesh></geometry></library_geometries>
<library_visual_scenes><visual_scene id="s"><node id="n">
<matrix>0 -1 0 7 1 0 0 3 0 0 1 2 0 0 0 1</matrix><node id="m"><translate>1 2 3</translate>
<rotate>1 0 0 30</rotate><instance_geometry url="#g"/></node></node></visual_scene>
</library_visual_scenes><scene><instance_visual_scene url="#s"/></scene></COLLADA>"""


def world(inside, before=""):
    return f"<mujoco>{before}<worldbody>\n{inside}\n</worldbody></mujoco>"


def test_it_states_its_limit_and_loads_no_engine_until_asked(viewer):
    expect(viewer.element.locator(".welcome")).to_contain_text("of up to 1 MB")
    fetched = viewer.page.evaluate("performance.getEntriesByType('resource').map(e => e.name)")
    assert [url for url in fetched if "mujoco/" in url] == []
    inspector = viewer.settled(viewer.button("Try an example").click)
    inspector.assert_agrees_with(mujoco.MjModel.from_xml_string(viewer.editor.input_value()))
    assert inspector.findings() == {}


def test_a_folder_and_a_zip_open_and_nothing_is_sent(viewer):
    requests = []
    viewer.page.on("request", lambda request: requests.append(request))
    choose = viewer.element.locator("input.folder").set_input_files
    viewer.settled(lambda: choose(PROJECT / "models")).assert_agrees_with(MODEL)
    litter = {"__MACOSX/a.xml": "<mujoco/>", ".git/pack": bytes(2_000_000)}
    viewer.load({"robot.zip": zipped(ROBOT | litter)}).assert_agrees_with(MODEL)
    choices = viewer.element.locator(".models option").all_text_contents()
    assert choices == ["models/robot.xml", "models/drives.xml"]
    assert [r.url for r in requests if r.method != "GET" or "/mujoco/" not in r.url] == []


def test_a_dropped_file_opens(viewer):
    drop = """const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([value], "ball.xml"));
        document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}))"""
    ball = world('<body name="ball"><geom size="1"/></body>')
    inspector = viewer.settled(lambda: viewer.run(drop, ball))
    inspector.assert_agrees_with(mujoco.MjModel.from_xml_string(ball))


def test_the_editor_shows_its_lines_after_being_hidden_for_less_than_a_frame(viewer):
    viewer.load({"balls.xml": world('<geom size="1"/>\n' * 30)})
    frames(viewer.page)
    lines = viewer.element.locator(".backdrop > div")
    shown = lines.count()
    viewer.editor.evaluate("""(editor) => {
        editor.style.display = "none";
        editor.dispatchEvent(new Event("scroll"));
        editor.style.display = "";
    }""")
    frames(viewer.page)
    assert lines.count() == shown > 5


def test_a_urdf_is_read_as_the_build_reads_it(viewer, site):
    files = {
        "download/package.xml": "<package><name>rover</name></package>",
        "download/robots/urdf/rover.urdf": URDF.replace("\n", "\r\n").encode("utf-8-sig"),
        "download/robots/mast.dae": COLLADA,
        "download/visual/hull.stl": trimesh.creation.box((1, 1, 1)).export(file_type="stl"),
        "download/collision/hull.STL": trimesh.creation.box((0.4, 0.3, 0.2)).export(
            file_type="stl_ascii"
        ),
    }
    paths = [site.write(name, content) for name, content in files.items()]
    inspector = viewer.load({"rover.zip": zipped(files)})
    inspector.assert_agrees_with(load_model(paths[1]).model)
    assert inspector.findings() == {
        "Degrees read as radians": ["tilt turns −90 to 90 radians: 29 full turns."],
        "Repaired: token masses": ["pivot"],
        "Repaired: root link": ["map"],
    }
    inspector.role("button", "rover.urdf:15").click()
    expect(viewer.editor).to_be_focused()
    assert viewer.editor.evaluate("e => e.value.slice(e.selectionStart)").startswith(
        '<joint name="tilt"'
    )


def test_an_attached_model_keeps_its_own_lines(viewer):
    scene = world(
        '<attach model="part" body="b" prefix="left_"/>',
        before=('<asset><model name="part" file="part.xml"/></asset>'),
    )
    part = world('\n\n<body name="b"><joint range="-1.57 1.57"/><geom size="1"/></body>')
    inspector = viewer.load({"scene.xml": scene, "part.xml": part})
    assert list(inspector.findings()) == ["Radians read as degrees"]
    assert inspector.texts(".finding .place") == ["part.xml:4"]


def test_missing_files_are_all_listed_and_can_be_added_without_their_folders(viewer):
    viewer.load({"robot.xml": LOOSE["robot.xml"]}, "error")
    assert plain(viewer.problems.locator("li").all_inner_texts()) == [
        "drives.xml robot.xml:23 Looked for at drives.xml",
        "wedge.obj robot.xml:3 Looked for at meshes/wedge.obj",
    ]
    expect(viewer.inspector.element).to_be_hidden()
    viewer.load({"drives.xml": LOOSE["drives.xml"]}, "error")
    expect(viewer.problems).to_contain_text("1 file is missing")
    inspector = viewer.load({"wedge.obj": LOOSE["wedge.obj"]})
    inspector.assert_agrees_with(MODEL)
    assert list(inspector.findings()) == ["Files found in another place"]


def test_an_edit_is_compiled_and_a_mistake_is_shown_at_its_line(viewer):
    windows = {name: content.replace(b"\n", b"\r\n") for name, content in LOOSE.items()}
    inspector = viewer.load(windows).tab("Joints")
    qpos = inspector.posed(lambda: inspector.role("slider", "shoulder").fill("20"))
    viewer.replace('mass=".25"', 'mass="2"')
    assert inspector["facts"]["bodies"][2]["mass"] == 2
    inspector.wait(f"player.qpos[0] === {qpos[0]}")

    viewer.element.get_by_label("File to edit").select_option("drives.xml")
    viewer.replace('joint="reach"', 'joint="reech"', "error")
    viewer.expect_message(4, "unknown transmission target 'reech'")
    expect(inspector.element).to_contain_text("the last version that compiled")
    assert axe_violations(viewer.page, "replay-viewer") == []
    with viewer.page.expect_download() as saving:
        viewer.button("Save").click()
    assert saving.value.path().read_bytes() == windows["drives.xml"].replace(b"reach", b"reech")

    viewer.replace("reech", "reach")
    expect(viewer.element.locator(".marked")).to_have_count(0)
    expect(inspector.element).not_to_contain_text("the last version that compiled")


LINKS = '<robot name="r">\n<link name="a"/><link name="b"/>\n{}</robot>'
MISTAKES = [
    (world("<body><joint/></body>"), 2, "mass and inertia of moving bodies"),
    (world('<!-- <body>\n-->\n<body\n  mass="1"/>'), 4, "unrecognized attribute: 'mass'"),
    (world('<body name="a"/>\n<body name="a"/>'), 3, "repeated name 'a'"),
    (world("<body>"), 3, "</worldbody> comes while <body> from line 2 is still open"),
    (world('<geom size="1/>\n<geom size="2"/>'), 2, "missing quote"),
    (world('<geom size="1" pos="0 nan 0"/>'), 2, "is not a number"),
    (world('<include file="m.xml"/>'), 2, "m.xml includes itself"),
    (world('<img src="x" onerror="alert(1)"/>'), 2, "MuJoCo refuses <img>"),
    ("\n<sdf/>", 2, "The top element is <sdf>"),
    ("", 1, "This is not XML"),
    (LINKS.format('<link name="a"/>'), 3, "already"),
    (LINKS.format('<joint name="j"><parent link="a"/><child link="c"/></joint>'), 3, "no link"),
    (LINKS.format('<joint name="j"><parent link="a"/><child link="a"/></joint>'), 3, "ancestor"),
]


@pytest.mark.parametrize(("text", "line", "words"), MISTAKES, ids=[m[2] for m in MISTAKES])
def test_mistakes(viewer, text, line, words):
    viewer.load({"m.xml": text}, "error")
    viewer.expect_message(line, words)
    expect(viewer.problems).to_contain_text(f"m.xml:{line}")


HINGE = '<body name="b" {}><joint name="j" {}/><geom size=".1"/>{}</body>'
TRAPS = [
    ('euler="0 1.57 0"', "", "", "Radians read as degrees"),
    ('euler="0 90 0"', 'range="-5 5"', "", None),
    ("", 'range="30 60"', "", "A joint starts outside its range"),
    ("", "", '<inertial pos="0 0 0" mass="1" diaginertia="1 1 1"/>', "Inertia too large"),
    ("", "", '<body><geom size=".001"/></body>', None),
]


@pytest.mark.parametrize(("body", "joint", "inside", "title"), TRAPS)
def test_a_trap_is_found_and_what_only_looks_like_one_is_not(viewer, body, joint, inside, title):
    checks = viewer.load({"m.xml": world(HINGE.format(body, joint, inside))})["facts"]["checks"]
    found = [check["title"][: len(title or "")] for check in checks if check["cases"]]
    assert found == ([title] if title else [])


def test_what_is_refused_leaves_the_open_model(viewer):
    viewer.load(LOOSE)
    refused = [
        ("big.xml", bytes(1_000_001), "big.xml is 1.01 MB, and this viewer's limit is 1 MB"),
        ("a.zip", zipped({"a.xml": bytes(3_000_000)}), "a.zip unpacked, the files come to 3 MB"),
        ("b.zip", zipped(ROBOT)[:200], "b.zip is damaged"),
        ("notes.txt", "hello", "There is no model among these files"),
    ]
    for name, content, words in refused:
        viewer.give({name: content})
        expect(viewer.refusal).to_contain_text(words)
    viewer.inspector.assert_agrees_with(MODEL)
    expect(viewer.editor).to_have_value(LOOSE["robot.xml"].decode())
    viewer.load({"full.xml": world("").ljust(1_000_000)})


def test_edits_outlast_leaving_the_page_by_instant_navigation(viewer):
    viewer.load({"m.xml": world('<body><geom size="1" mass="1"/></body>')})
    viewer.replace('mass="1"', 'mass="7"')
    swap = "player.replaceWith(player.cloneNode())"
    assert viewer.settled(lambda: viewer.run(swap))["facts"]["bodies"][0]["mass"] == 7

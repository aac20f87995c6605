"""The viewer's importer, against the build's on the same files; and editing and running."""

import mujoco
import numpy as np
import pytest
from playwright.sync_api import expect

from replay.models.loading import load_model
from support.browser import watch
from support.convert_models import urdf
from support.files import write
from support.model import Viewer, zipped
from support.urdf_cases import CASES, CUBE, HEAVY, inertial, world_vertices

pytestmark = [pytest.mark.engine, pytest.mark.slow]

HANDED_OVER = """const { prototype } = customElements.get("replay-model");
    window.unwatched ??= prototype.open;
    prototype.open = function (options) {
        const assets = Object.entries(options.files.assets).map(([name, all]) => [name, [...all]]);
        window.handed = { xml: options.files.xml, assets };
        return unwatched.call(this, options);
    }"""
WITH_READOUT = """const { prototype } = customElements.get("replay-lab"), { open } = prototype;
    prototype.open = function (options) {
        options.spec.readouts = [{ label: "z", expr: "data.qpos[2]" }];
        open.call(this, options);
    }"""
ALIKE = """body_parentid body_mass body_pos body_quat jnt_type jnt_axis jnt_range jnt_actfrcrange
    qpos0 dof_damping dof_frictionloss geom_type geom_bodyid geom_group geom_contype geom_matid
    eq_obj1id eq_obj2id eq_data exclude_signature tex_data"""
SLIDER = '<mujoco><worldbody><body><joint name="j" {}/><geom size="1"/></body></worldbody></mujoco>'


def posed(model):
    mujoco.mj_forward(model, data := mujoco.MjData(model))
    return data


def corners(model, geom):
    """Of each triangle, since two readers need not make the same corners one vertex."""
    mesh = model.mesh(model.geom_dataid[geom])
    faces = model.mesh_face[mesh.faceadr[0] :][: mesh.facenum[0]]
    return world_vertices(model, posed(model), geom)[faces.ravel()]


@pytest.mark.parametrize("name", CASES)
def test_it_hands_mujoco_the_same_model_and_lists_the_same_repairs(viewer, tmp_path, name):
    files, repairs = CASES[name]
    ours = load_model(next(iter([write(tmp_path / n, c) for n, c in files.items()]))).model
    viewer.run(HANDED_OVER)
    checks = viewer.load({"r.zip": zipped(files)})["facts"]["checks"]
    found = {f"{c['title']}: {case['text']}" for c in checks for case in c["cases"]}
    assert {text[10:] for text in found if text.startswith("Repaired: ")} == repairs

    handed = viewer.page.evaluate("handed")
    assets = {file: bytes(content) for file, content in handed["assets"]}
    theirs = mujoco.MjModel.from_xml_string(handed["xml"], assets)
    assert theirs.names == ours.names
    for array in ALIKE.split():
        np.testing.assert_allclose(
            getattr(theirs, array), getattr(ours, array), 1e-5, 1e-9, err_msg=array
        )
    np.testing.assert_allclose(np.sort(theirs.body_inertia), np.sort(ours.body_inertia), 1e-4)
    np.testing.assert_allclose(theirs.geom_rgba, ours.geom_rgba, atol=3e-3)
    assert sorted(theirs.mesh_texcoord.round(5).tolist()) == sorted(
        ours.mesh_texcoord.round(5).tolist()
    )
    for geom in range(ours.ngeom):
        if ours.geom_dataid[geom] < 0:
            a, b = (
                np.hstack([m.geom_size[geom], posed(m).geom_xmat[geom]]) for m in (ours, theirs)
            )
        else:
            a, b = (np.sort(corners(m, geom), axis=0) for m in (ours, theirs))
        np.testing.assert_allclose(a, b, atol=1e-5)


def test_a_mimic_opens_at_its_offset(viewer):
    inspector = viewer.load(CASES["mimics"][0]).tab("Joints")
    assert float(inspector.role("slider", "jb").input_value()) == pytest.approx(57.3, abs=0.01)


def test_a_floating_robot_runs_on_a_floor_and_its_repairs_are_named(viewer):
    text = urdf(inertial(1, 1e-6, 1e-6) + CUBE, '<origin xyz="0 0 0.6"/>', "floating")
    inspector = viewer.load({"r.urdf": text})
    viewer.run(WITH_READOUT)
    inspector.role("button", "Run it live").click()
    expect(inspector.element.locator(".remarks")).to_contain_text("Repaired to run: impossible")
    lab = inspector.element.locator("replay-lab").element_handle()
    viewer.page.wait_for_function("lab => lab.currentTime > 1", arg=lab)
    assert lab.evaluate("lab => lab.readouts.z") == pytest.approx(0.5, abs=0.01)


def test_a_value_outlasts_an_edit_only_as_far_as_it_still_fits(viewer):
    inspector = viewer.load({"m.xml": SLIDER.format('range="-90 90"')}).tab("Joints")
    inspector.posed(lambda: inspector.role("slider", "j").fill("-45"))
    viewer.replace("-90 90", "-30 30")
    inspector.wait("Math.abs(player.qpos[0] + Math.PI / 6) < 1e-9")
    viewer.replace('range="-30 30"', 'type="slide" range="-30 30"')
    assert inspector["qpos"] == [0]


def test_an_mjcf_with_a_reversed_range_or_a_repeated_joint_is_flagged(viewer):
    assert viewer.load({"m.xml": SLIDER.format('range="60 -60"')}).findings() == {
        "Reversed range": ["j"]
    }
    viewer.replace("<geom", '\n<joint name="j" axis="1 0 0"/><geom', "error")
    viewer.expect_message(2, "repeated name 'j'")


def test_a_mesh_cannot_make_the_page_ask_for_an_address(viewer, models):
    files = CASES["texture"][0] | {"a.mtl": f"newmtl skin\nmap_Kd {models[1]}asked.png"}
    requests = []
    viewer.page.on("request", lambda request: requests.append(request.url))
    assert "Repaired: missing materials" in viewer.load(files).findings()
    assert [url for url in requests if "asked" in url] == []


def test_a_model_is_not_blamed_when_the_engine_cannot_be_fetched(models, browser):
    page = browser.new_page()
    watch(page)
    page.route("**/mujoco.wasm.gz", lambda route: route.abort())
    page.goto(f"{models[1]}viewer.html")
    viewer = Viewer(page).ready("empty")
    viewer.load({"r.urdf": urdf(HEAVY)}, "error")
    expect(viewer.element.locator(".progress")).to_have_text("Not checked yet")
    expect(viewer.problems).to_contain_text("could not be fetched")
    page.unroute("**/mujoco.wasm.gz")
    viewer.settled(viewer.button("Try again").click)
    page.close()

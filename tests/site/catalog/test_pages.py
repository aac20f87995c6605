"""What a built catalogue says, and what becomes of it as its files change."""

import zipfile

import mujoco
import pytest
import trimesh
import yourdfpy
from PIL import Image

from replay.site.rendering import browser_engine
from support.catalog import MIT, about, cards, catalog, model, usage
from support.files import tree
from support.site_builds import Built, build, texts

pytestmark = [pytest.mark.engine, pytest.mark.slow]

CONVERTED = ".replay-downloads:not(.replay-own-files) .replay-download"
CRANE = "Grue élévatrice"


def linked(built, address, link):
    return (built.site.root / "site" / address / link).resolve()


def test_each_model_has_one_card_with_its_size_and_licence(zoo):
    crane = zoo.site.root / "zoo/works_crane"
    parts = ("scene.xml", "crane.xml", "drive.xml", "assets/hook.obj")
    size = sum((crane / name).stat().st_size for name in parts)
    found = cards(zoo.content("robots/"))
    assert len(found) == 5
    assert found[CRANE] == ["1 body", "1 DoF", "3.00 kg", "MJCF", f"{size} B", "MIT"]
    assert found["Torn"] == found["Weightless"] == ["Does not compile", "No licence stated"]


def test_features_follow_includes_and_count_a_model_once(zoo):
    once = ["Includes", "Hinge joints", "Slide joints", "Free joints", "Meshes", "Motors"]
    assert usage(zoo.content("robots/")) == dict.fromkeys(once, 1)
    assert "of the 3 MJCF models" in zoo.content("robots/").caption.text
    assert usage(zoo.content("guide/")) == dict.fromkeys(once[:2], 1)


def test_a_page_gives_the_models_terms(zoo):
    page = zoo.content("robots/works-crane/")
    assert about(page)["Credit"] == "Copyright (c) 2024 Crane Works."
    assert about(page)["Also in its folder"] == "scene_mjx.xml"
    licence = linked(zoo, "robots/works-crane", page.find("a", string="MIT")["href"])
    assert licence.read_text(encoding="utf-8-sig") == MIT
    credit = about(zoo.content("robots/slider/"))["Credit"]
    assert credit == "From the package parts-bin, by The Bin. Copyright (c) 2024 Parts Bin."


def test_a_picture_beside_a_model_is_scaled_for_its_card(zoo):
    (picture,) = zoo.content("robots/").select(".replay-card img")
    assert Image.open(linked(zoo, "robots", picture["src"])).size == (640, 400)


def test_a_title_stays_text(zoo):
    title = "<img src=x onerror=alert(1)> & `{{1+1}}`"
    assert cards(zoo.content("robots/"))[title][-1] == "CC0-1.0"
    page = zoo.page("robots/ball/")
    assert page.h1.text == title
    assert not page.select("img[onerror], .replay-downloads")


def test_a_broken_model_says_where(zoo):
    for name, words in (("torn", "not valid XML"), ("weightless", "Give it a geom")):
        message = zoo.content(f"robots/{name}/").select_one(".replay-notice pre").text
        assert message.startswith(f"zoo/{name}.xml:3: ") and words in message


def test_a_download_opens_in_another_reader(zoo, tmp_path):
    page = zoo.content("robots/works-crane/")
    links = page.select(CONVERTED + " a")
    assert texts(links) == ["works_crane.urdf.zip", "works_crane.sdf.zip", "works_crane.usda"]
    assert "planes. URDF has none" in page.select_one(CONVERTED).text
    zipfile.ZipFile(linked(zoo, "robots/works-crane", links[0]["href"])).extractall(tmp_path)
    robot = yourdfpy.URDF.load(str(tmp_path / "works_crane.urdf"))
    assert robot.joint_map["j"].limit.effort == 4
    assert robot.scene.bounds[1] == pytest.approx([0.1, 0.2, 0.3], abs=1e-6)
    assert MIT in (tmp_path / "LICENSE").read_text()


def test_a_clone_with_no_engine_and_no_package_builds_the_same_site(zoo, clone):
    clone.write("absent/mujoco.py", "raise ModuleNotFoundError(name='mujoco')")
    clone.build(env={"PYTHONPATH": str(clone.root / "absent")}).ok()
    theirs, ours = (tree(site.root / "site") for site in (zoo.site, clone))
    assert {name for name in theirs | ours if theirs.get(name) != ours.get(name)} == set()


def test_a_broken_model_fails_only_a_strict_build(clone):
    clone.write("docs/robots.md", catalog("files: zoo/*.xml", "downloads: false"))
    assert not build(clone).passed
    built = build(clone, strict=False).ok()
    assert [line.partition(" is broken")[0] for line in built.warnings] == [
        "docs/robots.md:2: zoo/torn.xml",
        "docs/robots.md:2: zoo/weightless.xml",
    ]
    assert built.content("robots/ball/").select("replay-model")


def test_a_model_that_kills_its_run_leaves_the_others_standing(clone):
    clone.write("crashing/mujoco.py", "import os; os.abort()")
    clone.write("zoo/new.xml", model())
    result = clone.build(strict=False, env={"PYTHONPATH": str(clone.root / "crashing")}).ok()
    assert ("catalog-new-" in result.output, "ERROR" in result.output) == (True, False)
    found = cards(Built(clone, True, [], [], []).content("robots/"))
    assert found["New"][0] == "Failed" and found[CRANE][0] == "1 body"


def test_an_edit_to_an_include_is_stale_until_that_model_alone_is_recorded(clone):
    clone.write("zoo/works_crane/drive.xml", "<mujoco/>")
    built = build(clone, strict=False, record="never")
    assert cards(built.content("robots/"))[CRANE][0] == "Out of date"
    assert "Out of date" in built.content("guide/").text
    assert "Out of date" in built.content("robots/works-crane/").select(".replay-downloads")[1].text
    built = build(clone).ok()
    assert len(built.ran) == 3
    assert "Motors" not in usage(built.content("robots/"))


def test_the_cure_for_another_mujoco_works_in_a_catalog(clone, monkeypatch):
    keys = ("files: zoo/works_crane", "downloads: false")
    clone.write("docs/robots.md", catalog(*keys))
    major = browser_engine.version().partition(".")[0]
    monkeypatch.setattr(browser_engine, "version", lambda: f"{major}.99.0")
    build(clone).ok()
    monkeypatch.setattr(browser_engine, "version", lambda: "99.0.0")
    assert "`anyVersion: true`" in build(clone).warnings[0]
    clone.write("docs/robots.md", catalog(*keys, "anyVersion: true"))
    build(clone).ok()


def test_a_mended_model_comes_back(clone):
    clone.write("zoo/weightless.xml", model())
    page = build(clone).ok().content("robots/weightless/")
    assert about(page)["Compiles to"] == "1 body, 1 degree of freedom, 0 actuators, 2.00 kg"
    assert len(page.select(CONVERTED + " a")) == 3


def test_detailed_meshes_are_stored_small_and_the_report_says_so(site, tmp_path):
    ball = trimesh.creation.icosphere(5, radius=0.1)
    site.write("m/ball.stl", ball.export(file_type="stl"))
    mesh = '<asset><mesh file="ball.stl"/></asset>'
    site.write("m/fine.xml", model('<geom type="mesh" mesh="ball"/>', mesh))
    site.write("docs/index.md", catalog("files: m"))
    built = build(site).ok()
    row = built.content("models/fine/").select_one(CONVERTED)
    assert "rounded by under 0.1 mm" in row.text
    zipfile.ZipFile(linked(built, "models/fine", row.a["href"])).extractall(tmp_path)
    returned = mujoco.MjModel.from_xml_path(str(tmp_path / "fine.urdf"))
    assert returned.nmeshface == len(ball.faces)
    assert (returned.mesh_vert**2).sum(axis=1) ** 0.5 == pytest.approx(0.1, abs=1e-4)
    stored = sum(file.stat().st_size for file in site.root.glob("replays/**/*.json"))
    assert stored < (site.root / "m/ball.stl").stat().st_size / 2

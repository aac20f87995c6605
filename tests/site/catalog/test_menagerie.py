"""`menagerie://`, with the real package and its real registry, and robots of our own making.

Nothing is downloaded from the Menagerie: its base URL is a folder or a server of the test's.
"""

import hashlib
import json
import shutil
import zipfile
from pathlib import Path

import mujoco_menagerie
import pytest
from mujoco_menagerie._archive import write_archive
from playwright.sync_api import expect

import replay
from support.browser import serving
from support.catalog import MIT, WEDGE, about, cards, catalog, model, scene
from support.files import write
from support.site_builds import Built, build, new_site, texts

pytestmark = [pytest.mark.engine, pytest.mark.slow]

INSTALLED = f"Name: mujoco-menagerie\nVersion: {mujoco_menagerie.__version__}\n"
ROBOTS = ("unitree_go2", "unitree_z1")
SCRIPT = """\
import mujoco
import mujoco_menagerie

model = mujoco_menagerie.load("unitree_z1")
data = mujoco.MjData(model)
data.qvel[0] = 1
for _ in range(200):
    mujoco.mj_step(model, data)
"""
FILES = {
    "scene.xml": scene("robot.xml"),
    "robot.xml": model(
        '<geom type="mesh" mesh="foot" mass="1"/>',
        '<asset><mesh file="assets/foot.obj"/></asset><keyframe><key qpos="1"/></keyframe>',
    ),
    "assets/foot.obj": WEDGE,
    "LICENSE": MIT,
}


def copy_of_the_menagerie(folder, edition=""):
    """The package, with a registry that lists our archives. Returns the environment to use it."""
    package = folder / "packages/mujoco_menagerie"
    shutil.copytree(Path(mujoco_menagerie.__file__).parent, package, dirs_exist_ok=True)
    write(package.with_name("mujoco_menagerie-1.dist-info") / "METADATA", INSTALLED)
    registry = json.loads((package / "registry.json").read_text())
    for name in ROBOTS:
        files = [write(folder / "checkout" / name / file, text) for file, text in FILES.items()]
        entry = registry["robots"][name]
        write_archive(folder / "checkout" / name, files, archive := folder / entry["asset"], name)
        entry["sha256"] = hashlib.sha256(archive.read_bytes()).hexdigest()
        entry["download_size"] = archive.stat().st_size
    registry["robots"]["unitree_z1"]["oid"] = edition + registry["robots"]["unitree_z1"]["oid"]
    write(package / "registry.json", json.dumps(registry))
    return {
        "PYTHONPATH": str(package.parent),
        "MENAGERIE_BASE_URL": folder.as_uri(),
        "MENAGERIE_CACHE_DIR": str(folder / "cache"),
    }


@pytest.fixture(autouse=True)
def _no_downloads(tmp_path, monkeypatch):
    monkeypatch.setenv("MENAGERIE_BASE_URL", (tmp_path / "nothing").as_uri())
    monkeypatch.setenv("MENAGERIE_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.delenv("MENAGERIE_ROOT", raising=False)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    blocks = "```replay\nscript: walk.py\nid: walk\n```\n\n"
    blocks += "```replay\nmodel: menagerie://unitree_go2\nid: drop\nseconds: 0.1\n```\n"
    files = {
        "docs/index.md": blocks,
        "docs/zoo.md": catalog("files: [menagerie://unitree_go2, 'menagerie://unitree_z*']"),
        "walk.py": SCRIPT,
    }
    site = new_site(tmp_path_factory, files)
    with serving(folder := tmp_path_factory.mktemp("menagerie")) as url:
        site.build(env=copy_of_the_menagerie(folder) | {"MENAGERIE_BASE_URL": url}).ok()
    return Built(site, True, [], [], [])


def test_one_block_lists_every_robot_by_kind_and_downloads_none(site, tmp_path, page, serve):
    site.write("docs/index.md", catalog("files: menagerie://*"))
    content = build(site, strict=False, record="never").ok().content()
    robots = mujoco_menagerie.robots()
    assert len(robots) >= 71 and not (tmp_path / "cache").exists()
    assert texts(content.select(".replay-card-title")) == [robot.display_name for robot in robots]
    page.goto(serve(site.root / "site") + "?kind=Dual+arm")
    titles = page.locator(".replay-card-title:visible")
    expect(titles).to_have_text([r.display_name for r in mujoco_menagerie.robots("dual_arm")])
    page.get_by_label("Only models of the kind").select_option("Quadruped")
    expect(titles).to_have_count(len(mujoco_menagerie.robots("quadruped")))


def test_a_robots_page_has_the_registrys_words_its_keyframe_and_its_own_files(built):
    robot, page = mujoco_menagerie.get("unitree_go2"), built.content("zoo/unitree-go2/")
    assert cards(built.content("zoo/"))[robot.display_name][-1] == robot.license
    assert (about(page)["Kind"], about(page)["Licence"]) == ("Quadruped", robot.license)
    assert json.loads(page.select_one("replay-model")["spec"]) == {"keyframe": 0}
    folder = built.site.root / "site/zoo/unitree-go2"
    archive, *readable = (folder / link["href"] for link in page.select(".replay-own-files a"))
    with zipfile.ZipFile(archive.resolve()) as content:
        held = {name: content.read(name).decode() for name in content.namelist()}
    assert MIT in held.pop("LICENSE") and held == {n: FILES[n] for n in FILES if n != "LICENSE"}
    assert [path.read_text("utf-8-sig") for path in readable] == [
        FILES["scene.xml"],
        FILES["robot.xml"],
    ]


def test_a_script_and_a_block_name_the_robot_by_its_content_hash(built):
    for run, name in (("walk", "unitree_z1"), ("drop", "unitree_go2")):
        recording = replay.load(built.site.root / f"replays/{run}.json")
        sources = dict(recording.sources)
        assert sources.pop(f"menagerie://{name}") == f"tree:{mujoco_menagerie.get(name).oid}"
        own = {f"menagerie://{name}/{file}" for file in FILES if file != "LICENSE"}
        assert sources.keys() - {"walk.py"} == own and recording.outputs == ()


def test_freshness_needs_no_download_and_follows_the_hash_and_a_checkout(built, tmp_path):
    clone = built.site.clone(tmp_path / "clone")
    clone.replay("check").ok()
    newer = clone.replay("check", env=copy_of_the_menagerie(tmp_path / "new", edition="0"))
    assert "unitree_go2" not in newer.fails_with("menagerie://unitree_z1 changed").output
    assert not (tmp_path / "new/cache").exists()
    write(tmp_path / "new/checkout/unitree_go2/scene.xml", "<mujoco/>")
    edited = clone.replay("check", env={"MENAGERIE_ROOT": str(tmp_path / "new/checkout")})
    edited.fails_with("menagerie://unitree_go2/scene.xml changed")


def test_without_the_package_the_gallery_is_the_same_and_a_failed_download_warns(built, tmp_path):
    clone = built.site.clone(tmp_path / "clone")
    offline = build(clone, strict=False).ok()
    assert offline.ran == [] and "MENAGERIE_ROOT" in offline.warnings[0]
    clone.write("absent/mujoco_menagerie.py", "raise ImportError")
    clone.build(env={"PYTHONPATH": str(clone.root / "absent")}).ok()
    assert cards(offline.content("zoo/")) == cards(built.content("zoo/"))


@pytest.mark.parametrize("block", ["catalog\nfiles", "model\nfile", "replay\nmodel"])
def test_a_misspelt_robot(site, block):
    site.write("docs/index.md", f"```{block}: menagerie://unitree_g02\n```\n")
    (error, *_) = build(site, strict=False, record="never").errors
    assert 'docs/index.md:2: the Menagerie has no robot "unitree_g02". Did you mean' in error


def test_it_is_converted_by_its_name(tmp_path, monkeypatch):
    copy_of_the_menagerie(tmp_path)
    monkeypatch.setenv("MENAGERIE_ROOT", str(tmp_path / "checkout"))
    assert replay.convert("menagerie://unitree_z1/robot.xml", tmp_path / "z1.urdf").mass == 3

"""A URDF that needs repair, in each block that takes one."""

import json

import pytest

import replay
from support.catalog import about, catalog
from support.convert_models import urdf
from support.model import Inspector
from support.site_builds import build, new_site, texts
from support.urdf_cases import CUBE, inertial

pytestmark = [pytest.mark.engine, pytest.mark.slow]

SCRIPT = """\
import mujoco
import replay

FOLDER = "package://example-robot-data/robots/hyq_description"
model = replay.load_spec(f"{FOLDER}/robots/hyq_no_sensors.urdf").compile()
data = mujoco.MjData(model)
for _ in range(100):
    mujoco.mj_step(model, data)
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    files = {
        "r.urdf": urdf(inertial(1, 1e-6, 1e-6) + CUBE, '<origin xyz="0 0 0.6"/>', "floating"),
        "hyq.py": SCRIPT,
        "docs/index.md": catalog("files: r.urdf", "store: false"),
        "docs/player.md": "```replay\nmodel: r.urdf\nid: drop\nseconds: 1\n```\n",
        "docs/lab.md": "```lab\nmodel: r.urdf\n```\n",
        "docs/script.md": "```replay\nscript: hyq.py\nid: hyq\n```\n",
    }
    return build(new_site(tmp_path_factory, files)).ok()


@pytest.mark.parametrize("address", ["player/", "lab/", "script/"])
def test_a_change_to_the_dynamics_is_named_where_it_is_simulated(built, address):
    (remark,) = texts(built.content(address).select(".replay-notice p"))
    assert remark.startswith("Repaired to run: impossible inertia (")


def test_left_to_run_it_lands_on_a_floor(built):
    (variant,) = replay.load(built.site.root / "replays/drop.json").variants
    assert variant.poses[-1, 0, 2] == pytest.approx(0.5, abs=2e-3)


def test_a_ros_package_in_a_wheel_is_named_alike_on_every_machine(built):
    sources = json.loads(built.site.read("replays/hyq.json"))["sources"]
    assert "package://example-robot-data/robots/hyq_description/meshes/trunk/trunk.dae" in sources


def test_the_inspector_lists_every_repair(built, page, serve):
    assert about(built.content("models/r/"))["Repaired"].startswith("Root link, impossible inertia")
    inspector = Inspector.open(page, serve(built.site.root / "site") + "models/r/").compiled()
    repairs = {title: cases for title, cases in inspector.findings().items() if "Repaired" in title}
    assert repairs == {"Repaired: impossible inertia": ["arm"], "Repaired: root link": ["base"]}
    assert inspector["facts"]["bodies"][0]["moments"] == pytest.approx([2, 1, 1], rel=1e-4)

"""Jobs on models as an earlier release stored them, with their reports as printed text."""

import base64
import json
import shutil
import zlib
from pathlib import Path

import msgspec
import numpy as np
import pytest

import replay
from replay.data.geometry import Mesh
from replay.format.meshes import pack_mesh
from support.catalog import cards, catalog
from support.site_builds import build

SAMPLE = Path(__file__).with_name("version_1")
MODEL = "tutorials/models/two_balls.xml"


@pytest.fixture
def old(site):
    shutil.copytree(SAMPLE, site.root, dirs_exist_ok=True)
    xml = json.loads(next(site.root.glob("replays/mjcf-*")).read_text())["run"]["args"][2]
    site.write("docs/index.md", f"{catalog(f'files: {MODEL}')}\n```mjcf error\n{xml}\n```\n")
    return site


def with_output(site, name, report):
    (path,) = site.root.glob(f"replays/{name}-*")
    path.write_text(json.dumps(json.loads(path.read_text()) | {"output": json.dumps(report)}))
    return path


def packed(content):
    return base64.urlsafe_b64encode(zlib.compress(content)).decode()


def test_they_stay_fresh_and_give_whole_pages(old):
    built = build(old, record="never").ok()
    assert cards(built.content())["Two balls"][0] == "2 bodies"
    assert "Error" in built.content().text
    page = built.content("models/two-balls/")
    link = page.find("a", string="two_balls.urdf")["href"]
    assert "<robot" in (old.root / "site/models/two-balls" / link).read_text()
    assert page.select_one("replay-model")["model"]


def test_files_that_were_printed_are_attachments(old):
    content = bytes(range(256))
    path = with_output(old, "lab", {"files": {"a.stl": packed(content)}})
    assert replay.load(path).attachments == {"a.stl": content}
    mesh = pack_mesh(Mesh(np.eye(3), np.array([[0, 1, 2]])))
    download = {"files": {"a.obj": 0}, "rounded": True}
    report = {"downloads": [download], "contents": [packed(msgspec.json.encode(mesh))]}
    stored = replay.load(with_output(old, "downloads", report)).attachments["a.obj"]
    assert stored.vertices == pytest.approx(np.eye(3), abs=1e-4)
    with pytest.raises(replay.ReplayError, match="damaged"):
        replay.load(with_output(old, "downloads", {"downloads": [download]}))


def test_one_of_a_urdf_is_stale(old):
    (path,) = old.root.glob("replays/catalog-*")
    file = json.loads(path.read_text())
    old.write("part.urdf", (old.root / MODEL).read_bytes())
    file["sources"]["part.urdf"] = file["sources"][MODEL]
    path.write_text(json.dumps(file))
    old.replay("check").fails_with("URDF and glTF files are now read more faithfully")

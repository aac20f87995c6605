"""The page that `--out` writes."""

import json
import re

import numpy as np
import pytest
from playwright.sync_api import expect

import replay
from replay import format as replay_format
from replay.diff.ghosts import DISTANCE, TURN
from support import teams
from support.player import Player
from support.recordings import recording_of

pytestmark = pytest.mark.slow


def first_replay(page):
    """The replay in a report, read back."""
    found = re.search(r'<script type="application/json">(.*?)</script>', page.read_text(), re.S)
    (path := page.with_suffix(".json")).write_text(found[1])
    return replay.load(path)


@pytest.fixture(scope="module")
def report(bumped, tmp_path_factory):
    path = tmp_path_factory.mktemp("report") / "report.html"
    bumped.call("diff", "--out", path, code=1)
    return path


@pytest.mark.parametrize("command", [["diff"], ["check", "--rerun", "plain"]])
def test_only_an_untouched_report_is_replaced(report, team, command):
    path = team.write("report.html", report.read_bytes())
    team.call(*command, "--out", path)
    assert path.read_bytes() != report.read_bytes()
    edited = path.read_bytes().replace(b"</title>", b", for Ann</title>", 1)
    path.write_bytes(edited)
    assert "--force" in team.call(*command, "--out", path, code=2).output
    assert path.read_bytes() == edited
    team.call(*command, "--out", path, "--force")
    assert path.read_bytes() != edited


def test_the_old_run_is_the_ghost_of_the_new(report, recorded, bumped):
    solid, ghost = first_replay(report).variants
    assert (solid.ghost, ghost.ghost, ghost.slot) == (False, True, solid.slot)
    for shown, team in ((solid, bumped), (ghost, recorded)):
        (stored,) = replay.load(team.replays / "drop.json").variants
        assert shown.poses == pytest.approx(stored.poses, abs=2e-4)
        assert shown.metrics["height"] == pytest.approx(stored.metrics["height"])
    assert solid.metrics[DISTANCE] == pytest.approx(solid.times**2 / 2, abs=2e-4)


def test_it_plays_from_disk_on_a_phone_with_both_curves(report, new_page):
    page = new_page(viewport={"width": 390, "height": 800}, reduced_motion="reduce")
    page.goto(report.as_uri())
    expect(page.locator("h2")).to_have_text(["drop changed", "throw changed"])
    page.get_by_role("link", name="throw").click()
    player = Player(page, 1).ready().seek(0.4)
    expect(player.element).to_contain_text(re.compile(r"(80\smm|0\.08\d*\sm) apart"))
    expect(player.charts).to_have_count(2)
    expect(player.element.get_by_role("slider", name="v", exact=True)).to_be_visible()
    assert player.picture().std() > 0
    assert page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_body_that_only_turns_gets_a_curve_and_is_not_called_0_m_apart(tmp_path):
    for name, angle in (("old", 0), ("new", np.radians(10))):
        poses = np.tile([0, 0, 1, 0, 0, np.sin(angle / 2), np.cos(angle / 2)], (3, 1, 1))
        replay_format.write(replay_format.pack(recording_of(poses)), tmp_path / f"{name}.json")
    teams.replay(tmp_path, "diff", "old.json", "new.json", "-o", "report.html", code=1)
    page = tmp_path / "report.html"
    solid, ghost = first_replay(page).variants
    assert solid.metrics[TURN] == pytest.approx(10, abs=0.1)
    assert ghost.drift is None
    assert f'charts="{json.dumps([TURN])}"' in page.read_text().replace("&#34;", '"')

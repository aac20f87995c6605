"""`replay diff` and `replay check --rerun` on a real site in git."""

import json
import shutil

import pytest

from support.files import files_in
from support.run import NO_ENGINES, script
from support.teams import TUTORIALS, Team, printed, replay

pytestmark = pytest.mark.slow

# With gravity up by 1 m/s², a free fall is t²/2 farther on.
FARTHER = 0.4**2 / 2


def changes(team, *args, code=1):
    found = json.loads(team.call(*args, "--json", code=code).stdout)
    return {run["name"]: run for run in found["recordings"]}, found


def test_bumping_gravity_names_exactly_the_affected_tutorials_and_facts(bumped):
    runs, found = changes(bumped, "diff")
    statuses = {name: run["status"] for name, run in runs.items()}
    assert statuses == {"drop": "changed", "throw": "changed", "moon": "same"}
    assert (found["identical"], found["stale"], found["problems"]) == (2, [], [])
    assert {name for run in runs.values() for name in run["inputs"]} == {
        "tutorials/models/world.xml"
    }
    assert [setting["values"] for setting in runs["throw"]["settings"]] == [{"v": 1}, {"v": 2}]
    for setting in runs["drop"]["settings"] + runs["throw"]["settings"]:
        (fact,), (metric,), (motion,) = setting["facts"], setting["metrics"], setting["motion"]
        assert (fact["name"], metric["name"], setting["others"]) == ("fall", "height", [])
        assert (fact["old"], fact["new"]) == pytest.approx((9.81 * FARTHER, 10.81 * FARTHER))
        assert metric["gap"] == pytest.approx({"first": 0.02, "greatest": FARTHER, "at": 0.4})
        assert motion["distance"]["greatest"] == pytest.approx(FARTHER, abs=2e-4)
        assert (motion["body"], motion["angle"]) == ("ball", None)


def test_the_markdown_says_the_same_and_is_what_the_manual_shows(bumped, request):
    text = printed(bumped.call("diff", code=1))
    assert "**Recordings: 2 changed, 3 the same.**" in text
    assert "| `fall` | 0.785 m | 0.865 m | +0.0800 m (+10%) |" in text
    assert not any(word in text for word in ("moon", "apart`", "plain", "mass", "across"))
    manual = (request.config.rootpath / "docs/teams.md").read_text(encoding="utf-8")
    assert manual.partition("```text\n")[2].partition("```")[0] in text


def test_the_tolerance_decides_the_exit_status_and_when_runs_diverge(bumped):
    runs, _ = changes(bumped, "diff", "--tolerance", "0.04", "--only", "tutorials/drop.py")
    assert list(runs) == ["drop"]
    assert runs["drop"]["settings"][0]["motion"][0]["first"] == 0.3  # 0.28² / 2 is 0.039.
    bumped.call("diff", "--tolerance", FARTHER - 0.001, code=1)
    text = bumped.call("diff", "--tolerance", FARTHER + 0.001).stdout
    assert "Within the tolerance: `drop`, `throw`" in text


def test_two_files_and_two_folders_need_no_site(recorded, bumped, tmp_path):
    old, new = recorded.replays, bumped.replays
    assert (
        "1 changed" in replay(tmp_path, "diff", old / "drop.json", new / "drop.json", code=1).stdout
    )
    assert "2 changed, 3 the same" in replay(tmp_path, "diff", old, new, code=1).stdout
    assert "No physics changed" in replay(tmp_path, "diff", old, old).stdout


def test_recordings_that_are_stale_are_not_passed_off_as_unchanged(team):
    team.set_gravity(1)
    text = team.call("diff").stdout
    assert "No physics changed" not in text
    assert "3 must be recorded again" in text
    assert "`drop`, `moon`, `throw`" in text


def test_revisions_branches_and_a_site_below_the_top(team, bumped):
    (team.root / "the site").mkdir()
    team.git("mv", "mkdocs.yml", "docs", "tutorials", "replays", "the site")
    site = team.root / "the site"
    team.commit()
    team.git("switch", "--create", "topic")
    team.git("switch", "main")
    team.git("rm", "the site/replays/plain.json")
    team.commit()
    team.git("switch", "topic")
    for folder in ("replays", "tutorials"):
        shutil.copytree(bumped.root / folder, site / folder, dirs_exist_ok=True)
    team.commit()
    assert "5 the same" in replay(site, "diff").stdout
    assert "2 changed, 1 added, 2 the same" in replay(site, "diff", "main", code=1).stdout
    for ref in ("HEAD~1", "main..."):
        assert "2 changed, 3 the same" in replay(site / "docs", "diff", ref, code=1).stdout


def test_removed_renamed_damaged_and_crlf_files(team):
    (team.replays / "plain.json").unlink()
    (team.root / "tutorials/plain.py").unlink()
    (team.replays / "moon.json").rename(team.replays / "luna.json")
    (team.root / "tutorials/moon.py").rename(team.root / "tutorials/luna.py")
    team.write("replays/drop.json", team.read("replays/drop.json").replace("\n", "\r\n").encode())
    runs, found = changes(team, "diff")
    assert {name: (run["status"], run["was"]) for name, run in runs.items()} == {
        "plain": ("removed", None),
        "luna": ("same", "moon"),
    }
    team.write("replays/apart.json", team.read("replays/apart.json")[:200])
    runs, found = changes(team, "diff", code=2)
    (problem,) = found["problems"]
    assert problem["message"].startswith("replays/apart.json")
    assert len(runs) == 2


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["mian"], 'git knows no revision "mian"'),
        (["--", "--output=x"], 'git knows no revision "--output=x"'),
        (["replays/drop.json"], "name two: the old, then the new"),
        (["replays/drop.json", "gone.json"], "gone.json: there is no such file"),
        (["replays/drop.json", "replays"], "must both be files, or both be folders"),
        (["replays/drop.json", "mkdocs.yml"], "mkdocs.yml"),
        (["mkdocs.yml", "mkdocs.yml"], "not compared"),
        (["--only", "dorp"], 'Did you mean "drop"?'),
        (["--tolerance", "nan"], "0 or a number above 0"),
        (["--out", "replays/drop.json"], "end its name in .html"),
    ],
)
def test_what_cannot_be_compared_is_not_taken_for_a_difference(recorded, args, words):
    assert words in recorded.call("diff", *args, code=2).output


def test_a_shallow_clone_with_no_engine_as_in_ci(team, bumped, tmp_path):
    team.commit()
    team.git("clone", "--depth", "1", team.root.as_uri(), tmp_path / "clone")
    clone = Team(tmp_path / "clone")
    assert "`fetch-depth: 0`" in clone.call("diff", "HEAD~1", code=2).output
    shutil.copytree(bumped.replays, clone.replays, dirs_exist_ok=True)
    clone.python("-c", NO_ENGINES, "mkdocs_replay", "diff", "-o", "report.html").fails_with(
        "2 changed, 3 the same", "Wrote report.html"
    )


def test_recordings_that_git_does_not_hold(team):
    team.git("rm", "-r", "--cached", "replays")
    team.write(".gitignore", "replays/\n")
    team.commit()
    assert "git ignores replays/" in team.call("diff", code=2).output
    shutil.rmtree(team.root / ".git")
    assert "is in no git repository" in team.call("diff", code=2).output


def test_a_rerun_finds_what_no_hash_can_see_and_leaves_the_recordings(team, monkeypatch):
    team.write("tutorials/solver.py", script("import os", "float(os.getenv('SOLVER', 1))"))
    team.write("tutorials/breaks.py", script("import os\nassert not os.getenv('SOLVER')"))
    team.call("record")
    drop = json.loads(team.read("replays/drop.json"))
    team.write("replays/drop.json", json.dumps(drop | {"engines": {"mujoco": "3.3.0"}}))
    before = files_in(team.replays)
    text = team.call("check", "--rerun", "drop", "solver").stdout
    assert "No physics changed" in text
    assert f"`mujoco`: `3.3.0` → `{drop['engines']['mujoco']}`" in text

    monkeypatch.setenv("SOLVER", "1.5")
    runs, found = changes(team, "check", "--rerun", "plain", "solver", "breaks")
    assert list(runs) == ["solver"]
    assert [(f["old"], f["new"]) for f in runs["solver"]["settings"][0]["facts"]] == [(1, 1.5)]
    (problem,) = found["problems"]
    assert (problem["name"], "AssertionError" in problem["message"]) == ("breaks", True)
    assert files_in(team.replays) == before


def test_a_rerun_does_not_judge_a_recording_from_a_gpu_by_the_cpu(team, monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    plain = json.loads(team.read("replays/plain.json"))
    team.write("replays/plain.json", json.dumps(plain | {"device": "NVIDIA L4"}))
    text = team.call("check", "--rerun", "plain", code=1).stdout
    assert "1 not compared" in text
    assert "NVIDIA L4" in text
    assert "only with --rerun" in team.call("check", "--tolerance", "1", code=2).output


def test_shards_merge_by_copying_into_what_one_machine_records(team, bumped, tmp_path):
    team.set_gravity(10.81)
    second = shutil.copytree(team.root, tmp_path / "second")
    # This machine thinks that other recordings are due, and must still split them the same way.
    (second / "replays/apart.json").unlink()
    for number, folder in enumerate((team.root, second), 1):
        replay(folder, "record", "--shard", f"{number}/2", "--out", tmp_path / str(number))
    one, two = files_in(tmp_path / "1"), files_in(tmp_path / "2")
    assert sorted(name for name in (*one, *two) if "/" not in name) == sorted(
        f"{name}.json" for name in TUTORIALS
    )
    assert one | two == two | one == files_in(bumped.replays)
    assert "has 0 of 5" in team.call("record", "--shard", "9/9").output


@pytest.mark.parametrize("shard", ["0/2", "3/2", "2", "1/0", "a/b"])
def test_a_mistaken_shard(recorded, shard):
    assert (
        "is not I/N with I from 1 to N" in recorded.call("record", "--shard", shard, code=2).output
    )

"""`replay record`, `check` and `prune`, and builds that are cut short or overlap."""

import json
import os
import pty
import signal
import subprocess
import sys

import psutil
import pytest
from click.testing import CliRunner

import replay
from replay.cli import main
from support.run import NO_ENGINES, SPAWNS_AND_HANGS, alive, script, wait_for

pytestmark = pytest.mark.slow


@pytest.fixture
def command(shop, monkeypatch):
    monkeypatch.chdir(shop.root / "docs")

    def invoke(*args, code=0):
        result = CliRunner().invoke(main, args, catch_exceptions=False)
        assert result.exit_code == code, result.output
        return result.output

    return invoke


def test_record_check_and_prune(shop, command):
    shop.add("one", script())
    shop.add("two", script())
    shop.add("bad", "print('last words')\n1 / 0")
    assert "one (tutorials/one.py): missing" in command("check", code=1)

    output = command("record", "--jobs", "2", code=1)
    for words in ("recorded one", "ZeroDivisionError", "last words", "2 recorded, 1 failed"):
        assert words in output
    assert "\x1b" not in output
    (shop.root / "tutorials/bad.py").unlink()
    assert command("check") == "2 of 2 up to date.\n"
    assert command("record").startswith("0 recorded, 2 fresh")
    assert "1 recorded, in" in command("record", "--force", "../tutorials/two.py")

    shop.add("one", script(value="1"))
    assert "  tutorials/one.py changed\n" in command("check", code=1)
    report = json.loads(command("check", "--json", code=1))
    assert [
        (entry["name"], entry["state"], entry["reasons"]) for entry in report["recordings"]
    ] == [
        ("one", "stale", ["tutorials/one.py changed"]),
        ("two", "fresh", []),
    ]
    command("check", "two")

    (shop.root / "tutorials/one.py").unlink()
    assert "Would remove replays/one.json" in command("prune", "--dry-run")
    assert "Removed replays/one.json" in command("prune")
    assert [path.name for path in shop.project.replays.iterdir()] == ["two.json"]


def test_mistakes_on_the_command_line(shop, command, monkeypatch, tmp_path):
    shop.add("bounce", script())
    assert 'Did you mean "bounce"?' in command("record", "bonce", code=1)
    assert '"gpu" is not a device' in command("record", "--device", "gpu", code=1)
    assert 'Did you mean "record"?' in command("recrod", code=2)
    monkeypatch.chdir(tmp_path)
    assert "no mkdocs.yml" in command("check", code=1)


def test_prune_removes_nothing_while_a_page_has_a_mistake(shop, command):
    shop.record(shop.add("_hidden", script()))
    shop.write("docs/index.md", "```replay\nscirpt: tutorials/_hidden.py\nid: _hidden\n```\n")
    assert "scirpt" in command("prune", code=1)
    assert (shop.root / "replays/_hidden.json").exists()


def test_a_terminal_gets_a_live_display(shop):
    shop.add("[red]a", script())
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "CI": ""}
    command = [sys.executable, "-m", "mkdocs_replay", "record"]
    with subprocess.Popen(command, cwd=shop.root, stdout=theirs, env=environment):
        shown = b""
        while b"1 recorded" not in shown:
            shown += os.read(ours, 4096)
    os.close(ours)
    os.close(theirs)
    assert b"Recording" in shown
    assert b"recorded [red]a" in shown


def test_a_build_passes_only_its_own_arguments_and_display_keys_run_nothing(shop):
    parses = """
        import argparse, mujoco
        parser = argparse.ArgumentParser()
        parser.add_argument("--mass")
        open("runs", "a").write(parser.parse_args().mass)
    """
    shop.write("examples/a.py", script(parses))
    block = "```replay\nscript: examples/a.py\nargs: [--mass, 2]\ncaption: %s\nheight: %d\n```\n"
    shop.write("docs/index.md", block % ("First", 300))
    shop.build().ok()
    shop.write("docs/index.md", "Moved down.\n\n" + block % ("Second", 400))
    shop.build().ok()
    assert shop.read("examples/runs") == "2"

    without = shop.write("without.py", NO_ENGINES)
    never = {"REPLAY_RECORD": "never"}
    shop.python(without, "mkdocs_replay", "check").ok()
    shop.write("examples/a.py", script(parses, "1"))
    stale = shop.python(without, "mkdocs", "build", "--strict", env=never)
    stale.fails_with("examples/a.py changed")
    assert "examples/a.py changed" in shop.read("site/index.html")


def test_any_locale(shop):
    shop.write("tutorials/größe.txt", "1")
    job = shop.add("a", script(r"print('μ'); open(b'gr\xc3\xb6\xc3\x9fe.txt')"))
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    shop.replay("record", env=ascii_only).ok()
    assert shop.status(job).state == "fresh"
    shop.write("tutorials/größe.txt", "2")
    shop.replay("check", env=ascii_only).fails_with("e.txt changed")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGKILL])
def test_a_build_that_is_cut_short_loses_nothing_and_leaves_nothing(shop, tmp_path, number):
    job = shop.add("a", script())
    shop.record(job)
    good = shop.stored(job)
    shop.add("a", SPAWNS_AND_HANGS)
    (scratch := tmp_path / "scratch").mkdir()
    build = shop.start(
        *("-m", "mkdocs_replay", "record"),
        env=os.environ | {"TMPDIR": str(scratch)},
    )
    try:
        wait_for((shop.root / "tutorials/pids").exists)
        family = [child.pid for child in psutil.Process(build.pid).children(recursive=True)]
    finally:
        os.killpg(build.pid, number)
    assert build.wait() != 0
    family += map(int, shop.read("tutorials/pids").split())
    wait_for(lambda: not alive(family), "all processes to end")
    assert "Traceback" not in shop.read("log")
    assert (shop.stored(job), list(scratch.iterdir())) == (good, [])


def test_two_builds_at_once(shop):
    meet = """
        import glob, os, time
        os.mkdir(f"here{os.getpid()}")
        while len(glob.glob("here*")) < 2: time.sleep(0.01)
    """
    shop.write("mkdocs.yml", "site_name: Test\nplugins: [replay: {ignore: tutorials/here*}]")
    shop.configure(ignore=("tutorials/here*",))
    job = shop.add("a", script(meet, "rec.param('n', 0, values=[0, 1, 2])"))
    builds = [shop.start("-m", "mkdocs_replay", "record") for _ in range(2)]
    assert [build.wait() for build in builds] == [0, 0], shop.read("log")
    assert shop.status(job).state == "fresh"
    assert replay.load(shop.project.path_of(job), {"n": 2}).facts["value"].value == 2
    assert not list(shop.root.rglob("*.partial"))

"""Recording on a real Dask cluster, whose workers share no folder with the project."""

import hashlib
import re
import shutil
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import replay
from replay.core.installing import install_command
from replay.record.versions import installed_version
from support.cluster import Cluster
from support.files import files_in
from support.run import alive, script, wait_for
from support.teams import Team

pytestmark = pytest.mark.slow

# On the worker that has HOLD, it says so in that file and then waits to be ended.
HELD = script("""
    import os, time
    if hold := os.getenv("HOLD"):
        with open(hold, "w") as file:
            print(os.getpid(), os.getcwd(), file=file)
        time.sleep(600)
""")
WAITS = (
    "site_name: Test\nplugins:\n  - replay:\n      ignore: [$WORKER]\n      scheduler_wait: {}\n"
)
WHERE = script("import os", "os.environ['WORKER']")


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """A scheduler and the worker "b", which runs under a nanny as Dask's workers usually do."""
    cluster = Cluster(tmp_path_factory.mktemp("cluster"))
    try:
        cluster.start()
        cluster.add_worker("b")
        yield cluster
    finally:
        cluster.close()


@pytest.fixture
def small(tmp_path):
    """A site with no tutorial and no repository."""
    team = Team(tmp_path / "small")
    team.write("mkdocs.yml", WAITS.format(1))
    return team


def held_run(hold):
    pid, folder = wait_for(lambda: hold.exists() and hold.read_text()).split(maxsplit=1)
    return int(pid), folder


def value(team, name):
    return replay.load(team.replays / f"{name}.json").facts["value"].value


def test_a_worker_is_killed_midway_and_the_recordings_equal_local_ones(team, cluster, tmp_path):
    team.write("tutorials/0_held.py", HELD)
    team.write("tutorials/order.py", script(value="' '.join({'a', 'b', 'c', 'd', 'e', 'f'})"))
    team.write(".gitignore", ".cache/\nprivate.txt\n")
    private = team.write("private.txt", "not for the cluster").read_bytes()
    team.call("record")
    local = files_in(team.replays)
    assert any(name.startswith("assets/") for name in local)
    shutil.rmtree(team.replays)
    cluster.add_worker("a", "--no-nanny", HOLD=tmp_path / "hold")

    def kill_midway():
        run = held_run(tmp_path / "hold")
        cluster.kill("a")
        return run

    with ThreadPoolExecutor() as beside:
        killing = beside.submit(kill_midway)
        output = team.call("record", "--scheduler", cluster.address).output
    assert files_in(team.replays) == local
    assert "The worker a was lost, so tutorials/0_held.py runs again." in output
    pid, folder = killing.result()
    assert folder.startswith(str(cluster.folder / "a"))
    wait_for(lambda: not alive([pid]), "the lost worker's run to end")

    there = files_in(cluster.folder / "b")
    assert private not in there.values()
    world = hashlib.sha256((team.root / "tutorials/models/world.xml").read_bytes()).hexdigest()
    assert any(name.endswith(f"/files/{world}") for name in there)

    team.set_gravity(10.81)
    output = team.call("record", "drop", "--scheduler", cluster.file).output
    assert re.findall(r"Sending (\d+) file", output) == ["1"]
    assert replay.load(team.replays / "drop.json").facts["fall"].value == pytest.approx(0.8648)


def test_a_site_below_the_top_with_a_package_a_link_and_a_program(cluster, tmp_path, monkeypatch):
    top, site = Team(tmp_path), Team(tmp_path / "the site")
    top.write(".gitignore", ".cache/\n__pycache__/\n")
    top.write("src/robots/__init__.py", "MASS = 3")
    top.write("data/größe.txt", "4")
    top.write("tool.sh", "#!/bin/sh\necho 5").chmod(0o755)
    uses = "robots.MASS, open('link').read(), subprocess.check_output('../../tool.sh')"
    site.write("tutorials/uses.py", script("import robots, subprocess", f"repr(({uses}))"))
    (site.root / "tutorials/link").symlink_to(top.root / "data/größe.txt")
    site.write("prints.py", "print(__file__.rpartition('/')[2])")
    site.write("docs/index.md", "```python file=prints.py output\n```\n")
    top.git("init")
    top.commit()
    monkeypatch.setenv("PYTHONPATH", str(top.root / "src"))
    site.call("record")
    local = files_in(site.replays)
    site.call("record", "--force", "--scheduler", cluster.address)
    assert (len(local), files_in(site.replays)) == (2, local)


def test_a_build_follows_the_option_and_the_flag_overrides_it(small, cluster):
    small.write("mkdocs.yml", f"{WAITS.format(30)}      scheduler: {cluster.address}")
    small.write("tutorials/where.py", script("import os", "os.getenv('WORKER', 'here')"))
    small.build().ok()
    assert value(small, "where") == "b"
    small.call("record", "--force", "--scheduler", "local")
    assert value(small, "where") == "here"
    compared = small.call("check", "--rerun", code=1).stdout
    assert "| `value` | `here` | `b` |" in compared


def test_a_failed_script_and_a_file_that_was_not_sent_are_told_apart(small, cluster):
    small.write(".gitignore", "*.csv\n")
    small.write("tutorials/data.csv", "1")
    small.write("tutorials/reads.py", script(value="open('data.csv').read()"))
    small.write("tutorials/raises.py", "print('last words')\n1 / 0")
    small.write("tutorials/good.py", WHERE)
    output = small.call("record", "--scheduler", cluster.address, code=1).output
    assert "tutorials/reads.py: it needs tutorials/data.csv, which was not sent" in output
    for words in ("last words", "ZeroDivisionError", "on the worker b", "1 recorded, 2 failed"):
        assert words in output
    assert str(cluster.folder) not in output


@pytest.mark.parametrize("in_git", [True, False], ids=["untracked", "no repository"])
def test_a_worker_gets_only_the_files_that_runs_need(small, cluster, in_git):
    if in_git:
        small.git("init")
    for name in (".env", "notes.txt", "tutorials/_keys.py", "tutorials/data/unread.bin"):
        small.write(name, "token = 'hunter2'")
    small.write("tutorials/_helper.py", "ONE = 1")
    for name, text in {"optional.txt": "20", "data/a.csv": "300", "data/b.csv": "4000"}.items():
        small.write(f"tutorials/{name}", text)
    reads = """
        import glob, os
        from _helper import ONE
        names = glob.glob("data/*.csv") + ["optional.txt"] * os.path.exists("optional.txt")
    """
    small.write("tutorials/sums.py", script(reads, "ONE + sum(int(open(n).read()) for n in names)"))
    small.call("record", "--scheduler", cluster.address)
    assert value(small, "sums") == 4321
    small.call("check")
    assert not [n for n, content in files_in(cluster.folder / "b").items() if b"hunter2" in content]
    again = small.call("record", "--force", "--scheduler", cluster.address).output
    assert "Sending" not in again


def test_what_a_run_writes_comes_back_and_reaches_the_next_run(small, cluster):
    small.write(".gitignore", "gain.txt\n*.log\n")
    history = small.write("tutorials/history.txt", "mine\n")
    writes = "print({}, file=open('gain.txt', 'w')); print('run', file=open('history.txt', 'a'))"
    small.write("tutorials/b_use.py", script(value="int(open('gain.txt').read())"))
    for gain in (3, 5):
        small.write("tutorials/a_train.py", script(writes.format(gain)))
        small.call("record", "--scheduler", cluster.address)
        assert (small.read("tutorials/gain.txt"), value(small, "b_use")) == (f"{gain}\n", gain)
    assert history.read_text() == "mine\nrun\nrun\n"

    log = small.write("tutorials/old.log", "mine\n")
    small.write("tutorials/adds.py", script("print('run', file=open('old.log', 'a'))"))
    output = small.call("record", "adds", "--scheduler", cluster.address, code=1).output
    assert "it needs tutorials/old.log, which was not sent" in output
    assert log.read_text() == "mine\n"


def test_a_run_finds_the_folders_that_git_does_not_know(team, cluster):
    team.write(".gitignore", ".cache/\nout/\nvenv/\n")
    team.write("venv/pyvenv.cfg", "")
    picture = team.write("tutorials/out/a.png", "old")
    saves = "import os, PIL.Image\nPIL.Image.new('L', (2, 2)).save('out/a.png')"
    team.write("tutorials/saves.py", script(saves, "'venv' in os.listdir('..')"))
    team.call("record", "saves", "--scheduler", cluster.address)
    assert (picture.read_bytes()[1:4], value(team, "saves")) == (b"PNG", True)
    team.call("check", "saves")


def test_a_job_goes_where_its_gpu_and_its_engine_are(small, cluster, two_gpus, tmp_path):
    def record(*names, code=0):
        return small.call("record", *names, "--scheduler", cluster.address, code=code).output

    small.write("tutorials/cuda.py", WHERE)
    small.write("tutorials/cuda.md", "---\ndevice: cuda\n---\n")
    output = record(code=1)
    assert f"It needs the device cuda, and no worker of {cluster.address} has it." in output
    assert 'b: it offers no GPU. Start a worker that has one with --resources "GPU=1".' in output

    # A worker with a made-up GPU, whose MuJoCo claims another version.
    other = Team(tmp_path / "other")
    other.write("mujoco-3.3.0.dist-info/METADATA", "Name: mujoco\nVersion: 3.3.0\n")
    flags = ("--no-nanny", "--resources", "GPU=1")
    cluster.add_worker("a-gpu", *flags, **two_gpus | {"PYTHONPATH": other.root})
    try:
        for name in ("one", "two"):
            small.write(f"tutorials/{name}.py", "import mujoco\n" + WHERE)
        record()
        assert [value(small, name) for name in ("cuda", "one", "two")] == ["a-gpu", "b", "b"]

        small.write("tutorials/cuda.py", "import mujoco\n" + WHERE)
        before = files_in(small.replays)
        output = record(code=1)
    finally:
        cluster.remove("a-gpu")
    here = installed_version("mujoco")
    assert f"a-gpu: it has mujoco 3.3.0, and this machine has {here}." in output
    assert files_in(small.replays) == before


def test_an_interrupt_ends_the_run_on_its_worker(small, cluster, tmp_path):
    small.write(
        "tutorials/held.py", HELD.replace('os.getenv("HOLD")', repr(str(tmp_path / "hold")))
    )
    command = [sys.executable, "-m", "mkdocs_replay", "record", "--scheduler", cluster.address]
    with subprocess.Popen(
        command,
        cwd=small.root,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as recording:
        pid, _ = held_run(tmp_path / "hold")
        recording.send_signal(signal.SIGINT)
        output = recording.communicate()[0].decode()
    assert (recording.returncode, "Traceback" in output) == (1, False), output
    wait_for(lambda: not alive([pid]), "the run to end")


def test_a_cluster_that_is_empty_unfit_dying_or_gone_gives_no_hang(small, tmp_path):
    small.write("tutorials/held.py", HELD)
    own = Cluster(tmp_path)
    try:
        own.start()
        output = small.call("record", "--scheduler", own.address, code=1).output
        assert "has no worker, and none came in 1 s" in output

        hidden = small.write("../hidden/replay.py", "raise ImportError('not installed')")
        own.add_worker("bare", "--no-nanny", PYTHONPATH=hidden.parent)
        output = small.call("record", "--scheduler", own.address, code=1).output
        assert re.search(r"bare: .* Check that mkdocs-replay is installed there", output)
        own.remove("bare")

        def sabotage():
            for end, name in [(own.crash, "a")] * 3 + [(own.kill, "scheduler")]:
                held_run(tmp_path / "hold")
                (tmp_path / "hold").unlink()
                end(name)

        own.add_worker("a", HOLD=tmp_path / "hold")
        small.write("mkdocs.yml", WAITS.format(120))
        with ThreadPoolExecutor() as beside:
            beside.submit(sabotage)
            output = small.call("record", "--scheduler", own.address, code=1).output
            assert "tutorials/held.py: 3 workers were lost as they ran it" in output
            output = small.call("record", "--scheduler", own.address, code=1).output
        assert f"The Dask scheduler at {own.address} was lost" in output
    finally:
        own.close()


@pytest.mark.parametrize("listens", [False, True], ids=["refuses", "silent"])
def test_an_unreachable_scheduler_is_one_message(small, listens):
    for name in ("one", "two"):
        small.write(f"tutorials/{name}.py", script())
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        if listens:
            reserved.listen()
        address = f"tcp://127.0.0.1:{reserved.getsockname()[1]}"
        output = small.call("record", "--scheduler", address, code=1).output
    assert output.count(f"The Dask scheduler at {address} cannot be reached") == 1
    assert "--scheduler local" in output


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ("127.0.0.1", '--scheduler: "127.0.0.1" is not a scheduler'),
        ("tcp://127.0.0.1:99999", "is not a scheduler"),
        ("missing.json", "missing.json: cannot be read"),
        ("other.json", "other.json: this is not a Dask scheduler file"),
    ],
)
def test_a_mistaken_address(small, given, words):
    small.write("tutorials/one.py", script())
    small.write("other.json", "[]")
    assert words in small.call("record", "--scheduler", given, code=1).output


def test_dask_is_needed_only_when_something_must_run(team, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    monkeypatch.setenv("REPLAY_SCHEDULER", "scheduler.json")
    team.call("record")
    team.set_gravity(1)
    assert install_command("dask") in team.call("record", code=1).output


def test_a_packages_file_that_is_read_as_text_is_the_same_on_the_worker(small, cluster):
    small.write("tutorials/doc.py", script("import yaml", "len(open(yaml.__file__).read())"))
    small.write("tutorials/doc.md", "---\ninputs: [package://yaml/__init__.py]\n---\n")
    small.call("record")
    local = files_in(small.replays)
    small.call("record", "--force", "--scheduler", cluster.address)
    assert files_in(small.replays) == local

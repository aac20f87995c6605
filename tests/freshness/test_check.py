import json
import os
import re
import shutil
import subprocess
import sysconfig
import threading
import venv
from dataclasses import replace

import pytest
from msgspec import structs

from replay.core import paths
from replay.data.header import RunSpec
from replay.record import versions
from replay.record.job import Job
from support.git import git
from support.run import Workshop, script

pytestmark = pytest.mark.slow

USES_HELPER = script("from _physics import GRAVITY", "GRAVITY")
MESH = script(after="scene.add_mesh([[0, 0, 0], [1, 0, 0], [0, 1, 0]], [[0, 1, 2]])\n").replace(
    "rec.save()", 'rec.variant("mesh", scene).frame([[0, 0, 1, 0, 0, 0, 1]])\nrec.save()'
)


def edit_header(shop, job, **fields):
    path = shop.project.path_of(job)
    path.write_text(json.dumps(json.loads(path.read_text()) | fields))


def test_a_changed_sibling_makes_exactly_its_users_stale(shop):
    shop.write("tutorials/_physics.py", "GRAVITY = 9.81")
    user, other = shop.add("user", USES_HELPER), shop.add("other", script())
    assert [outcome.action for outcome in shop.update(user, other)] == ["recorded", "recorded"]
    shop.write("tutorials/_physics.py", "GRAVITY = 1.62")
    assert shop.reasons(user) == ["tutorials/_physics.py changed"]
    again = shop.update(user, other)
    assert [outcome.action for outcome in again] == ["recorded", "fresh"]
    assert again[0].status.file.facts["value"].value == 1.62
    assert not list(shop.root.rglob("__pycache__"))


def test_bytecode_of_the_same_second_is_not_trusted(shop):
    helper = shop.write("tutorials/_physics.py", "GRAVITY = 9.81")
    shop.python("-m", "compileall", helper).ok()
    before = helper.stat()
    helper.write_text("GRAVITY = 1.62")
    os.utime(helper, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert shop.value(shop.add("a", USES_HELPER)) == 1.62


def test_a_checkout_elsewhere_with_other_line_ends_and_comments_is_fresh(shop, tmp_path):
    shop.write("tutorials/_physics.py", "GRAVITY = float(open('g.txt').read())\n")
    shop.write("tutorials/g.txt", "9.81\n")
    job = shop.add("a", USES_HELPER)
    assert len(shop.record(job).sources) == 3
    assert str(tmp_path).encode() not in shop.stored(job)
    shutil.copytree(shop.root, tmp_path / "deeper/clone", ignore=shutil.ignore_patterns(".cache"))
    clone = Workshop(tmp_path / "deeper/clone", shop.executor)
    for path in (*clone.root.glob("tutorials/*"), clone.project.path_of(job)):
        opening = b'\xef\xbb\xbf"""New title"""  # Note\n' if path.suffix == ".py" else b""
        path.write_bytes((opening + path.read_bytes()).replace(b"\n", b"\r\n"))
    assert clone.status(job).state == "fresh"


@pytest.mark.parametrize(
    "read",
    [
        "open('d.txt').read()",
        "__import__('pathlib').Path(__file__).with_name('d.txt').read_bytes()",
        "__import__('numpy').loadtxt('../tutorials/d.txt')",
        "__import__('numpy').fromfile('d.txt')",
        "__import__('subprocess').run(['cat', 'tutorials/d.txt'], cwd='..')",
        "import os; os.chdir('..'); os.read(os.open('tutorials/d.txt', os.O_RDONLY), 9)",
        "import threading; threading.Thread(target=lambda: open('d.txt', 'r+').read()).start()",
    ],
)
def test_a_data_file_is_an_input_however_it_was_opened(shop, read):
    data = shop.write("tutorials/d.txt", "1.0\n")
    job = shop.add("a", script(read))
    assert list(shop.record(job).sources) == ["tutorials/a.py", "tutorials/d.txt"]
    assert data in shop.status(job).watch
    data.unlink()
    assert shop.reasons(job) == ["tutorials/d.txt is missing"]


@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_what_a_worker_process_reads_is_an_input_and_what_it_writes_is_not(shop, method):
    shop.write("tutorials/d.txt", "1.0")
    in_worker = f"""
        import multiprocessing, shutil, sys
        sys.modules["__main__"].__file__ = None  # The worker need not run this script again.
        worker = multiprocessing.get_context({method!r}).Process(
            target=shutil.copyfile, args=("d.txt", "made.txt")
        )
        worker.start(), worker.join()
    """
    file = shop.record(shop.add("a", script(in_worker, "open('made.txt').read()")))
    assert list(file.sources) == ["tutorials/a.py", "tutorials/d.txt"]


def test_files_beside_the_project_and_behind_links_count(shop, tmp_path):
    common = shop.write("../common/g.txt", "1")
    (shop.root / "linked").symlink_to(shop.write("../other/h.txt", "2").parent)
    job = shop.add("a", script("open('../../common/g.txt'), open('../linked/h.txt')"))
    assert list(shop.record(job).sources) == ["../common/g.txt", "linked/h.txt", "tutorials/a.py"]
    common.write_text("3")
    assert shop.reasons(job) == ["../common/g.txt changed"]


def test_what_a_script_writes_is_no_input(shop):
    writes = """
        import os, tempfile
        open("out.csv", "w").write("1"); open("out.csv").read()
        open("new.tmp", "w").close(); os.replace("new.tmp", "moved.txt"); open("moved.txt")
        os.system("echo 1 >shell.txt"); open("shell.txt")
        with tempfile.NamedTemporaryFile() as file: open(file.name)
    """
    assert list(shop.record(shop.add("a", script(writes))).sources) == ["tutorials/a.py"]


def test_an_edit_during_the_run_leaves_it_stale(shop):
    data, pipe = shop.write("tutorials/g.txt", "1"), shop.root / "tutorials/pipe"
    os.mkfifo(pipe)

    def edit():
        with pipe.open("w"):  # The script has read the file, and waits until this is closed.
            data.write_text("22")

    threading.Thread(target=edit, daemon=True).start()
    (outcome,) = shop.update(shop.add("a", script("g = open('g.txt').read(); open('pipe').read()")))
    assert not outcome.current
    assert "tutorials/g.txt changed" in outcome.message


@pytest.mark.parametrize("entry", ["data", "data/", "./data/*.txt", "**/g.txt", "data/g.txt"])
def test_what_ignore_lists_never_counts(shop, entry):
    data = shop.write("data/g.txt", "1")
    job = shop.add("a", script("open('../data/g.txt')"))
    shop.record(job)
    data.write_text("2")
    shop.configure(ignore=(entry,))
    assert shop.status(job).state == "fresh"
    assert list(shop.record(job, mode="always").sources) == ["tutorials/a.py"]


def test_inputs_lists_files_folders_and_globs(shop):
    for name in ("one.bin", "set/a.txt", "more/b.csv", "more/c.txt"):
        shop.write(name, "1")
    job = shop.add("a", script(), inputs=("one.bin", "set", "more/*.csv"))
    assert set(shop.record(job).sources) == {"one.bin", "set/a.txt", "more/b.csv", "tutorials/a.py"}
    shop.write("one.bin", "2")
    shop.write("set/deep/new.txt", "1")
    assert shop.reasons(job) == ["one.bin changed", "set/deep/new.txt is new"]
    assert '"gone.txt"' in shop.failure(shop.add("b", script(), inputs=("gone.txt",)))


def test_run_keys_count_and_the_device_that_it_ran_on_does_not(shop):
    job = shop.add("a", script(), args=("1",))
    shop.record(job)

    def asking(**keys):
        return replace(job, spec=structs.replace(job.spec, **keys))

    assert shop.reasons(asking(args=("2",), seconds=1.0)) == [
        "the args key changed",
        "the seconds key changed",
    ]
    assert shop.reasons(replace(job, output=True)) == ["its output was not kept"]
    assert shop.reasons(asking(device="cpu")) == []
    assert shop.reasons(asking(device="cuda")) == ["it now requires device: cuda"]
    edit_header(shop, job, device="NVIDIA L4")
    assert shop.reasons(job) == shop.reasons(asking(device="cuda")) == []


def test_another_engine_version_is_kept_by_a_build_and_renewed_on_request(shop):
    job = shop.add("a", script("import mujoco"))
    now = shop.record(job).engines["mujoco"]
    edit_header(shop, job, engines={"mujoco": "3.3.0", "not_installed": "1"})
    before = shop.stored(job)
    (outcome,) = shop.update(job)
    assert (outcome.action, outcome.status.state, outcome.current) == ("kept", "engine", True)
    assert f"mujoco 3.3.0 → {now}" in outcome.message
    assert shop.stored(job) == before
    assert shop.record(job, renew=True).engines == {"mujoco": now}


def test_never_runs_nothing_and_says_why(shop):
    old, new = shop.add("old", script()), shop.add("new", script())
    shop.record(old)
    shop.add("old", script(value="1"))
    stale, missing = shop.update(old, new, mode="never")
    assert (stale.action, stale.current, missing.status.state) == ("kept", False, "missing")
    assert "tutorials/old.py changed" in stale.message
    assert stale.status.file.facts["value"].value == 0


@pytest.mark.parametrize(
    "harm",
    [
        lambda path: path.write_bytes(path.read_bytes()[:200]),
        lambda path: path.write_text(re.sub(r'"data":"....', '"data":"AAAA', path.read_text())),
        lambda path: next(path.parent.glob("assets/*")).unlink(),
        lambda path: next(path.parent.glob("assets/*")).write_text("{"),
    ],
)
def test_a_damaged_recording_is_found_and_made_again(shop, harm):
    job = shop.add("a", MESH)
    shop.record(job)
    good = shop.stored(job)
    harm(shop.project.path_of(job))
    found = shop.status(job)
    assert (found.state, found.file) == ("damaged", None)
    assert found.reasons[0].startswith("replays/a.json: ")
    shop.record(job)
    assert shop.stored(job) == good


@pytest.mark.parametrize(
    ("content", "advice"),
    [
        ('{"format": "mkdocs-replay", "version": 99}', "Upgrade"),
        ("version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
    ],
)
def test_a_recording_that_only_we_cannot_read_is_not_overwritten(shop, content, advice):
    job = shop.add("a", script())
    shop.write("replays/a.json", content)
    (outcome,) = shop.update(job)
    assert (outcome.action, outcome.current) == ("kept", False)
    assert advice in outcome.message
    assert shop.read("replays/a.json") == content


@pytest.mark.parametrize(("gpu", "action"), [("cpu", "recorded"), ("NVIDIA L4", "kept")])
def test_a_classic_file_is_stale_and_still_shown(shop, gpu, action):
    job = shop.add("a", script())
    variants = [{"label": "old", "bodies": 0, "frames": 1, "poses": ""}]
    classic = {"script": "a.py", "script_sha256": "0" * 64, "gpu": gpu, "fps": 30}
    shop.write("replays/a.json", json.dumps(classic | {"variants": variants}))
    found = shop.status(job)
    assert (found.state, found.file.variants[0].label) == ("stale", "old")
    assert "classic format" in found.reasons[0]
    assert shop.update(job)[0].action == action


LIBRARY = {"mylib/__init__.py": "from .core import G", "mylib/core.py": "G = 9.81"}


def install(shop, monkeypatch, folder, *, editable):
    """Install `mylib` for the worker, and for this process, which then judges freshness."""
    for name, text in LIBRARY.items():
        shop.write(f"{folder}/{name}", text)
    place = (shop.root / folder).resolve()
    if editable:
        hook = shop.write("../hooks/sitecustomize.py", f"import sys; sys.path += [{str(place)!r}]")
        monkeypatch.setenv("PYTHONPATH", str(hook.parent.resolve()))
    else:
        shop.write(f"{folder}/mylib-1.dist-info/METADATA", "Name: mylib\nVersion: 1\n")
        monkeypatch.setenv("PYTHONPATH", str(place))
    monkeypatch.setattr(paths, "_INSTALLED_PATH", [str(place), *paths._INSTALLED_PATH])


def test_a_library_has_one_name_however_it_was_installed(own_shop, monkeypatch):
    shop, names = own_shop, [f"package://{name}" for name in LIBRARY]
    job = shop.add("a", script("import mylib, yaml", "mylib.G"))
    with monkeypatch.context() as patch:
        install(shop, patch, "src", editable=True)
        assert list(shop.record(job).sources) == [*names, "tutorials/a.py"]
        editable = shop.stored(job)
    # With the library not installed at all, its checkout is compared.
    shop.write("src/mylib/core.py", "G = 1.62")
    assert shop.reasons(job) == ["package://mylib/core.py changed"]

    install(shop, monkeypatch, "../wheels", editable=False)
    assert shop.status(job).state == "fresh"
    assert list(shop.record(job, mode="always").sources) == ["tutorials/a.py"]
    shop.configure(track=("mylib",))
    shop.record(job, mode="always")
    assert shop.stored(job) == editable
    shop.write("../wheels/mylib/core.py", "G = 3.71")
    assert shop.value(job) == 3.71
    shop.write("../wheels/mylib/core.py", "G = 0")
    shop.configure(ignore=("mylib",))
    assert shop.status(job).state == "fresh"


def test_a_module_that_the_warm_worker_has_imported_is_edited(own_shop, monkeypatch):
    shop = own_shop
    engine = shop.write("engine/warp/__init__.py", "from . import config\nG = 9.81")
    shop.write("engine/warp/config.py", "")
    monkeypatch.setenv("PYTHONPATH", str(shop.root / "engine"))
    job = shop.add("a", script("import warp", "warp.G"))
    assert shop.value(job) == 9.81
    engine.write_text("from . import config\nG = 1.62")
    assert shop.reasons(job) == ["engine/warp/__init__.py changed"]
    assert shop.value(job) == 1.62


def test_a_module_job_is_traced_and_our_own_code_is_not(shop):
    shop.write("examples/__init__.py", "")
    shop.write("examples/arm.py", script("import sys", "sys.argv[1] + __name__"))
    file = shop.record(Job("arm", RunSpec(module="examples.arm", args=("x",))))
    assert list(file.sources) == ["examples/__init__.py", "examples/arm.py"]
    assert file.facts["value"].value == "x__main__"
    ours = shop.record(Job("ours", RunSpec(module="replay.format"), output=True))
    assert (ours.sources, ours.variants) == ({}, ())
    assert "ReplayFile" in json.loads(ours.output)["$defs"]
    assert "No module named" in shop.failure(Job("no", RunSpec(module="examples.leg")))


def test_a_development_build_has_its_commit(tmp_path, monkeypatch):
    git(tmp_path, "init")
    git(tmp_path, "commit", "--allow-empty", "-m", "Start")
    head = git(tmp_path, "rev-parse", "HEAD")
    monkeypatch.setenv("GIT_DIR", str(tmp_path / "site/.git"))  # As in a hook of the site's.
    info = tmp_path / "newton-2.0.dev0.dist-info"
    info.mkdir()
    (info / "METADATA").write_text("Name: newton\nVersion: 2.0.dev0\n")
    monkeypatch.syspath_prepend(tmp_path)
    for origin, commit in [
        ({"url": tmp_path.as_uri(), "dir_info": {"editable": True}}, head),
        ({"url": "x", "vcs_info": {"commit_id": "abc123"}}, "abc123"),
        ({"url": tmp_path.as_uri(), "dir_info": {}}, None),
    ]:
        (info / "direct_url.json").write_text(json.dumps(origin))
        assert versions.installed_commit("newton") == commit
    assert versions.installed_version("newton") == "2.0.dev0"


def test_packages_of_an_environment_under_this_one_are_no_inputs(site, tmp_path):
    """`uv run --with` makes an environment that reaches the project's through a .pth file."""
    venv.create(tmp_path / "upper", symlinks=True)
    (upper,) = tmp_path.glob("upper/lib/*/site-packages")
    lower = sysconfig.get_path("purelib")
    (upper / "lower.pth").write_text(f"import site; site.addsitedir({lower!r})\n")
    site.write("tutorials/a.py", script())
    command = [tmp_path / "upper/bin/python", "-m", "mkdocs_replay", "record"]
    subprocess.run(command, cwd=site.root, check=True)
    assert list(json.loads(site.read("replays/a.json"))["sources"]) == ["tutorials/a.py"]

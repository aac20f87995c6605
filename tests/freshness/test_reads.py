"""Every way of reading makes a recording stale, and nothing else does."""

import hashlib
import json
import random
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from replay.core import paths
from replay.freshness.naming import as_on_disk
from support import no_seccomp
from support.git import git
from support.run import Workshop, script

pytestmark = pytest.mark.slow


def follows(shop, job, edit, before, after, reason=None):
    assert shop.value(job) == before
    edit()
    found = shop.status(job)
    assert found.state == "stale"
    assert reason is None or list(found.reasons) == [reason]
    assert shop.value(job) == after


def test_hdf5_is_read_in_native_code(shop):
    import h5py

    def save(value):
        with h5py.File(shop.root / "d.h5", "w") as file:
            file["g"] = value

    save(1.5)
    job = shop.add("a", script("import h5py", "h5py.File('../d.h5')['g'][()]"))
    follows(shop, job, lambda: save(2.5), 1.5, 2.5, "d.h5 changed")
    assert shop.status(job).file.packages["h5py"] == h5py.__version__


def test_joblibs_workers_are_seen_and_the_script_ends(shop):
    shop.configure(timeout=120)
    shop.write("tutorials/g.txt", "1")
    work = """
        from joblib import Parallel, delayed
        read = Parallel(2)(delayed(lambda: int(open("g.txt").read()))() for _ in (1, 2))
    """
    job = shop.add("a", script(work, "sum(read)"))
    follows(shop, job, lambda: shop.write("tutorials/g.txt", "2"), 2, 4, "tutorials/g.txt changed")
    shop.add("b", script())
    assert shop.reasons(job) == []


@pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")
def test_a_rebuilt_library_counts_and_one_that_is_not_built_does_not(shop):
    def build(value):
        source = shop.write("g.c", f"int g(void) {{ return {value}; }}")
        subprocess.run(["cc", "-shared", "-o", shop.root / "libg.so", source], check=True)

    build(1)
    job = shop.add("a", script("import ctypes", "ctypes.CDLL('../libg.so').g()"))
    follows(shop, job, lambda: build(2), 1, 2, "libg.so changed")
    (shop.root / "libg.so").unlink()
    assert shop.reasons(job) == []


@pytest.mark.parametrize(
    "count",
    [
        "len(glob.glob('data/*.csv'))",
        "len(list(Path('data').glob('*.csv')))",
        "len(list(Path().rglob('*.csv')))",
        "len(os.listdir('data'))",
        "sum(len(names) for _, _, names in os.walk('data'))",
        "len(os.popen('ls data').read().split())",
        "1 + os.path.exists('data/b.csv')",
        "1 + Path('data/b.csv').is_file()",
        "1 + opens('data/b.csv')",
        "1 + (os.system('cat data/b.csv') == 0)",
    ],
)
def test_a_file_that_appears_counts(shop, count):
    shop.write("tutorials/data/a.csv", "1")
    before = """
        import glob, os
        from pathlib import Path
        def opens(name):
            try:
                return bool(open(name))
            except OSError:
                return False
    """
    job = shop.add("a", script(before, count))
    follows(shop, job, lambda: shop.write("tutorials/data/b.csv", "1"), 1, 2)
    shop.write("tutorials/data/.DS_Store", "")
    assert shop.reasons(job) == []


def test_a_module_that_appears_beside_the_script_counts(shop):
    optional = "try:\n    from _local import G\nexcept ImportError:\n    G = 1\n"
    job = shop.add("a", script(optional, "G"))
    follows(shop, job, lambda: shop.write("tutorials/_local.py", "G = 2"), 1, 2)


@pytest.mark.parametrize(
    ("use", "counts"),
    [
        ("value = __doc__", True),
        ("import _help; value = _help.__doc__", True),
        ("value = open(__file__).readline()", True),
        ("import argparse; argparse.ArgumentParser(description=__doc__); value = 0", False),
    ],
)
def test_a_docstring_counts_where_it_is_data(shop, use, counts):
    def write(word):
        shop.write("tutorials/_help.py", f'"""{word}"""')
        return shop.add("a", script(f'"""{"" if "_help" in use else word}"""\n{use}', "value"))

    shop.record(write("old"))
    job = write("new")
    assert (shop.status(job).state == "stale") == counts
    assert not counts or "new" in shop.value(job)


@pytest.mark.parametrize("exists", [True, False])
def test_a_file_that_is_read_and_saved_again(shop, exists):
    saves = """
        import json, os
        cfg = json.load(open("cfg.json")) if os.path.exists("cfg.json") else {"g": 1}
        json.dump(cfg, open("cfg.json", "w"), indent=2)
    """
    if exists:
        shop.write("tutorials/cfg.json", '{"g": 1}')
    job = shop.add("a", script(saves, "cfg['g']"))
    follows(shop, job, lambda: shop.write("tutorials/cfg.json", '{"g": 2}'), 1, 2)


@pytest.mark.parametrize("read", ["resolve().read_text()", "read_text()", "readlink().stem"])
def test_a_link_that_is_pointed_elsewhere(shop, read):
    def point(name):
        link = shop.write(f"tutorials/{name}.txt", name).with_name("latest")
        link.unlink(missing_ok=True)
        link.symlink_to(f"{name}.txt")

    point("one")
    job = shop.add("a", script("from pathlib import Path", f"Path('latest').{read}"))
    follows(shop, job, lambda: point("two"), "one", "two")


@pytest.mark.parametrize("folder", [".assets", "Library"])
def test_a_model_in_any_folder_beside_the_project(shop, folder):
    def write(step):
        shop.write(f"../{folder}/m.xml", f'<mujoco><option timestep="{step}"/></mujoco>')

    write(0.1)
    load = f"mujoco.MjModel.from_xml_path('../../{folder}/m.xml').opt.timestep"
    job = shop.add("a", script("import mujoco", load))
    follows(shop, job, lambda: write(0.2), 0.1, 0.2, f"../{folder}/m.xml changed")


def test_a_file_that_only_this_machine_has_counts_here_and_is_not_named(shop):
    with tempfile.TemporaryDirectory(dir="/var/tmp") as folder:
        data = Path(folder, "g.txt")
        data.write_text("1")
        shop.write("tutorials/where.txt", str(data))
        job = shop.add("a", script(value="open(open('where.txt').read()).read()"))
        follows(shop, job, lambda: data.write_text("2"), "1", "2", f"{data} changed")
    assert b"var/tmp" not in shop.stored(job)


def install(shop, monkeypatch, name, version, files, origin=None):
    """As pip would, into a folder that both this process and the worker look in."""
    site = shop.root.parent / "lib/site-packages"
    for old in site.glob(f"{name}-*.dist-info"):
        shutil.rmtree(old)
    info = f"../lib/site-packages/{name}-{version}.dist-info"
    for path, text in files.items():
        shop.write(f"../lib/site-packages/{path}", text)
    shop.write(f"{info}/METADATA", f"Name: {name}\nVersion: {version}\n")
    shop.write(f"{info}/RECORD", "".join(f"{path},,\n" for path in files))
    if origin:
        shop.write(f"{info}/direct_url.json", json.dumps({"url": origin.as_uri(), "dir_info": {}}))
    monkeypatch.setenv("PYTHONPATH", str(site))
    monkeypatch.syspath_prepend(site)
    monkeypatch.setattr(paths, "_INSTALLED_PATH", [str(site), *paths._INSTALLED_PATH])


def test_the_projects_own_library_counts_with_no_track(own_shop, monkeypatch):
    shop = own_shop

    def pip_install():
        files = {"mylib/__init__.py": shop.read("src/mylib/__init__.py")}
        install(shop, monkeypatch, "my_lib", "1", files, shop.root)

    shop.write("src/mylib/__init__.py", "G = 1")
    pip_install()
    job = shop.add("a", script("import mylib", "mylib.G"))
    assert (shop.value(job), shop.status(job).file.packages) == (1, {})
    shop.write("src/mylib/__init__.py", "G = 2")
    (outcome,) = shop.update(job)
    assert not outcome.current
    assert "src/mylib/__init__.py differs from the installed copy" in outcome.message
    pip_install()
    assert shop.value(job) == 2


def test_other_packages_count_by_version_as_engines_do(own_shop, monkeypatch):
    shop = own_shop
    install(shop, monkeypatch, "inner", "1", {"inner.py": "G = 1"})
    install(shop, monkeypatch, "py_outer", "3", {"outer/__init__.py": "from inner import G"})
    job = shop.add("a", script("import outer", "outer.G"))
    assert shop.record(job).packages == {"inner": "1", "py-outer": "3"}
    install(shop, monkeypatch, "inner", "2", {"inner.py": "G = 22"})
    (outcome,) = shop.update(job)
    assert (outcome.action, outcome.status.state) == ("kept", "engine")
    assert outcome.status.reasons == ("inner 1 → 2",)
    assert shop.value(job, renew=True) == 22


@pytest.mark.parametrize(
    "read",
    [
        "os.environ.get('GRAVITY', '9.81')",
        "os.getenv('GRAV' + 'ITY', '9.81')",
        "dict(os.environ).get('GRAVITY', '9.81')",
    ],
)
def test_a_variable_from_the_shell_counts_and_its_value_stays_here(own_shop, monkeypatch, read):
    shop, secret = own_shop, "1.6249"
    monkeypatch.setenv("GRAVITY", secret)
    monkeypatch.setenv("UNRELATED", "1")
    job = shop.add("a", script("import os; os.environ.get('HOME')", f"len({read})"))
    assert shop.value(job) == 6
    assert shop.status(job).file.lookups.variables == {"GRAVITY": True}
    first = shop.stored(job)
    monkeypatch.setenv("GRAVITY", "3.7112")
    assert "$GRAVITY" in shop.reasons(job)[0]
    shop.record(job)
    assert shop.stored(job) == first  # So nothing in it is worked out from the value.
    monkeypatch.delenv("GRAVITY")
    assert shop.value(job) == 4
    monkeypatch.setenv("GRAVITY", secret)
    assert shop.status(job).state == "stale"
    shop.configure(ignore=("$GRAVITY",))
    assert shop.status(job).state == "fresh"


def test_secrets_are_not_in_a_recording_and_still_count(shop):
    secrets = shop.write("tutorials/.env", "KEY=hunter2\n")
    text = script("import os; os.environ['HF_TOKEN'], open('.env').read()")
    job = shop.add("a", text, env={"HF_TOKEN": "hf_abcdef"})
    shop.record(job)
    for leak in (b"hf_abcdef", hashlib.sha256(secrets.read_bytes()).hexdigest()[:12].encode()):
        assert leak not in shop.stored(job)
    assert shop.reasons(shop.add("a", text, env={"HF_TOKEN": "other"})) == ["the env key changed"]
    secrets.write_text("KEY=other\n")
    assert shop.reasons(job) == ["tutorials/.env changed"]


TRAINS = script("open('runs', 'a').write('a'); open('gain.txt', 'w').write('%d')")
USES = script("gain = int(open('gain.txt').read()); open('runs', 'a').write('b')", "gain")


def test_a_script_runs_after_the_one_that_writes_its_input(shop):
    shop.configure(jobs=1)
    user = shop.add("b_use", USES)
    for gain, runs in ((1, "ab"), (2, "abab")):
        outcomes = shop.update(user, shop.add("a_train", TRAINS % gain))
        assert [(each.action, each.message) for each in outcomes] == [("recorded", "")] * 2
        assert outcomes[0].status.file.facts["value"].value == gain
        assert shop.read("tutorials/runs") == runs
    (shop.root / "tutorials/gain.txt").unlink()  # As in a clone, where git ignores it.
    assert all(each.current for each in shop.update(user, shop.add("a_train", TRAINS % 2)))


def test_scripts_that_feed_each_other_end_as_stale(shop):
    shop.write("tutorials/x", "0"), shop.write("tutorials/y", "0")
    feeds = "n = int(open('%s').read() or 0); open('%s', 'w').write(str(n + 1))"
    jobs = shop.add("a", script(feeds % ("x", "y"))), shop.add("b", script(feeds % ("y", "x")))
    assert not all(each.current for each in shop.update(*jobs))


@pytest.mark.parametrize("end", ["", "os.kill(os.getpid(), 9)"])
def test_what_a_run_with_a_stand_in_wrote_is_undone(shop, end):
    for name in ("shot.png", "old/a.txt", "moved/b.txt", "log.txt"):
        shop.write(f"tutorials/{name}", name)
    spoils = f"""
        import os, shutil
        from replay.record import session
        open("shot.png", "w").write("black")
        os.system("echo more >> log.txt; mv moved away")
        shutil.rmtree("old"), os.makedirs("new/deep"), open("new/deep/c.txt", "w").close()
        session.active.use_stand_in("pixels")
        {end}
    """
    job = shop.add("a", script(spoils))

    def tree():
        return {p: p.is_file() and p.read_bytes() for p in (shop.root / "tutorials").rglob("*")}

    before = tree()
    (outcome,) = shop.update(job)
    assert (outcome.current, tree()) == (not end, before)


def test_names_are_spelled_as_on_disk(tmp_path):
    (tmp_path / "Data").mkdir()
    (tmp_path / "Data/Arm.XML").touch()
    assert as_on_disk(tmp_path, "data/arm.xml") == "Data/Arm.XML"
    (tmp_path / "Data/arm.xml").touch()
    assert as_on_disk(tmp_path, "Data/arm.xml") == "Data/arm.xml"


def test_where_the_kernel_refuses_it_errs_towards_running_again(site):
    site.write("tutorials/g.txt", "1")
    site.write("tutorials/plain.py", script("import glob", "len(glob.glob('*.csv'))"))
    site.write("tutorials/shell.py", script("import os", "os.popen('cat g.*').read()"))
    site.write("tutorials/m.xml", '<mujoco><include file="../../far/part.xml"/></mujoco>')
    site.write("../far/part.xml", "<mujoco><option/></mujoco>")
    site.write("tutorials/model.py", script("import mujoco; mujoco.MjModel.from_xml_path('m.xml')"))
    git(site.root, "init")

    def stale():
        report = json.loads(site.replay("check", "--json").output)
        site.python(no_seccomp.__file__, "mkdocs_replay", "record").ok()
        return [each["name"] for each in report["recordings"] if each["state"] != "fresh"]

    assert len(stale()) == 3
    site.write("docs/more.md", "# More")
    site.write("tutorials/g.txt", "2")
    assert stale() == ["shell"]
    site.write("../far/part.xml", "<mujoco><option gravity='0 0 0'/></mujoco>")
    site.write("tutorials/new.csv", "")
    assert stale() == ["model", "plain", "shell"]


def test_an_older_recording_is_stale_only_where_a_fix_bears_on_it(shop):
    for text, state in (("", "fresh"), ("import os; os.path.exists('x')", "stale")):
        job = shop.add("a", script(text))
        shop.record(job)
        stored = json.loads(shop.stored(job))
        del stored["revision"], stored["lookups"]
        shop.project.path_of(job).write_text(json.dumps(stored))
        assert shop.status(job).state == state


READS = {
    "native": "numpy.fromfile('n.txt', sep=' ').sum()",
    "shell": "os.popen('cat s.txt').read().strip()",
    "listed": "str(sorted(glob.glob('set/*.csv')))",
    "optional": "os.path.exists('o.txt') and open('o.txt').read().strip()",
    "helper": "__import__('_help').G",
    "linked": "open(os.path.realpath('latest')).read().strip()",
}


@pytest.mark.parametrize("seed", range(3))
def test_random_edits_cost_no_needless_run_and_miss_none(shop, tmp_path, seed):
    """Each edit gives a new value, so a run is needed just where plain Python's answer changes."""
    folder, chance = shop.root / "tutorials", random.Random(seed)

    def put(name, text):
        shop.write(f"tutorials/{name}", f"{text}\n")

    def point(n):
        put(f"runs/{n}.txt", n)
        (folder / "latest").unlink(missing_ok=True)
        (folder / "latest").symlink_to(f"runs/{n}.txt")

    def other_line_ends(n):
        path = chance.choice(sorted([*folder.glob("*.txt"), *folder.glob("*.py")]))
        path.write_bytes(path.read_bytes().replace(b"\r", b"").replace(b"\n", b"\r\n"))

    def comment(n):
        path = chance.choice(sorted(folder.glob("*.py")))
        path.write_bytes(path.read_bytes() + f"# {n}\n".encode())

    edits = [
        lambda n: put("n.txt", n),
        lambda n: put("s.txt", n),
        lambda n: put("_help.py", f"G = {n}"),
        point,
        lambda n: put(f"set/{n}.csv", n),
        lambda n: put(f"set/{n}.txt", n),
        lambda n: [path.write_text(str(n)) for path in folder.glob("set/*")],
        lambda n: put("o.txt", n),
        lambda n: (folder / "o.txt").unlink(missing_ok=True),
        lambda n: put(f"_other{n}.py", n),
        lambda n: put(f"runs/{n}.txt", n),
        lambda n: put("native.md", n),
        other_line_ends,
        comment,
    ]
    for edit in edits[:5]:
        edit(0)
    jobs = [shop.add(name, script("import glob, os, numpy", read)) for name, read in READS.items()]
    oracle = f"import glob, json, os, numpy; print(json.dumps([{', '.join(READS.values())}]))"
    truth = [None] * len(jobs)
    for n in range(1, 13):
        for edit in chance.sample(edits, 2):
            edit(n)
        answer = subprocess.check_output([sys.executable, "-B", "-c", oracle], cwd=folder)
        before, truth = truth, json.loads(answer)
        outcomes = shop.update(*jobs)
        assert [each.status.file.facts["value"].value for each in outcomes] == truth
        ran = [each.action == "recorded" for each in outcomes]
        assert ran == [old != new for old, new in zip(before, truth, strict=True)]
    left_out = shutil.ignore_patterns(".cache")
    shutil.copytree(shop.root, tmp_path / "far/clone", symlinks=True, ignore=left_out)
    clone = Workshop(tmp_path / "far/clone", shop.executor)
    assert [clone.reasons(job) for job in jobs] == [[]] * len(jobs)

import json
import math
import os
import resource

import pytest

import replay
from replay.core.errors import ReplayError
from replay.data.header import RunSpec
from replay.record.job import Job
from replay.run.local.executor import LocalExecutor
from replay.run.runner import Runner, record_alone
from support.run import SPAWNS_AND_HANGS, alive, script

pytestmark = pytest.mark.slow

LOOKS_AROUND = """
import json, os, sys, __main__
seen = json.dumps([
    __name__, __file__, __package__, __spec__, sys.argv, sys.path, os.getcwd(), __main__.__file__,
    sys.stdin.read(), sys.flags.optimize,
]).replace(os.path.dirname(os.getcwd()), "")
print(seen)
"""


@pytest.mark.parametrize("warm", [True, False])
def test_a_script_sees_what_it_would_under_python_in_its_folder(shop, warm):
    if not warm:
        shop.executor = LocalExecutor(found=(), warm=False)
    job = shop.add("a", script(LOOKS_AROUND, "seen"), args=("two words", "--x"))
    recorded = shop.value(job)
    shop.root = shop.root / "tutorials"
    assert recorded == shop.python("a.py", "two words", "--x").ok().output.splitlines()[0]


def test_a_sibling_wins_over_a_module_that_only_the_worker_has_imported(shop):
    shop.write("tutorials/psutil.py", "MINE = 1")
    assert shop.value(shop.add("a", script("import os, psutil as p", "p.MINE"))) == 1


def test_run_keys_reach_the_script(shop):
    shop.write("work/here.txt", "here")
    reads = "open('here.txt').read() + os.environ['WHO']"
    job = shop.add("a", script("import os", reads), cwd="work", env={"WHO": "!"}, fps=5, seconds=2)
    file = shop.record(job)
    assert (file.facts["value"].value, file.fps, file.variants[0].frames) == ("here!", 5, 11)
    assert '"nowhere"' in shop.failure(shop.add("b", script(), cwd="nowhere"))


@pytest.mark.parametrize(
    "text",
    [
        "def main():\n" + script().replace("\n", "\n    ") + "\nif __name__ == '__main__': main()",
        script() + "import sys; sys.exit(0)",
        script() + "import os; os._exit(0)",
        script().replace("rec.save()", ""),
        script().replace("rec.save()", "import atexit; atexit.register(rec.save)"),
        script("import multiprocessing as mp\ndef f(x): return x\nmp.Pool(1).map(f, [1])"),
        script("import matplotlib as m; m.use('TkAgg'); import matplotlib.pyplot as p\np.plot([1])")
        + "p.show(); p.pause(900)",
    ],
    ids=["main", "exit", "_exit", "unsaved", "atexit", "pool", "show"],
)
def test_these_scripts_are_kept(shop, text):
    file = shop.record(shop.add("a", text))
    assert (file.variants[0].frames, file.output, file.figures) == (3, None, ())


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (script() + "import sys; sys.exit(3)", ["tutorials/a.py: it ended with exit code 3"]),
        ("raise SystemExit('no data')", ["tutorials/a.py", "no data"]),
        ("\ninput('Mass? ')", ["tutorials/a.py:2: ", "input()", "Mass?"]),
        ("x = (", ['File "tutorials/a.py", line 1', "SyntaxError"]),
        ("print('hello')", ["tutorials/a.py: it recorded nothing", "hello"]),
        (script(after="run.frame([1, 2])"), ['tutorials/a.py:11: variant "still": the state']),
        (script() + script(), ["this is a second"]),
        ("import ctypes\nprint('so far')\nctypes.string_at(0)", ["SIGSEGV", "line 3", "so far"]),
        ("import os; os.kill(os.getpid(), 9)", ["tutorials/a.py: it was killed"]),
        ("import os, time; os.kill(os.getppid(), 9); time.sleep(600)", ["it was killed"]),
    ],
)
def test_these_fail_with_one_message_and_keep_the_old_recording(shop, text, words):
    job = shop.add("a", script())
    shop.record(job)
    good = shop.stored(job)
    shop.add("a", text)
    message = shop.failure(job)
    assert all(word in message for word in words), message
    assert shop.stored(job) == good


def test_two_failures_are_both_reported_and_do_not_stop_the_rest(shop):
    helper = shop.write("tutorials/_help.py", "def solve():\n    return 1 / 0\n")
    old = shop.add("old", script())
    shop.record(old)
    shop.add("old", "import _help\nfor i in range(9999): print('step', i)\n_help.solve()")
    jobs = old, shop.add("new", "raise KeyError('mass')"), shop.add("good", script())
    first, second, third = shop.update(*jobs)
    assert (first.current, first.status.state, first.status.file.fps) == (False, "stale", 10)
    for words in ('File "tutorials/_help.py", line 2, in solve', "return 1 / 0", "step 9998"):
        assert words in first.message
    assert "step 9000" not in first.message
    assert helper in first.watch
    assert ("KeyError: 'mass'" in second.message, second.status.file) == (True, None)
    assert third.action == "recorded"


@pytest.mark.parametrize("warm", [True, False])
def test_a_timeout_ends_the_script_and_all_that_it_started(shop, warm):
    if not warm:
        shop.executor = LocalExecutor(found=(), warm=False)
    helper = shop.write("tutorials/_hang.py", SPAWNS_AND_HANGS)
    job, seconds = shop.add("a", "import _hang"), 1
    while not (shop.root / "tutorials/pids").exists():  # A loaded machine needs longer to start.
        shop.configure(timeout=(seconds := 2 * seconds))
        (outcome,) = shop.update(job)
    assert f"tutorials/a.py: it timed out after {seconds} s" in outcome.message
    assert 'File "tutorials/_hang.py", line 1' in outcome.message
    assert helper in outcome.watch
    assert alive(map(int, shop.read("tutorials/pids").split())) == []


def test_a_script_that_ends_leaves_no_process_and_loses_no_output(shop):
    leaves = """
        import subprocess
        child = subprocess.Popen(["sleep", "600"], start_new_session=True)
        log = open("log.txt", "w")
        log.write("never closed")
    """
    assert alive([shop.value(shop.add("a", script(leaves, "child.pid")))]) == []
    assert shop.read("tutorials/log.txt") == "never closed"


def test_a_metric_that_is_not_finite_is_valid_json_and_a_gap(shop):
    frames = "for x in ('nan', 'inf'): run.frame([[0, 0, 1, 0, 0, 0, 1]], height=float(x))"
    job = shop.add("a", script(value="float('nan')", after=frames))
    shop.record(job)
    json.loads(shop.stored(job), parse_constant=pytest.fail)
    heights = replay.load(shop.project.path_of(job)).variants[0].metrics["height"]
    assert list(map(math.isfinite, heights)) == [True, True, True, False, False]


def test_a_script_gives_the_same_bytes_each_time(shop):
    job = shop.add("a", script(value="''.join(set('abcdefghijk'))"))
    shop.record(job)
    first, shop.executor = shop.stored(job), LocalExecutor(found=(), warm=False)
    shop.record(job, mode="always")
    assert shop.stored(job) == first


@pytest.mark.parametrize("name", ["naïve [1] $x's", "-r"])
def test_scripts_run_as_people_save_them(shop, name):
    encoding = "utf-8-sig"
    shop.write("tutorials/_unit.py", "UNIT = '°C'\r\n".encode(encoding))
    text = script("from _unit import UNIT", "'é' + UNIT").replace("\n", "\r\n")
    assert shop.value(shop.add(name, text.encode(encoding))) == "é°C"


def test_an_input_whose_name_is_not_unicode(shop):
    data = shop.write(os.fsdecode(b"tutorials/caf\xe9.txt"), "1")
    job = shop.add("a", script(r"open(b'caf\xe9.txt')"))
    shop.record(job)
    data.write_text("2")
    assert shop.reasons(job) == [r"tutorials/caf\xe9.txt changed"]


def test_the_classic_helper_beside_a_script_is_to_be_deleted(shop):
    helper = shop.write("tutorials/replay.py", "class Recorder: ...")
    (outcome,) = shop.update(shop.add("a", script()))
    assert outcome.message.startswith("tutorials/replay.py: delete this copy of the classic helper")
    assert helper in outcome.watch


def test_a_script_that_expects_the_root_as_its_folder_is_told_of_cwd(shop):
    shop.write("data/g.txt", "9.81")
    assert "put `cwd: .` in" in shop.failure(shop.add("a", "open('data/g.txt')"))
    assert "cwd" not in shop.failure(shop.add("a", "open('data/h.txt')"))


def test_a_missing_script_is_named(shop):
    message = shop.failure(Job("a", RunSpec(script="examples/gone.py")))
    assert message.startswith("examples/gone.py: there is no such file.")


def test_a_full_disk_loses_nothing(shop):
    job = shop.add("a", script())
    shop.record(job)
    good = shop.stored(job)
    shop.add("a", script(value="'x' * 50_000"))
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    # The warm worker has started, so only this process, which writes replays/, runs out of room.
    resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, limits[1]))
    try:
        (outcome,) = shop.update(job)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert outcome.action == "failed"
    assert "File too large" in outcome.message
    assert shop.stored(job) == good
    assert [path.name for path in shop.project.replays.iterdir()] == ["a.json"]


def test_a_runner_repeats_no_work_until_a_file_is_saved(shop):
    counts = "open('runs', 'a').write('x')\n"
    bad, good = shop.add("bad", counts + "import _missing"), shop.add("good", script(counts))
    runner = Runner(shop.executor)
    for expected in (["failed", "recorded"], ["failed", "fresh"]):
        outcomes = runner.update(shop.project, [bad, good], "always")
        assert [outcome.action for outcome in outcomes] == expected
    assert shop.read("tutorials/runs") == "xx"
    assert shop.write("tutorials/_missing.py", script()) in outcomes[0].watch
    assert runner.update(shop.project, [bad])[0].action == "recorded"


def test_a_script_runs_with_no_site(shop):
    spec = shop.add("a", script(value="7")).spec
    assert record_alone(shop.root, spec).facts["value"].value == 7
    assert not shop.project.replays.exists()
    with pytest.raises(ReplayError, match="ZeroDivisionError"):
        record_alone(shop.root, shop.add("b", "1 / 0").spec)

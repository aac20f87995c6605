"""What the commands and a build say of their runs, and when. And scripts that run alone."""

import ctypes
import json
from unittest.mock import Mock

import pytest

from replay.record.versions import installed_version, release
from replay.run.local import windows_job
from support.run import script
from support.teams import Team

pytestmark = pytest.mark.slow

CLAIMS = script(after="rec.claim('It is low', rec.param('h', 1, values=[1, 3, 5]) < 2)")
# Each notes when it starts and ends.
BUSY = """
import time
start = time.monotonic()
time.sleep(0.3)
"""


def test_a_build_prints_a_failure_when_it_happens_and_once(site):
    site.write("mkdocs.yml", "site_name: Test\nplugins:\n  - replay:\n      jobs: 1\n")
    site.write("tutorials/a.py", "raise KeyError('mass')")
    site.write("tutorials/b.py", script())
    output = site.build().fails_with("tutorials/a.py failed, as shown above.").output
    assert output.count("KeyError: 'mass'") == 1
    assert output.index("KeyError: 'mass'") < output.index("Recorded tutorials/b.py")
    site.build("--quiet").fails_with("KeyError: 'mass'")


def test_all_three_ways_to_run_list_the_settings_where_a_claim_does_not_hold(tmp_path):
    team = Team(tmp_path)
    team.write("tutorials/a.py", CLAIMS)
    listed = 'tutorials/a.py: "It is low" does not hold with h=3; h=5.'
    for _ in ("recorded", "fresh"):
        assert team.call("record").output.count(listed) == 1
    assert team.build().ok().output.count(listed) == 1
    alone = team.python("tutorials/a.py", "--set", "h=5").ok()
    assert '"It is low" does not hold with h=5.' in alone.output


def test_a_script_that_times_has_nothing_beside_it(shop):
    shop.configure(jobs=3)
    span = "f'{start} {time.monotonic()}'"
    asks = f"from replay.record import session\nsession.active.run_alone()\n{BUSY}"
    texts = {"a": BUSY, "asks": asks, "b": BUSY, "says": f"# rec.timing(\n{BUSY}", "c": BUSY}
    outcomes = shop.update(*(shop.add(name, script(text, span)) for name, text in texts.items()))
    spans = {o.job.name: o.status.file.facts["value"].value.split() for o in outcomes}
    for alone in ("asks", "says"):
        start, end = map(float, spans[alone])
        beside = [n for n, (a, b) in spans.items() if float(a) < end and start < float(b)]
        assert beside == [alone]


def test_a_build_for_other_hardware_is_the_same_version(shop):
    assert [release(v) for v in ("1.20.1+cu12", "2.9+cpu", "1.2+g3f")] == [
        "1.20.1",
        "2.9",
        "1.2+g3f",
    ]
    job = shop.add("a", script())
    shop.record(job)
    path = shop.project.path_of(job)
    for suffix, state in {"+cu12": "fresh", ".post1": "engine"}.items():
        engines = {"engines": {"warp": installed_version("warp") + suffix}}
        path.write_text(json.dumps(json.loads(path.read_text()) | engines))
        assert shop.status(job).state == state


def test_on_windows_the_supervisor_joins_a_job_that_ends_with_it():
    kernel32 = Mock(**{"CreateJobObjectW.return_value": 2**40})
    windows_job.end_descendants_at_exit(kernel32)
    job, kind, limits, size = kernel32.SetInformationJobObject.call_args.args
    # The size of the structure, and the place of its flags, on 64-bit Windows.
    flags = int.from_bytes(ctypes.string_at(limits, size)[16:20], "little")
    assert (job.value, kind, size, flags) == (2**40, 9, 144, 0x2000)
    assert kernel32.AssignProcessToJobObject.call_args.args[0] is job

"""`python script.py`."""

import pytest

import replay
from support.run import script

pytestmark = pytest.mark.slow

PARSES_FIRST = """
import argparse
import replay
parser = argparse.ArgumentParser()
parser.add_argument("--size")
%s
print(vars(parser.parse_known_args()[0]))
"""
PARAM = "rec.param('mu', 0.5, values=[0.1, 0.5])"


def test_our_flags_work_beside_the_scripts_own_parser_and_it_ends_with_a_summary(shop):
    shop.add("a", script(PARSES_FIRST % "", PARAM))
    flags = "--record", "out/a.json", "--size", "3", "--device=cpu", "--set", "mu=0.25"
    assert shop.python("tutorials/a.py", *flags).ok().output.splitlines() == [
        "{'size': '3'}",
        "still: 3 frames, 0.2 s, 1 body; at the end height 1",
    ]
    recording = replay.load(shop.root / "out/a.json")
    assert (recording.values, recording.run.args) == ({"mu": 0.25}, ("--size", "3"))


def test_a_flag_that_the_script_defines_stays_visible_to_it(shop):
    own = 'parser.add_argument("--device"); parser.add_argument("--record", action="store_true")'
    shop.add("a", script(PARSES_FIRST % own))
    output = shop.python("tutorials/a.py", "--device", "mps", "--record").ok().output
    assert "{'size': None, 'device': 'mps', 'record': True}" in output
    assert '--device: "mps" is not a device' in output
    assert "no replay is written" in output


@pytest.mark.parametrize("config", ["mkdocs.yml", "properdocs.yml"])
def test_a_build_takes_the_file_until_an_input_changes(shop, config):
    (shop.root / "mkdocs.yml").rename(shop.root / config)
    shop.write("tutorials/_help.py", "from replay import Recorder")
    shop.write("tutorials/part.xml", "<mujoco><option/></mujoco>")
    shop.write("tutorials/m.xml", '<mujoco><include file="part.xml"/></mujoco>')
    loads = "import mujoco, _help; mujoco.MjModel.from_xml_path(__file__[:-4] + 'm.xml')"
    job = shop.add("a", script(loads))
    assert len(shop.record(job).sources) == 4
    shop.python("tutorials/a.py", "--record", "alone.json").ok()
    alone, built = replay.load(shop.root / "alone.json"), replay.load(shop.project.path_of(job))
    assert alone.variants[0].digest == built.variants[0].digest
    (shop.root / "alone.json").replace(shop.project.path_of(job))
    assert shop.reasons(job) == []
    shop.write(
        "tutorials/part.xml", "<mujoco><size/></mujoco>"
    )  # Read before the Recorder was made.
    assert shop.reasons(job)


def test_one_setting_is_not_taken_for_a_whole_sweep(shop):
    job = shop.add("a", script(value=PARAM))
    shop.python("tutorials/a.py", "--record", "replays/a.json").ok()
    assert shop.reasons(job) == ["it holds only one setting of its parameters"]


@pytest.mark.parametrize(
    ("after", "flags", "message"),
    [
        ("", ["--set", "nu=1"], '--set: there is no parameter "nu". '),
        ("", ["--set", "mu=high"], "--set mu=high: give a number"),
        ("", ["--set", "mu"], "--set needs a value"),
        ("", ["--device", "cuda:99"], "--device cuda:99: this machine has no such GPU"),
        ("run.series('hieght')", [], 'tutorials/a.py:11: "hieght" is not a metric'),
        ("rec.claim('It flies', False)", [], 'tutorials/a.py:11: this claim is false: "It flies"'),
    ],
)
def test_a_mistake_is_one_line_and_writes_nothing(shop, after, flags, message):
    shop.add("a", script(value=PARAM, after=after))
    result = shop.python("tutorials/a.py", "--record", "a.json", *flags).fails_with(message)
    assert "Traceback" not in result.output
    assert not (shop.root / "a.json").exists()


def test_a_forgotten_save_is_pointed_out(shop):
    shop.add("a", script().replace("rec.save()", ""))
    output = shop.python("tutorials/a.py", "--record", "a.json").output
    assert "did not call rec.save(), so a.json was not written" in output


def test_importing_changes_nothing_and_loads_little(shop):
    checks = """
        import sys
        before = sys.argv[:], sys.excepthook
        import replay
        assert not {"numpy", "msgspec", "mujoco", "warp"} & set(sys.modules)
        assert (sys.argv, sys.excepthook, replay.record.session.active) == (*before, None)
        replay.Recorder()
        assert sys.argv[1:] == ["--device", "cpu"]
    """
    shop.python(shop.write("app/main.py", checks), "--record", "x.json", "--device", "cpu").ok()


@pytest.mark.parametrize("name", ["tutorials/a.py", "notes.json"])
def test_record_replaces_nothing_but_a_recording(shop, name):
    shop.add("a", script())
    shop.write("notes.json", '{"mine": 1}')
    before = shop.read(name)
    output = shop.python("tutorials/a.py", "--record", name).output
    assert f"{name} is not a replay" in output or "no replay is written" in output
    assert shop.read(name) == before
    for _ in range(2):
        shop.python("tutorials/a.py", "--record", "out.json").ok()

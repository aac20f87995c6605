"""Stand-ins and the author's files, in runs that have a process of their own."""

from dataclasses import replace

import imageio.v3 as iio
import pytest
from click.testing import CliRunner

from replay.cli import main
from replay.data.header import RunSpec
from replay.format import read_whole
from replay.record.job import Job, Project
from replay.run.runner import Runner
from support.capture import PRELUDE

pytestmark = [pytest.mark.engine, pytest.mark.slow]

SHOT = """
import imageio.v3 as iio
mujoco.mj_step(m, d, 20)
with mujoco.Renderer(m, 24, 32) as r:
    r.update_scene(d, "side")
    iio.imwrite("shot.png", r.render())
"""
LOG = """
import mujoco.viewer
with mujoco.viewer.launch_passive(m, d) as viewer, open("log.csv", "w") as log:
    while {}:
        mujoco.mj_step(m, d, 50)
        print(d.time, file=log)
"""


@pytest.fixture(scope="module")
def runner():
    with Runner() as runner:
        yield runner


@pytest.fixture
def record(tmp_path, runner):
    def record(script, **shown):
        (tmp_path / "a.py").write_text(PRELUDE + script)
        project = Project(tmp_path, tmp_path / "replays", tmp_path / ".cache")
        job = replace(Job("a", RunSpec(script="a.py", seconds=0.5)), **shown)
        (outcome,) = runner.update(project, [job])
        assert outcome.action == "recorded", outcome.message
        return read_whole(project.path_of(job))

    return record


def test_a_black_picture_never_replaces_the_authors(tmp_path, record, monkeypatch):
    (tmp_path / "shot.png").write_bytes(b"mine")
    record(SHOT)
    monkeypatch.chdir(tmp_path)
    assert CliRunner().invoke(main, ["view", "a.py", "-o", "a.html"]).exit_code == 0
    assert (tmp_path / "shot.png").read_bytes() == b"mine"


def test_a_picture_that_a_page_shows_is_real(tmp_path, record):
    record(SHOT, shown_files=frozenset(["shot.png"]))
    assert iio.imread(tmp_path / "shot.png")[12, 16].min() > 50


def test_a_long_finite_loop_writes_all_its_rows(tmp_path, record):
    rows = "[mujoco.mj_step(m, d, 5) or d.time for _ in range(30_000)]"
    assert not record(f"np.savetxt('results.csv', {rows})").notes
    assert len((tmp_path / "results.csv").read_text().splitlines()) == 30_000


@pytest.mark.parametrize(
    ("test", "shown", "rows", "note"),
    [
        ("viewer.is_running() and d.time < 1.95", False, 1, "cut short"),
        ("viewer.is_running() and d.time < 1.95", True, 20, ""),
        ("viewer.is_running()", True, 5, "until its window is closed"),
        ("True", True, 1, "log.csv was undone"),
    ],
)
def test_a_log_is_whole_or_as_it_was(tmp_path, record, test, shown, rows, note):
    (tmp_path / "log.csv").write_text("mine\n")
    file = record(LOG.format(test), shown_files=frozenset(["log.csv"] * shown))
    assert len((tmp_path / "log.csv").read_text().splitlines()) == rows
    assert note in file.notes[-1].text if note else not file.notes


def test_a_recorders_facts_come_from_real_pixels_and_a_closed_window_is_named(record):
    file = record("""
import mujoco.viewer, replay
rec, r = replay.Recorder(), mujoco.Renderer(m, 24, 32)
run, viewer = rec.variant("ball", m), mujoco.viewer.launch_passive(m, d)
r.update_scene(d, "side")
rec.fact("brightest", int(r.render().max()))
while viewer.is_running():
    run.frame(d)
    mujoco.mj_step(m, d, 50)
rec.save()
""")
    assert file.facts["brightest"].value > 50
    assert [(note.kind, note.intended) for note in file.notes] == [("truncated", True)]

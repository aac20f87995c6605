"""A project whose jobs are run in this process, with no MkDocs in between."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from dataclasses import replace
from textwrap import dedent

import psutil

import replay
from replay.data.header import RunSpec
from replay.freshness.check import statuses
from replay.record.job import Job, Project
from replay.run.runner import Runner
from support.sites import Site

_RECORDS = """
from replay import Recorder, Scene

scene = Scene()
scene.add_sphere(0.1, body=scene.add_body("ball"))
rec = Recorder(fps=10)
run = rec.variant("still", scene)
for _ in range(rec.frames(0.2)):
    run.frame([[0, 0, 1, 0, 0, 0, 1]], height=1)
"""

NO_ENGINES = """
import runpy, sys
sys.modules.update(dict.fromkeys(["mujoco", "mujoco_warp", "newton", "warp"]))
runpy.run_module(sys.argv.pop(1), run_name="__main__", alter_sys=True)
"""

# A child and, in a session of its own, a grandchild whose parent has gone. All write their ids.
SPAWNS_AND_HANGS = """
import os, subprocess, sys, time
SLEEP = "import os, time; print(os.getpid(), flush=True); time.sleep(600)"
LEAVE = f"import subprocess as s, sys; s.Popen([sys.executable, '-c', {SLEEP!r}], start_new_session=True)"
kids = [subprocess.Popen([sys.executable, "-S", "-c", c], stdout=subprocess.PIPE) for c in (SLEEP, LEAVE)]
pids = [os.getpid(), *(int(kid.stdout.readline()) for kid in kids)]
with open("pids.tmp", "w") as file:
    print(*pids, file=file)
os.rename("pids.tmp", "pids")
while True:
    pass
"""  # noqa: E501


def script(before="", value="0", after=""):
    """A script that runs `before`, records a ball, and keeps `value` as the fact "value"."""
    return f"{dedent(before)}{_RECORDS}rec.fact('value', {value})\n{dedent(after)}\nrec.save()\n"


def wait_for(condition, what="the condition"):
    deadline = time.monotonic() + 180
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return result


def alive(pids):
    found = []
    for pid in pids:
        with suppress(psutil.NoSuchProcess):
            if psutil.Process(pid).status() != psutil.STATUS_ZOMBIE:
                found.append(pid)
    return found


class Workshop(Site):
    def __init__(self, root, executor):
        super().__init__(root)
        self.executor = executor
        self.project = Project(self.root, self.root / "replays", self.root / ".cache/replay")

    def configure(self, **options):
        self.project = replace(self.project, **options)

    def add(self, name, text, output=False, **keys):
        """Write a tutorial, and return its job."""
        self.write(f"tutorials/{name}.py", text)
        return Job(name, RunSpec(script=f"tutorials/{name}.py", **keys), output=output)

    def update(self, *jobs, mode="stale", **options):
        return Runner(self.executor).update(self.project, jobs, mode, **options)

    def record(self, job, **options):
        (outcome,) = self.update(job, **options)
        assert (outcome.action, outcome.current) == ("recorded", True), outcome.message
        return outcome.status.file

    def value(self, job, **options):
        return self.record(job, **options).facts["value"].value

    def failure(self, job, **options):
        (outcome,) = self.update(job, **options)
        assert (outcome.action, outcome.current) == ("failed", False)
        for ours in (os.path.dirname(replay.__file__), str(self.root), "runpy"):  # noqa: PTH120
            assert ours not in outcome.message
        return outcome.message

    def status(self, job):
        return statuses(self.project, [job])[0]

    def reasons(self, job):
        return list(self.status(job).reasons)

    def stored(self, job):
        return self.project.path_of(job).read_bytes()

    def start(self, *args, **options):
        """Start `python args` in a process group of its own, with its output in the file "log"."""
        with (self.root / "log").open("ab") as log:
            return subprocess.Popen(
                [sys.executable, *args],
                cwd=self.root,
                stdout=log,
                stderr=log,
                start_new_session=True,
                **options,
            )

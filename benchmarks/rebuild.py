"""A rebuild with nothing changed: the share of its time that this plugin takes.

    python benchmarks/rebuild.py [--sizes 30 300] [--themes material mkdocs] [--keep FOLDER]

Each build is a whole `mkdocs build --strict` in a new process. A sampler charges its CPU time to
the plugin whenever any of our code is on the stack, so our imports and all that we call count.
"""

import argparse
import json
import os
import resource
import runpy
import signal
import subprocess
import sys
import time
from importlib.util import find_spec
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

TARGET = 0.20
REPEATS = 5

SCRIPT = '''\
"""Bouncing ball {number}

A ball is dropped, and loses some of its speed at each bounce.
"""

from replay import Recorder, Scene

GRAVITY = 9.81
RADIUS = 0.1
SUBSTEPS = 8

scene = Scene()
scene.add_plane()
scene.add_sphere(RADIUS, body=scene.add_body("ball"))

rec = Recorder(fps=30)
step = 1 / rec.fps / SUBSTEPS
for restitution in (0.3, 0.6, 0.9):
    run = rec.variant(f"e = {{restitution}}", scene)
    height, speed = 1 + {number} / 1000, 0.0
    for _ in range(rec.frames(3)):
        run.frame([[0, 0, height, 0, 0, 0, 1]], height=height, speed=speed)
        for _ in range(SUBSTEPS):
            speed -= GRAVITY * step
            height += speed * step
            if height < RADIUS and speed < 0:
                speed *= -restitution

rec.metric("height", unit="m")
rec.metric("speed", unit="m/s")
rec.fact("start", run.series("height")[0], unit="m", digits=4)
rec.fact("fastest", abs(run.series("speed")).max(), unit="m/s", digits=3)
rec.claim("The ball never rises above its start", run.series("height").argmax() == 0)
rec.save()
'''

TEXT = """\
---
group: Group {group}
charts: [height, speed]
---

Three balls fall from `{{fact}} start`. Each keeps a different share of its speed when it lands.

## What to look at

- The **first** ball is at rest almost at once.
- The **last** one lands at `{{fact}} fastest`, and is still bouncing at the end.

## Key parameter

`restitution` is the speed after a bounce over the speed before it.

## Try changing

- Set it to 1, and see whether the ball gains energy.
- Halve `SUBSTEPS`, and see how far the ball sinks into the floor.

## Concept

Height goes with the square of speed, so each bounce reaches a fixed share of the one before.
"""


def sampled_build() -> None:
    """Run the build in this process, and print what it took."""
    ours = (
        str(Path(find_spec("mkdocs_replay").origin).parent),
        str(Path(find_spec("replay").origin).parent),
    )
    ours = tuple(folder + os.sep for folder in ours)
    spent = {"plugin": 0.0, "last": time.thread_time()}

    def sample(_, frame):
        now = time.thread_time()
        while frame and not frame.f_code.co_filename.startswith(ours):
            frame = frame.f_back
        if frame:
            spent["plugin"] += now - spent["last"]
        spent["last"] = now

    signal.signal(signal.SIGALRM, sample)
    signal.setitimer(signal.ITIMER_REAL, 0.001, 0.001)
    sys.argv = ["mkdocs", "build", "--strict"]
    try:
        runpy.run_module("mkdocs", run_name="__main__")
    except SystemExit as end:
        if end.code:
            raise
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(json.dumps([spent["plugin"], time.thread_time(), memory]))


def write_site(root: Path, size: int) -> None:
    (root / "docs").mkdir(parents=True, exist_ok=True)
    (root / "tutorials").mkdir(exist_ok=True)
    (root / "docs/index.md").write_text("# Home\n")
    for number in range(size):
        script = root / f"tutorials/{number:03}_bounce.py"
        script.write_text(SCRIPT.format(number=number))
        script.with_suffix(".md").write_text(TEXT.format(group=number // 10))


def build(root: Path, mode: str) -> list[float]:
    # Bytecode is kept, as it is after any ordinary installation, for MkDocs and for us alike.
    bytecode = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(root.parent / "bytecode")}
    done = subprocess.run(
        [sys.executable, Path(__file__).resolve(), "--sample"],
        cwd=root,
        env=os.environ | bytecode | {"REPLAY_RECORD": mode},
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode:
        sys.exit(done.stderr)
    return json.loads(done.stdout.splitlines()[-1])


def measure(root: Path, theme: str) -> list[float]:
    (root / "mkdocs.yml").write_text(f"site_name: B\ntheme: {theme}\nplugins: [search, replay]\n")
    build(root, "stale")  # To record, and to fill the caches.
    # With "never", a strict build fails if anything would have had to run.
    runs = [build(root, "never") for _ in range(REPEATS)]
    return [median(column) for column in zip(*runs, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sizes", type=int, nargs=2, default=[30, 300])
    parser.add_argument("--themes", nargs="+", default=["material", "mkdocs"])
    parser.add_argument("--keep", type=Path, help="keep the sites here, and reuse their recordings")
    options = parser.parse_args()
    small, large = options.sizes
    with TemporaryDirectory() as scratch:
        folder = options.keep or Path(scratch)
        for size in options.sizes:
            write_site(folder / str(size), size)
        for theme in options.themes:
            results = {size: measure(folder / str(size), theme) for size in options.sizes}
            for size, (plugin, total, memory) in results.items():
                print(
                    f"{theme:9}{size:4} tutorials: {plugin:5.2f} s of {total:5.2f} s is ours, "
                    f"{plugin / total:4.0%} (target {TARGET:.0%}: "
                    f"{'met' if plugin / total <= TARGET else 'MISSED'}); {memory:.0f} MB"
                )
            times, _, memories = (
                b / a for a, b in zip(results[small], results[large], strict=True)
            )
            linear = max(times, memories) <= large / small
            print(
                f"{theme:9}{large / small:g} times the tutorials: {times:.1f} times the plugin's "
                f"time, {memories:.1f} times the memory (linear: {'met' if linear else 'MISSED'})"
            )


if __name__ == "__main__":
    sampled_build() if sys.argv[1:] == ["--sample"] else main()

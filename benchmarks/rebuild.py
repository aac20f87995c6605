"""A rebuild with nothing changed: the share of its time that this plugin takes.

    python benchmarks/rebuild.py

Each build is a whole `mkdocs build --strict` in a new process. A sampler charges its CPU time to
the plugin whenever any of our code is on the stack, so our imports and all that we call count.
"""

import json
import os
import resource
import runpy
import signal
import sys
import time
from importlib.util import find_spec
from pathlib import Path
from statistics import median

from recording_site import misses, new_site, python

PACKAGES = ("mkdocs_replay", "replay")
SIZES = (30, 300)
THEMES = ("material", "mkdocs")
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
    ours = tuple(f"{Path(find_spec(name).origin).parent}{os.sep}" for name in PACKAGES)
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


def measure(root: Path, theme: str) -> list[float]:
    """The medians of what `sampled_build` prints."""
    (root / "mkdocs.yml").write_text(f"site_name: B\ntheme: {theme}\nplugins: [search, replay]\n")
    # Bytecode is kept, as it is after any ordinary installation, for MkDocs and for us alike.
    bytecode = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(root / ".bytecode")}
    # The first records and fills the caches. With "never", a build fails if anything must run.
    printed = [
        python(root, Path(__file__).resolve(), "--sample", REPLAY_RECORD=mode, **bytecode)
        for mode in ("stale", *["never"] * REPEATS)
    ]
    runs = (json.loads(text.splitlines()[-1]) for text in printed[1:])
    return [median(column) for column in zip(*runs, strict=True)]


def main() -> None:
    results = {}
    for size in SIZES:
        scripts = {f"{n:03}_bounce.py": SCRIPT.format(number=n) for n in range(size)}
        texts = {f"{n:03}_bounce.md": TEXT.format(group=n // 10) for n in range(size)}
        with new_site(scripts | texts) as root:
            for theme in THEMES:
                plugin, total, memory = results[theme, size] = measure(root, theme)
                what = f"{theme}, {size} tutorials, {total:.2f} s and {memory:.0f} MB; our share"
                misses(what, plugin / total, TARGET, ".0%")
    for theme in THEMES:
        small, large = (results[theme, size] for size in SIZES)
        misses(f"{theme}, growth of our time", large[0] / small[0], SIZES[1] / SIZES[0], ".1f")
        misses(f"{theme}, growth of memory", large[2] / small[2], SIZES[1] / SIZES[0], ".1f")


if __name__ == "__main__":
    sampled_build() if sys.argv[1:] == ["--sample"] else main()

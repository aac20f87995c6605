"""The peak memory of a recording near the limit: 5,000 bodies for 2,700 frames, in doubles.

python benchmarks/record_memory.py

Each figure is the greatest resident set of any one process of the command, as the kernel counts
it. Every body tumbles along a path of its own, so that little of the run compresses away.
"""

import sys
from pathlib import Path

from recording_site import misses, new_site, python

TARGET_MB = 1000
SCRIPT = """
import numpy as np
from replay import Recorder, Scene

BODIES = 5000
scene, random = Scene(), np.random.default_rng(0)
for index in range(BODIES):
    scene.add_box((0.05, 0.05, 0.05), body=scene.add_body(f"box {index}"))
homes, rates = random.uniform(-10, 10, (BODIES, 3)), random.uniform(1, 20, (BODIES, 7))

rec = Recorder(fps=60)
run = rec.variant("crowd", scene)
for frame in range(2700):
    poses = np.cos(rates * frame / 60)
    poses[:, :3] += homes
    poses[:, 3:] /= np.linalg.norm(poses[:, 3:], axis=1, keepdims=True)
    run.frame(poses)
rec.save()
"""
# Our own report, since a worker that outlives the command is in nobody's count of children.
REPORT = """
import atexit, os, resource
def report(code=None, leave=os._exit):
    with open({log!r}, "a") as log:
        print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, file=log)
    if code is not None:
        leave(code)
atexit.register(report)
os._exit = report
"""
CONFIG = "site_name: Crowd\nplugins:\n  - replay:\n      timeout: 1800\n"
COMMANDS = {
    "python crowd.py --record": ["tutorials/crowd.py", "--record", "crowd.json"],
    "replay.load": ["-c", "import replay; replay.load('crowd.json')"],
    "mkdocs build": ["-m", "mkdocs", "build", "--quiet"],
}


def peak(arguments: list[str], root: Path) -> float:
    """The megabytes that the largest process of a Python command came to."""
    log = root / "peaks.txt"
    log.write_text("")
    (root / "hooks").mkdir(exist_ok=True)
    (root / "hooks/sitecustomize.py").write_text(REPORT.format(log=str(log)))
    python(root, *arguments, PYTHONPATH=str(root / "hooks"))
    return max(map(int, log.read_text().split())) * (1 if sys.platform == "darwin" else 1024) / 1e6


if __name__ == "__main__":
    with new_site({"crowd.py": SCRIPT}, CONFIG) as site:
        missed = [misses(f"{k}, MB", peak(v, site), TARGET_MB, ",.0f") for k, v in COMMANDS.items()]
        print(f"The replay is {(site / 'crowd.json').stat().st_size / 1e6:,.0f} MB.")
    sys.exit(any(missed))

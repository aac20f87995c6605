"""The peak memory of a recording near the limit: 5,000 bodies for 2,700 frames, in doubles.

python benchmarks/record_memory.py

Each figure is the greatest resident set of any one process of the command, as the kernel counts
it. Every body tumbles along a path of its own, so that little of the run compresses away.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

TARGET_BYTES = 10**9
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


def peak(arguments: list[str], folder: Path) -> int:
    """The bytes that the largest process of a Python command came to."""
    log = folder / "peaks.txt"
    log.write_text("")
    (folder / "hooks/sitecustomize.py").write_text(REPORT.format(log=str(log)))
    environment = os.environ | {"PYTHONPATH": str(folder / "hooks")}
    subprocess.run([sys.executable, *arguments], cwd=folder, env=environment, check=True)
    return max(map(int, log.read_text().split())) * (1 if sys.platform == "darwin" else 1024)


def main() -> int:
    with TemporaryDirectory() as name:
        folder = Path(name)
        for child in ("docs", "tutorials", "hooks"):
            (folder / child).mkdir()
        (folder / "mkdocs.yml").write_text(CONFIG)
        (folder / "docs/index.md").write_text("# Crowd\n")
        (folder / "tutorials/crowd.py").write_text(SCRIPT)
        peaks = []
        for label, arguments in COMMANDS.items():
            peaks.append(peak(arguments, folder))
            print(f"{label}: {peaks[-1] / 1e6:,.0f} MB", flush=True)
        print(f"The replay is {(folder / 'crowd.json').stat().st_size / 1e6:,.0f} MB.")
    print(
        f"Target of {TARGET_BYTES / 1e6:,.0f} MB:",
        "met" if max(peaks) <= TARGET_BYTES else "missed",
    )
    return max(peaks) > TARGET_BYTES


if __name__ == "__main__":
    sys.exit(main())

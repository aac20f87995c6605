"""Recording 12 short Newton tutorials, beside running them one after another with `python`.

python benchmarks/record_parallel.py
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from record_parallel_site import timed, write_site

TUTORIALS = 12
CORES = 2
TARGET = 4.0


def main() -> int:
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:CORES])
    with TemporaryDirectory() as folder:
        root = Path(folder)
        scripts = write_site(root, TUTORIALS)
        for script in scripts[:2]:  # One for each solver, to fill Warp's kernel cache.
            timed(root, script)
        alone = sum(timed(root, script, "--record", root / "alone.json") for script in scripts)
        together = timed(root, "-m", "mkdocs_replay", "record", "--jobs", CORES, "--device", "cpu")
        assert len(list(root.glob("replays/*.json"))) == TUTORIALS
    ratio = alone / together
    print(f"python, one after another  {alone:5.1f} s")
    print(f"replay record, {CORES} cores     {together:5.1f} s")
    print(f"{ratio:.1f} times faster (target: at least {TARGET:g})", "MISSED" * (ratio < TARGET))
    return ratio < TARGET


if __name__ == "__main__":
    sys.exit(main())

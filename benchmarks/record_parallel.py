"""Recording 12 short Newton tutorials, beside running them one after another with `python`.

python benchmarks/record_parallel.py

Also what tracing from the kernel adds, beside the same command in a sandbox that refuses seccomp.
"""

import os
import sys
from pathlib import Path
from statistics import median

from recording_site import misses, new_site, timed, tutorial

SANDBOX = Path(__file__).parents[1] / "tests/support/no_seccomp.py"
RECORD = ("mkdocs_replay", "record", "--force", "--jobs", 2, "--device", "cpu")
TUTORIALS = {f"{number:02}_balls.py": tutorial(number) for number in range(12)}
PAIRS = 5


def main(root: Path) -> bool:
    os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
    timed(root, "-m", *RECORD)  # To fill Warp's kernel cache.
    alone = sum(timed(root, f"tutorials/{name}", "--record", "alone.json") for name in TUTORIALS)
    pairs = [(timed(root, "-m", *RECORD), timed(root, SANDBOX, *RECORD)) for _ in range(PAIRS)]
    together = median(traced for traced, _ in pairs)
    print(f"python, one after another {alone:.1f} s; replay record on 2 cores {together:.1f} s")
    tracing = median(traced / plain for traced, plain in pairs) - 1
    slow = misses("share of python's time", together / alone, 0.25)
    return misses("tracing adds", tracing, 0.05, ".1%") or slow


if __name__ == "__main__":
    with new_site(TUTORIALS) as site:
        sys.exit(main(site))

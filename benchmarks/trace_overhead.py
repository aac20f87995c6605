"""What tracing from the kernel adds to recording the 12 Newton tutorials of `record_parallel`.

python benchmarks/trace_overhead.py

The baseline is the same command in a sandbox that refuses seccomp.
"""

import statistics
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from record_parallel import CORES, TUTORIALS
from record_parallel_site import timed, write_site

SANDBOX = Path(__file__).parents[1] / "tests/support/no_seccomp.py"
RECORD = ("mkdocs_replay", "record", "--force", "--jobs", CORES, "--device", "cpu")
PAIRS = 5
TARGET = 0.05


def main() -> int:
    with TemporaryDirectory() as folder:
        root = Path(folder)
        write_site(root, TUTORIALS)
        timed(root, "-m", *RECORD)  # To fill Warp's kernel cache.
        pairs = [(timed(root, "-m", *RECORD), timed(root, SANDBOX, *RECORD)) for _ in range(PAIRS)]
    for traced, plain in pairs:
        print(f"traced {traced:5.2f} s, without {plain:5.2f} s")
    share = statistics.median(traced / plain for traced, plain in pairs) - 1
    print(f"tracing adds {share:.1%} (target: at most {TARGET:.0%})", "MISSED" * (share > TARGET))
    return share > TARGET


if __name__ == "__main__":
    sys.exit(main())

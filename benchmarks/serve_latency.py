"""Under `mkdocs serve`, from saving a tutorial to its new recording, beside `python script.py`.

python benchmarks/serve_latency.py
"""

import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median

from recording_site import misses, new_site, timed, tutorial

EDITS = 5
TARGET = 0.5
READING_SECONDS = 6
"""What the author takes to look at the page before the next edit."""


def wait_for(condition: Callable[[], bool]) -> None:
    deadline = time.monotonic() + 120
    while not condition():
        if time.monotonic() > deadline:
            sys.exit("mkdocs serve did not answer.")
        time.sleep(0.01)


def edit(script: Path, recording: Path, text: str) -> float:
    before, began = recording.stat().st_ino, time.perf_counter()
    script.write_text(text)
    wait_for(lambda: recording.stat().st_ino != before)
    return time.perf_counter() - began


def main(root: Path) -> bool:
    script, recording, log = root / "tutorials/balls.py", root / "replays/balls.json", root / "log"
    # This fills Warp's kernel cache. And `serve` then starts with nothing to run, as it does in a
    # clone, so that the first edit is the hardest.
    timed(root, "-m", "mkdocs_replay", "record")
    alone, latencies = median(timed(root, script) for _ in range(3)), []
    command = [sys.executable, "-m", "mkdocs", "serve", "-a", "127.0.0.1:0"]
    with log.open("wb") as output, subprocess.Popen(command, cwd=root, stderr=output) as server:
        try:
            wait_for(lambda: b"Serving on" in log.read_bytes())
            for number in range(1, EDITS + 1):
                time.sleep(READING_SECONDS)
                latencies.append(edit(script, recording, tutorial(2 * number)))
        finally:
            server.terminate()
    print(f"python script.py     {alone:.2f} s")
    print(f"save to recording    {', '.join(f'{seconds:.2f}' for seconds in latencies)} s")
    return misses("slowest, as a share of the script's time", max(latencies) / alone, TARGET)


if __name__ == "__main__":
    with new_site({"balls.py": tutorial(0)}) as site:
        sys.exit(main(site))

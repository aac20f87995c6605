"""Under `mkdocs serve`, from saving a tutorial to its new recording, beside `python script.py`.

python benchmarks/serve_latency.py
"""

import socket
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from record_parallel_site import timed, tutorial, write_site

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


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def edit(script: Path, recording: Path, text: str) -> float:
    before, began = recording.stat().st_ino, time.perf_counter()
    script.write_text(text)
    wait_for(lambda: recording.stat().st_ino != before)
    return time.perf_counter() - began


def main() -> int:
    with TemporaryDirectory() as folder:
        root = Path(folder)
        (script,) = write_site(root, 1)
        # This fills Warp's kernel cache. And `serve` then starts with nothing to run, as it does
        # in a clone, so that the first edit is the hardest.
        timed(root, "-m", "mkdocs_replay", "record")
        alone = median(timed(root, script) for _ in range(3))
        log = root / "serve.log"
        with log.open("wb") as output:
            command = [sys.executable, "-m", "mkdocs", "serve", "-a", f"127.0.0.1:{free_port()}"]
            server = subprocess.Popen(command, cwd=root, stdout=output, stderr=output)
        try:
            wait_for(lambda: b"Serving on" in log.read_bytes())
            latencies = []
            for number in range(1, EDITS + 1):
                time.sleep(READING_SECONDS)
                recording = root / "replays" / f"{script.stem}.json"
                latencies.append(edit(script, recording, tutorial(2 * number)))
        finally:
            server.terminate()
            server.wait()
    ratio = max(latencies) / alone
    print(f"python script.py     {alone:.2f} s")
    print(f"save to recording    {', '.join(f'{seconds:.2f}' for seconds in latencies)} s")
    print(f"median {median(latencies) / alone:.2f} of the script's time", end="; ")
    print(f"slowest {ratio:.2f} (target: at most {TARGET})", "MISSED" * (ratio > TARGET))
    return ratio > TARGET


if __name__ == "__main__":
    sys.exit(main())

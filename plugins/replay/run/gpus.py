"""Finding the GPUs and cores that tasks can have, and keeping a GPU for one of them."""

import json
import math
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple

from replay.core.errors import ReplayError

VISIBLE = "CUDA_VISIBLE_DEVICES"
HIDDEN = "-1"
"""The value of that variable under which a process sees no GPU."""

_TIMEOUT_S = 120


class Gpu(NamedTuple):
    """One GPU. `visible` is the CUDA_VISIBLE_DEVICES under which a process sees only it."""

    name: str
    uuid: str
    visible: str


class Probe(NamedTuple):
    """The GPUs in CUDA's order; or why there is none, although there is a driver."""

    gpus: tuple[Gpu, ...] = ()
    fault: str = ""


def is_device(name: str) -> bool:
    """Whether a run can ask for this device."""
    return bool(re.fullmatch(r"auto|cpu|cuda(:\d{1,4})?", name))


def check_device(device: str, what: str) -> str:
    """The device's name as Warp and torch spell it."""
    name = device.strip().lower()
    if not is_device(name):
        raise ReplayError(f'{what}: "{device}" is not a device. Choose auto, cpu, cuda or cuda:N.')
    return name


def count_needed(device: str) -> int:
    """How many GPUs a machine must have to offer this one: N + 1 for "cuda:N"."""
    return int(device.partition(":")[2] or 0) + 1


def hides_all(visible: str | None) -> bool:
    """Whether this CUDA_VISIBLE_DEVICES is meant to leave no GPU."""
    return visible is not None and visible.strip() in ("", HIDDEN)


def probe(visible: str | None = None) -> Probe:
    """Ask the driver what a process sees with this CUDA_VISIBLE_DEVICES, or else with ours."""
    from replay.core import cuda  # Most builds run nothing.

    variables = os.environ | ({} if visible is None else {VISIBLE: visible})
    if hides_all(allowed := variables.get(VISIBLE)):
        return Probe()
    # In a process of its own: one that has started CUDA cannot be forked, and a driver can hang.
    command = [sys.executable, "-I", "-S", cuda.__file__]
    try:
        printed = subprocess.check_output(
            command, env=variables, stderr=subprocess.DEVNULL, timeout=_TIMEOUT_S
        )
        found, fault = json.loads(printed.splitlines()[-1])
    except subprocess.TimeoutExpired:
        found, fault = [], f"it did not answer in {_TIMEOUT_S} s"
    except subprocess.CalledProcessError:
        found, fault = [], "it crashed"
    entries = allowed.split(",") if allowed else map(str, range(len(found)))
    gpus = (Gpu(name, uuid, n.strip()) for (name, uuid), n in zip(found, entries, strict=False))
    where = f", with {VISIBLE}={allowed}" if allowed else ""
    return Probe(tuple(gpus), fault and f"NVIDIA's driver offers no GPU{where} ({fault})")


def lock(gpus: Sequence[Gpu]) -> ExitStack | None:
    """Keep all other builds and workers on this host off these GPUs. None if one is taken."""
    from filelock import FileLock, Timeout

    with ExitStack() as held:
        for gpu in gpus:
            path = Path(tempfile.gettempdir(), f"mkdocs-replay-gpu-{gpu.uuid}.lock")
            try:
                held.enter_context(FileLock(path, 0, mode=0o666, thread_local=False))
            except Timeout:
                return None
            except OSError:  # It is another user's, on a system that shares no such file.
                continue
        return held.pop_all()


def cpu_count() -> int:
    """How many cores this process may use, in a container too."""
    count = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    with suppress(OSError, ValueError):
        quota, period = Path("/sys/fs/cgroup/cpu.max").read_text(encoding="ascii").split()
        count = min(count, math.ceil(int(quota) / int(period)))
    return count

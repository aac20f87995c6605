"""Finding the GPUs and cores that tasks can have."""

import math
import os
import re
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from replay.core.errors import ReplayError

# In a process of its own, since one that has started CUDA cannot be forked.
_ASK_WARP = "import warp\nfor gpu in warp.get_cuda_devices(): print('GPU', gpu.name)"
_TIMEOUT_S = 120


def is_device(name: str) -> bool:
    """Whether a run can ask for this device."""
    return bool(re.fullmatch(r"auto|cpu|cuda(:\d{1,4})?", name))


def check_device(device: str, what: str) -> str:
    """The device's name as Warp spells it."""
    name = device.strip().lower()
    if not is_device(name):
        raise ReplayError(f'{what}: "{device}" is not a device. Choose auto, cpu, cuda or cuda:N.')
    return name


def count_needed(device: str) -> int:
    """How many GPUs a machine must have to offer this one: N + 1 for "cuda:N"."""
    return int(device.partition(":")[2] or 0) + 1


def _has_driver() -> bool:
    if sys.platform == "win32":
        return Path(os.getenv("SYSTEMROOT", ""), "System32", "nvcuda.dll").exists()
    return any(Path("/dev", name).exists() for name in ("nvidiactl", "dxg", "nvgpu", "nvmap"))


def find_gpus() -> tuple[str, ...]:
    """The names of the GPUs that Warp finds."""
    if not _has_driver():
        return ()
    try:
        command = [sys.executable, "-P", "-c", _ASK_WARP]
        found = subprocess.run(command, capture_output=True, timeout=_TIMEOUT_S, check=False)
    except subprocess.TimeoutExpired:
        return ()
    return tuple(re.findall(r"^GPU (.*?)\r?$", found.stdout.decode(errors="replace"), re.MULTILINE))


def visible_as(gpu: int | None) -> str:
    """The CUDA_VISIBLE_DEVICES under which a process sees only this GPU, or none."""
    if gpu is None:
        return "-1"
    allowed = os.getenv("CUDA_VISIBLE_DEVICES")
    return allowed.split(",")[gpu].strip() if allowed else str(gpu)


def cpu_count() -> int:
    """How many cores this process may use, in a container too."""
    count = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    with suppress(OSError, ValueError):
        quota, period = Path("/sys/fs/cgroup/cpu.max").read_text(encoding="ascii").split()
        count = min(count, math.ceil(int(quota) / int(period)))
    return count

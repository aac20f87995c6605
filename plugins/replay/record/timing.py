"""Timing several options fairly, for a cost table."""

import platform
import re
import statistics
import subprocess
import timeit
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from time import perf_counter

from replay.core.errors import ReplayError, did_you_mean
from replay.data.header import Column, Fact
from replay.record import devices

MIN_ROUNDS = 3
_COLUMNS = (
    Column("Option"),
    Column("Median", "ms", 3),
    Column("Spread", "ms", 2),
    Column("Ratio", "", 3),
)


def processor_name() -> str:
    """The CPU's model. `platform.processor` gives only its architecture, except on Windows."""
    with suppress(OSError):
        if found := re.search(r"(?m)^model name\s*: (.+)", Path("/proc/cpuinfo").read_text()):
            return " ".join(found[1].split())
    if platform.system() == "Darwin":
        command = ["/usr/sbin/sysctl", "-n", "machdep.cpu.brand_string"]
        return subprocess.check_output(command, text=True).strip()
    return platform.processor() or platform.machine()


def check_options(
    name: str, options: object, rounds: object, per: float, notes: Mapping[str, str]
) -> None:
    """Refuse what `Recorder.timing` could not time, before anything is run."""
    what = f'rec.timing("{name}")'
    if not (isinstance(options, Mapping) and options and all(map(callable, options.values()))):
        raise ReplayError(
            f'{what} takes a function for each label, as in {{"Euler": lambda: step(model)}}. '
            "Pass the function itself, and not what it returns."
        )
    if not isinstance(rounds, int) or rounds < MIN_ROUNDS:
        raise ReplayError(f"{what}: rounds must be a whole number of {MIN_ROUNDS} or more.")
    if per <= 0:
        raise ReplayError(f"{what}: per counts the steps in one call, so it must be above 0.")
    for label in notes.keys() - options.keys():
        choices = did_you_mean(str(label), map(str, options), "It times")
        raise ReplayError(f'{what} has a note for "{label}", which is no option. {choices}')


def _seconds(call: Callable[[], object]) -> float:
    synchronize = devices.synchronizer()

    def finish() -> None:
        _results = call()  # Held, because JAX is waited for through the arrays that are alive.
        synchronize()

    synchronize()
    return timeit.Timer(finish, timer=perf_counter).timeit(1)  # It holds off garbage collection.


def measure(options: Mapping[str, Callable[[], object]], rounds: int) -> dict[str, list[float]]:
    """Each option's seconds in each round, after one more round that compiles and fills caches."""
    labels = list(options)
    seconds: dict[str, list[float]] = {label: [] for label in labels}
    for number in range(rounds + 1):
        # Each round starts one option later, so that none is always first.
        first = number % len(labels)
        for label in labels[first:] + labels[:first]:
            seconds[label].append(_seconds(options[label]))
    return {label: each[1:] for label, each in seconds.items()}


def cost_table(
    seconds: Mapping[str, list[float]], per: float, label: str, notes: Mapping[str, str]
) -> Fact:
    """Milliseconds for each of `per` steps: the median, and the interquartile range."""
    rows, base = [], statistics.median(next(iter(seconds.values())))
    for option, each in seconds.items():
        low, median, high = statistics.quantiles(each, n=4, method="inclusive")
        cells = (1e3 * median / per, 1e3 * (high - low) / per, median / base if base else None)
        remark = [str(notes.get(option, ""))] if notes else []
        rows.append((str(option), *(x and float(f"{x:.6g}") for x in cells), *remark))
    return Fact(
        tuple(rows),
        label=label,
        columns=(*_COLUMNS, Column("Note")) if notes else _COLUMNS,
        hardware=devices.gpu_in_use() or processor_name(),
        rounds=len(each),
    )

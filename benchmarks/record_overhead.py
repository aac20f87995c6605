"""What recording the pile costs on top of simulating it, and how that grows with the frames.

python benchmarks/record_overhead.py

Growth is of the recorder's own time and memory, on states that were simulated beforehand, with
packing and writing the file.
"""

import sys
import time
import tracemalloc
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import mujoco
import numpy as np
from recording_site import misses
from scenes import FPS, STEPS_PER_FRAME, pile

from replay import Recorder
from replay.format import pack, write

OVERHEAD_TARGET = 0.10
GROWTH = 10
REPEATS = 3


def simulate(model: mujoco.MjModel, frames: int) -> tuple[float, float, list[np.ndarray]]:
    """Simulate and record in one loop. Returns the seconds in each, and each frame's `qpos`."""
    data, states, stepping = mujoco.MjData(model), [], 0.0
    began = time.process_time()
    recorder = Recorder(fps=FPS)
    run = recorder.variant("pile", model)
    for _ in range(frames):
        run.frame(data, height=data.qpos[2])
        before = time.process_time()
        states.append(data.qpos.copy())
        mujoco.mj_step(model, data, nstep=STEPS_PER_FRAME)
        stepping += time.process_time() - before
    store(recorder)
    return stepping, time.process_time() - began - stepping, states


def store(recorder: Recorder) -> None:
    with TemporaryDirectory() as folder:
        write(pack(recorder.recording()), Path(folder, "pile.json"))


def record(model: mujoco.MjModel, states: Sequence[np.ndarray]) -> float:
    """The seconds that it takes to record these states, with no simulation."""
    data, began = mujoco.MjData(model), time.process_time()
    recorder = Recorder(fps=FPS)
    run = recorder.variant("pile", model)
    for frame, qpos in enumerate(states):
        data.qpos[:], data.time = qpos, frame / FPS
        run.frame(data, height=qpos[2])
    store(recorder)
    return time.process_time() - began


def peak_memory(model: mujoco.MjModel, states: Sequence[np.ndarray]) -> float:
    tracemalloc.start()
    record(model, states)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 1e6


def main() -> int:
    xml, seconds = pile()
    model, frames = mujoco.MjModel.from_xml_string(xml), round(seconds * FPS)
    stepping, recording, short = simulate(model, frames)
    # Forth and back, so that the long run is as hard to pack as the short one, and not at rest.
    long = (short + short[::-1]) * (GROWTH // 2)
    times = [min(record(model, states) for _ in range(REPEATS)) for states in (short, long)]
    memory = [peak_memory(model, states) for states in (short, long)]
    print(f"simulation {stepping:.2f} s, recording and packing {recording:.3f} s")
    for states, took, peak in zip((short, long), times, memory, strict=True):
        print(f"{len(states):5} frames: {took:.3f} s, {peak:.1f} MB")
    missed = [
        misses("on top of the simulation", recording / stepping, OVERHEAD_TARGET, ".1%"),
        misses("time at ten times the frames", times[1] / times[0], GROWTH, ".1f"),
        misses("memory at ten times the frames", memory[1] / memory[0], GROWTH, ".1f"),
    ]
    return any(missed)


if __name__ == "__main__":
    sys.exit(main())

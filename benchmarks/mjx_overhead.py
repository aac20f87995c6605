"""What recording an unedited MJX rollout costs over running it.

    python benchmarks/mjx_overhead.py

Both sides are compiled first, and then run in turn. The recorded side includes making its frames.
"""

import statistics
import sys
import time
from importlib.util import find_spec
from pathlib import Path

import jax
import mujoco
from coverage_checks import FileSession
from mujoco import mjx

from replay.capture.script import capturing

TARGET, ROUNDS, STEPS = 0.25, 5, 400
HUMANOID = Path(find_spec("mujoco.mjx").origin).parent / "test_data/humanoid/humanoid.xml"


def rollouts(model, data):
    """Each way of stepping, as a call that waits for its result. They trace `mjx.step` anew."""
    step = jax.jit(lambda d: mjx.step(model, d))

    def roll(d):
        return jax.lax.scan(lambda d, _: (mjx.step(model, d), None), d, length=STEPS)[0].qpos

    def loop(d=data):
        for _ in range(STEPS):
            d = step(d)
        return d.qpos

    batch = jax.vmap(lambda kick: data.replace(qvel=data.qvel + kick))(jax.numpy.arange(16) / 50)
    one, many = jax.jit(roll), jax.jit(jax.vmap(roll))
    return {
        "scan": lambda: one(data),
        "scan, 16 worlds": lambda: many(batch),
        "jit in a loop": loop,
    }


def seconds(work):
    began = time.process_time()
    work()
    return time.process_time() - began


def main():
    source = mujoco.MjModel.from_xml_path(str(HUMANOID))
    model, data = mjx.put_model(source), mjx.make_data(source)
    plain, reached = rollouts(model, data), True
    for run in plain.values():
        run().block_until_ready()
    session = FileSession(None)
    session.real = True
    with capturing(session) as capture:
        for name, recorded in rollouts(model, data).items():
            assert (recorded() == plain[name]()).all(), f"{name}: the results differ"
            assert len(capture.cut().variants[0].times) > 60

            def with_frames(run=recorded):
                run().block_until_ready()
                capture.cut()

            ratios = [
                seconds(with_frames) / seconds(lambda run=plain[name]: run().block_until_ready())
                for _ in range(ROUNDS)
            ]
            extra = statistics.median(ratios) - 1
            reached &= extra <= TARGET
            print(f"{name}: {extra:+.0%} CPU time (target {TARGET:.0%})", flush=True)
    return 0 if reached else 1


if __name__ == "__main__":
    sys.exit(main())

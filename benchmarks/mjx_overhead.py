"""What recording an unedited MJX rollout costs over running it.

    python benchmarks/mjx_overhead.py [MODEL.xml]

The default model is a chain of seven bodies that falls on a floor.
Both sides are compiled first, and then run in turn. The recorded side includes making its frames.
"""

import statistics
import sys
import time

import jax
import mujoco
from coverage_checks import FileSession
from mujoco import mjx

from replay.capture.script import capturing

TARGET, STEPS = 0.25, 500
BATCH_STEPS = 50  # On a CPU a step of 16 worlds takes hundreds of times as long as one of one.
SECONDS, MIN_ROUNDS = 20, 5
LINK = """<body pos=".2 0 0"><joint axis="0 1 0"/>
  <geom type="capsule" size=".03" fromto="0 0 0 .2 0 0"/>"""
CHAIN = f"""<mujoco><default><geom conaffinity="0"/></default><worldbody>
  <geom type="plane" size="2 2 .1" conaffinity="1"/>
  <body pos="0 0 .3" euler="0 -20 0"><freejoint/><geom size=".05"/>{LINK * 6}{"</body>" * 7}
</worldbody></mujoco>"""


def rollouts(model, data):
    """Each way of stepping, as a call that waits for its result. They trace `mjx.step` anew."""
    step = jax.jit(lambda d: mjx.step(model, d))

    def roll(d, steps=STEPS):
        return jax.lax.scan(lambda d, _: (mjx.step(model, d), None), d, length=steps)[0].qpos

    def loop(d=data):
        for _ in range(STEPS):
            d = step(d)
        return d.qpos

    batch = jax.vmap(lambda kick: data.replace(qvel=data.qvel + kick))(jax.numpy.arange(16) / 50)
    one, many = jax.jit(roll), jax.jit(jax.vmap(lambda d: roll(d, BATCH_STEPS)))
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
    given = sys.argv[1:]
    source = (
        mujoco.MjModel.from_xml_path(*given) if given else mujoco.MjModel.from_xml_string(CHAIN)
    )
    model, data = mjx.put_model(source), mjx.make_data(source)
    plain, reached = rollouts(model, data), True
    for run in plain.values():
        run().block_until_ready()
    session = FileSession(None)
    session.real = True
    with capturing(session) as capture:
        for name, recorded in rollouts(model, data).items():
            assert (recorded() == plain[name]()).all(), f"{name}: the results differ"
            assert len(capture.cut().variants[0].times) > 5

            def with_frames(run=recorded):
                run().block_until_ready()
                capture.cut()

            ratios, end = [], time.monotonic() + SECONDS
            while len(ratios) < MIN_ROUNDS or time.monotonic() < end:
                alone = seconds(lambda run=plain[name]: run().block_until_ready())
                ratios.append(seconds(with_frames) / alone)
            extra = statistics.median(ratios) - 1
            reached &= extra <= TARGET
            print(
                f"{name}: {extra:+.0%} CPU time, in {len(ratios)} pairs (target {TARGET:.0%})",
                flush=True,
            )
    return 0 if reached else 1


if __name__ == "__main__":
    sys.exit(main())

"""Sampling MPC

A ball finds its way round a wall by trying many futures, ten times a second.
"""

import mujoco
import numpy as np
from mujoco import rollout

from replay import Recorder

GOAL, HOLD, KNOTS, NOISE = np.array([0.7, 0]), 3, 5, 0.8
XML = """
<mujoco>
  <option timestep="0.0333333333333333" integrator="implicitfast"/>
  <default><geom condim="1" solref="0.07 1"/></default>
  <worldbody>
    <geom type="plane" size="0 0 1" contype="0" conaffinity="0"/>
    <geom type="box" pos="0 0 0.05" size="0.05 0.35 0.05" rgba="0.7 0.7 0.73 1"/>
    <geom type="box" pos="-0.12 0.3 0.05" size="0.07 0.05 0.05" rgba="0.7 0.7 0.73 1"/>
    <geom type="box" pos="-0.12 -0.3 0.05" size="0.07 0.05 0.05" rgba="0.7 0.7 0.73 1"/>
    <site type="cylinder" pos="0.7 0 0" size="0.1 0.002" rgba="0.2 0.7 0.4 0.6"/>
    <body name="ball" pos="0 0 0.05">
      <joint name="x" type="slide" axis="1 0 0" damping="2"/>
      <joint name="y" type="slide" axis="0 1 0" damping="2"/>
      <geom size="0.05" mass="1"/>
    </body>
  </worldbody>
  <actuator>
    <motor joint="x" gear="3" ctrlrange="-1 1"/>
    <motor joint="y" gear="3" ctrlrange="-1 1"/>
  </actuator>
  <keyframe><key qpos="-0.8 0"/></keyframe>
</mujoco>
"""

rec = Recorder(fps=30)
samples = rec.param("samples", 128, values=[64, 128, 256], label="Samples")
rec.metric("distance", unit="m", label="Distance to the goal")
rec.metric("planned", unit="m", label="Distance at the plan's end")

model = mujoco.MjModel.from_xml_string(XML)
scratch = mujoco.MjData(model)  # A list of these would be a thread each.
FULL = mujoco.mjtState.mjSTATE_FULLPHYSICS
state = np.zeros(mujoco.mj_stateSize(model, FULL))


def improve(plan, data, rng):
    """Try random changes to the plan. Return the best plan, its path, and all the paths."""
    steps = len(plan)
    # The noise is drawn at a few knots and joined by straight lines, so that it adds up.
    knots = np.linspace(0, steps - 1, KNOTS)
    blend = np.transpose([np.interp(range(steps), knots, row) for row in np.eye(KNOTS)])
    sizes = NOISE * np.linspace(0, 1, samples)[:, None, None] ** 2  # The first is the plan itself.
    plans = np.clip(plan + sizes * (blend @ rng.normal(size=(samples, KNOTS, 2))), -1, 1)
    plans[1] = 0  # Doing nothing is always worth a try.

    mujoco.mj_getState(model, data, state, FULL)
    states, _ = rollout.rollout(model, scratch, state, plans)
    paths = states[:, :, 1:3]  # A state is the time, then qpos, then qvel.
    distances = np.linalg.norm(paths - GOAL, axis=2)
    best = np.argmin(distances.mean(axis=1) + distances[:, -1])
    return plans[best], paths[best], paths


def segments(paths, count):
    """The starts and ends of a few straight lines along each path, for drawing."""
    corners = paths[:, np.linspace(0, paths.shape[1] - 1, count + 1).astype(int)]
    corners = np.insert(corners, 2, 0.05, axis=2)
    return corners[:, :-1].reshape(-1, 3), corners[:, 1:].reshape(-1, 3)


ends, surprises = [], []
for horizon in (0.4, 2.0):
    data, rng = mujoco.MjData(model), np.random.default_rng(0)
    mujoco.mj_resetDataKeyframe(model, data, 0)
    plan = np.zeros((round(horizon / model.opt.timestep), model.nu))

    run = rec.variant(f"{horizon:g} s ahead", model)
    for frame in range(rec.frames(4.5)):
        if frame % HOLD == 0:
            plan, path, paths = improve(plan, data, rng)
        distance = np.linalg.norm(data.qpos - GOAL)
        run.frame(data, distance=distance, planned=np.linalg.norm(path[-1] - GOAL))
        if distance < 0.1:
            run.event("Arrives")
        few = paths[samples // 8 :: samples // 8]
        run.lines("samples", *segments(few, 8), radius=0.004, color=(0.6, 0.6, 0.6))
        run.lines("plan", *segments(path[None], 11), radius=0.014)

        data.ctrl, plan = plan[0], np.vstack([plan[1:], [0, 0]])
        mujoco.mj_step(model, data)
        surprises.append(np.abs(data.qpos - path[frame % HOLD]).max())
    ends.append(distance)

rec.fact("samples", samples)
rec.fact("stuck", ends[0], unit="m", digits=2)
rec.fact("arrival", run.times[np.argmax(run.series("distance") < 0.1)], unit="s", digits=2)
rec.fact("steps", samples * len(plan) // HOLD, label="Steps imagined for each one taken")
rec.claim("The ball follows each chosen rollout to within 1 µm", max(surprises) < 1e-6, always=True)
rec.claim("With the short horizon it stays behind the wall", ends[0] > GOAL[0], always=True)
rec.claim("With the long horizon it ends within 2 cm of the goal", ends[1] < 0.02, always=True)
rec.save()

"""Trajectory optimisation

Gradients through MJX teach a crane to move a load and leave it hanging still.
"""

import jax
import jax.numpy as jnp
import mujoco
import numpy as np
import scipy.optimize
from mujoco import mjx

from replay import Recorder

jax.config.update("jax_enable_x64", True)

TROLLEY, LOAD, ROPE, DISTANCE, DT, STEPS, G = 2.0, 1.0, 0.8, 1.0, 0.02, 90, 9.81
XML = f"""
<mujoco>
  <option timestep="{DT}"><flag constraint="disable" eulerdamp="disable"/></option>
  <default><geom contype="0" conaffinity="0"/></default>
  <worldbody>
    <geom type="plane" size="0 0 1"/>
    <geom type="box" pos="0.5 0 1.05" size="0.75 0.02 0.015" rgba="0.7 0.7 0.73 1"/>
    <site type="cylinder" pos="{DISTANCE} 0 0" size="0.1 0.002" rgba="0.2 0.7 0.4 0.6"/>
    <body name="trolley" pos="0 0 1">
      <joint name="slide" type="slide" axis="1 0 0"/>
      <geom type="box" size="0.08 0.05 0.035" mass="{TROLLEY}"/>
      <body name="load">
        <joint axis="0 -1 0"/>
        <geom type="capsule" fromto="0 0 0  0 0 -{ROPE}" size="0.005" mass="0"/>
        <geom pos="0 0 -{ROPE}" size="0.06" mass="{LOAD}"/>
      </body>
    </body>
  </worldbody>
  <actuator><motor joint="slide"/></actuator>
</mujoco>
"""
GOAL = np.array([DISTANCE, 0, 0, 0])

rec = Recorder(fps=1 / DT)
rec.metric("swing", unit="°", label="Swing")
rec.metric("force", unit="N", label="Force")
rec.metric("theory", unit="N", label="Least force, by linear theory")

model = mujoco.MjModel.from_xml_string(XML)
mjx_model, start = mjx.put_model(model), mjx.make_data(model)


@jax.jit
@jax.value_and_grad
def cost(forces):
    """The effort, and a steep price on ending anywhere but at rest over the target."""

    def step(state, force):
        data = mjx.step(mjx_model, start.replace(qpos=state[:2], qvel=state[2:], ctrl=force[None]))
        return jnp.concatenate([data.qpos, data.qvel]), None

    end, _ = jax.lax.scan(step, jnp.zeros(4), forces)
    return DT * forces @ forces + 1e4 * jnp.sum((end - GOAL) ** 2)


# The first guess would be the best plan if the load could not swing.
guess = 6 * (TROLLEY + LOAD) * DISTANCE / (STEPS * DT) ** 2 * np.linspace(1, -1, STEPS)
result = scipy.optimize.minimize(cost, guess, jac=True, method="L-BFGS-B")

# For small swings a step is linear, x' = A x + B u, and least squares gives the best plan.
mass = [[TROLLEY + LOAD, LOAD * ROPE], [LOAD * ROPE, LOAD * (ROPE**2 + 0.4 * 0.06**2)]]
stiffness, push = (
    np.linalg.solve(mass, np.diag([0, LOAD * G * ROPE])),
    np.linalg.solve(mass, [1, 0]),
)
A = np.block([[np.eye(2) - DT**2 * stiffness, DT * np.eye(2)], [-DT * stiffness, np.eye(2)]])
B = np.concatenate([DT**2 * push, DT * push])
effects = np.transpose([np.linalg.matrix_power(A, k) @ B for k in reversed(range(STEPS))])
theory = np.linalg.pinv(effects) @ GOAL

# Play both plans in MuJoCo's C engine, and then let go.
left = []
for label, forces in (("First guess", guess), ("Optimised", result.x)):
    data, run = mujoco.MjData(model), rec.variant(label, model, scene=label)
    for step in range(2 * STEPS):
        data.ctrl = forces[step] if step < STEPS else 0
        best = theory[step] if step < STEPS else 0
        run.frame(data, swing=np.degrees(data.qpos[1]), force=data.ctrl[0], theory=best)
        if step == STEPS:
            run.event("The plan ends")
        mujoco.mj_step(model, data)
    left.append(np.abs(run.series("swing")[STEPS:]).max())

gap = np.linalg.norm(result.x - theory) / np.linalg.norm(theory)
rec.fact("forces", STEPS)
rec.fact("gradients", result.nfev)
rec.fact("swing_before", left[0], unit="°", digits=2)
rec.fact("swing_after", left[1], unit="°", digits=1)
rec.fact("gap", 100 * gap, unit="%", digits=2)
rec.claim("The optimised plan leaves under a twentieth of the swing", left[1] < left[0] / 20)
rec.claim("The trolley stays within 1 cm of the target", abs(data.qpos[0] - DISTANCE) < 0.01)
rec.claim("Its forces are within 10% of those that linear theory gives", gap < 0.1)
rec.save()

"""Integrators and energy

A mass on a spring should keep its energy for ever. No integrator quite lets it.
"""

import mujoco
import numpy as np

from replay import Recorder

STIFFNESS, MASS, SECONDS = 100.0, 1.0, 4.0
XML = """
<mujoco>
  <option timestep="{dt}" integrator="{integrator}" gravity="0 0 0"/>
  <worldbody>
    <geom type="plane" size="0 0 1" contype="0" conaffinity="0"/>
    <geom type="box" pos="-0.4 0 0.08" size="0.01 0.08 0.08"/>
    <site name="wall" pos="-0.4 0 0.06" size="0.001"/>
    <body name="mass" pos="0 0 0.06">
      <joint type="slide" axis="1 0 0" stiffness="{stiffness}"/>
      <geom type="box" size="0.06 0.06 0.06" mass="{mass}"/>
      <site name="mass" size="0.001"/>
    </body>
  </worldbody>
  <tendon><spatial width="0.006"><site site="wall"/><site site="mass"/></spatial></tendon>
</mujoco>
"""

rec = Recorder(fps=50)
dt = rec.param("dt", 20, values=[5, 10, 20], label="Time step", unit="ms") / 1000
rec.metric("energy", unit="%", label="Change in energy")

energies = {}
for integrator in ("Euler", "implicitfast", "RK4"):
    xml = XML.format(dt=dt, integrator=integrator, stiffness=STIFFNESS, mass=MASS)
    model = mujoco.MjModel.from_xml_string(xml)
    data = mujoco.MjData(model)
    data.qpos[0] = start = 0.2

    run = rec.variant(integrator, model)
    for _ in range(rec.frames(SECONDS)):
        energy = (MASS * data.qvel[0] ** 2 + STIFFNESS * data.qpos[0] ** 2) / 2
        run.frame(data, energy=100 * (energy / (STIFFNESS * start**2 / 2) - 1))
        mujoco.mj_step(model, data, nstep=round(1 / (rec.fps * dt)))
    energies[integrator] = run.series("energy")

h = np.sqrt(STIFFNESS / MASS) * dt
wobble = rec.fact("wobble", np.ptp(energies["Euler"]), unit="%", digits=3)
loss = rec.fact("loss", -energies["RK4"][-1], unit="%", digits=2)
rec.claim(
    "Euler's energy stays in a band as wide as ω Δt, to within 2%",
    np.isclose(wobble, 100 * h, rtol=0.02),
    always=True,
)
rec.claim(
    "RK4 loses (ω Δt)⁶ / 72 of its energy in each step, to within 2%",
    np.isclose(loss, 100 * SECONDS / dt * h**6 / 72, rtol=0.02),
    always=True,
)
rec.claim(
    "With no damping, implicitfast gives Euler's result",
    np.allclose(energies["implicitfast"], energies["Euler"], rtol=0, atol=1e-9),
    always=True,
)
rec.save()

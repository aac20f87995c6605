"""Sliding to a stop

The same push, on a smooth floor and on a rough one.
"""

import mujoco

from replay import Recorder

XML = """
<mujoco>
  <option timestep="0.002" cone="elliptic"/>
  <default><geom friction="{mu}"/></default>
  <worldbody>
    <geom type="plane" size="0 0 1"/>
    <body name="box" pos="0 0 0.05"><freejoint/><geom type="box" size="0.12 0.08 0.05"/></body>
  </worldbody>
</mujoco>
"""

rec = Recorder(fps=50)
speed = rec.param("speed", 2.0, values=[1.0, 2.0, 3.0], label="First speed", unit="m/s")
rec.metric("speed", unit="m/s", label="Speed")

for mu in (0.2, 0.4):
    model = mujoco.MjModel.from_xml_string(XML.format(mu=mu))
    data = mujoco.MjData(model)
    data.qvel[0] = speed
    run = rec.variant(f"μ = {mu}", model)
    for _ in range(rec.frames(2.0)):
        run.frame(data, speed=data.qvel[0])
        mujoco.mj_step(model, data, nstep=10)

distance = rec.fact("distance", data.qpos[0], unit="m", digits=2)
rec.fact("far", distance > 0.3)
coulomb = speed**2 / (2 * mu * 9.81)
rec.claim("The box slides v²/2μg, to within 2%", abs(distance / coulomb - 1) < 0.02)
rec.save()

"""Friction cones

Pucks are pushed outwards at one speed. Do they stop on a circle?
"""

import mujoco
import numpy as np

from replay import Recorder

SPEED, START = 1.5, 0.15
HEADINGS = np.radians(np.arange(0, 360, 22.5))

# A puck cannot tip or turn, and touches the floor at one point. So only sliding friction acts.
PUCK = """
<body name="puck at {degrees:g}°" pos="{x} {y} 0.01">
  <joint type="slide" axis="1 0 0"/>
  <joint type="slide" axis="0 1 0"/>
  <joint type="slide" axis="0 0 1"/>
  <geom type="sphere" size="0.01" mass="0.1" contype="1"/>
  <geom type="cylinder" size="0.025 0.01" mass="0"/>
</body>
"""
XML = """
<mujoco>
  <option timestep="0.0005" cone="{cone}"/>
  <default><geom friction="{mu}" contype="0" conaffinity="0"/></default>
  <worldbody><geom type="plane" size="0 0 1" conaffinity="1"/>{pucks}</worldbody>
</mujoco>
"""

rec = Recorder(fps=50)
mu = rec.param("mu", 0.3, values=[0.2, 0.3, 0.5], label="Friction")
rec.metric("along an axis", unit="m")
rec.metric("along a diagonal", unit="m")

directions = np.column_stack([np.cos(HEADINGS), np.sin(HEADINGS), 0 * HEADINGS])
pucks = "".join(
    PUCK.format(degrees=np.degrees(heading), x=START * x, y=START * y)
    for heading, (x, y, _) in zip(HEADINGS, directions, strict=True)
)

slid = {}
for cone in ("pyramidal", "elliptic"):
    model = mujoco.MjModel.from_xml_string(XML.format(cone=cone, mu=mu, pucks=pucks))
    data = mujoco.MjData(model)
    mujoco.mj_step(model, data, nstep=400)  # Let the pucks settle on the floor.
    data.qvel = SPEED * directions.ravel()

    run = rec.variant(cone.capitalize(), model)
    for _ in range(rec.frames(1.4)):
        distance = np.linalg.norm(data.qpos.reshape(-1, 3)[:, :2], axis=1)
        run.frame(data, **{"along an axis": distance[0], "along a diagonal": distance[2]})
        mujoco.mj_step(model, data, nstep=40)
    slid[cone] = distance

coulomb = rec.fact("coulomb", SPEED**2 / (2 * mu * 9.81), unit="m", digits=3)
rec.fact("axis", slid["pyramidal"][0], unit="m", digits=3)
rec.fact("diagonal", slid["pyramidal"][2], unit="m", digits=3)
rec.fact("elliptic", slid["elliptic"].mean(), unit="m", digits=3)
rec.claim(
    "With the elliptic cone, every puck slides v²/2μg, to within 1%",
    np.allclose(slid["elliptic"], coulomb, rtol=0.01),
    always=True,
)
rec.claim(
    "With the pyramid, a puck on a diagonal slides √2 times as far, to within 1%",
    np.isclose(slid["pyramidal"][2], np.sqrt(2) * coulomb, rtol=0.01),
    always=True,
)
rec.save()

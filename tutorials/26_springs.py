"""Joint springs

The same weight is hung on three springs, and let go.
"""

import mujoco
import numpy as np

from replay import Recorder

MASS = 1.0
# The tendon only draws the spring. The force comes from the joint.
XML = """
<mujoco>
  <option timestep="0.002" integrator="RK4"/>
  <default><site size="0.001"/></default>
  <worldbody>
    <geom type="box" pos="0 0 1" size="0.12 0.06 0.01"/>
    <site name="hook" pos="0 0 1"/>
    <body name="weight" pos="0 0 0.85">
      <joint type="slide" axis="0 0 -1" stiffness="{stiffness}" damping="{damping}"/>
      <geom type="cylinder" size="0.06 0.04" mass="{mass}"/>
      <site name="eye"/>
    </body>
  </worldbody>
  <tendon><spatial width="0.005"><site site="hook"/><site site="eye"/></spatial></tendon>
</mujoco>
"""

rec = Recorder(fps=50)
damping = rec.param("damping", 1.0, values=[0.0, 1.0, 4.0, 16.0], label="Damping", unit="N·s/m")
rec.metric("stretch", unit="m", label="Stretch")
rec.metric("speed", unit="m/s", label="Speed")

rows, errors, rings = [], [], []
for stiffness in (30, 60, 120):
    xml = XML.format(stiffness=stiffness, damping=damping, mass=MASS)
    model = mujoco.MjModel.from_xml_string(xml)
    data = mujoco.MjData(model)

    run = rec.variant(f"{stiffness} N/m", model)
    for _ in range(rec.frames(5.0)):
        run.frame(data, stretch=data.qpos[0], speed=data.qvel[0])
        mujoco.mj_step(model, data, nstep=10)

    # Complex roots cover the spring that rings and the one that creeps alike.
    sag = MASS * 9.81 / stiffness
    a, b = np.roots([MASS, damping, stiffness]).astype(complex)
    exact = sag * (1 - (a * np.exp(b * run.times) - b * np.exp(a * run.times)) / (a - b)).real
    errors.append(np.abs(run.series("stretch") - exact).max())
    rows.append([stiffness, sag, run.series("stretch").max()])
    rings.append(run.series("stretch").max() > 1.001 * sag)

rec.fact(
    "stretches",
    rows,
    columns=["Stiffness", "m g / k", "Greatest stretch"],
    unit={"Stiffness": "N/m", "m g / k": "m", "Greatest stretch": "m"},
    digits=3,
)
rec.fact("error", max(errors), unit="m", digits=1)
rec.fact("damped", damping > 0)
rec.fact("all_ring", all(rings))
rec.claim(
    "A weight passes its resting point only if c² < 4 m k",
    rings == [damping**2 < 4 * MASS * stiffness for stiffness, _, _ in rows],
    always=True,
)
rec.claim(
    "Each weight follows the damped oscillator's exact path to 1 µm",
    max(errors) < 1e-6,
    always=True,
)
rec.save()

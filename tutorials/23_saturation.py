"""Saturation

Three motors with one controller try to hold an arm level. Two are too weak.
"""

import mujoco
import numpy as np

from replay import Recorder

LENGTH, MASS = 0.4, 1.0
XML = """
<mujoco>
  <option timestep="0.002" integrator="implicitfast"/>
  <default><geom contype="0" conaffinity="0"/></default>
  <worldbody>
    <geom type="plane" size="0 0 1"/>
    <geom type="box" pos="0 0.05 0.28" size="0.03 0.02 0.28" rgba="0.6 0.6 0.63 1"/>
    <geom name="target" pos="{length} 0 0.53" size="0.05" rgba="0.8 0.2 0.2 0.25"/>
    <body name="arm" pos="0 0 0.53">
      <joint name="shoulder" axis="0 -1 0" damping="1.2"/>
      <geom type="capsule" fromto="0 0 0  0 0 -{length}" size="0.012" mass="0"/>
      <geom pos="0 0 -{length}" size="0.04" mass="{mass}"/>
    </body>
  </worldbody>
  <actuator>
    <position joint="shoulder" kp="{kp}" kv="5" forcerange="-{limit} {limit}"/>
  </actuator>
</mujoco>
"""

rec = Recorder(fps=50)
kp = rec.param("kp", 200, values=[20, 200, 2000], label="Stiffness kp", unit="N·m/rad")
rec.metric("angle", unit="°", label="Angle from hanging")
rec.metric("torque", unit="N·m", label="Torque")

needed = rec.fact("needed", MASS * 9.81 * LENGTH, unit="N·m", digits=3)
rows = []
for limit in (2, 3, 6):
    model = mujoco.MjModel.from_xml_string(XML.format(length=LENGTH, mass=MASS, kp=kp, limit=limit))
    data = mujoco.MjData(model)
    data.ctrl[0] = np.pi / 2

    run = rec.variant(f"{limit} N·m", model)
    for _ in range(rec.frames(3.0)):
        mujoco.mj_forward(model, data)
        run.frame(data, angle=np.degrees(data.qpos[0]), torque=data.actuator_force[0])
        mujoco.mj_step(model, data, nstep=10)

    reach = np.arcsin(limit / needed) if limit < needed else np.pi / 2 - needed / kp
    rows.append([limit, run.series("angle")[-1], np.degrees(reach)])

_, reached, predicted = np.transpose(rows)
rec.fact(
    "angles",
    rows,
    columns=["Limit", "Angle reached", "Predicted"],
    unit={"Limit": "N·m", "Angle reached": "°", "Predicted": "°"},
    digits={"Angle reached": 3, "Predicted": 3},
)
rec.claim(
    "A weak motor stalls where gravity's torque equals its limit, to within 0.1°",
    np.allclose(reached[:2], predicted[:2], rtol=0, atol=0.1),
    always=True,
)
rec.claim(
    "The strong one falls short only by its spring's sag, m g L / kp, to within 3%",
    np.isclose(90 - reached[2], 90 - predicted[2], rtol=0.03),
    always=True,
)
rec.save()

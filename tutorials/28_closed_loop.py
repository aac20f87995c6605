"""A closed loop

A crank drives a piston through a rod, whose far end is held only by a constraint.
"""

import mujoco
import numpy as np

from replay import Recorder

CRANK, ROD = 0.1, 0.3
XML = """
<mujoco>
  <option timestep="0.0005" integrator="implicitfast" gravity="0 0 0"/>
  <default><geom contype="0" conaffinity="0"/><site size="0.012"/></default>
  <worldbody>
    <geom name="rail" type="box" pos="0.3 0.03 0.2" size="0.18 0.004 0.006"/>
    <body name="crank" pos="0 0 0.2">
      <joint name="crank" axis="0 1 0" armature="0.1"/>
      <geom type="cylinder" fromto="0 0.015 0  0 0.03 0" size="0.12"/>
      <body name="rod" pos="{crank} 0 0">
        <joint axis="0 1 0"/>
        <geom type="capsule" fromto="0 0 0  {rod} 0 0" size="0.01" rgba="0.75 0.75 0.78 1"/>
        <site name="rod_end" pos="{rod} 0 0"/>
      </body>
    </body>
    <body name="piston" pos="{reach} 0 0.2">
      <joint name="piston" type="slide" axis="1 0 0" damping="5"/>
      <geom type="box" pos="0 0.02 0" size="0.04 0.012 0.03" mass="1"/>
      <site name="pin"/>
    </body>
  </worldbody>
  <equality><connect site1="rod_end" site2="pin" {softness}/></equality>
  <actuator><velocity joint="crank" kv="50"/></actuator>
</mujoco>
"""
SOFTNESS = {
    "Soft": 'solref="0.1 1" solimp="0.8 0.8 0.001"',
    "Default": "",
    "Stiff": 'solref="0.002 1" solimp="0.99 0.99 0.001"',
}

rec = Recorder(fps=100)
turns = rec.param("turns", 1.5, values=[0.5, 1.5, 3.0], label="Crank speed", unit="turns/s")
rec.metric("gap", unit="mm", label="Gap at the pin")
rec.metric("piston", unit="m", label="Piston position")

rows = []
for label, softness in SOFTNESS.items():
    xml = XML.format(crank=CRANK, rod=ROD, reach=CRANK + ROD, softness=softness)
    model = mujoco.MjModel.from_xml_string(xml)
    data = mujoco.MjData(model)

    run, errors = rec.variant(label, model), []
    for _ in range(rec.frames(2.0)):
        mujoco.mj_kinematics(model, data)
        angle, piston = data.joint("crank").qpos[0], data.site("pin").xpos[0]
        gap = np.linalg.norm(data.site("rod_end").xpos - data.site("pin").xpos)
        run.frame(data, gap=1000 * gap, piston=piston)
        exact = CRANK * np.cos(angle) + np.sqrt(ROD**2 - (CRANK * np.sin(angle)) ** 2)
        errors.append(1000 * abs(piston - exact))
        data.ctrl[0] = 2 * np.pi * turns * min(1, data.time / 0.3)
        mujoco.mj_step(model, data, nstep=20)
    rows.append([label, run.series("gap").max(), max(errors)])

soft, default, stiff = (row[2] for row in rows)
rec.fact(
    "gaps",
    rows,
    columns=["Constraint", "Widest gap", "Piston's greatest error"],
    unit={"Widest gap": "mm", "Piston's greatest error": "mm"},
    digits=2,
)
rec.claim(
    "With the stiff constraint, the piston follows the geometry to 0.05 mm",
    stiff < 0.05,
    always=True,
)
rec.claim(
    "Each softer constraint is out by over ten times more",
    soft > 10 * default > 100 * stiff,
    always=True,
)
rec.save()

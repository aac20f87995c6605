"""A floating base

A motor turns a boom through half a turn. With nothing to hold on to, the base turns too.
"""

import mujoco
import numpy as np

from replay import Recorder

BASE_MASS, HALF_SIDE, REACH, TIP_RADIUS = 6.0, 0.15, 0.3, 0.04
XML = """
<mujoco>
  <option timestep="0.001" integrator="RK4" gravity="0 0 0"/>
  <default><geom contype="0" conaffinity="0"/></default>
  <worldbody>
    <body name="base" pos="0 0 0.2">
      {joint}
      <geom type="box" size="{side} {side} 0.05" mass="{base}"/>
      <geom name="nose" type="box" pos="{side} 0 0" size="0.02 0.03 0.03" mass="0" rgba="1 1 1 1"/>
      <body name="boom" pos="0 0 0.1">
        <joint name="motor" axis="0 0 1"/>
        <geom type="cylinder" fromto="0 0 -0.05  0 0 0" size="0.02" mass="0" rgba="0.6 0.6 0.6 1"/>
        <geom type="capsule" fromto="-{reach} 0 0  {reach} 0 0" size="0.01" mass="0"
              rgba="0.6 0.6 0.6 1"/>
        <geom pos="{reach} 0 0" size="{radius}" mass="{tip}" rgba="0.8 0.25 0.2 1"/>
        <geom pos="-{reach} 0 0" size="{radius}" mass="{tip}" rgba="0.6 0.6 0.6 1"/>
      </body>
    </body>
  </worldbody>
  <actuator><position joint="motor" kp="20" kv="2"/></actuator>
</mujoco>
"""

rec = Recorder(fps=50)
tip = rec.param("tip", 0.25, values=[0.05, 0.25, 1.0], label="Mass at each tip", unit="kg")
rec.metric("base", unit="°")
rec.metric("boom", unit="°")

for label, joint in {"Fixed base": "", "Floating base": "<freejoint/>"}.items():
    xml = XML.format(
        joint=joint, side=HALF_SIDE, base=BASE_MASS, reach=REACH, radius=TIP_RADIUS, tip=tip
    )
    model = mujoco.MjModel.from_xml_string(xml)
    data = mujoco.MjData(model)

    run, momenta = rec.variant(label, model), []
    for _ in range(rec.frames(3.0)):
        mujoco.mj_forward(model, data)
        mujoco.mj_subtreeVel(model, data)
        w, _, _, z = data.body("base").xquat
        base = np.degrees(2 * np.arctan2(z, w))
        run.frame(data, base=base, boom=base + np.degrees(data.joint("motor").qpos[0]))
        momenta.append(np.linalg.norm(data.body("base").subtree_angmom))
        for _ in range(20):
            data.ctrl[0] = np.pi * (1 - np.cos(np.pi * min(data.time / 2, 1))) / 2
            mujoco.mj_step(model, data)

base_inertia = 2 / 3 * BASE_MASS * HALF_SIDE**2
boom_inertia = 2 * tip * (REACH**2 + 0.4 * TIP_RADIUS**2)
recoil = rec.fact("recoil", -run.series("base")[-1], unit="°", digits=3)
law = rec.fact("law", 180 * boom_inertia / (base_inertia + boom_inertia), unit="°", digits=3)
rec.fact("boom", run.series("boom")[-1], unit="°", digits=3)
rec.claim(
    "The floating robot's angular momentum stays under 10⁻⁶ kg·m²/s",
    max(momenta) < 1e-6,
    always=True,
)
rec.claim(
    "Its base turns back by the predicted angle, to within 0.1°",
    abs(recoil - law) < 0.1,
    always=True,
)
rec.save()

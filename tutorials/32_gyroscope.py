"""A gyroscope

A wheel on a level axle, held at one end only, should fall. Spinning, it goes round instead.
"""

import mujoco
import numpy as np

from replay import Recorder

RADIUS = 0.12
XML = """
<mujoco>
  <option timestep="0.0002" integrator="RK4"/>
  <default><geom contype="0" conaffinity="0"/></default>
  <worldbody>
    <geom type="plane" size="0 0 1"/>
    <geom type="capsule" fromto="0 0 0  0 0 0.25" size="0.008"/>
    <geom type="cylinder" size="0.06 0.008"/>
    <body name="axle" pos="0 0 0.25">
      <joint name="turn" axis="0 0 1"/>
      <joint name="dip" axis="0 1 0"/>
      <geom type="capsule" fromto="0 0 0  0.16 0 0" size="0.006" mass="1e-6" rgba="0.7 0.7 0.7 1"/>
      <body name="wheel" pos="{arm} 0 0">
        <joint name="spin" axis="1 0 0"/>
        <geom type="cylinder" fromto="-0.006 0 0  0.006 0 0" size="{radius}" mass="1"/>
      </body>
    </body>
  </worldbody>
</mujoco>
"""

rec = Recorder(fps=100)
arm = rec.param("arm", 0.1, values=[0.05, 0.1, 0.15], label="Pivot to wheel", unit="m")
rec.metric("turn", unit="°", label="Turn about the post")
rec.metric("dip", unit="°", label="Dip of the axle")
model = mujoco.MjModel.from_xml_string(XML.format(arm=arm, radius=RADIUS))

rows = []
for spin in (60, 120, 240):
    data = mujoco.MjData(model)
    data.joint("spin").qvel = spin

    run = rec.variant(f"{spin} rad/s", model)
    for _ in range(rec.frames(3.0)):
        run.frame(data, turn=np.degrees(data.qpos[0]), dip=np.degrees(data.qpos[1]))
        mujoco.mj_step(model, data, nstep=50)

    measured = np.polyfit(run.times, np.radians(run.series("turn")), 1)[0]
    rows.append([spin, measured, 9.81 * arm / (RADIUS**2 / 2 * spin), run.series("dip").max()])

spins, measured, predicted, _ = np.transpose(rows)
rec.fact(
    "rates",
    rows,
    columns=["Spin", "Precession", "Predicted", "Deepest dip"],
    unit={"Spin": "rad/s", "Precession": "rad/s", "Predicted": "rad/s", "Deepest dip": "°"},
    digits=3,
)
fast = spins > 25 * predicted
rec.fact("all_fast", fast.all())
rec.claim(
    "The slower a wheel spins, the faster it goes round", (np.diff(measured) < 0).all(), always=True
)
rec.claim(
    "A wheel precesses at m g l / I ω, to within 1%, if it spins over 25 times as fast as that",
    np.allclose(measured[fast], predicted[fast], rtol=0.01),
    always=True,
)
rec.save()

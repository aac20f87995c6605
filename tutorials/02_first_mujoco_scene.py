"""A first MuJoCo scene

A pendulum, let go from three heights.
"""

import mujoco
import numpy as np

from replay import Recorder

XML = """
<mujoco>
  <option timestep="0.002" integrator="RK4"/>
  <worldbody>
    <geom type="cylinder" fromto="0 -0.04 1  0 0.04 1" size="0.02"/>
    <body name="pendulum" pos="0 0 1">
      <joint type="hinge" axis="0 1 0"/>
      <geom type="capsule" fromto="0 0 0  0 0 -{length}" size="0.008" mass="0" contype="0"
            conaffinity="0"/>
      <geom type="sphere" pos="0 0 -{length}" size="0.05" mass="1"/>
    </body>
  </worldbody>
</mujoco>
"""

rec = Recorder(fps=50)
length = rec.param("length", 0.5, values=[0.2, 0.5, 0.8], label="Length", unit="m")
rec.metric("angle", unit="°", label="Angle")

model = mujoco.MjModel.from_xml_string(XML.format(length=length))
# The bob is a solid ball, so it adds a little inertia of its own.
small_swing = 2 * np.pi * np.sqrt((length**2 + 0.4 * 0.05**2) / (9.81 * length))

rows = []
for release in (10, 90, 170):
    data = mujoco.MjData(model)
    data.qpos[0] = np.radians(release)

    run = rec.variant(f"From {release}°", model)
    for _ in range(rec.frames(6.0)):
        run.frame(data, angle=np.degrees(data.qpos[0]))
        mujoco.mj_step(model, data, nstep=10)

    # The first pass through the bottom comes after a quarter of a period.
    angle = run.series("angle")
    i = np.argmax(angle < 0)
    period = 4 * np.interp(0, angle[[i, i - 1]], run.times[[i, i - 1]])

    # The exact period, by the arithmetic-geometric mean.
    a, b = 1, np.cos(np.radians(release) / 2)
    for _ in range(8):
        a, b = (a + b) / 2, np.sqrt(a * b)
    rows.append([release, period, small_swing / a])

_, measured, exact = np.transpose(rows)
rec.fact(
    "periods",
    rows,
    columns=["Release", "Period", "Exact"],
    unit={"Release": "°", "Period": "s", "Exact": "s"},
    digits={"Period": 4, "Exact": 4},
)
rec.fact("small_swing", small_swing, unit="s", digits=4)
rec.fact("slowdown", measured[-1] / measured[0], digits=3)
rec.claim(
    "Each period is within 0.1% of the exact one",
    np.allclose(measured, exact, rtol=1e-3),
    always=True,
)
rec.save()

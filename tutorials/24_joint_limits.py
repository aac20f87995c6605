"""Joint limits

An arm falls on to the end of its range.
"""

import mujoco
import numpy as np

from replay import Recorder

LENGTH, IMPEDANCE = 0.4, 0.9
XML = """
<mujoco>
  <option timestep="0.001"/>
  <default><geom contype="0" conaffinity="0"/></default>
  <worldbody>
    <geom type="plane" size="0 0 1"/>
    <geom type="box" pos="0 0.05 0.28" size="0.03 0.02 0.28" rgba="0.6 0.6 0.63 1"/>
    <geom name="limit" type="box" pos="0 0.025 0.53" euler="0 {limit} 0" size="0.2 0.003 0.003"
          rgba="0.8 0.2 0.2 1"/>
    <body name="arm" pos="0 0 0.53">
      <joint axis="0 1 0" range="-90 {limit}"
             solreflimit="{time_constant} 1" solimplimit="{impedance} {impedance} 0.001"/>
      <geom type="capsule" fromto="0 0 0  {length} 0 0" size="0.012" mass="0"/>
      <geom pos="{length} 0 0" size="0.04" mass="1"/>
    </body>
  </worldbody>
</mujoco>
"""

rec = Recorder(fps=100)
limit = rec.param("limit", 30, values=[10, 30, 60], label="End of the range", unit="°")
rec.metric("past", unit="°", label="Angle past the limit")

rows = []
for time_constant in (0.004, 0.02, 0.1):
    xml = XML.format(length=LENGTH, limit=limit, time_constant=time_constant, impedance=IMPEDANCE)
    model = mujoco.MjModel.from_xml_string(xml)
    data = mujoco.MjData(model)

    run, furthest = rec.variant(f"{1000 * time_constant:g} ms", model), 0
    for _ in range(rec.frames(1.5)):
        run.frame(data, past=np.degrees(data.qpos[0]) - limit)
        for _ in range(10):  # A stiff limit's peak comes and goes between two frames.
            mujoco.mj_step(model, data)
            furthest = max(furthest, np.degrees(data.qpos[0]) - limit)

    falling = 9.81 * LENGTH * np.cos(data.qpos[0]) / (LENGTH**2 + 0.4 * 0.04**2)
    predicted = np.degrees(falling * (1 - IMPEDANCE) * time_constant**2)
    rows.append([1000 * time_constant, furthest, run.series("past")[-1], predicted])

_, peak, resting, predicted = np.transpose(rows)
rec.fact(
    "overshoots",
    rows,
    columns=["Time constant", "At the impact", "At rest", "Predicted"],
    unit={"Time constant": "ms", "At the impact": "°", "At rest": "°", "Predicted": "°"},
    digits=3,
)
rec.fact("default_peak", peak[1], unit="°", digits=2)
rec.claim(
    "The arm rests α (1 − d) τ² past its limit, to within 1%",
    np.allclose(resting, predicted, rtol=0.01),
    always=True,
)
rec.claim("The impact carries it over four times as far", np.all(peak > 4 * resting), always=True)
rec.save()

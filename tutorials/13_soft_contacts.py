"""Soft contacts

In MuJoCo, everything that rests on something sinks into it.
"""

import mujoco
import numpy as np

from replay import Recorder

RADIUS = 0.08
XML = """
<mujoco>
  <option timestep="0.002"/>
  <default>
    <geom condim="1" solref="{time_constant} 1" solimp="{impedance} {impedance} 0.001"/>
  </default>
  <worldbody>
    <geom type="plane" size="0 0 1"/>
    <body name="0.1 kg" pos="-0.12 0 0.12"><freejoint/><geom size="{radius}" mass="0.1"/></body>
    <body name="100 kg" pos="0.12 0 0.12"><freejoint/><geom size="{radius}" mass="100"/></body>
  </worldbody>
</mujoco>
"""

rec = Recorder(fps=50)
impedance = rec.param("impedance", 0.9, values=[0.8, 0.9, 0.99], label="Impedance")
rec.metric("height", unit="mm", label="Height above the floor")

rows = []
for time_constant in (0.02, 0.1, 0.2):
    xml = XML.format(time_constant=time_constant, impedance=impedance, radius=RADIUS)
    model = mujoco.MjModel.from_xml_string(xml)
    data = mujoco.MjData(model)

    run = rec.variant(f"{1000 * time_constant:g} ms", model)
    for _ in range(rec.frames(2.5)):
        run.frame(data, height=1000 * (data.qpos[2] - RADIUS))
        for ball in ("0.1 kg", "100 kg"):
            run.text(ball, ball, ball)  # The label's name, the body that it follows, and its text.
        mujoco.mj_step(model, data, nstep=10)

    light, heavy = 1000 * (RADIUS - data.qpos[[2, 9]])
    predicted = 1000 * 9.81 * (1 - impedance) * time_constant**2
    rows.append([1000 * time_constant, light, heavy, predicted])

_, light, heavy, predicted = np.transpose(rows)
rec.fact(
    "depths",
    rows,
    columns=["Time constant", "Light ball", "Heavy ball", "Predicted"],
    unit={"Time constant": "ms", "Light ball": "mm", "Heavy ball": "mm", "Predicted": "mm"},
    digits=3,
)
rec.claim(
    "A ball rests g (1 − d) τ² deep, to within 1%",
    np.allclose(light, predicted, rtol=0.01),
    always=True,
)
rec.claim(
    "A ball 1,000 times as heavy sinks no deeper", np.allclose(heavy, light, rtol=1e-6), always=True
)
rec.save()

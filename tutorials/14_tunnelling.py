"""Tunnelling and the time step

A volley of fast balls is fired at a thin wall.
"""

import mujoco
import numpy as np

from replay import Recorder

BALLS, RADIUS, HALF_THICKNESS, RANGE = 20, 0.015, 0.005, 0.5

# Each ball starts a twentieth of a step behind the last, so they meet the wall at every phase.
BALL = """
<body pos="{x} {y} 0.2"><joint type="slide" axis="1 0 0"/><geom size="{radius}"/></body>
"""
XML = """
<mujoco>
  <option timestep="{dt}" gravity="0 0 0"/>
  <default><geom condim="1" solref="{time_constant} 1"/></default>
  <worldbody>
    <geom name="wall" type="box" pos="0 0 0.2" size="{half} 0.45 0.1" rgba="0.6 0.6 0.6 0.5"/>
    {balls}
  </worldbody>
</mujoco>
"""

rec = Recorder(fps=100)
speed = rec.param("speed", 8, values=[2, 4, 8, 16], label="Speed", unit="m/s")
rec.metric("through", label="Balls past the wall")

rows = []
for dt in (0.002, 0.005, 0.01):
    starts = -RANGE - speed * dt * (np.arange(BALLS) + 0.5) / BALLS
    lanes = np.linspace(-0.4, 0.4, BALLS)
    balls = "".join(
        BALL.format(x=x, y=y, radius=RADIUS) for x, y in zip(starts, lanes, strict=True)
    )
    xml = XML.format(dt=dt, time_constant=2 * dt, half=HALF_THICKNESS, balls=balls)
    model = mujoco.MjModel.from_xml_string(xml)
    data = mujoco.MjData(model)
    data.qvel[:] = speed

    run = rec.variant(f"{1000 * dt:g} ms steps", model)
    for _ in range(rec.frames(2.6 * RANGE / speed)):
        through = np.sum(starts + data.qpos > RADIUS + HALF_THICKNESS)
        run.frame(data, through=through)
        mujoco.mj_step(model, data, nstep=round(1 / (rec.fps * dt)))

    caught = min(1, (RADIUS + HALF_THICKNESS) / (speed * dt))
    rows.append([1000 * dt, 1000 * speed * dt, through, round(BALLS * (1 - caught))])

_, travel, through, predicted = np.transpose(rows)
rec.fact(
    "volleys",
    rows,
    columns=["Step", "Travel in a step", "Balls through", "Predicted"],
    unit={"Step": "ms", "Travel in a step": "mm"},
)
window = rec.fact("window", 1000 * (RADIUS + HALF_THICKNESS), unit="mm")
rec.fact("any_through", through.any())
rec.fact("shortest_stops_all", through[0] == 0)
if (short := travel < window).any():
    rec.claim(
        "No ball gets through while a step is shorter than r + h",
        not through[short].any(),
        always=True,
    )
rec.claim(
    "The share (r + h) / v Δt is stopped, or all if that is over 1, to within one ball",
    np.abs(through - predicted).max() <= 1,
    always=True,
)
rec.save()

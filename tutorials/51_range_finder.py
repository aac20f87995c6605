"""A range finder

A rover with a ring of rays drives past a thin post.
"""

import mujoco
import numpy as np

from replay import Recorder

HALF_WIDTH, END, POST, RADIUS, SPEED = 0.7, 1.2, np.array([0.3, 0.24]), 0.04, 0.5
XML = """
<mujoco>
  <option timestep="0.01"/>
  <default><geom contype="0" conaffinity="0"/></default>
  <worldbody>
    <geom type="plane" size="0 0 1"/>
    <geom type="box" pos="-0.1 0.72 0.08" size="1.3 0.02 0.08" rgba="0.7 0.7 0.73 1"/>
    <geom type="box" pos="-0.1 -0.72 0.08" size="1.3 0.02 0.08" rgba="0.7 0.7 0.73 1"/>
    <geom type="box" pos="1.22 0 0.08" size="0.02 0.74 0.08" rgba="0.7 0.7 0.73 1"/>
    <geom type="cylinder" pos="0.3 0.24 0.15" size="0.04 0.15" rgba="0.9 0.6 0.1 1"/>
    <body name="rover" pos="-1.105 0 0.05">
      <joint type="slide" axis="1 0 0"/>
      <geom type="cylinder" size="0.11 0.035"/>
      <geom type="cylinder" pos="0 0 0.05" size="0.03 0.02" rgba="0.2 0.2 0.2 1"/>
      <replicate count="{rays}" euler="0 0 {spacing}">
        <site name="ray" pos="0 0 0.06" zaxis="1 0 0" size="0.002"/>
      </replicate>
    </body>
  </worldbody>
  <sensor><rangefinder site="ray"/></sensor>
</mujoco>
"""

rec = Recorder(fps=25)
rays = rec.param("rays", 36, values=[24, 36, 72], label="Ray count")
rec.metric("nearest", unit="m", label="Shortest reading")
rec.metric("clearance", unit="m", label="True clearance")
rec.metric("on_post", label="Rays on the post")

model = mujoco.MjModel.from_xml_string(XML.format(rays=rays, spacing=360 / rays))
data = mujoco.MjData(model)
data.qvel[0] = SPEED
sure_range = RADIUS / np.sin(np.pi / rays)


def by_geometry(origin, direction):
    """How far a ray goes before it meets a wall or the post, or -1 if it leaves the corridor."""
    (x, _), (dx, dy) = origin, direction
    hits = [(END - x) / dx] if dx > 1e-9 else []
    if abs(dy) > 1e-9 and x + dx * HALF_WIDTH / abs(dy) > -1.4:
        hits.append(HALF_WIDTH / abs(dy))
    along = (POST - origin) @ direction
    half_chord_squared = RADIUS**2 - np.sum((POST - origin) ** 2) + along**2
    if along > 0 and half_chord_squared > 0:
        hits.append(along - np.sqrt(half_chord_squared))
    return min(hits, default=-1)


run = rec.variant("Rover", model)
errors, distances = [], []
for _ in range(rec.frames(4.0)):
    mujoco.mj_forward(model, data)  # After a step, the readings are those from before it.
    ranges, origin = data.sensordata, data.site_xpos[0]
    directions = data.site_xmat[:, 2::3]  # Each site's z axis.
    expected = [by_geometry(origin[:2], direction[:2]) for direction in directions]
    errors.append(np.abs(ranges - expected).max())

    hit = ranges >= 0
    points = origin + ranges[hit, None] * directions[hit]
    on_post = np.linalg.norm(points[:, :2] - POST, axis=1) < RADIUS + 1e-6
    distances.append(np.linalg.norm(POST - origin[:2]))
    clearance = min(distances[-1] - RADIUS, HALF_WIDTH, END - origin[0])

    run.frame(data, nearest=ranges[hit].min(), clearance=clearance, on_post=on_post.sum())
    run.lines("rays", origin, points[~on_post], radius=0.003)
    run.lines("rays on the post", origin, points[on_post], radius=0.008, color=(0.9, 0.6, 0.1))
    run.text("post", [*POST, 0.36], "Seen" if on_post.any() else "Missed")
    if distances[-1] < sure_range:
        run.event("Too near to miss")
    mujoco.mj_step(model, data, nstep=round(1 / (rec.fps * model.opt.timestep)))

seen, near = run.series("on_post") > 0, np.array(distances) < sure_range
rec.fact("rays", rays)
rec.fact("sure_range", sure_range, unit="m", digits=2)
rec.fact("missed", 100 * (1 - seen.mean()), unit="%", digits=2, label="Share of misses")
rec.claim("Every reading is the one that geometry gives, to 1 nm", max(errors) < 1e-9, always=True)
rec.claim(
    "Some scans miss the post, but none within r / sin(π / n)",
    not seen.all() and seen[near].all(),
    always=True,
)
rec.save()

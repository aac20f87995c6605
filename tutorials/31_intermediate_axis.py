"""The intermediate axis

A box is spun about each of its three axes, very nearly exactly. One spin does not last.
"""

import mujoco
import numpy as np

from replay import Recorder

WOBBLE = 1e-4
XML = """
<mujoco>
  <option timestep="0.001" integrator="RK4" gravity="0 0 0"/>
  <worldbody>
    <body name="box" pos="0 0 0.25">
      <freejoint/>
      <geom type="box" size="0.15 0.09 0.02" mass="1"/>
      <geom name="top" type="box" pos="0 0 0.02" size="0.13 0.07 0.001" mass="0" rgba="1 1 1 1"/>
    </body>
  </worldbody>
</mujoco>
"""

rec = Recorder(fps=25)
spin = rec.param("spin", 6, values=[3, 6, 12], label="Spin", unit="rad/s")
rec.metric("spin", unit="rad/s", label="Spin about the chosen axis")
rec.metric("wobble", unit="rad/s", label="Spin about the other two")

model = mujoco.MjModel.from_xml_string(XML)
inertia = model.body("box").inertia

runs, drifts = [], []
for axis, label in enumerate(["Long axis", "Middle axis", "Short axis"]):
    data = mujoco.MjData(model)
    omega = data.qvel[3:]  # A view, in the body's frame.
    omega[:] = WOBBLE * spin
    omega[axis] = spin
    energy = inertia @ omega**2

    runs.append(rec.variant(label, model))
    for _ in range(rec.frames(18.0)):
        runs[-1].frame(data, spin=omega[axis], wobble=np.linalg.norm(np.delete(omega, axis)))
        side = np.sign(omega[axis])
        mujoco.mj_step(model, data, nstep=40)
        if np.sign(omega[axis]) != side:
            runs[-1].event("turns over")
    drifts.append(abs(inertia @ omega**2 / energy - 1))

# Time the wobble's growth while it is still small.
times, wobble = runs[1].times, runs[1].series("wobble")
growing = slice(np.argmax(wobble > 0.003 * spin), np.argmax(wobble > 0.05 * spin))
rate = rec.fact("rate", np.polyfit(times[growing], np.log(wobble[growing]), 1)[0], "1/s", 3)
a, b, c = inertia
law = rec.fact("law", spin * np.sqrt((b - a) * (c - b) / (a * c)), unit="1/s", digits=3)
rec.fact("flip", times[np.argmax(runs[1].series("spin") < 0)], unit="s", digits=2)
flips = rec.fact("flips", np.count_nonzero(np.diff(runs[1].series("spin") < 0)))

rec.claim("About the middle axis, the box turns over and back again", flips >= 2, always=True)
rec.claim(
    "The middle axis's wobble grows at the predicted rate, to within 1%",
    abs(rate / law - 1) < 0.01,
    always=True,
)
rec.claim(
    "About the other two, it stays under a thousandth of the spin",
    max(runs[axis].series("wobble").max() for axis in (0, 2)) < 1e-3 * spin,
    always=True,
)
rec.claim(
    "The energy holds to one part in a million, through every flip", max(drifts) < 1e-6, always=True
)
rec.save()

"""PD gains

A motor turns an arm by a right angle, with too little damping, enough, and too much.
"""

import mujoco
import numpy as np

from replay import Recorder

LENGTH, MASS, TARGET = 0.4, 1.0, np.pi / 2
INERTIA = MASS * (LENGTH**2 + 0.4 * 0.04**2)
XML = """
<mujoco>
  <option timestep="0.0005" integrator="implicitfast"/>
  <default><geom contype="0" conaffinity="0"/></default>
  <worldbody>
    <geom type="plane" size="0 0 1"/>
    <geom type="cylinder" fromto="0 0 0  0 0 0.12" size="0.04"/>
    <geom name="target" type="cylinder" pos="0 {length} 0" size="0.05 0.002" rgba="0.8 0.2 0.2 1"/>
    <body name="arm" pos="0 0 0.1">
      <joint name="pivot" axis="0 0 1"/>
      <geom type="capsule" fromto="0 0 0  {length} 0 0" size="0.012" mass="0"/>
      <geom pos="{length} 0 0" size="0.04" mass="{mass}"/>
    </body>
  </worldbody>
  <actuator><position joint="pivot" kp="{kp}" kv="{kv}"/></actuator>
</mujoco>
"""

rec = Recorder(fps=50)
kp = rec.param("kp", 10, values=[2.5, 10, 40], label="Stiffness kp", unit="N·m/rad")
rec.metric("angle", unit="°", label="Angle")

rows = []
for ratio in (0.2, 1, 2.5):
    kv = 2 * ratio * np.sqrt(kp * INERTIA)
    model = mujoco.MjModel.from_xml_string(XML.format(length=LENGTH, mass=MASS, kp=kp, kv=kv))
    data = mujoco.MjData(model)
    data.ctrl[0] = TARGET

    run = rec.variant(f"ζ = {ratio:g}", model)
    for _ in range(rec.frames(4.5)):
        run.frame(data, angle=np.degrees(data.qpos[0]))
        mujoco.mj_step(model, data, nstep=40)

    error = 100 * (run.series("angle") / np.degrees(TARGET) - 1)
    predicted = 100 * np.exp(-np.pi * ratio / np.sqrt(1 - ratio**2)) if ratio < 1 else 0
    settled = run.times[np.abs(error) > 5][-1]
    rows.append([ratio, kv, error.max().clip(0).round(2), predicted, settled])

_, _, overshoot, predicted, settling = np.transpose(rows)
rec.fact(
    "responses",
    rows,
    columns=["Damping ratio", "kv", "Overshoot", "Predicted", "Within 5% after"],
    unit={"kv": "N·m·s", "Overshoot": "%", "Predicted": "%", "Within 5% after": "s"},
    digits=3,
)
rec.claim(
    "Each overshoot is that of a damped spring, to half a percentage point",
    np.allclose(overshoot, predicted, rtol=0, atol=0.5),
    always=True,
)
rec.claim("Of the three, critical damping settles first", settling.argmin() == 1, always=True)
rec.save()

"""Armature

One small motor turns an arm through three different gearboxes.
"""

import mujoco
import numpy as np

from replay import Recorder

LENGTH, ROTOR, TORQUE = 0.3, 4e-5, 0.01
XML = """
<mujoco>
  <option timestep="0.002"/>
  <default><geom contype="0" conaffinity="0"/></default>
  <worldbody>
    <geom type="plane" size="0 0 1"/>
    <geom type="cylinder" fromto="0 0 0  0 0 0.12" size="0.04"/>
    <body name="arm" pos="0 0 0.1">
      <joint name="pivot" axis="0 0 1" armature="{armature}"/>
      <geom type="capsule" fromto="0 0 0  {length} 0 0" size="0.012" mass="0"/>
      <geom pos="{length} 0 0" size="0.04" mass="{payload}"/>
    </body>
  </worldbody>
  <actuator><motor joint="pivot" gear="{gear}"/></actuator>
</mujoco>
"""

rec = Recorder(fps=50)
payload = rec.param("payload", 1.0, values=[0.05, 1.0, 25.0], label="Payload", unit="kg")
rec.metric("speed", unit="rad/s", label="Speed")
load = payload * (LENGTH**2 + 0.4 * 0.04**2)

rows = []
for gear in (10, 50, 250):
    armature = gear**2 * ROTOR
    xml = XML.format(length=LENGTH, payload=payload, gear=gear, armature=armature)
    model = mujoco.MjModel.from_xml_string(xml)
    data = mujoco.MjData(model)
    data.ctrl[0] = TORQUE

    run = rec.variant(f"{gear} : 1", model)
    for _ in range(rec.frames(2.0)):
        run.frame(data, speed=data.qvel[0])
        mujoco.mj_step(model, data, nstep=10)

    measured = run.series("speed")[-1] / run.times[-1]
    rows.append([gear, measured, gear * TORQUE / (load + armature), gear * TORQUE / load])

gears, measured, predicted, _ = np.transpose(rows)
rec.fact(
    "accelerations",
    rows,
    columns=["Gear ratio", "Acceleration", "Predicted", "Without armature"],
    unit={"Acceleration": "rad/s²", "Predicted": "rad/s²", "Without armature": "rad/s²"},
    digits=3,
)
best = rec.fact("best_gear", np.sqrt(load / ROTOR), digits=2)
rec.fact("highest_wins", measured.argmax() == len(gears) - 1)
rec.claim(
    "Each arm accelerates at N τ / (I + N² J)",
    np.allclose(measured, predicted, rtol=1e-9),
    always=True,
)
nearest = np.abs(np.log(gears / best)).argmin()
rec.claim("The gear nearest to √(I / J) is the quickest", measured.argmax() == nearest, always=True)
rec.save()

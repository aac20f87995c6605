"""A grasp

Two fingers squeeze a block, too gently and hard enough.
"""

import mujoco
import numpy as np

from replay import Recorder

MASS, MU = 0.2, 0.5
FINGER = """
<body name="{name}" pos="{x} 0 0.3">
  <joint name="{name}" type="slide" axis="{inwards} 0 0"/>
  <geom size="0.02" mass="0.1"/>
  <geom type="capsule" fromto="0 0 0  {knuckle} 0 0.16" size="0.01" mass="0" contype="0"
        conaffinity="0"/>
</body>
"""
XML = """
<mujoco>
  <option timestep="0.001" cone="elliptic" impratio="{impratio}"/>
  <default><geom friction="{mu}"/></default>
  <worldbody>
    <geom type="plane" size="0 0 1"/>
    {fingers}
    <body name="block" pos="0 0 0.22">
      <joint name="block" type="slide" axis="0 0 -1"/>
      <geom type="box" size="0.03 0.03 0.12" mass="{mass}" rgba="0.8 0.68 0.5 1"/>
    </body>
  </worldbody>
  <actuator><motor joint="left"/><motor joint="right"/></actuator>
</mujoco>
"""
FINGERS = "".join(
    FINGER.format(name=name, x=0.05 * side, inwards=-side, knuckle=0.05 * side)
    for name, side in (("left", -1), ("right", 1))
)

rec = Recorder(fps=100)
impratio = rec.param("impratio", 10, values=[1, 10, 100], label="impratio")
rec.metric("slip", unit="mm", label="Slip")

needed = rec.fact("needed", MASS * 9.81 / (2 * MU), unit="N", digits=3)
model = mujoco.MjModel.from_xml_string(
    XML.format(impratio=impratio, mu=MU, mass=MASS, fingers=FINGERS)
)

runs = {}
for share in (0.98, 1.02, 2):
    data = mujoco.MjData(model)
    data.ctrl[:] = share * needed
    # Close the fingers while the block is still supported, then let go of it.
    data.qfrc_applied[2] = -MASS * 9.81
    mujoco.mj_step(model, data, nstep=300)
    data.qfrc_applied[2] = 0

    run = runs[share] = rec.variant(f"{share:.0%} of the squeeze", model)
    for _ in range(rec.frames(0.45)):
        run.frame(data, slip=1000 * data.joint("block").qpos[0])
        mujoco.mj_step(model, data, nstep=10)


def motion(share):
    """The block's acceleration and its final speed, in mm, once the fingers have taken the load."""
    times, slip = runs[share].times[15:], runs[share].series("slip")[15:]
    return 2 * np.polyfit(times, slip, 2)[0], (slip[-1] - slip[-2]) * rec.fps


falling, _ = motion(0.98)
holding, creep = motion(1.02)
law = rec.fact("law", 9810 * (1 - 0.98), unit="mm/s²", digits=3)
rec.fact("falling", falling, unit="mm/s²", digits=3)
rec.fact("creep", creep, unit="mm/s", digits=2, label="Creep of the held block")
rec.fact("firm_creep", motion(2)[1], unit="mm/s", digits=2)
rec.claim(
    "With 2% too little squeeze, the block falls at 2% of g, to within a twentieth of that",
    np.isclose(falling, law, rtol=0.05),
    always=True,
)
rec.claim("With 2% to spare, it does not accelerate", abs(holding) < 0.01 * law, always=True)
rec.claim("Even with twice the squeeze, it creeps", motion(2)[1] > 0.01, always=True)
rec.save()

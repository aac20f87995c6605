"""Joint types

One rod, held in four ways, gets the same sideways kick.
"""

import mujoco
import numpy as np

from replay import Recorder

SLOPE = np.radians(5)
JOINTS = {
    "Slide": f'<joint type="slide" axis="{np.cos(SLOPE)} 0 {-np.sin(SLOPE)}"/>',
    "Hinge": '<joint type="hinge" axis="0 1 0"/>',
    "Ball": '<joint type="ball"/>',
    "Free": "<freejoint/>",
}
XML = """
<mujoco>
  <option timestep="0.001" integrator="RK4"/>
  <worldbody>
    <geom type="plane" size="0 0 1"/>
    <geom pos="0 0 0.6" size="0.025" contype="0" conaffinity="0"/>
    <body name="rod" pos="0 0 0.6">
      {joint}
      <geom type="capsule" fromto="0 0 0  0.3 0 -0.2" size="0.012" mass="0.1"/>
      <geom type="box" pos="0.3 0 -0.2" size="0.04 0.04 0.04" mass="1"/>
    </body>
  </worldbody>
</mujoco>
"""

rec = Recorder(fps=50)
kick = rec.param("kick", 1.0, values=[0.0, 0.5, 1.0], label="Sideways kick", unit="N·s")
rec.metric("height", unit="m", label="Height")
rec.metric("sideways", unit="m", label="Sideways travel")

runs, turning, freedoms = {}, [], []
for name, joint in JOINTS.items():
    model = mujoco.MjModel.from_xml_string(XML.format(joint=joint))
    data = mujoco.MjData(model)
    rod = data.body("rod")
    freedoms.append([name, model.nq, model.nv])

    # Turn an impulse at the centre of mass into the joint speeds that it causes.
    mujoco.mj_forward(model, data)
    impulse = np.zeros(model.nv)
    mujoco.mj_applyFT(model, data, [0, kick, 0], [0, 0, 0], rod.xipos, rod.id, impulse)
    mujoco.mj_solveM(model, data, data.qvel[None], impulse[None])

    run = runs[name] = rec.variant(name, model)
    for _ in range(rec.frames(1.4)):
        mujoco.mj_forward(model, data)
        run.frame(data, height=rod.xipos[2], sideways=rod.xipos[1])
        if name == "Ball":
            mujoco.mj_subtreeVel(model, data)
            orbit = np.cross(rod.xipos, model.body("rod").mass * rod.subtree_linvel)
            turning.append((orbit + rod.subtree_angmom)[2])
        mujoco.mj_step(model, data, nstep=20)


def drop(name, time):
    height = runs[name].series("height")
    return height[0] - np.interp(time, runs[name].times, height)


rec.fact("freedoms", freedoms, columns=["Joint", "Entries in qpos", "Entries in qvel"])
rec.fact("kicked", kick > 0)
rec.claim(
    "The slide and the hinge do not give way to the kick at all",
    max(np.abs(runs[name].series("sideways")).max() for name in ("Slide", "Hinge")) < 1e-12,
    always=True,
)
rec.claim(
    "On the slide, the rod accelerates at g sin α",
    np.isclose(drop("Slide", 1), 9.81 * np.sin(SLOPE) ** 2 / 2, rtol=1e-6),
    always=True,
)
rec.claim(
    "On the ball joint, it keeps the kick's angular momentum about the vertical",
    np.allclose(turning, kick * 0.3 * 1.05 / 1.1, rtol=1e-4),
    always=True,
)
rec.claim(
    "Free, it falls ½ g t²",
    np.isclose(drop("Free", 0.2), 9.81 * 0.2**2 / 2, rtol=1e-4),
    always=True,
)
rec.save()

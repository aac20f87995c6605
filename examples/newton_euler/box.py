"""A spinning box under a steady force and torque: MuJoCo against the Newton-Euler equations."""

import mujoco
import numpy as np

from replay import Recorder

XML = """
<mujoco>
  <option gravity="0 0 0" timestep="0.001" integrator="RK4"/>
  <worldbody>
    <body name="box" pos="0 0 0.3">
      <freejoint/>
      <geom type="box" size="0.10 0.05 0.02" mass="1"/>
    </body>
  </worldbody>
</mujoco>
"""

rec = Recorder(fps=50)

# --8<-- [start:check]
model = mujoco.MjModel.from_xml_string(XML)
data = mujoco.MjData(model)
mass, inertia = model.body("box").mass[0], model.body("box").inertia

spin = np.array([0.4, -1.2, 2.0])
force, torque = np.array([0.3, -0.2, 0.5]), np.array([0.01, 0.02, -0.015])
data.qvel[3:] = spin
data.body("box").xfrc_applied[:] = [*force, *torque]
mujoco.mj_forward(model, data)

gyroscopic = np.cross(spin, inertia * spin)
by_hand = np.concatenate([force / mass, (torque - gyroscopic) / inertia])
print("MuJoCo ", data.qacc.round(8))
print("by hand", by_hand.round(8))
# --8<-- [end:check]

rec.fact("error", np.abs(data.qacc - by_hand).max(), digits=1)
rec.fact("gyroscopic", np.abs(gyroscopic / inertia).max(), unit="rad/s²", digits=3)
rec.claim(
    "MuJoCo's six accelerations equal those of the Newton-Euler equations",
    np.allclose(data.qacc, by_hand, rtol=0, atol=1e-12),
)
rec.claim(
    "Without the gyroscopic term, they are out by more than 1 rad/s²",
    np.abs(data.qacc[3:] - torque / inertia).max() > 1,
)

# The same box a quarter turn about z, where the body's axes are no longer the world's.
data.qpos[3:] = [np.sqrt(0.5), 0, 0, np.sqrt(0.5)]
mujoco.mj_forward(model, data)
rotation = data.body("box").xmat.reshape(3, 3)
rec.fact("frame_slip", np.abs(data.qacc[3:] - by_hand[3:]).max(), unit="rad/s²", digits=3)
rec.claim(
    "Once the box is turned, the equations hold with the torque rotated into its frame",
    np.allclose(data.qacc[3:], (rotation.T @ torque - gyroscopic) / inertia, rtol=0, atol=1e-12),
)

# Left to itself, with the same spin.
mujoco.mj_resetData(model, data)
data.qvel[3:] = spin
run = rec.variant("No force, no torque", model)
for _ in range(rec.frames(8.0)):
    mujoco.mj_kinematics(model, data)
    rotation, omega = data.body("box").xmat.reshape(3, 3), data.qvel[3:]
    momentum = rotation @ (inertia * omega)
    run.frame(
        data,
        **dict(zip(["ωx", "ωy", "ωz"], omega, strict=True)),
        **dict(zip(["Lx", "Ly", "Lz"], momentum, strict=True)),
    )
    centre = data.qpos[:3]
    run.arrows("Angular velocity", centre, rotation @ omega, scale=0.08, color="#d55e00")
    run.arrows("Angular momentum", centre, momentum, scale=25, color="#009e73")
    mujoco.mj_step(model, data, nstep=20)

drift = max(np.ptp(run.series(name)) for name in ["Lx", "Ly", "Lz"]) / np.linalg.norm(momentum)
rec.fact("swing", np.ptp(run.series("ωx")), unit="rad/s", digits=3)
rec.fact("momentum_drift", drift, digits=1)
rec.claim("With no torque, the angular momentum holds to one part in a million", drift < 1e-6)
rec.claim("The angular velocity does not: it swings by over 1 rad/s", np.ptp(run.series("ωx")) > 1)
rec.save()

"""LQR

A quadrotor flies to a target with the optimal gain, and with a softer and a stiffer one.
"""

import mujoco
import numpy as np
import scipy.linalg

from replay import Recorder

TARGET, START = [0, 0, 0.7], [-0.5, 0, 0.3]
XML = """
<mujoco>
  <option timestep="0.004"/>
  <default><geom contype="0" conaffinity="0"/></default>
  <worldbody>
    <geom type="plane" size="0 0 1"/>
    <site pos="0 0 0.7" size="0.06" rgba="0.2 0.7 0.4 0.35"/>
    <body name="drone" pos="0 0 0.7">
      <freejoint/>
      <geom type="ellipsoid" size="0.07 0.05 0.03" mass="0.6"/>
      <replicate count="4" euler="0 0 90">
        <geom type="capsule" fromto="0 0 0  0.11 0.11 0.01" size="0.008" mass="0.04"/>
        <geom type="cylinder" pos="0.11 0.11 0.022" size="0.065 0.003" mass="0.06"/>
        <site name="rotor" pos="0.11 0.11 0.022" size="0.01"/>
      </replicate>
    </body>
  </worldbody>
  <actuator><motor site="rotor" gear="0 0 1 0 0 0"/></actuator>
</mujoco>
"""

rec = Recorder(fps=50)
price = rec.param("price", 1.0, values=[0.25, 1.0, 4.0], label="Price of thrust")
rec.metric("cost", label="Cost so far")
rec.metric("distance", unit="m", label="Distance to the target")

model = mujoco.MjModel.from_xml_string(XML)
model.actuator_gear[:, 5] = [0.02, -0.02, 0.02, -0.02]  # Neighbours spin opposite ways.
data = mujoco.MjData(model)
dt, nv = model.opt.timestep, model.nv

# Linearise one step about the hover: x' = A x + B u.
hover = model.body("drone").mass[0] * 9.81 / 4
data.ctrl = hover
A, B = np.zeros((2 * nv, 2 * nv)), np.zeros((2 * nv, model.nu))
mujoco.mjd_transitionFD(model, data, 1e-6, True, A, B, None, None)

# A second's cost of an error in position, attitude, velocity and spin, and of extra thrust.
Q = dt * np.diag(np.repeat([10, 5, 1, 0.1], 3))
R = dt * price * np.eye(model.nu)
P = scipy.linalg.solve_discrete_are(A, B, Q, R)
K = np.linalg.solve(R + B.T @ P @ B, B.T @ P @ A)


def error():
    """The state's offset from the hover. Quaternions cannot simply be subtracted."""
    offset = np.zeros(nv)
    mujoco.mj_differentiatePos(model, offset, 1, model.qpos0, data.qpos)
    return np.concatenate([offset, data.qvel])


rows = []
for label, factor in (("Half as stiff", 0.5), ("LQR", 1), ("Twice as stiff", 2)):
    gain = K.copy()
    gain[:, :3] *= factor
    mujoco.mj_resetData(model, data)
    data.qpos[:3] = START
    # The linear model's cost for this gain, for ever. For K itself, this matrix is P.
    to_go = scipy.linalg.solve_discrete_lyapunov((A - B @ gain).T, Q + gain.T @ R @ gain)
    predicted = error() @ to_go @ error()

    run, cost = rec.variant(label, model), 0.0
    for _ in range(rec.frames(5.0)):
        run.frame(data, cost=cost, distance=np.linalg.norm(error()[:3]))
        for _ in range(round(1 / (rec.fps * dt))):
            x = error()
            u = -gain @ x
            cost += x @ Q @ x + u @ R @ u
            data.ctrl = hover + u
            mujoco.mj_step(model, data)
    rows.append([label, cost, predicted])

x0 = np.r_[np.subtract(START, TARGET), np.zeros(2 * nv - 3)]
optimum = rec.fact("optimum", x0 @ P @ x0, digits=3)
half, lqr, twice = (row[1] for row in rows)
rec.fact("costs", rows, columns=["Controller", "Cost paid", "Predicted"], digits=3)
rec.fact("paid", lqr, digits=3, label="Cost paid by LQR")
rec.claim("LQR pays xᵀ P x, to within 3%", abs(lqr / optimum - 1) < 0.03, always=True)
rec.claim("The other two pay over 10% more", min(half, twice) > 1.1 * lqr, always=True)
rec.save()

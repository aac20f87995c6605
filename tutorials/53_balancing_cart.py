"""A balancing cart

A cart swings a pole up, and then holds it there.
"""

import time

import mujoco
import mujoco.viewer
import numpy as np
import scipy.linalg

XML = """
<mujoco model="Cart and pole">
  <option timestep="0.005" integrator="RK4"/>
  <default><geom contype="0" conaffinity="0"/></default>
  <worldbody>
    <light pos="0 -2 3"/>
    <geom type="plane" size="0 0 1"/>
    <geom type="capsule" fromto="-0.9 0 0.7  0.9 0 0.7" size="0.012" rgba="0.6 0.6 0.62 1"/>
    <geom type="capsule" fromto="-0.9 0 0  -0.9 0 0.7" size="0.012" rgba="0.6 0.6 0.62 1"/>
    <geom type="capsule" fromto="0.9 0 0  0.9 0 0.7" size="0.012" rgba="0.6 0.6 0.62 1"/>
    <body name="cart" pos="0 0 0.7">
      <joint name="slide" type="slide" axis="1 0 0"/>
      <geom type="box" size="0.1 0.04 0.045" mass="1"/>
      <body name="pole" pos="0 -0.08 0">
        <joint name="hinge" axis="0 1 0"/>
        <geom type="capsule" fromto="0 0 0  0 0 0.5" size="0.012" mass="0.02"/>
        <geom name="bob" pos="0 0 0.5" size="0.04" mass="0.1" rgba="0.9 0.6 0.1 1"/>
      </body>
    </body>
  </worldbody>
  <actuator><motor name="push" joint="slide" ctrlrange="-6 6"/></actuator>
  <sensor>
    <jointpos name="angle" joint="hinge"/>
    <jointpos name="position" joint="slide"/>
    <actuatorfrc name="force" actuator="push"/>
  </sensor>
</mujoco>
"""

model = mujoco.MjModel.from_xml_string(XML)
data = mujoco.MjData(model)
pole = model.body("pole")
lift = pole.mass[0] * 9.81 * pole.ipos[2]  # m g l
inertia = pole.inertia[0] + pole.mass[0] * pole.ipos[2] ** 2

# The gain that holds the pole, from the dynamics at the top. Linearising needs Euler's step.
A, B = np.zeros((4, 4)), np.zeros((4, 1))
model.opt.integrator = mujoco.mjtIntegrator.mjINT_EULER
mujoco.mjd_transitionFD(model, data, 1e-6, True, A, B, None, None)
model.opt.integrator = mujoco.mjtIntegrator.mjINT_RK4
P = scipy.linalg.solve_discrete_are(A, B, np.diag([10, 10, 1, 1]), np.eye(1))
K = np.linalg.solve(1 + B.T @ P @ B, B.T @ P @ A)[0]

data.qpos[1] = np.pi
work, reach, holding = 0.0, 0.0, False
with mujoco.viewer.launch_passive(model, data) as viewer:
    while viewer.is_running() and data.time < 9:
        (x, angle), (speed, spin) = data.qpos, data.qvel
        angle = (angle + np.pi) % (2 * np.pi) - np.pi
        holding = abs(angle) < 0.35

        if holding:
            data.ctrl[0] = -K @ [x, angle, speed, spin]
        elif data.time < 0.2:
            data.ctrl[0] = 3  # A pole that hangs still gives the pump nothing to go by.
        else:
            energy = inertia * spin**2 / 2 + lift * (np.cos(angle) - 1)  # 0 at rest on top.
            pump = np.clip(20 * energy * spin * np.cos(angle), -4, 4)
            data.ctrl[0] = pump - 2 * x - 2 * speed
        model.geom("bob").rgba = (0.1, 0.65, 0.4, 1) if holding else (0.9, 0.6, 0.1, 1)

        mujoco.mj_step(model, data)
        work += data.actuator_force[0] * (data.qpos[0] - x)
        reach = max(reach, abs(data.qpos[0]))
        viewer.sync()
        time.sleep(model.opt.timestep)

assert holding and abs(angle) < 0.01 and abs(spin) < 0.01, "The pole must end upright and still."
assert reach < 0.8, "The cart must stay on its rail."
assert abs(work / (2 * lift) - 1) < 0.001, "The motor's net work must be 2 m g l."

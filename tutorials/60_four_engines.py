"""One scene, four engines

A ball is thrown with backspin in MuJoCo, MJX, Newton and PyBullet.
"""

import jax
import mujoco
import newton
import numpy as np
import pybullet
import warp as wp
from mujoco import mjx

from replay import Recorder

RADIUS, SPEED, SPIN, MU, G, DT, SUBSTEPS = 0.1, 1.5, -55.0, 0.2, 9.81, 1 / 480, 16
XML = f"""
<mujoco>
  <option timestep="{DT}" cone="elliptic"/>
  <default><geom friction="{MU}"/></default>
  <worldbody>
    <geom type="plane" size="0 0 1"/>
    <body name="ball" pos="0 0 {RADIUS}"><freejoint/><geom size="{RADIUS}" mass="1"/></body>
  </worldbody>
  <keyframe><key qvel="{SPEED} 0 0  0 {SPIN} 0"/></keyframe>
</mujoco>
"""

rec = Recorder(fps=30)
rec.metric("speed", unit="m/s", label="Velocity")
rec.metric("slip", unit="m/s", label="Slip at the floor")
frames = range(rec.frames(2.0))

# MuJoCo takes the greater of two friction coefficients.
model = mujoco.MjModel.from_xml_string(XML)
data = mujoco.MjData(model)
mujoco.mj_resetDataKeyframe(model, data, 0)
mjx_model, mjx_data = mjx.put_model(model), mjx.put_data(model, data)
run = rec.variant("MuJoCo", model)
for _ in frames:
    run.frame(data, speed=data.qvel[0], slip=data.qvel[0] - RADIUS * data.qvel[4])
    mujoco.mj_step(model, data, nstep=SUBSTEPS)

# MJX is the same model in JAX. A step returns new data, and changes nothing.
step = jax.jit(lambda data: mjx.step(mjx_model, data))
run = rec.variant("MJX", model)
for _ in frames:
    qvel = np.asarray(mjx_data.qvel)
    run.frame(mjx_data, speed=qvel[0], slip=qvel[0] - RADIUS * qvel[4])
    for _ in range(SUBSTEPS):
        mjx_data = step(mjx_data)

# Newton's Steel solver takes the mean of the two. It damps spin, unless told.
builder = newton.ModelBuilder()
newton.solvers.SolverSteel.register_custom_attributes(builder)
material = builder.ShapeConfig(mu=MU)
builder.add_ground_plane(cfg=material)
ball = builder.add_body(xform=wp.transform((0, 0, RADIUS)), label="ball")
builder.add_shape_sphere(ball, radius=RADIUS, cfg=material)
builder.joint_qd[:] = [SPEED, 0, 0, 0, SPIN, 0]
model = builder.finalize()
model.steel.rigid_body_angular_damping.zero_()
solver = newton.solvers.SolverSteel(model)
pipeline = newton.CollisionPipeline(model)
state, spare, control, contacts = model.state(), model.state(), model.control(), pipeline.contacts()
newton.eval_fk(model, model.joint_q, model.joint_qd, state)
with wp.ScopedCapture() as frame_steps:
    for _ in range(SUBSTEPS):
        state.clear_forces()
        pipeline.collide(state, contacts)
        solver.step(state, spare, control, contacts, DT)
        state.assign(spare)
run = rec.variant("Newton", model)
for _ in frames:
    qd = state.body_qd.numpy()[ball]
    run.frame(state, speed=qd[0], slip=qd[0] - RADIUS * qd[4])
    wp.capture_launch(frame_steps.graph)

# PyBullet multiplies the two. It also damps every body, and has no gravity, unless told.
client = pybullet.connect(pybullet.DIRECT)
pybullet.setGravity(0, 0, -G)
pybullet.setTimeStep(DT)
floor = pybullet.createMultiBody(0, pybullet.createCollisionShape(pybullet.GEOM_PLANE))
sphere = pybullet.createCollisionShape(pybullet.GEOM_SPHERE, radius=RADIUS)
ball = pybullet.createMultiBody(1, sphere, basePosition=(0, 0, RADIUS))
pybullet.changeDynamics(floor, -1, lateralFriction=1)
pybullet.changeDynamics(ball, -1, lateralFriction=MU, linearDamping=0, angularDamping=0)
pybullet.resetBaseVelocity(ball, (SPEED, 0, 0), (0, SPIN, 0))
run = rec.variant("PyBullet", client)
for _ in frames:
    linear, angular = pybullet.getBaseVelocity(ball)
    run.frame(speed=linear[0], slip=linear[0] - RADIUS * angular[1])
    for _ in range(SUBSTEPS):
        pybullet.stepSimulation()

final = rec.fact("final", (5 * SPEED + 2 * RADIUS * SPIN) / 7, unit="m/s", digits=3)
grips = rec.fact("grips", (SPEED - final) / (MU * G), unit="s", digits=3)
rows = []
for run in rec.variants:
    speed, sliding = run.series("speed"), run.times < 0.8 * grips
    slowing = -np.polyfit(run.times[sliding], speed[sliding], 1)[0]
    rows.append([run.label, slowing, speed[-1]])

_, slowing, rolling = zip(*rows, strict=True)
rec.fact(
    "engines",
    [*rows, ["Theory", MU * G, final]],
    columns=["Engine", "Slows at", "Rolls back at"],
    unit={"Slows at": "m/s²", "Rolls back at": "m/s"},
    digits=4,
)
rec.claim("In all four, the ball slows at μ g, to 5%", np.allclose(slowing, MU * G, rtol=0.05))
rec.claim("It rolls back at (5 v + 2 r ω) / 7, to 2%", np.allclose(rolling, final, rtol=0.02))
rec.save()

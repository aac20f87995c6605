"""An IMU

A Go2 is dropped, nods and stands still. Its gyro and accelerometer must tell how far it is pitched.
"""

import mujoco
import numpy as np

from replay import Recorder, load_spec

BIAS, SECONDS, DROP = np.radians(2), 6.0, 0.2
STAND, NOD = np.array([0, 0.8, -1.6] * 4), np.array([0, -0.4, -2] * 2 + [0, -2.4, 2] * 2)

rec = Recorder(fps=30)
tau = rec.param("tau", 0.5, values=[0.02, 0.5, 8.0], label="Time constant τ", unit="s")
rec.metric("reading", unit="m/s²", label="Size of the accelerometer's reading")
rec.metric("error", unit="deg", label="Error in pitch", parts=["Gyro", "Accelerometer", "Filter"])

spec = load_spec("package://example-robot-data/robots/go2_description/urdf/go2.urdf")
spec.option.timestep, spec.option.integrator = 1 / 600, mujoco.mjtIntegrator.mjINT_IMPLICITFAST
for joint in spec.joints:
    joint.armature = 0.01
    servo = spec.add_actuator(target=joint.name, trntype=mujoco.mjtTrn.mjTRN_JOINT)
    servo.set_to_position(kp=100, kv=5)
spec.body("base").add_freejoint()
spec.worldbody.add_geom(type=mujoco.mjtGeom.mjGEOM_PLANE, size=[0, 0, 1])
spec.body("imu").add_site(name="imu")
on_site = {"objtype": mujoco.mjtObj.mjOBJ_SITE, "objname": "imu"}
spec.add_sensor(name="gyro", type=mujoco.mjtSensor.mjSENS_GYRO, **on_site)
spec.add_sensor(name="accelerometer", type=mujoco.mjtSensor.mjSENS_ACCELEROMETER, **on_site)
model = spec.compile()
data, belief = mujoco.MjData(model), mujoco.MjData(model)
data.qpos[2], data.qpos[7:] = 0.32 + DROP, STAND

run, ghost = rec.variant("Go2", model), rec.variant("Filter's estimate", model, ghost=True)
rng, dt, substeps = np.random.default_rng(0), model.opt.timestep, round(600 / rec.fps)
imu, integrated, filtered = data.site("imu"), 0.0, 0.0
for step in range(rec.frames(SECONDS) * substeps):
    size = np.interp(data.time, [0.8, 1.2, 3.8, 4.2], [0, 0.18, 0.18, 0])
    data.ctrl = STAND + NOD * size * np.sin(2 * np.pi * data.time)
    mujoco.mj_step(model, data)  # Its sensors and frames are of the instant before the step.
    truth = -np.arcsin(imu.xmat[6])

    # MuJoCo's sensors are perfect, so the bias and the noise are added here.
    rate = data.sensor("gyro").data[1] + BIAS + rng.normal(0, 0.005)
    felt = data.sensor("accelerometer").data + rng.normal(0, 0.05, 3)

    integrated += rate * dt
    filtered += rate * dt
    reading = np.linalg.norm(felt)
    tilt = np.arctan2(-felt[0], felt[2]) if 0.5 < reading / 9.81 < 1.5 else np.nan
    if not np.isnan(tilt):  # In a fall or an impact, the reading says nothing of where down is.
        filtered += (tilt - filtered) * dt / tau

    if step % substeps == 0:
        errors = np.degrees([integrated - truth, tilt - truth, filtered - truth])
        run.frame(data, reading=reading, error=errors)
        run.arrows("reading", imu.xpos, imu.xmat.reshape(3, 3) @ felt, scale=0.02)
        if data.ncon:
            run.event("lands")
        belief.time, belief.qpos = data.time, data.qpos
        belief.qpos[3:7] = [np.cos(filtered / 2), 0, np.sin(filtered / 2), 0]
        ghost.frame(belief)

errors, reading = run.series("error"), run.series("reading")
gyro, accelerometer, both = rms = np.sqrt(np.nanmean(errors**2, axis=0))
rec.fact(
    "errors",
    list(zip(["Gyro", "Accelerometer", "Filter"], rms, errors[-1], strict=True)),
    columns=["Estimate", "RMS error", "Error at the end"],
    unit={"RMS error": "deg", "Error at the end": "deg"},
    digits=2,
)
rec.fact("bias", np.degrees(BIAS), unit="deg/s", digits=1)
falling = rec.fact("falling", reading[run.times < 0.15].mean(), unit="m/s²", digits=1)
resting = rec.fact("resting", reading[run.times > 5].mean(), unit="m/s²", digits=2)
offset = rec.fact("offset", np.degrees(BIAS) * tau * (1 - np.exp(-SECONDS / tau)), "deg", 2)
rec.claim(
    "The accelerometer reads under 3% of g in the fall, and g to within 1% at rest",
    falling < 0.03 * 9.81 and abs(resting / 9.81 - 1) < 0.01,
    always=True,
)
rec.claim(
    "The gyro's estimate drifts by its bias times the time, to within 0.3°",
    np.allclose(errors[:, 0], np.degrees(BIAS) * run.times, atol=0.3),
    always=True,
)
rec.claim(
    "The filter ends within 0.4° of the formula's error",
    abs(errors[-1, 2] - offset) < 0.4,
    always=True,
)
rec.claim(
    "The filter has under half the error of either sensor", 2 * both < min(gyro, accelerometer)
)
rec.save()

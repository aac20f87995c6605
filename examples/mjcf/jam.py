"""The two-link arm with and without its <exclude>, under the same torque."""

import mujoco
import numpy as np

from replay import Recorder

ARM = "../../tutorials/models/two_link_arm.xml"
TORQUE, PUSH = 1.0, 0.2

rec = Recorder(fps=50)
free = mujoco.MjModel.from_xml_path(ARM)

spec = mujoco.MjSpec.from_file(ARM)
spec.delete(spec.excludes[0])
jammed = spec.compile()

turned = {}
for label, model in [("As written", free), ("Without the exclude", jammed)]:
    data = mujoco.MjData(model)
    run = rec.variant(label, model, overlays=["contacts"])
    for frame in range(rec.frames(2.0)):
        run.frame(data, shoulder=data.joint("shoulder").qpos[0])
        pushing = frame < PUSH * rec.fps
        data.actuator("shoulder").ctrl = pushing * TORQUE / model.actuator("shoulder").gear[0]
        mujoco.mj_step(model, data, nstep=round(1 / rec.fps / model.opt.timestep))
    turned[label] = run.series("shoulder")[round(PUSH * rec.fps)]

rec.metric("shoulder", unit="rad", label="Shoulder angle")
rec.fact("torque", TORQUE, unit="N*m")
rec.fact("push", PUSH, unit="s")
rec.fact("free", turned["As written"], unit="rad", digits=3)
rec.fact("jammed", turned["Without the exclude"], unit="rad", digits=2)
rec.claim(
    "Without the exclude, the same push turns the shoulder less than a twentieth as far",
    turned["Without the exclude"] < turned["As written"] / 20,
)

# The contact, before anything has moved.
data, force = mujoco.MjData(jammed), np.zeros(6)
mujoco.mj_forward(jammed, data)
pressing = 0.0
for index in range(data.ncon):
    mujoco.mj_contactForce(jammed, data, index, force)
    pressing += force[0]
touching = {frozenset(jammed.geom(geom).name for geom in pair) for pair in data.contact.geom}
rec.fact("depth", -1000 * data.contact.dist.min(), unit="mm", digits=2)
rec.fact("pressing", pressing, unit="N", digits=2)
rec.claim(
    "The post touches the upper arm; the upper arm and the forearm, which also overlap, do not",
    touching == {frozenset(["post", "upper_arm"])},
)
rec.claim("MuJoCo gives no warning of the jam", not data.warning.number.any())

# The same contact with no friction.
jammed.geom_condim[:] = 1
data = mujoco.MjData(jammed)
data.actuator("shoulder").ctrl = TORQUE / jammed.actuator("shoulder").gear[0]
mujoco.mj_step(jammed, data, nstep=round(PUSH / jammed.opt.timestep))
rec.claim(
    "Friction is the brake: without it, the touching arm turns as far as the free one",
    data.ncon > 0 and np.isclose(data.joint("shoulder").qpos[0], turned["As written"], rtol=0.01),
)

# What the compiler made of the file.
rec.fact("upper_mass", free.body("upper_arm").mass[0], unit="kg", digits=3)
rec.fact("shoulder_limit", free.joint("shoulder").range[1], unit="rad", digits=3)
shoulder = free.actuator("shoulder")
rec.fact("most_torque", shoulder.gear[0] * shoulder.ctrlrange[1], unit="N*m")
rec.fact("bent_elbow", np.degrees(free.key("bent").qpos[1]), unit="deg", digits=2)
rec.save()

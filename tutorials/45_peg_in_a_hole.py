"""A peg in a hole

The hole is not quite where the Panda believes. A soft arm finds it, and a stiff one may jam.
"""

import mujoco
import numpy as np

from replay import Recorder, load_spec

PEG, CLEARANCE, CHAMFER, OUTSIDE, HEIGHT, SIDES = 0.012, 0.0005, 0.013, 0.04, 0.06, 16
HOME = np.array([0, 0.24, 0, -2.25, 0, 2.49, 0.785, PEG, PEG])
PRESS, FRICTION = 20.0, 0.2

rec = Recorder(fps=30)
offset = rec.param("offset", 7, values=[2, 7, 11], label="Error in the hole's place", unit="mm")
rec.metric("depth", unit="mm", label="Depth of the peg")
rec.metric("side", unit="N", label="Sideways force")

spec = load_spec("package://example-robot-data/robots/panda_description/urdf/panda.urdf")
spec.option.timestep = 1 / 900
spec.option.cone, spec.option.impratio = mujoco.mjtCone.mjCONE_ELLIPTIC, 100
spec.worldbody.add_geom(type=mujoco.mjtGeom.mjGEOM_PLANE, size=[0, 0, 1])
for joint in spec.joints:
    joint.armature = 0.1
    spec.add_actuator(target=joint.name, trntype=mujoco.mjtTrn.mjTRN_JOINT)
hand = spec.body("panda_hand_tcp")
peg = hand.add_geom(type=mujoco.mjtGeom.mjGEOM_CYLINDER, pos=[0, 0, 0.03], size=[PEG, 0.045, 0])
peg.priority, peg.friction[0], peg.solref = 1, FRICTION, [0.005, 1]
hand.add_site(name="tip", pos=[0, 0, 0.075], size=[0.001] * 3)

# MuJoCo collides convex shapes, so the hole is a ring of wedges, each with a chamfer of 45°.
bore, slope = PEG + CLEARANCE, np.tan(np.pi / SIDES)
profile = [(bore, 0), (bore, HEIGHT - CHAMFER), (bore + CHAMFER, HEIGHT)]
profile += [(OUTSIDE, HEIGHT), (OUTSIDE, 0)]
corners = [[r, side * r * slope, z] for r, z in profile for side in (-1, 1)]
spec.add_mesh(name="wedge", uservert=np.ravel(corners))
hole = spec.worldbody.add_body(name="hole", mocap=True)
for angle in np.arange(SIDES) * 2 * np.pi / SIDES:
    wedge = hole.add_geom(type=mujoco.mjtGeom.mjGEOM_MESH, meshname="wedge", euler=[0, 0, angle])
    wedge.rgba = [0.6, 0.62, 0.66, np.cos(angle) < 0.1]  # The near half is there, but not drawn.
model = spec.compile()
jacobian, turn = np.zeros((6, 9)), np.zeros(3)

rows = []
for label, stiffness in [("Stiff", 5000), ("Soft", 500)]:
    data = mujoco.MjData(model)
    data.qpos = HOME
    mujoco.mj_kinematics(model, data)
    tip, hand = data.site("tip"), data.body("panda_hand_tcp")
    aim, quat = tip.xpos.copy(), hand.xquat.copy()
    data.mocap_pos[0] = [aim[0], aim[1] + offset / 1000, 0]
    # A spring across the hole and against tilting. Along the hole, a steady force and a damper.
    spring = np.array([stiffness, stiffness, 0, 200, 200, 200])
    damper = np.array([600, 600, 600, 8, 8, 8])

    run, substeps = rec.variant(f"{label}, {stiffness} N/m", model), round(900 / rec.fps)
    for step in range(rec.frames(4.0) * substeps):
        mujoco.mj_step1(model, data)
        mujoco.mj_jacSite(model, data, jacobian[:3], jacobian[3:], tip.id)
        mujoco.mju_subQuat(turn, quat, hand.xquat)
        error = np.r_[aim - tip.xpos, hand.xmat.reshape(3, 3) @ turn]
        force = spring * error - damper * (jacobian @ data.qvel)
        force[2] -= PRESS
        data.ctrl = jacobian.T @ force + data.qfrc_bias - 0.5 * data.qvel
        if step % substeps == 0:
            run.frame(data, depth=1000 * (HEIGHT - tip.xpos[2]), side=stiffness * abs(error[1]))
        mujoco.mj_step2(model, data)
    needed = stiffness * (offset / 1000 - CLEARANCE)
    rows.append([label, needed, run.series("side")[-1], run.series("depth")[-1]])

needed, side, depth = np.transpose([row[1:] for row in rows])
most = rec.fact("most", PRESS * (1 - FRICTION) / (1 + FRICTION), unit="N", digits=3)
seated = depth > 1000 * HEIGHT - 1
rec.fact(
    "outcomes",
    rows,
    columns=["Arm", "Force needed", "Force at the end", "Depth"],
    unit={"Force needed": "N", "Force at the end": "N", "Depth": "mm"},
    digits=3,
)
rec.fact("press", PRESS, unit="N", digits=2)
rec.fact("clearance", 1000 * CLEARANCE, unit="mm", digits=1)
rec.fact("jams", not seated[0])
rec.claim(
    "A peg goes in exactly if the chamfer can give the force needed",
    np.array_equal(seated, needed < most),
    always=True,
)
rec.claim(
    "The sideways force ends at the lesser of those two, to within 10%",
    np.allclose(side, np.minimum(needed, most), rtol=0.1),
    always=True,
)
rec.save()

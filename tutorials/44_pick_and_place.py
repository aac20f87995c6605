"""Pick and place

A Panda stacks a wooden, an aluminium and a steel block, as far as its grip allows.
"""

import mujoco
import numpy as np

from replay import Recorder, load_spec

HOME, DOWN = [0, 0, 0, -2.3, 0, 2.3, 0.785, 0.04, 0.04], np.array([0.0, 1, 0, 0])
SIDE, FRICTION, OPEN, SHUT = 0.05, 0.8, 0.04, 0.015
TOWER = np.array([0.5, 0.13, SIDE / 2])
BLOCKS = {  # Density, place and colour.
    "Wood": (700, [0.6, -0.15, SIDE / 2], [0.8, 0.58, 0.32, 1]),
    "Aluminium": (2700, [0.5, -0.15, SIDE / 2], [0.62, 0.72, 0.84, 1]),
    "Steel": (7850, [0.4, -0.15, SIDE / 2], [0.42, 0.44, 0.47, 1]),
}
CHARTED = ["Aluminium", "Wood", "Steel"]  # In the order of the chart's colours.

rec = Recorder(fps=25)
grip = rec.param("grip", 12.0, values=[1.2, 4.0, 12.0], label="Grip", unit="N")
rec.metric("height", unit="mm", label="Height", parts=CHARTED)

spec = load_spec("package://example-robot-data/robots/panda_description/urdf/panda.urdf")
spec.option.integrator = mujoco.mjtIntegrator.mjINT_IMPLICITFAST
spec.option.cone, spec.option.impratio = mujoco.mjtCone.mjCONE_ELLIPTIC, 20
for body in spec.bodies[1:]:
    body.gravcomp = 1
for joint in spec.joints:
    joint.armature = 0.1
    servo = spec.add_actuator(target=joint.name, trntype=mujoco.mjtTrn.mjTRN_JOINT)
    servo.set_to_position(kp=4000, kv=120)
    if "finger" in joint.name:
        servo.forcerange, joint.damping[0] = [-grip, grip], 5
spec.worldbody.add_geom(type=mujoco.mjtGeom.mjGEOM_PLANE, size=[0, 0, 1])
for name, (density, place, rgba) in BLOCKS.items():
    block = spec.worldbody.add_body(name=name, pos=place)
    block.add_freejoint(name=name)
    geom = block.add_geom(type=mujoco.mjtGeom.mjGEOM_BOX, size=[SIDE / 2] * 3, rgba=rgba)
    geom.density, geom.priority, geom.friction[0], geom.solref = density, 1, FRICTION, [0.005, 1]
model = spec.compile()

# The plan is a list of seconds, and of where the hand and its fingers should be by then.
plan = []
for level, (_, place, _) in enumerate(BLOCKS.values()):
    goal = np.add(TOWER, [0, 0, level * SIDE + 0.001])
    over_place, over_goal = [*place[:2], goal[2] + 0.08], np.add(goal, [0, 0, 0.08])
    plan += [(0.7, over_place, OPEN), (0.6, place, OPEN), (0.3, place, SHUT)]
    plan += [(0.7, over_place, SHUT), (0.8, over_goal, SHUT), (0.5, goal, SHUT)]
    plan += [(0.3, goal, OPEN), (0.4, over_goal, OPEN)]

data, ideal = mujoco.MjData(model), mujoco.MjData(model)  # The second is for inverse kinematics.
data.qpos[:9] = ideal.qpos[:9] = HOME
mujoco.mj_forward(model, ideal)
hand, jacobian, turn = ideal.body("panda_hand_tcp"), np.zeros((6, model.nv)), np.zeros(3)
start, run, steps = np.r_[hand.xpos, OPEN], rec.variant("Panda", model), 0
for seconds, position, fingers in plan:
    end = np.r_[position, fingers]
    for s in np.linspace(0, 1, round(seconds / model.opt.timestep)):
        if steps % round(1 / (rec.fps * model.opt.timestep)) == 0:
            heights = [data.joint(name).qpos[2] - SIDE / 2 for name in CHARTED]
            run.frame(data, height=1000 * np.array(heights))
        now = start + (end - start) * (10 * s**3 - 15 * s**4 + 6 * s**5)
        mujoco.mj_kinematics(model, ideal)
        mujoco.mj_comPos(model, ideal)
        mujoco.mj_jacBody(model, ideal, jacobian[:3], jacobian[3:], hand.id)
        mujoco.mju_subQuat(turn, DOWN, hand.xquat)
        error = np.r_[now[:3] - hand.xpos, hand.xmat.reshape(3, 3) @ turn]
        ideal.qpos[:7] += np.linalg.lstsq(jacobian[:, :7], error)[0]
        data.ctrl = np.r_[ideal.qpos[:7], now[3], now[3]]
        mujoco.mj_step(model, data)
        steps += 1
    start = end

masses = np.array([model.body(name).mass[0] for name in BLOCKS])
needed = masses * 9.81 / (2 * FRICTION)
places = np.array([data.body(name).xpos for name in BLOCKS])
misses = np.linalg.norm(places - TOWER - np.outer(range(3), [0, 0, SIDE]), axis=1)
stacked = misses < SIDE / 2
rec.fact(
    "blocks",
    list(zip(BLOCKS, masses, needed, np.where(stacked, "Stacked", "Left behind"), strict=True)),
    columns=["Block", "Mass", "Grip needed", "Outcome"],
    unit={"Mass": "kg", "Grip needed": "N"},
    digits=2,
)
rec.fact("all_stacked", stacked.all())
rec.fact("miss", 1000 * misses[stacked].max(), unit="mm", digits=1)
rec.claim(
    "A block is stacked exactly if the grip is above m g / 2μ",
    np.array_equal(stacked, grip > needed),
    always=True,
)
rec.claim(
    "Each stacked block is within 3 mm of its place", max(misses[stacked]) < 3e-3, always=True
)
rec.save()

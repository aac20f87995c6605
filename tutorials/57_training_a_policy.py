"""Training a policy

A swimmer learns to swim, by an evolution strategy in NumPy.
"""

import mujoco
import numpy as np
from mujoco import rollout

from replay import Recorder

GENERATIONS, PAIRS, NOISE, RATE, SUBSTEPS = 30, 8, 0.3, 0.3, 4
TEST_POSE = [0.5, -0.3, 0.4]
XML = """
<mujoco>
  <option timestep="0.01" density="1000" integrator="RK4"/>
  <default>
    <geom contype="0" conaffinity="0"/>
    <position kp="2" kv="0.2"/>
    <default class="link"><geom type="capsule" fromto="0 0 0  -0.2 0 0" size="0.025"/></default>
  </default>
  <worldbody>
    <geom type="plane" size="0 0 1"/>
    <body name="head" pos="0 0 0.05" childclass="link">
      <joint type="slide" axis="1 0 0"/> <joint type="slide" axis="0 1 0"/> <joint/>
      <geom/> <geom fromto="0 0 0  -0.03 0 0" size="0.036" mass="0"/>
      <body pos="-0.2 0 0"> <joint name="neck" armature="0.01"/> <geom/>
        <body pos="-0.2 0 0"> <joint name="waist" armature="0.01"/> <geom/>
          <body pos="-0.2 0 0"> <joint name="tail" armature="0.01"/> <geom/> </body>
        </body>
      </body>
    </body>
  </worldbody>
  <actuator> <position joint="neck"/> <position joint="waist"/> <position joint="tail"/> </actuator>
  <sensor><subtreecom body="head"/></sensor>
</mujoco>
"""

rec = Recorder(fps=25)
seed = rec.param("seed", 0, values=[0, 1, 2], label="Seed")
rec.metric("distance", unit="m", label="Distance swum")

model = mujoco.MjModel.from_xml_string(XML)
data, rng = mujoco.MjData(model), np.random.default_rng(seed)


def swim(policies, bend, seconds):
    """Run many policies from one bent pose. Return each one's qpos and progress at each frame."""
    states = np.zeros((len(policies), 1 + model.nq + model.nv))  # Time, qpos, qvel.
    states[:, 4:7] = bend
    poses, centres = [], []
    for _ in range(round(seconds / (SUBSTEPS * model.opt.timestep))):
        poses.append(states[:, 1:7])
        # The policy sees the heading and the three joint angles, and sets three target angles.
        targets = np.tanh(policies @ states[:, 3:7, None]).transpose(0, 2, 1)
        steps, sensors = rollout.rollout(model, data, states, targets, nstep=SUBSTEPS)
        states = steps[:, -1]
        centres.append(sensors[:, 0, 0])
    return np.stack(poses, axis=1), np.transpose(np.subtract(centres, centres[0]))


weights = rng.normal(0, NOISE, (3, 4))
untrained, curve = weights.copy(), []
for generation in range(GENERATIONS):
    # Try each change both ways, and move towards whichever swam further.
    changes = rng.normal(size=(PAIRS, *weights.shape))
    policies = weights + NOISE * np.concatenate([changes, -changes])
    rewards = swim(policies, rng.uniform(-0.8, 0.8, 3), 4.0)[1][:, -1]
    gains = (rewards[:PAIRS] - rewards[PAIRS:]) / rewards.std()
    weights += RATE * np.tensordot(gains, changes, 1) / PAIRS
    curve.append([generation + 1, rewards.mean()])

# The test starts from a pose that training never saw, and lasts longer.
swum = []
for label, policy, density in (
    ("Untrained", untrained, 1000),
    ("Trained", weights, 1000),
    ("Trained, with no water", weights, 0),
):
    model.opt.density = density
    (qpos,), (distance,) = swim(policy[None], TEST_POSE, 6.0)
    run = rec.trajectory(label, model, qpos, np.arange(len(qpos)) * SUBSTEPS * model.opt.timestep)
    run.add_series("distance", distance)
    swum.append(distance[-1])

model.opt.integrator = mujoco.mjtIntegrator.mjINT_IMPLICITFAST
cheated = swim(weights[None], TEST_POSE, 6.0)[1][0, -1]

before, after, dry = swum
rec.fact("curve", curve, columns=["Generation", "Mean reward"], unit={"Mean reward": "m"})
rec.fact("weights", weights.size)
rec.fact("episodes", 2 * PAIRS * GENERATIONS)
rec.fact("after", after, unit="m", digits=2)
rec.fact("dry", 1000 * abs(dry), unit="mm", digits=1)
rec.fact("cheated", abs(cheated), unit="m", digits=2)
rec.claim("Training adds more than a body length to the test", after > before + 0.8, always=True)
rec.claim("With no water, it moves less than 2 cm", abs(dry) < 0.02, always=True)
rec.save()

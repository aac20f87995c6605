"""robosuite's arms in its default environment, which renders a camera at each step."""

from functools import partial

import numpy as np
from coverage_checks import FRAMES, FileSession, Miss, check_mujoco

from replay.capture.script import capturing

NEEDS, TARGET = "numpy", 0.9
ARMS = ("Baxter", "IIWA", "Jaco", "Kinova3", "Panda", "PandaDexLH", "PandaDexRH", "Sawyer", "UR5e")
ARMS += ("XArm7",)
"""All its robots with a fixed base."""


def items():
    return [(arm, partial(try_arm, arm)) for arm in ARMS]


def try_arm(arm, out):
    session, random = FileSession(out), np.random.default_rng(0)
    with capturing(session):
        import robosuite

        environment = robosuite.make("TwoArmLift" if arm == "Baxter" else "Lift", robots=arm)
        environment.reset()
        for _ in range(FRAMES // 3):  # It is controlled at 20 Hz.
            seen = environment.step(random.uniform(*environment.action_spec))[0]
    if np.ptp(seen["agentview_image"]) < 24:
        raise Miss("the environment's own camera is blank")
    recording, sim = session.load(), environment.sim
    if len(recording.variants) != 1:
        raise Miss(f"{len(recording.variants)} runs of one episode")
    options = sim._render_context_offscreen.vopt
    check_mujoco(recording.variants[0], sim.model._model, sim.data._data, options)
    return recording

"""Each task of dm_control's suite, played in its viewer with a random policy."""

import re
from functools import partial

import numpy as np
from coverage_checks import FRAMES, FileSession, Miss, check_mujoco, folder_of

from replay.capture.script import capturing

NEEDS, TARGET = "scipy.ndimage", 0.9


def items():
    """Read from the source, as importing the suite would choose an OpenGL before the capture."""
    for path in sorted((folder_of("dm_control") / "suite").glob("*.py")):
        for task in re.findall(r"^@SUITE\.add\(.*\)\ndef (\w+)", path.read_text(), re.MULTILINE):
            yield f"{path.stem}_{task}", partial(try_task, path.stem, task)


def try_task(domain, task, out):
    session, random = FileSession(out), np.random.default_rng(0)
    with capturing(session):
        from dm_control import suite, viewer

        environment = suite.load(domain, task, {"time_limit": FRAMES / 50, "random": 0})
        spec = environment.action_spec()
        low, high = spec.minimum.clip(-1), spec.maximum.clip(None, 1)
        viewer.launch(environment, lambda _: random.uniform(low, high, spec.shape))
    recording = session.load()
    if len(recording.variants) != 1:
        raise Miss(f"{len(recording.variants)} runs of one episode")
    check_mujoco(recording.variants[0], environment.physics.model.ptr, environment.physics.data.ptr)
    return recording

"""The two-link arm as URDF and back, with what the round trip keeps."""

import tempfile
from pathlib import Path

import mujoco
import numpy as np

from replay import Recorder, convert

ARM = "../../tutorials/models/two_link_arm.xml"

with tempfile.TemporaryDirectory() as scratch:
    folder = Path(scratch)
    # --8<-- [start:there_and_back]
    there = convert(ARM, folder / "arm.urdf")
    back = convert(folder / "arm.urdf", folder / "arm.xml")
    print(there)
    # --8<-- [end:there_and_back]
    returned = mujoco.MjModel.from_xml_path(str(folder / "arm.xml"))

original = mujoco.MjModel.from_xml_path(ARM)


def forearm_centre(model, angles):
    data = mujoco.MjData(model)
    data.qpos[:] = angles
    mujoco.mj_kinematics(model, data)
    return data.body("forearm").xipos


poses = np.random.default_rng(0).uniform(-2, 2, (100, 2))
error = max(
    np.linalg.norm(forearm_centre(original, q) - forearm_centre(returned, q)) for q in poses
)

rec = Recorder()
rows = [[note.kind.title(), note.topic, ", ".join(note.items)] for note in back.notes]
rec.fact("back", rows, columns=["On the way back", "What", "Of"])
rec.fact("poses", len(poses))
rec.fact("mass", returned.body_mass.sum(), unit="kg", digits=4)
rec.claim("After the round trip, the forearm is within a nanometre of where it was", error < 1e-9)
rec.claim("The mass is the same", np.isclose(returned.body_mass.sum(), original.body_mass.sum()))
rec.claim(
    "The site, the sensor and the keyframe are gone",
    returned.nsite == returned.nsensor == returned.nkey == 0,
)
data = mujoco.MjData(returned)
mujoco.mj_forward(returned, data)
rec.claim("The arm returns with an exclude, and no contact", returned.nexclude and not data.ncon)
rec.save()

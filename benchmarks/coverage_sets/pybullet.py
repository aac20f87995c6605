"""PyBullet's packaged examples that step or turn on real time, held against its own state."""

import inspect
import os
import re
import runpy
import sys
from functools import partial
from types import SimpleNamespace

import numpy as np
from coverage_checks import (
    FileSession,
    Miss,
    Unfit,
    check_points,
    check_poses,
    check_shapes,
    folder_of,
)

from replay.capture import ending
from replay.capture.captured_run import STILL, CapturedRun
from replay.capture.script import capturing

NEEDS, TARGET = "trimesh", 0.9
_SECONDS = 1.0
_SIMULATES = re.compile(r"^[^#\n]*\.(stepSimulation\(|setRealTimeSimulation\((?!0))", re.M)
_MULTI_BODY, _SOFT_BODY = 2, 3


def items():
    for path in sorted(folder_of("pybullet_examples").glob("*.py")):
        if _SIMULATES.search(path.read_text()):
            yield path.stem, partial(try_example, path)


def _state(p, y_up):
    """By PyBullet's own arithmetic: the links that can move, the shapes, and the soft bodies."""
    links, shapes, soft = [], 0, []
    for body in sorted(map(p.getBodyUniqueId, range(p.getNumBodies()))):
        dynamics = p.getDynamicsInfo(body, -1)
        if dynamics[10] == _SOFT_BODY:
            soft.append(np.array(p.getMeshData(body, flags=p.MESH_DATA_SIMULATION_MESH)[1]))
            continue
        shapes += sum(visual[7][3] > 0 for visual in p.getVisualShapeData(body))
        if dynamics[0] or p.getNumJoints(body):
            base = p.getBasePositionAndOrientation(body)
            if dynamics[10] == _MULTI_BODY:
                base = p.multiplyTransforms(*base, *p.invertTransform(*dynamics[3:5]))
            states = (p.getLinkState(body, link, 0, 1) for link in range(p.getNumJoints(body)))
            links += [base, *(state[4:6] for state in states)]
    upright = (0, 0, 0), p.getQuaternionFromEuler((np.pi / 2 * y_up, 0, 0))
    poses = [sum(p.multiplyTransforms(*upright, *pose), ()) for pose in links]
    return np.array(poses).reshape(-1, 7), shapes, soft


def try_example(path, out):
    """Run it for a second, and compare its last frame with what PyBullet had at that moment."""
    import pybullet

    own = SimpleNamespace(**{name: inspect.unwrap(each) for name, each in vars(pybullet).items()})
    seen, session, keep = [], FileSession(out), CapturedRun.keep
    session.seconds, ending.GRACE_SECONDS, ending.GRACE_CPU_SECONDS = _SECONDS, 2.0, 2.0
    y_up = "COV_ENABLE_Y_AXIS_UP" in path.read_text()

    def keep_and_look(*args):
        keep(*args)
        seen[:] = _state(own, y_up)

    CapturedRun.keep, sys.argv[:], os.environ["MPLBACKEND"] = keep_and_look, [str(path)], "agg"
    sys.path.insert(0, str(path.parent))
    try:
        with capturing(session):
            runpy.run_path(str(path), run_name="__main__")
    except pybullet.error as error:
        if str(error).startswith("Cannot load"):
            raise Unfit("needs a file that is not in the package", str(error)) from None
        raise
    recording = session.load()
    variant, (poses, shapes, soft) = recording.variants[-1], seen
    if not (shapes or soft):
        raise Unfit("has no bodies", "")
    for note in (note for note in recording.notes if note.kind == "undrawn"):
        if note.text != STILL.text:
            raise Miss(f"not drawn: {note.text}")
    check_shapes(variant, shapes)
    check_poses(variant.poses[-1, : len(poses)], poses)  # Scenery that was moved comes after.
    if len(soft) != len(variant.deformables):
        raise Miss(f"{len(variant.deformables)} soft bodies, and the engine has {len(soft)}")
    for part, nodes in zip(variant.deformables, soft, strict=True):
        found = part.positions[-1]
        nearest = [np.square(nodes - point).sum(axis=1).argmin() for point in found]
        check_points(found, nodes[nearest], "nodes")
    return recording

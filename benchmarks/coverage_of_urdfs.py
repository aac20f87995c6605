"""How many real URDFs open and look right: those of example-robot-data and of pybullet_data.

uv pip install example-robot-data pin pybullet
python benchmarks/coverage_of_urdfs.py FOLDER ['pybullet/xarm*' ...]

Each is compared with its own engine's reading of it, and drawn onto contact sheets in FOLDER.
Of those that have just the same meshes only the first is drawn, and as coarsely as on a card.
"""

import sys
from collections import Counter
from fnmatch import fnmatch
from pathlib import Path

import mujoco
import numpy as np
from coverage_pictures import contact_sheets, painter
from urdf_readers import READERS, Reading

from replay import Recorder, ReplayError
from replay.core.paths import locate
from replay.format import pack, write
from replay.models.loading import load_model

TARGET = 0.95
MAX_POSE_ERROR = 1e-4
MAX_BOUNDS_ERROR = 0.04  # Of the robot's size. PyBullet's bounds are read off its pictures.
BLOBS, BLOBS_DRAWN = "pybullet's random blobs", 6


def items():
    """Each URDF's set, its name and its path."""
    for engine, package in (("pinocchio", "example-robot-data"), ("pybullet", "pybullet_data")):
        top = locate(package)[0]
        for path in sorted(top.rglob("*.urdf")):
            parts = [
                p
                for p in path.relative_to(top).with_suffix("").parts
                if p not in ("robots", "urdf")
            ]
            name = "-".join(parts).replace("_description", "")
            yield BLOBS if "random_urdfs" in parts else package, f"{engine}/{name}", path


def visible_bounds(model, data):
    """The corners of the box around all that is drawn."""
    corners = []
    for geom in np.flatnonzero((model.geom_group < 3) & (model.geom_rgba[:, 3] > 0)):
        turn, kind = data.geom_xmat[geom].reshape(3, 3), model.geom_type[geom]
        if model.geom_dataid[geom] >= 0:
            mesh = model.mesh(model.geom_dataid[geom])
            points = model.mesh_vert[mesh.vertadr[0] :][: mesh.vertnum[0]] @ turn.T
        else:
            radius, half, _ = size = model.geom_size[geom]
            along = np.abs(turn[:, 2])
            reach = {
                int(mujoco.mjtGeom.mjGEOM_BOX): np.abs(turn) @ size,
                int(mujoco.mjtGeom.mjGEOM_CYLINDER): half * along
                + radius * np.sqrt(np.abs(1 - along**2)),
                int(mujoco.mjtGeom.mjGEOM_CAPSULE): half * along + radius,
            }.get(kind, np.full(3, radius))
            points = np.array([-reach, reach])
        corners += [data.geom_xpos[geom] + end for end in (points.min(axis=0), points.max(axis=0))]
    return np.array([np.min(corners, axis=0), np.max(corners, axis=0)]) if corners else None


def difference(model, theirs: Reading):
    """How our reading differs from the engine's, in a random pose. Empty if it does not."""
    data = mujoco.MjData(model)
    for joint, value in theirs.joints.items():
        data.joint(joint).qpos[0] = value
    mujoco.mj_kinematics(model, data)
    for link, (position, rotation) in theirs.links.items():
        body = data.body(link)
        error = max(np.abs(body.xpos - position).max(), np.abs(body.xmat - rotation.ravel()).max())
        if error > MAX_POSE_ERROR:
            return f"the link {link} is off by {error:.2g}"
    if theirs.bounds is None:
        return ""
    if (ours := visible_bounds(model, data)) is None:
        return "nothing is drawn"
    error = np.abs(ours - theirs.bounds).max() / np.ptp(theirs.bounds, axis=0).max()
    return f"its outline is off by {error:.0%} of its size" if error > MAX_BOUNDS_ERROR else ""


def check(name, path, draw=None):
    """Why it misses; empty if it passes; None if its own engine does not load it."""
    if (theirs := READERS[name.partition("/")[0]](path)) is None:
        return None
    try:
        loaded = load_model(path)
    except ReplayError as error:
        return str(error).splitlines()[0]
    problem = draw(name, loaded) if draw and theirs.bounds is not None else ""
    return difference(loaded.model, theirs) or problem


def drawing(folder, paint, pictures):
    """A call that draws a model into `folder`, and says what went wrong."""

    def draw(name, loaded):
        picture = folder / f"{name.replace('/', ' ')}.png"
        if pictures.setdefault(frozenset(loaded.source.assets) or name, picture) != picture:
            return ""
        rec = Recorder()
        rec.variant("model", loaded.model, unstable=True).frame(mujoco.MjData(loaded.model))
        write(pack(rec.recording()), folder / "last.json")
        return paint(folder / "last.json", picture, thumbnail="")

    return draw


def main(folder, *patterns):
    folder = Path(folder)
    folder.mkdir(parents=True, exist_ok=True)
    counts, pictures = {}, {}
    with painter() as paint:
        draw = drawing(folder, paint, pictures)
        for group, name, path in items():
            if patterns and not any(fnmatch(name, pattern) for pattern in patterns):
                continue
            count = counts.setdefault(group, Counter())
            miss = check(
                name, path, draw if group != BLOBS or count.total() < BLOBS_DRAWN else None
            )
            count["left out" if miss is None else "miss" if miss else "pass"] += 1
            if miss != "":
                print(f"{name}: {miss or 'its own engine does not load it'}", flush=True)
    contact_sheets(list(filter(Path.exists, pictures.values())), folder / "sheet")
    shares = {g: c["pass"] / max(c["pass"] + c["miss"], 1) for g, c in counts.items()}
    for group, count in counts.items():
        print(f"{group}: {dict(count)}, {shares[group]:.1%}")
    sys.exit(min(shares.values()) < TARGET)


if __name__ == "__main__":
    main(*sys.argv[1:])

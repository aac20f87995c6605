"""The whole replay file, gzipped, beside the classic JSON and viser's recording.

python benchmarks/file_size.py
"""

import base64
import json
import sys
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory

import mujoco
import numpy as np
import viser_page
from scene_site import build, gzipped, verdict
from scenes import FPS, SCENES, simulate

import replay

EACH_TARGET = 8
MEAN_TARGET = 11
_CLASSIC_TYPES = {
    mujoco.mjtGeom.mjGEOM_PLANE: 1,
    mujoco.mjtGeom.mjGEOM_SPHERE: 3,
    mujoco.mjtGeom.mjGEOM_CAPSULE: 4,
    mujoco.mjtGeom.mjGEOM_BOX: 7,
}
_XYZW = [0, 1, 2, 4, 5, 6, 3]


def classic(model: mujoco.MjModel, poses: np.ndarray) -> bytes:
    """The leanest classic file for these poses: no spaces, metrics, hashes or versions."""
    shapes = [
        {
            "b": int(geom.bodyid[0]) - 1,
            "x": np.round([*geom.pos, *geom.quat], 6)[_XYZW].tolist(),
            "t": _CLASSIC_TYPES[mujoco.mjtGeom(geom.type[0])],
            "s": np.round(geom.size, 6).tolist(),
        }
        for geom in map(model.geom, range(model.ngeom))
    ]
    variant = {
        "label": "default",
        "frames": poses.shape[0],
        "bodies": poses.shape[1],
        "poses": base64.b64encode(poses[..., _XYZW].astype("<f4").tobytes()).decode(),
        "shapes": shapes,
    }
    return json.dumps({"fps": FPS, "variants": [variant]}, separators=(",", ":")).encode()


def errors(ours: Path, theirs: Path) -> tuple[float, float]:
    """The greatest differences between the two files' poses, in millimetres and degrees."""
    a, b = (replay.load(path).variants[0].poses.astype(float) for path in (ours, theirs))
    turns = [
        poses[..., 3:] / np.linalg.norm(poses[..., 3:], axis=-1)[..., None] for poses in (a, b)
    ]
    cosine = np.abs((turns[0] * turns[1]).sum(axis=-1)).min()
    apart = np.linalg.norm(a[..., :3] - b[..., :3], axis=-1).max()
    return 1000 * apart, np.degrees(2 * np.arccos(min(cosine, 1)))


def main() -> bool:
    ratios, faithful = [], True
    print("Gzipped bytes")
    print(f"{'':8}{'replay':>9}{'classic':>11}{'viser':>11}{'classic ÷':>11}{'viser ÷':>9}  error")
    with TemporaryDirectory() as folder:
        root = Path(folder)
        build(root, SCENES)
        for name, scene in SCENES.items():
            model, poses = simulate(scene())
            recorded, old = root / f"replays/{name}.json", root / f"{name}.classic.json"
            old.write_bytes(classic(model, poses))
            viser_page.export(root / name, model, poses, FPS)
            files = (recorded, old, root / name / "scene.viser")
            ours, classic_size, viser_size = (gzipped(path.read_bytes()) for path in files)
            millimetres, degrees = errors(recorded, old)
            faithful &= millimetres <= 0.1 and degrees <= 0.05
            ratios.append(classic_size / ours)
            print(
                f"{name:8}{ours:>9,}{classic_size:>11,}{viser_size:>11,}{ratios[-1]:>11.1f}"
                f"{viser_size / ours:>9.1f}  {millimetres:.3f} mm, {degrees:.3f}°"
            )
    least, mean = min(ratios), geometric_mean(ratios)
    each_met, mean_met = least >= EACH_TARGET, mean >= MEAN_TARGET
    print(f"Least ratio to classic {least:.1f}, target {EACH_TARGET}: {verdict(each_met)}")
    print(f"Geometric mean {mean:.1f}, target {MEAN_TARGET}: {verdict(mean_met)}")
    print(f"Poses within 0.1 mm and 0.05°: {verdict(faithful)}")
    return each_met and mean_met and faithful


if __name__ == "__main__":
    sys.exit(0 if main() else 1)

"""The whole replay file, gzipped, beside the classic JSON and viser's recording.

python benchmarks/file_size.py
"""

import base64
import json
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory

import mujoco
import numpy as np
import viser_page
from scene_site import build, gzipped, report
from scenes import FPS, SCENES, simulate

import replay
from support.recordings import degrees_apart, metres_apart

EACH_TARGET = 8
MEAN_TARGET = 11
_CLASSIC_TYPES = {0: 1, 2: 3, 3: 4, 6: 7}  # Plane, sphere, capsule and box: MuJoCo's to Newton's.
_XYZW = [0, 1, 2, 4, 5, 6, 3]


def classic(model: mujoco.MjModel, poses: np.ndarray) -> bytes:
    """The leanest classic file for these poses: no spaces, metrics, hashes or versions."""
    shapes = [
        {
            "b": int(geom.bodyid[0]) - 1,
            "x": np.round([*geom.pos, *geom.quat], 6)[_XYZW].tolist(),
            "t": _CLASSIC_TYPES[geom.type[0]],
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


def main() -> None:
    ratios, faithful = [], True
    print("Gzipped bytes")
    print(f"{'':8}{'replay':>9}{'classic':>11}{'viser':>11}{'classic ÷':>11}{'viser ÷':>9}  error")
    with TemporaryDirectory() as folder:
        root = Path(folder)
        build(root, SCENES)
        for name, scene in SCENES.items():
            model, poses = simulate(scene())
            recorded = root / f"replays/{name}.json"
            viser_page.export(root / name, model, poses, FPS)
            ours, classic_size = gzipped(recorded.read_bytes()), gzipped(classic(model, poses))
            viser_size = gzipped((root / name / "scene.viser").read_bytes())
            both = replay.load(recorded).variants[0].poses, poses[..., _XYZW]
            millimetres, degrees = 1000 * metres_apart(*both), degrees_apart(*both)
            faithful &= millimetres <= 0.1 and degrees <= 0.05
            ratios.append(classic_size / ours)
            print(
                f"{name:8}{ours:>9,}{classic_size:>11,}{viser_size:>11,}{ratios[-1]:>11.1f}"
                f"{viser_size / ours:>9.1f}  {millimetres:.3f} mm, {degrees:.3f}°"
            )
    least, mean = min(ratios), geometric_mean(ratios)
    targets = {
        f"Least ratio to classic {least:.1f}, target {EACH_TARGET}": least >= EACH_TARGET,
        f"Geometric mean {mean:.1f}, target {MEAN_TARGET}": mean >= MEAN_TARGET,
    }
    report(targets | {"Poses within 0.1 mm and 0.05°": faithful})


if __name__ == "__main__":
    main()

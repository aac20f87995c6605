"""Recording one example or model unedited, and holding its replay against the engine's state."""

from functools import partial
from importlib.util import find_spec
from pathlib import Path

import numpy as np

import replay
from replay import format as replay_format
from replay.engines.mujoco.capture.model_file import run_model
from replay.record import session

FRAMES = 20
_METRES, _DEGREES = 1e-4, 0.05


class FileSession(session.Session):
    """Writes what it is given to one file."""

    def __init__(self, path):
        super().__init__()
        self.path = path

    def device(self):
        return "cpu"

    def value(self, param):
        return param.default

    def save(self, recording):
        replay_format.write(replay_format.pack(recording), self.path)

    def load(self):
        if not self.path.exists():
            raise Miss("it shows nothing")
        return replay.load(self.path)


class Miss(Exception):
    """The replay is not what the engine has."""


class Unfit(Exception):
    """The item is outside the set: it needs a GPU or a download, or does not compile."""


def check_shapes(variant, wanted):
    alphas = np.array([(shape.color or (1,) * 4)[3] for shape in variant.shapes], dtype=float)
    if variant.recoloring:
        alphas[list(variant.recoloring.shapes)] = variant.recoloring.colors[-1, :, 3]
    shown = np.array([shape.layer not in variant.geometry.hidden for shape in variant.shapes], bool)
    if (found := int((shown & (alphas > 0)).sum())) != wanted:
        raise Miss(f"{found} visible shapes, and the engine has {wanted}")


def check_points(found, wanted, what):
    if found.shape != wanted.shape:
        raise Miss(f"{len(found)} {what}, and the engine has {len(wanted)}")
    if not np.isfinite(wanted).all():
        raise Miss(f"the engine's own {what} are not finite")
    allowed = _METRES + 2 * np.spacing(np.abs(wanted).max(initial=1).astype(np.float32))
    if not (apart := np.linalg.norm(found - wanted, axis=1).max(initial=0)) <= allowed:
        raise Miss(f"the final {what} are {apart:.2g} m from the engine's")


def check_poses(found, wanted):
    check_points(found[:, :3], wanted[:, :3], "bodies")
    a, b = (q / np.linalg.norm(q, axis=1, keepdims=True) for q in (found[:, 3:], wanted[:, 3:]))
    chord = np.minimum(np.linalg.norm(a - b, axis=1), np.linalg.norm(a + b, axis=1))
    if not (angle := np.degrees(2 * chord.max(initial=0))) <= _DEGREES:
        raise Miss(f"a final rotation is {angle:.2g} degrees from the engine's")


def check_mujoco(variant, model, data, options=None):
    """Hold the last frame against `data`, and against MuJoCo's own scene under these options."""
    import mujoco

    mujoco.mj_forward(model, data)
    scene, everything = mujoco.MjvScene(model, 100_000), mujoco.mjtCatBit.mjCAT_ALL
    options = options or mujoco.MjvOption()
    mujoco.mjv_updateScene(model, data, options, None, mujoco.MjvCamera(), everything, scene)
    solid = (int(mujoco.mjtObj.mjOBJ_GEOM), int(mujoco.mjtObj.mjOBJ_SITE))
    geoms = [g for g in scene.geoms[: scene.ngeom] if g.objtype in solid and g.rgba[3] > 0]
    check_shapes(variant, sum(g.category != int(mujoco.mjtCatBit.mjCAT_DECOR) for g in geoms))
    check_poses(variant.poses[-1], np.hstack([data.xpos, data.xquat[:, [1, 2, 3, 0]]])[1:])


def try_model(path, out):
    """Let a model file run, and compare with MuJoCo's own stepping and its own scene."""
    import mujoco

    try:
        model = mujoco.MjModel.from_xml_path(str(path))
    except ValueError as error:
        raise Unfit("does not compile", str(error).splitlines()[0]) from None
    kept = FileSession(out)
    kept.seconds = (FRAMES - 1) / 60
    run_model(path, None, kept)
    recording = kept.load()
    (variant,) = recording.variants

    data = mujoco.MjData(model)
    mujoco.mj_resetDataKeyframe(model, data, 0)
    mujoco.mj_step(model, data, max(1, round(kept.seconds / model.opt.timestep)))
    check_mujoco(variant, model, data)
    return recording


def folder_of(package):
    """Found without importing it."""
    return Path(find_spec(package).origin).parent


def model_items(root):
    """Each model file under a folder, by name."""
    for path in sorted(root.rglob("*.xml")):
        yield path.relative_to(root).with_suffix("").as_posix(), partial(try_model, path)

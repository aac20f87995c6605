"""Recording one example or model unedited, and holding its replay against the engine's state."""

import runpy
import sys

import numpy as np

import replay
from replay import format as replay_format
from replay.capture.script import capturing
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


def _check_shapes(variant, wanted):
    alphas = np.array([(shape.color or (1,) * 4)[3] for shape in variant.shapes], dtype=float)
    if variant.recoloring:
        alphas[list(variant.recoloring.shapes)] = variant.recoloring.colors[-1, :, 3]
    shown = np.array([shape.layer not in variant.geometry.hidden for shape in variant.shapes], bool)
    if (found := int((shown & (alphas > 0)).sum())) != wanted:
        raise Miss(f"{found} visible shapes, and the engine has {wanted}")


def _check_points(found, wanted, what):
    if found.shape != wanted.shape:
        raise Miss(f"{len(found)} {what}, and the engine has {len(wanted)}")
    if not np.isfinite(wanted).all():
        raise Miss(f"the engine's own {what} are not finite")
    allowed = _METRES + 2 * np.spacing(np.abs(wanted).max(initial=1).astype(np.float32))
    if not (apart := np.linalg.norm(found - wanted, axis=1).max(initial=0)) <= allowed:
        raise Miss(f"the final {what} are {apart:.2g} m from the engine's")


def _check_poses(found, wanted):
    _check_points(found[:, :3], wanted[:, :3], "bodies")
    a, b = (q / np.linalg.norm(q, axis=1, keepdims=True) for q in (found[:, 3:], wanted[:, 3:]))
    chord = np.minimum(np.linalg.norm(a - b, axis=1), np.linalg.norm(a + b, axis=1))
    if not (angle := np.degrees(2 * chord.max(initial=0))) <= _DEGREES:
        raise Miss(f"a final rotation is {angle:.2g} degrees from the engine's")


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
    mujoco.mj_forward(model, data)
    scene, everything = mujoco.MjvScene(model, 100_000), mujoco.mjtCatBit.mjCAT_ALL
    mujoco.mjv_updateScene(
        model, data, mujoco.MjvOption(), None, mujoco.MjvCamera(), everything, scene
    )
    solid = (int(mujoco.mjtObj.mjOBJ_GEOM), int(mujoco.mjtObj.mjOBJ_SITE))
    geoms = [g for g in scene.geoms[: scene.ngeom] if g.objtype in solid and g.rgba[3] > 0]
    _check_shapes(variant, sum(g.category != int(mujoco.mjtCatBit.mjCAT_DECOR) for g in geoms))
    _check_poses(variant.poses[-1], np.hstack([data.xpos, data.xquat[:, [1, 2, 3, 0]]])[1:])
    return recording


def _watch(viewer_class, seen):
    """Have `seen` hold, for each layer, what the example last showed its viewer."""
    import newton

    log_state, log_instances = viewer_class.log_state, viewer_class.log_instances

    def numbers(array, *shape):
        return np.empty((0, *shape), dtype=int) if array is None else array.numpy().copy()

    def watch_state(viewer, state):
        log_state(viewer, state)
        model, offsets = viewer.model, np.vstack([viewer.world_offsets.numpy(), np.zeros(3)])
        worlds = [-1, *(viewer._visible_worlds or range(model.world_count))]
        visible = numbers(model.shape_flags) & int(newton.ShapeFlags.VISIBLE) != 0
        visible &= np.isin(numbers(model.shape_world), worlds) & (numbers(model.shape_opacity) > 0)
        poses, body_world = numbers(state.body_q, 7).astype(float), numbers(model.body_world)
        poses[:, :3] += offsets[body_world]
        seen.setdefault(viewer.layer.layer_id, {}).update(
            shapes=int(visible.sum()) * viewer.show_visual,
            poses=poses[np.isin(body_world, worlds)],
            particles=numbers(state.particle_q, 3) + offsets[numbers(model.particle_world)],
            up=int(model.up_axis),
        )

    def watch_instances(
        viewer, name, mesh, xforms, scales, colors, materials, hidden=False, **more
    ):
        log_instances(viewer, name, mesh, xforms, scales, colors, materials, hidden, **more)
        batches = seen.setdefault(viewer.layer.layer_id, {}).setdefault("instances", {})
        batches[name] = 0 if hidden or xforms is None else len(xforms)

    viewer_class.log_state, viewer_class.log_instances = watch_state, watch_instances


def _check_particles(variant, particles, up):
    """Some hundred points of each cloth, soft body or cloud must each lie on a particle."""
    turned = {2: particles, 1: particles[:, [0, 2, 1]] * (1, -1, 1)}.get(up)
    turned = particles[:, [2, 1, 0]] * (-1, 1, 1) if turned is None else turned
    for part in variant.deformables:
        if part.name.startswith("particles"):
            found = part.positions[-1, :: part.positions.shape[1] // 100 + 1]
            nearest = [np.square(turned - point).sum(axis=1).argmin() for point in found]
            _check_points(found, turned[nearest], "particles")


def _upright(poses, up):
    """By Warp's own arithmetic."""
    import warp as wp

    if up == 2:
        return poses
    axis = wp.vec3(1.0, 0.0, 0.0) if up == 1 else wp.vec3(0.0, -1.0, 0.0)
    turn = wp.transform(wp.vec3(), wp.quat_from_axis_angle(axis, np.pi / 2))
    return np.array([list(turn * wp.transform(*pose)) for pose in poses]).reshape(-1, 7)


def _stay_offline():
    import newton
    from newton._src.utils import download_assets

    def refuse(*args, **kwargs):
        raise Unfit("downloads assets", "")

    def audit(event, args):
        if event in ("socket.connect", "socket.getaddrinfo"):
            refuse()

    download_assets.download_git_folder = newton.utils.download_asset = refuse
    sys.addaudithook(audit)


def try_example(module, out):
    """Run one of Newton's examples as its command line would, and compare with what it showed."""
    from replay.engines.newton.capture.viewer import KeepingViewer

    _stay_offline()
    seen, kept = {}, FileSession(out)
    _watch(KeepingViewer, seen)
    sys.argv[1:] = ["--headless", "--num-frames", str(FRAMES)]
    try:
        with capturing(kept):
            runpy.run_module(module, run_name="__main__", alter_sys=True)
    except (RuntimeError, ValueError, NotImplementedError) as error:
        if "CUDA" in str(error) or "GPU" in str(error):
            raise Unfit("needs CUDA", str(error).splitlines()[0]) from None
        raise
    recording = kept.load()
    times = recording.variants[0].times  # Past 120 frames a second, some are skipped.
    if len(times) < FRAMES and not len(times) >= 120 * times[-1] > 0:
        raise Miss(f"only {len(times)} frames")
    for variant, shown in zip(recording.variants, list(seen.values()) or [{}], strict=True):
        _check_shapes(variant, shown.get("shapes", 0) + sum(shown.get("instances", {}).values()))
        if "poses" in shown:
            wanted = _upright(shown["poses"], shown["up"])
            _check_poses(variant.poses[-1, : len(wanted)], wanted)
            _check_particles(variant, shown["particles"], shown["up"])
    return recording

"""Newton's examples, held against what each showed its viewer."""

import runpy
import sys
from functools import partial

import numpy as np
from coverage_checks import (
    FRAMES,
    FileSession,
    Miss,
    Unfit,
    check_points,
    check_poses,
    check_shapes,
    folder_of,
)

from replay.capture.script import capturing

NEEDS, TARGET = "newton.examples", 0.95


def items():
    for path in sorted(folder_of("newton").glob("examples/*/example_*.py")):
        module = f"newton.examples.{path.parent.name}.{path.stem}"
        yield path.stem.removeprefix("example_"), partial(try_example, module)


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


def check_particles(variant, particles, up):
    """Some hundred points of each cloth, soft body or cloud must each lie on a particle."""
    turned = {2: particles, 1: particles[:, [0, 2, 1]] * (1, -1, 1)}.get(up)
    turned = particles[:, [2, 1, 0]] * (-1, 1, 1) if turned is None else turned
    for part in variant.deformables:
        if part.name.startswith("particles"):
            found = part.positions[-1, :: part.positions.shape[1] // 100 + 1]
            nearest = [np.square(turned - point).sum(axis=1).argmin() for point in found]
            check_points(found, turned[nearest], "particles")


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
        check_shapes(variant, shown.get("shapes", 0) + sum(shown.get("instances", {}).values()))
        if "poses" in shown:
            wanted = _upright(shown["poses"], shown["up"])
            check_poses(variant.poses[-1, : len(wanted)], wanted)
            check_particles(variant, shown["particles"], shown["up"])
    return recording

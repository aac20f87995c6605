"""Warp's examples that draw with `warp.render`, held against what its own renderers hold."""

import re
import runpy
import sys
from functools import partial
from pathlib import Path

import numpy as np
from coverage_checks import FRAMES, FileSession, Miss, Unfit, check_points, check_shapes, folder_of

from replay import ReplayError
from replay.capture.script import capturing
from replay.data.transforms import move

NEEDS, TARGET = "warp", 0.9
_SAMPLES = 100


def items():
    for path in sorted(folder_of("warp").glob("examples/*/example_*.py")):
        if used := re.search(r"render\.(Usd|OpenGL)Renderer\(", path.read_text()):
            module = f"warp.examples.{path.parent.name}.{path.stem}"
            yield path.stem.removeprefix("example_"), partial(try_example, module, used[1] != "Usd")


def _last_frame(variant):
    """Every point of the replay, with y up again: vertices, and the centres of all else."""
    points = [part.positions[-1] for part in variant.deformables]
    for marks in variant.marks:
        points.append(marks.points[len(marks.points) - marks.counts[-1] :].mean(axis=1))
    bodies = np.vstack([variant.poses[-1], [0, 0, 0, 0, 0, 0, 1]])
    for shape in variant.shapes:
        own = np.zeros((1, 3)) if shape.mesh is None else shape.mesh.vertices * shape.size
        points.append(move(bodies[shape.body], move(np.array(shape.pose), own)))
    return np.vstack([each.reshape(-1, 3) for each in points])[:, [0, 2, 1]] * (1, 1, -1)


def _written(path):
    """For each thing in a USD file, by name, its points in the last frame."""
    from pxr import Usd, UsdGeom

    stage = Usd.Stage.Open(str(path))
    time, found = stage.GetEndTimeCode(), {}
    prims = iter(stage.Traverse())
    for prim in prims:
        if prim.IsA(UsdGeom.PointInstancer):
            points = UsdGeom.PointInstancer(prim).GetPositionsAttr().Get(time)
            prims.PruneChildren()
        elif prim.IsA(UsdGeom.Mesh) and prim.GetName() != "ground":
            mesh = UsdGeom.Mesh(prim)
            used = np.unique(mesh.GetFaceVertexIndicesAttr().Get(time))
            points = np.array(mesh.GetPointsAttr().Get(time))[used]
        elif prim.IsA(UsdGeom.Gprim):
            points = [(0, 0, 0)]
        else:
            continue
        matrix = np.array(UsdGeom.Xformable(prim).ComputeLocalToWorldTransform(time))
        name = str(prim.GetPath()).split("/")[2]
        placed = np.array(points) @ matrix[:3, :3] + matrix[3, :3]
        found[name] = np.vstack([found.get(name, np.empty((0, 3))), placed])
    return found


def _write_window(window, renderer):
    """A window shows nothing without CUDA, so Warp's own USD `renderer` gets its last calls."""
    for method, args, kwargs in window._calls.values():
        getattr(renderer, method)(*args, **kwargs)
    renderer.save()


def try_example(module, windowed, out):
    """Run it as its command line would, in a real run, so that Warp's own renderer draws too."""
    session = FileSession(out)
    session.real, session.seconds = True, (FRAMES - 1) / 60 if windowed else None
    sys.argv[1:] = ["--num-frames", str(FRAMES)]
    try:
        with capturing(session):
            names = runpy.run_module(module, run_name="__main__", alter_sys=True)
    except (RuntimeError, ValueError, ReplayError) as error:
        if "CUDA" in str(error):
            raise Unfit("needs CUDA", str(error).splitlines()[0]) from None
        raise
    recording = session.load()
    (variant,) = recording.variants
    if any(note.kind == "truncated" and not note.intended for note in recording.notes):
        raise Miss(f"cut short at {len(variant.times)} frames")
    if windowed:
        from warp.render import UsdRenderer

        _write_window(names["example"].renderer, UsdRenderer("window.usd"))
    (wanted,) = map(_written, Path().glob("*.usd*"))
    moving = {part.name.partition(":")[0] for part in (*variant.deformables, *variant.marks)}
    check_shapes(variant, len(wanted.keys() - moving))
    found = _last_frame(variant)
    for name, points in wanted.items():
        some = points[:: len(points) // _SAMPLES + 1]
        nearest = [np.square(found - point).sum(axis=1).argmin() for point in some]
        check_points(found[nearest], some, f'points of "{name}"')
    return recording

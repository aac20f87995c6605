"""What the benchmarks of recording and rebuilding share: a site, and commands that run in it."""

import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from timeit import timeit

_CONFIG = "site_name: Benchmark\ntheme: material\nplugins: [replay]\n"
_TUTORIAL = '''\
"""Bouncing balls

Four balls fall on one floor.
"""

import newton
import warp as wp

from replay import Recorder

builder = newton.ModelBuilder()
builder.add_ground_plane()
for i in range(4):
    ball = builder.add_body(xform=wp.transform((0.3 * i, 0, {height})))
    builder.add_shape_sphere(ball, radius=0.06, cfg=builder.ShapeConfig(restitution=0.3 * i))
model = builder.finalize()
solver = newton.solvers.{solver}(model)
pipeline = newton.CollisionPipeline(model)
contacts, control = pipeline.contacts(), model.control()
state, spare = model.state(), model.state()
newton.eval_fk(model, model.joint_q, model.joint_qd, state)

with wp.ScopedCapture() as steps:
    for _ in range(8):
        state.clear_forces()
        pipeline.collide(state, contacts)
        solver.step(state, spare, control, contacts, 1 / 240)
        state.assign(spare)

rec = Recorder(fps=30)
run = rec.variant("balls", model)
for _ in range(rec.frames(2.0)):
    run.frame(state, height=state.body_q.numpy()[-1, 2])
    wp.capture_launch(steps.graph)
rec.save()
'''


def tutorial(number: int) -> str:
    """A script of two simulated seconds. Each number gives another; the solvers take turns."""
    return _TUTORIAL.format(
        height=1 + number / 10, solver=("SolverSteel", "SolverXPBD")[number % 2]
    )


@contextmanager
def new_site(tutorials: dict[str, str], config: str = _CONFIG) -> Iterator[Path]:
    """A temporary site, given the text of each file in its `tutorials/`."""
    with TemporaryDirectory() as folder:
        files = {f"tutorials/{name}": text for name, text in tutorials.items()}
        for name, text in (files | {"mkdocs.yml": config, "docs/index.md": "# Home\n"}).items():
            Path(folder, name).parent.mkdir(exist_ok=True)
            Path(folder, name).write_text(text)
        yield Path(folder)


def python(root: Path, *args: object, **variables: str) -> str:
    """What `python args` prints. If it fails, so does the benchmark."""
    command, environment = [sys.executable, *map(str, args)], os.environ | variables
    done = subprocess.run(command, cwd=root, env=environment, capture_output=True, text=True)
    return sys.exit(done.stdout + done.stderr) if done.returncode else done.stdout


def timed(root: Path, *args: object) -> float:
    """The seconds that `python args` takes."""
    return timeit(lambda: python(root, *args), number=1)


def misses(what: str, value: float, target: float, form: str = ".2f") -> bool:
    """Print a figure beside its target, and return whether it is over that."""
    print(f"{what}: {value:{form}} (target: at most {target:{form}})", "MISSED" * (value > target))
    return value > target

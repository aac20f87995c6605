"""A site of short Newton tutorials, for the benchmarks of recording."""

import subprocess
import sys
import time
from pathlib import Path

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


def write_site(root: Path, tutorials: int) -> list[Path]:
    """Write the site, and return its scripts."""
    for folder in ("docs", "tutorials"):
        (root / folder).mkdir()
    (root / "mkdocs.yml").write_text("site_name: Benchmark\ntheme: material\nplugins: [replay]\n")
    (root / "docs/index.md").write_text("# Home\n")
    scripts = [root / "tutorials" / f"{number:02}_balls.py" for number in range(tutorials)]
    for number, script in enumerate(scripts):
        script.write_text(tutorial(number))
    return scripts


def timed(root: Path, *args: object) -> float:
    """The seconds that `python args` takes."""
    began = time.perf_counter()
    done = subprocess.run([sys.executable, *map(str, args)], cwd=root, capture_output=True)
    if done.returncode:
        sys.exit((done.stdout + done.stderr).decode())
    return time.perf_counter() - began

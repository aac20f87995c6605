"""The examples that the manual only quotes. Those that it shows live are run by its own build."""

import re
import shlex
import shutil

import click
import pytest

from replay import cli
from support.sites import FALLING_BALL, REPOSITORY

pytestmark = [pytest.mark.engine, pytest.mark.slow]

PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in (REPOSITORY / "README.md", *sorted((REPOSITORY / "docs").rglob("*.md")))
}
FENCE = re.compile(r"^(`{3,})([^\n`]*)\n(.*?)^\1$", re.MULTILINE | re.DOTALL)

# What the fragments of Python take for granted.
NEWTON = """
import newton, replay
builder = newton.ModelBuilder()
builder.add_ground_plane()
builder.add_shape_sphere(builder.add_body(), radius=0.1)
model = builder.finalize()
state, spare, control = model.state(), model.state(), model.control()
pipeline = newton.CollisionPipeline(model)
contacts, solver, dt = pipeline.contacts(), newton.solvers.SolverXPBD(model), 1 / 30
rec = replay.Recorder(fps=30)
run = rec.variant("ball", model)
"""
MANY_WORLDS = """
import newton, replay
one, many = newton.ModelBuilder(), newton.ModelBuilder()
one.add_shape_sphere(one.add_body(), radius=0.1)
many.replicate(one, 43)
model, rec = many.finalize(), replay.Recorder()
"""
GIVEN = {
    "solver.observables": NEWTON,
    "ViewerReplay": NEWTON.partition("rec =")[0] + "time = 0",
    "worlds=": MANY_WORLDS,
    "markdown.markdown": "import markdown\ntext = '$x$'",
}
SCRIPT = FALLING_BALL.replace(
    "rec.save()",
    "def step():\n    print('stepped')\n"
    "rec.fact('angle', 1)\nrec.fact('settles', True)\nrec.save()",
)


def fences(*languages):
    return [
        pytest.param(found[3], id=f"{path.stem}:{text.count(chr(10), 0, found.start()) + 1}")
        for path, text in PAGES.items()
        for found in FENCE.finditer(text)
        if found[2].strip() in languages
    ]


@pytest.fixture
def project(site):
    """A project with the files that the examples name."""
    for name in ("arm.xml", "models/arm.xml"):
        site.write(name, (REPOSITORY / "tutorials/models/ur5e.xml").read_bytes())
    for name in ("arm", "walk", "solver"):
        site.write(f"examples/{name}.py", SCRIPT)
    site.write("tutorials/drop.py", FALLING_BALL)
    site.write("tutorials/drop.md", "---\ngroup: Contacts\n---\n")
    return site


@pytest.mark.parametrize("code", fences("python"))
def test_python_runs(project, code):
    shutil.copytree(REPOSITORY / "replays", project.root / "replays")
    given = next((lines for sign, lines in GIVEN.items() if sign in code), "")
    code = code.replace("...  # step, and advance time", "time += 0.5")
    project.python(project.write("example.py", f"{given}\n{code}")).ok()


@pytest.mark.parametrize("lines", [f for f in fences("sh", "console") if "replay " in f.values[0]])
def test_commands_and_their_flags_exist(lines):
    for line in lines.replace("\\\n", " ").splitlines():
        words = shlex.split(line.removeprefix("$ ").partition(" >")[0], comments=True)
        if words[:1] == ["replay"]:
            command = cli.main.get_command(click.Context(cli.main), words[1])
            assert command, line
            command.make_parser(click.Context(command)).parse_args(words[2:])


# The Menagerie's example would download its robots. Its own tests use a local copy.
BLOCKS = [f for f in fences("markdown") if "```" in f.values[0] and "menagerie:" not in f.values[0]]


@pytest.mark.parametrize("text", BLOCKS)
def test_quoted_blocks_build(project, text):
    project.write("docs/index.md", text)
    project.build().ok()

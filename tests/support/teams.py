"""A small site in git, whose tutorials share a model, and `replay` called in this process."""

from contextlib import chdir

from click.testing import CliRunner

from replay.cli import main
from support.git import git
from support.sites import FALLING_BALL, Site

WORLD = """\
<mujoco>
  <option gravity="0 0 -{gravity}" integrator="RK4"/>
  <worldbody><geom type="plane" size="2 2 0.1"/></worldbody>
</mujoco>
"""
_MODEL = """\
<mujoco>
  {world}
  <asset><mesh name="wedge" vertex="0 0 0  .2 0 0  0 .2 0  0 0 .2"/></asset>
  <worldbody>
    <body name="ball" pos="0 0 2"><freejoint/><geom size="0.1" mass="2"/></body>
    <geom type="mesh" mesh="wedge" pos="1 1 0"/>
  </worldbody>
</mujoco>
"""
_SCRIPT = """\
import mujoco
from replay import Recorder

rec = Recorder(fps=50)
model = mujoco.MjModel.from_xml_path("models/{model}.xml")
data = mujoco.MjData(model)
{setup}
run = rec.variant("ball", model)
rec.metric("height", unit="m")
for _ in range(rec.frames(0.4)):
    run.frame(data, height=data.qpos[2], across=data.qpos[0])
    mujoco.mj_step(model, data, 10)
rec.fact("fall", 2 - run.series("height")[-1], unit="m", digits=3)
rec.fact("mass", model.body_mass[1], unit="kg")
rec.save()
"""
TUTORIALS = {
    "drop": _SCRIPT.format(model="ball", setup=""),
    "throw": _SCRIPT.format(model="ball", setup="data.qvel[0] = rec.param('v', 1, values=[1, 2])"),
    "moon": _SCRIPT.format(model="ball", setup="model.opt.gravity[2] = -1.62"),
    "apart": _SCRIPT.format(model="apart", setup=""),
    "plain": FALLING_BALL,
}
"""Three read `world.xml`, and one of those sets a gravity of its own."""


def replay(folder, *args, code=0):
    """Call the command in `folder`, and check its exit status."""
    with chdir(folder):
        result = CliRunner().invoke(main, list(map(str, args)), catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result


def printed(result):
    """Its standard output, with plain spaces before units."""
    return result.stdout.replace("\N{NO-BREAK SPACE}", " ")


class Team(Site):
    def __init__(self, root):
        super().__init__(root)
        self.replays = self.root / "replays"

    def furnish(self):
        self.write(".gitignore", ".cache/\nsite/\n")
        self.set_gravity(9.81)
        self.write("tutorials/models/ball.xml", _MODEL.format(world='<include file="world.xml"/>'))
        self.write("tutorials/models/apart.xml", _MODEL.format(world='<option integrator="RK4"/>'))
        for name, text in TUTORIALS.items():
            self.write(f"tutorials/{name}.py", text)
        return self

    def set_gravity(self, gravity):
        self.write("tutorials/models/world.xml", WORLD.format(gravity=gravity))

    def call(self, *args, code=0):
        return replay(self.root, *args, code=code)

    def git(self, *args):
        return git(self.root, *args)

    def commit(self):
        self.git("add", "--all")
        self.git("commit", "--allow-empty", "--message", "Record")

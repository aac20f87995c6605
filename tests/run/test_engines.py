"""Runs with the real engines: what they open in C, and warm starts beside cold ones."""

import io
import os

import pytest
from PIL import Image

from replay.core.installing import install_command
from replay.data.header import RunSpec
from replay.freshness.detect_engines import detect_engines
from replay.record.job import Job
from replay.run.local.executor import LocalExecutor
from support.run import script

pytestmark = pytest.mark.slow

TETRAHEDRON = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 1 4 3\nf 2 3 4\n"
MODEL = """
    <mujoco>
      <!-- Not this -- <include file="unused.xml"/> -->
      <include file="parts/body.xml"/>
      <compiler meshdir="meshes" texturedir='looks'/>
      <asset>
        <mesh name="tip" file="tip &amp; toe.obj"/> <texture name="t" type="2d" file="wood.png"/>
        <model name="tool" file="tool/tool.xml"/>
      </asset>
    </mujoco>
"""
BODY = '<mujoco><worldbody><body><freejoint/><geom type="mesh" mesh="tip"/></body></worldbody></mujoco>'  # noqa: E501
TOOL = '<mujoco><asset><mesh file="bit.obj"/></asset></mujoco>'
PARTS = {
    "parts/body.xml",
    "meshes/tip & toe.obj",
    "looks/wood.png",
    "tool/tool.xml",
    "tool/bit.obj",
}
STEPS = """
    import mujoco
    from replay import Recorder
    model = mujoco.MjModel.from_xml_string('''<mujoco><worldbody><body><joint type="slide"/>
        <geom size=".1"/></body></worldbody></mujoco>''')
    data, rec = mujoco.MjData(model), Recorder(fps=500)
    run = rec.variant("ball", model, unstable=%s)
    for frame in range(6):
        run.frame(data)
        data.qfrc_applied[0] = 1e30 * (frame == 2)
        mujoco.mj_step(model, data)
    rec.save()
"""
NEWTON = """
    import newton
    from replay import Recorder
    builder = newton.ModelBuilder()
    builder.add_shape_sphere(builder.add_body(), radius=0.1)
    model = builder.finalize()
    solver, now, then = newton.solvers.SolverXPBD(model), model.state(), model.state()
    rec = Recorder(fps=10)
    run = rec.variant("ball", model)
    for _ in range(3):
        run.frame(now)
        solver.step(now, then, model.control(), None, 0.1)
        now, then = then, now
    print("on", rec.device)
    rec.save()
"""


@pytest.fixture
def models(shop):
    picture = io.BytesIO()
    Image.new("RGB", (2, 2)).save(picture, "png")
    for name, content in {
        "arm.xml": MODEL,
        "unused.xml": BODY,
        "parts/body.xml": BODY,
        "meshes/tip & toe.obj": TETRAHEDRON,
        "looks/wood.png": picture.getvalue(),
        "tool/tool.xml": TOOL,
        "tool/bit.obj": TETRAHEDRON,
    }.items():
        shop.write(f"models/{name}", content)


def model_sources(file):
    return {name.removeprefix("models/") for name in file.sources if name.startswith("models/")}


@pytest.mark.parametrize(
    "load",
    [
        "mujoco.MjModel.from_xml_path('../models/arm.xml')",
        "from mujoco import MjSpec; MjSpec.from_file(filename='../models/arm.xml').compile()",
        "os.chdir('../models'); mujoco.MjModel.from_xml_string(open('arm.xml').read())",
    ],
)
def test_includes_meshes_and_textures_are_inputs(shop, models, load):
    job = shop.add("a", script(f"import mujoco, os\n{load}"))
    assert model_sources(shop.record(job)) == {"arm.xml", *PARTS}
    shop.write("models/unused.xml", "changed")
    shop.write("models/parts/body.xml", BODY.replace("<body>", '<body pos="0 0 1">'))
    shop.write("models/meshes/tip & toe.obj", TETRAHEDRON.replace("v 1", "v 2"))
    assert shop.reasons(job) == [
        "models/meshes/tip & toe.obj changed",
        "models/parts/body.xml changed",
    ]


def test_so_are_those_of_a_model_that_runs_alone(shop, models):
    file = shop.record(Job("arm", RunSpec(model="models/arm.xml", seconds=0.1)))
    assert model_sources(file) == {"arm.xml", *PARTS}
    assert list(file.engines) == ["mujoco"]


def test_and_a_mesh_added_to_a_spec_and_one_in_a_urdf(shop, models):
    link = '<link name="a"><collision><geometry><mesh filename="%s"/></geometry></collision></link>'
    options = '<mujoco><compiler meshdir="tool" strippath="true"/></mujoco>'
    shop.write("models/r.urdf", f'<robot name="r">{options}{link % "package://r/bit.obj"}</robot>')
    loads = """
        import mujoco
        spec = mujoco.MjSpec()
        spec.meshdir = "../models/meshes"
        spec.add_mesh(name="tip", file="tip & toe.obj")
        mujoco.mj_saveModel(spec.compile(), "../models/made.mjb")
        mujoco.MjModel.from_binary_path("../models/made.mjb")
        mujoco.MjModel.from_xml_path("../models/r.urdf")
    """
    file = shop.record(shop.add("a", script(loads)))
    assert model_sources(file) == {"meshes/tip & toe.obj", "r.urdf", "tool/bit.obj"}


def test_a_missing_mesh_is_watched_for(shop, models):
    mesh = shop.root / "models/meshes/tip & toe.obj"
    mesh.unlink()
    loads = "import mujoco; mujoco.MjModel.from_xml_path('../models/arm.xml')"
    (outcome,) = shop.update(shop.add("a", script(loads)))
    assert outcome.action == "failed"
    assert mesh in outcome.watch


def test_usd_layers_are_inputs(shop):
    pytest.importorskip("pxr")
    shop.write("tutorials/top.usda", "#usda 1.0\n(subLayers = [@./under.usda@])\n")
    shop.write("tutorials/under.usda", "#usda 1.0\n")
    file = shop.record(shop.add("a", script("from pxr import Usd; Usd.Stage.Open('top.usda')")))
    assert list(file.sources) == ["tutorials/a.py", "tutorials/top.usda", "tutorials/under.usda"]


def test_a_diverged_run_is_reported_with_its_frame_unless_it_is_meant(shop):
    jobs = shop.add("mistake", STEPS % False), shop.add("lesson", STEPS % True)
    for _ in range(2):  # When they are recorded, and when they are fresh.
        mistake, lesson = shop.update(*jobs)
        assert mistake.warnings[0].startswith('tutorials/mistake.py: variant "ball", frame 3: ')
        assert (lesson.current, lesson.warnings) == (True, ())
    assert not list(shop.root.rglob("MUJOCO_LOG.TXT"))


def test_warm_and_cold_give_the_same_bytes_and_only_the_engines_used(shop):
    unused = "import sys\nif False:\n    import newton\n"
    jobs = [
        shop.add("with_newton", NEWTON, output=True),
        shop.add("with_mujoco", STEPS % True),
        shop.add("with_none", script(unused, "'newton' in sys.modules")),
    ]
    assert detect_engines(shop.project, jobs[0]) == ["newton", "newton.SolverXPBD"]
    files = [shop.record(job, device="cpu") for job in jobs]
    assert [list(file.engines) for file in files] == [["newton", "warp"], ["mujoco"], []]
    assert (files[0].output, files[2].facts["value"].value) == ("on cpu\n", False)
    warm = list(map(shop.stored, jobs))
    shop.executor = LocalExecutor(found=(), warm=False)
    assert {outcome.action for outcome in shop.update(*jobs, mode="always")} == {"recorded"}
    assert list(map(shop.stored, jobs)) == warm


def test_no_script_sees_the_state_of_another(shop):
    shop.configure(jobs=1)
    meddles = """
        import builtins, os, mujoco, numpy as np
        seen = [hasattr(mujoco, "mark"), hasattr(builtins, "mark"), "MARK" in os.environ]
        mujoco.mark = builtins.mark = os.environ["MARK"] = "1"
    """
    text = script(meddles, "any(seen)", "rec.fact('drawn', np.random.random())")
    first, second = (shop.record(shop.add(name, text)).facts for name in "ab")
    assert (first["value"].value, second["value"].value) == (False, False)
    assert first["drawn"] != second["drawn"]


@pytest.mark.skipif(os.uname().sysname != "Linux", reason="only Linux forks")
def test_a_start_is_warm_unless_the_script_changes_what_the_import_heeds(shop):
    ran = "sum(1 for line in open('/proc/self/cmdline') if 'replay.run.local.warm' in line)"
    assert shop.value(shop.add("a", script("import mujoco", ran))) == 1
    changes = "import os; os.environ['MUJOCO_GL'] = 'disable'; import mujoco"
    assert shop.value(shop.add("b", script(changes, ran))) == 0
    assert shop.value(shop.add("d", script("import warp; warp.init()\nimport newton", ran))) == 1
    changes = "import warp; warp.config.enable_backward = False\nimport newton"
    assert shop.value(shop.add("e", script(changes, ran))) == 0
    shop.write("tutorials/own/warp.py", "class config: mine = True")
    own = "import sys; sys.path.insert(0, 'own')\nimport warp"
    assert shop.value(shop.add("c", script(own, "warp.config.mine"))) is True


def test_a_missing_engine_names_its_extra(shop):
    message = shop.failure(shop.add("a", "import sys\nsys.modules['newton'] = None\nimport newton"))
    assert message.startswith("tutorials/a.py:3: newton is not installed.")
    assert install_command("newton", public=True) in message

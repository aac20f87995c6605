"""The `replay` command on a Sphinx project, and sphinx-autobuild."""

import json
import os
import signal
import subprocess
import sys
import time

import pytest
import yaml

from support.git import git
from support.preview import Server
from support.sites import FALLING_BALL
from support.sphinx import SphinxSite
from support.teams import replay

pytestmark = pytest.mark.slow


@pytest.fixture
def site(tmp_path):
    return SphinxSite(tmp_path / "project")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "extensions = [\n  'myst_parser',  # Why\n]\n",
            "extensions = [\n  'myst_parser',  # Why\n  'sphinx_replay',\n]\n",
        ),
        ("project = 'A'", "project = 'A'\nextensions = [\"sphinx_replay\"]\n"),
        (
            "extensions = ()\r\n",
            'extensions = ()\r\nextensions = [*extensions, "sphinx_replay"]\r\n',
        ),
    ],
)
def test_init_adds_one_line(site, before, after):
    conf = site.write("docs/conf.py", before.encode())
    assert "Added the plugin to docs/conf.py" in replay(site.root, "init").output
    assert "has the plugin already" in replay(site.root, "init").output
    assert conf.read_bytes() == after.encode()
    assert site.read("docs/.gitignore") == "/.cache/\n/_build/\n"
    assert not (site.root / "mkdocs.yml").exists()


def test_a_new_site_and_its_workflows_own_command_build_strictly(tmp_path):
    git(tmp_path, "init")
    url = "https://example.org/replay.git"
    replay(
        tmp_path, "init", "-f", "docs/conf.py", "--engine", "numpy", "--github", "--package", url
    )
    workflow = yaml.safe_load((tmp_path / ".github/workflows/replay.yml").read_text())
    steps = [step.get("run", "") for job in workflow["jobs"].values() for step in job["steps"]]
    (build,) = (step for step in steps if "sphinx-build" in step)
    path = os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])  # noqa: PTH120
    variables = {"CONFIG": workflow["env"]["CONFIG"], "RUNNER_TEMP": str(tmp_path), "PATH": path}
    subprocess.run(["bash", "-c", build], cwd=tmp_path, env=os.environ | variables, check=True)
    page = (tmp_path / "site/tutorials/01_first_tutorial.html").read_text()
    assert "0.45\xa0s" in page  # √(2h/g)
    assert r"\(e^2\)" in page
    assert not (tmp_path / "site/.doctrees").exists()
    wanted = (tmp_path / ".github/requirements-site.txt").read_text().lower()
    assert "sphinx==" in wanted
    assert "furo==" in wanted


def test_record_check_diff_and_prune(site):
    site.write("docs/conf.py", "print('Noise')\nextensions = ['sphinx_replay']\n")
    site.write("docs/conf.py", site.read("docs/conf.py") + "exclude_patterns = ['draft.rst']\n")
    site.write("ball.py", FALLING_BALL)
    for name in ("index", "draft", "gone"):
        site.write(f"docs/{name}.rst", f".. replay:: ../ball.py\n   :id: {name}\n")
    assert not json.loads(replay(site.root, "check", "--json", code=1).stdout)["fresh"]
    assert "2 recorded" in replay(site.root, "record", "-f", "docs/conf.py").output
    for step in (["init"], ["add", "."], ["commit", "-m", "All"]):
        git(site.root, *step)

    site.edit("ball.py", "9.81", "1.62")
    assert "../ball.py changed" in replay(site.root / "docs", "check", code=1).output
    replay(site.root, "record", "index")
    assert "height" in replay(site.root, "diff", "--only", "index", code=1).output

    (site.root / "docs/index.rst").replace(site.root / "docs/draft.rst")
    (site.root / "docs/gone.rst").unlink()
    replay(site.root, "prune")
    assert [path.name for path in (site.root / "docs/replays").glob("*.json")] == ["index.json"]


def test_a_conf_that_fails_is_named_with_its_line(site):
    site.write("docs/conf.py", "extensions = ['sphinx_replay']\nimport absent_package\n")
    assert "docs/conf.py:2: ModuleNotFoundError" in replay(site.root, "check", code=1).output


def test_scripts_outside_the_docs_keep_their_own_paths_and_the_authors_toctree(site):
    site.write("docs/conf.py", "extensions = ['sphinx_replay']\nreplay_tutorials = '../demos'\n")
    site.write("docs/index.rst", "Home\n====\n\n.. toctree::\n   :glob:\n\n   tutorials/*\n")
    saves = "open('plot.svg', 'w').write('<svg xmlns=\"http://www.w3.org/2000/svg\"/>')\n"
    site.write("demos/ball.py", FALLING_BALL + saves)
    site.write("demos/ball.rst", ".. _ball:\n\nMy ball\n=======\n\n.. image:: plot.svg\n")
    site.write("demos/index.rst", "Demos\n=====\n\nSee :ref:`ball`.\n")
    built = site.build().ok()
    assert built.texts("index.html", ".toctree-wrapper .toctree-l1 > a") == ["My ball", "Demos"]
    assert built.texts("tutorials/index.html", ".body p a") == ["My ball"]
    assert built.texts("tutorials/ball.html", ".replay-command") == ["cd demos python ball.py"]
    assert (built.folder / "_images/plot.svg").is_file()
    assert sorted(path.name for path in (site.root / "docs").glob("[!.]*")) == [
        "conf.py",
        "index.rst",
        "replays",
    ]


def test_autobuild_follows_a_script_and_then_rests(site):
    site.write("docs/tutorials/ball.py", FALLING_BALL)
    server = Server(site, "sphinx_autobuild", "docs", "docs/_build/html", port_flag="--port")
    try:
        server.wait_for("tutorials/ball.html", "replay-player")
        site.write("docs/tutorials/ball.py", FALLING_BALL + "1 / 0\n")
        server.wait_for("tutorials/ball.html", "ZeroDivisionError")
        # What a build writes under docs/ may start another, but not for ever.
        deadline, quiet = time.monotonic() + 60, 0
        while quiet < 20:
            assert time.monotonic() < deadline, server.log.read_text()
            is_idle = server.count("Running Sphinx") == server.count("Serving on")
            quiet = quiet + 1 if is_idle else 0
            time.sleep(0.1)
    finally:
        server.process.send_signal(signal.SIGINT)
        server.process.wait()

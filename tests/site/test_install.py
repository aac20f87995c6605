"""The package as a user gets it: in a new environment, in a new folder, with no Node."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

from support.files import write
from support.git import git
from support.publishing import plays
from support.sites import REPOSITORY

pytestmark = pytest.mark.slow

WITH_OTHER_PACKAGES = """\
site_name: Test
theme: material
plugins: [macros, mkdocstrings, replay]
markdown_extensions:
  - pymdownx.emoji:
      emoji_index: !!python/name:material.extensions.emoji.twemoji
"""


def run(*command, **options):
    done = subprocess.run(
        list(map(str, command)), capture_output=True, text=True, check=False, **options
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture(scope="module")
def checkout(tmp_path_factory):
    """A repository of what git would commit, so that an ignored file cannot be leant on."""
    folder = tmp_path_factory.mktemp("checkout")
    wanted = ["plugins", "pyproject.toml", "README.md", "LICENSE", "NOTICES.txt", ".gitignore"]
    listed = run("git", "ls-files", "-zco", "--exclude-standard", *wanted, cwd=REPOSITORY)
    for name in listed.split("\0"):
        if (REPOSITORY / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(REPOSITORY / name, folder / name)
    for step in (["init"], ["add", "."], ["commit", "-m", "All"]):
        git(folder, *step)
    return folder


@pytest.fixture(scope="module")
def bare(tmp_path_factory):
    """Variables under which the system's programs are found, but neither Node nor our own."""
    tools = tmp_path_factory.mktemp("tools")
    folders = [Path(shutil.which("git")).parent, *map(Path, os.defpath.split(os.pathsep))]
    programs = {path.name: path for folder in folders for path in folder.iterdir()}
    for name in programs.keys() - {"node", "nodejs", "npm", "npx", "mkdocs", "replay"}:
        (tools / name).symlink_to(programs[name])
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "GIT_", "REPLAY"))}
    return kept | {"PATH": str(tools)}


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_package_builds_a_site_that_plays(
    source, checkout, bare, tmp_path, page, serve
):
    uv, environment = find_uv_bin(), tmp_path / "environment"
    requirement = f"mkdocs-replay @ git+{checkout.as_uri()}"
    if source == "wheel":
        run(uv, "build", "--wheel", "--python", sys.executable, "-o", tmp_path, checkout, env=bare)
        (requirement,) = Path(tmp_path).glob("*.whl")
    run(uv, "venv", "--python", sys.executable, environment, env=bare)
    run(uv, "pip", "install", "--python", environment, requirement, env=bare, cwd=tmp_path)

    root, replay = tmp_path / "empty", environment / "bin/replay"
    root.mkdir()
    run(replay, "init", cwd=root, env=bare)
    build = [environment / "bin/mkdocs", "build", "--strict"]
    assert "Recorded tutorials/01_first_tutorial.py" in run(*build, cwd=root, env=bare)
    assert "Recording" not in run(*build, "-f", "empty/mkdocs.yml", cwd=tmp_path, env=bare)
    plays(page, serve(root / "site") + "tutorials/01_first_tutorial/")
    page.locator("replay-player .uplot").first.wait_for()

    # The pre-commit hook runs in such an environment, which has none of the site's own packages.
    (root / "mkdocs.yml").write_text(WITH_OTHER_PACKAGES)
    assert "1 of 1 up to date" in run(replay, "check", cwd=root, env=bare)

    # Three commands give a Sphinx project a page that moves.
    root = tmp_path / "sphinx"
    # Sphinx itself would fetch MathJax from another host.
    write(root / "docs/conf.py", "html_static_path = ['_static']\nmathjax_path = 'empty.js'\n")
    write(root / "docs/_static/empty.js", "")
    write(root / "docs/index.rst", "Arm\n===\n")
    assert (
        "[sphinx]"
        in subprocess.run(
            [replay, "init"], cwd=root, env=bare, capture_output=True, text=True, check=False
        ).stderr
    )
    extra = (
        f"{requirement}[sphinx]" if source == "wheel" else requirement.replace(" @", "[sphinx] @")
    )
    run(uv, "pip", "install", "--python", environment, extra, env=bare, cwd=tmp_path)
    run(replay, "init", "--engine", "numpy", cwd=root, env=bare)
    run(environment / "bin/sphinx-build", "-W", "docs", "docs/_build/html", cwd=root, env=bare)
    plays(page, (root / "docs/_build/html/tutorials/01_first_tutorial.html").as_uri())

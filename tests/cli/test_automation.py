"""The workflow and the pre-commit hook. GitHub is not here, so its shell steps are run by hand."""

import json
import os
import shutil
import subprocess
import sys
from importlib import metadata
from pathlib import Path

import pytest
import yaml

from replay.cli.starter.github import workflow_files
from support.publishing import BALL
from support.sites import REPOSITORY, Result
from support.teams import Team

pytestmark = pytest.mark.slow

WORKFLOW = ".github/workflows/replay.yml"
URL = "git+https://example.invalid/mkdocs-replay@v1"


@pytest.fixture
def repository(tmp_path):
    """Its site is in a folder with a space in its name."""
    repository = Team(tmp_path / "repository")
    (repository.root / "mkdocs.yml").unlink()
    repository.write("the docs/mkdocs.yml", "site_name: Test\ntheme: material\n")
    repository.write("the docs/docs/index.md", "# Home\n")
    repository.write("the docs/tutorials/ball.py", BALL)
    repository.git("init")
    repository.call("init", "the docs", "--github", "--package", URL)
    return repository


def run(repository, *command, **variables):
    kept = {name: value for name, value in os.environ.items() if not name.startswith("GIT_")}
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    done = subprocess.run(
        command,
        cwd=repository.root,
        env=kept | {"PATH": path} | {name: str(value) for name, value in variables.items()},
        capture_output=True,
        text=True,
        check=False,
    )
    return Result(done.returncode, done.stdout + done.stderr)


def record(repository, drop):
    repository.write("the docs/drop.txt", drop)
    repository.call("record", "-f", "the docs/mkdocs.yml")
    repository.commit()


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint; .ci/run gets it")
def test_actionlint_passes_ours_and_the_one_that_init_writes(repository):
    ours = sorted((REPOSITORY / ".github/workflows").iterdir())
    run(repository, "actionlint", WORKFLOW, *ours).ok()


def test_this_repository_uses_the_workflow_that_init_writes():
    written = workflow_files(REPOSITORY / "mkdocs.yml", REPOSITORY, ".")[REPOSITORY / WORKFLOW]
    python = '"{}.{}"'.format(*sys.version_info)
    assert written.replace(python, '"3.11"') == (REPOSITORY / WORKFLOW).read_text()


def test_the_build_job_sums_up_the_physics_builds_and_stops_at_a_stale_run(repository, tmp_path):
    workflow, summary = yaml.safe_load(repository.read(WORKFLOW)), tmp_path / "summary.md"
    job = workflow["jobs"]["build"]
    scripts = {step["name"]: step["run"] for step in job["steps"] if "run" in step}
    given = workflow["env"] | job["env"] | {"RUNNER_TEMP": tmp_path, "GITHUB_STEP_SUMMARY": summary}

    def step(name, **more):
        return run(repository, "bash", "-e", "-c", scripts[name], **given, **more)

    record(repository, "1.5")
    step("Say what the physics did", BASE="0" * 40).ok()  # A first push.
    record(repository, "2.5")
    step("Say what the physics did", BASE="HEAD^1").ok()
    assert "1.5" in summary.read_text()
    assert "2.5" in summary.read_text()
    assert (tmp_path / "physics-diff.html").is_file()
    step("Check the recordings").ok()
    step("Build").ok()
    assert "<replay-player" in (tmp_path / "site/tutorials/ball/index.html").read_text()

    repository.write("the docs/drop.txt", "3.5")
    step("Check the recordings").fails_with("drop.txt")


def test_the_commit_job_gets_recordings_into_the_repository(repository, tmp_path):
    workflow = yaml.safe_load(repository.read(WORKFLOW))
    assert workflow["defaults"]["run"]["shell"] == "bash"
    jobs = workflow["jobs"].items()
    assert [n for n, job in jobs if job.get("permissions", {}).get("contents")] == ["commit"]
    remote = tmp_path / "remote.git"
    repository.write("the docs/replays/assets/unused.json", "{}")
    record(repository, "1.5")
    repository.git("clone", "--bare", ".", str(remote))
    repository.git("remote", "add", "origin", str(remote))
    repository.git("push", "origin", "HEAD:refs/heads/live")
    artifact = shutil.copytree(repository.root / "the docs/replays", tmp_path / "replays")
    given = {"RUNNER_TEMP": tmp_path, "GITHUB_REF": "refs/heads/live", "GITHUB_REF_NAME": "live"}

    def commit(branch):
        step = workflow["jobs"]["commit"]["steps"][-1]["run"]
        done = run(repository, "bash", "-eo", "pipefail", "-c", step, **workflow["env"], **given)
        listed = run(repository, "git", "-C", remote, "ls-tree", "-r", "--name-only", branch)
        return done.ok().output, [Path(n).name for n in listed.output.split("\n") if "replays" in n]

    assert commit("live") == ("", ["unused.json", "ball.json"])
    (artifact / "assets/unused.json").rename(artifact / "new.json")
    assert commit("live")[1] == ["ball.json", "new.json"]
    (remote / "hooks").mkdir(exist_ok=True)
    (remote / "hooks/update").write_text('#!/bin/sh\ntest "$1" != refs/heads/live\n')
    (remote / "hooks/update").chmod(0o755)
    (artifact / "new.json").unlink()
    said, files = commit("replays/live")
    assert ("Merge replays/live into it" in said, files) == (True, ["ball.json"])


def test_lfs_files_and_submodules_are_fetched_where_the_repository_has_them(repository):
    assert not {"lfs:", "submodules:"} & set(repository.read(WORKFLOW).split())
    repository.write("robots/.gitattributes", "*.DAE filter=lfs diff=lfs merge=lfs -text\n")
    repository.write(".gitmodules", "")
    shutil.rmtree(repository.root / ".github")
    repository.call("init", "the docs", "--github", "--package", URL)
    jobs = yaml.safe_load(repository.read(WORKFLOW))["jobs"]
    for name in ("record", "build"):
        options = jobs[name]["steps"][0]["with"]
        assert (options["lfs"], options["submodules"]) == (True, "recursive")
    assert jobs["commit"]["steps"][0]["with"] == {"lfs": True}


def test_the_build_job_installs_the_theme_and_no_engine(repository):
    def pinned(name):
        return f"{name}=={metadata.version(name)}"

    def lines(name):
        listed = repository.read(f".github/requirements-{name}.txt").splitlines()
        return [line for line in listed if not line.startswith("#")]

    assert lines("site") == [f"mkdocs-replay @ {URL}", pinned("mkdocs"), pinned("mkdocs-material")]
    assert {pinned("newton"), pinned("warp-lang")} <= set(lines("engines"))


def test_the_packages_that_recordings_name_are_pinned_with_the_engines(repository):
    record(repository, "1.5")
    path = repository.root / "the docs/replays/ball.json"
    packages = {"scipy": "0.1", "not-here": "2.0", "--pre\nx": "1"}
    path.write_text(json.dumps(json.loads(path.read_text()) | {"packages": packages}))
    (repository.root / ".github/requirements-engines.txt").unlink()
    repository.call("init", "the docs", "--github", "--package", URL)
    lines = repository.read(".github/requirements-engines.txt").splitlines()
    assert {f"scipy=={metadata.version('scipy')}", "not-here==2.0"} <= set(lines)
    assert "--pre" not in lines


@pytest.mark.parametrize(
    ("given", "line"),
    [
        ("https://me:token@example.invalid/a.git", "git+https://example.invalid/a.git"),
        ("git@example.invalid:team/a.git", "git+ssh://git@example.invalid/team/a.git"),
        ("wheels/a.whl", "./wheels/a.whl"),
        ("../outside.whl", None),
        ("mkdocs-replay", None),
    ],
)
def test_the_package_comes_from_a_place_that_github_can_reach(tmp_path, given, line):
    site = Team(tmp_path / "project")
    site.git("init")
    for wheel in ("wheels/a.whl", "../outside.whl"):
        site.write(wheel, "")
    result = site.call("init", "--github", "--package", given, code=0 if line else 1)
    if line:
        listed = site.read(".github/requirements-site.txt").splitlines()
        assert line in [each.removeprefix("mkdocs-replay @ ") for each in listed]
    else:
        assert "Give --package a git URL" in result.output
        assert not (site.root / ".github").exists()


def test_the_hook_stops_a_commit_with_a_stale_run(repository, tmp_path):
    hooks = Team(tmp_path / "hooks")
    hooks.write(".pre-commit-hooks.yaml", (REPOSITORY / ".pre-commit-hooks.yaml").read_bytes())
    hooks.git("init")
    hooks.commit()
    hooks.git("tag", "v1")
    # As `system`, the hook uses this environment, where it would otherwise install its own.
    hook = {"id": "replay-check", "language": "system", "args": ["-f", "the docs/mkdocs.yml"]}
    config = {"repos": [{"repo": str(hooks.root), "rev": "v1", "hooks": [hook]}]}
    repository.write(".pre-commit-config.yaml", yaml.dump(config))
    record(repository, "1.5")

    def pre_commit():
        return run(repository, "pre-commit", "run", PRE_COMMIT_HOME=tmp_path / "home")

    assert "Passed" in pre_commit().ok().output
    repository.git("rm", "the docs/drop.txt")
    pre_commit().fails_with("ball (tutorials/ball.py): stale")

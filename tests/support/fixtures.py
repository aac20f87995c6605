"""Projects that tests in several folders share."""

import shutil

import pytest

from replay.run.local.executor import LocalExecutor
from support.fake_gpus import fake_cuda, two_gpus  # noqa: F401
from support.run import Workshop
from support.teams import Team


@pytest.fixture(scope="session")
def executor():
    """One warm worker for all these tests, so that each also shows that it leaks no state."""
    shared = LocalExecutor(found=())
    yield shared
    shared.close()


@pytest.fixture
def shop(tmp_path, executor):
    return Workshop(tmp_path / "project", executor)


@pytest.fixture
def own_shop(tmp_path):
    """With a worker of its own, for a test that changes what a worker starts with."""
    shop = Workshop(tmp_path / "project", LocalExecutor(found=()))
    yield shop
    shop.executor.close()


@pytest.fixture(scope="session")
def recorded(tmp_path_factory):
    """The site, recorded on this machine and committed. Tests only read it."""
    team = Team(tmp_path_factory.mktemp("recorded")).furnish()
    team.call("record")
    team.git("init", "--initial-branch", "main")
    team.commit()
    return team


def _copy(source, folder):
    team = Team(folder)
    shutil.copytree(source.root, folder, dirs_exist_ok=True)
    return team


@pytest.fixture
def team(recorded, tmp_path):
    """A copy of it."""
    return _copy(recorded, tmp_path / "project")


@pytest.fixture(scope="session")
def bumped(recorded, tmp_path_factory):
    """A copy in which gravity went from 9.81 to 10.81, recorded again and not committed."""
    team = _copy(recorded, tmp_path_factory.mktemp("bumped"))
    team.set_gravity(10.81)
    team.call("record")
    return team

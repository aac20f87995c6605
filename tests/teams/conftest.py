import shutil

import pytest

from support.teams import Team


@pytest.fixture(scope="package")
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


@pytest.fixture(scope="package")
def bumped(recorded, tmp_path_factory):
    """A copy in which gravity went from 9.81 to 10.81, recorded again and not committed."""
    team = _copy(recorded, tmp_path_factory.mktemp("bumped"))
    team.set_gravity(10.81)
    team.call("record")
    return team

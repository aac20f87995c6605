import pytest

from replay.run.local import LocalExecutor
from support.run import Workshop


@pytest.fixture(scope="package")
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

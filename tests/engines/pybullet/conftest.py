import pybullet
import pytest


@pytest.fixture(autouse=True)
def _no_client_is_left():
    yield
    for client in range(8):
        if pybullet.isConnected(client):
            pybullet.disconnect(client)

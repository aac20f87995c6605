"""Libraries on top of MuJoCo, each in a process of its own, as they choose an OpenGL on import."""

import pytest

pytestmark = [pytest.mark.engine, pytest.mark.slow]


def test_dm_control_renders_and_its_settling_steps_are_no_run(shop):
    script = """
        from dm_control import suite, viewer
        env = suite.load("finger", "spin", {"time_limit": 0.2, "random": 0})
        env.reset()
        assert env.physics.render(32, 32).std() > 5
        viewer.launch(lambda: env)
    """
    file = shop.record(shop.add("a", script))
    assert [variant.frames for variant in file.variants] == [13]

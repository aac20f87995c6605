"""The inspector under a finger, and its keys."""

import pytest

from support.lab import Lab
from support.model import Inspector
from support.touch import PHONE, check_slider, keys_that_reach_the_theme

pytestmark = pytest.mark.slow


def test_a_swipe_on_a_joint_only_scrolls_and_no_key_turns_the_page(models, new_page):
    robot = Inspector.open(new_page(**PHONE), f"{models[1]}robot.html").compiled().tab("Joints")
    assert keys_that_reach_the_theme(robot.page, ".,np") == []
    check_slider(robot.role("slider", "shoulder"))
    robot.button("Run it live").tap()
    lab = Lab(robot.page)
    lab.wait("player.currentTime > 0")
    assert keys_that_reach_the_theme(robot.page, ".") == []
    lab.wait("player.paused")

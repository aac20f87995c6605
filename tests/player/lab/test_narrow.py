import numpy as np
import pytest

from support.lab import Lab

pytestmark = [pytest.mark.engine, pytest.mark.slow]


def test_both_balls_are_whole_on_a_phone(new_page, labs):
    lab = Lab.open(new_page(viewport={"width": 390, "height": 800}), f"{labs[1]}balls.html")
    lab.element.scroll_into_view_if_needed()
    covered = (lab.picture()[..., 3] == 255).any(axis=0)
    assert not covered[0] and not covered[-1]
    assert np.count_nonzero(np.diff(covered)) == 4  # Two sides of two balls.

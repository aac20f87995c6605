"""One item of the URDF coverage benchmark, and that its comparison can fail."""

from pathlib import Path

import pytest

from replay.core.paths import locate
from replay.models.loading import load_model
from support.sites import REPOSITORY

pytestmark = [pytest.mark.engine, pytest.mark.slow]


def test_an_arm_agrees_with_pybullet_and_a_wrong_one_does_not(monkeypatch):
    monkeypatch.syspath_prepend(REPOSITORY / "benchmarks")
    from coverage_of_urdfs import READERS, check, difference

    path = Path(locate("pybullet_data")[0], "kuka_iiwa/model.urdf")
    assert check("pybullet/kuka_iiwa", path) == ""
    theirs, model = READERS["pybullet"](path), load_model(path).model
    model.mesh_vert[:] *= 2
    assert "outline is off" in difference(model, theirs)
    model.body("lbr_iiwa_link_3").pos[0] += 0.001
    words, _, metres = difference(model, theirs).rpartition(" ")
    assert words.endswith("lbr_iiwa_link_3 is off by")
    assert float(metres) == pytest.approx(0.001, rel=0.02)

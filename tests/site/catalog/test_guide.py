"""The lab of the MJCF guide. Its scripts check their own claims whenever they are recorded."""

import pytest

from support.lab import Lab, lesson_lab
from support.site_builds import build
from support.sites import REPOSITORY

pytestmark = pytest.mark.slow

ARM = "tutorials/models/two_link_arm.xml"


def test_the_contact_jams_the_shoulder_alone(site, page, serve):
    site.write(ARM, (REPOSITORY / ARM).read_bytes())
    readouts = "stopAt: 3\nreadouts:\n" + "".join(
        f"  - {{label: q{index}, expr: 'data.qpos[{index}]'}}\n" for index in (0, 1)
    )
    site.write("docs/index.md", lesson_lab("mjcf").replace("readouts:\n", readouts))
    build(site).ok()
    lab = Lab.open(page, serve(site.root / "site")).start()
    free = lab.finish()
    assert (free["q0"], free["q1"], free["Contacts"]) == pytest.approx((1.2, -1, 0), abs=0.02)

    lab.element.get_by_label("Post and upper arm").select_option("In contact")
    lab.wait("player.readouts.Contacts > 0")
    jammed = lab.finish()
    assert jammed["Shoulder torque"] == 2
    assert jammed["q0"] < 0.6 and jammed["q1"] == pytest.approx(-1, abs=0.02)

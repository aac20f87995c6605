"""Beside sphinx-gallery."""

import pytest

from replay.format import load
from support.sites import FALLING_BALL
from support.sphinx import SphinxSite
from support.teams import replay

pytestmark = [pytest.mark.slow, pytest.mark.engine]

CONF = """\
extensions += ["sphinx_gallery.gen_gallery"]
sphinx_gallery_conf = {"examples_dirs": "tutorials", "gallery_dirs": "auto", "image_scrapers": ()}
exclude_patterns = ["tutorials"]
"""
EXAMPLE = '''\
"""
A drop
======
"""

import mujoco

model = mujoco.MjModel.from_xml_string(
    '<mujoco><worldbody><body><freejoint/><geom size="0.1"/></body></worldbody></mujoco>'
)
data = mujoco.MjData(model)

# %%
# Let go.
while data.time < 0.4999:
    mujoco.mj_step(model, data)

# %%
# Look.
print(f"{data.qpos[2]:.3f}")
'''


def test_a_player_stands_under_the_block_that_simulated(tmp_path):
    site = SphinxSite(tmp_path, CONF)
    site.write("docs/index.rst", "Home\n====\n\n.. toctree::\n\n   auto/index\n")
    site.write("docs/tutorials/GALLERY_HEADER.rst", "Examples\n========\n")
    site.write("docs/tutorials/plot_drop.py", EXAMPLE)
    site.write(
        "docs/tutorials/plot_own.py", FALLING_BALL.replace("ball\n", "ball\n" + "=" * 14 + "\n", 1)
    )
    site.write("docs/tutorials/plot_sum.py", '"""\nA sum\n=====\n"""\nprint(1 + 1)\n')
    done = site.python("-m", "sphinx", "-W", "docs", "out/html").ok()
    assert "Recording" not in done.output  # The examples ran once, and are no tutorials of ours.

    built = site.build().ok()
    parts = built.page("auto/plot_drop.html").select(".highlight-Python, replay-player")
    assert [part.name for part in parts] == ["div", "div", "replay-player", "div"]
    assert built.page("auto/plot_own.html").select("replay-player")
    assert "assets/replay" not in str(built.page("auto/plot_sum.html"))
    (variant,) = load(site.root / "docs/auto/images/plot_drop-1.scraped.json").variants
    printed = float(built.texts("auto/plot_drop.html", ".sphx-glr-script-out")[0])
    assert printed == pytest.approx(-9.81 / 2 * 0.5**2, abs=0.01)
    assert variant.poses[-1, 0, 2] == pytest.approx(printed, abs=0.001)
    assert not (site.root / "docs/replays").exists()
    replay(site.root, "check")

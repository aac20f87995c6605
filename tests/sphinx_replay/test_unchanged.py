"""A build in which nothing has changed does none of our work, and misses no change."""

import shutil
import time
from unittest import mock

import pytest

from sphinx_replay.extension import SphinxSite as Extension
from support.sites import FALLING_BALL
from support.sphinx import SphinxSite

pytestmark = pytest.mark.slow

READS = FALLING_BALL.replace("9.81", "float(open('g.txt').read())").replace(
    "rec.save()", "rec.fact('end', z, digits=3)\nrec.save()"
)


def works(site, *flags, **keys):
    """Whether the extension proper takes part in a build, and that build."""
    with mock.patch.object(Extension, "start", autospec=True, side_effect=Extension.start) as start:
        built = site.build(*flags, **keys)
    return start.called, built


def settle(site):
    for _ in range(3):
        time.sleep(0.03)  # What was saved within a tick of a build's start is not trusted.
        if not works(site)[0]:
            return
    pytest.fail("every build does all the work")


def test_each_kind_of_change_is_still_seen(tmp_path):
    site = SphinxSite(tmp_path)
    site.write("docs/tutorials/drop.py", READS)
    site.write("docs/tutorials/drop.rst", "It ends at :fact:`end`.")
    site.write("docs/tutorials/g.txt", "8")
    site.build().ok()
    settle(site)
    assert site.build().ok().written == set()

    site.write("docs/tutorials/g.txt", "4")
    assert site.build().ok().texts("tutorials/drop.html", ".replay-fact") == ["1.00"]

    settle(site)
    assert site.build("-a").ok().texts("tutorials/drop.html", ".replay-fact") == ["1.00"]

    settle(site)
    site.write("docs/new.rst", ":orphan:\n\nNew\n===\n\n.. replay:: tutorials/drop.py\n")
    assert site.build().ok().page("new.html").select("replay-player")

    settle(site)
    site.write("docs/tutorials/more.py", FALLING_BALL)
    assert len(site.build().ok().page("tutorials/index.html").select(".replay-card")) == 2

    settle(site)
    shutil.rmtree(site.root / "out/html/assets")
    assert (site.build().ok().folder / "assets/replay/player.js").is_file()

    settle(site)
    (site.root / "docs/replays/more.json").unlink()
    for _ in range(3):  # A warning is given at every build.
        assert "more" in site.build(env={"REPLAY_RECORD": "never"}).warnings[0]

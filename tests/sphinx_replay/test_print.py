"""Builders whose pages run no script."""

import re
import zipfile

import pytest
from PIL import Image

from support.sites import FALLING_BALL
from support.sphinx import SphinxSite

pytestmark = [pytest.mark.slow, pytest.mark.browser]

FACTS = 'rec.fact("small", 3.14159e-7, unit="s^-1")\nrec.fact("large", 1234567)\nrec.save()'
PAGE = """\
Home
====

.. replay:: ball.py
   :poster:

:fact:`small`, :fact:`large`

.. replay-output:: plot.py
"""
PLOT = "import matplotlib.pyplot as plt\n\nplt.plot([0, 1])\nplt.show()\n"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = SphinxSite(tmp_path_factory.mktemp("print"), "project = 'a'\nversion = copyright = '1'")
    site.write("docs/ball.py", FALLING_BALL.replace("rec.save()", FACTS))
    site.write("docs/plot.py", PLOT)
    site.write("docs/index.rst", PAGE)
    site.replay("record").ok()  # Elsewhere, since this process may have a browser open already.
    return site


def test_numbers_have_no_character_that_pdflatex_lacks(site):
    text = (site.build(builder="latex").ok().folder / "a.tex").read_text()
    assert r"3.142 × 10$^{\text{\textendash{}7}}$" in text.replace("\xa0", " ")
    assert "1\xa0234\xa0567" in text
    assert not set("⁻−\N{NARROW NO-BREAK SPACE}") & set(text)
    assert "Figure 1 drawn by plot.py" in text  # It is an SVG.


def test_a_player_is_its_poster(site):
    latex = site.build(builder="latex").ok().folder
    (name,) = re.findall(r"includegraphics\{\{(\w+)\}\.png\}", (latex / "a.tex").read_text())
    assert Image.open(latex / f"{name}.png").size == (1200, 630)
    book = zipfile.ZipFile(site.build(builder="epub").ok().folder / "a.epub")
    assert f"_images/{name}.png" in book.namelist()
    assert f"_images/{name}.png" in book.read("index.xhtml").decode()
    assert (
        "[Simulation of ball.py]" in (site.build(builder="text").folder / "index.txt").read_text()
    )

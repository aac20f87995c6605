"""A mistake is one warning, at its file and line."""

import pytest

from support.sites import FALLING_BALL
from support.sphinx import SphinxSite

pytestmark = pytest.mark.slow

RST = """\
:orphan:

.. replay:: ball.py
   :hieght: 200

.. replay:: bal.py

.. note::

   .. replay:: ball.py
      :title: Fine
      :charts: speed

      See :doc:`absent`.

:fact:`absent`

.. replay-quiz::

   questions:
     - q: Why?
       options: [a, b]
       answer: 7

.. replay-viewer:: extra
"""
MYST = """\
---
orphan: true
---
# Page

```{replay} ball.py
---
id: other
speed: 99
---
```

```{replay} ball.py
:title: Fine
:caption: See {doc}`nowhere`.
```
"""
EXPECTED = {
    "a.rst:4": '"hieght" is not a key of a replay block. Did you mean "height"?',
    "a.rst:6": 'there is no file "bal.py"',
    "a.rst:12": 'chart "speed" is not a metric of ball.py',
    "a.rst:14": "unknown document: 'absent'",
    "a.rst:23": '"answer" is 7',
    "a.rst:25": "replay-viewer takes no argument",
    "b.md:9": '"speed" must be a number',
    "b.md:15": "unknown document: 'nowhere'",
    "tutorials/broken.py:3": "ZeroDivisionError",
    "tutorials/one.rst:2": '"speed" must be a number',
    "tutorials/one.rst:9": "unknown document: 'gone'",
    "tutorials/two.md:5": "unknown document: 'lost'",
    "tutorials/two.py:3": "Inline emphasis start-string without end-string",
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    site = SphinxSite(tmp_path_factory.mktemp("mistakes"), 'extensions += ["myst_parser"]')
    site.write("docs/ball.py", FALLING_BALL)
    site.write("docs/a.rst", RST.replace("\n", "\r\n").encode("utf-8-sig"))
    site.write("docs/b.md", MYST)
    site.write("docs/tutorials/broken.py", "x = 1\n\nx / 0\n")
    site.write("docs/tutorials/one.py", FALLING_BALL)
    site.write(
        "docs/tutorials/one.rst", ":group: A\n:speed: 99\n\nText.\n\nMore\n----\n\n:doc:`gone`\n"
    )
    site.write("docs/tutorials/two.py", FALLING_BALL.replace("It drops", "It *drops"))
    site.write("docs/tutorials/two.md", "## More\n\nText.\n\n{doc}`lost`\n")
    return site.build(strict=False).ok()


@pytest.mark.parametrize("place", EXPECTED)
def test_it_is_a_warning_at_its_line(built, place):
    _, after = built.output.split(f"docs/{place}: WARNING: ")
    assert EXPECTED[place] in after.partition("WARNING")[0]


def test_the_page_shows_it_too(built):
    assert "hieght" in built.texts("a.html", "[data-state=mistake]")[0]
    assert built.texts("a.html", ".replay-fact-stale") == ["[absent: not measured]"]


@pytest.mark.parametrize(
    ("conf", "words"),
    [
        ("replay_tutorails = 'a'", 'Did you mean "replay_tutorials"?'),
        ("replay_timeout = 'soon'", 'conf.py: "timeout" must be a number above 0, not "soon"'),
    ],
)
def test_a_bad_option_stops_the_build_with_no_bug_report(tmp_path, conf, words):
    assert "Traceback" not in SphinxSite(tmp_path, conf).build().fails_with(words).output


def test_markdown_with_no_parser_is_named(tmp_path):
    site = SphinxSite(tmp_path, "replay_record = 'never'")
    site.write("docs/tutorials/ball.py", FALLING_BALL)
    site.write("docs/tutorials/ball.md", "Text")
    site.build().fails_with('ball.md:: WARNING: this text is on no page. Add "myst_parser"')

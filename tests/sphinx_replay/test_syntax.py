"""Finding directives without Sphinx, and reading their options."""

import pytest
import yaml
from docutils.core import publish_doctree
from docutils.parsers.rst import Directive as RstDirective
from docutils.parsers.rst import directives
from hypothesis import given
from hypothesis import strategies as st
from sphinx.util.docutils import docutils_namespace

from replay.core.text import Passage, SourceLocation
from sphinx_replay.syntax.blocks import split_options
from sphinx_replay.syntax.directives import find_directives
from sphinx_replay.syntax.titles import plain, split_page


def text(written, name="page.rst"):
    return Passage(written, SourceLocation(name, 1))


OPENINGS = [".. note::", "Code::", "..", ".. comment", ".. code:: rst", "- Item", "Term", "1. One"]


@given(st.lists(st.lists(st.sampled_from(OPENINGS), max_size=3), max_size=3))
def test_the_scan_finds_what_docutils_does(nests):
    lines = []
    for nest in nests:
        margin = ""
        for opening in nest:
            lines += [margin + opening, *[""] * (opening not in ("..", "Term"))]
            margin += "  " if opening[0] == "-" else "   "
        lines += [f"{margin}.. replay:: {len(lines) + 1}", "", "Text", ""]
    seen = []

    class Probe(RstDirective):
        required_arguments = 1

        def run(self):
            seen.append(int(self.arguments[0]))
            return []

    with docutils_namespace():
        directives.register_directive("replay", Probe)
        publish_doctree("\n".join(lines), settings_overrides={"report_level": 5})
    found = [d.place.line for d in find_directives(text("\n".join(lines))) if d.name == "replay"]
    assert found == seen


def test_myst_nests_fences_and_restructuredtext():
    page = (
        "`````{note}\n> ```{replay} a\n> ```\n\n````{eval-rst}\n.. replay:: b\n````\n`````\n\n"
        "````{code-block} md\n```{replay} c\n```\n````\n\n    ```{replay} d\n    ```\n"
    )
    found = (each for each in find_directives(text(page, "a.md")) if each.name == "replay")
    assert [(each.argument, each.place.line) for each in found] == [("a", 2), ("b", 6)]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ([":title: Speed: 3 m/s # fast"], {"title": "Speed: 3 m/s # fast"}),
        ([":title: Lap #2"], {"title": "Lap #2"}),
        ([":caption: *Two*", "   lines"], {"caption": "*Two* lines"}),
        ([":caption: {fact}`a` and [b](c)"], {"caption": "{fact}`a` and [b](c)"}),
        ([":caption: 'Quoted'"], {"caption": "Quoted"}),
        ([':caption: "Up" is +z'], {"caption": '"Up" is +z'}),
        ([":charts: a, b", ":worlds: 0"], {"charts": ["a", "b"], "worlds": [0]}),
        ([":charts:", "  - a", "  - {key: b}"], {"charts": ["a", {"key": "b"}]}),
        ([":trends: a falls with m, b is level"], {"trends": ["a falls with m", "b is level"]}),
        ([":camera: [{time: 0},", "  {time: 4}]"], {"camera": [{"time": 0}, {"time": 4}]}),
        ([":values: {mu: 0.9}", ":start: 1.5"], {"values": {"mu": 0.9}, "start": 1.5}),
        ([":any-version:", ":loop: false"], {"anyVersion": True, "loop": False}),
        ([":setup: |", "  a;", "", "  b;"], {"setup": "a;\n\nb;"}),
        (["---", "height: 200", "---"], {"height": 200}),
    ],
)
def test_an_option_is_yaml_on_its_own_lines(lines, expected):
    keys, rest = split_options([*lines, "Content"])
    assert yaml.safe_load("\n".join(keys)) == expected
    assert (len(keys), rest) == (len(lines), ["Content"])


@pytest.mark.parametrize(
    ("written", "name", "title", "introduction"),
    [
        ("A\n===\n\nText\n\nB\n---\n", "a.rst", "A", "Text"),
        ("===\n A\n===\nText\n\nB\n===\n", "a.rst", "A", "Text"),
        ("A\n---\n\nText\n", "a.rst", "", ""),
        ("A\n===\n\nText\n\nB\n===\n", "a.rst", "", ""),
        ("Text\n\n----\n\nMore\n", "a.rst", "", "Text\n\n----\n\nMore"),
        ("# A\nText\n```\n## Code\n```\n## B", "a.md", "A", "Text\n```\n## Code\n```"),
        ("## A\n\nText", "a.md", "", ""),
    ],
)
def test_a_pages_title_is_told_from_its_first_section(written, name, title, introduction):
    parts = split_page(text(written, name))
    assert (parts.title.text, parts.introduction.text.strip()) == (title, introduction)


def test_a_line_as_plain_text():
    line = "A **bold** ``a*b`` m*g*h :class:`~Arm` `link <https://example.org>`_"
    assert plain(text(line)) == "A bold a*b m*g*h Arm link"
    assert plain(text("A **bold** {class}`Arm` [link](a.md)", "a.md")) == "A bold Arm link"

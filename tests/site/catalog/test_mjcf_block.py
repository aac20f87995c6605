"""The `mjcf` block, and `mjcf error`."""

import mujoco
import pytest

from support.catalog import WEDGE, model
from support.site_builds import build, new_site, texts

pytestmark = pytest.mark.engine

GOOD = model()
BAD = '<mujoco>\n<worldbody>\n<body name="&lt;b&gt;">\n<joint/>\n</body>\n</worldbody>\n</mujoco>\n'


def fence(options, body=""):
    return f"```mjcf {options}\n{body}```\n\n"


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    """Equal XML is compiled once, so these tests share a project."""
    marked = model(after="<!-- --8<-- [start:o] -->\n<option/>\n<!-- --8<-- [end:o] -->\n")
    return new_site(tmp_path_factory, {"a.xml": marked})


def test_mujocos_own_words_stand_under_the_marked_line(shared):
    listed = "".join(f"    {line}\n" for line in fence("error", BAD).splitlines())
    shared.write("docs/index.md", f"{fence('', GOOD)}{fence('file=a.xml part=o')}- In\n\n{listed}")
    good, part, bad = build(shared).ok().content().select(".replay-mjcf")
    assert good.code.text == GOOD and not good.select(".replay-refusal")
    assert part.code.text.strip() == "<option/>"
    with pytest.raises(ValueError, match="mass") as refusal:
        mujoco.MjModel.from_xml_string(BAD)
    assert bad.samp.text == str(refusal.value).strip()
    assert bad.find_parent("li") and not bad.select("b")
    assert texts(bad.select(".hll")) == ['<body name="&lt;b&gt;">']
    assert build(shared, record="never").ok().ran == []


@pytest.mark.parametrize(
    ("options", "body", "message"),
    [
        ("", BAD, "docs/index.md:6: MuJoCo refuses this MJCF"),
        ("error", GOOD, "docs/index.md:3: this MJCF compiles, but its block says `error`"),
        ('error="top level"', BAD, 'but not with "top level"'),
        ("eror", BAD, 'Did you mean "error"?'),
        ("", "", "either XML on the lines below, or file=PATH"),
        ("file=b.xml", "", 'there is no file "b.xml"'),
    ],
)
def test_mistakes(shared, options, body, message):
    shared.write("docs/index.md", f"# Home\n\n{fence(options, body)}")
    built = build(shared, strict=False)
    assert not built.passed and message in "\n".join(built.errors)


def test_an_error_ends_when_its_missing_mesh_arrives(site):
    meshed = model(after='<asset><mesh file="wedge.obj"/></asset>')
    site.write("docs/index.md", fence("error", meshed))
    assert "wedge.obj" in build(site).ok().content().samp.text
    site.write("wedge.obj", WEDGE)
    assert "compiles, but" in build(site).errors[0]

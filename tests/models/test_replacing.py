"""Which files a conversion may replace."""

import pytest
from PIL import Image

from replay import ReplayError, convert
from support.convert_models import mjcf
from support.files import tree, write
from support.teams import replay

pytestmark = pytest.mark.engine

_ASSETS = """<asset><mesh name="a" file="a.obj" scale="1 1 {}"/>
<texture name="t" type="2d" file="t.png"/><material name="m" texture="t"/></asset>"""
_UV = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nvt 0 0\nvt 1 0\nvt 0 1\n" + "".join(
    f"f {a}/1 {b}/2 {c}/3\n" for a, b, c in ("132", "124", "143", "234")
)


def model(folder, size):
    write(folder / "a.obj", _UV)
    Image.new("RGB", (2, 2), (size, 0, 0)).save(folder / "t.png")
    text = mjcf('<geom type="mesh" mesh="a" material="m"/>', _ASSETS.format(size))
    return write(folder / "m.xml", text)


def test_converting_back_leaves_the_handwritten_model(tmp_path):
    text = write(tmp_path / "arm.xml", mjcf()).read_text()
    replay(tmp_path, "convert", "arm.xml", "arm.urdf")
    output = replay(tmp_path, "convert", "arm.urdf", "arm.xml", code=1).output
    assert "arm.xml: there already" in output and "--force" in output
    assert (tmp_path / "arm.xml").read_text() == text
    replay(tmp_path, "convert", "arm.urdf", "arm.xml", "--force")
    assert (tmp_path / "arm.xml").read_text() != text


@pytest.mark.parametrize("name", ["r.urdf", "r.sdf", "r.usda", "r.usdc"])
def test_an_output_is_replaced_until_it_is_edited(tmp_path, name):
    out = tmp_path / "out"
    convert(model(tmp_path, 1), out / name)
    first = tree(out)
    files = convert(model(tmp_path, 2), out / name).files
    assert all(tree(out)[file] != first[file] for file in files)
    (texture,) = out.rglob("*.png")
    Image.open(texture).verify()
    for file in files:
        content = (out / file).read_bytes()
        (out / file).write_bytes(content[:40] + b" " + content[40:])
        before = tree(out)
        with pytest.raises(ReplayError, match=f"{file}: there already"):
            convert(model(tmp_path, 3), out / name)
        assert tree(out) == before
        convert(model(tmp_path, 3), out / name, force=True)


def test_a_checkout_with_other_line_ends_is_no_edit(tmp_path):
    for name in convert(model(tmp_path, 1), tmp_path / "r.urdf").files:
        if not name.endswith(".png"):
            write(tmp_path / name, (tmp_path / name).read_bytes().replace(b"\n", b"\r\n"))
    convert(model(tmp_path, 2), tmp_path / "r.urdf")
    assert b"\r" not in (tmp_path / "r.urdf").read_bytes()


def test_a_link_is_not_replaced(tmp_path):
    (tmp_path / "r.urdf").symlink_to("elsewhere.urdf")
    with pytest.raises(ReplayError, match="there already"):
        convert(model(tmp_path, 1), tmp_path / "r.urdf")

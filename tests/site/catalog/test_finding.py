"""Which files become models, what they are called, and whose they are. Nothing is compiled."""

import pytest

from replay.models.terms import terms_in_folder, terms_in_package
from support.catalog import MIT, cards, catalog, model, scene
from support.convert_models import installed, urdf
from support.site_builds import build
from support.sites import REPOSITORY

pytestmark = pytest.mark.slow

ONE = model()
BSD = "Redistribution and use in source and binary\r\nforms, with or without modification"


def listed(site, files, *keys):
    for name, content in files.items():
        site.write(name, content)
    site.write("docs/index.md", catalog(*keys))
    return build(site, strict=False, record="never").ok()


@pytest.mark.parametrize(
    ("files", "keys", "titles"),
    [
        ({"m/a.xml": ONE, "m/b.URDF": urdf(), "m/c.mjcf": ONE}, ["files: m"], ["A", "B", "C"]),
        ({"m/a.xml": ONE, "m/s.xml": scene("a.xml")}, ["files: [m, m/*.xml, ./m/s.xml]"], ["S"]),
        ({"m/a.xml": ONE, "m/shared.xml": "<mujoco><default/></mujoco>"}, ["files: m"], ["A"]),
        ({"m/a.xml": ONE, "m/a.urdf": urdf()}, ["files: m"], ["A (urdf)", "A (xml)"]),
        ({"m/x/robot.xml": ONE, "m/y/robot.xml": ONE}, ["files: m/*/robot.xml"], ["X", "Y"]),
        ({"m/x/a.xml": ONE, "m/x/b.xml": ONE}, ["files: m/**/*.xml"], ["A", "B"]),
        ({"m/a.xml": ONE, "m/test/b.xml": ONE}, ["files: m", "exclude: m/test"], ["A"]),
        ({"m/a.xml": ONE, "m/a_mjx.xml": ONE}, ["files: m", "exclude: '**/*_mjx.xml'"], ["A"]),
        ({"m/a.xml": ONE, "m/.git/b.xml": ONE}, ["files: m"], ["A"]),
        ({"m [old]/a b.xml": ONE.encode("utf-8-sig")}, ["files: m [old]"], ["A b"]),
        ({"m/a.xml": ONE}, [r"files: m\*.xml"], ["A"]),
    ],
)
def test_layouts(site, files, keys, titles):
    assert list(cards(listed(site, files, *keys).content())) == titles


def test_seventy_models_get_seventy_pages(site):
    names = [f"maker_{number}" for number in range(66)] + ["index", "a-b", "a_b", "机器人"]
    files = {f"m/{name}/scene.xml": scene("robot.xml") for name in names}
    files |= {f"m/{name}/robot.xml": ONE for name in names}
    links = [card["href"] for card in listed(site, files, "files: m").content().select("a[href]")]
    assert len(set(links)) == 70 == len(list(site.root.glob("site/models/*/index.html")))


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (["files: n/*.xml"], 'docs/index.md:2: "n/*.xml" matches no .xml'),
        (["files: m/arn.xml"], 'Did you mean "arm.xml"?'),
        (["files: m", "exclude: m"], "docs/index.md:2: none of these files is a model"),
        (["file: m"], 'Did you mean "files"?'),
        (["files: m", "credit: By {{ me }}"], "docs/index.md:1: this block adds pages"),
        (["features: 3"], 'exactly one of "files"'),
        (["of: other.md"], 'docs/index.md:2: the page "other.md" has no catalog'),
        (["files: package://nowhere/*.xml"], 'the package "nowhere" is not installed'),
    ],
)
def test_mistakes(site, keys, message):
    site.write("m/arm.xml", ONE)
    site.write("docs/index.md", catalog(*keys))
    built = build(site, strict=False, record="never")
    assert not built.passed and message in "\n".join(built.errors)


@pytest.mark.parametrize(
    ("files", "licence"),
    [
        ({"LICENSE": (REPOSITORY / "LICENSE").read_bytes()}, "Apache-2.0"),
        ({"LICENSE": MIT, "m/licence.txt": BSD}, "BSD-2-Clause"),
        ({"m/COPYING": f"{BSD} may not be used to endorse or promote"}, "BSD-3-Clause"),
        ({"m/LICENSE.md": MIT.encode("utf-8-sig")}, "MIT"),
        ({"LICENSE": MIT, "m/a.xml": f"<!-- SPDX-License-Identifier: Zlib-->{ONE}"}, "Zlib"),
        ({"LICENSE": MIT, "m/LICENSE": "Ask us first."}, ""),
        ({"../LICENSE": MIT}, ""),
        ({"LICENSE": MIT, "m/README.md": "# A\r\nlicense: MPL-2.0\r\n"}, "MPL-2.0"),
        ({"m/LICENSE": MIT + "But never for profit. " * 40}, ""),
        ({"m/LICENSE": "The arm is ours. " * 20 + "The hand: Apache License, Version 2.0"}, ""),
        ({"m/LICENSE": f"{BSD}. All advertising materials... endorse or promote"}, ""),
    ],
)
def test_the_nearest_licence_holds(site, files, licence):
    for name, content in ({"m/a.xml": ONE} | files).items():
        site.write(name, content)
    assert terms_in_folder(site.root / "m/a.xml", site.root).licence == licence


def test_a_packages_licence_is_not_taken_for_its_models():
    terms = terms_in_package(installed("newton", "examples/assets/nv_ant.xml"), "newton")
    assert terms.of_package and terms.licence == "Apache-2.0" and "Apache License" in terms.text
    assert terms.credit.startswith("From the package newton, by ")

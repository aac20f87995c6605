import numpy as np
import pytest

from support.catalog import MIT, WEDGE, catalog, model, scene
from support.pictures import png
from support.site_builds import Built, new_site

HOSTILE = "<img src=x onerror=alert(1)> & `{{1+1}}`"


FILES = {
    "mkdocs.yml": "site_name: T\ntheme: {name: material, font: false}\nplugins: [replay]\n",
    "docs/robots.md": catalog(
        "files:",
        "  - zoo",
        f'  - {{path: zoo/ball.xml, title: "{HOSTILE}", licence: CC0-1.0, downloads: false}}',
        "  - {path: 'package://parts_bin/models/*.xml', downloads: false}",
        "broken: show",
    ),
    "docs/guide.md": catalog("of: robots.md", "features: 2"),
    # As in the Menagerie: a robot, its scenes, a README, a licence and a picture.
    "zoo/works_crane/scene.xml": scene("crane.xml"),
    "zoo/works_crane/scene_mjx.xml": scene("crane.xml"),
    "zoo/works_crane/crane.xml": model(
        '<geom type="mesh" mesh="hook" mass="1"/>',
        '<asset><mesh file="assets/hook.obj"/></asset><include file="drive.xml"/>',
    ),
    "zoo/works_crane/drive.xml": '<mujoco><actuator><motor joint="j" ctrlrange="-3 3"/>'
    '<motor joint="j" ctrlrange="-1 1"/></actuator></mujoco>',
    "zoo/works_crane/assets/hook.obj": WEDGE,
    "zoo/works_crane/README.md": "# Grue élévatrice Description (MJCF)\n",
    "zoo/works_crane/LICENSE": MIT,
    "zoo/works_crane/crane.png": png(np.full((1000, 1600, 3), (0, 128, 128))),
    "zoo/ball.xml": model(joint="<freejoint/>"),
    "zoo/weightless.xml": "<mujoco>\n<worldbody>\n<body><joint/></body></worldbody></mujoco>",
    "zoo/torn.xml": "<mujoco>\n<worldbody>\n</mujoco>",
    "zoo/package.xml": "<package><name>zoo</name></package>",
}
PACKAGE = {
    "parts_bin-1.dist-info/METADATA": "Name: parts-bin\nVersion: 1\nAuthor: The Bin\n",
    "parts_bin/__init__.py": "",
    "parts_bin/LICENSE": MIT.replace("Crane Works", "Parts Bin"),
    "parts_bin/models/slider.xml": model(joint='<joint type="slide"/>'),
}


@pytest.fixture(scope="package")
def zoo(tmp_path_factory):
    """A catalogue of five models, built where MuJoCo and the package `parts_bin` are installed."""
    site = new_site(tmp_path_factory, FILES)
    site.build(env={"PYTHONPATH": str(new_site(tmp_path_factory, PACKAGE).root)}).ok()
    return Built(site, True, [], [], [])


@pytest.fixture
def clone(zoo, tmp_path):
    """What a fresh checkout of it holds. The package is not there."""
    return zoo.site.clone(tmp_path / "clone")

"""Models for the converter's tests."""

import shutil
from importlib.util import find_spec
from pathlib import Path

from support.files import write
from support.sites import REPOSITORY

MODELS = REPOSITORY / "tests/models/models"
UR5E = REPOSITORY / "tutorials/models/ur5e.xml"

WEDGE = (
    "v 0 0 0\nv 0.1 0 0\nv 0 0.2 0\nv 0 0 0.3\nvt 0 0\nvt 1 0\nvt 0 0.75\nvt 1 1\n"
    "f 1/1 3/3 2/2\nf 1/1 2/2 4/4\nf 1/1 4/4 3/3\nf 2/2 3/3 4/4\n"
)


def installed(package: str, path: str) -> Path:
    return Path(find_spec(package).submodule_search_locations[0], path)


def gripper(folder: Path) -> Path:
    """A ROS package with two meshes of one name: the visual in ASCII and millimetres."""
    import trimesh

    visual = trimesh.creation.cone(radius=40, height=70, sections=7).apply_translation([5, 9, 2])
    solid = trimesh.creation.box([0.06, 0.08, 0.1]).apply_translation([0.01, 0, 0.02])
    write(folder / "gripper/visual/part.stl", visual.export(file_type="stl_ascii"))
    write(folder / "gripper/collision/part.stl", solid.export(file_type="stl"))
    (folder / "gripper/urdf").mkdir()
    return Path(shutil.copy(MODELS / "gripper.urdf", folder / "gripper/urdf"))


def mjcf(inside: str = "", after: str = "", joint: str = "") -> str:
    """Two hinged bodies, "a" and "b", with more `inside` the second and `after` the world."""
    return f"""<mujoco><worldbody>
      <body name="a"><joint name="a" {joint}/><geom size="0.1"/>
        <body name="b" pos="0.5 0 0"><joint name="b"/><geom size="0.1"/>{inside}</body>
      </body></worldbody>{after}</mujoco>"""


def urdf(link: str = "", joint: str = "", kind: str = "continuous", after: str = "") -> str:
    """An empty link "base", and "arm" on a joint "j". The link is on line 3, the joint on 4."""
    return f"""<robot name="r">
      <link name="base"/>
      <link name="arm">{link}</link>
      <joint name="j" type="{kind}"><parent link="base"/><child link="arm"/>{joint}</joint>
      {after}</robot>"""


def visual(filename: str, more: str = "") -> str:
    return f'<visual><geometry><mesh filename="{filename}"/></geometry>{more}</visual>'

"""Expanding xacro with its own library, and with no ROS installation."""

import contextlib
import io
from pathlib import Path
from unittest.mock import patch

from replay.core.errors import ReplayError
from replay.core.files import content_or_empty, shown
from replay.models.locating import Locator
from replay.models.urdf.values import described
from replay.models.xml_tree import Node, parse

_ABOUT_ARGUMENTS = (
    '. To give it arguments, open a file of your own that has a <xacro:arg name="…" default="…"/> '
    "for each, and then includes the model"
)


def is_xacro(robot: Node) -> bool:
    """What is left over in a plain URDF's <gazebo> does not make it one."""
    nodes = list(described(robot))
    has_macros = any(node.tag.startswith("xacro:") for node in (*robot.children, *nodes))
    return has_macros or any("${" in text for node in nodes for text in node.attributes.values())


def expand(robot: Node, locator: Locator) -> Node:
    """The URDF that the macros make. Its elements have a file, and no line."""
    import xacro
    from xacro import substitution_args

    def find(package: str) -> str:
        locator.include(*map(Path, xacro.all_includes))
        return str(locator.package_folder(package, robot.file.parent))

    def absolute(name: str) -> str:
        file = Path(xacro.filestack[-1])
        in_package = name.startswith("package://") and locator.find_beside(name, file)
        return str(in_package or file.parent / name)

    try:
        # The library would ask ROS where a package is, and print its warnings.
        with (
            patch.object(substitution_args, "_eval_find", find),
            patch.object(xacro, "abs_filename_spec", absolute),
            contextlib.redirect_stderr(io.StringIO()),
        ):
            text = xacro.process_file(str(robot.file)).toxml()
    except Exception as error:  # Its expressions are Python, and may raise anything.
        file = Path(xacro.filestack[-1] if xacro.filestack else robot.file)
        cause = " ".join(str(error).split()).rstrip(".")
        cause = cause.partition(" [Errno")[0]  # It would name a missing file twice.
        if b"$(arg " in content_or_empty(robot.file):
            cause += _ABOUT_ARGUMENTS
        raise ReplayError(f"{shown(file)}: xacro cannot expand this: {cause}.") from None
    finally:
        locator.include(*map(Path, xacro.all_includes))
    expanded = parse(robot.file, text)
    for node in expanded.walk():
        node.line = 0
    return expanded

"""`menagerie://NAME` and `menagerie://NAME/FILE`: the robots of the `mujoco-menagerie` package.

Its registry is installed with it. A robot's files are downloaded when they are first needed.
"""

import os
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

from replay.core.errors import ReplayError, did_you_mean
from replay.core.installing import install_command

PREFIX = "menagerie://"
HASH_KIND = "tree:"
"""How a robot's content hash starts among a recording's sources."""


def package() -> ModuleType | None:
    """None where it is not installed. Importing it loads no engine."""
    try:
        import mujoco_menagerie
    except ImportError:
        return None
    return sys.modules[mujoco_menagerie.__name__]


def split(name: str) -> tuple[str, str]:
    """The robot, and the path in its folder."""
    robot, _, inside = name.removeprefix(PREFIX).partition("/")
    return robot, inside


def _installed(name: str) -> ModuleType:
    if (library := package()) is None:
        command = install_command("menagerie", public=True)
        raise ReplayError(f"{name}: mujoco-menagerie is not installed. Install it with: {command}")
    return library


def robots() -> dict[str, Any]:
    """The registry's entries by name, each with `display_name`, `category` and `license`."""
    library = package()
    return {robot.name: robot for robot in library.robots()} if library else {}


def robot(name: str) -> Any:
    """The registry's entry for a `menagerie://` name."""
    _installed(name)
    if (wanted := split(name)[0]) not in (known := robots()):
        raise ReplayError(f'the Menagerie has no robot "{wanted}". {did_you_mean(wanted, known)}')
    return known[wanted]


def _in_folder(folder: Path, entry: Any, inside: str) -> Path:
    path: Path = folder / (inside or entry.entry().file)
    return path.absolute()


def find(name: str) -> Path | None:
    """The file, or with a bare name the robot's scene. None unless the robot is on this machine."""
    wanted, inside = split(name)
    if (entry := robots().get(wanted)) is None:
        return None
    cache = _installed(name).Cache()
    folder = cache.root / wanted if cache.root else cache.model_path(entry)
    return _in_folder(folder, entry, inside) if folder.is_dir() else None


def fetch(name: str) -> Path:
    """The same, downloaded if need be."""
    entry = robot(name)
    try:
        return _in_folder(entry.path(), entry, split(name)[1])
    except (_installed(name).MenagerieError, OSError) as error:
        raise ReplayError(
            f"{name} cannot be fetched: {error}. Check the connection, or set MENAGERIE_ROOT to a "
            "checkout of the Menagerie."
        ) from None


def content_hash(name: str) -> str | None:
    """The registry's hash of the robot's folder, or empty. None with no package."""
    entry = robots().get(split(name)[0])
    return None if package() is None else HASH_KIND + entry.oid if entry else ""


def folders() -> list[Path]:
    """Where a running script has robots from: the package's cache, and the checkout if any."""
    library = sys.modules.get("mujoco_menagerie")
    cache = library and library.Cache()
    return [folder.absolute() for folder in (cache.dir, cache.root) if folder] if cache else []


def name_of(path: str) -> str | None:
    """The name of a robot's file that a running script has read."""
    if "mujoco_menagerie" not in sys.modules or not os.path.isfile(path):  # noqa: PTH113
        return None
    known, own = robots(), [Path(folder).resolve() for folder in folders()[1:]]
    for folder in (real := Path(path).resolve()).parents:
        # A script may have a cache of its own, so a cached robot is told by its folder's name.
        wanted, _, oid = folder.name.rpartition("-")
        is_cached = wanted in known and oid == known[wanted].oid[:16]
        if is_cached or (folder.parent in own and (wanted := folder.name) in known):
            inside = real.relative_to(folder).as_posix()
            return None if inside.startswith(".") else f"{PREFIX}{wanted}/{inside}"
    return None

"""The installed packages that a run imports: the project's own, and those that count by version."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib import metadata
from pathlib import Path

from replay.core import paths
from replay.core.distributions import OURS, origin_of, version_of


def normalized(name: str) -> str:
    """A distribution's name as pip compares it."""
    return re.sub(r"[-_.]+", "-", name).lower()


def _installed() -> Iterator[Path]:
    for folder in paths.installed_path():
        with suppress(OSError):
            yield from (path for path in Path(folder).iterdir() if path.suffix == ".dist-info")


@cache
def _modules_of(info: Path) -> frozenset[str]:
    """Its top-level modules. importlib.metadata takes a third of a second to list them all."""
    with suppress(OSError):
        names = re.findall(
            rb"^(\w+)(?:/|\.py,|\.[\w.-]*(?:so|pyd),)", (info / "RECORD").read_bytes(), re.M
        )
        return frozenset(name.decode() for name in set(names) - {b"__pycache__"})
    return frozenset([_name_of(info).replace("-", "_")])


def _name_of(info: Path) -> str:
    return normalized(info.stem.partition("-")[0])


def versions_of(modules: Iterable[str]) -> dict[str, str]:
    """The version of each distribution that provides one of these top-level modules."""
    found: list[Path] = []
    every = list(_installed())
    for module in modules:
        alike = [info for info in every if _name_of(info) == normalized(module)]
        found += [info for info in alike[:1] or every if module in _modules_of(info)]
    return {name: v for name in sorted(set(map(_name_of, found))) if (v := version_of(name))}


def _surroundings(root: Path) -> list[Path]:
    """The project's folder, and those above it as far as its repository goes."""
    above = [root, *root.parents]
    top = next((index for index, folder in enumerate(above) if (folder / ".git").exists()), 1)
    return above[: top + 1]


def _declared_name(folder: Path) -> str:
    with suppress(OSError, ValueError, KeyError), (folder / "pyproject.toml").open("rb") as file:
        return normalized(tomllib.load(file)["project"]["name"])
    return ""


def own_libraries(root: Path) -> dict[str, Path]:
    """The top-level modules that were copied in from this project, each with its checkout."""
    near = _surroundings(root.resolve())
    declared = {_declared_name(folder): folder for folder in near}
    found: dict[str, Path] = {}
    for info in _installed():
        checkout, origin = declared.get(_name_of(info)), origin_of(metadata.PathDistribution(info))
        if origin.editable or _name_of(info) == OURS:
            continue
        if not origin.vcs and (path := origin.path) and path.is_dir():
            checkout = path.resolve() if path.resolve().is_relative_to(near[-1]) else checkout
        if checkout is not None:
            found |= dict.fromkeys(_modules_of(info), checkout)
    return found


def in_checkout(checkout: Path, name: str) -> Path | None:
    """Where the source of the installed file `package://PKG/path` is, or would be."""
    package, inside = paths.split(name)
    for folder in ("", "src/", "*/"):
        for place in sorted(checkout.glob(f"{folder}{package}")):
            if place.is_dir() and place.parent.name != "build" and any(place.glob("*.py")):
                return place / paths.native(inside)
    lone = (checkout / folder / inside for folder in ("", "src"))
    return next((path for path in lone if inside == f"{package}.py" and path.is_file()), None)

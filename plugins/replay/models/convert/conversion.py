"""One conversion, from a model's files to the output's."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from replay.core.errors import ReplayError, did_you_mean
from replay.core.files import shown
from replay.core.own_output import refuse_foreign, sign
from replay.data.geometry import Mesh
from replay.models.convert import from_urdf, joint_rewrites
from replay.models.convert.audit import audit
from replay.models.convert.from_model import read_robot
from replay.models.convert.report import Notes, Report
from replay.models.convert.saving import refuse_inputs, save
from replay.models.convert.writing import Output
from replay.models.extras import require
from replay.models.loading import LoadedModel, load_model
from replay.models.locating import Locator
from replay.models.mesh_files import obj_bytes

FORMATS = {
    ".xml": "MJCF",
    ".mjcf": "MJCF",
    ".urdf": "URDF",
    ".sdf": "SDF",
    ".usda": "USD",
    ".usdc": "USD",
    ".usd": "USD",
}
"""Each extension's format. Its writer is the module `to_FORMAT` here."""


@dataclass(frozen=True)
class Conversion:
    """A conversion in memory: its files by `report.files`, and the files that it read."""

    files: Mapping[str, bytes]
    inputs: tuple[Path, ...]
    report: Report


def convert(
    source: str | os.PathLike[str],
    target: str | os.PathLike[str],
    *,
    physics: bool = False,
    free_base: bool = False,
    packages: Mapping[str, str | os.PathLike[str]] | None = None,
    force: bool = False,
) -> Report:
    """Convert a model file, and report all that was lost, changed or added.

    Meshes and textures go into a folder beside the output.

    Args:
        source: An MJCF or a URDF.
        target: The file to write. Its extension picks the format: `.xml` or `.mjcf`, `.urdf`,
            `.sdf`, or `.usda`, `.usdc` or `.usd`.
        physics: Add a floor and a light. For MJCF output.
        free_base: Give the base a free joint.
        packages: The folder of each `package://NAME` that is not found by itself.
        force: Also replace files that the converter did not write, or that were edited since.

    Raises:
        ReplayError: If the model cannot be read, or the output would replace one of its files,
            or without `force` any but an untouched earlier output. Nothing is written then.
    """
    source, target = Path(source).absolute(), Path(target).absolute()
    _target_format(target.name, physics)
    if FORMATS.get(source.suffix.lower()) in ("SDF", "USD"):
        raise ReplayError(f"{shown(source)}: only MJCF and URDF can be converted from.")
    refuse_inputs([target], [source])
    folders = {name: Path(folder) for name, folder in (packages or {}).items()}
    loaded = load_model(source, folders)
    refuse_inputs([target], loaded.files)
    result = translate(loaded, target.name, physics=physics, free_base=free_base, packages=folders)
    refuse_inputs((target.parent / name for name in result.files), result.inputs)
    if not force:
        refuse_foreign(target.parent / name for name in result.files)
    save(target.parent, {name: sign(content) for name, content in result.files.items()})
    return result.report


def translate(
    loaded: LoadedModel,
    name: str,
    *,
    physics: bool = False,
    free_base: bool = False,
    packages: Mapping[str, Path] | None = None,
    mesh_bytes: Callable[[Mesh], bytes] = obj_bytes,
) -> Conversion:
    """What `convert` would write to a file called `name`, without writing it."""
    source, target_format = loaded.source, _target_format(name, physics)
    if source.kind.upper() == target_format:
        others = ", ".join(key for key, value in FORMATS.items() if value != target_format)
        raise ReplayError(
            f"{shown(source.path)}: is {target_format} already. End the output in one of {others}."
        )
    writer = import_module(f"{__package__}.to_{target_format.lower()}")
    notes, locator = Notes(target_format), Locator(packages or {})
    audit(source, notes, writer.ALSO_KEPT)
    for warning in loaded.warnings:
        notes.changed("MuJoCo's warnings", f"{warning}.")
    robot = read_robot(loaded, notes)
    if source.kind == "urdf":
        robot = from_urdf.complete(robot, source, locator, notes)
    as_read = robot
    if free_base:
        robot = joint_rewrites.free_base(robot, shown(source.path), notes)
    files = writer.write(robot, Output(name, source.kind, physics, mesh_bytes), notes)
    report = Report(
        source=source.path.name,
        target=name,
        source_format=source.kind.upper(),
        target_format=target_format,
        files=tuple(files),
        bodies=len(as_read.bodies) - 1,
        joints=len(as_read.joints),
        mass=round(sum((b.inertial.mass for b in as_read.bodies if b.inertial), 0.0), 12),
        notes=notes.all(),
    )
    return Conversion(files, (*source.files, *locator.found), report)


def _target_format(name: str, physics: bool) -> str:
    suffix = Path(name).suffix.lower()
    if suffix not in FORMATS:
        raise ReplayError(
            f"{name}: the output's extension picks its format, and this one names none. "
            + did_you_mean(suffix, FORMATS)
        )
    if physics and FORMATS[suffix] != "MJCF":
        raise ReplayError(f"{name}: --physics adds a floor and a light to MJCF only. Leave it out.")
    if FORMATS[suffix] == "USD":
        require("pxr.UsdPhysics", "usd", "Writing USD")
    return FORMATS[suffix]

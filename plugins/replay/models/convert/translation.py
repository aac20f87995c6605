"""One conversion in memory: read the compiled model, note what is lost, and write."""

from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path

from replay.core.errors import ReplayError
from replay.core.files import shown
from replay.data.geometry import Mesh
from replay.models.convert import from_urdf, joint_rewrites
from replay.models.convert.audit import audit
from replay.models.convert.from_model import read_robot
from replay.models.convert.report import FORMATS, Notes, Report
from replay.models.convert.writing import Output
from replay.models.loading import LoadedModel
from replay.models.urdf.repairs import KINDS


@dataclass(frozen=True)
class Conversion:
    """Its files, by `report.files`."""

    files: Mapping[str, bytes | Mesh]
    report: Report


def translate(
    loaded: LoadedModel,
    name: str,
    *,
    physics: bool = False,
    free_base: bool = False,
) -> Conversion:
    """What `convert` would write to a file called `name`, without writing it."""
    source, target_format = loaded.source, FORMATS[Path(name).suffix.lower()]
    if source.kind.upper() == target_format:
        others = ", ".join(key for key, value in FORMATS.items() if value != target_format)
        raise ReplayError(
            f"{shown(source.path)}: is {target_format} already. End the output in one of {others}."
        )
    writer = import_module(f"{__package__}.to_{target_format.lower()}")
    notes = Notes(target_format)
    audit(source, notes, writer.ALSO_KEPT)
    for repair in source.repairs:
        note = notes.added if repair.kind == "token masses" else notes.changed
        note(repair.kind, KINDS[repair.kind].text, repair.item)
    for warning in loaded.warnings:
        notes.changed("MuJoCo's warnings", f"{warning}.")
    robot = read_robot(loaded, notes)
    if source.kind == "urdf":
        robot = from_urdf.complete(robot, source, notes)
    as_read = robot
    if free_base:
        robot = joint_rewrites.free_base(robot, shown(source.path), notes)
    if source.kind == "urdf":
        from_urdf.note_fixed_roots(robot, source, notes)
    files = writer.write(robot, Output(name, source.kind, physics), notes)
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
    return Conversion(files, report)

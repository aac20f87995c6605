"""The job that converts a model to every other format, and prints the results.

Its arguments are the report's version and a path.
"""

import sys
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

import msgspec

from replay.core.errors import ReplayError
from replay.core.paths import resolve
from replay.data.geometry import Mesh
from replay.format.meshes import pack_mesh
from replay.models.catalog.reports import MAX_STORED, Download, DownloadsReport
from replay.models.convert.conversion import FORMATS, translate
from replay.models.convert.report import KINDS, ConversionNote
from replay.models.extras import require_mujoco
from replay.models.loading import LoadedModel, load_model
from replay.models.mesh_files import obj_bytes
from replay.models.names import identifier
from replay.models.stored import fit, packed

_MAX_EXACT_TRIANGLES = 5_000
_ROUNDED = ConversionNote(
    "changed",
    "precision",
    "In this download, vertices are rounded by under 0.1 mm and have no normals. "
    "The command keeps both.",
)


def _is_detailed(loaded: LoadedModel) -> bool:
    """Such a model's meshes, as text, would weigh megabytes in the repository."""
    return bool(loaded.model.nmeshface > _MAX_EXACT_TRIANGLES)


def _as_asset(mesh: Mesh) -> bytes:
    return msgspec.json.encode(pack_mesh(replace(mesh, normals=None)))


def _download(loaded: LoadedModel, name: str, contents: list[str]) -> Download:
    """Convert, and add the files to `contents` if there is room."""
    target = FORMATS[Path(name).suffix]
    if target == "USD" and find_spec("pxr") is None:
        return Download(target, name, lacking="It was recorded without the usd extra.")
    rounded = _is_detailed(loaded) and target != "USD"
    try:
        conversion = translate(loaded, name, mesh_bytes=_as_asset if rounded else obj_bytes)
    except ReplayError as error:
        return Download(target, name, lacking=str(error))
    notes = conversion.report.notes
    files = {file: packed(content) for file, content in conversion.files.items()}
    new = [text for text in dict.fromkeys(files.values()) if text not in contents]
    if not fit([*contents, *new], MAX_STORED):
        return Download(target, name, lacking="It is too large to offer here.", notes=notes)
    contents += new
    places = {file: contents.index(text) for file, text in files.items()}
    if rounded:
        notes = tuple(sorted([*notes, _ROUNDED], key=lambda note: KINDS.index(note.kind)))
    return Download(target, name, places, notes=notes, rounded=rounded)


def report_on(given: str) -> DownloadsReport:
    """Every conversion. A model that does not compile has none; its own block says why."""
    require_mujoco()
    path = resolve(Path.cwd(), given)
    try:
        loaded = load_model(path)
    except ReplayError:
        return DownloadsReport()
    stem = identifier(path.parent.name if path.stem == "scene" else path.stem)
    contents: list[str] = []
    suffixes = (".xml", ".urdf", ".sdf", ".usdc" if _is_detailed(loaded) else ".usda")
    others = (suffix for suffix in suffixes if FORMATS[suffix] != loaded.source.kind.upper())
    downloads = tuple(_download(loaded, stem + suffix, contents) for suffix in others)
    return DownloadsReport(downloads, tuple(contents))


if __name__ == "__main__":
    sys.stdout.buffer.write(msgspec.json.encode(report_on(sys.argv[2])))

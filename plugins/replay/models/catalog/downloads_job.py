"""The job that converts a model to every other format."""

import sys
import zlib
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from replay.core.errors import ReplayError
from replay.core.paths import resolve
from replay.data.geometry import Mesh
from replay.models.convert.report import FORMATS, KINDS, ConversionNote
from replay.models.convert.translation import translate
from replay.models.jobs.reports import Download, DownloadsReport
from replay.models.loading import LoadedModel, load_model
from replay.models.mesh_files import as_bytes
from replay.models.names import identifier, model_stem
from replay.record.results import save_result

_MAX_STORED = 3_000_000
_MAX_EXACT_TRIANGLES = 5_000  # More, as text, would weigh megabytes in the repository.
_BYTES_A_TRIANGLE = 5
_ROUNDED = ConversionNote(
    "changed",
    "precision",
    "In this download, vertices are rounded by under 0.1 mm and have no normals. "
    "The command keeps both.",
)


def _stored_size(files: dict[str, bytes | Mesh]) -> int:
    """Formats share their meshes, and each is stored once."""
    exact = {content for content in files.values() if isinstance(content, bytes)}
    meshes = {Path(name).name: mesh for name, mesh in files.items() if isinstance(mesh, Mesh)}
    triangles = sum(len(mesh.triangles) for mesh in meshes.values())
    return sum(len(zlib.compress(content)) for content in exact) + _BYTES_A_TRIANGLE * triangles


def _download(loaded: LoadedModel, name: str, stored: dict[str, bytes | Mesh]) -> Download:
    """Convert, and add the files to `stored` if there is room."""
    target = FORMATS[Path(name).suffix]
    if target == "USD" and find_spec("pxr") is None:
        return Download(target, name, lacking="It was recorded without the usd extra.")
    try:
        conversion = translate(loaded, name)
    except ReplayError as error:
        return Download(target, name, lacking=str(error))
    notes = conversion.report.notes
    rounded = loaded.model.nmeshface > _MAX_EXACT_TRIANGLES and target != "USD"
    files = {
        file: replace(each, normals=None) if rounded and isinstance(each, Mesh) else as_bytes(each)
        for file, each in conversion.files.items()
    }
    if _stored_size(stored | files) > _MAX_STORED:
        return Download(target, name, lacking="It is too large to offer here.", notes=notes)
    stored |= files
    if rounded:
        notes = tuple(sorted([*notes, _ROUNDED], key=lambda note: KINDS.index(note.kind)))
    return Download(target, name, tuple(files), notes=notes)


def run(given: str) -> None:
    """A model that does not compile has no downloads. Its own block says why."""
    path = resolve(Path.cwd(), given)
    try:
        loaded = load_model(path)
    except ReplayError:
        return save_result(DownloadsReport())
    usd = ".usdc" if loaded.model.nmeshface > _MAX_EXACT_TRIANGLES else ".usda"
    others = (s for s in (".xml", ".urdf", ".sdf", usd) if FORMATS[s] != loaded.source.kind.upper())
    stored: dict[str, bytes | Mesh] = {}
    stem = identifier(model_stem(given))
    downloads = tuple(_download(loaded, stem + suffix, stored) for suffix in others)
    save_result(DownloadsReport(downloads), attachments=stored)


if __name__ == "__main__":
    run(*sys.argv[2:])

"""The job that converts a model to every other format, and prints the results.

Its arguments are the report's version and a path.
"""

import sys
from importlib.util import find_spec
from pathlib import Path

import msgspec

from replay.errors import ReplayError
from replay.models.catalog.reports import MOST_STORED, Download, DownloadsReport, packed
from replay.models.convert.conversion import FORMATS, translate
from replay.models.extras import require_mujoco
from replay.models.loading import LoadedModel, load_model
from replay.models.names import identifier
from replay.run.paths import resolve

_SUFFIXES = (".xml", ".urdf", ".sdf", ".usda")


def _download(loaded: LoadedModel, name: str, contents: list[str]) -> Download:
    """Convert, and add the files to `contents` if there is room."""
    target = FORMATS[Path(name).suffix]
    if target == "USD" and find_spec("pxr") is None:
        return Download(target, name, lacking="It was recorded without the usd extra.")
    try:
        conversion = translate(loaded, name)
    except ReplayError as error:
        return Download(target, name, lacking=str(error))
    notes = conversion.report.notes
    files = {file: packed(content) for file, content in conversion.files.items()}
    new = [text for text in dict.fromkeys(files.values()) if text not in contents]
    if sum(map(len, [*contents, *new])) * 3 / 4 > MOST_STORED:
        return Download(target, name, lacking="It is too large to offer here.", notes=notes)
    contents += new
    places = {file: contents.index(text) for file, text in files.items()}
    return Download(target, name, places, notes=notes)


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
    others = (suffix for suffix in _SUFFIXES if FORMATS[suffix] != loaded.source.kind.upper())
    downloads = tuple(_download(loaded, stem + suffix, contents) for suffix in others)
    return DownloadsReport(downloads, tuple(contents))


if __name__ == "__main__":
    sys.stdout.buffer.write(msgspec.json.encode(report_on(sys.argv[2])))

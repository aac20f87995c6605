"""Putting a conversion's files on disk: all of them or none, and never over an input."""

import os
import tempfile
from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from pathlib import Path

from replay.core.errors import ReplayError
from replay.core.files import PARTIAL_SUFFIX, shown


def refuse_inputs(outputs: Iterable[Path], inputs: Iterable[Path]) -> None:
    """Files are told apart as the disk does it, so links and spellings make no difference."""
    read = list(filter(os.path.exists, inputs))
    for path in filter(os.path.exists, outputs):
        if any(map(path.samefile, read)):
            raise ReplayError(
                f"{shown(path)}: is one of the model's own files, and would be overwritten. "
                "Choose another name or folder for the output."
            )


def save(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write them aside first, then swap each in. If a step fails, the earlier ones are undone."""
    path = folder / next(iter(files))
    try:
        with ExitStack() as undo:
            _make_folder(folder, undo)
            with (
                tempfile.TemporaryDirectory(PARTIAL_SUFFIX, ".", folder) as aside,
                ExitStack() as swaps,
            ):
                for count, content in enumerate(files.values()):
                    Path(aside, f"{count}.new").write_bytes(content)
                for count, name in reversed(list(enumerate(files))):  # The model itself is last.
                    path = folder / name
                    _make_folder(path.parent, swaps)
                    _swap(Path(aside, f"{count}.new"), path, swaps)
                swaps.pop_all()
            undo.pop_all()
    except OSError as error:
        raise ReplayError(
            f"{shown(path)}: cannot be written: {error.strerror}. Nothing was changed."
        ) from None


def _make_folder(folder: Path, undo: ExitStack) -> None:
    if not folder.is_dir():
        _make_folder(folder.parent, undo)
        folder.mkdir()
        undo.callback(folder.rmdir)


def _swap(new: Path, path: Path, undo: ExitStack) -> None:
    if path.is_file():
        undo.callback(path.replace(new.with_suffix(".old")).replace, path)
    new.replace(path)
    undo.callback(path.unlink)

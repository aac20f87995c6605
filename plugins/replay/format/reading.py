"""Replay files from disk, ours or classic."""

import json
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from replay.core.errors import ReplayError, did_you_mean
from replay.core.files import LFS_POINTER
from replay.core.text import read_text
from replay.data.header import Scalar
from replay.format import limits, schema
from replay.format.assets import asset_name, asset_path, settings_in
from replay.format.limits import DamagedError, TooLargeError
from replay.format.migrations import migrated

if TYPE_CHECKING:
    from replay.data.recording import Recording

_FILE = msgspec.json.Decoder(schema.ReplayFile)
_ASSET: msgspec.json.Decoder[schema.Asset] = msgspec.json.Decoder(schema.Asset)
_MEND = "Restore it from version control, or record it again."


@contextmanager
def blaming(name: object) -> Iterator[None]:
    """Turn decoding errors into a ReplayError that names the file."""
    try:
        yield
    except TooLargeError as error:
        raise ReplayError(
            f"{name}: this replay is too large: {error}. Record it with fewer frames or bodies."
        ) from None
    except (DamagedError, msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise ReplayError(f"{name}: this replay is damaged: {error}. {_MEND}") from None


def _read_bytes(path: Path) -> bytes:
    if path.is_file() and path.stat().st_size > limits.MAX_FILE_BYTES:
        raise TooLargeError(f"{path.name} is over {limits.MAX_FILE_BYTES // 2**20} MB")
    return read_text(path).encode()


def _parse(content: bytes, name: object) -> "schema.ReplayFile | Recording":
    """Our file, still packed, or a classic one, which has nothing to unpack."""
    try:
        return migrated(_FILE.decode(content))
    except msgspec.DecodeError as error:
        schema_error = error
    if content.startswith(LFS_POINTER):
        raise ReplayError(f"{name}: this is a Git LFS pointer, not a replay. Run `git lfs pull`.")
    try:
        # Python's parser, because the classic helper writes a bare NaN, which is not JSON.
        document = json.loads(content)
    except json.JSONDecodeError as error:
        raise DamagedError(f"line {error.lineno} is not valid JSON") from None
    except ValueError as error:
        raise DamagedError(str(error)) from None
    if isinstance(document, dict) and document.get("format") == schema.FORMAT:
        version = document.get("version")
        if isinstance(version, int) and version > schema.VERSION:
            raise ReplayError(
                f"{name}: this replay has format version {version}, and this mkdocs-replay reads "
                f"up to {schema.VERSION}. Upgrade mkdocs-replay."
            )
        raise schema_error
    if isinstance(document, dict) and "variants" in document and "format" not in document:
        from replay.format import classic

        return classic.convert(document)
    raise ReplayError(f"{name}: this is JSON, but not a replay. Check the path.")


def asset_finder(file: schema.ReplayFile, beside: Path) -> Callable[[str], schema.Asset]:
    """Gives each asset of the replay at `beside` by its name, from inside it or from its folder."""

    def find(name: str) -> schema.Asset:
        if (asset := file.assets.get(name)) is not None:
            return asset
        path = asset_path(beside, name)
        if not path.is_file():
            raise DamagedError(f"{path} is missing")
        content = _read_bytes(path)
        if asset_name(content) != name:
            raise DamagedError(f"{path} is not what its name says")
        return _ASSET.decode(content)

    return find


def read(path: Path) -> schema.ReplayFile:
    """Read a replay and leave it packed: quick, and enough for its header, names and assets.

    A classic replay comes back packed in our format.
    """
    with blaming(path):
        parsed = _parse(_read_bytes(path), path)
        if isinstance(parsed, schema.ReplayFile):
            return parsed
        from replay.format.packing import pack  # Only now is NumPy needed.

        return pack(parsed)


def read_whole(path: Path) -> schema.ReplayFile:
    """Read a replay and bring its assets inside, so that it can stand alone."""
    file = read(path)
    find = asset_finder(file, path)
    with blaming(path):
        return msgspec.structs.replace(file, assets={name: find(name) for name in file.assets})


def _at_setting(
    file: schema.ReplayFile, wanted: Mapping[str, Scalar], find: Callable[[str], schema.Asset]
) -> schema.ReplayFile:
    params = {param.name: param for param in file.params}
    for name in wanted.keys() - params.keys():
        raise ReplayError(f'there is no parameter "{name}". {did_you_mean(name, params)}')
    values = file.values | dict(wanted)
    if values == file.values:
        return file
    for setting in file.settings:
        if setting.values == values:
            (run,) = settings_in(msgspec.structs.replace(file, settings=(setting,)), find)
            return msgspec.structs.replace(run, sources=file.sources, run=file.run)
    recorded = "; ".join(f"{name} in {list(params[name].values)}" for name in wanted)
    raise ReplayError(f"{dict(wanted)} is not a recorded setting. A sweep has {recorded}.")


def load(path: str | PathLike[str], setting: Mapping[str, Scalar] | None = None) -> "Recording":
    """Read and unpack a replay, in our format or the classic one.

    Args:
        path: The replay file.
        setting: Values of the script's parameters, to read that run of a sweep.

    Raises:
        ReplayError: The file is missing, damaged, too large, or of a newer format.
    """
    from replay.format.unpacking import unpack

    path = Path(path)
    with blaming(path):
        parsed = _parse(_read_bytes(path), path)
        if not isinstance(parsed, schema.ReplayFile):
            if setting:
                raise ReplayError(f"{path}: a classic replay has no settings. Leave that out.")
            return parsed
        find = asset_finder(parsed, path)
        return unpack(_at_setting(parsed, setting or {}, find), find)

"""Replay files to disk."""

import json
from pathlib import Path

import msgspec

from replay.errors import ReplayError
from replay.files import write_atomic
from replay.format import limits
from replay.format.assets import asset_bytes, asset_path
from replay.format.schema import ReplayFile

_ALWAYS_SHOWN = ("format", "version", "fps", "device", "engines", "sources")


def _line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), allow_nan=False)


def _entries(value: object) -> str:
    """One entry a line, so that the header reads well and a diff shows what changed."""
    if isinstance(value, dict) and value:
        rows = (f"    {_line(key)}: {_line(item)}" for key, item in value.items())
        return "{\n" + ",\n".join(rows) + "\n  }"
    if isinstance(value, list | tuple) and value:
        return "[\n" + ",\n".join(f"    {_line(item)}" for item in value) + "\n  ]"
    return _line(value)


def dumps(file: ReplayFile) -> bytes:
    """The replay as UTF-8 JSON, with its header first."""
    fields = {name: getattr(file, name) for name in _ALWAYS_SHOWN} | msgspec.to_builtins(file)
    rows = (f'  "{name}": {_entries(value)}' for name, value in fields.items())
    # A file name that is not valid Unicode must not cost the whole recording.
    content = ("{\n" + ",\n".join(rows) + "\n}\n").encode("utf-8", "replace")
    if len(content) > limits.MAX_FILE_BYTES:
        raise ReplayError(
            f"the recording packs to more than {limits.MAX_FILE_BYTES // 2**20} MB. "
            "Lower its fps, its seconds or its number of bodies."
        )
    return content


def _write_changed(path: Path, content: bytes) -> None:
    try:
        if path.read_bytes() == content:
            return
    except OSError:
        pass
    write_atomic(path, content)


def write(file: ReplayFile, path: Path, *, share_assets: bool = False) -> None:
    """Write a replay atomically: whole, or with its assets in the `assets` folder beside it."""
    shared = file.assets if share_assets else {}
    if share_assets:
        file = msgspec.structs.replace(file, assets=dict.fromkeys(sorted(shared)))
    content = dumps(file)
    # Assets go first, so that a replay on disk never names one that is not there.
    for name, asset in shared.items():
        if asset is not None:
            _write_changed(asset_path(path, name), asset_bytes(asset) + b"\n")
    _write_changed(path, content)

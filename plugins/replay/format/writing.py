"""Replay files to disk."""

import json
from pathlib import Path

import msgspec

from replay.core.errors import ReplayError
from replay.core.files import write_changed
from replay.format import limits
from replay.format.assets import asset_bytes, asset_path
from replay.format.schema import ReplayFile

_ALWAYS_SHOWN = ("format", "version", "fps", "device", "engines", "sources")


def _line(value: object) -> bytes:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"), allow_nan=False)
    # A file name that is not valid Unicode must not cost the whole recording.
    return text.encode("utf-8", "replace")


def _entries(value: object) -> list[bytes]:
    """One entry a line, so that the header reads well and a diff shows what changed."""
    if isinstance(value, dict) and value:
        rows, (start, end) = [[_line(k), b": ", _line(v)] for k, v in value.items()], (b"{", b"}")
    elif isinstance(value, list | tuple) and value:
        rows, (start, end) = [[_line(item)] for item in value], (b"[", b"]")
    else:
        return [_line(value)]
    pieces = [piece for row in rows for piece in (b",", b"\n    ", *row)]
    return [start, *pieces[1:], b"\n  ", end]


def dumps(file: ReplayFile) -> bytes:
    """The replay as UTF-8 JSON, with its header first."""
    fields = {name: getattr(file, name) for name in _ALWAYS_SHOWN} | msgspec.to_builtins(file)
    # Joined once, since a track may be most of 200 MB.
    rows = ((b",", b"\n  ", _line(name), b": ", *_entries(v)) for name, v in fields.items())
    content = b"".join([b"{", *[piece for row in rows for piece in row][1:], b"\n}\n"])
    if len(content) > limits.MAX_FILE_BYTES:
        raise ReplayError(
            f"the recording packs to more than {limits.MAX_FILE_BYTES // 2**20} MB. "
            "Lower its fps, its seconds or its number of bodies."
        )
    return content


def write(file: ReplayFile, path: Path, *, share_assets: bool = False) -> None:
    """Write a replay atomically: whole, or with its assets in the `assets` folder beside it."""
    shared = file.assets if share_assets else {}
    if share_assets:
        file = msgspec.structs.replace(file, assets=dict.fromkeys(sorted(shared)))
    content = dumps(file)
    # Assets go first, so that a replay on disk never names one that is not there.
    for name, asset in shared.items():
        if asset is not None:
            write_changed(asset_path(path, name), asset_bytes(asset) + b"\n")
    write_changed(path, content)

"""Older files as today's code expects them."""

import base64
import zlib
from typing import Any

import msgspec
from msgspec.structs import replace

from replay.format import limits
from replay.format.assets import asset_bytes, asset_name
from replay.format.limits import DamagedError
from replay.format.schema import Asset, FileAsset, MeshAsset, ReplayFile


def _asset(text: str, is_mesh: bool = False) -> Asset:
    deflated = base64.urlsafe_b64decode(text)
    if is_mesh:
        content = zlib.decompressobj().decompress(deflated, limits.MAX_FILE_BYTES)
        return msgspec.json.decode(content, type=MeshAsset)
    return FileAsset(base64.b64encode(deflated).decode())


def _files_in(report: dict[str, Any]) -> dict[str, Asset]:
    """Take out the files: an inspector's by name, and each download's by its place in a list."""
    if isinstance(report.get("files"), dict):
        return {name: _asset(text) for name, text in report.pop("files").items()}
    files, contents = {}, report.pop("contents", ())
    for download in report.get("downloads", ()):
        places, is_rounded = download.pop("files", {}), download.pop("rounded", False)
        download["files"] = list(places)
        for name, place in places.items():
            files[name] = _asset(contents[place], is_rounded and name.endswith(".obj"))
    return files


def migrated(file: ReplayFile) -> ReplayFile:
    """In version 1 a job on a model printed its report, with its files inside as text."""
    if not (file.output and file.run and file.run.source.startswith("replay.models.")):
        return file
    report = msgspec.json.decode(file.output, type=dict[str, Any])
    try:
        files = _files_in(report)
    except (ValueError, LookupError, TypeError, AttributeError, zlib.error):
        raise DamagedError("the files in its report are corrupt") from None
    names = {name: asset_name(asset_bytes(asset)) for name, asset in files.items()}
    assets = file.assets | {names[name]: asset for name, asset in files.items()}
    return replace(file, output=None, result=report, attachments=names, assets=assets)

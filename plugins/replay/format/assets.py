"""Meshes, pictures and settings, each stored once under the hash of its content."""

import hashlib
from pathlib import Path

import msgspec

from replay.format.schema import Asset

FOLDER = "assets"


def asset_bytes(asset: Asset) -> bytes:
    """The content of the asset's file, but for its line end."""
    return msgspec.json.encode(asset)


def asset_name(content: bytes) -> str:
    """The name of the asset with this content, however a checkout or a formatter laid it out."""
    canonical = msgspec.json.encode(msgspec.json.decode(content), order="sorted")
    return hashlib.sha256(canonical).hexdigest()[:20]


def asset_path(replay: Path, name: str) -> Path:
    """Where the replay at `replay` keeps an asset that it does not hold itself."""
    return replay.parent / FOLDER / f"{name}.json"

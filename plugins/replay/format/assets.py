"""Meshes, pictures and settings, each stored once under the hash of its content."""

import hashlib
from collections.abc import Callable
from pathlib import Path

import msgspec

from replay.format.limits import DamagedError
from replay.format.schema import Asset, ReplayFile, SettingAsset

FOLDER = "assets"
Find = Callable[[str], Asset | None]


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


def settings_in(file: ReplayFile, find: Find | None = None) -> list[ReplayFile]:
    """The runs at a sweep's other settings. Without `find`, the file has its assets inside."""
    assets = ((find or file.assets.get)(setting.asset) for setting in file.settings)
    runs = [asset.replay for asset in assets if isinstance(asset, SettingAsset)]
    if len(runs) < len(file.settings):
        raise DamagedError("the asset of a setting is missing, or of the wrong kind")
    return runs

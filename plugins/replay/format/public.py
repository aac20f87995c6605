"""The part of a replay that a player needs, which is all that may be published."""

import re
from collections.abc import Callable

import msgspec
from msgspec.structs import replace

from replay.format.assets import asset_bytes, asset_name
from replay.format.schema import Asset, ReplayFile, SettingAsset

# A field that is not listed stays private, and so does each one that is added later.
_PUBLIC = (
    *("format", "version", "fps", "exact", "device", "engines", "commits"),
    *("facts", "claims", "params", "values", "settings", "quantities", "notes"),
    *("draco", "preview", "geometries", "variants"),
)
_ASSET_NAME = re.compile(rb'"([0-9a-f]{20})"')


def _public_fields(file: ReplayFile) -> ReplayFile:
    return ReplayFile(**{name: getattr(file, name) for name in _PUBLIC})


def for_player(file: ReplayFile, find: Callable[[str], Asset] | None = None) -> ReplayFile:
    """The replay without what its run read, wrote, printed or plotted, or was asked for.

    Args:
        find: Gives an asset that the file does not hold.
    """
    settings, assets = [], dict(file.assets)
    if file.settings and file.version < 2:
        from replay.format.outlines import with_outlines

        file = with_outlines(file, lambda name: assets.get(name) or (find(name) if find else None))
    for setting in file.settings:
        name = setting.asset
        asset = assets.get(name) or (find(name) if find else None)
        if isinstance(asset, SettingAsset):
            public = SettingAsset(_public_fields(asset.replay))
            name = name if public == asset else asset_name(asset_bytes(public))
            assets[name] = public
        settings.append(replace(setting, asset=name))
    file = replace(_public_fields(file), settings=tuple(settings))
    parts = [file, *(assets.get(setting.asset) for setting in settings)]
    used = {name.decode() for name in _ASSET_NAME.findall(msgspec.json.encode(parts))}
    return replace(file, assets={name: asset for name, asset in assets.items() if name in used})

"""A block's keys as the attributes of `<replay-player>`."""

from collections.abc import Iterable

from replay.site.output.templating import as_json
from replay.site.player.keys import PlayerKeys


def attributes_of(
    keys: PlayerKeys, names: Iterable[str] = PlayerKeys.__struct_fields__
) -> dict[str, str]:
    """Those of the `names` that are set."""
    attributes = {}
    for name in names:
        value = getattr(keys, name)
        if name in ("charts", "overlays") and isinstance(value, str | bool):
            value = [value] if isinstance(value, str) else None if value else []
        if value is not None:
            attributes[name] = value if isinstance(value, str) else str(as_json(value))
    return attributes

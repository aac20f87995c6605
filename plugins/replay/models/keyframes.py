"""The keyframe that an author means by a name or a number."""

from collections.abc import Sequence

from replay.core.errors import did_you_mean


def key_index(names: Sequence[str], key: int | str) -> int | None:
    """Its place among keyframes with these names, some of which may be empty. None if absent."""
    if key and key in names:
        return names.index(key)
    return int(key) if str(key).isdecimal() and int(key) < len(names) else None


def no_keyframe(names: Sequence[str], key: int | str) -> str:
    """What to say of a model that lacks it, after the model's name."""
    choices = [name or str(index) for index, name in enumerate(names)]
    advice = did_you_mean(str(key), choices, "Counted from 0, it has") if names else "It has none."
    return f'has no keyframe "{key}". {advice}'

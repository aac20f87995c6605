"""What a script printed, made fit for a page or a message."""

import getpass
import os
import re
import sys
import sysconfig
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from replay.record.registry import engines

LIBRARIES = tuple({sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")})
_CHATTER = "|".join(f"^(?:{engine.chatter})" for engine in engines().values() if engine.chatter)
# A path starts a word, or follows a scheme or a compiler's flag. It is never inside base64.
_START = r"(?:(?<![\w.+/])|(?<=://)|(?<=\s-[IL])|(?<=\\[nt]))"
_END = rf"(?:(/|{re.escape(os.sep)}+)|(?![\w-]|\.\w))"
_PATH = re.compile(rf"""{_START}(?:~|\.\.|<temp>|<python>|(?P<top>/[\w.-]+))/[^\s'"]*""")
_SECRET = re.compile(r"KEY|TOKEN|SECRET|PASSW|CREDENTIAL|AUTH|COOKIE|(?<!NO_)PROXY", re.IGNORECASE)
_SHORTEST_SECRET, _SHORTEST_TOKEN = 6, 16
_TERMINAL_CODE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")


def without_secrets(text: str, env: Mapping[str, str]) -> str:
    """Hide the values of variables that are named like secrets, and long ones of a page's `env`."""
    values = {value for name, value in [*os.environ.items(), *env.items()] if _SECRET.search(name)}
    values |= {value for value in env.values() if len(value) >= _SHORTEST_TOKEN}
    for value in sorted(values, key=len, reverse=True):
        text = text.replace(value, "[hidden]") if len(value) >= _SHORTEST_SECRET else text
    return text


def as_on_a_terminal(text: str) -> str:
    """Without colour codes, and with only the last state of a line that was written over."""
    lines = _TERMINAL_CODE.sub("", text).split("\n")
    return "\n".join(line.rstrip("\r").rpartition("\r")[2] for line in lines)


def _places(root: Path) -> dict[str, str]:
    """What stands for each of this machine's folders. Of two names for one, the later wins."""
    home = Path(os.path.expanduser("~"))  # noqa: PTH111
    ours = Path(__file__).parents[2]
    # A folder as near the top as /usr or /home says nothing about the machine.
    names = {folder: folder.name for folder in (ours, *map(Path, LIBRARIES))}
    names |= {Path(prefix): "<python>" for prefix in (sys.base_prefix, sys.prefix)}
    for form in (root, root.resolve()):
        names |= {folder: "/".join([".."] * n) for n, folder in enumerate(form.parents, 1)}
    names = {folder: name for folder, name in names.items() if len(folder.parts) > 2}
    names |= {Path(tempfile.gettempdir()): "<temp>", home: "~", root: "."}
    real = {folder.resolve(): name for folder, name in names.items()}
    return {str(folder): name for folder, name in (real | names).items() if folder.name}


def _without_user(text: str) -> str:
    """Take the user's name out of what are paths on this machine, and not, say, in a USD stage."""
    names = {Path(os.path.expanduser("~")).name}  # noqa: PTH111
    with suppress(KeyError, OSError):
        names.add(getpass.getuser())
    name = re.compile(rf"(?<![^\W_])(?:{'|'.join(map(re.escape, filter(None, names)))})(?![^\W_])")

    def hide(path: re.Match[str]) -> str:
        is_file = not path["top"] or os.path.isdir(path["top"])  # noqa: PTH112
        return name.sub("<user>", path[0]) if is_file else path[0]

    return _PATH.sub(hide, text) if any(names) and name.search(text) else text


def tidy(text: str, root: Path) -> str:
    """Output as a terminal would leave it, without engines' chatter or this machine's paths."""
    text = re.sub(_CHATTER, "", as_on_a_terminal(text), flags=re.MULTILINE)
    if "/" not in text and os.sep not in text:
        return text
    places = _places(root)
    places |= {place.replace("\\", "\\\\"): name for place, name in places.items()}  # As in a repr.

    def shorten(found: re.Match[str]) -> str:
        name = places[found[1]]
        return name if not found[2] else "" if name == "." else f"{name}/"

    longest_first = "|".join(map(re.escape, sorted(places, key=len, reverse=True)))
    return _without_user(re.sub(rf"{_START}({longest_first}){_END}", shorten, text))

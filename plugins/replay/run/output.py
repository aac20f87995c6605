"""What a script printed, made fit for a page or a message."""

import os
import re
import sysconfig
from pathlib import Path

LIBRARIES = tuple({sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")})
_WARP_CHATTER = re.compile(
    r"^(?:Warp \S+ initialized:\n(?: .*\n)*"
    r"|Module \S+ \S+ load on device '.*' took .*\n"
    r"|Warp CUDA (?:warning|error 100): .*(?:CUDA driver|no CUDA-capable).*\n)",
    re.MULTILINE,
)
_TERMINAL_CODE = re.compile(r"\x1b\[[0-?]*[ -/]*[@-~]")


def as_on_a_terminal(text: str) -> str:
    """Without colour codes, and with only the last state of a line that was written over."""
    lines = _TERMINAL_CODE.sub("", text).split("\n")
    return "\n".join(line.rstrip("\r").rpartition("\r")[2] for line in lines)


def tidy(text: str, root: Path) -> str:
    """Output as a terminal would leave it, without Warp's chatter or this machine's paths."""
    text = _WARP_CHATTER.sub("", as_on_a_terminal(text))
    places = {str(root): ".", os.path.realpath(root): "."}
    places |= {library: Path(library).name for library in LIBRARIES}
    places.setdefault(os.path.expanduser("~"), "~")  # noqa: PTH111
    for place in sorted(places, key=len, reverse=True):
        if place != Path(place).anchor:
            short = places[place].replace("\\", "\\\\")
            start = rf"(?<![\w.]){re.escape(place)}"
            text = re.sub(rf"{start}[/\\]", "" if short == "." else f"{short}/", text)
            text = re.sub(rf"{start}(?![\w-]|\.\w)", short, text)
    return text

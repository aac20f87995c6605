"""`--record`, `--device` and `--set`, for a script that is run alone.

They are taken out of `sys.argv` as the script imports `replay`, since it may parse its own
arguments before it makes a `Recorder`.
"""

import os
import re
import sys
from dataclasses import dataclass, field
from pathlib import Path
from types import FrameType

NAMES = ("--record", "--device", "--set")


@dataclass
class Flags:
    """What the command line asks for.

    Attributes:
        given: The values of each flag. One that was given no value has an empty one.
        shared: The flags that the script defines too. They may mean something else to it.
        args: The script's own arguments.
    """

    given: dict[str, list[str]] = field(default_factory=dict)
    shared: frozenset[str] = frozenset()
    args: tuple[str, ...] = ()

    def last(self, name: str) -> str | None:
        """The value that counts, of a flag that takes one."""
        return self.given.get(name, [None])[-1]


def _defined_in(source: str) -> frozenset[str]:
    call = r"""\b(?:add_argument|add_option|option|Option)\([^()]*?["']{}["']"""
    found = {name for name in NAMES if re.search(call.format(name), source)}
    # A lookup in sys.argv, absl's flags, and the parser of Newton's examples.
    found |= {
        name for name in NAMES if re.search(rf"""["']{name}["'] +in +|index\(.{name}""", source)
    }
    found |= {
        name for name in NAMES if re.search(rf"""DEFINE_\w+\(\s*["']{name[2:]}["']""", source)
    }
    if "newton.examples" in source:
        found.add("--device")
    return frozenset(found)


def take(source: str = "") -> Flags:
    """Read our flags, and remove from `sys.argv` those that the script's source does not define."""
    flags, left, own = Flags(shared=_defined_in(source)), [], []
    words = sys.argv[1:]
    while words and words[0] != "--":
        taken = [words.pop(0)]
        name, equals, value = taken[0].partition("=")
        if name in NAMES:
            if not equals and words and not words[0].startswith("--"):
                taken.append(value := words.pop(0))
            flags.given.setdefault(name, []).append(value)
        if name not in NAMES or name in flags.shared:
            left += taken
        if name not in NAMES or (name in flags.shared and not value.endswith(".json")):
            own += taken
    sys.argv[1:] = left + words
    flags.args = (*own, *words)
    return flags


def importing_script() -> list[Path]:
    """The script that is importing `replay` now, and the modules beside it that it does so through.

    Empty if the importer is anything else: a library, a test, a notebook, or `replay` itself.
    """
    frame: FrameType | None = sys._getframe(1)
    ours = str(Path(__file__).parents[1]) + os.sep
    files: list[Path] = []
    while frame is not None:
        file = frame.f_code.co_filename
        if not file.startswith((ours, "<frozen ")):
            files.insert(0, Path(file).absolute())
            if frame.f_globals.get("__name__") == "__main__":
                beside = all(files[0].parent in path.parents for path in files)
                plain = "__file__" in frame.f_globals and files[0].name != "__main__.py"
                return files if beside and plain and files[0].suffix == ".py" else []
        frame = frame.f_back
    return []

"""The command that runs a tutorial's script as the site did."""

import os
import posixpath
import re
import shlex
from collections.abc import Mapping
from pathlib import Path

from replay.core.ipynb import is_notebook
from replay.data.header import Header, RunSpec, Scalar
from replay.record.registry import engines
from replay.run.output import tidy


def takes_flags(source: str, header: Header | None) -> bool:
    """Whether the script understands `--device` and `--set`, which come with a recorder."""
    flags = (engine.takes_flags for engine in engines().values() if engine.takes_flags)
    signs = re.search("|".join(["Recorder", *flags]), source)
    return bool(signs or (header and (header.params or header.facts)))


def flags_for(spec: RunSpec, header: Header | None, values: Mapping[str, Scalar]) -> list[str]:
    """The flags for the run's device, and for each value that is not the default."""
    flags = ["--device", spec.device] if spec.device else []
    for param in header.params if header else ():
        if (value := values.get(param.name, param.default)) != param.default:
            flags += ["--set", f"{param.name}={value}"]
    return flags


def command_for(spec: RunSpec, flags: list[str], root: Path, start: str = ".") -> str:
    """What a reader types in a shell. `start` leads from there to the project's root."""

    def word(path: str) -> str:
        return shlex.quote(f"./{path}" if path.startswith("-") else path)

    folder = spec.cwd or posixpath.dirname(spec.source) or "."
    to_root = Path(os.path.relpath(root, root / folder)).as_posix()
    args = [arg.replace(f"{root}{os.sep}", f"{to_root}/") for arg in spec.args]
    args = [tidy(arg, root) if "/" in arg or os.sep in arg else arg for arg in args]
    end = args.index("--") if "--" in args else len(args)  # No flag counts after that.
    script = Path(os.path.relpath(root / spec.source, root / folder)).as_posix()
    command = " ".join(["python", word(script), *map(shlex.quote, args[:end] + flags + args[end:])])
    command = f"jupyter lab {word(script)}" if is_notebook(script) else command
    # A reader starts at the top of the repository, which may lie above the folder of conf.py.
    folder = posixpath.normpath(f"/{start}/{folder}").lstrip("/") or "."
    return command if folder == "." else f"cd {word(folder)}\n{command}"

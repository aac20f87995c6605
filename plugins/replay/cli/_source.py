"""The script, model or replay that `view` and `export` are given, with no site."""

import math
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from replay.core import menagerie
from replay.core.paths import INSTALLED, relative, resolve

if TYPE_CHECKING:
    from replay.format import ReplayFile

_KINDS = {".py": "script", ".ipynb": "script", ".json": "replay"} | dict.fromkeys(
    (".xml", ".mjcf", ".urdf", ".xacro", ".mjb"), "model"
)


def positive(context: click.Context, option: click.Parameter, value: float | None) -> float | None:
    """Check an option that is a length of time or a rate."""
    if value is not None and not 0 < value < math.inf:
        raise click.BadParameter("it must be a number above 0.")
    return value


def _worlds(context: click.Context, option: click.Parameter, text: str | None) -> Any:
    if text is not None and not all(part.strip().isdecimal() for part in text.split(",")):
        raise click.BadParameter("list them with commas, counting from 0, as in 0,1,4.")
    return text and tuple(map(int, text.split(",")))


def _kind(source: str) -> str:
    path = Path(source)
    if source.startswith(menagerie.PREFIX):
        return "model"
    if not source.startswith(INSTALLED) and not path.is_file():
        raise click.ClickException(f"{source}: there is no such file. For a module, add -m.")
    if path.suffix.lower() not in _KINDS:
        raise click.ClickException(
            f"{source}: give a script (.py), a model (.xml, .urdf, .mjb), a replay (.json) or a "
            "notebook (.ipynb)."
        )
    return _KINDS[path.suffix.lower()]


def replay_of(source: str, module: bool, **run: Any) -> "ReplayFile":
    """The replay that `source` is or makes, with its assets inside. `run` is from `run_options`."""
    from replay.data.header import RunSpec
    from replay.format import read_whole
    from replay.record.job import DEFAULT_TIMEOUT
    from replay.run import gpus
    from replay.run.runner import record_alone

    root, kind = Path.cwd(), "module" if module else _kind(source)
    asked = {name: value for name, value in run.items() if value not in (None, ())}
    unused = {"replay": list(asked), "model": ["args"]}.get(kind, ["keyframe"])
    for name in unused:
        if name in asked:
            option = "Arguments do" if name == "args" else f"--{name} does"
            raise click.UsageError(f"{option} not apply to a {kind}.")
    if kind == "replay":
        return read_whole(resolve(root, source) if "://" in source else Path(source))
    if kind != "module" and "://" not in source:
        source = relative(source, root)
    device = gpus.check_device(asked.pop("device", "auto"), "--device")
    timeout = asked.pop("timeout", DEFAULT_TIMEOUT)
    click.echo(f"Running {source} ...", err=True)
    asked[kind] = source
    return record_alone(root, RunSpec(**asked), device=device, timeout=timeout)


_RUN_OPTIONS = (
    click.argument("args", nargs=-1, type=click.UNPROCESSED, metavar="[-- ARGS...]"),
    click.option("-m", "--module", is_flag=True, help="Take a module's name, as python -m does."),
    click.option("--seconds", type=float, callback=positive, help="How long to run for."),
    click.option("--keyframe", help="The name or index of the keyframe that a model starts from."),
    click.option("--worlds", callback=_worlds, help="The worlds to keep, such as 0,1,4."),
    click.option("--device", help="auto, cpu, cuda or cuda:N."),
    click.option("--timeout", type=float, callback=positive, help="Real seconds; 600 by default."),
)


def run_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add the arguments and options that say how the source is run."""
    for option in reversed(_RUN_OPTIONS):
        command = option(command)
    return command

"""`replay export`."""

import math
import re
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from replay.cli._output import force_option, warn
from replay.cli._source import positive, replay_of, run_options
from replay.core.errors import ReplayError, did_you_mean
from replay.core.wording import counted
from replay.data.quantities import file_size

if TYPE_CHECKING:
    from replay.data.header import Scalar
    from replay.format import ReplayFile
    from replay.site.player.keys import PlayerKeys

_MAX_SIDE = 4096
_MAX_FRAMES = 18_000
_MAX_GIF_PIXELS = 500e6
"""A GIF is put together in memory."""
_MAX_GIF_FPS = 50
"""Browsers slow a faster one down."""


def _size(context: click.Context, option: click.Parameter, text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,9})[x×](\d{1,9})", text.strip().lower())
    if not found or not all(64 <= int(side) <= _MAX_SIDE for side in found.groups()):
        raise click.BadParameter(f"write it as 1280x720, with sides from 64 to {_MAX_SIDE}.")
    return int(found[1]), int(found[2])


def _times(context: click.Context, option: click.Parameter, text: str) -> list[float | None]:
    try:
        times = [float(part) if part.strip() else None for part in text.split(":")]
    except ValueError:
        times = []
    if not 0 < len(times) < 3 or not all(time is None or 0 <= time < math.inf for time in times):
        raise click.BadParameter("give seconds, as in 1.5, or for a part of a video 1:3.")
    return [*times, None][:2]


def _tutorial(source: str) -> "tuple[ReplayFile, PlayerKeys] | None":
    """The run of a site's tutorial, and its front matter. A fresh recording saves running it."""
    from replay.core.paths import config_in
    from replay.format import read_whole
    from replay.freshness.check import statuses
    from replay.run.runner import record_alone
    from replay.site.project.builder import builder_for
    from replay.site.tutorials.reading import embedding_of

    path = Path(source).resolve()
    config = next(filter(None, map(config_in, path.parents)), None)
    if not (path.is_file() and config and (builder := builder_for(config)).enabled):
        return None
    if not path.is_relative_to(builder.settings.tutorials.resolve()):
        return None
    plan = builder.scan(excluded=True)
    for tutorial in (each for each in plan.tutorials.values() if each.script.resolve() == path):
        if not (tutorial.job and (embedding := embedding_of(tutorial))):
            raise ReplayError(tutorial.mistake)
        project, job = plan.project, plan.jobs[tutorial.job.name]
        if statuses(project, [job])[0].state == "fresh":
            return read_whole(project.path_of(job)), embedding.keys
        click.echo(f"Running {source} ...", err=True)
        return record_alone(project.root, job.spec, timeout=project.timeout), embedding.keys
    return None


def _keys(text: str) -> "PlayerKeys":
    from replay.core.text import SourceLocation
    from replay.site.player.keys import PlayerKeys
    from replay.site.source.typed_keys import convert
    from replay.site.source.yaml_nodes import YamlNode

    return convert(YamlNode.parse(text, SourceLocation("--keys", 1)), PlayerKeys, "a picture")


def _values(file: "ReplayFile", given: tuple[str, ...]) -> dict[str, "Scalar"]:
    from replay.record.measurements import parse_value

    params, values = {param.name: param for param in file.params}, {}
    for name, _, text in (item.partition("=") for item in given):
        if name not in params:
            choices = did_you_mean(name, params, "It has")
            raise ReplayError(f'--set: there is no parameter "{name}". {choices}')
        values[name] = parse_value(params[name], text)
    if file.values | values not in (file.values, *(each.values for each in file.settings)):
        has = "; ".join(f"{name} in {list(params[name].values)}" for name in values)
        raise ReplayError(f"--set: that setting is not recorded. The sweep has {has}.")
    return values


def _frame_times(start: float, end: float, step: float, kind: str, pixels: int) -> list[float]:
    count = math.floor((end - start) / step + 1e-6) + 1
    most = min(_MAX_FRAMES, int(_MAX_GIF_PIXELS / pixels)) if kind == "gif" else _MAX_FRAMES
    if count > most:
        raise ReplayError(
            f"that would be {count:,} frames, and the most is {most:,}. Choose a part with --time, "
            "or lower --fps" + ", or --size" * (kind == "gif") + "."
        )
    return [start + frame * step for frame in range(count)]


@click.command()
@click.argument("source")
@click.argument("out", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--size", default="1280x720", callback=_size, help="In pixels; 1280x720 by default.")
@click.option("--time", "times", default="", callback=_times, help="A second, or a part: 1:3.")
@click.option("--set", "given", multiple=True, metavar="NAME=VALUE", help="A setting of a sweep.")
@click.option("--charts", is_flag=True, help="Put the charts beside the scene.")
@click.option("--dark", is_flag=True, help="Draw it on a dark background.")
@click.option("--fps", type=float, callback=positive, help="Of the video; 30, or 25 for a GIF.")
@click.option("--keys", default="", metavar="YAML", help="Block keys, as in 'layout: row'.")
@force_option
@run_options
def command(
    source: str,
    out: Path,
    size: tuple[int, int],
    times: list[float | None],
    given: tuple[str, ...],
    charts: bool,
    dark: bool,
    fps: float | None,
    keys: str,
    **run: Any,
) -> None:
    """Write a video (.mp4, .webm, .gif) or a picture (.png) of a script, a model or a replay.

    The player draws it. A tutorial is drawn as its page shows it.
    """
    from rich.console import Console
    from rich.progress import track

    from replay.core.files import write_atomic
    from replay.core.own_output import refuse_foreign, sign
    from replay.export import encoding
    from replay.export.browser import chromium
    from replay.export.frames import Look, open_frames
    from replay.site.player.attributes import attributes_of

    kind = out.suffix.lower()[1:]
    fps = fps or (25 if kind == "gif" else 30)
    if kind not in encoding.FORMATS:
        raise click.UsageError(f"{out}: end its name in .mp4, .webm, .gif or .png.")
    if kind in ("mp4", "webm") and (size[0] % 2 or size[1] % 2):
        raise click.UsageError("--size: the sides of a video must be even.")
    if kind == "gif" and fps > _MAX_GIF_FPS:
        raise click.UsageError(f"--fps: a GIF plays at most {_MAX_GIF_FPS} frames a second.")
    if kind == "png" and times[1] is not None:
        raise click.UsageError("--time: a picture has one time, as in --time 1.5.")
    if not click.get_current_context().meta["force"]:
        refuse_foreign([out])
    attributes = attributes_of(_keys(keys))
    with chromium() as browser:  # Before the run, which may be long.
        if not any(run.values()) and (tutorial := _tutorial(source)):
            file, attributes = tutorial[0], attributes_of(tutorial[1]) | attributes
        else:
            file = replay_of(source, **run)
        for note in file.notes:
            warn(str(note))
        look = Look(size, attributes, _values(file, given), charts, dark)
        with open_frames(browser, file, look) as frames:
            first = frames.still if kind == "png" else 0.0
            start = first if times[0] is None else times[0]
            end = frames.duration if times[1] is None else times[1]
            if not start <= end + 1e-6 <= frames.duration + 2e-6:
                raise ReplayError(f"--time: this replay runs from 0 to {frames.duration:.6g} s.")
            if kind == "png":
                wanted, content = [start], encoding.png(frames.at(start).convert("RGB"))
            else:
                wanted = _frame_times(start, end, frames.speed / fps, kind, size[0] * size[1])
                shown = track(wanted, "Drawing", console=Console(stderr=True), transient=True)
                content = encoding.animation(map(frames.at, shown), kind, fps)
    write_atomic(out, sign(content))
    click.echo(f"Wrote {out}, {counted(len(wanted), 'frame')}, {file_size(len(content))}.")

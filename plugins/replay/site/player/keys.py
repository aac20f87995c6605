"""The keys of a `replay` block, which are also those of a tutorial's front matter."""

import re
import shlex
from functools import partial
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from replay.core.errors import gather
from replay.core.ipynb import is_notebook
from replay.data.header import Positive, RunSpec, Scalar, Waypoint
from replay.run.gpus import is_device
from replay.site.plan import Plan
from replay.site.player.chart_keys import ReplayChart
from replay.site.source.typed_keys import Keys
from replay.site.source.yaml_nodes import YamlNode

SOURCES = ("script", "module", "model", "notebook", "file")
RUN_KEYS: tuple[str, ...] = (
    "args",
    "cwd",
    "env",
    "seconds",
    "fps",
    "keyframe",
    "device",
    "inputs",
    "worlds",
    "allow_errors",
    "mocap",
)

_Index = Annotated[int, Meta(ge=0)]


class CameraKeys(Keys, frozen=True, omit_defaults=True):
    """Angles are in degrees. What is left out is chosen by the player."""

    azimuth: float | None = None
    elevation: Annotated[float, Meta(ge=-90, le=90)] | None = None
    distance: Positive | None = None
    target: tuple[float, float, float] | None = None
    fov: Annotated[float, Meta(gt=0, lt=180)] | None = None
    follow: str | None = None
    name: str | None = None
    time: Annotated[float, Meta(ge=0)] | None = None


class PlayerKeys(Keys, frozen=True, kw_only=True):
    """The keys that become attributes of `<replay-player>`."""

    charts: tuple[str | ReplayChart, ...] | str | bool | None = None
    camera: CameraKeys | tuple[CameraKeys, ...] | None = None
    height: Annotated[int, Meta(ge=80, le=4000)] | None = None
    layout: Literal["split", "row", "overlay"] | None = None
    # No bound here: msgspec crashes on a union of a bounded number and a fixed tuple.
    spacing: float | tuple[float, float, float] | None = None
    fit: Literal["run", "end"] | None = None
    start: Annotated[float, Meta(ge=0)] | None = None
    speed: Annotated[float, Meta(ge=0.1, le=4)] | None = None
    loop: bool | None = None
    autoplay: bool | None = None
    overlays: tuple[str, ...] | dict[str, bool] | str | None = None
    variants: tuple[str, ...] | str | None = None
    values: dict[str, Scalar] | None = None


class ReplayKeys(PlayerKeys, frozen=True, kw_only=True):
    """Those, and the ones that the build acts on. docs/reference/blocks.md explains each."""

    script: str | None = None
    module: str | None = None
    model: str | None = None
    notebook: str | None = None
    file: str | None = None
    id: str | None = None
    title: str | None = None
    caption: str | None = None
    poster: bool | Annotated[float, Meta(ge=0)] = False
    trends: tuple[str, ...] | str = ()

    args: tuple[str, ...] | str = ()
    cwd: str | None = None
    env: dict[str, str] = {}
    seconds: Positive | None = None
    fps: Positive | None = None
    keyframe: _Index | str | None = None
    device: str | None = None
    inputs: tuple[str, ...] | str = ()
    worlds: tuple[_Index, ...] | None = None
    allow_errors: bool = False
    mocap: dict[str, tuple[Waypoint, ...]] = {}


def check_id(data: YamlNode, keys: ReplayKeys) -> None:
    """An id names a file, and stands before the dot in the name of a fact."""
    if keys.id is not None and not re.fullmatch(r"\w[\w-]{0,99}", keys.id):
        raise data["id"].error(
            f'the id "{keys.id}" names a file, so it may hold only letters, digits, _ and -.'
        )


def _check_words(data: YamlNode, keys: ReplayKeys) -> tuple[str, ...]:
    if keys.device is not None and not is_device(keys.device):
        raise data["device"].error(f'"device" must be auto, cpu or cuda, not "{keys.device}".')
    for name in keys.env:
        if not name or "=" in name:
            raise data["env"][name].error(f'"{name}" cannot name a variable. Write NAME: value.')
    if keys.worlds == ():
        raise data["worlds"].error('"worlds" is empty. List some, as in [0, 1].')
    try:
        return tuple(shlex.split(keys.args)) if isinstance(keys.args, str) else keys.args
    except ValueError:
        raise data["args"].error('a quote in "args" is never closed. Close it.') from None


def _check_path(data: YamlNode, path: tuple[Waypoint, ...]) -> None:
    if not path:
        raise data.error("this path is empty. List points, as in [{time: 2, offset: [0, 0, 0.1]}].")
    for index, (node, point) in enumerate(zip(data, path, strict=True)):
        if index and point.time <= path[index - 1].time:
            raise node.error("each point's time must be later than the last one's.")
        if point.pos and point.offset:
            raise node.error('give "pos" or "offset", not both.')
        if point.quat and not any(point.quat):
            raise node.error('"quat" cannot be all zeros. No rotation is [1, 0, 0, 0].')


def _input(plan: Plan, data: YamlNode) -> str:
    root, text = plan.project.root, data.text
    if Path(text).is_absolute() and Path(text).parts[:2] != root.parts[:2]:
        raise data.error(
            f'"{text}" is a path of this machine alone, and a recording holds none. Link to it '
            "from a folder of the project, and name the link."
        )
    if re.search(r"[*?[]", text):
        return plan.settings.name_of(Path(text)) if Path(text).is_absolute() else text
    return plan.portable(data, folder=(root / text).is_dir())


def run_spec(plan: Plan, data: YamlNode, keys: ReplayKeys, source: RunSpec) -> RunSpec:
    """What the keys ask of a run of `source`. Display keys have no part in it."""
    args = _check_words(data, keys)
    if keys.keyframe is not None and source.model is None:
        raise data["keyframe"].error('"keyframe" goes with "model". A script sets its own.')
    if keys.poster is not False and is_notebook(source.source):
        raise data["poster"].error(
            '"poster" is for one player, and a notebook has many. Remove it.'
        )
    if keys.allow_errors and not is_notebook(source.source):
        raise data["allow_errors"].error('"allow_errors" goes with a notebook. Remove it.')
    for name, path in keys.mocap.items():
        _check_path(data["mocap"][name], path)
    inputs = [data["inputs"]] if isinstance(keys.inputs, str) else data["inputs"]
    return msgspec.structs.replace(
        source,
        args=args,
        cwd=None if keys.cwd is None else plan.portable(data["cwd"], folder=True),
        env=dict(sorted(keys.env.items())),
        seconds=keys.seconds,
        fps=keys.fps,
        keyframe=keys.keyframe,
        device=None if keys.device == "auto" else keys.device,
        inputs=tuple(sorted(gather(partial(_input, plan, each) for each in inputs))),
        worlds=keys.worlds,
        allow_errors=keys.allow_errors,
        mocap=dict(sorted(keys.mocap.items())),
    )

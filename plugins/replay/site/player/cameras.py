"""Checking a block's `camera`: by itself, and against what was recorded."""

from collections.abc import Iterator

from replay.core.errors import did_you_mean
from replay.site.player.keys import CameraKeys
from replay.site.recordings.summary import Summary
from replay.site.source.yaml_nodes import YamlNode

Cameras = CameraKeys | tuple[CameraKeys, ...] | None
_PLACING = ("azimuth", "elevation", "distance", "target", "follow")


def _each(cameras: Cameras, data: YamlNode) -> Iterator[tuple[CameraKeys, YamlNode]]:
    if isinstance(cameras, tuple):
        yield from zip(cameras, data, strict=True)
    elif cameras:
        yield cameras, data


def check_keys(cameras: Cameras, data: YamlNode) -> None:
    """The mistakes that show without a recording."""
    is_path, last, followed = isinstance(cameras, tuple), -1.0, None
    for camera, node in _each(cameras, data):
        if camera.name is not None:
            for key in (key for key in _PLACING if getattr(camera, key) is not None):
                raise node[key].error(f'the model places a named camera. Remove "{key}".')
        if camera.time is None:
            if is_path:
                raise node.error('each camera of a path needs a "time", in seconds.')
        elif not is_path:
            raise node["time"].error(
                '"time" goes with a list of cameras. For the opening time, use "start".'
            )
        elif camera.time <= last:
            raise node["time"].error(f"the times of a path must rise, and this follows {last:g}.")
        else:
            last = camera.time
        if followed and camera.follow not in (None, followed):
            raise node["follow"].error(f'a path follows one body, and this one has "{followed}".')
        followed = followed or camera.follow


def checked(cameras: Cameras, data: YamlNode, summary: Summary, source: str) -> Cameras:
    """The bodies and the cameras that are named must exist."""
    for camera, node in _each(cameras, data):
        if camera.follow is not None and camera.follow not in summary.bodies:
            choices = did_you_mean(camera.follow, summary.bodies, "Its bodies are")
            raise node["follow"].error(
                f'the camera cannot follow "{camera.follow}": {source} has no such body. {choices}'
            )
        if camera.name is not None and camera.name not in (summary.cameras or ()):
            advice = did_you_mean(camera.name, summary.cameras or (), "Its cameras are")
            if summary.cameras is None:
                advice = "Its recording is older than cameras are kept. Run: replay record --force"
            raise node["name"].error(f'{source} has no camera "{camera.name}". {advice}')
    return cameras

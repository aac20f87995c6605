"""Newton's own viewers, for a run whose pictures and files must be real."""

import copy
from importlib import import_module
from typing import Any

import warp as wp

from replay.engines.common.offscreen import open_offscreen

_CAMERA = ("pitch", "yaw", "fov", "near", "far")


def real_class(kind: str) -> Any:
    """The class that a stand-in replaces, such as "ViewerGL"."""
    module = kind.removeprefix("Viewer").lower()
    return getattr(import_module(f"newton._src.viewer.viewer_{module}"), kind)


class OffscreenViewer:
    """Keeps the latest call for each thing on show, and draws them when a picture is wanted."""

    def __init__(self) -> None:
        self._calls: dict[Any, tuple[str, tuple[Any, ...], dict[str, Any]]] = {}
        self._viewer: Any = None
        self._layer: Any = None

    def note(self, method: str, args: tuple[Any, ...], kwargs: dict[str, Any]) -> None:
        """The script has called `method` of its viewer."""
        first = next(iter((*args, *kwargs.values())), None)
        if method in ("begin_frame", "end_frame", "close", "set_camera"):
            return
        if method == "activate":
            self._layer = first
        elif method == "log_state":  # The script may step it before it asks for the picture.
            args, kwargs = (state := copy.copy(first),), {}
            for name in ("body_q", "particle_q"):
                if (array := getattr(state, name, None)) is not None:
                    setattr(state, name, wp.clone(array))
        key = (self._layer, method, first if isinstance(first, str) else None)
        self._calls.pop(key, None)
        self._calls[key] = method, args, kwargs

    def picture(self, shown: Any, output: Any) -> Any:
        """What the stand-in `shown` would have on its screen."""
        viewer = self._viewer = self._viewer or open_offscreen(
            lambda: real_class("ViewerGL")(shown.camera.width, shown.camera.height, headless=True),
            "real pixels from get_frame(), and Newton's ViewerGL",
        )
        calls, self._calls = self._calls, {}
        viewer.begin_frame(shown.time)
        for (layer, *_), (method, args, kwargs) in calls.items():
            if layer is not None:
                viewer.activate(layer)
            for name, value in vars(shown.layer).items():
                if name.startswith("show_"):
                    setattr(viewer, name, value)
            getattr(viewer, method)(*args, **kwargs)
        vars(viewer.renderer).update(vars(shown.renderer))
        viewer.set_camera(wp.vec3(*shown.camera.pos), shown.camera.pitch, shown.camera.yaw)
        for name in _CAMERA:
            setattr(viewer.camera, name, getattr(shown.camera, name))
        viewer.end_frame()
        return viewer.get_frame(output=output)

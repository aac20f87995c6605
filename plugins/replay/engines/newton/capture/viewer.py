"""A Newton viewer that keeps what it is shown."""

from dataclasses import replace
from typing import Any

import newton
import warp as wp
from newton.viewer import ViewerBase

from replay.capture.captured_run import FASTEST_FPS, CapturedRun
from replay.core.errors import ReplayError
from replay.data.arrays import as_array
from replay.data.common_types import IDENTITY
from replay.data.geometry import Shape
from replay.data.header import Note
from replay.data.transforms import as_rgba
from replay.engines.common.drawings import Surface, rows, surface_of
from replay.engines.common.drawn_shapes import form_of_surface, label_of
from replay.engines.newton.capture.camera import FlyingCamera
from replay.engines.newton.capture.viewer_layer import Switches, ViewerLayer
from replay.engines.newton.meshes import finished, textured
from replay.engines.newton.shapes import form_of
from replay.record.adapter import Options
from replay.record.registry import adapter_for

_MAX_IDLE_TURNS = 1000
_UNSCALED = (newton.GeoType.MESH, newton.GeoType.CONVEX_MESH, newton.GeoType.HFIELD)


class KeepingViewer(ViewerBase):  # type: ignore[misc]
    """Newton's viewer interface, which its own documentation describes. Each layer is a run.

    The model goes through the engine's adapter, which keeps bodies and primitives, and not
    through the base class, which would turn them all into instances of meshes.
    """

    model: Any

    def __init__(
        self,
        seconds: float | None,
        num_frames: int | None,
        fps: float | None,
        worlds: tuple[int, ...] | None,
    ) -> None:
        self.num_frames, self.frame_count = num_frames, 0
        self.camera = FlyingCamera()
        self._seconds, self._fps, self._worlds = seconds, fps, worlds
        self._all: list[ViewerLayer] = []
        self._live: dict[str, ViewerLayer] = {}
        self._forms: dict[str, Shape | Surface] = {}
        self._elapsed, self._interval = 0.0, 1 / 60
        self._last_time: float | None = None
        self._stepped: dict[int, float] = {}
        self._idle_turns = 0
        self._in_frame = self._closed = False
        super().__init__()

    def _current(self) -> ViewerLayer:
        layer = self.layer
        if layer.layer_id not in self._live:
            name = layer.layer_id if layer.name_prefix else ""
            self._live[layer.layer_id] = view = ViewerLayer(name, self._fps or FASTEST_FPS)
            self._all.append(view)
        return self._live[layer.layer_id]

    def _drawing(self) -> ViewerLayer:
        view = self._current()
        view.logged = True
        return view

    def _time_is_up(self) -> bool:
        late = self._seconds is not None and self._elapsed > self._seconds - self._interval / 2
        return late or any(view.run.full for view in self._live.values())

    def _keeps_frames(self) -> bool:
        return not any(view.run.full for view in self._live.values())

    def _runs(self) -> list[CapturedRun]:
        if not self._in_frame and any(view.logged and view.state for view in self._live.values()):
            self.end_frame()
        views = [view for view in self._all if view.run.samples]
        runs = [view.with_model() for view in views]
        for run, view, before in zip(runs[1:], views[1:], views, strict=False):
            layered = run.name not in ("", before.run.name)
            run.ghost = layered and view.place == before.place
        return runs

    def is_running(self) -> bool:
        self._idle_turns += 1
        counted = self.num_frames is not None and self.frame_count >= self.num_frames
        idle = self._idle_turns > _MAX_IDLE_TURNS
        return not (self._closed or counted or ((idle or self._time_is_up()) and self._closes()))

    def _closes(self) -> bool:
        """Whether to close, now that there is nothing more to record."""
        return True

    def clear_model(self) -> None:
        super().clear_model()
        if self._live.pop(self.layer.layer_id, None) and not self._live:
            self._elapsed, self._last_time = 0.0, None

    def set_model(self, model: Any) -> None:
        if self.model is not None:
            self.clear_model()
        self.model = model
        if model is None:
            return
        self.device, self.camera.up_axis = model.device, int(model.up_axis)
        self.world_offsets = wp.zeros(model.world_count, dtype=wp.vec3, device=model.device)
        if model.world_count > 1:
            self._auto_compute_world_offsets()
        if self._worlds is not None:
            self.set_visible_worlds(self._worlds)

    def set_visible_worlds(self, worlds: Any, *, reflow: bool = True) -> None:
        super().set_visible_worlds(worlds if self._worlds is None else self._worlds, reflow=reflow)

    def _populate_shapes(self) -> None:
        """The adapter reads the shapes."""

    def notify_model_changed(self, flags: Any) -> None:
        """The adapter follows the model."""

    def set_camera(self, pos: Any, pitch: float | None = None, yaw: float | None = None) -> None:
        self.camera.pos = pos
        self.camera.pitch = self.camera.pitch if pitch is None else float(pitch)
        self.camera.yaw = self.camera.yaw if yaw is None else float(yaw)

    def begin_frame(self, time: float) -> None:
        super().begin_frame(time)
        self._in_frame = True

    def end_frame(self) -> None:
        self._in_frame = False
        if not any(view.logged for view in self._live.values()):
            return
        keeps = self._keeps_frames()
        now = {id(s): s.state.time or 0.0 for s in self._live.values() if s.logged and s.state}
        stepped = max((t - self._stepped.get(key, t) for key, t in now.items()), default=0.0)
        self._stepped |= now
        if self._last_time is not None:
            # The solver's clock wins. One that stands still or starts again keeps its pace.
            if stepped > 1e-9:
                self._interval = stepped
            elif self.time - self._last_time > 1e-9:
                self._interval = float(self.time - self._last_time)
            self._elapsed += self._interval
        self._last_time, self._idle_turns = self.time, 0
        self.frame_count += 1
        for layer_id, view in self._live.items():
            layer = self.layers[layer_id]
            if keeps and layer.visible and (view.logged or view.run.samples):
                view.place = tuple(layer.xform)
                shown = (layer.show_visual, layer.show_collision, layer.show_contacts)
                view.end_frame(self._elapsed, self.camera, Switches(*shown, layer.show_particles))
            view.logged = False

    def _options(self) -> Options:
        wanted = {
            "collision": self.show_collision,
            "joints": self.show_joints,
            "com": self.show_com,
        }
        every = range(max(self.model.world_count, 1))
        visible = sorted(self._visible_worlds or every)
        return Options(
            frozenset(name for name, on in wanted.items() if on),
            self._worlds or tuple(visible),
            auto_metrics=True,
            offsets=self.world_offsets.numpy().copy(),
        )

    def log_state(self, state: Any) -> None:
        if self.model is None:
            return
        if not self._in_frame and self._current().logged and self._current().state is not None:
            self.end_frame()  # The script marks no frames, so each state is one.
        view = self._drawing()
        if self._keeps_frames():
            view.adapter = view.adapter or adapter_for(self.model, self._options())
            view.state = view.adapter.sample(state)

    def log_contacts(self, contacts: Any, state: Any, *, observables: Any = None) -> None:
        forces = getattr(observables, "contact_f", None) is not None
        if contacts is not None and self._keeps_frames():
            self._current().log_contacts(observables if forces else contacts, self.show_contacts)

    def log_geo(
        self,
        name: str,
        geo_type: int,
        geo_scale: tuple[float, ...],
        geo_thickness: float,
        geo_is_solid: bool,
        geo_src: Any = None,
        hidden: bool = False,
    ) -> None:
        rounded = geo_type in (newton.GeoType.CYLINDER, newton.GeoType.PLANE)
        padded = (*geo_scale, *[0.0 if rounded else geo_scale[-1]] * 2)[:3]
        form = form_of(geo_type, (1.0, 1.0, 1.0) if geo_type in _UNSCALED else padded, geo_src)
        if form is None:
            self._undrawn(f'the shape "{name}"')
            return
        self._forms[self._qualify(name)] = form
        self.log_instances(name, name, None if hidden else [IDENTITY], None, None, None, hidden)

    def log_mesh(
        self,
        name: str,
        points: Any,
        indices: Any,
        normals: Any = None,
        uvs: Any = None,
        texture: Any = None,
        hidden: bool = False,
        backface_culling: bool = True,
        color: Any = None,
        roughness: float | None = None,
        metallic: float | None = None,
        dynamic: bool = False,
        opacity: float | None = None,
    ) -> None:
        self._current().drawings.surfaces.pop(name, None)
        if points is None or indices is None or not len(indices):
            return
        material, uvs = textured(texture, None if uvs is None else rows(uvs, 2, "uvs"))
        if material is not None:
            color = (1.0, 1.0, 1.0)
        if color is not None or opacity is not None:
            color = (
                *((0.7, 0.5, 0.3) if color is None else color),
                1 if opacity is None else opacity,
            )
        surface = surface_of(name, points, indices, color and as_rgba(color))
        surface = replace(surface, uvs=uvs, material=finished(material, roughness, metallic))
        self._forms[self._qualify(name)] = surface
        if not hidden:
            self._drawing().drawings.surfaces[name] = surface

    def log_instances(
        self,
        name: str,
        mesh: str,
        xforms: Any,
        scales: Any,
        colors: Any,
        materials: Any,
        hidden: bool = False,
        opacities: Any = None,
    ) -> None:
        key, name = self._qualify(mesh), name.removeprefix(self.layer.name_prefix)
        if hidden or xforms is None or not len(xforms):
            self._current().drawings.instances.pop(name, None)
            return
        if (form := self._forms.get(key)) is None:
            raise ReplayError(f'"{name}" shows the mesh "{mesh}". Call log_mesh() for that first.')
        if isinstance(form, Surface):
            self._forms[key] = form = form_of_surface(form)
        self._drawing().drawings.instance(name, form, xforms, scales, colors, opacities)

    def log_lines(
        self, name: str, starts: Any, ends: Any, colors: Any, width: Any = 0, hidden: bool = False
    ) -> None:
        self._stroke(name, "lines", [None if hidden else starts, ends], colors)

    def log_arrows(
        self, name: str, starts: Any, ends: Any, colors: Any, width: Any = 0, hidden: bool = False
    ) -> None:
        self._stroke(name, "arrows", [None if hidden else starts, ends], colors)

    def log_points(
        self, name: str, points: Any, radii: Any = None, colors: Any = None, hidden: bool = False
    ) -> None:
        self._stroke(name, "points", [None if hidden else points], colors, radii)

    def _stroke(
        self, name: str, kind: Any, ends: list[Any], colors: Any, radii: Any = None
    ) -> None:
        view = self._current() if ends[0] is None else self._drawing()
        view.drawings.stroke(name.removeprefix(self.layer.name_prefix), kind, ends, colors, radii)

    def log_scalar(self, name: str, value: Any, *, clear: bool = False, smoothing: int = 1) -> None:
        number = as_array(value, f'the scalar "{name}"')
        if number.size != 1:
            raise ReplayError(f'the scalar "{name}" must be one number, not {number.size}.')
        view = self._drawing() if self._in_frame else self._current()
        view.scalars[label_of(name)] = float(number.item())

    def _undrawn(self, what: str) -> None:
        self._current().notes[Note("undrawn", f"{what} cannot be drawn.")] = None

    def log_array(self, name: str, array: Any) -> None:
        self._undrawn(f'the array "{name}"')

    def log_image(self, name: str, image: Any, *, fullscreen: bool = False) -> None:
        self._undrawn(f'the image "{name}"')

    def log_gaussian(
        self, name: str, gaussian: Any, xform: Any = None, hidden: bool = False
    ) -> None:
        if not hidden:
            self._undrawn(f'the Gaussian splat "{name}"')

    def apply_forces(self, state: Any) -> None:
        """Nobody pulls on anything."""

    def close(self) -> None:
        self._closed = True

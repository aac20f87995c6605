"""The keys of a `lab` block. docs/labs.md explains each."""

from typing import Annotated, Literal

from msgspec import Meta

from replay.data.header import Positive
from replay.site.player.chart_keys import ChartKeys
from replay.site.player.keys import CameraKeys
from replay.site.source.typed_keys import Keys

Value = bool | int | float | str
Overlay = Literal[
    "frames", "joints", "contacts", "forces", "com", "sites", "shadows", "tendons", "collision"
]

_Decimals = Annotated[int, Meta(ge=0, le=20)]


class Control(Keys, frozen=True, omit_defaults=True):
    """A slider, a select if it has `options`, or a button if it has `run`."""

    label: str
    name: str | None = None
    unit: str | None = None
    min: float | None = None
    max: float | None = None
    step: Positive | None = None
    value: Value | None = None
    digits: _Decimals | None = None
    options: tuple[tuple[str, Value], ...] | None = None
    run: str | None = None
    apply: str | None = None
    set: str | None = None
    param: str | None = None
    reset: bool = False
    type: Literal["slider", "select", "button"] | None = None
    init: bool = False  # The course's "apply it again after a reset", which every control does.


class Readout(Keys, frozen=True, omit_defaults=True):
    """A value that is shown as it changes."""

    label: str
    expr: str
    digits: _Decimals | None = None
    unit: str | None = None


class PlotLine(Keys, frozen=True, omit_defaults=True):
    """One line of a plot."""

    label: str
    expr: str
    dash: bool | tuple[Annotated[float, Meta(ge=0)], ...] = ()


class LabPlot(ChartKeys, frozen=True, kw_only=True):
    """The last `window` seconds of some traces, against time or against the expression `x`."""

    traces: tuple[PlotLine, ...]
    x: str | None = None
    window: Positive | None = None
    height: Annotated[int, Meta(ge=40, le=2000)] | None = None


class LabSpec(Keys, frozen=True, omit_defaults=True, rename="camel"):
    """The keys that the browser is given."""

    key: int | None = None
    stop_at: Positive | None = None
    autoplay: bool = False
    speed: Annotated[float, Meta(ge=0.01, le=100)] | None = None
    height: Annotated[int, Meta(ge=80, le=4000)] | None = None
    camera: CameraKeys | None = None
    toggles: tuple[Overlay, ...] | None = None
    overlays: tuple[Overlay, ...] | dict[str, bool] = ()
    force_scale: Positive | None = None
    trail: str | None = None
    setup: str | None = None
    controller: str | None = None
    controls: tuple[Control, ...] = ()
    readouts: tuple[Readout, ...] = ()
    plots: tuple[LabPlot, ...] = ()


class LabKeys(LabSpec, frozen=True):
    """Those, and the ones that the build acts on."""

    key: Annotated[int, Meta(ge=0)] | str | None = None  # type: ignore[assignment]
    model: str | None = None
    xml: str | None = None
    id: str | None = None
    title: str | None = None
    kind: str | None = None
    note: str | None = None
    dock: bool = False
    unstable: bool = False
    any_version: bool = False

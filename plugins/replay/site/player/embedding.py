"""A run shown in a player: the `<replay-player>` element, checked against its recording."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from markupsafe import Markup
from msgspec.structs import astuple

from replay.core.errors import ReplayError, did_you_mean
from replay.data.header import Quantity
from replay.record.job import Job
from replay.site.output.templating import as_json
from replay.site.plan import ReplayFileRef
from replay.site.player import charts
from replay.site.player.keys import CameraKeys, Chart, ReplayKeys
from replay.site.recordings.stored_run import StoredRun
from replay.site.recordings.summary import Summary
from replay.site.source.yaml_nodes import YamlNode

if TYPE_CHECKING:
    from replay.site.page import Page

_Checked = TypeVar("_Checked")

_DRAWN_LAYERS = ("frames", "joints", "com", "trails", "shadows")
"""The overlays that the player works out for itself."""


class _Row(NamedTuple):
    label: str
    unit: str
    variant: str
    final: str
    least: str
    greatest: str


def _rows(summary: Summary, shown: list[Chart]) -> list[_Row]:
    rows: dict[tuple[str, int], _Row] = {}
    for chart in shown:
        for key in chart.keys:
            known = summary.header.quantities.get(key, Quantity())
            label = (chart.label if len(chart.keys) == 1 else None) or known.label or key
            unit = known.unit if chart.unit is None else chart.unit
            for index, variant in enumerate(summary.variants):
                if key in variant.metrics and chart.scene in (None, variant.scene):
                    row = _Row(label, unit, variant.label, *astuple(variant.metrics[key]))
                    rows.setdefault((key, index), row)
    return list(rows.values())


class Embedding:
    """How an author wants a run displayed."""

    def __init__(self, source: Job | ReplayFileRef, keys: ReplayKeys, data: YamlNode) -> None:
        self.source, self.keys, self._data = source, keys, data
        self._charts = charts.read_charts(keys, data)
        given = keys.overlays
        self._wanted_overlays = (given,) if isinstance(given, str) else given

    def _camera(self, summary: Summary, source: str) -> CameraKeys | None:
        camera = self.keys.camera
        if camera and camera.follow is not None and camera.follow not in summary.bodies:
            choices = did_you_mean(camera.follow, summary.bodies, "Its bodies are")
            raise self._data["camera"]["follow"].error(
                f'the camera cannot follow "{camera.follow}": {source} has no such body. {choices}'
            )
        return camera

    def _overlays(self, summary: Summary, source: str) -> object:
        overlays, data = self._wanted_overlays, self._data["overlays"]
        offered = dict.fromkeys([*summary.layers, *_DRAWN_LAYERS])
        for index, name in enumerate(overlays or ()):
            if name not in offered:
                raise data[index if data.is_list else name].error(
                    f'the overlay "{name}" is not recorded by {source}. '
                    f"{did_you_mean(name, offered, 'It has')} A script records more with "
                    "rec.variant(..., overlays=[...]); for a model file, use a lab."
                )
        return overlays

    def _hints(self, summary: Summary, shown: list[Chart]) -> str:
        """What the player's styles need to hold its place until its script has run."""
        header, slots = summary.header, len({variant.slot for variant in summary.variants})
        hints: dict[str, object] = {
            "slots": slots if self.keys.layout in (None, "split") else min(slots, 1),
            "variants": len(summary.variants),
            "charts": sum(charts.panels(chart, summary) for chart in shown),
            "params": sum(len(p.values) > 1 for p in header.params) if header.settings else 0,
            "letters": sum(len(variant.label) for variant in summary.variants),
        }
        if self.keys.height:
            hints["height"] = f"{self.keys.height}px"
        return ";".join(f"--replay-{name}:{value}" for name, value in hints.items())

    def _common(self, page: "Page", run: StoredRun, *, weigh: bool) -> dict[str, Any]:
        page.use("player.css", "replay.css", "player.js")
        source = page.publish_replay(run, weigh=weigh)
        keys = self.keys
        return {"src": source, "state": "loading", "layout": keys.layout, "spacing": keys.spacing}

    def player(self, page: "Page", label: str) -> Markup:
        """The player, after any notice and mistakes. With nothing recorded there are only those."""
        run, keys = page.run(self.source), self.keys
        notices, summary = [page.notice(run)], run.summary
        if summary is None:
            return notices[0]

        def attempt(check: Callable[[Summary, str], _Checked]) -> _Checked | None:
            try:
                return check(summary, run.source)
            except ReplayError as error:
                # An old recording may lack what the script would now record.
                if run.current:
                    notices.append(page.fail(error))
                return None

        shown = [Chart(keys=(metric,)) for metric in summary.metrics()]
        if self._charts is not None:
            attempts = (attempt(partial(charts.checked, written)) for written in self._charts)
            shown = [chart for chart in attempts if chart is not None]
        camera, overlays = attempt(self._camera), attempt(self._overlays)
        if not summary.variants and not shown:
            return Markup().join(notices)
        attributes = self._common(page, run, weigh=True) | {
            "id": page.anchor(keys.id or run.name),
            "run": run.name,
            "label": label,
            "height": keys.height,
            "speed": keys.speed,
            "loop": as_json(keys.loop),
            "autoplay": as_json(keys.autoplay),
            "camera": as_json(camera),
            "overlays": as_json(overlays),
            "charts": None if self._charts is None else as_json(shown),
            "style": self._hints(summary, shown),
        }
        every = [Chart(keys=tuple(summary.metrics()))]
        player = page.template(
            "player.html",
            attributes=attributes,
            rows=_rows(summary, shown if any(chart.keys for chart in shown) else every),
            compared=len(summary.variants) > 1,
        )
        return Markup().join([*notices, player])

    def caption(self, page: "Page") -> Markup:
        """The caption, which may hold facts and maths."""
        place = self._data["caption"].place
        text = self.keys.caption
        return page.markdown(text, place, inline=True, html=False) if text else Markup()

    def thumbnail(self, page: "Page") -> dict[str, Any] | None:
        """The attributes of a player that is only a picture. None if there is no scene to draw."""
        run = page.run(self.source)
        if run.summary is None or not run.summary.variants:
            return None
        look = {"camera": as_json(self.keys.camera), "overlays": as_json(self._wanted_overlays)}
        return self._common(page, run, weigh=False) | look

"""A run shown in a player: the `<replay-player>` element, checked against its recording."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import msgspec
from markupsafe import Markup

from replay.core.errors import ReplayError, did_you_mean
from replay.data.header import Quantity
from replay.record.job import Job
from replay.site.output.templating import as_json
from replay.site.page import Page
from replay.site.player import charts
from replay.site.player.chart_keys import ReplayChart
from replay.site.player.keys import CameraKeys, PlayerKeys, ReplayKeys
from replay.site.recordings.summary import Summary
from replay.site.source.file_ref import ReplayFileRef
from replay.site.source.yaml_nodes import YamlNode

_Checked = TypeVar("_Checked")

_DRAWN_LAYERS = ("frames", "joints", "com", "trails", "shadows")
"""The overlays that the player works out for itself."""
_PICTURE_KEYS = ("layout", "spacing", "camera", "overlays")


def _rows(summary: Summary, shown: list[ReplayChart]) -> list[tuple[str, ...]]:
    """The table that stands in for the player: label, unit, variant, final, least and greatest."""
    rows: dict[tuple[str, int], tuple[str, ...]] = {}
    for chart in shown:
        for key in chart.keys:
            known = summary.header.quantities.get(key, Quantity())
            label = (len(chart.keys) == 1 and (chart.label or chart.ylabel)) or known.label or key
            unit = known.unit if chart.unit is None else chart.unit
            for variant in summary.in_scene(chart.scene):
                if extremes := variant.metrics.get(key):
                    rows.setdefault((key, id(variant)), (label, unit, variant.label, *extremes))
    return list(rows.values())


def _attributes(keys: PlayerKeys, names: tuple[str, ...]) -> dict[str, str | None]:
    values = {name: getattr(keys, name) for name in names}
    return {name: v if isinstance(v, str) else as_json(v) for name, v in values.items()}


class Embedding:
    """How an author wants a run displayed."""

    def __init__(self, source: Job | ReplayFileRef, keys: ReplayKeys, data: YamlNode) -> None:
        if isinstance(keys.overlays, str):
            keys = msgspec.structs.replace(keys, overlays=(keys.overlays,))
        self.source, self.keys, self.data = source, keys, data
        self._charts = charts.read_charts(keys, data["charts"])

    def _camera(self, summary: Summary, source: str) -> CameraKeys | None:
        camera = self.keys.camera
        if camera and camera.follow is not None and camera.follow not in summary.bodies:
            choices = did_you_mean(camera.follow, summary.bodies, "Its bodies are")
            raise self.data["camera"]["follow"].error(
                f'the camera cannot follow "{camera.follow}": {source} has no such body. {choices}'
            )
        return camera

    def _overlays(self, summary: Summary, source: str) -> object:
        overlays, data = self.keys.overlays, self.data["overlays"]
        offered = dict.fromkeys([*summary.layers, *_DRAWN_LAYERS])
        for index, name in enumerate(overlays or ()):
            if name not in offered:
                raise data[index if data.is_list else name].error(
                    f'the overlay "{name}" is not recorded by {source}. '
                    f"{did_you_mean(name, offered, 'It has')} A script records more with "
                    "rec.variant(..., overlays=[...]); for a model file, use a lab."
                )
        return overlays

    def _hints(self, summary: Summary, shown: list[ReplayChart]) -> str:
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

    def player(self, page: Page, label: str) -> Markup:
        """The player, after any notice and mistakes. With nothing recorded there are only those."""
        run = page.run(self.source)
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

        shown = [ReplayChart(keys=(metric,)) for metric in summary.metrics()]
        if self._charts is not None:
            attempts = (attempt(partial(charts.checked, *pair)) for pair in self._charts)
            shown = [chart for chart in attempts if chart is not None]
        keys = msgspec.structs.replace(
            self.keys,
            charts=None if self._charts is None else shown,
            camera=attempt(self._camera),
            overlays=attempt(self._overlays),
        )
        if not summary.variants and not shown:
            return Markup().join(notices)
        page.use("player.css", "replay.css", "player.js")
        attributes = {
            "src": page.publish_replay(run),
            "state": "loading",
            "id": page.anchor(keys.id or run.name),
            "run": run.name,
            "label": label,
            "style": self._hints(summary, shown),
        }
        every = [ReplayChart(keys=tuple(summary.metrics()))]
        player = page.template(
            "player.html",
            attributes=attributes | _attributes(keys, PlayerKeys.__struct_fields__),
            rows=_rows(summary, shown if any(chart.keys for chart in shown) else every),
            compared=len(summary.variants) > 1,
        )
        return Markup().join([*notices, player])

    def caption(self, page: Page) -> Markup:
        """The caption, which may hold facts and maths."""
        place = self.data["caption"].place
        text = self.keys.caption
        return page.text(text, place, inline=True, html=False) if text else Markup()

    def thumbnail(self, page: Page) -> dict[str, Any] | None:
        """The attributes of a player that is only a picture. None if there is no scene to draw."""
        run = page.run(self.source)
        if run.summary is None or not run.summary.variants:
            return None
        page.use("player.css", "replay.css", "player.js")
        source = page.publish_replay(run, weigh=False)
        return {"src": source, "state": "loading"} | _attributes(self.keys, _PICTURE_KEYS)

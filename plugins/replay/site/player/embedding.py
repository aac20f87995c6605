"""A run shown in a player: the `<replay-player>` element, checked against its recording."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from markupsafe import Markup
from msgspec.structs import replace

from replay.core.errors import ReplayError, did_you_mean, gather
from replay.data.header import Quantity
from replay.record.job import Job
from replay.site.page import Page
from replay.site.player import cameras, charts
from replay.site.player.attributes import attributes_of
from replay.site.player.chart_keys import ReplayChart
from replay.site.player.keys import ReplayKeys
from replay.site.player.poster import poster_html
from replay.site.player.trends import read_trend, verified
from replay.site.recordings.stored_run import StoredRun, at_setting
from replay.site.recordings.summary import Summary
from replay.site.rendering.facts import setting_in_words
from replay.site.source.file_ref import ReplayFileRef
from replay.site.source.poster import Poster
from replay.site.source.yaml_nodes import YamlNode

_Checked = TypeVar("_Checked")

_DRAWN_LAYERS = ("frames", "joints", "com", "trails", "shadows")
"""The overlays that the player works out for itself."""
_VIEWS_PER_PAGE = 8  # As in the player's run-pages.ts.
_PICTURE_KEYS = ("layout", "spacing", "camera", "fit", "start", "overlays", "variants", "values")


def _entries(data: YamlNode) -> list[YamlNode]:
    """Those of a key that takes a list, or one value alone."""
    return list(data) if data.is_list or data.is_empty else [data]


def _rows(summary: Summary, shown: list[ReplayChart]) -> list[tuple[str, ...]]:
    """The table that stands in for the player: label, unit, variant, final, least and greatest."""
    rows: dict[tuple[str, int], tuple[str, ...]] = {}
    for chart in shown:
        for key in chart.metrics:
            known = summary.header.quantities.get(key, Quantity())
            label = (len(chart.keys) == 1 and (chart.label or chart.ylabel)) or known.label or key
            unit = known.unit if chart.unit is None else chart.unit
            for variant in summary.in_scene(chart.scene):
                if extremes := variant.metrics.get(key):
                    rows.setdefault((key, id(variant)), (label, unit, variant.label, *extremes))
    return list(rows.values())


class Embedding:
    """How an author wants a run displayed.

    Attributes:
        setting: The `values` key, as it is written.
    """

    def __init__(self, source: Job | ReplayFileRef, keys: ReplayKeys, data: YamlNode) -> None:
        lists = {name: getattr(keys, name) for name in ("overlays", "variants")}
        keys = replace(keys, **{name: (v,) for name, v in lists.items() if isinstance(v, str)})
        if isinstance(keys.spacing, tuple):
            keys = replace(keys, layout=keys.layout or "row")
        elif (keys.spacing or 0) < 0:
            raise data["spacing"].error('"spacing" must be a number at least 0, or x y z.')
        cameras.check_keys(keys.camera, data["camera"])
        self.source, self.keys, self.data = source, keys, data
        self.setting = {name.text: value.text for name, value in data["values"].items()}
        self._charts = charts.read_charts(keys, data["charts"])
        self._trends = [read_trend(entry) for entry in _entries(data["trends"])]

    @property
    def poster(self) -> Poster | None:
        """The still that it asks for."""
        if (time := self.keys.poster) is False:
            return None
        look = tuple(attributes_of(self.keys, _PICTURE_KEYS).items())
        return Poster(self.source, look, None if time is True else time)

    def _fixed(self, page: Page) -> StoredRun:
        run = page.build.run(self.source)
        try:
            return at_setting(run, self.setting, page.build.cache) if self.setting else run
        except ReplayError as error:
            raise self.data["values"].error(error) from None

    def run(self, page: Page) -> StoredRun:
        """What it shows: the run, or one setting of it."""
        with suppress(ReplayError):  # The player reports it.
            return self._fixed(page)
        return page.build.run(self.source)

    def _chosen(self, summary: Summary, source: str) -> Summary:
        """Without the variants that are not asked for."""
        if (wanted := self.keys.variants) is None:
            return summary
        labels = dict.fromkeys(variant.label for variant in summary.variants)
        if not wanted:
            raise self.data["variants"].error(f'"variants" is empty. It has: {", ".join(labels)}.')
        for entry in _entries(self.data["variants"]):
            if entry.text not in labels:
                choices = did_you_mean(entry.text, labels, "It has")
                raise entry.error(f'"{entry.text}" is not a variant of {source}. {choices}')
        return replace(summary, variants=tuple(v for v in summary.variants if v.label in wanted))

    def _start(self, summary: Summary, source: str) -> float | None:
        start = self.keys.start
        if start is not None and start > summary.seconds + 1e-6:
            raise self.data["start"].error(
                f'"start" is past the end: {source} runs for {summary.seconds:g} s. Lower it.'
            )
        return start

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
        header, places = summary.header, list(dict.fromkeys(v.slot for v in summary.variants))
        split = self.keys.layout in (None, "split") and self.keys.variants is None
        if paged := split and len(places) > _VIEWS_PER_PAGE:
            places = places[:_VIEWS_PER_PAGE]
            summary = replace(
                summary, variants=tuple(v for v in summary.variants if v.slot in places)
            )
        slots = len(places)
        hints: dict[str, object] = {
            "slots": slots if self.keys.layout in (None, "split") else min(slots, 1),
            "variants": len(summary.variants),
            "charts": sum(charts.panels(chart, summary) for chart in shown),
            "params": paged + sum(len(p.values) > 1 for p in header.params if header.settings),
            "letters": sum(len(variant.label) for variant in summary.variants),
        }
        if self.keys.height:
            hints["height"] = f"{self.keys.height}px"
        return ";".join(f"--replay-{name}:{value}" for name, value in hints.items())

    def player(self, page: Page, label: str) -> Markup:
        """The player, after any notice and mistakes. With nothing recorded there are only those."""
        run = self.run(page)
        notices, summary = [page.notice(run)], run.summary
        if summary is None:
            return notices[0]

        def attempt(check: Callable[..., _Checked], *args: object) -> _Checked | None:
            try:
                return check(*args)
            except ReplayError as error:
                # An old recording may lack what the script would now record.
                if run.current:
                    notices.append(page.fail(error))
                return None

        attempt(self._fixed, page)
        chosen = attempt(self._chosen, summary, run.source)
        summary = chosen or summary
        shown = charts.default_charts(summary)
        if self._charts is not None:
            # A chart of facts spans the sweep, even beside one setting.
            sweep = (run.whole or run).summary or summary
            known = replace(summary, header=sweep.header, others=sweep.others)
            attempts = (attempt(charts.checked, *pair, known, run.source) for pair in self._charts)
            shown = [chart for chart in attempts if chart is not None]
        keys = replace(
            self.keys,
            charts=None if self._charts is None else shown,
            camera=attempt(
                cameras.checked, self.keys.camera, self.data["camera"], summary, run.source
            ),
            start=attempt(self._start, summary, run.source),
            overlays=attempt(self._overlays, summary, run.source),
            variants=chosen and self.keys.variants,
            values=summary.header.values if run.whole else None,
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
            attributes=attributes | attributes_of(keys),
            rows=_rows(summary, shown if any(chart.metrics for chart in shown) else every),
            setting=setting_in_words(summary.header, summary.header.values) if run.whole else "",
            poster=poster_html(page, self.poster, label),
            compared=len(summary.variants) > 1,
        )
        return Markup().join([*notices, player])

    def caption(self, page: Page) -> Markup:
        """The caption, which may hold facts and maths."""
        place = self.data["caption"].place
        text, page.captioned = self.keys.caption, self.run(page)
        try:
            return page.text(text, place, inline=True, html=False) if text else Markup()
        finally:
            page.captioned = None

    def trends(self, page: Page) -> Markup:
        """The trends as verified claims, or what is wrong with them. An old run verifies none."""
        run = page.build.run(self.source)
        if not (self._trends and run.summary and run.current):
            return Markup()
        try:
            sentences = gather(partial(verified, t, run.summary, run.source) for t in self._trends)
        except ReplayError as error:
            return page.fail(error)
        return page.template("trends.html", sentences=sentences)

    def thumbnail(self, page: Page) -> dict[str, Any] | None:
        """The attributes of a player that is only a picture. None if there is no scene to draw."""
        run = self.run(page)
        if run.summary is None or not run.summary.variants:
            return None
        page.use("player.css", "replay.css", "player.js")
        source = page.publish_replay(run, weigh=False)
        keys = replace(self.keys, values=run.summary.header.values if run.whole else None)
        return {"src": source, "state": "loading"} | attributes_of(keys, _PICTURE_KEYS)

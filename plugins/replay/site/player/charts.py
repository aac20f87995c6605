"""The `charts` key: its shape at the scan, and its names against a recording."""

import msgspec

from replay.core.errors import did_you_mean
from replay.site.player.keys import Chart, ReplayKeys
from replay.site.recordings.summary import Summary
from replay.site.source.yaml_nodes import YamlNode


class Written(msgspec.Struct, frozen=True):
    """A chart, with all its metrics in `keys`, and what the author wrote for it."""

    chart: Chart
    data: YamlNode


def _written(entry: str | Chart, data: YamlNode) -> Written:
    chart = Chart(key=entry) if isinstance(entry, str) else entry
    if sum(map(bool, (chart.key, chart.keys, chart.fact))) != 1:
        raise data.error('a chart takes exactly one of "key", "keys" and "fact".')
    keys = (chart.key,) if chart.key else chart.keys
    return Written(msgspec.structs.replace(chart, key=None, keys=keys), data)


def read_charts(keys: ReplayKeys, data: YamlNode) -> list[Written] | None:
    """The charts that are asked for. None means one for every metric."""
    if keys.charts is None or isinstance(keys.charts, bool):
        return [] if keys.charts is False else None
    if isinstance(keys.charts, str):
        return [_written(keys.charts, data["charts"])]
    return [_written(*pair) for pair in zip(keys.charts, data["charts"], strict=True)]


def _spot(written: Written, key: str, name: str) -> YamlNode:
    """The line of a name that may be the chart itself, the value of a key, or one of a list."""
    data = written.data
    return next((d for d in (data[key], *data["keys"]) if d.text == name), data)


def _checked_fact(written: Written, summary: Summary, source: str) -> Chart:
    chart, header, data = written.chart, summary.header, written.data
    numeric = [n for n, f in header.facts.items() if not isinstance(f.value, tuple)]
    if chart.fact not in numeric:
        choices = did_you_mean(chart.fact or "", numeric, "It measures")
        raise data["fact"].error(f'chart "{chart.fact}" is not a fact of {source}. {choices}')
    swept = [param.name for param in header.params if len(param.values) > 1]
    if not swept:
        raise data.error(
            f"a fact is charted against a parameter, and {source} sweeps none. "
            "Give it rec.param(..., values=[...])."
        )
    if chart.x is not None and chart.x not in swept:
        choices = did_you_mean(chart.x, swept, "It sweeps")
        raise data["x"].error(f'x "{chart.x}" is not a parameter of {source}. {choices}')
    return msgspec.structs.replace(chart, x=chart.x or swept[0])


def checked(written: Written, summary: Summary, source: str) -> Chart:
    """The chart as the player takes it, if the recording has all that it names."""
    chart = written.chart
    if chart.fact:
        return _checked_fact(written, summary, source)
    scenes = dict.fromkeys(v.scene for v in summary.variants if v.scene is not None)
    if chart.scene is not None and chart.scene not in scenes:
        choices = did_you_mean(chart.scene, scenes, "Its scenes are")
        raise written.data["scene"].error(f'"{chart.scene}" is not a scene of {source}. {choices}')
    metrics = summary.metrics(chart.scene)
    owner = source if chart.scene is None else f'the scene "{chart.scene}" of {source}'
    names = [("key", "chart", key) for key in chart.keys]
    for key, role, name in [*names, *([("x", "x", chart.x)] if chart.x else [])]:
        if name not in metrics:
            choices = did_you_mean(name, metrics, "It records")
            spot = _spot(written, key, name)
            raise spot.error(f'{role} "{name}" is not a metric of {owner}. {choices}')
    return chart


def panels(chart: Chart, summary: Summary) -> int:
    """How many plots the player draws for it: one, or for several metrics one a variant."""
    if len(chart.keys) < 2:
        return 1
    chosen = (variant for variant in summary.variants if chart.scene in (None, variant.scene))
    return sum(any(key in variant.metrics for key in chart.keys) for variant in chosen)

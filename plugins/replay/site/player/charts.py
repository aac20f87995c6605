"""The `charts` key: its shape at the scan, and its names against a recording."""

from collections.abc import Collection

from msgspec.structs import replace

from replay.core.errors import did_you_mean
from replay.site.player.chart_keys import ReplayChart
from replay.site.player.keys import ReplayKeys
from replay.site.recordings.summary import Summary
from replay.site.source.yaml_nodes import YamlNode


def read_charts(keys: ReplayKeys, data: YamlNode) -> list[tuple[ReplayChart, YamlNode]] | None:
    """Each chart that is asked for, with its source. None means one for every metric."""
    if keys.charts is None or isinstance(keys.charts, bool):
        return [] if keys.charts is False else None
    entries = [keys.charts] if isinstance(keys.charts, str) else keys.charts
    charts = [ReplayChart(keys=(entry,)) if isinstance(entry, str) else entry for entry in entries]
    pairs = list(zip(charts, data if data.is_list else [data], strict=True))
    for chart, node in pairs:
        if sum(map(bool, (chart.key, chart.keys, chart.fact))) != 1:
            raise node.error('a chart takes exactly one of "key", "keys" and "fact".')
        chart.check_limits(node)
    return pairs


def checked(chart: ReplayChart, data: YamlNode, summary: Summary, source: str) -> ReplayChart:
    """The chart as the player takes it, if the recording has all that it names."""

    def need(key: str, name: str | None, known: Collection[str], kind: str, lead: str) -> None:
        if name is not None and name not in known:
            node = next((each for each in (data[key], *data["keys"]) if each.text == name), data)
            role = {"x": "x ", "scene": ""}.get(key, "chart ")
            raise node.error(f'{role}"{name}" is not a {kind}. {did_you_mean(name, known, lead)}')

    if chart.fact:
        facts = [name for name, fact in summary.header.facts.items() if not fact.columns]
        need("fact", chart.fact, facts, f"fact of {source}", "It measures")
        swept = [param.name for param in summary.header.params if len(param.values) > 1]
        if not swept:
            raise data.error(
                f"a fact is charted against a parameter, and {source} sweeps none. "
                "Give it rec.param(..., values=[...])."
            )
        need("x", chart.x, swept, f"parameter of {source}", "It sweeps")
        return replace(chart, x=chart.x or swept[0])
    scenes = dict.fromkeys(v.scene for v in summary.variants if v.scene is not None)
    need("scene", chart.scene, scenes, f"scene of {source}", "Its scenes are")
    owner = source if chart.scene is None else f'the scene "{chart.scene}" of {source}'
    for key, name in [*(("key", name) for name in chart.metrics), ("x", chart.x)]:
        need(key, name, summary.metrics(chart.scene), f"metric of {owner}", "It records")
    return replace(chart, key=None, keys=chart.metrics)


def panels(chart: ReplayChart, summary: Summary) -> int:
    """How many plots the player draws for it: one, or for several metrics one a variant."""
    if len(chart.keys) < 2:
        return 1
    return sum(any(key in v.metrics for key in chart.keys) for v in summary.in_scene(chart.scene))

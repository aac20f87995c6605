"""The `charts` key: its shape at the scan, and its names against a recording."""

from collections.abc import Collection
from dataclasses import dataclass

from msgspec.structs import replace

from replay.core.errors import ReplayError, did_you_mean
from replay.data.header import Fact
from replay.data.vectors import parts_of, vector_of
from replay.site.player.chart_keys import ReplayChart
from replay.site.player.keys import ReplayKeys
from replay.site.recordings.lookup import column_index, is_number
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
        given = sum(map(bool, (chart.key, chart.keys, chart.fact, chart.facts)))
        if given > 1 or (chart.fact or chart.facts if chart.table else not given):
            raise node.error(
                'a chart takes exactly one of "key", "keys", "fact", "facts" and "table". '
                'With "table", "key" or "keys" may name its columns.'
            )
        if chart.scene is not None and (chart.table or chart.fact or chart.facts):
            raise node["scene"].error('"scene" picks variants, and facts have none. Remove it.')
        chart.check_limits(node)
    return pairs


def default_charts(summary: Summary) -> list[ReplayChart]:
    """One for each metric, with the parts of a vector together."""
    metrics = summary.metrics()
    names = dict.fromkeys(map(vector_of, metrics))
    return [ReplayChart(keys=tuple(parts_of(name, metrics))) for name in names]


@dataclass(frozen=True)
class _ChartCheck:
    chart: ReplayChart
    data: YamlNode
    summary: Summary
    source: str

    def _node(self, key: str, name: str) -> YamlNode:
        """Where `name` stands: it may be the value of the key, or in the list of its plural."""
        data = self.data
        nodes = [data[key], *data[f"{key}s"], *(line["y"] for line in data["refLines"])]
        return next((node for node in nodes if node.text == name), data)

    def _need(
        self, key: str, name: str | None, known: Collection[str], kind: str, has: str
    ) -> None:
        if name is not None and name not in known:
            role = {"x": "x ", "scene": "", "y": "the line "}.get(key, "chart ")
            message = f'{role}"{name}" is not a {kind}. {did_you_mean(name, known, has)}'
            raise self._node(key, name).error(message)

    def _facts(self, *, tables: bool) -> dict[str, Fact]:
        """Those of any setting, with the default's own first."""
        found: dict[str, Fact] = {}
        for header in self.summary.headers:
            for name, fact in header.facts.items():
                if isinstance(fact.value, tuple) if tables else is_number(fact) or not fact.value:
                    found.setdefault(name, fact)
        return found

    def need_numbers(self, key: str, names: Collection[str]) -> None:
        numbers = self._facts(tables=False)
        for name in names:
            if name in self._facts(tables=True):
                raise self._node(key, name).error(f'"{name}" is a table. Chart it with "table".')
            other = name not in numbers and name in self.summary.header.facts
            kind = "number" if other else f"fact of {self.source}"
            self._need(key, name, numbers, kind, "It measures")

    def of_facts(self) -> ReplayChart:
        chart, header = self.chart, self.summary.header
        self.need_numbers("fact", chart.facts or [chart.fact or ""])
        swept = [param.name for param in header.params if len(param.values) > 1]
        if not swept:
            raise self.data.error(
                f"a fact is charted against a parameter, and {self.source} sweeps none. "
                "Give it rec.param(..., values=[...])."
            )
        if chart.x not in self._facts(tables=False):
            self._need("x", chart.x, swept, f"parameter of {self.source}", "It sweeps")
        return replace(chart, x=chart.x or swept[0])

    def _column(self, table: Fact, key: str, name: str) -> int:
        try:
            return column_index(table, name, self.chart.table or "")
        except ReplayError as error:
            raise self._node(key, name).error(error) from None

    def of_table(self) -> ReplayChart:
        chart, tables = self.chart, self._facts(tables=True)
        self._need("table", chart.table, tables, f"table of {self.source}", "Its tables are")
        table = tables[chart.table or ""]
        assert isinstance(table.value, tuple)
        cells = (entry for row in table.value for entry in enumerate(row[: len(table.columns)]))
        numeric = sorted({index for index, cell in cells if isinstance(cell, int | float)})
        x = self._column(table, "x", chart.x or "0")
        columns = [self._column(table, "key", name) for name in chart.names]
        for name, index in zip(chart.names, columns, strict=True):
            if index not in numeric:
                raise self._node("key", name).error(f'the column "{name}" holds no numbers.')
        if not columns:
            if not (rest := [index for index in numeric if index != x]):
                raise self.data.error(f'the table "{chart.table}" has no numbers to chart.')
            # An axis has one unit, and of a cost table only the median is a cost.
            unit = table.columns[rest[0]].unit
            columns = [index for index in rest if table.columns[index].unit == unit]
            columns = columns[:1] if table.hardware else columns
        x_name, *names = (table.columns[index].name or str(index) for index in (x, *columns))
        if table.hardware and chart.ymin is None and not chart.log:
            chart = replace(chart, ymin=0.0)  # Or a small difference in cost would look large.
        return replace(chart, x=x_name, key=None, keys=tuple(names))

    def of_metrics(self) -> ReplayChart:
        chart, summary, source = self.chart, self.summary, self.source
        scenes = dict.fromkeys(v.scene for v in summary.variants if v.scene is not None)
        self._need("scene", chart.scene, scenes, f"scene of {source}", "Its scenes are")
        owner = source if chart.scene is None else f'the scene "{chart.scene}" of {source}'
        metrics, kind = summary.metrics(chart.scene), f"metric of {owner}"
        for name in chart.names:
            if not parts_of(name, metrics):
                self._need("key", name, dict.fromkeys(map(vector_of, metrics)), kind, "It records")
        self._need("x", chart.x, metrics, kind, "It records")
        parts = (part for name in chart.names for part in parts_of(name, metrics))
        return replace(chart, key=None, keys=tuple(parts))


def checked(chart: ReplayChart, data: YamlNode, summary: Summary, source: str) -> ReplayChart:
    """The chart as the player takes it, if the recording has all that it names."""
    check = _ChartCheck(chart, data, summary, source)
    check.need_numbers("y", [line.y for line in chart.ref_lines if isinstance(line.y, str)])
    if chart.table:
        return check.of_table()
    return check.of_facts() if chart.fact or chart.facts else check.of_metrics()


def panels(chart: ReplayChart, summary: Summary) -> int:
    """How many plots the player draws for it: one, or for several metrics one a variant."""
    if len(chart.metrics) < 2:
        return 1
    return sum(any(key in v.metrics for key in chart.keys) for v in summary.in_scene(chart.scene))

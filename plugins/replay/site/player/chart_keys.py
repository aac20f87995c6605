"""How an author describes a chart, in a replay and in a lab alike."""

from replay.site.source.typed_keys import Keys
from replay.site.source.yaml_nodes import YamlNode


class RefLine(Keys, frozen=True, omit_defaults=True):
    """A horizontal line of reference. In a replay, `y` may name a fact."""

    y: float | str
    label: str | None = None


class ChartKeys(Keys, frozen=True, kw_only=True, omit_defaults=True, rename="camel"):
    """The keys of any chart. `label` and `ylabel` both name the y axis."""

    label: str | None = None
    ylabel: str | None = None
    xlabel: str | None = None
    unit: str | None = None
    log: bool = False
    ymin: float | None = None
    ymax: float | None = None
    ref_lines: tuple[RefLine, ...] = ()

    def check_limits(self, data: YamlNode) -> None:
        """Refuse an axis that could not be drawn."""
        if self.ymin is not None and self.ymax is not None and self.ymin >= self.ymax:
            raise data["ymax"].error(f'"ymax" must be above "ymin", which is {self.ymin:g}.')
        for key, limit in (("ymin", self.ymin), ("ymax", self.ymax)):
            if self.log and limit is not None and limit <= 0:
                raise data[key].error(f'"{key}" must be above 0 on a logarithmic axis.')


class ReplayChart(ChartKeys, frozen=True, kw_only=True):
    """A chart of metrics, of facts against a parameter, or of a table's columns."""

    key: str | None = None
    keys: tuple[str, ...] = ()
    fact: str | None = None
    facts: tuple[str, ...] = ()
    table: str | None = None
    x: str | None = None
    scene: str | None = None

    @property
    def names(self) -> tuple[str, ...]:
        """Those under `key` or `keys`."""
        return (self.key,) if self.key else self.keys

    @property
    def metrics(self) -> tuple[str, ...]:
        """Those that it draws."""
        return () if self.table else self.names

"""The `trends` key: claims about how a fact changes across a sweep."""

import itertools
import re
import sys
from collections.abc import Iterator
from typing import Literal, cast

from msgspec import Struct

from replay.core.errors import ReplayError, did_you_mean
from replay.data.header import Fact, Header, Param
from replay.data.quantities import quantity
from replay.record.sweeps import describe
from replay.site.recordings.lookup import CELL, cell_of, is_number
from replay.site.recordings.summary import Summary
from replay.site.source.yaml_nodes import YamlNode

_SENTENCE = re.compile(
    r"(?P<fact>.+?) (?P<way>rises|falls|stays level|is level) with (?P<param>.+?)"
    r"(?:,? within (?P<amount>(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?) ?(?P<percent>%?))?\.?"
)
_LEVEL_PERCENT = 1.0


class Trend(Struct, frozen=True):
    """`within` is how far the fact may stray: in its own unit, or in percent of its size."""

    fact: str
    way: Literal["rises", "falls", "level"]
    param: str
    within: float
    percent: bool
    data: YamlNode


def read_trend(data: YamlNode) -> Trend:
    """One entry of the key."""
    if not (words := _SENTENCE.fullmatch(" ".join(data.text.split()))):
        raise data.error(
            'write a trend as "FACT rises with PARAMETER", with "falls" or "stays level" in place '
            'of "rises" if so. It may end in "within 2%", or in "within 0.01" for the fact\'s unit.'
        )
    way = cast(Literal["rises", "falls", "level"], words["way"].split()[-1])
    within = float(words["amount"] or (_LEVEL_PERCENT if way == "level" else 0))
    percent = words["percent"] != ""
    return Trend(words["fact"], way, words["param"], within, percent, data)


def _fact(name: str, header: Header, source: str) -> Fact:
    cell = None if name in header.facts else CELL.fullmatch(name)
    fact, at = header.facts.get(cell["table"] if cell else name), describe(header.values)
    if fact is None:
        choices = did_you_mean(name, header.facts, "It measures")
        raise ReplayError(f'"{name}" is not a fact of {source} with {at}. {choices}')
    fact = cell_of(fact, cell) if cell else fact
    if not is_number(fact) or abs(cast(float, fact.value)) > sys.float_info.max:
        raise ReplayError(f'a trend needs one finite number, and with {at} "{name}" is not one.')
    return fact


def _param(trend: Trend, summary: Summary, source: str) -> Param:
    swept = {p.name: p for p in summary.header.params if len(p.values) > 1 and summary.others}
    if (param := swept.get(trend.param)) is None:
        choices = did_you_mean(trend.param, swept, "It sweeps")
        raise ReplayError(f'"{trend.param}" is not a parameter that {source} sweeps. {choices}')
    if trend.way != "level" and any(isinstance(value, str) for value in param.values):
        raise ReplayError(f'the values of "{param.name}" are text, so nothing {trend.way} with it.')
    return param


def _lines(summary: Summary, param: Param) -> Iterator[list[Header]]:
    """For each combination of the other parameters, the settings in the order of this one."""
    lines: dict[str, list[Header]] = {}
    for header in summary.headers:
        lines.setdefault(describe(header.values | {param.name: ""}), []).append(header)
    for line in lines.values():
        yield sorted(line, key=lambda h: (isinstance(v := h.values[param.name], str), v))


def counterexample(trend: Trend, values: list[float]) -> tuple[int, int] | None:
    """Two places in `values` that show the trend to be false."""
    slack = trend.within / 100 * max(map(abs, values)) if trend.percent else trend.within
    sign = -1 if trend.way == "falls" else 1
    for i, j in itertools.combinations(range(len(values)), 2):
        gain = sign * (values[j] - values[i])
        if trend.way == "level":
            if abs(gain) > slack:
                return i, j
        elif gain < -slack or (gain == 0 and not trend.within):
            return i, j
    # With room for steps that stand still or go back, it must still get somewhere.
    stuck = trend.way != "level" and sign * (values[-1] - values[0]) <= slack
    return (0, len(values) - 1) if stuck else None


def _sentence(trend: Trend, fact: Fact, param: Param) -> str:
    subject, cause = fact.label or trend.fact, param.label or param.name
    # A label's capital only starts a phrase, unless more capitals follow, as in "PD gain".
    cause = cause[0].lower() + cause[1:] if re.match(r"[A-Z][a-z]", cause) else cause
    room = quantity(trend.within, "%" if trend.percent else fact.unit)
    if trend.way == "level":
        return f"{subject} stays level, within {room}, as {cause} changes"
    aside = f", never turning back by more than {room}" if trend.within else ""
    return f"{subject} {trend.way} as {cause} rises{aside}"


def verified(trend: Trend, summary: Summary, source: str) -> str:
    """The trend as a sentence for the page, if it holds at all values of the other parameters."""
    try:
        param = _param(trend, summary, source)
        for line in _lines(summary, param):
            facts = [_fact(trend.fact, header, source) for header in line]
            if pair := counterexample(trend, [float(fact) for fact in facts]):
                shown = (
                    f"{quantity(float(facts[i]), facts[i].unit, 6)} with {describe(line[i].values)}"
                    for i in pair
                )
                raise ReplayError(
                    f'the trend "{trend.data.text}" is false: {trend.fact} is '
                    f"{', and '.join(shown)}. Mend {source}, or what the page claims."
                )
    except ReplayError as error:
        raise trend.data.error(error) from None
    return _sentence(trend, facts[0], param)

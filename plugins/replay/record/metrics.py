"""The numbers that a script gives for each frame, and their names on a chart."""

import math
from collections.abc import Iterable, Mapping, Sequence
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np

from replay.core.errors import ReplayError, did_you_mean
from replay.data.arrays import as_array
from replay.data.geometry import Floats
from replay.data.header import Quantity
from replay.data.vectors import MAX_PARTS, parts_of, vector_of

MetricRow = dict[str, Any]
"""The metrics of one frame: floats, lists of them for vectors, and None for gaps."""


def as_metric(name: str, value: Any) -> float | list[float] | None:
    """A copy of a metric's value in one frame."""
    if isinstance(value, float | Real | Decimal):
        # Through Decimal, an int past the floats is infinite, and no error.
        number = float(Decimal(value) if isinstance(value, int) else value)
        return None if math.isnan(number) else number
    if value is None:
        return None
    array = np.squeeze(as_array(value, f'the metric "{name}"'))
    if array.ndim > 1 or not 0 < array.size <= MAX_PARTS:
        raise ReplayError(
            f'the metric "{name}" must be a number or a vector of up to {MAX_PARTS}, and has the '
            f"shape {array.shape}. Pick the parts that you want to chart."
        )
    numbers: list[float] = array.astype(float).tolist()
    return numbers if array.ndim else as_metric(name, numbers)


def series_of(rows: Sequence[MetricRow], name: str, frames: int) -> Floats:
    """One metric as frames, or frames × parts. It is NaN where it was not given."""
    values = [row.get(name) for row in rows] + [None] * (frames - len(rows))
    if set(map(type, values)) <= {float, type(None)}:  # As nearly always, and far quicker.
        return np.array(values, dtype=float)
    checked = (as_metric(name, value) for value in values)
    given = {frame: value for frame, value in enumerate(checked) if value is not None}
    shapes = {(len(value),) if isinstance(value, list) else () for value in given.values()}
    if len(shapes) > 1:
        sizes = " and ".join(str(math.prod(shape)) for shape in sorted(shapes)[:2])
        raise ReplayError(f'the metric "{name}" has {sizes} parts in different frames.')
    series = np.full((frames, *next(iter(shapes), ())), np.nan)
    if given:
        series[list(given)] = list(given.values())
    return series


def names_in(rows: Iterable[MetricRow]) -> list[str]:
    """In order of first use."""
    return list(dict.fromkeys(name for row in rows for name in row))


def columns_of(rows: Sequence[MetricRow], frames: int) -> dict[str, Floats]:
    """Every metric with one value a frame, and so each vector as its parts."""
    if len(rows) > frames or not all(isinstance(row, Mapping) for row in rows):
        raise ReplayError(f"run.metrics must be a list with a dict for each of {frames} frames.")
    columns: dict[str, Floats] = {}
    for name in names_in(rows):
        series = series_of(rows, name, frames)
        parts = {f"{name}[{index}]": part for index, part in enumerate(series.T)}
        columns |= parts if series.ndim == 2 else {str(name): series}
    return columns


def with_parts(
    quantities: Mapping[str, Quantity], names: Mapping[str, Sequence[str]], metrics: Iterable[str]
) -> dict[str, Quantity]:
    """What `rec.metric` said, and what follows from it for the parts of each vector.

    Args:
        names: For a vector, what the script calls its parts.
    """
    metrics, found = list(metrics), {}
    for name, quantity in quantities.items():
        if not (parts := parts_of(name, metrics)):
            known = dict.fromkeys(map(vector_of, metrics))
            choices = did_you_mean(name, known, "The script records")
            raise ReplayError(f'rec.metric("{name}") names no metric. {choices}')
        words, label = names.get(name), quantity.label or name
        if words and len(words) != len(parts):
            raise ReplayError(f'rec.metric("{name}") names {len(words)} parts of {len(parts)}.')
        for index, part in enumerate(parts):
            text = f"{label} {words[index]}" if words else label + part.removeprefix(name)
            found[part] = Quantity(text, quantity.unit)
    return found | dict(quantities)

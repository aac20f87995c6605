"""A metric that is a vector is kept as its parts, `v[0]`, `v[1]` and so on."""

import re
from collections.abc import Iterable

MAX_PARTS = 64


def vector_of(metric: str) -> str:
    """The name of the vector that `metric` is a part of, or else its own."""
    return re.sub(r"\[\d+\]\Z", "", metric)


def parts_of(name: str, metrics: Iterable[str]) -> list[str]:
    """Those of `metrics` that `name` stands for: itself, or the parts of that vector."""
    return [metric for metric in metrics if name in (metric, vector_of(metric))]

"""The table of how many of a catalogue's models use each feature of MJCF."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from replay.models.features import FEATURES, Feature
from replay.site.catalog.entry import ModelDetails
from replay.site.page import Page


@dataclass(frozen=True)
class Usage:
    feature: Feature
    count: int


def usage(models: Sequence[ModelDetails]) -> list[Usage]:
    """Every feature, the most used first."""
    counts = Counter(feature.key for model in models for feature in model.features)
    rows = (Usage(feature, counts[feature.key]) for feature in FEATURES)
    return sorted(rows, key=lambda row: -row.count)


def table(page: Page, models: Sequence[ModelDetails], catalogue: str, most: int | None) -> Markup:
    """Each row links to the page `catalogue`, with only the models that use its feature."""
    counted = [model for model in models if model.report and model.report.format == "MJCF"]
    if not counted:
        return Markup()
    rows = usage(counted)
    return page.template(
        "catalog-features.html",
        rows=[row for row in rows if row.count][:most],
        unused=[] if most else [row.feature for row in rows if not row.count],
        total=len(counted),
        others=len(models) - len(counted),
        outdated=sum(not (model.run and model.run.current) for model in counted),
        url=page.link(catalogue),
    )

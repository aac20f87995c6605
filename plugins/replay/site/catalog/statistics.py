"""The table of how many of a catalogue's models use each feature of MJCF."""

from collections import Counter
from collections.abc import Sequence

from markupsafe import Markup

from replay.models.catalog.features import FEATURES, Feature
from replay.site.catalog.entry import ModelDetails
from replay.site.page import Page


def usage(models: Sequence[ModelDetails]) -> Counter[Feature]:
    """How many of the models use each feature that any does."""
    return Counter(feature for feature in FEATURES for m in models if feature in m.features)


def table(page: Page, models: Sequence[ModelDetails], catalogue: str, most: int | None) -> Markup:
    """Each row links to the page `catalogue`, with only the models that use its feature."""
    counted = [model for model in models if model.report and model.report.format == "MJCF"]
    if not counted:
        return Markup()
    rows = usage(counted)
    return page.template(
        "catalog-features.html",
        rows=rows.most_common(most),
        unused=[] if most else [feature for feature in FEATURES if feature not in rows],
        total=len(counted),
        others=len(models) - len(counted),
        outdated=sum(not (model.run and model.run.current) for model in counted),
        url=page.link(catalogue),
    )

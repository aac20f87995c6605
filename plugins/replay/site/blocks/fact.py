"""A fact in prose: a measured value, which follows a sweep."""

import json

from markupsafe import Markup, escape

from replay.core.errors import ReplayError
from replay.core.text import SourceLocation
from replay.data.header import Fact, Header
from replay.data.quantities import quantity
from replay.site.page import Page
from replay.site.recordings import provenance
from replay.site.recordings.stored_run import StoredRun
from replay.site.rendering import facts
from replay.site.rendering.quotes import quote


def _value(page: Page, fact: Fact | None) -> Markup:
    if fact is None:
        return Markup("–")
    if isinstance(fact.value, tuple):
        cells = (entry for row in fact.value for entry in enumerate(row))
        numeric = {column for column, cell in cells if type(cell) in (int, float)}
        return page.template("fact-table.html", fact=fact, numeric=numeric)
    return escape(quantity(fact.value, fact.unit, fact.digits))


def _origin(run: StoredRun, header: Header, name: str, fact: Fact | None) -> str:
    setting = facts.setting_in_words(header, header.values)
    at = f" at {setting}," if setting else ""
    age = "" if run.current else " This is from an earlier run, and may no longer hold."
    if fact is None:
        return f"{name}: {run.source} does not measure it at {setting}."
    how = f"on {fact.hardware}" if fact.hardware else provenance.made_with(header)
    return f"{fact.label or name}: measured by {run.source}{at} {how}.{age}"


def render_fact(page: Page, written: str, place: SourceLocation) -> Markup:
    """The HTML of the fact that is named at `place`."""
    page.use("replay.css")
    try:
        found = quote(page, written, place)
    except ReplayError as error:
        if not isinstance(error, facts.UnmeasuredError):
            page.fail(error)
        return page.template("fact-unknown.html", name=written, why=page.build.tidy(str(error)))
    run, pairs = found.run, zip(found.headers, found.facts, strict=True)
    value, *values = (_value(page, fact) for fact in found.facts)
    title, *titles = (_origin(run, header, found.name, fact) for header, fact in pairs)
    attributes = {"title": title}
    if values:
        attributes |= {
            "data-replay-fact": "",
            "data-run": run.name,
            "data-settings": json.dumps(values, ensure_ascii=False),
            "data-titles": json.dumps(titles, ensure_ascii=False),
        }
    is_table = any(fact and isinstance(fact.value, tuple) for fact in found.facts)
    return page.template(
        "fact.html",
        tag="div" if is_table else "span",
        attributes=attributes,
        value=value,
        current=run.current,
    )

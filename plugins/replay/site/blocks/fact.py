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


def _value(page: Page, fact: Fact | None) -> Markup:
    if fact is None:
        return Markup("–")
    if isinstance(fact.value, tuple):
        cells = (entry for row in fact.value for entry in enumerate(row))
        numeric = {column for column, cell in cells if type(cell) in (int, float)}
        return page.template("fact-table.html", fact=fact, numeric=numeric)
    return escape(quantity(fact.value, fact.unit, fact.digits))


def _origin(run: StoredRun, header: Header, name: str) -> str:
    setting, fact = facts.setting_in_words(header, header.values), header.facts.get(name)
    at = f" at {setting}," if setting else ""
    age = "" if run.current else " This is from an earlier run, and may no longer hold."
    if fact is None:
        return f"{name}: {run.source} does not measure it at {setting}."
    return (
        f"{fact.label or name}: measured by {run.source}{at} {provenance.made_with(header)}.{age}"
    )


def render_fact(page: Page, written: str, place: SourceLocation) -> Markup:
    """The HTML of the fact that is named at `place`."""
    page.use("replay.css")
    try:
        run, name = facts.find_named(page, written, place)
    except ReplayError as error:
        if not isinstance(error, facts.UnmeasuredError):
            page.fail(error)
        return page.template("fact-unknown.html", name=written, why=page.build.tidy(str(error)))
    assert run.summary is not None
    header, *others = run.summary.headers
    attributes = {"title": _origin(run, header, name)}
    if others:
        values = [_value(page, other.facts.get(name)) for other in others]
        titles = [_origin(run, other, name) for other in others]
        attributes |= {
            "data-replay-fact": "",
            "data-run": run.name,
            "data-settings": json.dumps(values, ensure_ascii=False),
            "data-titles": json.dumps(titles, ensure_ascii=False),
        }
    fact = next(each.facts[name] for each in run.summary.headers if name in each.facts)
    return page.template(
        "fact.html",
        tag="div" if isinstance(fact.value, tuple) else "span",
        attributes=attributes,
        value=_value(page, header.facts.get(name)),
        current=run.current,
    )

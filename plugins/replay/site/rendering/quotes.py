"""What `peak`, `peak at mu=0.9` and `volleys[2].through` stand for, at each setting on show."""

import re
from contextlib import suppress
from dataclasses import dataclass

from replay.core.errors import ReplayError
from replay.core.text import SourceLocation
from replay.data.header import Fact, Header
from replay.site.page import Page
from replay.site.recordings.lookup import CELL, cell_of, setting_index
from replay.site.recordings.stored_run import StoredRun
from replay.site.rendering.facts import UnmeasuredError, find_named

_AT = re.compile(r"(?P<fact>.+?) at (?P<setting>[^=]+=.+)")
_NEXT_PAIR = re.compile(r"(?:, ?| and | )(?=\w+ ?=)")


@dataclass(frozen=True)
class Quote:
    """A fact that a page names.

    Attributes:
        name: Its name in the run, with its cell.
        headers: The settings that it follows, the default first; or the one that it is fixed at.
        facts: Its value at each of those. None where it is not measured.
    """

    run: StoredRun
    name: str
    headers: list[Header]
    facts: list[Fact | None]


def _cells(tables: list[Fact | None], cell: re.Match[str]) -> list[Fact | None]:
    """A table may be shorter at some settings. It is a mistake only if none has the cell."""
    cells: list[Fact | None] = []
    errors = []
    for table in tables:
        try:
            cells.append(table and cell_of(table, cell))
        except ReplayError as error:
            cells.append(None)
            errors.append(error)
    if errors and not any(cells):
        raise errors[0]
    return cells


def _locate(
    page: Page, written: str, place: SourceLocation
) -> tuple[StoredRun, str, re.Match[str] | None, str]:
    """The run, the fact's name, its cell and its setting. A name may itself look like those."""
    at = _AT.fullmatch(written)
    named, setting = (at["fact"], at["setting"]) if at else (written, "")
    cell = CELL.fullmatch(named)
    if at:
        with suppress(ReplayError):
            return *find_named(page, written, place), None, ""
    if cell:
        with suppress(ReplayError):
            return *find_named(page, named, place), None, setting
    return *find_named(page, cell["table"] if cell else named, place), cell, setting


def find(page: Page, written: str, place: SourceLocation) -> tuple[StoredRun, Fact]:
    """The fact that `written` means on this page at the default, and its run."""
    found = quote(page, written, place)
    if (fact := found.facts[0]) is None:
        source = found.run.source
        raise place.error(f'{source} has no "{found.name}" at its default setting. Use another.')
    return found.run, fact


def quote(page: Page, written: str, place: SourceLocation) -> Quote:
    """Look `written` up. An `UnmeasuredError` means that its run is not in order."""
    run, name, cell, setting = _locate(page, written, place)
    if setting:
        run = run.whole or run
    assert run.summary is not None
    headers = run.summary.headers
    try:
        if setting:
            pairs = (pair.partition("=") for pair in _NEXT_PAIR.split(setting))
            texts = {param.strip(): text.strip() for param, _, text in pairs}
            headers = [headers[setting_index(run.summary, texts, run.source)]]
            if name not in headers[0].facts:
                raise ReplayError(f'{run.source} does not measure "{name}" at {setting}.')
        facts = [header.facts.get(name) for header in headers]
        facts = _cells(facts, cell) if cell else facts
    except ReplayError as error:
        # An old recording may lack what the script would now record.
        raise (ReplayError if run.current else UnmeasuredError)(f"{place}: {error}") from None
    return Quote(run, name + (cell[0][cell.end("table") :] if cell else ""), headers, facts)

"""Finding the fact that a page names."""

from pathlib import PurePosixPath

from replay.core.errors import ReplayError, did_you_mean
from replay.core.text import SourceLocation
from replay.data.header import Fact, Header, Scalar
from replay.data.quantities import quantity
from replay.site.page import Page
from replay.site.recordings.stored_run import StoredRun


class UnmeasuredError(ReplayError):
    """The run that would hold the fact has failed or is out of date, as was reported already."""


def _facts(run: StoredRun) -> dict[str, Fact]:
    """The default's, and those that only other settings measure."""
    facts: dict[str, Fact] = {}
    for header in run.summary.headers if run.summary else ():
        facts |= {name: fact for name, fact in header.facts.items() if name not in facts}
    return facts


def setting_in_words(header: Header, values: dict[str, Scalar]) -> str:
    """A setting as a reader knows it: "Gravity = 8 m/s²"."""
    return ", ".join(
        f"{param.label or param.name} = {quantity(values[param.name], param.unit)}"
        for param in header.params
        if param.name in values
    )


def _stem(run: StoredRun) -> str:
    is_module = "/" not in run.source and not run.source.endswith((".py", ".json"))
    return run.source.rpartition(".")[2] if is_module else PurePosixPath(run.source).stem


def _own_runs(page: Page, name: str) -> list[StoredRun]:
    runs = list({run.name: run for run in map(page.run, page.contents.runs)}.values())
    tutorial = page.plan.tutorials.get(page.uri)
    if tutorial and tutorial.job and name in _facts(runs[0]):
        return runs[:1]
    return runs


def _runs_called(page: Page, name: str) -> list[StoredRun]:
    """The run with this id or tutorial name; else those of a script so called, the page's first."""
    if named := page.plan.asked_for(name):
        return [page.run(named)]
    own = [run for run in _own_runs(page, "") if _stem(run) == name]
    return own or [run for run in page.build.runs if _stem(run) == name]


def _candidates(page: Page, written: str, place: SourceLocation) -> tuple[list[StoredRun], str]:
    """The runs that may be meant, and the fact's own name. That may hold dots, too."""
    own = _own_runs(page, written)
    if any(written in _facts(run) for run in own):
        return own, written
    dots = [index for index, character in enumerate(written) if character == "."]
    for index in reversed(dots):
        if runs := _runs_called(page, written[:index]):
            return runs, written[index + 1 :]
    if (own and not dots) or not all(run.current for run in own):
        return own, written
    if page.plan.incomplete:
        raise UnmeasuredError(f'{place}: "{written}" may be from a block that has a mistake.')
    known = [name for run in own for name in _facts(run)]
    for run in page.build.runs:
        prefix = _stem(run) if run.name.startswith(f"{_stem(run)}-") else run.name
        known += [f"{prefix}.{name}" for name in _facts(run)]
    choices = did_you_mean(written, dict.fromkeys(known), "The site measures")
    if dots:
        raise place.error(f'the fact "{written}" names no run of this site. {choices}')
    raise place.error(
        f'this page has no run to take "{written}" from. Write NAME.{written}. {choices}'
    )


def find_named(page: Page, written: str, place: SourceLocation) -> tuple[StoredRun, str]:
    """The run that holds `peak` or `NAME.peak`, and the fact's name in it."""
    runs, name = _candidates(page, written, place)
    holders = [run for run in runs if name in _facts(run)]
    if len(holders) == 1:
        return holders[0], name
    if holders:
        raise place.error(
            f'{len(holders)} runs measure "{name}": {", ".join(run.source for run in holders)}. '
            f"Give the block that you mean an id, and write ID.{name}."
        )
    if unsettled := [run for run in runs if not run.current]:
        raise UnmeasuredError(f'{place}: "{name}" awaits a good run of {unsettled[0].source}.')
    sources = " or ".join(dict.fromkeys(run.source for run in runs))
    choices = did_you_mean(name, (known for run in runs for known in _facts(run)), "It measures")
    raise place.error(f'"{name}" is not a fact of {sources}. {choices}')

"""A comparison as one HTML page that needs no site, no server and no other file."""

from dataclasses import dataclass

import jinja2

from replay.core.errors import ReplayError
from replay.diff import wording
from replay.diff.changes import Diff, RunDiff
from replay.diff.document import Paragraph, Section
from replay.diff.folders import Comparison
from replay.diff.ghosts import DISTANCE, MAX_VIEWS, TURN, with_ghosts
from replay.export.page import templates
from replay.format import ReplayFile, dumps

_MAX_CHARTS = 8


@dataclass(frozen=True)
class _ShownSection:
    section: Section
    status: str
    file: ReplayFile | None = None
    charts: tuple[str, ...] = ()


def _charts(run: RunDiff, file: ReplayFile) -> tuple[str, ...]:
    """How far the two runs are apart, and the metrics that changed."""
    moved = [DISTANCE] * any(setting.distance for setting in run.settings)
    moved += [TURN] * any(setting.angle for setting in run.settings)
    changed = [metric.name for setting in run.settings for metric in setting.metrics]
    there = dict.fromkeys(name for variant in file.variants for name in variant.metrics)
    wanted = [*moved, *(changed or (name for name in there if name not in (DISTANCE, TURN)))]
    return tuple(name for name in dict.fromkeys(wanted) if name in there)[:_MAX_CHARTS]


def _shown(comparison: Comparison, run: RunDiff) -> _ShownSection:
    section = wording.section(run)

    def noting(words: str) -> Section:
        return Section(run.name, [*section.blocks, Paragraph([words])])

    try:
        if run.status == "changed":
            new = comparison.new.whole(run.name)
            file = with_ghosts(run, comparison.old.whole(run.was or run.name), new)
            if len(new.variants) > MAX_VIEWS:
                section = noting(f"The player has {MAX_VIEWS} variants, the changed ones first.")
        else:
            file = (comparison.new if run.status == "added" else comparison.old).whole(run.name)
        dumps(file)
    except ReplayError:
        return _ShownSection(
            noting("It is too large or too damaged to be played here."), run.status
        )
    return _ShownSection(section, run.status, file if file.variants else None, _charts(run, file))


def report(comparison: Comparison, diff: Diff) -> str:
    """The page. Write it as UTF-8."""
    sections = [
        _ShownSection(section, "not compared") for section in wording.problem_sections(diff)
    ]
    counted = sorted((r for r in diff.recordings if r.counts), key=lambda r: r.status != "changed")
    sections += [_shown(comparison, run) for run in counted]
    own = templates()
    assert own.loader is not None
    loader = jinja2.ChoiceLoader([jinja2.PackageLoader(__package__), own.loader])
    page = own.overlay(loader=loader).get_template("report.html")
    return page.render(
        title="Physics diff",
        framed=False,
        headline=wording.headline(diff),
        overview=list(wording.overview(diff)),
        sections=sections,
        anchors={shown.section.name: f"run-{n}" for n, shown in enumerate(sections, 1)},
    )

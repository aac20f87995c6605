"""A comparison as a comment for a pull request, or as one page that needs no other file."""

from collections.abc import Iterable
from dataclasses import dataclass

from markdown_it import MarkdownIt
from markupsafe import Markup

from replay.core.errors import ReplayError
from replay.diff import wording
from replay.diff.changes import Diff, RunDiff
from replay.diff.folders import Comparison
from replay.diff.ghosts import DISTANCE, MAX_VIEWS, TURN, with_ghosts
from replay.diff.markdown import code
from replay.export.page import templates
from replay.format import ReplayFile, dumps

MAX_COMMENT = 60_000
"""A comment may have 65,536 characters."""

_RESERVE = 200
_MAX_CHARTS = 8


def comment(diff: Diff) -> str:
    """The report in Markdown. Parts for which there is no room are left out, and it says so."""
    changed = ((r.name, wording.section(r)) for r in diff.recordings if r.status == "changed")
    parts = ["## Physics diff", f"**{wording.headline(diff)}**", *wording.overview(diff)]
    for name, blocks in (*wording.problem_sections(diff), *changed):
        parts.append("\n\n".join([f"### {code(name)}", *blocks]))
    kept, room = [], MAX_COMMENT - _RESERVE
    for part in parts:
        if len(part) + 2 <= room:
            kept.append(part)
            room -= len(part) + 2
    if left_out := len(parts) - len(kept):
        kept.append(f"There is no room for {left_out} more. `--out` and `--json` have them all.")
    return "\n\n".join(kept)


def _html(blocks: Iterable[str]) -> Markup:
    html = MarkdownIt("js-default").render("\n\n".join(blocks))
    for scrolling in ("<table", "<pre"):
        html = html.replace(scrolling, f'{scrolling} tabindex="0"')
    return Markup(html)


@dataclass(frozen=True)
class _Section:
    name: str
    status: str
    text: Markup
    file: ReplayFile | None = None
    charts: tuple[str, ...] = ()


def _charts(run: RunDiff, file: ReplayFile) -> tuple[str, ...]:
    """How far the two runs are apart, and the metrics that changed."""
    motions = [motion for setting in run.settings for motion in setting.motion]
    moved = [DISTANCE for m in motions if m.distance] + [TURN for m in motions if m.angle]
    changed = [metric.name for setting in run.settings for metric in setting.metrics]
    there = dict.fromkeys(name for variant in file.variants for name in variant.metrics)
    wanted = [*moved, *(changed or (name for name in there if name not in (DISTANCE, TURN)))]
    return tuple(name for name in dict.fromkeys(wanted) if name in there)[:_MAX_CHARTS]


def _section(comparison: Comparison, run: RunDiff) -> _Section:
    blocks = list(wording.section(run))
    try:
        file = (comparison.old if run.status == "removed" else comparison.new).whole(run.name)
        if run.status == "changed":
            if len(file.variants) > MAX_VIEWS:
                blocks.append(f"The player has {MAX_VIEWS} variants, the changed ones first.")
            file = with_ghosts(run, comparison.old.whole(run.was or run.name), file)
        dumps(file)
    except ReplayError:
        blocks.append("It is too large or too damaged to be played here.")
        return _Section(run.name, run.status, _html(blocks))
    return _Section(run.name, run.status, _html(blocks), file, _charts(run, file))


def report(comparison: Comparison, diff: Diff) -> str:
    """The page. Write it as UTF-8."""
    problems = wording.problem_sections(diff)
    sections = [_Section(name, "not compared", _html(blocks)) for name, blocks in problems]
    counted = sorted((r for r in diff.recordings if r.counts), key=lambda r: r.status != "changed")
    sections += [_section(comparison, run) for run in counted]
    links = {each.name: f"[{code(each.name)}](#run-{n})" for n, each in enumerate(sections, 1)}
    page = templates("replay.diff").get_template("report.html")
    return page.render(
        title="Physics diff",
        framed=False,
        headline=wording.headline(diff),
        overview=_html(wording.overview(diff, lambda name: links.get(name, code(name)))),
        sections=sections,
    )

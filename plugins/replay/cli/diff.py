"""`replay diff`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

import click

from replay.cli._comparing import out_option, show, tolerance_option
from replay.cli._project import nearest_config, select
from replay.core.errors import ReplayError, did_you_mean

if TYPE_CHECKING:
    from replay.diff.changes import Diff
    from replay.diff.folders import Comparison
    from replay.site.plan import Plan


class _Trouble(click.ClickException):
    """As with diff(1), 1 means a difference and nothing else."""

    exit_code = 2


def _meant(comparison: "Comparison", only: Sequence[str], plan: "Plan | None") -> set[str] | None:
    known = comparison.old.files.keys() | comparison.new.files.keys()
    others = [name for name in only if name not in known]
    if others and plan is None:
        choices = did_you_mean(others[0], sorted(known), "There are")
        raise ReplayError(f'no recording is called "{others[0]}". {choices}')
    jobs = select(plan.project, list(plan.jobs.values()), others) if plan and others else []
    return {*only, *(job.name for job in jobs)} or None


def _compare(
    what: Sequence[str], only: Sequence[str], tolerance: float, config: Path | None, scratch: Path
) -> tuple["Comparison", "Diff"]:
    from msgspec.structs import replace

    from replay.diff.folders import of_paths
    from replay.diff.revision import of_revision
    from replay.freshness.check import statuses
    from replay.site.project.builder import load_plan

    if len(what) == 2:
        comparison = of_paths(*map(Path, what))
        return comparison, comparison.diff(tolerance, _meant(comparison, only, None))
    plan = load_plan(config or nearest_config())
    shown = {plan.settings.name_of(r.path): r.path.resolve() for r in plan.finished.values()}
    used = None if plan.mistakes else plan.jobs
    comparison = of_revision(plan.project, what[0] if what else "HEAD", scratch, shown, used)
    meant = _meant(comparison, only, plan)
    jobs = [job for job in plan.jobs.values() if meant is None or job.name in meant]
    stale = tuple(status.job.name for status in statuses(plan.project, jobs) if not status.current)
    return comparison, replace(comparison.diff(tolerance, meant), stale=stale)


@click.command()
@click.argument("what", nargs=-1, metavar="[REF | OLD NEW]")
@tolerance_option
@click.option("--json", "as_json", is_flag=True, help="Print JSON in place of Markdown.")
@out_option
@click.option(
    "--only", multiple=True, metavar="NAME", help="Just this recording or script. Repeat for more."
)
@click.option(
    "-f",
    "--config-file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The site's mkdocs.yml or conf.py. By default, the nearest one.",
)
def command(
    what: tuple[str, ...],
    tolerance: float | None,
    as_json: bool,
    out: Path | None,
    only: tuple[str, ...],
    config_file: Path | None,
) -> None:
    """Say what the physics did since a git revision.

    It compares the recordings in the working tree with those at REF, which is HEAD unless you
    name another. OLD and NEW are two replay files, or two folders of them. It prints Markdown for
    a pull request, runs no script and needs no engine.

    Exits with 1 if anything differs past the tolerance, and with 2 if it could not compare.
    """
    if len(what) > 2:
        raise click.UsageError("give one git revision, or two files or folders.")
    try:
        with TemporaryDirectory(prefix="replay-") as scratch:
            comparison, diff = _compare(what, only, tolerance or 0.0, config_file, Path(scratch))
            show(comparison, diff, as_json=as_json, out=out)
    except (ReplayError, click.ClickException) as error:
        raise _Trouble(str(error)) from None
    sys.exit(2 if diff.problems else 1 if diff.changed else 0)

"""`replay check`."""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import click

from replay.cli._comparing import out_option, show, tolerance_option
from replay.cli._project import config_option, load
from replay.cli._running import narrow, running_options


def _rerun(config_file: Path, names: tuple[str, ...], as_json: bool, flags: dict[str, Any]) -> bool:
    from replay.cli._progress import display
    from replay.diff.rerun import rerun

    project, jobs = narrow(*load(config_file, names), flags)
    tolerance, device = flags["tolerance"] or 0.0, flags["device"]
    with TemporaryDirectory(prefix="replay-") as scratch:
        with display(err=True) as progress:
            comparison, diff = rerun(
                project, jobs, Path(scratch), tolerance, device=device, progress=progress
            )
        show(comparison, diff, as_json=as_json, out=flags["out"])
    return not (diff.changed or diff.stale or diff.problems)


def _check(config_file: Path, names: tuple[str, ...], as_json: bool) -> bool:
    from replay.core.paths import relative
    from replay.freshness.check import statuses

    project, jobs = load(config_file, names)
    found = statuses(project, jobs)
    behind = [status for status in found if status.state != "fresh"]
    if as_json:
        recordings = [
            {
                "name": status.job.name,
                "source": status.job.spec.source,
                "file": relative(project.path_of(status.job), project.root),
                "state": status.state,
                "reasons": status.reasons,
                "device": status.file.device if status.file else None,
            }
            for status in found
        ]
        click.echo(json.dumps({"fresh": not behind, "recordings": recordings}, indent=2))
    else:
        for status in behind:
            state = "stale" if status.state == "engine" else status.state
            click.echo(f"{status.job.name} ({status.job.spec.source}): {state}")
            click.echo("".join(f"  {reason}\n" for reason in status.reasons), nl=False)
        advice = " Run `replay record`." if behind else ""
        click.echo(f"{len(found) - len(behind)} of {len(found)} up to date.{advice}")
    return not behind


@click.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option("--json", "as_json", is_flag=True, help="Print JSON: each state, or the comparison.")
@click.option(
    "--rerun",
    is_flag=True,
    help="Record afresh into a scratch folder, and compare as `replay diff` does. The flags from "
    "--tolerance to --scheduler need this one.",
)
@click.option(
    "--labs",
    is_flag=True,
    help="Run each lab in a browser, with every control at both ends. NAME is then a page's file.",
)
@tolerance_option
@out_option
@running_options
@config_option
def command(
    names: tuple[str, ...], as_json: bool, rerun: bool, labs: bool, config_file: Path, **flags: Any
) -> None:
    """Say what is stale or missing, and why.

    Exits with 1 if anything is. It runs no script and needs no engine.

    With --rerun it runs them all, and leaves the recordings as they are. It then also exits with 1
    if a run differs past the tolerance, fails or cannot run here, but not for an engine's version.
    """
    if rerun and labs:
        raise click.UsageError("--rerun and --labs are two checks. Run one at a time.")
    if rerun:
        sys.exit(0 if _rerun(config_file, names, as_json, flags) else 1)
    for flag in (flag for flag, value in flags.items() if value is not None):
        raise click.UsageError(f"--{flag} applies only with --rerun.")
    if labs:
        from replay.cli._labs import check_labs

        sys.exit(0 if check_labs(config_file, names, as_json) else 1)
    sys.exit(0 if _check(config_file, names, as_json) else 1)

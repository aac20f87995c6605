"""`replay check`."""

import json
import sys
from pathlib import Path

import click

from mkdocs_replay.cli._project import config_option, load


@click.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option("--json", "as_json", is_flag=True, help="Print every recording's state as JSON.")
@config_option
def command(names: tuple[str, ...], as_json: bool, config_file: Path) -> None:
    """Say what is stale or missing, and why.

    Exits with 1 if anything is. It runs no script and needs no engine.
    """
    from replay.run.freshness import statuses
    from replay.run.paths import relative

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
    sys.exit(1 if behind else 0)

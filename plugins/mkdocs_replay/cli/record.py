"""`replay record`."""

import sys
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

import click

from mkdocs_replay.cli._project import config_option, load


@click.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option("--force", is_flag=True, help="Record the fresh ones too.")
@click.option("-j", "--jobs", type=click.IntRange(min=1), help="How many scripts run at once.")
@click.option("--device", help="auto, cpu, cuda or cuda:N. Only cpu replaces a GPU's recording.")
@config_option
def command(
    names: tuple[str, ...], force: bool, jobs: int | None, device: str | None, config_file: Path
) -> None:
    """Record what is stale or missing.

    A NAME is a recording's name or its script. Exits with 1 if any is left failed or stale.
    """
    from mkdocs_replay.cli._progress import display
    from replay.run.gpus import check_device
    from replay.run.runner import Runner

    began = time.monotonic()
    device = None if device is None else check_device(device, "--device")
    project, wanted = load(config_file, names)
    project = replace(project, jobs=jobs or project.jobs)
    with Runner() as runner, display() as progress:
        outcomes = runner.update(
            project,
            wanted,
            "always" if force else "stale",
            progress=progress,
            renew=True,
            device=device,
        )
    for outcome in outcomes:
        for warning in outcome.warnings:
            click.echo(f"{click.style('Warning:', fg='yellow')} {warning}", err=True)
        if outcome.message:
            word, color = ("Error:", "red") if outcome.action == "failed" else ("Kept:", "yellow")
            click.echo(f"\n{click.style(word, fg=color)} {outcome.message}\n", err=True)
    counts = Counter(outcome.action for outcome in outcomes)
    others = (f", {counts[what]} {what}" for what in ("fresh", "kept", "failed") if counts[what])
    click.echo(
        f"{counts['recorded']} recorded{''.join(others)}, in {time.monotonic() - began:.1f} s."
    )
    sys.exit(0 if all(outcome.current for outcome in outcomes) else 1)

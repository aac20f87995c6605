"""`replay record`."""

import sys
import time
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from replay.cli._output import warn
from replay.cli._project import config_option, load
from replay.cli._running import narrow, running_options

if TYPE_CHECKING:
    from replay.run.outcome import Outcome


def _draw_posters(config_file: Path, outcomes: Sequence["Outcome"]) -> None:
    from replay.site.output.cache import Cache
    from replay.site.project.builder import load_plan
    from replay.site.recordings import posters, stored_run
    from replay.site.source.file_ref import ReplayFileRef

    plan, by_name = load_plan(config_file), {outcome.job.name: outcome for outcome in outcomes}
    cache, wanted = Cache(plan.project.cache / "site"), []
    for poster in plan.posters:
        if isinstance(poster.source, ReplayFileRef):
            wanted.append((poster, stored_run.finished(poster.source, cache)))
        elif outcome := by_name.get(plan.name_of(poster.source)):
            wanted.append((poster, stored_run.recorded(outcome, plan.project, cache)))
    posters.draw_missing(plan, wanted, click.echo)


@click.command()
@click.argument("names", nargs=-1, metavar="[NAME]...")
@click.option("--force", is_flag=True, help="Record the fresh ones too.")
@running_options
@click.option(
    "--out",
    metavar="FOLDER",
    type=click.Path(file_okay=False, path_type=Path),
    help="Also copy these recordings and their assets here, as a shard's artifact.",
)
@config_option
def command(
    names: tuple[str, ...], force: bool, out: Path | None, config_file: Path, **flags: Any
) -> None:
    """Record what is stale or missing.

    A NAME is a recording's name or its script. Exits with 1 if any is left failed or stale.
    """
    from replay.cli._progress import display
    from replay.run import store
    from replay.run.runner import Runner

    began, shard = time.monotonic(), flags["shard"]
    project, every = load(config_file, names, out)
    project, wanted = narrow(project, every, flags)
    if shard:
        part = f"{shard.start + 1}/{shard.step}"
        click.echo(f"Shard {part} has {len(wanted)} of {len(every)} recordings.")
    with Runner() as runner, display() as progress:
        outcomes = runner.update(
            project,
            wanted,
            "always" if force else "stale",
            progress=progress,
            renew=True,
            device=flags["device"],
            keep_assets=shard is not None,
        )
    for outcome in outcomes:
        for warning in outcome.warnings:
            warn(warning)
        for remark in outcome.remarks:
            click.echo(remark)
        progress.report(outcome)
    if not shard:
        _draw_posters(config_file, outcomes)
    if out is not None:
        store.copy(project, [outcome.job for outcome in outcomes if outcome.current], out)
    counts = Counter(outcome.action for outcome in outcomes)
    others = (f", {counts[what]} {what}" for what in ("fresh", "kept", "failed") if counts[what])
    click.echo(
        f"{counts['recorded']} recorded{''.join(others)}, in {time.monotonic() - began:.1f} s."
    )
    sys.exit(0 if all(outcome.current for outcome in outcomes) else 1)

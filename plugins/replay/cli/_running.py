"""The flags that say where scripts run, which `record` and `check --rerun` share."""

import re
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from replay.record.job import Job, Project


def _shard(context: click.Context, option: click.Parameter, text: str | None) -> slice | None:
    if text is None:
        return None
    found = re.fullmatch(r"\s*([0-9]{1,6})\s*/\s*([0-9]{1,6})\s*", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise click.BadParameter(
            f'"{text}" is not I/N with I from 1 to N. The first of four is 1/4.'
        )
    return slice(int(found[1]) - 1, None, int(found[2]))


def _device(context: click.Context, option: click.Parameter, text: str | None) -> str | None:
    from replay.run.gpus import check_device

    return None if text is None else check_device(text, "--device")


def running_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command `--device`, and the flags that `narrow` takes."""
    for option in (
        click.option(
            "--scheduler",
            metavar="ADDRESS",
            help="Run on a Dask cluster: tcp://HOST:PORT, or a scheduler file. `local` runs here, "
            "whatever mkdocs.yml says.",
        ),
        click.option(
            "--shard",
            metavar="I/N",
            callback=_shard,
            help="Only part I of N, counted from 1. Every machine splits the recordings the same "
            "way.",
        ),
        click.option(
            "--device",
            callback=_device,
            help="auto, cpu, cuda or cuda:N. With auto, a recording keeps its kind of device.",
        ),
        click.option("-j", "--jobs", type=click.IntRange(1), help="How many scripts run at once."),
    ):
        command = option(command)
    return command


def narrow(
    project: "Project", every: list["Job"], flags: dict[str, Any]
) -> tuple["Project", list["Job"]]:
    """The project under these flags, and the jobs that are this machine's."""
    from replay.run.cluster.address import check_scheduler

    project = replace(project, jobs=flags["jobs"] or project.jobs)
    if flags["scheduler"] is not None:
        scheduler = check_scheduler(flags["scheduler"], Path.cwd(), "--scheduler")
        project = replace(project, scheduler=scheduler)
    # Only names decide a shard, since machines can disagree on what is stale.
    ours = set(sorted(job.name for job in every)[flags["shard"] or slice(None)])
    return project, [job for job in every if job.name in ours]

"""The flags that say where scripts run, which `record` and `check --rerun` share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from replay.record.job import Job, Project
    from replay.run.shards import Shard

_Command = TypeVar("_Command", bound=Callable[..., Any])


def _shard(context: click.Context, option: click.Parameter, text: str | None) -> "Shard | None":
    from replay.core.errors import ReplayError
    from replay.run.shards import Shard

    try:
        return None if text is None else Shard.parse(text)
    except ReplayError as error:
        raise click.BadParameter(str(error)) from None


_OPTIONS = (
    click.option("-j", "--jobs", type=click.IntRange(min=1), help="How many scripts run at once."),
    click.option(
        "--device", help="auto, cpu, cuda or cuda:N. Only cpu replaces a GPU's recording."
    ),
    click.option(
        "--shard",
        metavar="I/N",
        callback=_shard,
        help="Only part I of N, counted from 1. Every machine splits the recordings the same way.",
    ),
    click.option(
        "--scheduler",
        metavar="ADDRESS",
        help="Run on a Dask cluster: tcp://HOST:PORT, or a scheduler file. `local` runs here, "
        "whatever mkdocs.yml says.",
    ),
)


def running_options(command: _Command) -> _Command:
    """Give a command the flags that `Running` holds."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


@dataclass(frozen=True)
class Running:
    """Those flags, as they were given."""

    jobs: int | None
    device: str | None
    shard: "Shard | None"
    scheduler: str | None

    def checked_device(self) -> str | None:
        """The device as Warp spells it."""
        from replay.run.gpus import check_device

        return None if self.device is None else check_device(self.device, "--device")

    def narrow(self, project: "Project", jobs: Sequence["Job"]) -> tuple["Project", list["Job"]]:
        """The project under these flags, and the jobs that are this machine's."""
        from replay.run.cluster.address import check_scheduler

        project = replace(project, jobs=self.jobs or project.jobs)
        if self.scheduler is not None:
            scheduler = check_scheduler(self.scheduler, Path.cwd(), "--scheduler")
            project = replace(project, scheduler=scheduler)
        return project, self.shard.of(jobs) if self.shard else list(jobs)

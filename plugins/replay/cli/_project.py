"""What the commands that work on a site have in common."""

import os
from collections.abc import Sequence
from pathlib import Path, PurePosixPath
from typing import TYPE_CHECKING

import click

from replay.core.paths import config_in
from replay.record.registry import engines

if TYPE_CHECKING:
    from replay.record.job import Job, Project


DOCS_FOLDERS = ("docs", "doc", "source", "docs/source", "doc/source")
"""Where a project keeps Sphinx's `conf.py`."""


def nearest_config() -> Path:
    """The configuration in the current folder or its docs, or else in the first one above it."""
    here = Path.cwd()
    for folder in (here, *here.parents):
        for inside in (".", *DOCS_FOLDERS):
            if (found := config_in(folder / inside)) and (inside == "." or found.suffix == ".py"):
                return found
    raise click.ClickException(
        f"there is no mkdocs.yml, nor a conf.py that has sphinx_replay, in {here} or above it. "
        "Name one with --config-file, or run `replay init`."
    )


def _find_config(context: click.Context, option: click.Parameter, given: Path | None) -> Path:
    return nearest_config() if given is None else given.absolute()


config_option = click.option(
    "-f",
    "--config-file",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    callback=_find_config,
    help="The site's mkdocs.yml or conf.py. By default, the nearest one.",
)

engine_option = click.option(
    "--engine",
    type=click.Choice([*(name for name, each in engines().items() if each.starter), "numpy"]),
    help="What the tutorial uses. By default MuJoCo if it is installed, and else no engine.",
)


def _aliases(project: "Project", job: "Job") -> set[str]:
    source = job.spec.source
    files = (project.root / source, project.path_of(job))
    short = source.rpartition(".")[2] if job.spec.module else PurePosixPath(source).stem
    return {source, short, PurePosixPath(source).name, *map(os.path.realpath, files)}


def select(project: "Project", jobs: Sequence["Job"], names: Sequence[str]) -> list["Job"]:
    """The jobs that `names` mean, by a recording's name or its script. No names mean all."""
    from replay.core.errors import ReplayError, did_you_mean

    chosen: set[str] = set()
    for name in names:
        spellings = {name, os.path.realpath(name)}
        meant = {job.name for job in jobs if job.name == name} or {
            job.name for job in jobs if spellings & _aliases(project, job)
        }
        if not meant:
            choices = did_you_mean(name, dict.fromkeys(job.name for job in jobs), "The site has")
            raise ReplayError(f'no recording is called "{name}". {choices}')
        chosen |= meant
    return [job for job in jobs if not names or job.name in chosen]


def load(
    config_file: Path, names: Sequence[str] = (), copy_to: Path | None = None
) -> tuple["Project", list["Job"]]:
    """The site's options and the jobs that `names` mean, each once.

    Args:
        copy_to: A folder that their recordings will be copied to.
    """
    from replay.site.project.sharing import sound_plan

    plan = sound_plan(config_file)
    jobs = select(plan.project, list(plan.jobs.values()), names)
    copies = {(copy_to / f"{job.name}.json").resolve() for job in jobs} if copy_to else set()
    for replay in (each for each in plan.finished.values() if each.path.resolve() in copies):
        raise click.ClickException(
            f"{replay.origin}: this shows {replay.given}, which --out would replace. "
            "Name another folder."
        )
    return plan.project, jobs

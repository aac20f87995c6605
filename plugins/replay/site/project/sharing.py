"""All that has a stake in the replays folder, so that nothing there is replaced or pruned in error.

That is the site, its excluded pages, and each other configuration that uses the same folder.
"""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from replay.core.errors import ReplayError
from replay.core.paths import INSTALLED, relative
from replay.record.job import Job
from replay.run import store
from replay.site.options import SiteOptions
from replay.site.plan import Plan
from replay.site.project.builder import Builder, builder_for, load_plan
from replay.site.project.generated import listings, take_listed
from replay.site.recordings import posters

_MAX_DEPTH = 2
_SKIPPED = ("node_modules", "site-packages", "__pycache__")


def _candidates(folder: Path, depth: int = 0) -> Iterator[Path]:
    with suppress(OSError), os.scandir(folder) as found:
        for entry in found:
            if entry.name.endswith((".yml", ".yaml")) or entry.name == "conf.py":
                yield Path(entry.path).resolve()
            elif depth < _MAX_DEPTH and entry.name[0] != "." and entry.name not in _SKIPPED:
                yield from _candidates(Path(entry.path), depth + 1) if entry.is_dir() else ()


def _uses(config: Path, replays: Path) -> bool:
    with suppress(OSError, ReplayError):
        if any(
            word in config.read_bytes() for word in (b"site_name", b"INHERIT", b"sphinx_replay")
        ):
            builder = builder_for(config)
            return builder.enabled and builder.settings.project.replays.resolve() == replays
    return False


def other_configs(settings: SiteOptions) -> list[Path]:
    """The configurations near this one, or near its replays folder, that use that folder too."""
    root, replays = settings.project.root.resolve(), settings.project.replays.resolve()
    top = next((folder for folder in (root, *root.parents) if (folder / ".git").exists()), root)
    near = {path for folder in {root, replays.parent, top} for path in _candidates(folder)}
    return sorted(path for path in near - {settings.config.resolve()} if _uses(path, replays))


def _is_same_run(job: Job, other: Job, roots: set[Path]) -> bool:
    if (job.name, job.spec) != (other.name, other.spec):
        return False
    installed = job.spec.module or job.spec.source.startswith(INSTALLED)
    named = (root / arg for root in roots for arg in job.spec.args)
    return len(roots) == 1 or bool(installed and not any(map(os.path.isfile, named)))


def _conflicts(plan: Plan, other: Plan) -> Iterator[str]:
    project, name_of = plan.project, plan.settings.name_of
    roots = {project.root.resolve(), other.project.root.resolve()}
    config = relative(other.settings.config.resolve(), project.root.resolve())
    # Two names that differ only in case are one file on macOS and Windows.
    shown = {str(each.path.resolve()).casefold(): each for each in other.finished.values()}
    theirs = {name.casefold(): job for name, job in other.jobs.items()}
    for job in plan.jobs.values():
        path = project.path_of(job)
        if replay := shown.get(str(path.resolve()).casefold()):
            yield (
                f"{replay.origin}: this shows {replay.given} as a finished replay, and the run of "
                f"{job.origin} would be recorded in its place. Move the file out of "
                f"{name_of(project.replays)}/, or give that run another id. To show the run "
                f"itself, write `script: {job.spec.source}`."
            )
        elif (twin := theirs.get(job.name.casefold())) and not _is_same_run(job, twin, roots):
            yield (
                f"{job.origin}: {name_of(path)} also belongs to a different run, at {twin.origin} "
                f"of {config}. Give one another id, or each site its own replays folder."
            )


def check_ownership(plan: Plan, builder: Builder | None = None) -> None:
    """Refuse a site whose recordings would replace files that are not theirs."""
    settings, plans = plan.settings, [plan]
    if settings.excludes_pages or listings(settings):
        with suppress(ReplayError):  # A build writes a damaged list again.
            plans.append((builder or builder_for(settings.config)).scan(excluded=True))
            take_listed(plans[-1])
    for config in other_configs(settings):
        with suppress(ReplayError):  # Its own build reports that.
            plans.append(load_plan(config, excluded=True))
    problems = [problem for other in plans for problem in _conflicts(plan, other)]
    if not problems:
        for job in plan.jobs.values():
            path = plan.project.path_of(job)
            if why := store.obstacle(path, job, plan.project.root):
                problems.append(f"{job.origin}: {settings.name_of(path)} {why}")
    if problems:
        raise ReplayError("\n".join(dict.fromkeys(problems)))


def sound_plan(config_file: Path) -> Plan:
    """The plan of a site with no mistake. One ReplayError names all that its pages have."""
    plan = load_plan(config_file)
    if plan.mistakes:
        raise ReplayError("\n".join(plan.mistakes))
    check_ownership(plan)
    return plan


def files_in_use(settings: SiteOptions) -> set[Path]:
    """The replays that any page asks for, published or not, in any site that shares the folder."""
    used: set[Path] = set()
    for config in (settings.config, *other_configs(settings)):
        plan = load_plan(config, excluded=True)
        if plan.incomplete:
            raise ReplayError(
                f"{relative(config, settings.project.root)} has mistakes, so it is not known which "
                "recordings it needs. Mend them first.\n" + "\n".join(plan.mistakes)
            )
        for listing in listings(settings):  # Also those of a configuration that was not found.
            take_listed(plan, listing)
        used |= {*map(plan.project.path_of, plan.jobs.values()), *plan.kept}
        used |= {posters.path_of(plan, poster) for poster in plan.posters}
    return used

"""What is compared with what: two paths, a revision with the work tree, or that with a new run."""

import os
from collections.abc import Sequence
from pathlib import Path

from replay.core.errors import ReplayError
from replay.core.git import ignores, top_of
from replay.core.paths import portable
from replay.diff.folders import Comparison, Side, recordings_in
from replay.diff.revision import commit_of, extract
from replay.format.assets import FOLDER
from replay.record.job import Job, Project
from replay.site.plan import Plan

_BY_PATHS = "Compare two files or folders: `replay diff OLD NEW`."


def of_paths(old: Path, new: Path) -> Comparison:
    """Two files, or two folders of recordings."""
    for path in (old, new):
        if not path.exists():
            raise ReplayError(
                f"{path}: there is no such file or folder. Name two of those, or one git revision."
            )
    if old.is_dir() != new.is_dir():
        raise ReplayError(f"{old} and {new} must both be files, or both be folders.")
    files = [recordings_in(p) if p.is_dir() else {portable(new.stem): p} for p in (old, new)]
    if not any(files):
        raise ReplayError(f"there is no recording in {old} or in {new}. Name the replays folders.")
    return Comparison(Side(portable(str(old)), files[0]), Side(portable(str(new)), files[1]))


def of_revision(plan: Plan, ref: str, scratch: Path) -> Comparison:
    """The site's recordings at a revision, written to `scratch`, and as they are now."""
    project, replays = plan.project, plan.project.replays.resolve()
    top = top_of(replays)
    if top is None:
        raise ReplayError(f"{project.replays} is in no git repository. {_BY_PATHS}")
    commit = commit_of(top, ref)
    finished = {plan.settings.name_of(r.path): r.path.resolve() for r in plan.finished.values()}
    elsewhere = {
        name: path
        for name, path in finished.items()
        if path.is_relative_to(top) and path.parent != replays and not ignores(top, path)
    }
    assets = [path.parent / FOLDER for path in elsewhere.values()]
    extract(top, commit, [replays, *elsewhere.values(), *assets], scratch)
    before = {name: scratch / path.relative_to(top) for name, path in elsewhere.items()}
    old = recordings_in(scratch / replays.relative_to(top))
    new = recordings_in(replays)
    if new and not old and all(ignores(top, path) for path in new.values()):
        name = plan.settings.name_of(project.replays)
        raise ReplayError(f"git ignores {name}/, so no revision holds recordings. {_BY_PATHS}")
    used = {*map(portable, plan.jobs), *(path.stem for path in finished.values())}
    return Comparison(
        Side(ref, old | {n: p for n, p in before.items() if p.exists()}, scratch, f"{ref}:"),
        Side("the working tree", new | elsewhere, top),
        unused=() if plan.mistakes else new.keys() - used,
    )


def of_rerun(project: Project, afresh: Project, jobs: Sequence[Job]) -> Comparison:
    """The stored recordings of these jobs, and those that were made just now."""
    stored = {j.name: project.path_of(j) for j in jobs if os.path.lexists(project.path_of(j))}
    return Comparison(
        Side("the recordings", stored, project.root),
        Side("a new run", {job.name: afresh.path_of(job) for job in jobs}, afresh.replays),
    )

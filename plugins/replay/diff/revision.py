"""The recordings as they were at a git revision, beside those of the working tree."""

import os
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path, PurePosixPath

from replay.core.errors import ReplayError
from replay.core.files import write_atomic
from replay.core.git import GitError, git, ignores, top_of
from replay.core.paths import portable, relative
from replay.diff.folders import Comparison, Side, recordings_in
from replay.format.assets import FOLDER
from replay.record.job import Project

_BY_PATHS = "Compare two files or folders: `replay diff OLD NEW`."


def _commit(top: Path, ref: str) -> str:
    """The commit that `ref` names. "main..." is where HEAD branched off main."""
    base = ref.removesuffix("...HEAD").removesuffix("...")
    try:
        found = git(top, "rev-parse", "--verify", "--end-of-options", f"{base}^{{commit}}")
        if base != ref:
            found = git(top, "merge-base", found.decode().strip(), "HEAD")
    except GitError:
        if git(top, "rev-parse", "--is-shallow-repository").startswith(b"true"):
            advice = "This clone is shallow: fetch it, with `fetch-depth: 0` in GitHub Actions."
        elif ref == "HEAD":
            advice = "Nothing is committed yet, so commit the recordings first."
        elif os.path.lexists(ref):
            advice = "To compare files or folders, name two: the old, then the new."
        else:
            advice = "Check its spelling, or fetch it."
        raise ReplayError(f'git knows no revision "{ref}". {advice}') from None
    return found.decode().strip()


def _extract(top: Path, commit: str, places: Iterable[Path], into: Path) -> None:
    """Write the JSON files at or under these places into a folder that stands for `top`."""
    names = [place.relative_to(top).as_posix() for place in places]
    listed = git(top, "--literal-pathspecs", "ls-tree", "-r", "-z", commit, "--", *names)
    for entry in os.fsdecode(listed).split("\0")[:-1]:
        name = entry.partition("\t")[2]
        is_file = entry.startswith("100") and ".." not in PurePosixPath(name).parts
        if is_file and name.endswith(".json"):  # The filters bring what is in Git LFS.
            write_atomic(into / name, git(top, "cat-file", "--filters", f"{commit}:{name}"))


def of_revision(
    project: Project,
    ref: str,
    scratch: Path,
    shown: Mapping[str, Path],
    used: Collection[str] | None,
) -> Comparison:
    """The site's recordings at a revision, written to `scratch`, and as they are now.

    Args:
        shown: The replay files that pages name, wherever they lie.
        used: The names of the recordings that pages ask for, if all are known.
    """
    replays = project.replays.resolve()
    if (top := top_of(replays)) is None:
        raise ReplayError(f"{project.replays} is in no git repository. {_BY_PATHS}")
    elsewhere = {
        name: path
        for name, path in shown.items()
        if path.is_relative_to(top) and path.parent != replays and not ignores(top, path)
    }
    assets = [path.parent / FOLDER for path in elsewhere.values()]
    _extract(top, _commit(top, ref), [replays, *elsewhere.values(), *assets], scratch)
    before = {name: scratch / path.relative_to(top) for name, path in elsewhere.items()}
    old, new = recordings_in(scratch / replays.relative_to(top)), recordings_in(replays)
    if new and not old and all(ignores(top, path) for path in new.values()):
        name = relative(project.replays, project.root)
        raise ReplayError(f"git ignores {name}/, so no revision holds recordings. {_BY_PATHS}")
    wanted = {*map(portable, new if used is None else used), *(p.stem for p in shown.values())}
    return Comparison(
        Side(ref, old | {n: p for n, p in before.items() if p.exists()}, scratch, f"{ref}:"),
        Side("the working tree", new | elsewhere, top),
        unused=new.keys() - wanted,
    )

"""The recordings as they were at a git revision."""

import io
import os
from collections.abc import Iterable, Iterator
from pathlib import Path, PurePosixPath

from replay.core.errors import ReplayError
from replay.core.files import LFS_POINTER, write_atomic
from replay.core.git import GitError, git


def commit_of(top: Path, ref: str) -> str:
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


def _blobs(top: Path, commit: str, places: list[str]) -> Iterator[tuple[str, bytes]]:
    listed = git(top, "--literal-pathspecs", "ls-tree", "-r", "-z", commit, "--", *places)
    for entry in listed.split(b"\0")[:-1]:
        about, _, path = entry.partition(b"\t")
        name = os.fsdecode(path)
        plain_file = about.startswith(b"100") and ".." not in PurePosixPath(name).parts
        if plain_file and name.endswith(".json"):
            yield name, about.split()[2]


def extract(top: Path, commit: str, places: Iterable[Path], into: Path) -> None:
    """Write the JSON files at or under these places into a folder that stands for `top`."""
    blobs = dict(_blobs(top, commit, [place.relative_to(top).as_posix() for place in places]))
    asked = b"".join(blob + b"\n" for blob in blobs.values())
    stream = io.BytesIO(git(top, "cat-file", "--batch", stdin=asked))
    for name in blobs:
        size = stream.readline().split()[-1]
        if not size.isdigit():
            raise ReplayError(f"this clone lacks {name} at {commit[:8]}. Fetch all of that commit.")
        content = stream.read(int(size) + 1)[:-1]
        if content.startswith(LFS_POINTER):
            content = git(top, "cat-file", "--filters", f"{commit}:{name}")
        write_atomic(into / name, content)

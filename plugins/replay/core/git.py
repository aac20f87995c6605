"""Asking git about a project."""

import os
import subprocess
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from replay.core.errors import ReplayError
from replay.core.files import content_or_empty

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

# A hook sets these for the folder that it starts in, and they are wrong in any other.
_OF_A_HOOK = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX")


class GitError(ReplayError):
    """Git refused, in these words."""


def git(folder: Path, *args: str, stdin: bytes = b"") -> bytes:
    """What `git args` prints in `folder`."""
    variables = {name: value for name, value in os.environ.items() if name not in _OF_A_HOOK}
    try:
        done = subprocess.run(
            ["git", *args], cwd=folder, env=variables, input=stdin, capture_output=True, check=False
        )
    except OSError as error:
        raise GitError(f"git cannot be run: {error.strerror}. Install it.") from None
    if done.returncode:
        raise GitError(f"git says: {done.stderr.decode(errors='replace').strip()}")
    return done.stdout


def top_of(folder: Path) -> Path | None:
    """The real path of the work tree that `folder` lies in, if there is one."""
    real = folder.resolve()
    if not any((place / ".git").exists() for place in (real, *real.parents)):
        return None
    return Path(os.fsdecode(git(real, "rev-parse", "--show-toplevel").rstrip(b"\r\n"))).resolve()


def _rules_in(folder: Path) -> "GitIgnoreSpec | None":
    if not (content := content_or_empty(folder / ".gitignore")):
        return None
    from pathspec import GitIgnoreSpec  # It is slow to import, and seldom needed.

    return GitIgnoreSpec.from_lines(content.decode("utf-8-sig", "surrogateescape").splitlines())


def ignored_by_files(top: Path) -> Callable[[Path], bool]:
    """A test by the `.gitignore` files from `top` down, where there is no repository to ask."""
    rules_in = cache(_rules_in)

    def is_ignored(path: Path) -> bool:
        for folder in (folder for folder in path.parents if folder.is_relative_to(top)):
            if rules := rules_in(folder):
                name = path.relative_to(folder).as_posix() + "/" * path.is_dir()
                if (verdict := rules.check_file(name).include) is not None:
                    return verdict or (path.parent != top and is_ignored(path.parent))
        return False

    return is_ignored


def ignored_among(top: Path, paths: Iterable[Path]) -> set[Path]:
    """Those that git ignores, and tracks nothing at or under. Raises `GitError` for none."""
    ignored = git(top, "check-ignore", "-z", "--stdin", stdin=b"\0".join(map(os.fsencode, paths)))
    return {Path(os.fsdecode(name)) for name in ignored.split(b"\0")[:-1]}


def ignores(top: Path, path: Path) -> bool:
    """Whether this path is one of those."""
    try:
        return bool(ignored_among(top, [path]))
    except GitError:
        return False


def answer(folder: Path, *args: str) -> str:
    """What git prints, as text. Empty if it refuses, or is not installed."""
    try:
        return os.fsdecode(git(folder, *args)).strip()
    except GitError:
        return ""

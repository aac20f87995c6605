"""Asking git about a project."""

import os
import subprocess
from pathlib import Path

from replay.core.errors import ReplayError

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


def ignores(top: Path, path: Path) -> bool:
    """Whether git ignores this path, and tracks nothing at or under it."""
    try:
        return bool(git(top, "check-ignore", "-z", "--stdin", stdin=os.fsencode(path) + b"\0"))
    except GitError:
        return False


def answer(folder: Path, *args: str) -> str:
    """What git prints, as text. Empty if it refuses, or is not installed."""
    try:
        return os.fsdecode(git(folder, *args)).strip()
    except GitError:
        return ""

"""Which of a project's files may leave this machine: those that git does not ignore."""

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from replay.core.git import git, ignored_by_files, ignores, top_of

VENV_MARK = "pyvenv.cfg"
_MAX_FOLDERS = 2000


def _known_to_git(folder: Path, *, untracked: bool) -> Iterator[Path]:
    others = ["--others", "--exclude-standard"] * untracked
    for name in git(folder, "ls-files", "-z", "--cached", *others).split(b"\0")[:-1]:
        path = folder / os.fsdecode(name)
        if path.is_symlink() or path.is_file():
            yield path
        elif path != folder and (path / ".git").exists():
            yield from _known_to_git(path, untracked=untracked)


def _walk(folder: Path, is_ignored: Callable[[Path], bool]) -> Iterator[Path]:
    """With no repository nobody has looked over what is here, so hidden files stay too."""
    for path in folder.iterdir():
        if path.name.startswith(".") or is_ignored(path):
            continue
        if path.is_symlink() or path.is_file():
            yield path
        elif path.is_dir() and path.name != "__pycache__" and not (path / VENV_MARK).exists():
            yield from _walk(path, is_ignored)


def folders_in(root: Path) -> list[Path]:
    """Those that a script may write into, the nearest first. Git knows no empty or ignored one."""
    found = [root]
    for folder in found:
        if len(found) < _MAX_FOLDERS and not os.path.exists(folder / VENV_MARK):  # noqa: PTH110
            with suppress(OSError), os.scandir(folder) as entries:
                inside = (e.name for e in entries if e.is_dir(follow_symlinks=False))
                found += (folder / n for n in inside if n[0] != "." and n != "__pycache__")
    return found


def project_files(root: Path) -> tuple[Path, set[Path], set[Path]]:
    """The folder that holds them all, the files and links that git tracks, and all that may go.

    `root` is a real path. Above it, only tracked files are the project's: the repository may be
    a home folder.
    """
    top = top_of(root)
    if top is None or (top != root and ignores(top, root)):
        return root, set(), set(_walk(root, ignored_by_files(root)))
    tracked = set(_known_to_git(top, untracked=False))
    return top, tracked, tracked.union(_known_to_git(root, untracked=True))

"""Which of a project's files may leave this machine: those that git does not ignore."""

import os
from collections.abc import Iterator
from pathlib import Path

from pathspec import GitIgnoreSpec

from replay.git import git, ignores, top_of

_Rules = tuple[tuple[Path, GitIgnoreSpec], ...]


def _known_to_git(folder: Path, *, untracked: bool) -> Iterator[Path]:
    others = ["--others", "--exclude-standard"] * untracked
    for name in git(folder, "ls-files", "-z", "--cached", *others).split(b"\0")[:-1]:
        path = folder / os.fsdecode(name)
        if path.is_symlink() or path.is_file():
            yield path
        elif path != folder and (path / ".git").exists():
            yield from _known_to_git(path, untracked=untracked)


def _is_ignored(path: Path, rules: _Rules) -> bool:
    for folder, spec in reversed(rules):
        name = path.relative_to(folder).as_posix() + "/" * path.is_dir()
        if (verdict := spec.check_file(name).include) is not None:
            return verdict
    return False


def _walk(folder: Path, rules: _Rules = ()) -> Iterator[Path]:
    """With no repository nobody has looked over what is here, so hidden files stay too."""
    if (own := folder / ".gitignore").is_file():
        lines = own.read_text(encoding="utf-8-sig", errors="surrogateescape").splitlines()
        rules = (*rules, (folder, GitIgnoreSpec.from_lines(lines)))
    for path in folder.iterdir():
        if path.name.startswith(".") or _is_ignored(path, rules):
            continue
        if path.is_symlink() or path.is_file():
            yield path
        elif path.is_dir() and path.name != "__pycache__" and not (path / "pyvenv.cfg").exists():
            yield from _walk(path, rules)


def project_files(root: Path) -> tuple[Path, list[Path]]:
    """The folder that holds them all, and the files and links. `root` is a real path.

    Above `root`, only tracked files are the project's: the repository may be a home folder.
    """
    top = top_of(root)
    if top is None or (top != root and ignores(top, root)):
        return root, sorted(_walk(root))
    found = set(_known_to_git(root, untracked=True))
    return top, sorted(found.union(_known_to_git(top, untracked=False) if top != root else ()))

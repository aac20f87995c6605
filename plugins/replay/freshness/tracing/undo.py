"""Putting back the files that a run changed, from copies made just before each change.

Runs that change one file at the same time share its copy, or one would put back the other's work.
"""

import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

STAND_IN = "stand-in"
"""A file that is in the scratch folder once what the run writes is to be undone."""
_LIST, _FINISHED = "backups", "finished"


def _is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def _copy(source: Path, target: Path) -> None:
    """A folder's files are noted one by one, so it needs only to be there."""
    if _is_folder(source):
        target.mkdir(parents=True, exist_ok=True)
        return
    if source.is_symlink() or target.is_symlink():
        target.unlink(missing_ok=True)
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy2(source, target, follow_symlinks=False)


@contextmanager
def _locked(entry: Path) -> Iterator[None]:
    from filelock import FileLock  # Most runs write nothing.

    entry.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(entry.with_name("lock")):
        yield


def _is_held(entry: Path) -> bool:
    return any(Path(os.fsdecode(run.read_bytes())).exists() for run in entry.glob("run-*"))


def _take_copy(entry: Path, path: Path) -> None:
    shutil.rmtree(entry / "copy", ignore_errors=True)
    (entry / "copy").mkdir(parents=True)
    if os.path.lexists(path):
        _copy(path, entry / "copy" / "content")
    (entry / "path").write_bytes(os.fsencode(path))


def back_up(scratch: Path, folder: Path, name: str) -> None:
    """Keep in `folder` what is at this absolute path, or that nothing is."""
    if (scratch / _FINISHED).exists():
        return  # This is `finish` at work, with the lock in hand.
    # Opening a link changes its target, and removing it changes the link.
    for path in map(Path, dict.fromkeys([os.path.realpath(name), name])):
        if path.exists() and not (path.is_file() or path.is_dir()):
            continue  # A device, a pipe or a socket.
        entry = folder / hashlib.sha256(os.fsencode(path)).hexdigest()[:32]
        with suppress(OSError), _locked(entry):
            if not _is_held(entry):
                _take_copy(entry, path)
            (entry / f"run-{scratch.name}").write_bytes(os.fsencode(scratch))
            with (scratch / _LIST).open("ab") as listed:
                listed.write(os.fsencode(path) + b"\0" + os.fsencode(entry) + b"\0")


def _restore(entry: Path, path: Path) -> None:
    content = entry / "copy" / "content"
    if os.path.lexists(content):
        _copy(content, path)
    elif _is_folder(path):
        path.rmdir()  # Unless another run, or the author, has since put files in it.
    else:
        path.unlink()


def finish(scratch: Path) -> None:
    """Undo the run's changes if it used a stand-in, and let go of the copies."""
    if not (scratch / _LIST).exists():
        return
    (scratch / _FINISHED).touch()
    words = [Path(os.fsdecode(word)) for word in (scratch / _LIST).read_bytes().split(b"\0")[:-1]]
    undone = (scratch / STAND_IN).exists()
    for path, entry in sorted(set(zip(words[::2], words[1::2], strict=False)), reverse=True):
        with suppress(OSError), _locked(entry):
            (entry / f"run-{scratch.name}").unlink()
            if undone:
                with suppress(FileNotFoundError):
                    _restore(entry, path)
            if not _is_held(entry):
                shutil.rmtree(entry)
            elif not undone:
                _take_copy(entry, path)
    (scratch / _LIST).unlink()

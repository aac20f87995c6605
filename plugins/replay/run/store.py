"""The `replays/` folder: putting recordings in, and taking out what nothing uses."""

import os
import sys
from collections.abc import Collection, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from replay import format as replay_format
from replay.errors import ReplayError
from replay.files import LFS_POINTER, PARTIAL_SUFFIX, write_atomic
from replay.format import ReplayFile
from replay.format.assets import FOLDER, asset_path
from replay.run.job import Job, Project

_ASSET_FILE = "[0-9a-f]" * 20 + ".json"


@contextmanager
def locked(project: Project) -> Iterator[None]:
    """Keep other builds from removing the assets of a recording that is half written."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):  # Some network disks have no locks.
                project.replays.mkdir(parents=True, exist_ok=True)
                folder = os.open(project.replays, os.O_RDONLY)
                stack.callback(os.close, folder)
                fcntl.flock(folder, fcntl.LOCK_EX)
        yield


def put(project: Project, job: Job, file: ReplayFile) -> None:
    """Store the job's recording, whole or not at all."""
    with locked(project):
        replay_format.write(file, project.path_of(job), share_assets=True)


def copy(project: Project, jobs: Iterable[Job], folder: Path) -> None:
    """Copy these jobs' recordings into another folder, with just the assets that they use."""
    for path in map(project.path_of, jobs):
        assets = [asset_path(path, name) for name in replay_format.read(path).assets]
        for file in (*filter(Path.is_file, assets), path):
            write_atomic(folder / file.relative_to(project.replays), file.read_bytes())


def _replays(project: Project) -> dict[Path, ReplayFile | None]:
    found: dict[Path, ReplayFile | None] = {}
    for path in sorted(project.replays.glob("*.json")):
        try:
            found[path] = replay_format.read(path)
        except ReplayError:
            found[path] = None
    return found


def _unused_assets(project: Project, kept: dict[Path, ReplayFile | None]) -> list[Path]:
    used = {name for file in kept.values() if file for name in file.assets}
    # One that cannot be read, such as a file in a merge conflict, may be mended yet.
    texts = [path.read_bytes() for path, file in kept.items() if file is None and path.is_file()]
    if any(text.startswith(LFS_POINTER) for text in texts):
        return []
    return [
        path
        for path in sorted((project.replays / FOLDER).glob(_ASSET_FILE))
        if path.stem not in used and not any(path.stem.encode() in text for text in texts)
    ]


def drop_assets(project: Project, names: Collection[str]) -> None:
    """Remove those of these assets that no recording uses any longer."""
    with locked(project), suppress(OSError):
        for path in _unused_assets(project, _replays(project)):
            if path.stem in names:
                path.unlink()


def prune(
    project: Project, jobs: Iterable[Job], in_use: Collection[Path] = (), *, dry_run: bool = False
) -> dict[Path, int]:
    """Remove the recordings, assets and half-written files that nothing uses.

    Any other file is left alone. Returns the size of each such file.
    """
    if not project.replays.is_dir():
        return {}
    wanted = {path.resolve() for path in (*map(project.path_of, jobs), *in_use)}
    with locked(project):
        found = _replays(project)
        unused = [path for path, file in found.items() if file and path.resolve() not in wanted]
        unused += _unused_assets(project, {p: f for p, f in found.items() if p not in unused})
        for folder in (project.replays, project.replays / FOLDER):
            unused += sorted(folder.glob(f".*{PARTIAL_SUFFIX}"))
        try:
            sizes = {path: path.stat().st_size for path in unused}
            for path in () if dry_run else unused:
                path.unlink()
        except OSError as error:
            raise ReplayError(f"{error.filename}: cannot be removed: {error.strerror}.") from None
    return sizes

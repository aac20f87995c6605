"""The `replays/` folder: putting recordings in, and taking out what nothing uses."""

from codecs import BOM_UTF8
from collections.abc import Collection, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import msgspec

from replay import format as replay_format
from replay.core.errors import ReplayError
from replay.core.files import LFS_POINTER, PARTIAL_SUFFIX, shown, write_atomic
from replay.core.own_output import is_signed
from replay.core.paths import INSTALLED
from replay.data.header import RunSpec
from replay.format import ReplayFile
from replay.format.assets import FOLDER, asset_path
from replay.record.job import Job, Project

POSTERS = "posters"
_ASSET_FILE = "[0-9a-f]" * 20 + ".json"


@contextmanager
def _locked(project: Project) -> Iterator[None]:
    """Keep other builds from removing the assets of a recording that is half written."""
    from filelock import FileLock  # Most builds store nothing.

    with ExitStack() as stack:
        with suppress(OSError):  # A cache that cannot be written must not cost a recording.
            stack.enter_context(FileLock(project.cache / "replays.lock"))
        yield


class _Origin(msgspec.Struct):
    """As much of a JSON file as tells whose it is."""

    format: object = None
    variants: msgspec.Raw = msgspec.Raw()
    run: RunSpec | None = None


def obstacle(path: Path, job: Job, root: Path | None = None) -> str:
    """Why the job's recording may not replace the file at `path`, if it may not.

    Args:
        root: The project's, if `path` is in its own folder. There a run also replaces a damaged
            replay, a classic one, and that of a script which has been moved or renamed.
    """
    advice = "and would be replaced. Move or delete it, or give the run another id."
    try:
        origin = msgspec.json.decode(path.read_bytes().removeprefix(BOM_UTF8), type=_Origin)
    except OSError:
        return ""
    except msgspec.DecodeError as error:
        is_json = isinstance(error, msgspec.ValidationError) and "$." not in str(error)
        return "" if root and not is_json else f"is not a recording, {advice}"
    if origin.run and origin.run.source != job.spec.source:
        old = origin.run.source
        gone = root and not (
            origin.run.module or old.startswith(INSTALLED) or (root / old).exists()
        )
        return "" if gone else f"is a recording of {old}, {advice}"
    is_classic = root and origin.format is None and len(origin.variants)
    return "" if origin.run or is_classic else f"is not a recording of {job.label}, {advice}"


def put(project: Project, job: Job, file: ReplayFile) -> None:
    """Store the job's recording, whole or not at all."""
    path = project.path_of(job)
    with _locked(project):
        if why := obstacle(path, job, project.root):
            raise ReplayError(f"{shown(path)} {why}")
        replay_format.write(file, path, share_assets=True)


def copy(project: Project, jobs: Iterable[Job], folder: Path) -> None:
    """Copy these jobs' recordings into another folder, with just the assets that they use."""
    paths = {project.path_of(job): job for job in jobs}
    for path, job in paths.items():
        if why := obstacle(folder / path.name, job):
            raise ReplayError(f"{shown(folder / path.name)} {why} Nothing was copied.")
    for path in paths:
        assets = [asset_path(path, name) for name in replay_format.read(path).assets]
        for file in (*filter(Path.is_file, assets), path):
            write_atomic(folder / file.relative_to(project.replays), file.read_bytes())


def _replays(project: Project) -> dict[Path, ReplayFile | None]:
    """Every file of the folder, since a finished replay of any name may use its assets."""
    found: dict[Path, ReplayFile | None] = {}
    for path in sorted(project.replays.glob("[!.]*")):
        try:
            found[path] = replay_format.read(path)
        except ReplayError:
            found[path] = None
    return found


def _identity(path: Path) -> tuple[int, int]:
    """The same for each link to a file, and each spelling of its name."""
    status = path.stat()
    return status.st_dev, status.st_ino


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
    with _locked(project), suppress(OSError):
        for path in _unused_assets(project, _replays(project)):
            if path.stem in names:
                path.unlink()


def prune(
    project: Project, jobs: Iterable[Job], in_use: Collection[Path] = (), *, dry_run: bool = False
) -> dict[Path, int]:
    """Remove the recordings, assets, posters and half-written files that nothing uses.

    Any other file is left alone. Returns the size of each such file.
    """
    if not project.replays.is_dir():
        return {}
    wanted = {_identity(path) for path in (*map(project.path_of, jobs), *in_use) if path.exists()}
    with _locked(project):
        found = _replays(project)
        # One that names no run was not recorded by a build, and could not be again.
        ours = (
            path for path, file in found.items() if file and file.run and path.suffix == ".json"
        )
        unused = [path for path in ours if _identity(path) not in wanted]
        unused += _unused_assets(project, {p: f for p, f in found.items() if p not in unused})
        stills = (path for path in (project.replays / POSTERS).glob("*.png") if path.is_file())
        unused += sorted(
            p for p in stills if _identity(p) not in wanted and is_signed(p.read_bytes())
        )
        for folder in (project.replays, project.replays / FOLDER):
            unused += sorted(folder.glob(f".*{PARTIAL_SUFFIX}"))
        try:
            sizes = {path: path.stat().st_size for path in unused}
            for path in () if dry_run else unused:
                path.unlink()
        except OSError as error:
            raise ReplayError(f"{error.filename}: cannot be removed: {error.strerror}.") from None
    return sizes

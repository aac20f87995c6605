"""What runs inside a Dask worker. It hands each task to a local executor of its own."""

import asyncio
import pickle
import threading
from concurrent.futures import wait
from functools import cache
from pathlib import Path

from distributed import get_worker

from replay.core.paths import native, relative
from replay.core.wording import some_of
from replay.record.job import Project
from replay.run import gpus
from replay.run.cluster.copies import Copy
from replay.run.cluster.file_cache import FileCache
from replay.run.cluster.messages import MAX_BYTES, Answer, Request, software
from replay.run.local.executor import LocalExecutor
from replay.run.task import Result, Task

_TICK = 0.25

_lock = threading.Lock()
_probe = cache(gpus.probe)
_file_cache = cache(FileCache)


@cache
def _executor(hash_seed: str) -> LocalExecutor:
    # Dask gives its workers a seed of its own, under which sets would have another order.
    return LocalExecutor(_probe().gpus, variables={"PYTHONHASHSEED": hash_seed})


def _description() -> tuple[dict[str, str], list[str], str]:
    with _lock:
        found = _probe()
    return software(), [gpu.name for gpu in found.gpus], found.fault


async def describe() -> tuple[dict[str, str], list[str], str]:
    """Its software, its GPUs, and why it has none. Plain types let any version ask any other."""
    return await asyncio.to_thread(_description)


def _is_wanted(key: str) -> bool:
    """Dask cannot stop a task. It only marks it, when its client gives it up or goes away."""
    state = get_worker().state.tasks.get(key)
    return state is not None and state.state != "cancelled"


def _files() -> FileCache:
    with _lock:
        return _file_cache(Path(get_worker().local_directory).absolute() / "mkdocs-replay")


def store(*packs: list[bytes]) -> None:
    """Keep these files."""
    _files().store(content for pack in packs for content in pack)


def _answer(result: Result, project: Project, copy: Copy) -> Answer:
    changed = {relative(path, project.root): path for path in copy.changes()}
    files = {name: path for name, path in changed.items() if path.is_file()}
    if sum(path.stat().st_size for path in files.values()) > MAX_BYTES:
        why = f"more than {MAX_BYTES / 1e6:,.0f} MB, which is too much to bring back"
        return Answer(Result(error=f"{some_of(list(files), 3)}: the run wrote {why}."), "", {})
    written = {n: path.read_bytes() if n in files else None for n, path in changed.items()}
    return Answer(result, str(copy.top), written)


def _run(request: Request, listing_hash: str, key: str) -> Answer | tuple[str, ...]:
    files = _files()
    with _lock:
        executor = _executor(request.hash_seed)
    if lacking := files.lacks(listing_hash):
        return lacking
    listing = files.listing(listing_hash)
    with files.copy_of(listing) as copy:
        root = copy.top / native(listing.root)
        project = Project(
            root=root,
            replays=root / native(request.replays),
            cache=files.folder / "cache",
            track=request.track,
            ignore=request.ignore,
            timeout=request.timeout,
        )
        editable, python_path = (
            tuple(copy.top / native(name) for name in names)
            for names in (listing.editable, listing.python_path)
        )
        running = executor.submit(
            Task(project, request.job, request.device, request.values, editable, python_path)
        )
        while wait([running], _TICK).not_done:
            if not _is_wanted(key):
                executor.cancel(running)
        return _answer(running.result(), project, copy)


def run(request: bytes, listing_hash: str, key: str) -> bytes:
    """Answer a pickled `Request` with a pickled `Answer`, or the hashes of the files it lacks."""
    return pickle.dumps(_run(pickle.loads(request), listing_hash, key))

"""Choosing what the workers get of a project, and taking back what their runs wrote.

Files that git tracks are sent at once. Any other goes only when a run is known to need it, and
one that git ignores never does. Until then a module, or an entry of a folder that a run lists,
has a placeholder there: a run that opens it names it as an input, and is run again with it.
"""

import os
import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from replay import format as replay_format
from replay.core import paths
from replay.core.errors import ReplayError
from replay.core.files import write_atomic
from replay.core.wording import some_of
from replay.freshness.hashes import Hashes
from replay.record.job import Job, Project
from replay.run.cluster.listing import VENV_MARK, folders_in, project_files
from replay.run.cluster.messages import PLACEHOLDER, Answer
from replay.run.cluster.snapshot import Selection, Snapshot
from replay.run.task import Result

_OURS = ("replay", "mkdocs_replay")
_COMPILED = (".so", ".pyd", ".dylib", ".dll")


def _real(path: Path) -> Path:
    return Path(os.path.realpath(path))


def _editable(files: set[Path]) -> Iterator[Path]:
    """The folders that the project's own packages are imported from, here."""
    packages = {path.parent for path in files if path.name == "__init__.py"}
    for place in packages.union(path for path in files if path.suffix == ".py"):
        if place.parent in packages or place.stem in _OURS:
            continue
        installed = place in (found.resolve() for found in paths.locate(place.stem))
        # What was compiled for this machine is not sent, so there the worker's own copy must do.
        if installed and not any(path.suffix in _COMPILED for path in place.rglob("*")):
            yield place.parent


def _not_sent(job: Job, names: list[str]) -> ReplayError:
    return ReplayError(
        f"{job.label}: it needs {some_of(names, 1)}, which was not sent to the cluster, because "
        "git ignores it or it lies outside the project. Add it to git, or record here with "
        "`replay record --scheduler local`."
    )


class Transfer:
    """The traffic in files of one connection. Any thread may use it."""

    def __init__(self, project: Project) -> None:
        self._project, self._hashes, self._lock = project, Hashes(project.cache), threading.Lock()
        root, cache, replays = map(_real, (project.root, project.cache, project.replays))
        self._find = paths.Resolver(root).find
        try:
            top, tracked, allowed = project_files(root)
        except OSError as error:
            raise ReplayError(f"{error.filename}: cannot be read: {error.strerror}.") from None
        self._allowed = {path for path in allowed if not path.is_relative_to(cache)}
        entries = filter(None, os.getenv("PYTHONPATH", "").split(os.pathsep))
        python_path = [Path(entry).resolve() for entry in entries]
        self._chosen = Selection(
            top,
            root,
            files={path for path in tracked & self._allowed if not path.is_relative_to(replays)},
            names={p if p.suffix == ".py" or p.is_symlink() else p.parent for p in self._allowed},
            editable=sorted(set(_editable(self._allowed)).difference(python_path)),
            python_path=python_path,
        )
        for folder in folders_in(root):
            # The mark keeps an environment out of a listing's hash, there as here.
            self._chosen.names |= {folder, folder / VENV_MARK}

    def snapshot(self) -> Snapshot:
        """All that has been chosen so far, as it is now."""
        with self._lock:
            return Snapshot(self._chosen, self._hashes)

    def _on_the_way(self, name: str, path: Path) -> Iterator[Path]:
        """The links and folders that lead to the path, and its entries if it was listed."""
        for step in (path, *path.parents):
            if step.is_symlink():
                yield _real(step.parent) / step.name
            if step.is_dir():
                yield _real(step)
        if name.endswith("/") and path.is_dir():
            with suppress(OSError):
                yield from (p for p in _real(path).iterdir() if p.name != "__pycache__")

    def _choose(
        self, names: Iterable[str], *, written: bool = False
    ) -> tuple[set[Path], set[Path], list[str]]:
        """Add what these names need. Returns its files, its other entries, and the refused names.

        A `written` file that is refused gets a placeholder, to show whether its content matters.
        """
        files, entries, refused = set(), set(), []
        for name in names:
            if (path := self._find(name)) is None:
                continue
            real, is_installed = _real(path), name.startswith(paths.INSTALLED)
            if real in self._allowed:
                files.add(real)
            elif is_installed and real not in self._chosen.names:
                continue  # The worker has its own copy.
            elif os.path.isfile(real):  # noqa: PTH113
                refused.append(name)
                entries.update([real] * written)
            with suppress(OSError):
                entries.update(self._on_the_way(name, path))
        entries = {path for path in entries if path.is_relative_to(self._chosen.top)}
        files = {path for path in files if path.is_file() and os.access(path, os.R_OK)}
        with self._lock:
            self._chosen.files |= files
            self._chosen.names |= entries
        return files, entries, refused

    def expect(self, job: Job) -> None:
        """Add what the job says that it needs, and what its last recording needed."""
        expand = paths.Resolver(self._project.root).expand
        if refused := self._choose(n for entry in job.spec.inputs for n in expand(entry))[2]:
            raise _not_sent(job, refused)
        self._choose([job.spec.source])
        with suppress(ReplayError):
            last = replay_format.read(self._project.path_of(job))
            self._choose(last.sources)
            self._choose(last.outputs, written=True)

    def completes(self, job: Job, answer: Answer, had: Snapshot) -> bool:
        """Add what the run would have found here and did not have. Returns whether there was any.

        Raises:
            ReplayError: It needs a file that must not be sent.
        """
        files, entries, refused = self._choose(answer.result.inputs)
        # It may have added to a file, and what comes back must then hold the rest too.
        changed, around, ignored = self._choose(answer.written, written=True)
        around = {path for path in around if path.is_file()}  # Its folders it has made itself.
        if (files | changed).difference(had.files) or (entries | around) - had.entries:
            return True
        if refused := refused + [n for n in ignored if PLACEHOLDER in (answer.written[n] or b"")]:
            raise _not_sent(job, refused)
        return False

    def at_home(self, answer: Answer) -> Result:
        """The result, with the project's path here in place of its copy's."""
        theirs, ours = answer.top + os.sep, f"{self._chosen.top}{os.sep}"
        private = {
            ours + key.removeprefix(theirs) if key.startswith(theirs) else key: state
            for key, state in answer.result.private.items()
        }
        return replace(answer.result, private=private)

    def receive(self, answer: Answer, had: Snapshot) -> None:
        """Do here what a run did to its copy."""
        with self._lock:
            for name, content in answer.written.items():
                path = _real(self._find(name) or Path(os.sep))
                top = self._chosen.top
                if not path.is_relative_to(top) or ".git" in path.relative_to(top).parts:
                    continue
                if content is None:
                    if path in had.files and had.files[path] == self._hashes.content(path):
                        path.unlink()
                    continue
                mode = path.stat().st_mode if path.is_file() else None
                if mode is None or path.read_bytes() != content:
                    write_atomic(path, content)
                    if mode is not None:
                        path.chmod(mode)
                # It came from the cluster, so it may go back, whatever git thinks of it.
                self._allowed.add(path)
                self._chosen.files.add(path)

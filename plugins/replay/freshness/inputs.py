"""From the trace of a run to what its recording says that it depends on."""

import os
import re
import sys
import tempfile
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

from replay.core import git, menagerie, paths
from replay.core.ipynb import is_notebook
from replay.core.script_text import source_of
from replay.data.header import Lookups, RunSpec
from replay.freshness import content_hash, libraries, lookups, private
from replay.freshness.detect_engines import imported_names
from replay.freshness.hashes import Hashes, stamp
from replay.freshness.naming import Namer, as_on_disk, is_model, module_files, within
from replay.freshness.revisions import REVISION
from replay.freshness.tracing.journal import CODE, DATA, Trace
from replay.freshness.tracing.python import PythonTracer
from replay.record import registry
from replay.record.job import Project

CHANGED_MEANWHILE = "0" * 64
"""The hash of a file that was edited during the run. No file has it, so the run is stale."""

_START_UP = ("sitecustomize", "usercustomize")
_SECRETS = re.compile(r"(^|/)(\.env(\.[^/]*)?|[^/]*\.(env|pem|key)|\.netrc|secrets?\.\w+)$", re.I)
_DATED = re.compile(r"\d{8}|\d{4}[-_]\d\d[-_]\d\d")
_NO_FILE = re.compile(r"[<>\n]|\.(pyc|pkg|so|pyd|dylib|dll)$|\.so\.|(^|/)(glibc-hwcaps|tls)(/|$)")
# These describe the machine, and differ between any two that must agree.
_OF_THE_MACHINE = re.compile(
    r"HOME|USER(NAME|PROFILE)?|LOGNAME|PATH|PWD|TMPDIR|TE?MP|SHELL|TERM|LANG|CI|(WAYLAND_)?DISPLAY"
    r"|(XDG|LC|LD|SSH|GITHUB|CONDA|VIRTUAL|CUDA|PYOPENGL|__EGL)_\w+|PYTHON\w+|\w+_(GL|EGL_\w+)"
    r"|MPL\w+|\w+_CACHE_(PATH|DIR)|\w+_NUM_THREADS"
)


class Inputs:
    """What a run that has ended depends on.

    Args:
        namer: As it was made before the script began.
        main: The script, the model or the module's file.
    """

    def __init__(
        self,
        project: Project,
        spec: RunSpec,
        main: Path | None,
        namer: Namer,
        trace: Trace,
        python: PythonTracer,
    ) -> None:
        self._project, self._spec, self._main = project, spec, main
        self._namer, self._trace, self._python = namer, trace, python
        self._modules = [(name, file) for name, file in module_files() if name not in _START_UP]
        namer.learn(self._modules)
        self._written = trace.written | set(map(os.path.realpath, trace.written))
        self._root = os.path.realpath(project.root)

    def _is_notebook(self, path: str) -> bool:
        """Whether it is the notebook that was run. Any other is data."""
        return is_notebook(path) and path == os.path.normpath(self._main or "")

    def _is_written(self, path: str) -> bool:
        return bool(self._written) and not self._written.isdisjoint([path, os.path.realpath(path)])

    def _name(self, path: str) -> str | None:
        """A package's version stands for its data, if the run imports it, but not for a model."""
        package, named = self._namer.package_of(path), (self._spec.source, *self._spec.args)
        data = bool(package and package.isidentifier()) and not path.endswith((*CODE, ".pth"))
        if data and package in sys.modules:
            home = any(name.startswith(f"{paths.PACKAGE}{package}/") for name in named)
            # pycollada reads its own XML schemas as it is imported.
            tools = ["collada", *(engine.name for engine in registry.imported())]
            data = (home or is_model(path)) and package not in tools
        name = self._namer.name(path, data=data)
        if name and not name.startswith(paths.INSTALLED) and os.path.lexists(path):
            return paths.portable(as_on_disk(self._project.root, paths.native(name)))
        return name

    @cached_property
    def files(self) -> dict[str, str]:
        """The path of each file whose content counts, by its name."""
        trace, spec = self._trace, self._spec
        found: dict[str, str] = {}
        real_main = self._main and os.path.realpath(self._main)
        own = (file for _, file in self._modules if self._namer.name(file))
        for path in dict.fromkeys([*trace.found, *own]):
            name = self._name(path)
            if name and (path in trace.opened or not self._is_written(path)):
                found |= {} if os.path.realpath(path) == real_main else {name: path}
        resolver = paths.Resolver(self._project.root)
        for entry in spec.inputs:
            found |= {name: str(path) for name, path in resolver.expand(entry).items()}
        if main := self._main and os.path.normpath(self._main):
            is_found = spec.module or spec.source.startswith(menagerie.PREFIX)
            name = self._namer.name(main, data=True) if is_found else paths.portable(spec.source)
            found |= {name: main} if name else {}
        ignore = self._project.ignore
        return {n: p for n, p in sorted(found.items()) if not paths.is_ignored(n, ignore)}

    @cached_property
    def _code(self) -> dict[str, str]:
        """The text of the project's own Python files, by path. An editable engine is not one."""
        texts = {}
        for name, path in self.files.items():
            if (path.endswith(".py") or self._is_notebook(path)) and paths.split(name)[
                0
            ] not in registry.engines():
                texts[path] = source_of(Path(path))
        return texts | {os.path.realpath(path): text for path, text in texts.items()}

    def _is_near(self, path: str) -> bool:
        """Whether other machines have it too, or else agree that it is not there."""
        return not f"{self._namer.name(path) or '..'}/".startswith("../")

    def _named(self, every: set[str]) -> dict[str, str]:
        near = (path for path in sorted(every) if self._is_near(path))
        return {name: path for path in near if (name := self._name(path))}

    @cached_property
    def _missing(self) -> set[str]:
        """Also the files that would be imported in place of what was, or was not, found."""
        missing = {path for path in self._trace.missing if not _NO_FILE.search(path)}
        if self._main and self._spec.script:
            folder = self._main.resolve().parent
            for name in {name for text in self._code.values() for name in imported_names(text)}:
                forms = [f"{name}.py", *[f"{name}/__init__.py"] * (name not in sys.modules)]
                missing |= {str(folder / form) for form in forms if not (folder / form).exists()}
        return missing

    @cached_property
    def outputs(self) -> tuple[str, ...]:
        """The files that it left behind, but for those whose names tell the time."""
        names = (self._name(path) for path in self._trace.written if stamp(path))
        return tuple(sorted(name for name in names if name and not _DATED.search(name)))

    def watched(self) -> tuple[str, ...]:
        """The names of all that it read or looked for. A folder that it listed ends with /."""
        lacking = (self._namer.name(path) for path in sorted(self._missing - self._written))
        listed = (self._namer.name(folder) for folder, _ in self._trace.listings)
        return (*self.files, *filter(None, lacking), *(f"{name}/" for name in listed if name))

    def _hash(self, name: str, path: str, hashes: Hashes, docstrings: bool) -> str | None:
        kind = ""
        if self._is_notebook(path):
            kind = "cells"
        elif path in self._code:
            own = docstrings or content_hash.uses_docstrings(self._code[path]) == "own"
            kind = "text" if path in self._trace.as_text else "doc" * own
        before = self._trace.found.get(path)
        if (digest := hashes.source(Path(path), kind)) is None:
            return None if before is None or self._is_written(path) else CHANGED_MEANWHILE
        if before not in (None, stamp(path)) and not self._is_written(path):
            return CHANGED_MEANWHILE
        if _SECRETS.search(name) and not git.answer(Path(path).parent, "ls-files", "--", path):
            return private.PRIVATE
        return digest

    def _sources(self, hashes: Hashes) -> dict[str, str]:
        docstrings = any(
            content_hash.uses_docstrings(text) == "any" for text in self._code.values()
        )
        found = {n: self._hash(n, path, hashes, docstrings) for n, path in self.files.items()}
        # The registry's hash can be checked where the robot has not been downloaded.
        robots = {menagerie.split(name)[0] for name in found if name.startswith(menagerie.PREFIX)}
        found |= {menagerie.PREFIX + name: menagerie.content_hash(name) for name in sorted(robots)}
        return {name: digest for name, digest in found.items() if digest}

    def _variables(self) -> dict[str, bool]:
        python, code = self._python, self._code
        names = {name for name, files in python.variables.items() if not files.isdisjoint(code)}
        for path, text in code.items():  # What a worker reads, or a copy is asked, goes unseen.
            if path in python.copiers:
                names.update(re.findall(r"""["']([A-Z][A-Z0-9_]+)["']""", text))
            elif self._trace.has_processes:
                names.update(re.findall(r"""(?:environ(?:\.get)?|getenv)[[(]\s*["'](\w+)""", text))
        return {
            name: name in python.shell
            for name in sorted(names - self._spec.env.keys())
            if not _OF_THE_MACHINE.fullmatch(name)
            if not paths.is_ignored(f"${name}", self._project.ignore)
        }

    def _listings(self) -> Iterator[tuple[str, str]]:
        for (folder, pattern), names in sorted(self._trace.listings.items()):
            # Above the project lies whatever else this machine has.
            name = self._is_listable(folder) and self._name(folder)
            if name and not (pattern == DATA and name.startswith(("../", paths.PACKAGE))):
                key = pattern if name == "." else f"{name}/{pattern}"
                ours = {Path(p).name: p for p in self._written if str(Path(p).parent) == folder}
                left = {*names, *ours} - {n for n, p in ours.items() if not os.path.lexists(p)}
                yield key, lookups.listing(self._project, key, left, self.outputs)

    def _is_listable(self, folder: str) -> bool:
        return folder == self._root or not within(self._root, [folder])

    def _lookups(self, hashes: Hashes) -> Lookups | None:
        trace, project = self._trace, self._project
        ours = set(filter(self._is_written, [*self._missing, *trace.found]))
        listings = dict(self._listings())
        deeper = [*self.files, *listings, *self.outputs, self._spec.cwd or "", self._spec.source]
        folders = self._named(trace.folders - self._written - set(sys.path)).keys() - {"."}
        kinds = [kind for kind in ("all", "data", "models") if kind in trace.unseen]
        found = Lookups(
            missing=tuple(self._named(self._missing - ours)),
            folders=tuple(
                name
                for name in sorted(folders)
                if not any(f"{other}/".startswith(f"{name}/") for other in deeper)
                if not name.startswith(paths.PACKAGE) and name.rpartition("/")[2] not in sys.modules
            ),
            listings=listings,
            links={n: lookups.link(project, Path(p)) for n, p in self._named(trace.links).items()},
            rewritten={
                name: hashes.source(Path(path)) or ""
                for name, path in self._named(ours - trace.opened).items()
                if name in self.outputs
            },
            variables=self._variables(),
            unseen=lookups.unseen(project, kinds[0], self.outputs, hashes) if kinds else "",
        )
        return None if found == Lookups() else found

    def _packages(self) -> dict[str, str]:
        """Those that the project's code imports, and those that they import in turn."""
        files = dict(self._modules)
        tops = {name for text in self._code.values() for name in imported_names(text)}
        if self._spec.module:
            tops.add(self._spec.module.partition(".")[0])
        left_out = {*registry.engines(), "replay", "mkdocs_replay", *sys.stdlib_module_names}
        tops -= left_out
        for name, (importer, file) in self._python.importers.items():
            tops |= {name} - left_out if importer in tops or file in self._code else set()
        loaded = {name.partition(".")[0]: file for name, file in files.items()}
        versions = libraries.versions_of(
            top
            for top in sorted(tops & loaded.keys())
            if self._namer.package_of(loaded[top]) and not self._namer.follows(top)
            if not paths.is_ignored(f"{top}/", self._project.ignore)
        )
        return {n: v for n, v in versions.items() if n not in self._project.ignore}

    def header(self, hashes: Hashes) -> dict[str, Any]:
        """The fields of the recording that say what it depends on."""
        return {
            "revision": REVISION,
            "run": private.without_secrets(self._spec),
            "packages": self._packages(),
            "sources": self._sources(hashes),
            "lookups": self._lookups(hashes),
            "outputs": self.outputs,
        }

    def outside(self, hashes: Hashes) -> dict[str, str]:
        """What it found where only this machine can look again, by absolute path."""
        trace, namer = self._trace, self._namer

        def counts(path: str) -> bool:
            far = namer.is_outside(path) or bool(namer.name(path) and not self._is_near(path))
            return far and not self._is_written(path)

        found = [path for path in trace.found if namer.is_outside(path) and counts(path)]
        found += [path for path in self._missing | trace.links if counts(path)]
        shared = os.path.realpath(tempfile.gettempdir())
        for folder in {folder for folder, pattern in trace.listings if pattern != DATA} - {shared}:
            if counts(folder) and (namer.is_outside(folder) or not self._is_listable(folder)):
                found.append(f"{folder}/")
        return {key: private.state_of(key, hashes) for key in map(paths.portable, found)}

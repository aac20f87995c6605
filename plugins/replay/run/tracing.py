"""Which files a process reads and writes."""

import functools
import os
import re
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from replay.run import model_files
from replay.run.hashes import Stamp, stamp
from replay.run.imports import when_imported

_REPLACES = os.O_WRONLY | os.O_TRUNC | os.O_APPEND | os.O_EXCL | os.O_CREAT
_EVENTS = frozenset({"open", "os.rename", "os.system", "sqlite3.connect", "subprocess.Popen"})
_SHELL_WORD = re.compile(r"""[^\s"'<>|&;=]+""")

Use = Literal["read", "model", "written"]


@dataclass
class Trace:
    """Files by their absolute paths.

    Attributes:
        read: Each with its stamp when it was first read, or None if it was not there.
        models: Those of `read` that belong to a model.
        named: The words of other programs' command lines, each with its stamp at the time.
    """

    read: dict[str, Stamp | None] = field(default_factory=dict)
    written: set[str] = field(default_factory=set)
    models: set[str] = field(default_factory=set)
    named: dict[str, Stamp | None] = field(default_factory=dict)

    def settled(self) -> "Trace":
        """A copy in which another program wrote the named files that changed, and read the rest."""
        changed = {path for path, before in self.named.items() if stamp(path) != before}
        used = {path: before for path, before in self.named.items() if before}
        return Trace(used | self.read, self.written | changed, set(self.models))


def _absolute(path: Any) -> str:
    folder, name = os.path.split(os.fsdecode(path))
    # Past a symbolic link, ".." does not undo the name before it.
    folder = os.path.realpath(folder) if ".." in folder else os.path.abspath(folder)  # noqa: PTH100
    return os.path.join(folder, name)  # noqa: PTH118


class Tracer:
    """Fills `trace` from now on. Python's audit hooks cannot be removed, so make only one.

    Attributes:
        on_read: Told of each file when it is first read.
        on_use: Told of each new thing that is learned about a file.
    """

    def __init__(self) -> None:
        self.trace = Trace()
        self.on_read: Callable[[str], None] = lambda path: None
        self.on_use: Callable[[Use, str], None] = lambda use, path: None
        sys.addaudithook(self._audit)

    def _audit(self, event: str, args: tuple[Any, ...]) -> None:
        if event not in _EVENTS or isinstance(args[0], int):
            return
        if event == "os.system":
            self._command(args[:1], None)
        elif event == "subprocess.Popen":
            self._command([args[1]] if isinstance(args[1], str | bytes) else args[1], args[2])
        elif event == "os.rename":
            self.wrote(args[1])
        elif event == "open" and args[2] & _REPLACES:
            self.wrote(args[0])
        else:
            self.read(args[0])

    def _command(self, args: Iterable[Any], folder: Any) -> None:
        with suppress(OSError, TypeError, ValueError):
            for arg in map(os.fsdecode, args):
                for word in (arg, *_SHELL_WORD.findall(arg)):
                    path = _absolute(Path(os.fsdecode(folder or ""), word))
                    self.trace.named.setdefault(path, stamp(path))

    def read(self, path: Any, *, model: bool = False) -> None:
        """Note a file that is read. A bad path is for whoever opens it to report."""
        with suppress(OSError, TypeError, ValueError):
            name = _absolute(path)
            if model and name not in self.trace.models:
                self.trace.models.add(name)
                self.on_use("model", name)
            if name not in self.trace.read and "__pycache__" not in name:
                self.trace.read[name] = stamp(name)
                self.on_read(name)
                self.on_use("read", name)

    def wrote(self, path: Any) -> None:
        """Note a file that is written."""
        with suppress(OSError, TypeError, ValueError):
            if (name := _absolute(path)) not in self.trace.written:
                self.trace.written.add(name)
                self.on_use("written", name)

    def read_model(self, paths: Iterable[Path]) -> None:
        """Note the files of a model."""
        for path in paths:
            self.read(path, model=True)

    def follow_engines(self) -> None:
        """See the files that MuJoCo and USD open in C, too."""
        when_imported("mujoco", self._follow_mujoco)
        when_imported("pxr.Usd", self._follow_usd)

    def _follow_mujoco(self, mujoco: Any) -> None:
        def load(filename: Any, *_: Any, **__: Any) -> None:
            self.read_model(model_files.files_of(Path(os.fsdecode(filename))))

        def parse(xml: Any, *_: Any, **__: Any) -> None:
            self.read_model(model_files.files_of_text(os.fsdecode(xml)))

        def save(*args: Any, **keywords: Any) -> None:
            for name in (*args, *keywords.values()):
                if isinstance(name, str | os.PathLike):
                    self.wrote(name)

        def build(spec: Any, *_: Any, **__: Any) -> None:
            self.read_model(_assets_of(spec))

        _precede(mujoco.MjModel, ("from_xml_path", "from_binary_path"), load, static=True)
        _precede(mujoco.MjModel, ("from_xml_string",), parse, static=True)
        _precede(mujoco.MjSpec, ("from_file",), load, static=True)
        _precede(mujoco.MjSpec, ("from_string",), parse, static=True)
        _precede(mujoco.MjSpec, ("compile", "recompile", "to_xml"), build)
        _precede(mujoco.MjSpec, ("to_file", "encode"), save)
        _precede(mujoco, ("mj_saveLastXML", "mj_saveModel"), save)

    def _follow_usd(self, usd: Any) -> None:
        original = usd.Stage.Open

        def open_stage(*args: Any, **keywords: Any) -> Any:
            stage = original(*args, **keywords)
            layers = stage.GetUsedLayers() if stage else ()
            # A layer inside a .usdz is named "file.usdz[layer.usda]".
            self.read_model(Path(x.realPath.partition("[")[0]) for x in layers if x.realPath)
            return stage

        usd.Stage.Open = staticmethod(open_stage)


def _assets_of(spec: Any) -> Iterable[Path]:
    """The files of a spec's assets, which a script may have added one by one."""
    top = Path.cwd() / spec.modelfiledir
    for kind in ("meshes", "hfields", "skins", "textures"):
        key = "texturedir" if kind == "textures" else "meshdir"
        for asset in getattr(spec, kind):
            # An attached asset keeps the folders of the spec that it came from.
            folders = {getattr(spec, key), getattr(getattr(asset, "compiler", None), key, "")}
            for name in filter(None, [asset.file, *getattr(asset, "cubefiles", ())]):
                for folder in filter(None, folders) if any(folders) else [""]:
                    yield from model_files.asset_places(name, top, top, folder, spec.strippath)


def _precede(
    owner: Any, names: Iterable[str], note: Callable[..., None], *, static: bool = False
) -> None:
    """Have each of the owner's functions call `note` first, with the same arguments."""

    def wrap(original: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(original)
        def wrapper(*args: Any, **keywords: Any) -> Any:
            with suppress(OSError, TypeError, ValueError):  # The engine words a bad argument.
                note(*args, **keywords)
            return original(*args, **keywords)

        return staticmethod(wrapper) if static else wrapper

    for name in names:
        if hasattr(owner, name):
            setattr(owner, name, wrap(getattr(owner, name)))

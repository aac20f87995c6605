"""A script that is run alone, as `python script.py [--record OUT] [--device D] [--set N=V]`."""

import atexit
import os
import re
import shutil
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from types import TracebackType
from typing import Any

from msgspec.structs import replace

from replay import format as replay_format
from replay.core import paths
from replay.core.errors import ReplayError, did_you_mean
from replay.core.files import shown
from replay.core.import_hooks import when_imported
from replay.core.script_text import source_of
from replay.core.wording import counted
from replay.data.header import Param, RunSpec, Scalar
from replay.data.recording import Recording
from replay.data.tracks import Variant
from replay.freshness.hashes import Hashes
from replay.freshness.inputs import Inputs
from replay.freshness.naming import Namer
from replay.freshness.tracing import journal, tracer
from replay.record import session, versions
from replay.record.job import Project
from replay.record.measurements import parse_value
from replay.run import failures, flags
from replay.run.claims import check_claims, remarks_on
from replay.run.gpus import check_device

_METRICS_SHOWN = 3
# Tracing starts as `replay` is imported, too late for a call that stands above that line.
_WORK_BEFORE_IMPORT = re.compile(
    r"(?:(?![ \t]*(?:from|import) replay\b).*\n)*?[\w., ]+(?:= *[\w.]+)?\(.*\n"
    r"(?:.*\n)*?[ \t]*(?:from|import) replay\b"
)


def summary(variant: Variant) -> str:
    """One line on a variant: its size, and where its first metrics end."""

    frames = counted(len(variant.times), "frame")
    bodies = counted(len(variant.bodies), "body", "bodies")
    metrics = list(variant.metrics.items())[:_METRICS_SHOWN]
    ends = ", ".join(f"{name} {series[-1]:.4g}" for name, series in metrics)
    line = f"{variant.label}: {frames}, {variant.times[-1]:.4g} s, {bodies}"
    return " ".join(f"{line}; at the end {ends}".split()) if ends else " ".join(line.split())


def _say(line: str) -> None:
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    print(line.encode(encoding, "backslashreplace").decode(encoding))


def _refusal(out: Path) -> str:
    """Why the recording cannot go there: nothing but another recording may be replaced."""
    if out.is_dir():
        return f"{shown(out)} is a folder."
    try:
        if out.is_file() and out.stat().st_size:
            replay_format.read(out)
    except ReplayError:
        return f"{shown(out)} is not a replay, and would be lost."
    return ""


def _root_for(script: Path) -> Path:
    return next(filter(paths.config_in, script.parents), script.parent)


class StandaloneSession(session.Session):
    """Takes its choices from the command line.

    Args:
        script: The script, where it is known.
        source: Its text and that of its helpers, which tell what flags it defines itself.
    """

    def __init__(self, script: Path | None = None, source: str = "") -> None:
        super().__init__()
        self._script, self._flags = script, flags.take(source)
        self._values = dict(item.partition("=")[::2] for item in self._flags.given.get("--set", ()))
        self._saved = False
        record = self._flags.last("--record")
        if "--record" in self._flags.shared and not (record or "").endswith(".json"):
            record = None
        # The script may change its working folder before it saves.
        self._out = Path(record).expanduser().absolute() if record else None
        self._refusal = self._out and _refusal(self._out)
        if self._out and script:
            self._start_tracing(script, source)
        if script and self._flags.last("--device") == "cpu":
            # For a model that is built before the Recorder is made.
            os.environ["CUDA_VISIBLE_DEVICES"] = "-1"

    def _start_tracing(self, script: Path, source: str) -> None:
        root, self._scratch = _root_for(script), Path(tempfile.mkdtemp(prefix="replay-"))
        atexit.register(shutil.rmtree, self._scratch, ignore_errors=True)
        self._project = Project(root, root / "replays", root / ".cache")
        self._namer = Namer(self._project)
        noted = journal.Journal(self._scratch, self._namer.scope(self._scratch, None))
        noted.note("read", str(script.with_name("replay.py")))
        self._python = tracer.start_alone(noted)
        if _WORK_BEFORE_IMPORT.match(source):
            noted.add("unseen", "data")

    def _check_flags(self) -> str:
        """Refuse a flag that cannot be right, and return the device that is asked for."""
        own = {k: v for k, v in self._flags.given.items() if k not in self._flags.shared}
        examples = {"--record": "out.json", "--device": "cpu", "--set": "name=value"}
        for name, values in own.items():
            if not all(values) or (name == "--set" and not all("=" in item for item in values)):
                raise ReplayError(f"{name} needs a value, as in {name} {examples[name]}.")
        if self._refusal:
            raise ReplayError(f"--record: {self._refusal} Name a file such as out.json.")
        try:
            return check_device(self._flags.last("--device") or "auto", "--device")
        except ReplayError:
            if "--device" in own:
                raise
            return "auto"

    def device(self) -> str:
        wanted = self._check_flags()

        def choose(warp: Any) -> None:
            gpus = [str(gpu) for gpu in warp.get_cuda_devices()]
            if wanted != "cpu" and not (wanted in gpus or (wanted == "cuda" and gpus)):
                found = ", ".join(["cpu", *gpus])
                raise ReplayError(f"--device {wanted}: Warp finds no such GPU. It has: {found}.")
            warp.set_device(wanted)

        if wanted.startswith("cuda"):
            try:
                import warp  # noqa: F401
            except ImportError:
                raise ReplayError(f"--device {wanted}: that needs Warp. Install it.") from None
        if wanted != "auto" and ("warp" in sys.modules or self._script):
            when_imported("warp", choose)
        return str(sys.modules["warp"].get_device()) if "warp" in sys.modules else "cpu"

    def value(self, param: Param) -> Scalar:
        text = self._values.get(param.name)
        return param.default if text is None else parse_value(param, text)

    def save(self, recording: Recording) -> None:
        self._saved = True
        self.recorders.clear()  # A notebook would otherwise keep every run that it ever made.
        if "--set" not in self._flags.shared:
            for name in sorted(self._values.keys() - recording.values.keys()):
                choices = did_you_mean(name, recording.values, "The script has")
                raise ReplayError(f'--set: there is no parameter "{name}". {choices}')
        for note in recording.notes:
            if not note.intended:
                print(f"Warning: {note}", file=sys.stderr)
        for variant in recording.variants:
            _say(summary(variant))
        check_claims(recording)
        for line in remarks_on([recording]):
            _say(line)
        if self._out:
            replay_format.write(replay_format.pack(self._with_origin(recording)), self._out)

    def _with_origin(self, recording: Recording) -> Recording:
        engines, commits = versions.in_use()
        recording = replace(recording, fps=float(recording.fps), engines=engines, commits=commits)
        if self._script is None:
            return recording
        spec = RunSpec(paths.relative(self._script, self._project.root), args=self._flags.args)
        trace = journal.read(self._scratch)
        inputs = Inputs(self._project, spec, self._script, self._namer, trace, self._python)
        return replace(recording, **inputs.header(Hashes(None)))

    def remind(self) -> None:
        """At exit, point out a `Recorder` that was never saved."""
        if self.recorders and not self._saved and not hasattr(sys, "last_value"):
            lost = f", so {self._out.name} was not written" if self._out else ""
            print(
                f"The script did not call rec.save(){lost}. Add that at its end.", file=sys.stderr
            )


def _show_errors_plainly() -> None:
    earlier = sys.excepthook

    def hook(kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if not isinstance(error, ReplayError):
            earlier(kind, error, trace)
            return
        place = "" if str(error).startswith("--") else failures.place_of(error, "")
        place = place.removeprefix(f"{Path.cwd()}{os.sep}")
        print(f"{place}: {error}" if place else error, file=sys.stderr)

    sys.excepthook = hook


def _source_of(files: Sequence[Path]) -> str:
    return "\n".join(map(source_of, files))


def adopt(files: Sequence[Path]) -> None:
    """Take the flags of a script that is importing `replay` through these files, if it records."""
    source = _source_of(files)
    if "Recorder" in source or "ViewerReplay" in source:
        _show_errors_plainly()
        _begin(files[0], source)


def _begin(script: Path | None, source: str) -> session.Session:
    session.active = started = StandaloneSession(script, source)
    if script and ".recording(" not in source:
        atexit.register(started.remind)
    return started


def start() -> session.Session:
    """Make this process's session, where importing `replay` has not."""
    file = getattr(sys.modules.get("__main__"), "__file__", None)
    script = Path(file).absolute() if file else None
    if script is None or script.suffix != ".py" or script.name == "__main__.py":
        return _begin(None, "")
    _show_errors_plainly()
    return _begin(script, _source_of([script]))

"""A script that is run alone, as `python script.py [--record OUT] [--device D] [--set N=V]`."""

import argparse
import atexit
import os
import shutil
import sys
import tempfile
from pathlib import Path
from types import TracebackType

from msgspec.structs import replace

from replay import format as replay_format
from replay.core import paths
from replay.core.errors import ReplayError, did_you_mean
from replay.core.files import shown
from replay.core.wording import counted
from replay.data.header import Param, RunSpec, Scalar
from replay.data.quantities import quantity
from replay.data.recording import Recording
from replay.data.tracks import Variant
from replay.freshness.hashes import Hashes
from replay.freshness.inputs import Inputs
from replay.freshness.naming import Namer
from replay.freshness.tracing import journal, tracer
from replay.record import devices, registry, session, versions
from replay.record.job import Project
from replay.record.measurements import parse_value
from replay.run import failures, gpus
from replay.run.claims import check_claims, remarks_on

_METRICS_SHOWN = 3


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


def _warn(text: object) -> None:
    print(f"Warning: {text}", file=sys.stderr)


def _output(given: str | None) -> Path | None:
    """Where `--record` puts the recording. Nothing but another recording may be replaced."""
    if given is None:
        return None
    out = Path(given).expanduser().absolute()  # The script may change its working folder.
    if out.suffix.lower() != ".json":
        _warn(
            "--record names no .json file, so it is left to the script, and no replay is written."
        )
        return None
    try:
        if out.exists() and (out.is_dir() or out.stat().st_size):
            replay_format.read(out)
    except ReplayError:
        raise ReplayError(
            f"--record: {shown(out)} is not a replay, and would be lost. Name another file."
        ) from None
    return out


class StandaloneSession(session.Session):
    """Takes our flags from the command line, as the script makes its `Recorder`."""

    def __init__(self) -> None:
        super().__init__()
        file = Path(getattr(sys.modules.get("__main__"), "__file__", None) or "")
        is_script = file.suffix == ".py" and file.name != "__main__.py"
        self._script = file.absolute() if is_script else None
        if self._script:
            _show_errors_plainly()
        parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
        for flag in ("--record", "--device"):
            parser.add_argument(flag, nargs="?", const="")
        parser.add_argument("--set", nargs="?", const="", action="append", default=[])
        self._device = "auto"
        self._flags, self._args = parser.parse_known_args()
        self._out, self._saved = _output(self._flags.record), False
        # Many scripts have a --device of their own, so that one stays for them to see.
        ours = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
        for flag in ("--set", "--record") if self._out else ("--set",):
            ours.add_argument(flag, nargs="?")
        sys.argv[1:] = ours.parse_known_args()[1]
        if self._out:
            atexit.register(self._remind, self._out)
        if self._out and self._script:
            self._start_tracing(self._script)

    def _start_tracing(self, script: Path) -> None:
        root = next(filter(paths.config_in, script.parents), script.parent)
        self._scratch = Path(tempfile.mkdtemp(prefix="replay-"))
        atexit.register(shutil.rmtree, self._scratch, ignore_errors=True)
        self._project = Project(root, root / "replays", root / ".cache")
        self._namer = Namer(self._project)
        noted = journal.Journal(self._scratch, self._namer.scope(self._scratch, None))
        noted.note("read", str(script.with_name("replay.py")))
        noted.add("unseen", "data")  # What the script read before it made its Recorder.
        self._python = tracer.start(noted, None, 0)

    def device(self) -> str:
        try:
            wanted = gpus.check_device(self._flags.device or "auto", "--device")
        except ReplayError as error:  # Such as "mps", for a parser of the script's own.
            wanted = "auto"
            _warn(f"{error} It is left to the script.")
        self._device = wanted
        if wanted.startswith("cuda") and gpus.count_needed(wanted) > len(
            (found := gpus.probe())[0]
        ):
            raise ReplayError(
                f"--device {wanted}: {found.fault or 'this machine has no such GPU'}."
            )
        if wanted == "cpu" and self._script:  # For libraries that choose a device by themselves.
            os.environ[gpus.VISIBLE] = gpus.HIDDEN
        if wanted != "auto":
            registry.when_imported(lambda engine: engine.use_device(wanted))
        for gpu in filter(None, (engine.device() for engine in registry.imported())):
            return gpu[0]
        if wanted == "auto" and devices.imports_gpu_module() and gpus.probe().gpus:
            return "cpu" if devices.cuda_fault() else "cuda:0"
        return "cpu" if wanted == "auto" else wanted

    def _values(self) -> dict[str, str]:
        if not all("=" in item for item in self._flags.set):
            raise ReplayError("--set needs a value, as in --set name=value.")
        return dict(item.split("=", 1) for item in self._flags.set)

    def value(self, param: Param) -> Scalar:
        text = self._values().get(param.name)
        return param.default if text is None else parse_value(param, text)

    def save(self, recording: Recording) -> None:
        self._saved = True
        self.recorders.clear()  # A notebook would otherwise keep every run that it ever made.
        if recording.values:
            for name in sorted(self._values().keys() - recording.values.keys()):
                choices = did_you_mean(name, recording.values, "The script has")
                raise ReplayError(f'--set: there is no parameter "{name}". {choices}')
        elif self._flags.set:
            _warn("the script has no rec.param, so --set has nothing to set.")
        for note in recording.notes:
            if not note.intended:
                _warn(note)
        for variant in recording.variants:
            _say(summary(variant))
        for name, fact in recording.facts.items():
            for row in fact.value if fact.hardware and isinstance(fact.value, tuple) else ():
                _say(f"{name}, {row[0]}: {quantity(row[1], 'ms', 3)}")
        if self._device.startswith("cuda"):
            devices.check_cuda()
        check_claims(recording)
        for line in remarks_on([recording]):
            _say(line)
        if self._out:
            replay_format.write(replay_format.pack(self._with_origin(recording)), self._out)

    def _with_origin(self, recording: Recording) -> Recording:
        recording = versions.with_software(replace(recording, fps=float(recording.fps)))
        if self._script is None:
            return recording
        spec = RunSpec(paths.relative(self._script, self._project.root), args=tuple(self._args))
        trace = journal.read(self._scratch)
        inputs = Inputs(self._project, spec, self._script, self._namer, trace, self._python)
        return replace(recording, **inputs.header(Hashes(None)))

    def _remind(self, out: Path) -> None:
        if not self._saved and not hasattr(sys, "last_value"):
            _warn(f"the script did not call rec.save(), so {out.name} was not written.")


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

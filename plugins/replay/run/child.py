"""The process that runs one script, and leaves its answer in the scratch folder."""

import ctypes
import faulthandler
import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any, NoReturn

from msgspec.structs import replace

from replay import capture, paths, session
from replay.engines import versions
from replay.errors import ReplayError
from replay.format import pack
from replay.recording import Recording
from replay.run import failures, keeper, orders, script, sources, workers
from replay.run.build_session import BuildSession
from replay.run.executor import Result
from replay.run.figures import Figures
from replay.run.hashes import Hashes
from replay.run.imports import when_imported
from replay.run.job import OUTPUT_ALONE
from replay.run.output import tidy
from replay.run.shelf import Shelf
from replay.run.tracing import Trace, Tracer

_PR_SET_PDEATHSIG = 1
_exit = os._exit


def _quiet_warp(warp: Any) -> None:
    if hasattr(warp, "LOG_WARNING"):
        warp.config.log_level = warp.LOG_WARNING
    else:
        warp.config.quiet = True


def _print_warnings(mujoco: Any) -> None:
    """As MuJoCo does, but with no MUJOCO_LOG.TXT left among the author's files."""
    mujoco.set_mju_user_warning(lambda text: print(f"WARNING: {text}\n"))


class _Run:
    def __init__(self, scratch: Path, tracer: Tracer) -> None:
        self._assignment: orders.Assignment = pickle.loads(
            (scratch / orders.ASSIGNMENT).read_bytes()
        )
        self._scratch, self._tracer, self._pid = scratch, tracer, os.getpid()
        task = self._assignment.task
        paths.install(task.editable, task.python_path)
        self._project, self._job, self._spec = task.project, task.job, task.job.spec
        self._session = session.active = BuildSession(task, on_gpu=self._assignment.on_gpu)
        self._figures = Figures(keep=task.job.output)
        self._main: Path | None = None
        self._missed: list[str] = []

    def answer(self, answer: Result | orders.Retry) -> NoReturn:
        try:
            (self._scratch / orders.ANSWER).write_bytes(pickle.dumps(answer))
        except ReplayError as error:  # It is too large.
            self.answer(Result(error=f"{self._spec.source}: {error}"))
        except OSError as error:
            print(f"{self._scratch.parent}: {error.strerror}.", file=sys.stderr)
            _exit(1)
        _exit(0)

    def _open(self, name: str) -> int:
        return os.open(self._scratch / name, os.O_WRONLY | os.O_CREAT | os.O_APPEND)

    def _prepare(self) -> None:
        os.environ["CUDA_VISIBLE_DEVICES"] = self._assignment.visible
        stack, journal = self._open(orders.STACK), self._open(orders.JOURNAL)
        faulthandler.enable(stack, all_threads=False)
        if sys.platform != "win32":
            faulthandler.register(signal.SIGUSR1, stack, all_threads=False, chain=True)
        if sys.platform == "linux":
            ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)
        if self._job.output:
            os.dup2(self._open(keeper.PRINTED), 1)
        namer = sources.Namer(self._project)

        def note(path: str) -> None:
            if name := namer.name(path):
                os.write(journal, f"{name}\0".encode())

        self._tracer.on_read = note
        self._tracer.follow_engines()
        workers.follow(self._tracer, self._scratch / orders.WORKERS)
        script.distrust_bytecode(namer.is_authors, self._tracer.read)
        when_imported("warp", _quiet_warp)
        when_imported("mujoco", _print_warnings)
        if self._assignment.gpu_if_warp:
            when_imported("warp", lambda _: self.answer("gpu"))
        # Scripts with a viewer often end this way, to be rid of its thread.
        os._exit = self._exit_now

    def _exit_now(self, status: int) -> NoReturn:
        if os.getpid() != self._pid or threading.current_thread() is not threading.main_thread():
            _exit(status)
        os._exit = _exit
        raise SystemExit(status)

    def _find_main(self) -> Path:
        """Find what is to run, and return the folder to run it in."""
        spec, root = self._spec, self._project.root
        folder = paths.resolve(root, spec.cwd) if spec.cwd else None
        if folder is not None and not folder.is_dir():
            raise ReplayError(f'its cwd, "{spec.cwd}", is not a folder. Check the path.')
        for entry in spec.inputs:
            if not paths.Resolver(root).expand(entry):
                self._tracer.read(paths.resolve(root, entry))
                raise ReplayError(f'"{entry}", one of its inputs, is missing. Check the path.')
        if spec.module:
            self._main = script.find_module(spec.module, folder or root)
            top = spec.module.partition(".")[0]
            if self._main is None and top in versions.EXTRAS and not paths.locate(top):
                raise ModuleNotFoundError(name=top)
            return folder or root
        self._main = paths.resolve(root, spec.source)
        self._tracer.read(self._main)
        if not self._main.is_file():
            raise ReplayError("there is no such file. Paths start at the folder of mkdocs.yml.")
        if spec.script:
            script.refuse_shadow(self._main, spec.script)
        return folder or self._main.parent

    def _execute(self) -> None:
        os.chdir(self._find_main())
        os.environ["PWD"] = str(Path.cwd())
        spec = self._spec
        if spec.model and self._main:
            capture.run_model(self._main, spec.keyframe, self._session)
            return
        try:
            with capture.capturing(self._session, wanted=self._job.plays) as captured:
                self._missed = captured.missed
                if spec.module:
                    script.run_module(spec.module, spec.args)
                elif self._main:
                    script.run_file(self._main, spec.args)
            if captured.ended:
                print("[The script was ended here: it ran on long after its recording was over.]")
        except SystemExit as error:
            if error.code not in (0, None):
                raise
        self._figures.take_open()
        if os.getpid() == self._pid and os._exit is not _exit:
            script.wind_down()

    def _recording(self) -> Recording:
        recording = self._session.recording()
        if recording is None and not self._job.output:
            raise ReplayError(
                "it recorded nothing. Give it a replay.Recorder, or have it step a MuJoCo model "
                "or draw with a Newton viewer." + "".join(f"\n{hint}" for hint in self._missed)
            )
        notes = () if self._job.plays else (OUTPUT_ALONE,)
        recording = recording or Recording(fps=self._spec.fps or 30, notes=notes)
        if self._job.output:
            sys.stdout.flush()
            printed = (self._scratch / keeper.PRINTED).read_bytes().decode("utf-8", "replace")
            output = tidy(printed, self._project.root)
            recording = replace(recording, output=output, figures=self._figures.all())
        engines, commits = versions.in_use()
        device = recording.device if recording.device != "cpu" else self._session.gpu_name()
        return replace(
            recording, run=self._spec, engines=engines, commits=commits, device=device or "cpu"
        )

    def _would_mend(self, error: BaseException) -> list[Path]:
        """Files that the script did not open, and whose coming or going may yet mend it."""
        if self._main is None:
            return []
        lacking = error.name if isinstance(error, ModuleNotFoundError) else None
        return [
            self._main.parent / f"{name.replace('.', '/')}.py"
            for name in ("replay", lacking)
            if name
        ]

    def _wrong_folder(self, trace: Trace) -> str:
        """Advice for a script that is written to be run from the project's root."""
        if self._spec.cwd or not self._spec.script or self._main is None:
            return ""
        folder = self._main.parent
        for path in map(Path, trace.read):
            if path.is_relative_to(folder) and not os.path.lexists(path):
                name = path.relative_to(folder).as_posix()
                if os.path.isfile(self._project.root / name):  # noqa: PTH113
                    return (
                        f'\nIt ran in its own folder, and looked there for "{name}". To run it in '
                        "the folder of mkdocs.yml, put `cwd: .` in its block or front matter."
                    )
        return ""

    def result(self) -> Result:
        file, error = None, ""
        trace = self._tracer.trace = Trace()
        try:
            self._prepare()
            try:
                self._execute()
            finally:  # What is read from here on, we read.
                self._tracer.trace, self._tracer.on_read = Trace(), lambda path: None
            if os.getpid() != self._pid:  # The script forked, and this is its own child.
                _exit(0)
            file = pack(self._recording())
        except BaseException as raised:
            if os.getpid() != self._pid:
                _exit(1)
            error = failures.explain(raised, self._spec.source) + self._wrong_folder(trace)
            trace.read |= dict.fromkeys(map(str, self._would_mend(raised)))
        with suppress(Exception):
            sys.stdout.flush()
        workers.add_theirs(trace, self._scratch / orders.WORKERS)
        trace = trace.settled()
        inputs = sources.inputs_of(self._project, self._spec, self._main, trace)
        if file is not None:
            hashes = Hashes(self._project.cache)
            file = replace(file, sources=sources.hash_inputs(inputs, trace, hashes))
            hashes.save()
        return Result(file, error, tuple(inputs))


def run(scratch: Path, tracer: Tracer, shelf: Shelf | None = None) -> NoReturn:
    """Run the script that the scratch folder assigns, and end this process."""
    this = _Run(scratch, tracer)
    if shelf is not None:
        shelf.hide()
        shelf.start_cold = lambda: this.answer("cold")
        script.forget_worker()
    this.answer(this.result())


if __name__ == "__main__":
    run(Path(sys.argv[1]), Tracer())

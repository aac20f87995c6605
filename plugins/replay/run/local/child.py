"""The process that runs one script, and leaves its answer in the scratch folder."""

import ctypes
import dataclasses
import faulthandler
import json
import os
import pickle
import signal
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn

from msgspec.structs import replace

from replay.capture.script import capturing
from replay.capture.state import CaptureState
from replay.core import paths
from replay.core.errors import ReplayError
from replay.core.import_hooks import when_imported
from replay.core.installing import install_command
from replay.core.ipynb import is_notebook
from replay.data.recording import Recording
from replay.format import pack
from replay.freshness.hashes import Hashes
from replay.freshness.inputs import Inputs
from replay.freshness.naming import Namer
from replay.freshness.tracing import journal, tracer, undo
from replay.record import devices, registry, session, versions
from replay.record.job import OUTPUT_ALONE
from replay.run import failures, gpus
from replay.run.local import messages, script, supervisor
from replay.run.local.build_session import BuildSession
from replay.run.local.figures import Figures
from replay.run.local.preloaded_engines import PreloadedEngines
from replay.run.output import tidy, without_secrets
from replay.run.task import Result

_PR_SET_PDEATHSIG = 1
_exit = os._exit


class _Run:
    def __init__(self, scratch: Path, channel: socket.socket | None) -> None:
        self._assignment: messages.Assignment = pickle.loads(
            (scratch / messages.ASSIGNMENT).read_bytes()
        )
        self._scratch, self._pid = scratch, os.getpid()
        task = self._assignment.task
        paths.install(task.editable, task.python_path)
        self._project, self._job, self._spec = task.project, task.job, task.job.spec
        self._session = session.active = BuildSession(self._assignment, scratch, self.answer)
        self._figures = Figures(keep=task.job.output)
        self._main: Path | None = None
        self._captured: CaptureState | None = None
        self._from_notebook: Recording | None = None
        self._namer = Namer(self._project)
        backups = None if self._session.real else self._project.cache / "backups"
        self.journal = journal.Journal(scratch, self._namer.scope(scratch, backups))
        self._channel = channel

    def answer(self, answer: Result | messages.Retry) -> NoReturn:
        try:
            if isinstance(answer, str):  # The next try must find the files as this one did.
                (self._scratch / undo.STAND_IN).touch()
            (self._scratch / messages.ANSWER).write_bytes(pickle.dumps(answer))
        except ReplayError as error:  # It is too large.
            self.answer(Result(error=f"{self._spec.source}: {error}"))
        except OSError as error:
            print(f"{self._scratch.parent}: {error.strerror}.", file=sys.stderr)
            _exit(1)
        _exit(0)

    def _open(self, name: str) -> int:
        return os.open(self._scratch / name, os.O_WRONLY | os.O_CREAT | os.O_APPEND)

    def _note(self, path: Path | str) -> None:
        self.journal.note("read", journal.absolute(str(path)))

    def _prepare(self) -> None:
        if gpus.VISIBLE not in self._spec.env:
            os.environ[gpus.VISIBLE] = self._assignment.visible or gpus.HIDDEN
        stack = self._open(messages.STACK)
        faulthandler.enable(stack, all_threads=False)
        if sys.platform != "win32":
            faulthandler.register(signal.SIGUSR1, stack, all_threads=False, chain=True)
        if sys.platform == "linux":
            ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0)
        if self._job.output:
            os.dup2(self._open(supervisor.PRINTED), 1)
        script.distrust_bytecode(self._namer.is_authors)
        registry.when_imported(lambda engine: engine.silence())
        for module in devices.gpu_modules() if self._assignment.could_move else ():
            when_imported(module, lambda _: self.answer("gpu"))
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
                self._note(paths.resolve(root, entry))
                raise ReplayError(f'"{entry}", one of its inputs, is missing. Check the path.')
        if spec.module:
            self._main = script.find_module(spec.module, folder or root)
            top = spec.module.partition(".")[0]
            if self._main is None and versions.install_advice(top) and not paths.locate(top):
                raise ModuleNotFoundError(name=top)
            return folder or root
        self._main = paths.resolve(root, spec.source)
        self._note(self._main)
        if not self._main.is_file():
            raise ReplayError("there is no such file. Paths start at mkdocs.yml or conf.py.")
        if spec.script:
            self._note(self._main.with_name("replay.py"))
            script.refuse_shadow(self._main, spec.script)
        return folder or self._main.parent

    def _open_notebook(self) -> Callable[[], Recording]:
        if find_spec("IPython") is None:
            command = install_command("notebooks")
            raise ReplayError(f"a notebook is run by IPython. Install it with `{command}`.")
        from replay.run.local.notebook.runner import NotebookRun

        assert self._main is not None
        run = NotebookRun(self._main, self._spec, self._project.root, self._session, self._scratch)
        return lambda: run.run(self._figures)

    def _execute(self) -> None:
        try:
            os.chdir(self._find_main())
            notebook = self._open_notebook() if is_notebook(self._spec.script or "") else None
        finally:
            self._python = tracer.start(self.journal, self._channel, os.getppid())
        os.environ["PWD"] = str(Path.cwd())
        spec = self._spec
        if spec.model and self._main:
            registry.model_engine().run_model(self._main, spec.keyframe, self._session)
            return
        if notebook:
            self._from_notebook = notebook()
            return
        try:
            with capturing(self._session, wanted=self._job.plays) as captured:
                self._captured = captured
                if spec.module:
                    script.run_module(spec.module, spec.args)
                elif self._main:
                    script.run_file(self._main, spec.args)
        except SystemExit as error:
            if error.code not in (0, None):
                raise
        self._figures.take_open()
        if os.getpid() == self._pid and os._exit is not _exit:
            script.wind_down()

    def _recording(self) -> Recording:
        recording, captured = self._from_notebook or self._session.recording(), self._captured
        missed = captured.missed if captured else []
        if recording is None and not self._job.output:
            raise ReplayError(
                "it recorded nothing. Give it a replay.Recorder, or have it step or draw "
                f"with one of: {', '.join(e.title for e in registry.engines().values())}."
                + "".join(f"\n{hint}" for hint in missed)
            )
        alone = () if self._job.plays else (OUTPUT_ALONE,)
        recording = recording or Recording(fps=self._spec.fps or 30, notes=alone)
        notes = (*(self._session.notes or ()), *recording.notes, *(getattr(captured, "notes", ())))
        recording = replace(recording, notes=(*dict.fromkeys(notes),))
        if self._job.output and not self._from_notebook:
            sys.stdout.flush()
            printed = (self._scratch / supervisor.PRINTED).read_bytes().decode("utf-8", "replace")
            output = tidy(without_secrets(printed, self._spec.env), self._project.root)
            recording = replace(recording, output=output, figures=self._figures.all())
        if recording.result:  # Its messages may name this machine's folders.
            text = tidy(json.dumps(recording.result, ensure_ascii=False), self._project.root)
            recording = replace(recording, result=json.loads(text))
        return versions.with_software(recording)

    def _wrong_folder(self, error: str, trace: journal.Trace) -> str:
        """Advice for a script that is written to be run from the project's root."""
        if self._spec.cwd or not self._spec.script or self._main is None:
            return ""
        folder = self._main.parent
        for path in map(Path, sorted(trace.missing)):
            if path.is_relative_to(folder) and path.name in error:
                name = path.relative_to(folder).as_posix()
                if os.path.isfile(self._project.root / name):  # noqa: PTH113
                    return (
                        f'\nIt ran in its own folder, and looked there for "{name}". To run it in '
                        "the configuration's folder, put `cwd: .` in its block or front matter."
                    )
        return ""

    def result(self) -> Result:
        file, error, trace = None, "", journal.Trace()
        self._prepare()
        try:
            try:
                self._execute()
            finally:  # What is read from here on, we read.
                trace = journal.read(self._scratch)
            if os.getpid() != self._pid:  # The script forked, and this is its own child.
                _exit(0)
            if self._assignment.task.device.startswith("cuda"):
                devices.check_cuda(demanded=(self._spec.device or "").startswith("cuda"))
            file = pack(self._recording())
        except BaseException as raised:
            if os.getpid() != self._pid:
                _exit(1)
            error = failures.explain(raised, self._spec.source)
            error += self._wrong_folder(error, trace)
        with suppress(Exception):
            sys.stdout.flush()
        inputs = Inputs(self._project, self._spec, self._main, self._namer, trace, self._python)
        undone = bool(inputs.outputs) and (self._scratch / undo.STAND_IN).exists()
        undo.finish(self._scratch)
        result = Result(
            error=error,
            inputs=inputs.watched(),
            cuda_fault=devices.cuda_fault() if self._assignment.visible else "",
            wants_gpu=devices.imports_gpu_module(),
            wants_alone=self._session.wants_alone,
        )
        if file is None:
            return result
        hashes = Hashes(self._project.cache)
        file = replace(file, undone=undone, **inputs.header(hashes))
        result = dataclasses.replace(result, file=file, private=inputs.outside(hashes))
        hashes.save()
        return result


def run(
    scratch: Path, channel: socket.socket | None, shelf: PreloadedEngines | None = None
) -> NoReturn:
    """Run the script that the scratch folder assigns, and end this process.

    The supervisor listens on `channel`, to trace it.
    """
    if shelf is not None:
        shelf.hide()
        script.forget_worker()
    this = _Run(scratch, channel)
    if shelf is not None:
        shelf.start_cold = lambda: this.answer("cold")
        shelf.on_read = lambda path: this.journal.note("read", path)
    this.answer(this.result())


if __name__ == "__main__":
    run(Path(sys.argv[1]), socket.socket(fileno=int(sys.argv[2])) if sys.argv[2:] else None)

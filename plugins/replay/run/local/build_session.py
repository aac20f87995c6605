"""The session of a script that a build runs."""

from collections.abc import Callable
from pathlib import Path
from typing import NoReturn

from msgspec.structs import replace

from replay.core.errors import ReplayError
from replay.core.ipynb import is_notebook
from replay.core.paths import Resolver
from replay.data.header import Param, Scalar
from replay.data.recording import Recording
from replay.freshness.tracing import journal, undo
from replay.record.session import Session
from replay.run.claims import check_claims
from replay.run.local.messages import Assignment, Retry


class BuildSession(Session):
    """Takes its choices from the task, and holds the recording until the script has ended."""

    def __init__(
        self, assignment: Assignment, scratch: Path, start_again: Callable[[Retry], NoReturn]
    ) -> None:
        super().__init__()
        self._task, self._assignment, self.wants_alone = assignment.task, assignment, False
        self._scratch, self._start_again = scratch, start_again
        job, resolver = self._task.job, Resolver(self._task.project.root)
        self.fps, self.seconds, self.worlds = job.spec.fps, job.spec.seconds, job.spec.worlds
        self.mocap = job.spec.mocap
        self._shows_output = job.output or is_notebook(job.spec.source)
        self.real = assignment.real or self._shows_output
        shown = filter(None, map(resolver.find, job.shown_files))
        self.shown_files = frozenset(path.resolve() for path in shown)
        self._saved: list[Recording] = []
        self.notes = []

    def use_stand_in(self, name: str) -> None:
        if not self.stand_ins:
            (self._scratch / undo.STAND_IN).touch()  # For the supervisor, if this process dies.
        super().use_stand_in(name)

    def written(self) -> list[Path]:
        return sorted(Path(path).resolve() for path in journal.read(self._scratch).written)

    def rerun_for_real(self) -> NoReturn:
        self.use_stand_in("a first try")
        self._start_again("real")

    def run_alone(self) -> None:
        self.wants_alone = True
        if not self._assignment.alone:
            self._start_again("alone")

    def device(self) -> str:
        # The process sees only the GPU that it was given, so each library's default is right.
        return "cuda:0" if self._assignment.visible else "cpu"

    def value(self, param: Param) -> Scalar:
        return self._task.values.get(param.name, param.default)

    def save(self, recording: Recording) -> None:
        if self._saved and len(self.recorders) > 1 and not self._shows_output:
            raise ReplayError(
                "a script has one recording, and this is a second. Make one Recorder, and call "
                "its variant() for each run."
            )
        self._saved = [recording]

    def recording(self) -> Recording | None:
        """What the script recorded, even if it never called `save`, or claimed more after it."""
        if not self._saved:
            held = (take() for take in reversed(self.recorders))
            recording = next((r for r in held if r.variants or r.facts or r.claims), None)
        elif len(self.recorders) == 1:
            last = self.recorders[0]()
            recording = replace(self._saved[0], facts=last.facts, claims=last.claims)
        else:
            recording = self._saved[0]
        if recording is None:
            return None
        check_claims(recording)
        return recording

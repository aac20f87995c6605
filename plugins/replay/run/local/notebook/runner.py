"""A notebook's cells, one after another."""

import ast
import socket
import sys
import traceback
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any
from urllib.error import URLError

import numpy as np
from msgspec.structs import replace

from replay.capture.ending import Stop
from replay.capture.script import capturing
from replay.core.errors import ReplayError
from replay.core.files import read_bytes
from replay.core.import_hooks import when_imported
from replay.core.ipynb import Cell, cells_in, file_of
from replay.core.script_text import parse
from replay.data.header import CellOutput, CellResult, RunSpec
from replay.data.recording import Recording
from replay.freshness.content_hash import cell_digest
from replay.record.recorder import Recorder
from replay.record.session import Session
from replay.run import failures
from replay.run.claims import check_claims
from replay.run.local.figures import Figures
from replay.run.local.notebook.colab import ColabFilter
from replay.run.local.notebook.films import only_films
from replay.run.local.notebook.outputs import Outputs
from replay.run.local.notebook.players import NotebookCapture, Players
from replay.run.local.notebook.shell import NotebookShell

_FILM_FPS = 60  # mediapy's own default.


def _is_offline(error: BaseException | None) -> bool:
    failed = isinstance(error, URLError | ConnectionError | socket.gaierror)
    return error is not None and (failed or _is_offline(error.__cause__ or error.__context__))


class NotebookRun:
    """Make it before the run is traced, since IPython looks at many files as it starts."""

    def __init__(
        self, path: Path, spec: RunSpec, root: Path, session: Session, scratch: Path
    ) -> None:
        self._path, self._source = path, spec.source
        self._cells = [cell for cell in cells_in(read_bytes(path), path) if cell.is_code]
        self._outputs = Outputs(scratch / "cell-output", root, spec.env)
        self._shell = NotebookShell.start(self._outputs, scratch)
        self._capture, self._colab = NotebookCapture(session), ColabFilter()
        self._players = Players(self._capture)
        self._results: list[tuple[CellResult, list[CellOutput]]] = []
        self._unclaimed: tuple[list[CellOutput], CellOutput] | None = None
        self._was_filmed = False
        self._offline, self._allows_errors = False, spec.allow_errors

    def _simulated(self, *, filmed: bool = False) -> CellOutput | None:
        if (cut := self._players.cut(filmed=filmed)) is None:
            return None
        recording, is_captured = cut
        return self._players.output(recording, f"In [{len(self._results) + 1}] " * is_captured)

    def _claim(self) -> CellOutput | None:
        """Take the player from an earlier cell that simulated, and left it to this one to show."""
        if self._unclaimed is None:
            return None
        (outputs, player), self._unclaimed = self._unclaimed, None
        outputs.remove(player)
        return player

    def _show_simulation(self) -> None:
        if player := self._simulated(filmed=True) or self._claim():
            self._outputs.add(player)
        self._unclaimed = None

    def _show_recording(self, given: Recording | Recorder) -> None:
        self._players.cut()
        recording = given.recording() if isinstance(given, Recorder) else given
        if recording.variants:
            player = self._players.output(recording)
            if self._unclaimed and self._unclaimed[1].variants == player.variants:
                self._claim()
            self._outputs.add(player)

    def _show_videos(self, videos: Any, *_: Any, fps: float | None = None, **__: Any) -> None:
        every: Iterable[Any] = videos.values() if isinstance(videos, Mapping) else videos
        films, fps = [list(frames) for frames in every], fps or _FILM_FPS
        player = self._simulated(filmed=self._capture.rendered)
        if player := player or (self._claim() if self._was_filmed else None):
            self._unclaimed = None
            seconds = (max(map(len, films), default=1) - 1) / fps
            self._outputs.add(self._players.paced(player, seconds))
            return
        # It shows something else. Black frames belong to a run whose player stands above.
        for frames in (frames for frames in films if any(map(np.any, frames))):
            self._outputs.film(frames, fps)

    def _install(self, figures: Figures) -> None:
        figures.send_to(self._outputs.picture)
        shown = self._shell.display_formatter.ipython_display_formatter
        shown.for_type_by_name("matplotlib.figure", "Figure", figures.show)
        for kind in (Recording, Recorder):
            shown.for_type(kind, self._show_recording)
        self._shell.ast_transformers.append(self._colab)
        self._capture.show = self._show_simulation
        when_imported("mediapy", lambda media: setattr(media, "show_videos", self._show_videos))

    def _failure(self, error: BaseException, cell: Cell) -> ReplayError:
        frames = error.__traceback__
        while frames and file_of(frames.tb_frame.f_code.co_filename) != str(self._path):
            frames = frames.tb_next
        line = frames.tb_lineno if frames else getattr(error, "lineno", None) or 1
        place = str(cell.place(self._source).down(line - 1))
        text = failures.explain(error.with_traceback(frames), place)
        if isinstance(error, ModuleNotFoundError) and text.startswith(f"{place} failed"):
            text += "\nInstall it here: a build skips the cells that install packages."
        elif text.startswith(f"{place} failed"):
            text += (
                "\nTo show errors and go on, tag the cell raises-exception, or set allow_errors."
            )
        return ReplayError(self._outputs.clean(text))

    def _forget(self, tree: ast.Module | None) -> None:
        """So that no later cell works with what an earlier one left under these names."""
        for node in ast.walk(tree) if tree else ():
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                self._shell.user_ns.pop(node.id, None)

    def _run_cell(self, cell: Cell, trees: list[ast.Module | None], figures: Figures) -> None:
        shell, name = self._shell, cell.place(self._path).file
        is_film = trees[0] is not None and only_films(trees[0], trees[1:])
        self._capture.film_cell = name if is_film else ""
        self._colab.state = "run"
        shell.failed_download = self._capture.rendered = False
        is_skipped = cell.has_tag("skip-execution")
        error = None if is_skipped else shell.run(cell.source, name)
        result = CellResult(cell_digest(cell), self._colab.state)
        figures.take_open()
        if player := self._simulated():
            self._outputs.add(player)
        outputs = self._outputs.end_cell()
        if player:
            self._unclaimed, self._was_filmed = (outputs, player), self._capture.rendered
        lacks_download = self._offline and isinstance(error, NameError | FileNotFoundError)
        if error is None or isinstance(error, Stop):
            result = replace(result, state="skipped") if is_skipped else result
        elif shell.failed_download or _is_offline(error) or lacks_download:
            result = replace(result, state="blocked" if lacks_download else "offline")
            outputs, self._offline, self._unclaimed = [], True, None
            self._forget(trees[0])
        elif self._allows_errors or cell.has_tag("raises-exception"):
            said = "".join(traceback.format_exception_only(error)).rstrip()
            outputs.append(CellOutput("error", self._outputs.clean(said)))
        elif not (isinstance(error, SystemExit) and error.code in (0, None)):
            raise self._failure(error, cell)
        if result.state == "setup":  # It would tell of an installation that did not happen.
            outputs[:] = [output for output in outputs if output.kind != "text"]
        self._results.append((result, outputs))
        if isinstance(error, Stop):
            raise error

    def run(self, figures: Figures) -> Recording:
        """Run it as Jupyter's "Run all" would, in the current folder."""
        sys.argv[:] = [self._path.name]
        sys.path.insert(0, str(self._path.resolve().parent))
        self._install(figures)
        code = [self._shell.transform_cell(cell.source) for cell in self._cells]
        trees = [None if "run_cell_magic" in text else parse(text) for text in code]
        with capturing(self._capture.session, state=self._capture):
            for index, cell in enumerate(self._cells):
                self._run_cell(cell, trees[index:], figures)
        check_claims(recording := self._recording())
        return recording

    def _recording(self) -> Recording:
        pictures: dict[int, int] = {}  # Those that were cleared away are left out.

        def kept(output: CellOutput) -> CellOutput:
            figures = (pictures.setdefault(index, len(pictures)) for index in output.figures)
            return replace(output, figures=tuple(figures))

        cells = [replace(cell, outputs=tuple(map(kept, own))) for cell, own in self._results]
        cells += [CellResult(cell_digest(c), "skipped") for c in self._cells[len(cells) :]]
        texts = (
            each.text for cell in cells for each in cell.outputs if each.kind in ("text", "error")
        )
        return replace(
            self._players.recording(),
            cells=tuple(cells),
            output="\n".join(texts),
            figures=tuple(self._outputs.pictures[index] for index in pictures),
            notes=tuple(self._capture.notes),
        )

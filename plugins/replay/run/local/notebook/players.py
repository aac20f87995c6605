"""Sharing out what a notebook simulates among its cells, and joining it into one recording."""

import dataclasses
from collections.abc import Callable, Sequence
from contextlib import suppress
from types import FrameType

from msgspec.structs import replace

from replay.capture.captured_run import moves
from replay.capture.state import CaptureState, only_stored_by
from replay.core.errors import ReplayError
from replay.data.header import CellOutput, Quantity
from replay.data.recording import Recording
from replay.data.tracks import Variant
from replay.record.session import Session

_SLOWEST, _FASTEST = 0.1, 4.0
_SHORTEST_S = 0.25


def _after(before: Sequence[Variant], variants: Sequence[Variant]) -> list[Variant]:
    """The variants, moved to the slots that those before them leave free."""
    free = max((variant.slot + 1 for variant in before), default=0)
    return [dataclasses.replace(variant, slot=free + variant.slot) for variant in variants]


def _beside(first: Recording | None, second: Recording) -> Recording:
    if first is None:
        return second
    variants = (*first.variants, *_after(first.variants, second.variants))
    quantities = first.quantities | second.quantities
    return replace(
        first, variants=variants, notes=first.notes + second.notes, quantities=quantities
    )


class NotebookCapture(CaptureState):
    """All that a notebook works out is shown, so it is real, but for the frames of a film.

    Attributes:
        film_cell: The running cell's file name, if its pictures serve only a film.
        rendered: Whether a picture has been asked for since this was last cleared.
    """

    def __init__(self, session: Session) -> None:
        super().__init__(session, will_record=False)
        self.film_cell, self.rendered = "", False

    def draws_at_once(self) -> bool:
        return not self.film_cell

    def needs_pixels(self, reader: FrameType) -> bool:
        self.rendered = True
        caller = only_stored_by(reader) if self.film_cell else None
        return caller is None or caller.f_code.co_filename != self.film_cell


class Players:
    """Each is a selection of `variants`, which are all that the notebook has simulated."""

    def __init__(self, capture: NotebookCapture) -> None:
        self._capture = capture
        self._variants: list[Variant] = []
        self._quantities: dict[str, Quantity] = {}
        self._first: Recording | None = None
        self._device = "cpu"
        self._recorders: dict[Callable[[], Recording], list[int]] = {}
        self._known: dict[object, tuple[int, ...]] = {}

    def _newly_recorded(self) -> Recording | None:
        """The variants that recorders have begun or added to, with the others in their slots."""
        # They are taken from the session, so that a later cell can do without one.
        self._recorders |= {recorder: [] for recorder in self._capture.session.recorders}
        self._capture.session.recorders.clear()
        newest = None
        for recorder, before in self._recorders.items():
            with suppress(ReplayError):  # It may be half set up. `recording` says so if it stays.
                whole = recorder()
                frames = [len(variant.times) for variant in whole.variants]
                grown = (i for i, count in enumerate(frames) if before[i : i + 1] != [count])
                if slots := {whole.variants[i].slot for i in grown}:
                    before[:] = frames
                    own = tuple(variant for variant in whole.variants if variant.slot in slots)
                    labels = {None, *(variant.label for variant in own)}
                    notes = tuple(note for note in whole.notes if note.variant in labels)
                    newest = _beside(newest, replace(whole, variants=own, notes=notes))
        return newest

    def cut(self, *, filmed: bool = False) -> tuple[Recording, bool] | None:
        """What has been simulated since the last cut, and whether it was captured."""
        recorded, captured = self._newly_recorded(), self._capture.cut()
        if recorded:
            return recorded, False
        if captured and filmed and any(variant.camera for variant in captured.variants):
            # A run that no camera saw was only a rehearsal for the film.
            seen = [variant for variant in captured.variants if variant.camera]
            labels = {None, *(variant.label for variant in seen)}
            notes = tuple(note for note in captured.notes if note.variant in labels)
            captured = replace(captured, variants=tuple(seen), notes=notes)
        if captured and not filmed and self._capture.rendered:
            # A few poses, each shown as a picture, are no simulation.
            is_brief = all(variant.times[-1] < _SHORTEST_S for variant in captured.variants)
            captured = None if is_brief else captured
        if captured and (filmed or any(map(moves, captured.variants))):
            return captured, True
        return None

    def output(self, recording: Recording, prefix: str = "") -> CellOutput:
        """A player of these variants. The labels of captured ones are told apart by `prefix`."""
        key = prefix or tuple((v.label, v.digest, len(v.times)) for v in recording.variants)
        if prefix or key not in self._known:
            start = len(self._variants)
            own = [dataclasses.replace(v, label=prefix + v.label) for v in recording.variants]
            self._variants += _after(self._variants, own)
            self._known[key] = tuple(range(start, len(self._variants)))
        self._first = self._first or recording
        self._quantities |= recording.quantities
        self._device = recording.device if recording.device != "cpu" else self._device
        return CellOutput("player", prefix, variants=self._known[key], notes=recording.notes)

    def paced(self, player: CellOutput, seconds: float) -> CellOutput:
        """The player at the speed of a film of this length, if that is slow or fast motion."""
        simulated = max(float(self._variants[index].times[-1]) for index in player.variants)
        is_whole = simulated < self._capture.seconds - 0.1 and len(player.variants) == 1
        speed = simulated / seconds if seconds and is_whole else 1
        if 0.8 < speed < 1.25 or not speed:
            return player
        return replace(player, speed=float(f"{min(max(speed, _SLOWEST), _FASTEST):.2g}"))

    def recording(self) -> Recording:
        """All the variants, with what the recorders have measured and claimed."""
        whole = Recording(fps=self._first.fps if self._first else 30)
        for each in (recorder() for recorder in self._recorders):
            for name in whole.facts.keys() & each.facts.keys():
                raise ReplayError(f'two facts are called "{name}". Give each a name of its own.')
            self._quantities |= each.quantities
            whole = replace(
                whole,
                facts=whole.facts | each.facts,
                claims=whole.claims + each.claims,
                params=tuple({p.name: p for p in whole.params + each.params}.values()),
                values=whole.values | each.values,
                exact=whole.exact or each.exact,
            )
        variants = tuple(self._variants)
        return replace(whole, variants=variants, quantities=self._quantities, device=self._device)

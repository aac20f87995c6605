"""The API that a script records itself with."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TypeVar, cast, get_args

import numpy as np

from replay.core.errors import ReplayError, did_you_mean
from replay.data.arrays import as_color, as_numbers
from replay.data.drift import with_drift
from replay.data.header import Claim, Fact, Param, Quantity, Scalar
from replay.data.recording import Recording
from replay.format import limits
from replay.record import session, trajectory
from replay.record.adapter import Adapter, Options, Overlay
from replay.record.budget import Budget
from replay.record.measurements import as_text, make_claim, make_fact, make_param
from replay.record.metrics import with_parts
from replay.record.registry import adapter_for
from replay.record.run import Role, Run

_Value = TypeVar("_Value")


class Recorder:
    """Records the variants of one script, and what it measured.

    Args:
        fps: Frames per simulated second.
        exact: Keep every float32 bit of the positions, in place of rounding them to 0.1 mm.

    Attributes:
        fps: The frame rate to step by. A page's `fps` key wins over the script's.
        device: The Warp device that the run is to use, such as "cpu" or "cuda:0".
    """

    def __init__(self, fps: float = 30, *, exact: bool = False) -> None:
        if as_numbers(fps, 1, "fps")[0] <= 0:
            raise ReplayError(f"fps must be above 0, not {fps}.")
        self._session = session.current()
        rate = float(self._session.fps or fps)
        self.fps: float = int(rate) if rate.is_integer() else rate
        self._budget = Budget()
        if self._session.seconds:
            limits.check_length(self._session.seconds, self.fps)
        self.device = self._session.device()
        self._exact = exact
        self._runs: list[Run] = []
        self._facts: dict[str, Fact] = {}
        self._claims: list[Claim] = []
        self._params: dict[str, Param] = {}
        self._values: dict[str, Scalar] = {}
        self._quantities: dict[str, Quantity] = {}
        self._parts: dict[str, list[str]] = {}
        self._session.recorders.append(self.recording)

    def frames(self, seconds: float) -> int:
        """How many frames cover `seconds`, both ends included. A page's `seconds` key wins."""
        if as_numbers(seconds, 1, "seconds")[0] < 0:
            raise ReplayError(f"seconds cannot be negative, as {seconds} is.")
        return self._budget.plan(float(self._session.seconds or seconds), self.fps)

    def variant(
        self,
        label: str,
        model: Any,
        ghost: bool = False,
        slot: int | None = None,
        scene: str | int | None = None,
        *,
        color: Any = None,
        overlays: Iterable[Overlay] = (),
        worlds: Iterable[int] | None = None,
        unstable: bool = False,
    ) -> Run:
        """Start a run of `model`, to be shown beside the others.

        Args:
            label: Its name in the legend and the charts.
            model: A `mujoco.MjModel`, an `mjx.Model`, a `newton.Model` or a `replay.Scene`.
            ghost: Draw it over the solid run in its slot, to show how far the two drift apart.
            slot: Its place in the row. By default that is its index; for a ghost, the place of
                the last solid run.
            scene: A group that a chart can pick its variants by.
            color: Its colour, in place of the palette's.
            overlays: More to record: "contacts", "forces", "joints", "com", "sites", "collision".
            worlds: The worlds to keep, of a model that has many.
            unstable: The run is meant to diverge or to overflow, so that is not reported.
        """
        label = str(label)
        if slot is None:
            solids = [run.role.slot for run in self._runs if not run.role.ghost]
            slot = solids[-1] if ghost and solids else len(self._runs)
        if not isinstance(slot, int | np.integer) or slot < 0:
            raise ReplayError(f'variant "{label}": slot must be 0, 1, 2 and so on, not {slot!r}.')
        group = None if scene is None else str(scene)
        role = Role(label, int(slot), bool(ghost), group, as_color(color), unstable)
        adapter = model if isinstance(model, Adapter) else self._adapt(model, overlays, worlds)
        self._runs.append(Run(role, adapter, self.fps, self._budget))
        return self._runs[-1]

    def _adapt(self, model: Any, overlays: Iterable[str], worlds: Iterable[int] | None) -> Adapter:
        wanted = frozenset([overlays] if isinstance(overlays, str) else overlays)
        for name in sorted(wanted - set(get_args(Overlay))):
            raise ReplayError(
                f'"{name}" is not an overlay. {did_you_mean(name, get_args(Overlay))}'
            )
        kept = self._session.worlds if worlds is None else tuple(map(int, worlds))
        return adapter_for(model, Options(wanted, kept))

    def trajectory(
        self, label: str, model: Any, qpos: Any, times: Any = None, **options: Any
    ) -> Run:
        """Add a MuJoCo run that is already over, such as a rollout or a policy's log.

        Args:
            label: Its name in the legend and the charts.
            model: A `mujoco.MjModel` or an `mjx.Model`.
            qpos: frames × nq, or worlds × frames × nq. Every frame is kept.
            times: Each frame's time in seconds. Without it, frames are 1 / fps apart.
            **options: As for `variant`.
        """
        run = self.variant(label, model, **options)
        try:
            trajectory.play(run, qpos, times)
        except ReplayError as error:
            self._runs.remove(run)
            raise ReplayError(f'variant "{run.label}": {error}') from None
        return run

    @property
    def variants(self) -> list[Run]:
        """The runs so far, in order."""
        return list(self._runs)

    def metric(
        self, name: str, *, unit: str = "", label: str = "", parts: Iterable[str] = ()
    ) -> None:
        """Say how the charts name a metric, and with `parts`, such as "xyz", those of a vector."""
        self._quantities[name] = Quantity(as_text(label), as_text(unit))
        self._parts[name] = [str(part) for part in parts]

    def param(
        self,
        name: str,
        default: _Value,
        values: Iterable[_Value] | None = None,
        *,
        label: str = "",
        unit: str = "",
    ) -> _Value:
        """Declare a parameter, and return its value in this run.

        A build records the script once for each of `values`, and the page gets a control for it.
        Run alone, the script uses `default`, or what `--set name=value` gives.
        """
        param = make_param(str(name), default, values, as_text(label), as_text(unit))
        if self._params.setdefault(param.name, param) != param:
            raise ReplayError(f'the parameter "{name}" is declared twice, in different ways.')
        self._values[param.name] = self._session.value(param)
        return cast(_Value, self._values[param.name])

    def fact(
        self,
        name: str,
        value: _Value,
        unit: str | Mapping[str, str] = "",
        digits: int | Mapping[str, int] | None = None,
        *,
        label: str = "",
        columns: Sequence[str] | None = None,
    ) -> _Value:
        """Keep a measured value for the page to quote, and return it.

        Args:
            name: What the page calls it, after `{fact}`.
            value: A number, text or truth value. Or a table: a list of dicts, or of lists.
            unit: Its unit. For a table, each column's, by name.
            digits: How many significant digits to show. For a table, each column's, by name.
            label: What it is, in words, for its tooltip and for an axis.
            columns: The names of a table's columns, where its rows are lists.
        """
        self._check_new(name)
        self._facts[str(name)] = make_fact(name, value, unit, digits, as_text(label), columns)
        return value

    def _check_new(self, name: str) -> None:
        if name in self._facts:
            raise ReplayError(f'two facts are called "{name}". Give each a name of its own.')

    def timing(
        self,
        name: str,
        options: Mapping[str, Callable[[], object]],
        rounds: int = 7,
        per: float = 1,
        *,
        label: str = "",
        notes: Mapping[str, str] | None = None,
    ) -> dict[str, float]:
        """Time several options, keep a cost table as a fact, and return each one's median in ms.

        Each is called once to warm up, and then once in every round, with the device synchronised
        and nothing else of the build running.

        Args:
            options: A function of no arguments for each label. Ratios are to the first.
            per: The steps that one call takes. The table gives the time of one.
            label: What is timed, in words, such as "One step".
            notes: A remark for any of the labels, in a column of its own.
        """
        from replay.record import timing  # Few scripts need what it imports.

        self._check_new(name)
        (steps,) = as_numbers(per, 1, "per")
        timing.check_options(name, options, rounds, steps, notes or {})
        self._session.run_alone()
        seconds = timing.measure(options, rounds)
        self._facts[str(name)] = timing.cost_table(seconds, steps, as_text(label), notes or {})
        return {option: 1e3 * float(np.median(each)) / steps for option, each in seconds.items()}

    def claim(self, text: str, holds: Any, always: bool = False) -> None:
        """State something that the run must bear out. If it does not, the build fails.

        In a sweep it must hold at the default setting, and the page gives its verdict at each
        other one. With `always`, it must hold at all of them.
        """
        self._claims.append(make_claim(text, holds, always))

    def recording(self) -> Recording:
        """All that has been recorded so far, unrounded."""
        variants = with_drift([run.variant() for run in self._runs])
        metrics = dict.fromkeys(name for variant in variants for name in variant.metrics)
        known = {k: v for run in self._runs for k, v in run.adapter.quantities.items()}
        known |= with_parts(self._quantities, self._parts, metrics)
        named = dict.fromkeys([*metrics, *self._quantities])
        gpus = (run.adapter.device for run in self._runs if run.adapter.device != "cpu")
        return Recording(
            fps=self.fps,
            device=next(gpus, "cpu"),
            facts=dict(self._facts),
            claims=tuple(self._claims),
            params=tuple(self._params.values()),
            values=dict(self._values),
            quantities={name: known[name] for name in named if name in known},
            notes=tuple(note for run in self._runs for note in run.notes()),
            variants=variants,
            exact=self._exact,
        )

    def save(self) -> Recording:
        """Finish, and return the recording.

        In a build it goes to `replays/`. Run alone, the script prints a line for each variant,
        and writes the file that `--record` names.
        """
        recording = self.recording()
        self._session.save(recording)
        return recording

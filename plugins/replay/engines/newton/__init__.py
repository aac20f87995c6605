"""Newton."""

import re
import sys
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from replay.record.engine import Engine

if TYPE_CHECKING:
    from replay.capture.state import CaptureState
    from replay.data.header import Note
    from replay.record.adapter import Adapter, Options


class Newton(Engine):
    name = extra = "newton"
    title = "Newton"
    needs = ("warp",)
    models = ("newton.Model",)
    advice = {
        "newton.ModelBuilder": "Pass builder.finalize().",
        "newton.State": "Give the Model to rec.variant(), and the State to run.frame().",
    }
    uses_gpu = preloads = files_are_seen = True
    variables = ("NEWTON_", "PXR_")
    revision = 1
    takes_flags = r"ViewerReplay|newton\.examples"
    caches = ("$NEWTON_CACHE_PATH",)
    starter = Path(__file__).parent

    def adapt(self, model: Any, options: "Options") -> "Adapter | None":
        if not isinstance(model, sys.modules["newton"].Model):
            return None
        from replay.engines.newton.adapter import NewtonAdapter

        return NewtonAdapter(model, options)

    def check(self, solver: Any) -> "Iterable[Note]":
        from replay.engines.newton.health import solver_notes

        return solver_notes(solver)

    def watch(self) -> None:
        from replay.engines.newton import solver_steps

        solver_steps.watch(sys.modules["newton"])

    def capture(self, capture: "CaptureState") -> None:
        from replay.engines.newton.capture import stand_ins

        stand_ins.install(capture)

    def parts(self, source: str) -> list[str]:
        solvers = sorted(set(re.findall(r"\bSolver[A-Z]\w+", source)))
        return ["mujoco_warp"] * ("SolverMuJoCo" in solvers) + [f"newton.{s}" for s in solvers]

    def preload(self, part: str) -> None:
        for module in ("newton.actuators", "newton.utils", "newton.viewer", "numpy.ma"):
            import_module(module)
        getattr(import_module("newton.solvers"), part, None)

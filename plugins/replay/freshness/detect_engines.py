"""A guess at the engines that a job will import. A wrong guess costs time and nothing else."""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from replay.core.paths import Resolver
from replay.core.script_text import source_of
from replay.record.job import MODEL_JOBS, Job, Project

_IMPORT = re.compile(r"^[ \t]*(?:from[ \t]+(\w+)|import[ \t]+(\w+(?:[\w. \t]*,[ \t]*\w+)*))", re.M)
_SOLVER = re.compile(r"\bSolver[A-Z]\w+")
_BRINGS = {
    "mujoco": "mujoco",
    "mujoco_warp": "mujoco_warp",
    "newton": "newton",
    "warp": "warp",
    "gymnasium": "mujoco",
}


def imported_names(text: str) -> set[str]:
    """Roughly, the top-level modules that a script imports."""
    lists = (single or several for single, several in _IMPORT.findall(text))
    return {re.split(r"\W", part.strip())[0] for names in lists for part in names.split(",")}


def _main_file(project: Project, job: Job) -> Path | None:
    resolver = Resolver(project.root)
    if job.spec.module:
        top, *rest = job.spec.module.split(".")
        return resolver.find(f"package://{top}/{'/'.join(rest) or top}.py")
    return resolver.find(job.spec.source)


def forecast(project: Project, job: Job) -> list[str]:
    """Engines, and Newton's solvers as "newton.SolverX", that the script and its siblings name."""
    if job.spec.model or job.spec.source.startswith(MODEL_JOBS):
        return ["mujoco"]
    main = _main_file(project, job)
    files, engines, solvers = [main] if main else [], set(), set()
    for file in files:
        with suppress(OSError, ValueError):
            text = source_of(file)
            solvers |= set(_SOLVER.findall(text))
            for name in imported_names(text):
                sibling = file.with_name(f"{name}.py")
                if name in _BRINGS:
                    engines.add(_BRINGS[name])
                elif sibling not in files and sibling.is_file():
                    files.append(sibling)
    if "newton" not in engines:
        return sorted(engines)
    if "SolverMuJoCo" in solvers:
        engines.add("mujoco_warp")
    return [*sorted(engines), *(f"newton.{solver}" for solver in sorted(solvers))]


def engines_of(project: Project, job: Job) -> frozenset[str]:
    """The forecast without solvers, and with the Warp that other engines bring in."""
    engines = frozenset(name for name in forecast(project, job) if "." not in name)
    return engines | {"warp"} if engines - {"mujoco"} else engines


def wants_gpu(device: str, engines: Iterable[str]) -> bool:
    """Whether a task with this forecast goes to a GPU, where there is one."""
    return bool(set(engines) - {"mujoco"}) if device == "auto" else device != "cpu"

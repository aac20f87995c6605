"""A guess at the engines that a job will import. A wrong guess costs time and nothing else."""

import re
from pathlib import Path

from replay.core.paths import Resolver
from replay.core.script_text import source_of
from replay.record import registry
from replay.record.job import MODEL_JOBS, Job, Project

_IMPORT = re.compile(r"^[ \t]*(?:from[ \t]+(\w+)|import[ \t]+(\w+(?:[\w. \t]*,[ \t]*\w+)*))", re.M)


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


def script_text(project: Project, job: Job) -> str:
    """The source of the job's script, and of the modules beside it that it imports."""
    main = None if job.spec.model else _main_file(project, job)
    files, source = [main] if main else [], ""
    for file in files:
        source += (text := source_of(file)) + "\n"
        siblings = (file.with_name(f"{name}.py") for name in imported_names(text))
        files += [sibling for sibling in siblings if sibling not in files and sibling.is_file()]
    return source


def detect_engines(project: Project, job: Job) -> list[str]:
    """The engines that the script and its siblings name, and then their `Engine.parts`."""
    if job.spec.model or job.spec.source.startswith(MODEL_JOBS):
        return [registry.model_engine().name]
    source = script_text(project, job)
    names = imported_names(source)
    found = [e for e in registry.engines().values() if names & {e.module, *e.imported_by}]
    parts = (part for engine in found for part in engine.parts(source))
    return list(dict.fromkeys([*(engine.name for engine in found), *parts]))


def engines_of(project: Project, job: Job) -> frozenset[str]:
    """The same without parts, and with the engines that those need."""
    named = (registry.engines().get(name) for name in detect_engines(project, job))
    return frozenset(name for engine in named if engine for name in (engine.name, *engine.needs))

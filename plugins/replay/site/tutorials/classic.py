"""Tutorials that come from a classic site: their TOML files, and their committed recordings."""

import re
from functools import cache
from pathlib import Path

from replay.core.files import read_bytes
from replay.record.job import Job
from replay.run.gpus import probe
from replay.site.plan import Plan
from replay.site.source.file_ref import ReplayFileRef
from replay.site.source.yaml_nodes import YamlNode

_FIELD = re.compile(rb"^(?:\xef\xbb\xbf)?[ \t]*(id|title|about|look)[ \t]*=", re.MULTILINE)


def is_page_text(path: Path) -> bool:
    """Whether a TOML file is a classic page's text, even a faulty one, and not a script's input."""
    return len(set(_FIELD.findall(read_bytes(path)))) > 1


def is_slug(text: str) -> bool:
    """Whether a page's address can end in this."""
    return bool(re.fullmatch(r"\w[\w-]{0,99}", text)) and text.casefold() not in ("index", "readme")


def warn_of_toml(plan: Plan, script: Path) -> None:
    """For a script that has no page text of ours."""
    toml, name_of = script.with_suffix(".toml"), plan.settings.name_of
    if toml.is_file() and is_page_text(toml):
        plan.warnings.append(
            f"{name_of(toml)}: page text in TOML is not read, so this is on no page. Run "
            f"`replay import {name_of(script.parent)}` once, to turn it into Markdown."
        )


@cache
def _has_gpu() -> bool:
    return bool(probe().gpus)


def stand_in(plan: Plan, script: Path, job: Job, given: YamlNode) -> ReplayFileRef | None:
    """The recording that `given` names, while the job has none and no GPU could make one."""
    project = plan.project
    if given.is_empty or project.path_of(job).exists() or project.scheduler or _has_gpu():
        return None
    path = script.parent / given.text
    plan.watch(path)
    if not path.is_file():
        raise given.error(f'there is no file "{given.text}" beside the script. Mend or remove it.')
    name = plan.settings.name_of(path)
    return plan.show(ReplayFileRef(job.name, path, name, str(given.place), script))
